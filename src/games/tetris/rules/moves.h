/* The single moves of a game that is not over, each checked against the well. They are for the
 * rules' own use: whoever plays goes through tetris_game_input, so that the game can be played
 * back. */
#pragma once

#include "games/tetris/rules/game.h"

bool tetris_can_move(const TetrisGame *game, int cols, int rows);

/* These go as far as they can, up to `most` cells, and return whether the brick moved. `how` is the
 * event. */
bool tetris_move_sideways(TetrisGame *game, int direction, int most);
bool tetris_move_down(TetrisGame *game, unsigned how, int most);
enum { TETRIS_ALL_THE_WAY = WELL_HIDDEN_ROWS + WELL_MAX_ROWS };

void tetris_move_turn(TetrisGame *game, TetrisTurn turn);
void tetris_move_faster(TetrisGame *game);
void tetris_move_hold(TetrisGame *game);
void tetris_move_freeze(TetrisGame *game);
void tetris_move_end_game(TetrisGame *game, bool won);

/* When a key that goes down now will first repeat. */
int32_t tetris_first_repeat(const TetrisGame *game);

/* Whether a held key repeats just now. Moves `due` on to its next repeat, past any that were of no
 * use. */
bool tetris_take_repeat(const TetrisGame *game, int32_t *due);
