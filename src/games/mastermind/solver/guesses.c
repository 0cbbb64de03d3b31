#include "games/mastermind/solver/guesses.h"

#include <string.h>

void guesses_add(GuessList *list, Code guess) {
    const int lane = list->count++ % BLOCK_LANES;
    if (lane == 0) {
        GuessPage fresh = {.common_colors = ~0U};
        for (int peg = 0; peg < guess.length; peg++)
            memset(fresh.block.pegs[peg], guess.pegs[peg], BLOCK_LANES);
        ARRAY_PUSH(&list->pages, fresh);
        list->pegs = guess.length;
    }
    GuessPage *page = &ARRAY_LAST(&list->pages);
    for (int peg = 0; peg < guess.length; peg++)
        page->block.pegs[peg][lane] = guess.pegs[peg];
    page->common_colors &= code_color_set(guess);
}

Code guesses_get(const GuessList *list, int index) {
    const GuessBlock *block = &list->pages.items[index / BLOCK_LANES].block;
    Code guess = {.length = (uint8_t)list->pegs};
    for (int peg = 0; peg < list->pegs; peg++)
        guess.pegs[peg] = block->pegs[peg][index % BLOCK_LANES];
    return guess;
}

void guesses_free(GuessList *list) {
    ARRAY_FREE(&list->pages);
    list->count = 0;
}

typedef struct {
    GuessList list;
    bool distinct; /* no guess repeats a colour */
    const Symmetry *symmetry;
    Code guess;
} Listing;

/* Of the `unguessed` colours, which are all alike, only the first can come next. x & (x - 1) is x
 * without its lowest bit. */
static void list_from(Listing *listing, int place, unsigned colors, unsigned unguessed) {
    if (place == listing->guess.length) {
        if (!listing->symmetry || symmetry_is_first(listing->symmetry, listing->guess))
            guesses_add(&listing->list, listing->guess);
        return;
    }
    const unsigned later_unguessed = unguessed & (unguessed - 1);
    for (unsigned left = colors & ~later_unguessed; left; left &= left - 1) {
        const int color = __builtin_ctz(left);
        listing->guess.pegs[place] = (uint8_t)color;
        const unsigned others = ~(1U << color);
        list_from(listing, place + 1, listing->distinct ? colors & others : colors,
                  unguessed & others);
    }
}

GuessList guesses_all(Variant variant, unsigned needless, const Symmetry *symmetry) {
    Listing listing = {
        .distinct = variant.digits, .symmetry = symmetry, .guess.length = (uint8_t)variant.pegs};
    const unsigned colors = ((1U << variant.colors) - 1) & ~needless;
    list_from(&listing, 0, colors, symmetry ? symmetry->unguessed : 0);
    return listing.list;
}

unsigned guesses_needless_colors(Variant variant, const Code *secrets, int count) {
    unsigned present = 0;
    for (int i = 0; i < count && present != (1U << variant.colors) - 1; i++)
        present |= code_color_set(secrets[i]);
    return symmetry_needless_colors(variant, present);
}

double guesses_needed(Variant variant, const Code *secrets, int count) {
    variant.colors -= __builtin_popcount(guesses_needless_colors(variant, secrets, count));
    variant.repeats = !variant.digits;
    return variant_secret_count(variant);
}
