/* Exhaustive search for the guess with the smallest total of guesses over all possible secrets. An
 * Optimal is made for one list of secrets, answers for that list and any part of it, and remembers
 * what it has worked out. Its creator owns it, and uses it from one thread. */
#pragma once

#include "base/progress.h"
#include "games/mastermind/solver/symmetry.h"

enum {
    TURNS_UNLIMITED = 64,
    /* What a secret that is not found in time adds to a total: more than all the guesses. */
    LOSS_COST = 1 << 15,
};

typedef struct Optimal Optimal;

/* A question for the search. */
typedef struct {
    const Code *secrets; /* in order; at least one */
    int count;
    const Symmetry *symmetry;
    int turns; /* guesses left, or TURNS_UNLIMITED */
} Position;

/* Whether a search over these secrets can be expected to end within seconds. */
bool optimal_is_feasible(Variant variant, const Code *secrets, int count);

/* The secrets must be feasible. The search gives up after `effort`, which counts pairs of a guess
 * and a secret. */
Optimal *optimal_create(Variant variant, const Code *secrets, int count, int64_t effort,
                        Progress progress);
void optimal_destroy(Optimal *search);

/* Each returns false if the search gave up or was stopped, and from then on always. */

/* The best guess and its total. Ties go to a possible code, then to the first. */
bool optimal_choose(Optimal *search, const Position *position, Code *guess, int *total);

/* The total if this guess comes first, and perfect play after it. */
bool optimal_judge(Optimal *search, const Position *position, Code guess, int *total);
