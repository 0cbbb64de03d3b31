#include "games/mastermind/rules/puzzles.h"

const PuzzleChapter PUZZLE_CHAPTERS[PUZZLE_CHAPTER_COUNT] = {
    {.title = "One row at a time",
     .advice = "Each step needs only one row, and what you already know.",
     .technique = TECHNIQUE_ONE_ROW},
    {.title = "Two rows together",
     .advice = "Compare rows that are nearly alike, or that share no color.",
     .technique = TECHNIQUE_TWO_ROWS},
    {.title = "What if?",
     .advice = "Suppose something, and see whether a row objects.",
     .technique = TECHNIQUE_WHAT_IF},
    {.title = "Long chains",
     .advice = "Follow a supposition through several rows.",
     .technique = TECHNIQUE_CHAIN},
};

typedef struct {
    int pegs;
    int colors;
    bool repeats;
    uint32_t seed;
} Deal;

/* Chosen from many deals by their technique and effort. Players' records name them by number, so
 * they never change. */
static const Deal DEALS[PUZZLE_COUNT] = {
    {.pegs = 3, .colors = 5, .seed = 7000319},
    {.pegs = 3, .colors = 5, .seed = 7000001},
    {.pegs = 3, .colors = 5, .seed = 7000144},
    {.pegs = 3, .colors = 5, .seed = 7000998},
    {.pegs = 4, .colors = 6, .seed = 7000070},
    {.pegs = 4, .colors = 6, .seed = 7001246},
    {.pegs = 4, .colors = 6, .seed = 7000261},
    {.pegs = 4, .colors = 6, .seed = 7000216},
    {.pegs = 4, .colors = 6, .seed = 7000059},
    {.pegs = 4, .colors = 6, .seed = 7001921},
    {.pegs = 4, .colors = 6, .seed = 7000784},
    {.pegs = 4, .colors = 6, .seed = 7000282},
    {.pegs = 4, .colors = 8, .seed = 7002324},
    {.pegs = 4, .colors = 8, .seed = 7000826},
    {.pegs = 4, .colors = 8, .seed = 7000212},

    {.pegs = 4, .colors = 6, .seed = 7001908},
    {.pegs = 4, .colors = 6, .seed = 7002006},
    {.pegs = 4, .colors = 6, .seed = 7001525},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000158},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7001729},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000928},
    {.pegs = 4, .colors = 8, .seed = 7001810},
    {.pegs = 4, .colors = 8, .seed = 7000413},
    {.pegs = 4, .colors = 8, .seed = 7001457},
    {.pegs = 5, .colors = 8, .seed = 7000561},
    {.pegs = 5, .colors = 8, .seed = 7000603},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7001679},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7001922},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7000375},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7002334},

    {.pegs = 4, .colors = 6, .seed = 7000964},
    {.pegs = 4, .colors = 6, .seed = 7001623},
    {.pegs = 4, .colors = 6, .seed = 7000200},
    {.pegs = 4, .colors = 6, .seed = 7000959},
    {.pegs = 4, .colors = 8, .seed = 7000650},
    {.pegs = 4, .colors = 8, .seed = 7001358},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000568},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7001854},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000377},
    {.pegs = 5, .colors = 7, .seed = 7000864},
    {.pegs = 5, .colors = 7, .seed = 7000406},
    {.pegs = 5, .colors = 8, .seed = 7000101},
    {.pegs = 5, .colors = 8, .seed = 7000201},
    {.pegs = 5, .colors = 6, .repeats = true, .seed = 7000632},
    {.pegs = 5, .colors = 6, .repeats = true, .seed = 7000670},

    {.pegs = 4, .colors = 6, .seed = 7002448},
    {.pegs = 4, .colors = 6, .seed = 7001756},
    {.pegs = 4, .colors = 8, .seed = 7002108},
    {.pegs = 4, .colors = 8, .seed = 7000078},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000606},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7002233},
    {.pegs = 4, .colors = 6, .repeats = true, .seed = 7000985},
    {.pegs = 5, .colors = 8, .seed = 7000793},
    {.pegs = 5, .colors = 8, .seed = 7000396},
    {.pegs = 5, .colors = 8, .seed = 7000272},
    {.pegs = 5, .colors = 6, .repeats = true, .seed = 7000672},
    {.pegs = 5, .colors = 6, .repeats = true, .seed = 7000545},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7002354},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7002136},
    {.pegs = 5, .colors = 8, .repeats = true, .seed = 7001070},
};

static Variant variant_of(const Deal *deal) {
    return (Variant){.pegs = deal->pegs,
                     .colors = deal->colors,
                     .guesses = variant_default().guesses,
                     .repeats = deal->repeats};
}

Variant puzzle_variant(int number) {
    return variant_of(&DEALS[number - 1]);
}

Round puzzle_round(int number) {
    return round_start(puzzle_variant(number), ROUND_PUZZLE, DEALS[number - 1].seed);
}

int puzzle_number(const Round *round) {
    for (int i = 0; i < PUZZLE_COUNT && round->mode == ROUND_PUZZLE; i++)
        if (round->seed == DEALS[i].seed && variant_equal(round->variant, variant_of(&DEALS[i])))
            return i + 1;
    return NO_PUZZLE;
}

const PuzzleChapter *puzzle_chapter(int number) {
    return &PUZZLE_CHAPTERS[(number - 1) / PUZZLES_IN_CHAPTER];
}
