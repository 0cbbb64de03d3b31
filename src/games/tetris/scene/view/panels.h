/* The panels beside a well. Each function cuts its panel off the top of a column. */
#pragma once

#include "games/tetris/rules/game.h"
#include "ui/ui.h"

/* An empty one, whose inside it returns. */
Rect tetris_panel(Ui *ui, Rect *column, const char *title, float content_height);

/* How many such lines a panel of that height holds. */
int tetris_panel_room(float height, float line_height);

Label tetris_panel_title(const char *words); /* in capitals */

void tetris_panel_hold(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_next(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_figures(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_versus_figures(Ui *ui, Rect *column, const TetrisGame *game, int player);

/* Only Sprint has this one. `best_ms` are 0 where there is nothing to compare with. */
void tetris_panel_splits(Ui *ui, Rect *column, const TetrisGame *game,
                         const int32_t best_ms[TETRIS_SPLITS]);

/* How often the figures' clock changes. */
int tetris_panel_clock_ms(TetrisMode mode);
