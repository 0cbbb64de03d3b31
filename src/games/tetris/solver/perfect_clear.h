/* Finds a perfect clear: a way to empty a well of ten columns with given bricks, without building
 * above a given height. Bricks turn by the modern rules with no half turns, and may be
 * soft-dropped, tucked and spun. Rows clear on the way. */
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "games/tetris/rules/well.h"

enum {
    PERFECT_CLEAR_COLS = 10,
    PERFECT_CLEAR_MAX_HEIGHT = 10,
    PERFECT_CLEAR_MAX_BRICKS = 15, /* that one clear places */
};

typedef enum {
    HOLD_ALLOWED,
    HOLD_AFTER_FIRST, /* the first brick came by a hold, so it must be played */
    HOLD_FORBIDDEN,
} PerfectClearHold;

/* Each brick is where it freezes, in the well as it is by then. */
typedef struct {
    TetrisBrick bricks[PERFECT_CLEAR_MAX_BRICKS];
    int count;
} PerfectClearWay;

typedef enum {
    PERFECT_CLEAR_FOUND,
    PERFECT_CLEAR_IMPOSSIBLE,
    PERFECT_CLEAR_STOPPED, /* cancelled, or too long a search */
} PerfectClearVerdict;

/* For one well and height. It remembers what it has searched, which serves other bricks too. */
typedef struct PerfectClearSolver PerfectClearSolver;

/* The lowest, at or above the stack, that leaves a multiple of four empty cells; 0 if none does. */
int perfect_clear_default_height(const TetrisWell *well);

/* NULL, with the cause, if the stack is higher than `height`, the empty cells below it are no
 * multiple of four, or a limit is passed. In the middle of a game the first two mean that the clear
 * is lost; remember that each cleared row lowers the height. */
PerfectClearSolver *perfect_clear_create(const TetrisWell *well, int height, Error *error);
void perfect_clear_destroy(PerfectClearSolver *solver);

int perfect_clear_bricks_needed(const PerfectClearSolver *solver);

/* `bricks` are capital letters: the falling brick, the held one if there is one, then the queue.
 * The held brick may be played last. `way` may be NULL. */
PerfectClearVerdict perfect_clear_solve(PerfectClearSolver *solver, const char *bricks,
                                        PerfectClearHold hold, Progress progress,
                                        PerfectClearWay *way);
