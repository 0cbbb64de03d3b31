/* Guesses to choose from, laid out for the kernels. A zeroed GuessList is empty; guesses_free
 * releases it. */
#pragma once

#include "games/mastermind/solver/kernel.h"
#include "games/mastermind/solver/symmetry.h"

typedef struct {
    GuessBlock block;       /* the last block is filled up with copies of its first guess */
    unsigned common_colors; /* a bit for each colour that all its guesses have */
} GuessPage;

typedef struct {
    ARRAY(GuessPage) pages;
    int count;
    int pegs;
} GuessList;

void guesses_add(GuessList *list, Code guess);
Code guesses_get(const GuessList *list, int index);
void guesses_free(GuessList *list);

/* Every allowed guess without the `needless` colours, in order; with a Symmetry, only the first of
 * each kind. */
GuessList guesses_all(Variant variant, unsigned needless, const Symmetry *symmetry);

/* The colours that no guess needs while only these secrets are possible. */
unsigned guesses_needless_colors(Variant variant, const Code *secrets, int count);

/* How many guesses are left without those. */
double guesses_needed(Variant variant, const Code *secrets, int count);
