/* What Play shows. */
#pragma once

#include "games/maze/scene/play/play.h"

/* The walk under its camera. It also walks by the pointer. */
void maze_play_draw_board(MazePlay *play, const MazeOptions *options, Ui *ui, Rect rect,
                          bool suspended);

/* The column beside it, until the walk is won. Its slider changes `options`. */
void maze_play_draw_panel(const MazePlay *play, MazeOptions *options, Ui *ui, Rect rect);

/* The one card of a win. It takes the panel's place, so the solved maze stays in full view. */
void maze_play_draw_win(const MazePlay *play, Ui *ui, Rect rect);
