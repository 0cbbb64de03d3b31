/* Finds a way to a full T-spin that clears at least a position's `spin_rows`. The T is played last,
 * and at most SPIN_MAX_BRICKS bricks in all. It touches nothing but its arguments. */
#pragma once

#include "games/tetris/bot/bit_well.h"
#include "games/tetris/train/position.h"

enum {
    SPIN_MAX_BRICKS = 4,
    SPIN_MAX_ROWS = 3,
};

/* The way has the fewest bricks. */
PerfectClearVerdict spin_search(const TrainPosition *position, Progress progress, TrainWay *way);

/* A brick with the turns and kicks that training is played by. */
BitBrick spin_brick(const TetrisBrickVtable *kind);

/* Whether keys can take a brick from where it appears to that place, spun in or not. */
bool spin_can_place(const BitWell *bits, const BitBrick *brick, BitPlace place);

/* Whether a T can make such a spin at once, and where. */
bool spin_find_slot(const BitWell *bits, const BitBrick *tee, int rows, BitPlace *slot);
