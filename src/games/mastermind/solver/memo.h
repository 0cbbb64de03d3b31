/* What the exhaustive search knows of the sets of secrets that it has met. A Memo has a fixed size
 * and forgets the smallest sets first; memo_free releases it. */
#pragma once

#include "base/common.h"

typedef enum {
    KNOWN_BY_SIZE,   /* no guess has been tried */
    KNOWN_BY_SURVEY, /* a lower bound, from trying every guess at least one move deep */
    KNOWN_EXACTLY,
} Certainty;

typedef struct {
    int total;
    Certainty certainty;
} Bound;

typedef struct {
    struct MemoEntry *entries;
    size_t mask;
} Memo;

Memo memo_create(size_t wanted_entries);
void memo_free(Memo *memo);

/* Leaves `bound` alone if the set is unknown. */
void memo_find(const Memo *memo, uint64_t key, Bound *bound);
void memo_store(Memo *memo, uint64_t key, int size, Bound bound);
