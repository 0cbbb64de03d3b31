/* What each mode adds to its rule set: a goal, a time limit or garbage. The game has the state. */
#pragma once

#include "games/tetris/rules/game.h"

enum { TETRIS_NO_GOAL = -1 };

/* The rows still to clear, or in Dig the rows of garbage; TETRIS_NO_GOAL in a mode without such a
 * goal. */
int tetris_mode_rows_left(const TetrisGame *game);

int tetris_mode_split_rows(const TetrisOptions *options); /* between the times that are kept */

int32_t tetris_mode_limit_ms(const TetrisGame *game); /* when the game ends by itself */

/* For the rules' own use: before the first brick, and after each. tetris_mode_after_brick is false
 * if that is fatal. */
void tetris_mode_begin(TetrisGame *game);
bool tetris_mode_is_won(const TetrisGame *game);
bool tetris_mode_after_brick(TetrisGame *game, const TetrisPlacement *placement);
