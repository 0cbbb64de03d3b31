/* The named strategies at work: one guess from a position, or a whole game against every secret. */
#pragma once

#include "base/progress.h"
#include "games/mastermind/rules/clues.h"
#include "games/mastermind/solver/strategy.h"

extern const char *const STRATEGY_NAMES[STRATEGY_NAMED_COUNT];

enum { ANALYSIS_MOST_GUESSES = 32 };

typedef struct {
    int secrets;
    int total;
    int worst;
    int histogram[ANALYSIS_MOST_GUESSES]; /* the secrets found in 1, 2... guesses */
} Analysis;

/* Neither heeds the variant's limit on guesses. They fail if the search is too large or the
 * progress stops it. */

/* `secrets` are the solutions of the clues, of which there is at least one. */
bool solver_next(const Clues *clues, const CodeList *secrets, Strategy strategy, Progress progress,
                 Code *guess, Error *error);

/* Uses every core. The progress is called from one thread at a time. */
bool solver_analyze(Variant variant, Strategy strategy, Progress progress, Analysis *analysis,
                    Error *error);
