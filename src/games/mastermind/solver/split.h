/* How one guess divides secrets into groups that get the same hints. A Split is a plain value. */
#pragma once

#include "games/mastermind/solver/kernel.h"

/* The groups that are still open after the guess, the largest first. */
typedef struct {
    bool wins; /* the guess is one of the secrets */
    int count;
    struct {
        int start;
        int size;
    } groups[MOST_MARKS];
} Split;

/* Also copies the open groups to `sorted`, each in its old order, unless that is NULL. It has room
 * for `count`. */
Split split_codes(const Code *secrets, int count, Code guess, Code *sorted);
