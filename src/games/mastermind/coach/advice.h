/* The coach's choice of a guess, in any game and in well under a second: optimal where the search
 * allows, otherwise by an estimate, and in the largest games from a sample. The same clues always
 * get the same advice. All are plain values.
 */
#pragma once

#include "base/progress.h"
#include "games/mastermind/rules/clues.h"

typedef enum { BASIS_OPTIMAL, BASIS_ESTIMATE, BASIS_SAMPLE } Basis;

typedef struct {
    Code guess;
    Basis basis;
    int remaining; /* possible codes before it */
    int groups;    /* that it divides them into */
    int largest;   /* of those */
    bool possible; /* it could be the secret */
    /* Guesses still needed on average, this one included, if there were no limit. */
    double expected;
    int out_of_reach; /* codes that the guesses left cannot find; 0 also if that is not known */
} Advice;

/* The clues must leave a code. Finding it within the variant's guesses comes before finding it
 * early. With `played`, also gives that guess's Advice.expected. False if the progress stopped it.
 */
bool coach_advise(const Clues *clues, Progress progress, Advice *advice);
bool coach_compare(const Clues *clues, Code played, Progress progress, Advice *advice,
                   double *played_expected);

/* Why, in a few sentences. The caller frees the text. */
char *advice_reason(const Advice *advice);
