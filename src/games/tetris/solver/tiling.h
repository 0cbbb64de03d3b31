/* Whether some of a set of bricks can cover the empty cells at all, in any order and with no
 * thought of how they get there. Most wells that lead nowhere fail this, far sooner than a search
 * of the orders would find out. */
#pragma once

#include "base/array.h"
#include "games/tetris/solver/field_memo.h"

/* How many there are of each of TETRIS_BRICKS, in five bits each. */
typedef uint64_t BrickCounts;
enum { BRICK_COUNT_BITS = 5 };

static inline BrickCounts brick_counts_one(int kind) {
    return (BrickCounts)1 << (kind * BRICK_COUNT_BITS);
}

typedef struct {
    Field cells;
    BrickCounts one;  /* of its kind */
    BrickCounts mask; /* its kind's bits */
} Tile;

typedef struct {
    Field all;
    Field first_column;
    /* By their first cell, going up each column from the left. */
    ARRAY(Tile) tiles[FIELD_ROWS * FIELD_COLS];
    FieldMemo memo;
    int64_t steps; /* ever taken */
} Tiling;

void tiling_init(Tiling *tiling, int height);
void tiling_free(Tiling *tiling);

/* It gives up, and says yes, once `steps` reaches `last_step`. */
bool tiling_exists(Tiling *tiling, Field field, BrickCounts bricks, int64_t last_step);
