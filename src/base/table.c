#include "base/table.h"

#include "base/hash.h"

enum { FIRST_CAPACITY = 64 };

/* Linear probing: the slot that holds the key, or the free one where it belongs. The capacity is a
 * power of two, so a mask wraps the index, and at least half is free, so the search is short. */
static TableSlot *slot_for(const Table *table, uint64_t key) {
    const size_t mask = table->capacity - 1;
    size_t at = (size_t)hash_mix(0, key) & mask;
    while (table->slots[at].value && table->slots[at].key != key)
        at = (at + 1) & mask;
    return &table->slots[at];
}

void *table_find(const Table *table, uint64_t key) {
    return table->count ? slot_for(table, key)->value : NULL;
}

static void grow(Table *table) {
    const size_t capacity = MAX(table->capacity * 2, (size_t)FIRST_CAPACITY);
    const Table grown = {.slots = memory_new(capacity, sizeof(TableSlot)),
                         .count = table->count,
                         .capacity = capacity};
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].value)
            *slot_for(&grown, table->slots[i].key) = table->slots[i];
    }
    free(table->slots);
    *table = grown;
}

void table_add(Table *table, uint64_t key, void *value) {
    if (table->count * 2 >= table->capacity)
        grow(table);
    *slot_for(table, key) = (TableSlot){.key = key, .value = value};
    table->count++;
}

void table_free(Table *table, void (*release)(void *value)) {
    for (size_t i = 0; release && i < table->capacity; i++) {
        if (table->slots[i].value)
            release(table->slots[i].value);
    }
    free(table->slots);
    *table = (Table){0};
}
