/* A hash table from 64-bit keys to pointers. A zeroed one is empty and ready. The values are the
 * caller's. */
#pragma once

#include "base/memory.h"

typedef struct {
    uint64_t key;
    void *value; /* NULL in a free slot */
} TableSlot;

typedef struct {
    TableSlot *slots;
    size_t count;
    size_t capacity;
} Table;

void *table_find(const Table *table, uint64_t key); /* NULL if it is not there */

/* The key must be new, and the value not NULL. */
void table_add(Table *table, uint64_t key, void *value);

/* Hands each value to `release`, which may be NULL, and leaves the table empty. */
void table_free(Table *table, void (*release)(void *value));
