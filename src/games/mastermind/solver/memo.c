#include "games/mastermind/solver/memo.h"

#include "base/memory.h"

enum {
    BUCKET = 4,
    MOST_ENTRIES = 1 << 21,
};

typedef struct MemoEntry {
    uint64_t key;
    int32_t total;
    uint16_t size; /* 0 in a free entry */
    uint16_t certainty;
} MemoEntry;

/* The count is a power of two, so `entries - BUCKET` has every index bit but the lowest two:
 * masking a key with it gives the start of a bucket. */
Memo memo_create(size_t wanted_entries) {
    size_t entries = BUCKET;
    while (entries < wanted_entries && entries < MOST_ENTRIES)
        entries *= 2;
    return (Memo){.entries = memory_new(entries, sizeof(MemoEntry)), .mask = entries - BUCKET};
}

void memo_free(Memo *memo) {
    free(memo->entries);
    *memo = (Memo){0};
}

void memo_find(const Memo *memo, uint64_t key, Bound *bound) {
    const MemoEntry *bucket = &memo->entries[key & memo->mask];
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].key != key)
            continue;
        bound->total = bucket[i].total;
        bound->certainty = (Certainty)bucket[i].certainty;
    }
}

/* Takes the key's own entry, or else that of the smallest set, which is the cheapest to redo. */
void memo_store(Memo *memo, uint64_t key, int size, Bound bound) {
    MemoEntry *bucket = &memo->entries[key & memo->mask];
    MemoEntry *chosen = bucket;
    for (int i = 1; i < BUCKET && chosen->key != key; i++)
        if (bucket[i].key == key || bucket[i].size < chosen->size)
            chosen = &bucket[i];
    *chosen = (MemoEntry){.key = key,
                          .total = bound.total,
                          .size = (uint16_t)size,
                          .certainty = (uint16_t)bound.certainty};
}
