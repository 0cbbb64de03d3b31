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
    bool emptied;
    int combo; /* 0 for a first clear, n for the n-th further one in a row */
} TetrisFeat;

/* Also moves the chain on. */
TetrisFeat tetris_feat_make(TetrisChain *chain, int rows, TetrisSpin spin, bool emptied);

int64_t tetris_feat_points(const TetrisFeat *feat); /* at level 1 */
int tetris_feat_attack(const TetrisFeat *feat);     /* rows of garbage */

/* "Double", "T-spin single" or "Mini T-spin"; empty if the brick did nothing. */
Label tetris_feat_name(const TetrisFeat *feat);
