#include "games/mastermind/solver/symmetry.h"

#include <string.h>

enum { UNMAPPED = UINT8_MAX };

/* Every permutation of the places. `taken` has a bit for each place that is used so far. */
static void add_orders(Symmetry *symmetry, Swap *swap, int pegs, int place, unsigned taken) {
    if (place == pegs)
        symmetry->swaps[symmetry->count++] = *swap;
    for (int from = 0; from < pegs; from++) {
        if (taken >> from & 1)
            continue;
        swap->from[place] = (uint8_t)from;
        add_orders(symmetry, swap, pegs, place + 1, taken | 1U << from);
    }
}

void symmetry_of(const Clues *clues, Symmetry *symmetry) {
    Swap swap = {.from = {0}};
    memset(swap.color, UNMAPPED, sizeof swap.color);
    symmetry->unguessed = (1U << clues->variant.colors) - 1;
    symmetry->count = 0;
    add_orders(symmetry, &swap, clues->variant.pegs, 0, 0);
    for (int row = 0; row < clues->count; row++)
        symmetry_narrow(symmetry, clues->rows[row].code, symmetry);
}

/* Maps the guess's new colours so that the swap leaves it as it is, if that can be done. */
static bool keep_guess(Swap *swap, Code guess, unsigned spare) {
    for (int place = 0; place < guess.length; place++) {
        const uint8_t wanted = guess.pegs[place];
        uint8_t *image = &swap->color[guess.pegs[swap->from[place]]];
        if (*image == UNMAPPED && spare >> wanted & 1) {
            *image = wanted;
            spare &= ~(1U << wanted);
        }
        if (*image != wanted)
            return false;
    }
    return true;
}

void symmetry_narrow(const Symmetry *before, Code guess, Symmetry *after) {
    int kept = 0;
    for (int i = 0; i < before->count; i++) {
        Swap swap = before->swaps[i];
        if (keep_guess(&swap, guess, before->unguessed))
            after->swaps[kept++] = swap;
    }
    after->count = kept;
    after->unguessed = before->unguessed & ~code_color_set(guess);
}

/* Subtracting 1 clears the lowest set bit and sets only bits below it. */
static unsigned without_lowest(unsigned bits) {
    return bits & (bits - 1);
}

bool symmetry_is_trivial(const Symmetry *symmetry) {
    return symmetry->count == 1 && without_lowest(symmetry->unguessed) == 0;
}

/* Each unguessed colour becomes the first one still spare, which gives the earliest image. */
static bool comes_earlier(Swap swap, Code guess, unsigned spare) {
    for (int place = 0; place < guess.length; place++) {
        uint8_t *image = &swap.color[guess.pegs[swap.from[place]]];
        if (*image == UNMAPPED) {
            *image = (uint8_t)__builtin_ctz(spare);
            spare = without_lowest(spare);
        }
        if (*image != guess.pegs[place])
            return *image < guess.pegs[place];
    }
    return false;
}

bool symmetry_is_first(const Symmetry *symmetry, Code guess) {
    for (int i = 0; i < symmetry->count; i++)
        if (comes_earlier(symmetry->swaps[i], guess, symmetry->unguessed))
            return false;
    return true;
}

unsigned symmetry_needless_colors(Variant variant, unsigned present) {
    unsigned absent = ((1U << variant.colors) - 1) & ~present;
    for (int kept = variant.digits ? variant.pegs - 1 : 1; kept > 0; kept--)
        absent = without_lowest(absent);
    return absent;
}
