/* The card beside a game that has ended: the result, its place and the name for the leader board,
 * the graph of stack height and the ways on. */
#pragma once

#include "games/tetris/scene/play/play.h"

enum { TETRIS_NO_MOMENT = -1 };

/* Returns the moment of the game that was clicked in the graph, or TETRIS_NO_MOMENT. */
int32_t tetris_end_card_draw(TetrisPlay *play, Ui *ui, Rect room);
