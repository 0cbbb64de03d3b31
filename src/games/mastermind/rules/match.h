/* The score of two players over several rounds. A Match is a plain value; zeroed, it is about to
 * begin. */
#pragma once

#include "games/mastermind/rules/round.h"

enum { MATCH_MOST_POINTS = 99999 };

typedef struct {
    int setter; /* 0 or 1 */
    int points[2];
} Match;

static inline int match_guesser(const Match *match) {
    return 1 - match->setter;
}

/* The setter earns a point for each guess. A code that was not found earns one more than the
 * guesses allowed. */
int match_points(const Round *round);
void match_score(Match *match, const Round *round);
