/* Setting up and playing games of Tetris in tests. */
#pragma once

#include "games/tetris/rules/record.h"
#include "support/test.h"

/* A practice game with seed 1. `well` and `bricks` may be NULL. */
TetrisSetup tetris_test_setup(int rows, int cols, const char *well, const char *bricks);
TetrisGame tetris_test_game(int rows, int cols, const char *well, const char *bricks);

/* With that mode's default choices and newest revision. The well keeps its size. */
void tetris_test_set_mode(TetrisSetup *setup, TetrisMode mode);

/* The same in another mode, 20 rows by 10. A Marathon is endless. */
TetrisSetup tetris_test_mode_setup(TetrisMode mode, const char *well, const char *bricks);
TetrisGame tetris_test_modern(const char *well, const char *bricks);

/* Taps keys, 50 ms apart: L, R, D, T to turn, Z back and A half, H and S for the hard and sonic
 * drops, F for faster and C to hold. */
void tetris_test_tap(TetrisGame *game, const char *keys);

/* A brick's cells in reading order, as "4,0 3,1 4,1 5,1". */
const char *tetris_test_cells(const TetrisBrick *brick);

/* Waits and then presses or releases a key, `count` times at random. The clock moves in steps of at
 * most `slice_ms`. */
void tetris_test_mash(TetrisRecord *record, Random *random, int count, int slice_ms);

/* Lets a CPU of that strength, from 0, play as the first player. */
void tetris_test_autoplay(TetrisRecord *record, int strength, int32_t ms);

/* The state that a save would hold. */
const char *tetris_test_state(const TetrisRecord *record);
