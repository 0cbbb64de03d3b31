/* The strategies that look one guess ahead: all but `optimal`. Once made, a Greedy can be shared
 * between threads; greedy_free releases it. */
#pragma once

#include "base/progress.h"
#include "games/mastermind/solver/guesses.h"
#include "games/mastermind/solver/strategy.h"

typedef struct {
    Variant variant;
    MarkTable table;
    const Kernel *kernel;
    Strategy strategy;
    uint64_t *weights; /* what a group of each size adds to a guess's cost; NULL for `knuth` */
} Greedy;

Greedy greedy_create(Variant variant, Strategy strategy, int most_secrets);
void greedy_free(Greedy *greedy);

/* The best of `guesses` against `secrets`, of which there is at least one. Ties go to a possible
 * code, then to the first. If the progress stops it, the answer is only the best so far. */
Code greedy_choose(const Greedy *greedy, const Code *secrets, int count, const GuessList *guesses,
                   Progress progress);

/* About how many guesses good play needs, on average, when that many secrets are left. */
double greedy_estimate(const MarkTable *table, int count);
