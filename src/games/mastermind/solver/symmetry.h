/* The ways of swapping places and colours that leave every guess so far as it was. Guesses that one
 * of them turns into each other are equally good, so a search need only try the first. A Symmetry
 * is a plain value. */
#pragma once

#include "games/mastermind/rules/clues.h"

enum { MOST_SWAPS = 720 }; /* the orders of six pegs */

typedef struct {
    uint8_t from[CODE_MAX_PEGS];    /* the place that each peg is taken from */
    uint8_t color[CODE_MAX_COLORS]; /* what each guessed colour becomes */
} Swap;

typedef struct {
    unsigned unguessed; /* a bit for each colour in no guess; these can be swapped at will */
    int count;
    Swap swaps[MOST_SWAPS];
} Symmetry;

void symmetry_of(const Clues *clues, Symmetry *symmetry);

/* What is left after one more guess. The two may be the same. */
void symmetry_narrow(const Symmetry *before, Code guess, Symmetry *after);

/* Whether only the swap that changes nothing is left. */
bool symmetry_is_trivial(const Symmetry *symmetry);

/* Whether no guess that is just as good comes earlier in the order of "roygbvcpwk". */
bool symmetry_is_first(const Symmetry *symmetry, Code guess);

/* Colours that no possible secret has are all alike too. Given those `present`, returns all the
 * others but the first: no guess needs them. A guess that may not repeat that one needs more. */
unsigned symmetry_needless_colors(Variant variant, unsigned present);
