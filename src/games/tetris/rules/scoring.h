/* What one frozen brick achieved, and what the modern rules give for it. These are plain values. */
#pragma once

#include "base/format.h"
#include "games/tetris/rules/brick.h"

/* What the bricks before have built up. */
typedef struct {
    int clears_in_a_row;
    bool back_to_back; /* the last clear was of four rows or a spin */
} TetrisChain;

typedef struct {
    int rows;
    TetrisSpin spin;
    bool back_to_back;
    bool perfect_clear;
    int combo; /* 0 for a first clear, n for the n-th further one in a row */
} TetrisPlacement;

/* Also moves the chain on. A perfect clear is one that leaves the well empty. */
TetrisPlacement tetris_placement_make(TetrisChain *chain, int rows, TetrisSpin spin,
                                      bool perfect_clear);

int64_t tetris_placement_points(const TetrisPlacement *placement); /* at level 1 */
int tetris_placement_attack(const TetrisPlacement *placement);     /* rows of garbage */

/* "Double", "T-spin single" or "Mini T-spin"; empty if the brick did nothing. */
Label tetris_placement_name(const TetrisPlacement *placement);
