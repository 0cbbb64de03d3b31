/* Everywhere that a brick can be steered to, each by the fewest key presses, with tucks and spins.
 * Gravity is left out, or taken to be instant. A Reach is a large plain
 * value. */
#pragma once

#include "games/tetris/bot/bit_well.h"
#include "games/tetris/rules/game.h"

enum {
    /* The brick may be sonic dropped and steered on. */
    REACH_DROPS = 1 << 0,
    /* A held Left or Right counts as one press. */
    REACH_HOLDING = 1 << 1,
    /* It lands before the first press and after each. */
    REACH_INSTANT_GRAVITY = 1 << 2,
    /* It may be lowered to any line and steered on, which costs no press. */
    REACH_TUCKS = 1 << 3,
};

enum { REACH_MAX_STEPS = 1024 };

typedef struct {
    BitPlace at;
    BitPlace landing;
    int16_t from; /* the step before; -1 for the first */
    uint8_t key;  /* the TetrisKey that leads here from there */
} ReachStep;

typedef struct {
    ReachStep steps[REACH_MAX_STEPS]; /* the fewest presses first */
    int count;
} Reach;

/* `start` must fit. */
void reach_explore(Reach *reach, const BitWell *bits, const BitBrick *brick, BitPlace start,
                   unsigned flags);

/* The first step from which a hard drop ends at that place, or -1. */
int reach_find(const Reach *reach, const BitBrick *brick, BitPlace place);

/* Lists each different landing once, and returns their number. */
int reach_landings(const Reach *reach, const BitBrick *brick, BitPlace landings[REACH_MAX_STEPS]);

/* The key to press first on the way to a step, which is the hard drop if the brick is there
 * already. */
TetrisKey reach_first_key(const Reach *reach, int step);
int reach_steering_presses(const Reach *reach, int step); /* the moves and turns on that way */
