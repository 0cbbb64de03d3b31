/* The panels beside a well. Each function cuts its panel off the top of a column. */
#pragma once

#include "games/tetris/scene/view/view.h"

/* The players' abbreviations, in plain words. */
static const char TETRIS_PPS_TIP[] = "Pieces per second: the bricks that you place in a second";
static const char TETRIS_APM_TIP[] = "Attack per minute: the rows of garbage that your clears earn";
static const char TETRIS_KPP_TIP[] = "Keys per piece: the presses that a brick takes you";

/* An empty one, whose inside it returns. */
Rect tetris_panel(Ui *ui, Rect *column, const char *title, float content_height);

/* How many such lines a panel of that height holds. */
int tetris_panel_room(float height, float line_height);

Label tetris_panel_title(const char *words); /* in capitals */

/* A name with its value at the right, cut off the top of `rest`. `tip` is NULL, or what the name
 * means in plain words. */
void tetris_panel_fact(Ui *ui, Rect *rest, const char *name, Label value, const char *tip);

void tetris_panel_hold(const TetrisView *view, Rect *column, const TetrisGame *game);
void tetris_panel_next(const TetrisView *view, Rect *column, const TetrisGame *game);
void tetris_panel_figures(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_versus_figures(Ui *ui, Rect *column, const TetrisGame *game, int player);

/* Only Sprint has this one. `best_ms` are 0 where there is nothing to compare with. */
void tetris_panel_splits(Ui *ui, Rect *column, const TetrisGame *game,
                         const int32_t best_ms[TETRIS_SPLITS]);

/* How often the figures' clock changes. */
int tetris_panel_clock_ms(TetrisMode mode);
