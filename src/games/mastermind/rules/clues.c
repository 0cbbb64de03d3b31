#include "games/mastermind/rules/clues.h"

#include <string.h>

bool clue_fits(Guess row, Code secret) {
    return hints_equal(code_score(secret, row.code), row.hints);
}

int clues_first_broken(const Clues *clues, Code secret) {
    for (int row = 0; row < clues->count; row++)
        if (!clue_fits(clues->rows[row], secret))
            return row;
    return NO_ROW;
}

Clues clues_before(const Clues *clues, int count) {
    Clues fewer = *clues;
    fewer.count = count;
    return fewer;
}

static bool rows_equal(Guess a, Guess b) {
    return code_equal(a.code, b.code) && hints_equal(a.hints, b.hints);
}

int clues_in_common(const Clues *a, const Clues *b) {
    if (!variant_equal(a->variant, b->variant))
        return -1;
    int same = 0;
    while (same < MIN(a->count, b->count) && rows_equal(a->rows[same], b->rows[same]))
        same++;
    return same;
}

/* Secrets are built peg by peg, and a beginning is dropped as soon as some row can no longer get
 * its hints. */
typedef struct {
    const Clues *clues;
    uint8_t in_row[VARIANT_MAX_GUESSES][CODE_MAX_COLORS];
    uint8_t in_code[CODE_MAX_COLORS];
    Code code;
    int found;
    int most;
    CodeList *list; /* NULL only to count */
} Search;

/* What the pegs still to be placed must earn in each row. */
typedef struct {
    int black[VARIANT_MAX_GUESSES];
    int shared[VARIANT_MAX_GUESSES]; /* black and grey together */
} Needed;

static bool can_place(const Search *search, int place, int color, const Needed *before,
                      Needed *after) {
    const int to_come = search->code.length - place - 1;
    for (int row = 0; row < search->clues->count; row++) {
        const int black = before->black[row] - (search->clues->rows[row].code.pegs[place] == color);
        const int shared =
            before->shared[row] - (search->in_code[color] < search->in_row[row][color]);
        if (black < 0 || black > to_come || shared < 0 || shared > to_come)
            return false;
        after->black[row] = black;
        after->shared[row] = shared;
    }
    return true;
}

static void extend(Search *search, int place, const Needed *needed) {
    if (place == search->code.length) {
        if (search->list)
            ARRAY_PUSH(search->list, search->code);
        search->found++;
        return;
    }
    const Variant variant = search->clues->variant;
    for (int color = 0; color < variant.colors && search->found < search->most; color++) {
        Needed next;
        if ((!variant.repeats && search->in_code[color]) ||
            !can_place(search, place, color, needed, &next))
            continue;
        search->code.pegs[place] = (uint8_t)color;
        search->in_code[color]++;
        extend(search, place + 1, &next);
        search->in_code[color]--;
    }
}

static int find(const Clues *clues, int most, CodeList *list) {
    Search search = {
        .clues = clues, .code.length = (uint8_t)clues->variant.pegs, .most = most, .list = list};
    Needed needed = {.black = {0}};
    for (int row = 0; row < clues->count; row++) {
        const Guess *guess = &clues->rows[row];
        for (int i = 0; i < guess->code.length; i++)
            search.in_row[row][guess->code.pegs[i]]++;
        needed.black[row] = guess->hints.black;
        needed.shared[row] = guess->hints.black + guess->hints.grey;
    }
    extend(&search, 0, &needed);
    return search.found;
}

CodeList clues_solutions(const Clues *clues, int most) {
    CodeList list = {0};
    find(clues, most, &list);
    return list;
}

int clues_count(const Clues *clues, int most) {
    return find(clues, most, NULL);
}

/* Adds a row that tells the secret from one of its rivals. False if it has none. */
static bool add_deciding_row(Clues *clues, Code secret, Random *random) {
    CodeList two = clues_solutions(clues, 2);
    const bool needed = two.count == 2;
    if (needed) {
        const Code rival = two.items[code_equal(two.items[0], secret)];
        Variant any = clues->variant;
        any.repeats = !any.digits;
        Guess row;
        do {
            row.code = variant_deal(any, random);
            row.hints = code_score(secret, row.code);
        } while (code_equal(row.code, secret) || clue_fits(row, rival));
        clues->rows[clues->count++] = row;
    }
    ARRAY_FREE(&two);
    return needed;
}

static void drop_spare_rows(Clues *clues) {
    for (int row = clues->count - 1; row >= 0; row--) {
        Clues without = *clues;
        without.count--;
        const size_t later_rows = (size_t)(without.count - row);
        memmove(&without.rows[row], &without.rows[row + 1], later_rows * sizeof(Guess));
        if (clues_count(&without, 2) == 1)
            *clues = without;
    }
}

/* Adds random rows until one code is left, starting again if they run out, and then takes away each
 * row that the others make needless. */
Clues clues_for_puzzle(Variant variant, Code secret, Random *random) {
    Clues clues = {.variant = variant};
    while (add_deciding_row(&clues, secret, random))
        if (clues.count == VARIANT_MAX_GUESSES)
            clues.count = 0;
    drop_spare_rows(&clues);
    return clues;
}
