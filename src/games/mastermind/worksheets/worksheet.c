#include "games/mastermind/worksheets/worksheet.h"

#include "base/buffer.h"
#include "games/mastermind/rules/reasoning/explanation.h"
#include "games/mastermind/rules/reasoning/reasoning.h"

#include <string.h>

enum {
    SEED_LIMIT = 1000000000,
    LONGEST_OPENING = 300, /* bytes */
    FEWEST_ROWS = 3,
    ANSWERS_APART = 24, /* so many puzzles in a row have different answers */
};

/* The efforts do not overlap, so sorting by them keeps the levels in order. */
static const struct {
    Technique easiest;
    Technique hardest;
    int least_effort;
    int most_effort;
} LEVELS[] = {
    [LEVEL_EASY] = {.easiest = TECHNIQUE_ONE_ROW, .hardest = TECHNIQUE_ONE_ROW, .most_effort = 18},
    [LEVEL_MEDIUM] = {.easiest = TECHNIQUE_TWO_ROWS,
                      .hardest = TECHNIQUE_WHAT_IF,
                      .least_effort = 19,
                      .most_effort = 40},
    [LEVEL_HARD] = {.easiest = TECHNIQUE_WHAT_IF,
                    .hardest = TECHNIQUE_CHAIN,
                    .least_effort = 50,
                    .most_effort = 120},
};

static bool repeats_another(const PuzzleSheet *sheet, const Round *round) {
    const size_t count = sheet->puzzles.count;
    for (size_t i = 0; i < count; i++) {
        const Round *other = &sheet->puzzles.items[i].round;
        if (code_equal(other->secret, round->secret) &&
            (i + ANSWERS_APART > count ||
             code_equal(other->guesses[0].code, round->guesses[0].code)))
            return true;
    }
    return false;
}

static char *opening_of(const Clues *clues, const Reasoning *reasoning) {
    Buffer text = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < reasoning->steps.count; i++) {
        char *words = explain_step(clues, &reasoning->steps.items[i]);
        fits = i == 0 || text.length + strlen(words) < LONGEST_OPENING;
        if (fits)
            buffer_printf(&text, "%s%s", i ? " " : "", words);
        free(words);
    }
    return buffer_take(&text);
}

/* Adds the seed's puzzle if it is new, fits its place on the page and is of this level. */
static bool try_puzzle(PuzzleSheet *sheet, WorksheetLevel level, uint64_t seed) {
    const Round round = round_start(variant_default(), ROUND_PUZZLE, seed);
    if (round.given < FEWEST_ROWS || round.given > PUZZLE_SHEET_MOST_ROWS ||
        repeats_another(sheet, &round))
        return false;
    const Clues clues = round_clues(&round);
    Reasoning reasoning = {0};
    const bool solved = reasoning_work_out(&reasoning, &clues, (Facts){.yes = {0}},
                                           LEVELS[level].hardest, (Progress){0});
    const int effort = reasoning_effort(&reasoning);
    const bool suits = solved && reasoning_technique(&reasoning) >= LEVELS[level].easiest &&
                       effort >= LEVELS[level].least_effort && effort <= LEVELS[level].most_effort;
    if (suits)
        ARRAY_PUSH(&sheet->puzzles, (SheetPuzzle){.round = round,
                                                  .level = level,
                                                  .effort = effort,
                                                  .opening = opening_of(&clues, &reasoning)});
    reasoning_free(&reasoning);
    return suits;
}

/* The seed settles a tie, so that every platform's sort gives one order. */
static int compare_puzzles(const void *first, const void *second) {
    const SheetPuzzle *a = first;
    const SheetPuzzle *b = second;
    if (a->effort != b->effort)
        return a->effort - b->effort;
    return (a->round.seed > b->round.seed) - (a->round.seed < b->round.seed);
}

bool mastermind_worksheet_make(PuzzleSheet *sheet, Progress progress) {
    const PuzzleOrder *order = &sheet->order;
    Random seeds = random_seeded(order->seed);
    mastermind_worksheet_free(sheet);
    for (int made = 0; made < order->count;) {
        if (!progress_report(progress, (double)made / order->count))
            return false;
        const WorksheetLevel level = worksheet_level_at(order->level, made, order->count);
        made += try_puzzle(sheet, level, random_below(&seeds, SEED_LIMIT));
    }
    if (sheet->puzzles.items && order->level == LEVEL_RISING)
        qsort(sheet->puzzles.items, sheet->puzzles.count, sizeof(SheetPuzzle), compare_puzzles);
    return true;
}

void mastermind_worksheet_free(PuzzleSheet *sheet) {
    for (size_t i = 0; i < sheet->puzzles.count; i++)
        free(sheet->puzzles.items[i].opening);
    ARRAY_FREE(&sheet->puzzles);
}
