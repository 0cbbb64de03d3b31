/* Greedy string tiling: long matches are taken first, so that a short one cannot break them up. */
#include "games/karel/classroom/mark/passages.h"

#include "base/table.h"

enum { LONGEST_TIER = 8 * GRAM_SYMBOLS };

typedef struct {
    const Symbols *symbols;
    bool *taken;
} Side;

static size_t match_length(const Side *a, size_t from, const Side *b, size_t to) {
    const Symbol *first = a->symbols->items + from;
    const Symbol *second = b->symbols->items + to;
    size_t length = 0;
    while (from + length < a->symbols->count && to + length < b->symbols->count &&
           first[length].value == second[length].value && !a->taken[from + length] &&
           !b->taken[to + length] && first[length].function == first->function &&
           second[length].function == second->function)
        length++;
    return length;
}

static SourceRange take(const Side *side, size_t from, size_t length) {
    const Symbol *first = &side->symbols->items[from];
    const Symbol *last = first + length - 1;
    for (size_t i = 0; i < length; i++)
        side->taken[from + i] = true;
    return (SourceRange){.file = first->file,
                         .first_line = first->line,
                         .last_line = last->line,
                         .offset = first->offset,
                         .length = last->offset + last->length - first->offset};
}

static bool is_starters(const Table *starter, const Symbols *symbols, size_t from, size_t length) {
    for (size_t i = 0; i + GRAM_SYMBOLS <= length; i++) {
        if (!table_find(starter, karel_gram_at(symbols, from + i)))
            return false;
    }
    return true;
}

static void add_tier(SimilarPassages *passages, const Side *a, const Side *b, const Table *starter,
                     size_t shortest) {
    for (size_t from = 0; from < a->symbols->count; from++) {
        size_t best = 0;
        size_t longest = 0;
        for (size_t to = 0; to < b->symbols->count; to++) {
            const size_t length = match_length(a, from, b, to);
            if (length > longest) {
                longest = length;
                best = to;
            }
        }
        if (longest < shortest)
            continue;
        const SimilarPassage passage = {.sides = {take(a, from, longest), take(b, best, longest)}};
        if (!is_starters(starter, a->symbols, from, longest))
            ARRAY_PUSH(passages, passage);
    }
}

static int compare_passages(const void *first, const void *second) {
    const SourceRange *a = ((const SimilarPassage *)first)->sides;
    const SourceRange *b = ((const SimilarPassage *)second)->sides;
    return a->file != b->file ? a->file - b->file : a->offset - b->offset;
}

SimilarPassages karel_find_passages(const Symbols *first, const Symbols *second,
                                    const Symbols *starter) {
    Table grams = {0};
    for (size_t i = 0; i < starter->count; i++) {
        const uint64_t gram = karel_gram_at(starter, i);
        if (!table_find(&grams, gram))
            table_add(&grams, gram, &starter->items[i]);
    }
    const Side a = {.symbols = first, .taken = memory_new(first->count + 1, sizeof(bool))};
    const Side b = {.symbols = second, .taken = memory_new(second->count + 1, sizeof(bool))};
    SimilarPassages passages = {0};
    for (size_t shortest = LONGEST_TIER; shortest >= GRAM_SYMBOLS; shortest /= 2)
        add_tier(&passages, &a, &b, &grams, shortest);
    if (passages.count > 0)
        qsort(passages.items, passages.count, sizeof *passages.items, compare_passages);
    free(a.taken);
    free(b.taken);
    table_free(&grams, NULL);
    return passages;
}
