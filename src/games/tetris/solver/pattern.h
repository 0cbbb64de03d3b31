/* A set of queues, written as solution-finder writes it: "T,[SZO]p2,*p4". A Pattern is a plain
 * value.
 */
#pragma once

#include "games/tetris/solver/perfect_clear.h"

enum {
    PATTERN_MAX_BRICKS = 22,
    PATTERN_MAX_QUEUES = 10000000,
};

/* One position in the queue. */
typedef struct {
    unsigned kinds; /* a bit for each of TETRIS_BRICKS that may stand here */
    bool continues; /* the part before it, and so repeats none of that part's bricks */
} PatternSlot;

typedef struct {
    PatternSlot slots[PATTERN_MAX_BRICKS];
    int length;
    int64_t queues;
} Pattern;

bool pattern_read(const char *text, Pattern *pattern, Error *error);

/* Writes the letters of queue `index`, which is below `queues`. */
void pattern_queue(const Pattern *pattern, int64_t index, char letters[PATTERN_MAX_BRICKS + 1]);

/* How many of its queues have a perfect clear; -1 if the search was stopped. */
int64_t pattern_count_solved(const Pattern *pattern, PerfectClearSolver *solver,
                             PerfectClearHold hold, Progress progress);
