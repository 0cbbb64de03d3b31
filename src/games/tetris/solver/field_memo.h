/* Remembers a yes or no for a field with a word that describes the bricks. A zeroed FieldMemo is
 * empty. It forgets everything when it would pass 100 MB. */
#pragma once

#include "games/tetris/solver/field.h"

typedef enum { MEMO_UNKNOWN, MEMO_NO, MEMO_YES } MemoAnswer;

typedef struct {
    uint64_t low;
    uint64_t high;
    uint64_t bricks_and_answer; /* 0 in a free slot */
} MemoSlot;

typedef struct {
    MemoSlot *slots;
    size_t capacity; /* a power of two */
    size_t count;
} FieldMemo;

/* `bricks` has at most 62 bits. */
MemoAnswer field_memo_get(const FieldMemo *memo, Field field, uint64_t bricks);
void field_memo_put(FieldMemo *memo, Field field, uint64_t bricks, bool answer);
void field_memo_free(FieldMemo *memo);
