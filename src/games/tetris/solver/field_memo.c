#include "games/tetris/solver/field_memo.h"

#include "base/hash.h"
#include "base/memory.h"

enum {
    FIRST_CAPACITY = 1 << 12,
    MOST_CAPACITY = 1 << 22,
    GROWTH = 4,
    ANSWER_BITS = 2,
    ANSWER_MASK = (1 << ANSWER_BITS) - 1,
};

/* The slot that has this key, or the free one where it belongs. */
static MemoSlot *find(const FieldMemo *memo, uint64_t low, uint64_t high, uint64_t bricks) {
    size_t at = (size_t)hash_mix(hash_mix(high, low), bricks);
    for (;; at++) {
        MemoSlot *slot = &memo->slots[at & (memo->capacity - 1)];
        if (!slot->bricks_and_answer || (slot->low == low && slot->high == high &&
                                         slot->bricks_and_answer >> ANSWER_BITS == bricks))
            return slot;
    }
}

MemoAnswer field_memo_get(const FieldMemo *memo, Field field, uint64_t bricks) {
    if (!memo->slots)
        return MEMO_UNKNOWN;
    const MemoSlot *slot =
        find(memo, (uint64_t)field, (uint64_t)(field >> FIELD_HALF_BITS), bricks);
    return (MemoAnswer)(slot->bricks_and_answer & ANSWER_MASK);
}

static void make_room(FieldMemo *memo) {
    FieldMemo old = *memo;
    if (old.capacity == MOST_CAPACITY)
        field_memo_free(&old);
    memo->capacity = CLAMP(memo->capacity * GROWTH, FIRST_CAPACITY, MOST_CAPACITY);
    memo->slots = memory_new(memo->capacity, sizeof(MemoSlot));
    memo->count = old.count;
    for (size_t i = 0; i < old.capacity; i++) {
        const MemoSlot slot = old.slots[i];
        if (slot.bricks_and_answer)
            *find(memo, slot.low, slot.high, slot.bricks_and_answer >> ANSWER_BITS) = slot;
    }
    field_memo_free(&old);
}

void field_memo_put(FieldMemo *memo, Field field, uint64_t bricks, bool answer) {
    if (memo->count >= memo->capacity / 2)
        make_room(memo);
    const MemoSlot slot = {
        .low = (uint64_t)field,
        .high = (uint64_t)(field >> FIELD_HALF_BITS),
        .bricks_and_answer = bricks << ANSWER_BITS | (answer ? MEMO_YES : MEMO_NO),
    };
    *find(memo, slot.low, slot.high, bricks) = slot;
    memo->count++;
}

void field_memo_free(FieldMemo *memo) {
    free(memo->slots);
    *memo = (FieldMemo){0};
}
