/* The panels beside a well. Each function cuts its panel off the top of a column. */
#pragma once

#include "games/tetris/scene/view.h"

static const char TETRIS_OTHER_MODES[] = "Other modes…";
static const float TETRIS_PANEL_WIDTH = 200;

/* An empty one, whose inside it returns. */
Rect tetris_panel(Ui *ui, Rect *column, const char *title, float content_height);
int tetris_panel_room(const Rect *column,
                      float line_height);    /* how many such lines one could still hold */
Label tetris_panel_title(const char *words); /* in capitals */

void tetris_panel_hold(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_next(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_figures(Ui *ui, Rect *column, const TetrisGame *game);
void tetris_panel_splits(const TetrisView *view, Rect *column);

/* These shrink to the room that is left, or are left out. */
void tetris_panel_buttons(const TetrisView *view, Rect *column);
void tetris_panel_leader_board(const TetrisView *view, Rect *column);
void tetris_panel_practice(const TetrisView *view, Rect *column);

/* How often the figures' clock changes. */
int tetris_panel_clock_ms(TetrisMode mode);
