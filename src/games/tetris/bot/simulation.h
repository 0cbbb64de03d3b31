/* A game under the conditions of DT-10's published figure: equally likely bricks, no preview,
 * straight drops, and rows cleared before overflow is tested. */
#pragma once

#include "base/common.h"

typedef struct {
    int64_t rows;
    int64_t bricks;
} BotGame;

/* Stops when the well overflows or `most_rows` have been cleared. */
BotGame bot_simulate_game(int rows, int cols, uint64_t seed, int64_t most_rows);
