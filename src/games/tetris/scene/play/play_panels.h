/* The panels that only a game being played has. Each is cut off the top of a column, and shrinks to
 * the room that is left there or is left out. */
#pragma once

#include "games/tetris/scene/play/play.h"

void tetris_play_panel_buttons(const TetrisPlay *play, Rect *column);
void tetris_play_panel_leader_board(const TetrisPlay *play, Ui *ui, Rect *column);
void tetris_play_panel_practice(Host *host, Ui *ui, Rect *column);

/* In place of those, for the narrow columns of Versus. */
void tetris_play_panel_versus(const TetrisPlay *play, Ui *ui, Rect column);
