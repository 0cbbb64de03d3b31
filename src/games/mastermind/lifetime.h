/* The player's figures over all finished games of one variant, kept in a profile file. A Lifetime
 * is a plain value. */
#pragma once

#include "engine/profile.h"
#include "games/mastermind/rules/round.h"

enum { LIFETIME_RECENT = 16 };

typedef struct {
    int played;
    int coached;
    int streak;
    int best_streak;
    int wins_by_guesses[VARIANT_MAX_GUESSES];
    int recent[LIFETIME_RECENT]; /* stand for the last seeds, the newest first; 0 for none */
    bool left;                   /* the newest of them was left unfinished, */
    int streak_left;             /* which ended a streak of this length */
} Lifetime;

Lifetime lifetime_read(const Profile *profile, Variant variant);

/* Counts a solo game. One that is unfinished, or whose answer the player has seen, is a loss. */
void lifetime_record(const Profile *profile, const Round *round);

/* Undoes that for an unfinished game, if no other has been counted since. */
bool lifetime_take_back(const Profile *profile, const Round *round);

int lifetime_wins(const Lifetime *lifetime);
double lifetime_average(const Lifetime *lifetime); /* guesses in a win; 0 without one */

/* The figures of all variants together. */
typedef struct {
    int64_t played;
    int64_t wins;
    int64_t guesses; /* in the wins */
    int best_streak; /* in any one variant */
} LifetimeTotals;

LifetimeTotals lifetime_totals(const Profile *profile);
