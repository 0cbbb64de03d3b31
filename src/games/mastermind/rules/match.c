#include "games/mastermind/rules/match.h"

int match_points(const Round *round) {
    return round_state(round) == ROUND_WON ? round->guess_count : round->variant.guesses + 1;
}

void match_score(Match *match, const Round *round) {
    const int points = match->points[match->setter] + match_points(round);
    match->points[match->setter] = MIN(points, MATCH_MOST_POINTS);
}
