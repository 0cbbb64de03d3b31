/* How well a finished game was played. Skill and luck are both measured in guesses, and add up:
 *
 *     guesses made + still needed = par + wasted - luck
 *
 * A Review is a plain value. */
#pragma once

#include "games/mastermind/coach/advice.h"

typedef struct {
    int before; /* possible codes */
    int after;
    Code best;       /* the guess itself, if none was better */
    double wasted;   /* what the choice added to the average game */
    double luck;     /* what its hints then saved, against the average hints */
    int contradicts; /* an earlier row, or NO_ROW */
} ReviewRow;

typedef struct {
    ReviewRow rows[VARIANT_MAX_GUESSES];
    int count;
    double par; /* the average game of perfect play */
    /* over all rows */
    double wasted;
    double luck;
    double still_needed; /* on average, if the code was not found */
    Basis basis;         /* the roughest of any row */
} Review;

/* The clues must leave a code. False if the progress stopped it. */
bool review_game(const Clues *clues, Progress progress, Review *review);
