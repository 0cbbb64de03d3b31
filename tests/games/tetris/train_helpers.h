/* Playing drills in tests, with no window and no worker. */
#pragma once

#include "games/tetris/train/search.h"
#include "support/test.h"

/* Valid until the next call. */
Training *train_test_start(DrillKind kind, uint64_t seed);

/* Runs the searches that training waits for. */
void train_test_settle(Training *training);

void train_test_wait(Training *training, int ms);
void train_test_tap(Training *training, TetrisKey key);

/* Makes the presses that are shown for the next brick, and drops it. */
void train_test_follow(Training *training);
