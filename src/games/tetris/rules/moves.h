/* The single moves of a game that is not over, each checked against the well. They are for the rules' own use:
 * whoever plays goes through tetris_game_input, so that the game can be played back. */
#pragma once

#include "games/tetris/rules/game.h"

bool tetris_can_move(const TetrisGame *game, int cols, int rows);

void tetris_move_sideways(TetrisGame *game, int direction);
void tetris_move_down(TetrisGame *game);
void tetris_move_turn(TetrisGame *game, TetrisTurn turn);
void tetris_move_sonic_drop(TetrisGame *game);
void tetris_move_hard_drop(TetrisGame *game);
void tetris_move_faster(TetrisGame *game);

/* A step of gravity. Returns true if the brick could not fall, and froze. */
bool tetris_move_fall(TetrisGame *game);

void tetris_move_end_game(TetrisGame *game);
