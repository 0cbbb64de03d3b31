#include "games/karel/lang/names.h"

#include "base/hash.h"

#include <string.h>

enum { FIRST_CAPACITY = 128 };

/* The capacity is a power of two, so the mask takes the remainder. */
static Name **bucket_for(const NameTable *table, const char *text, size_t length) {
    return &table->buckets[hash_bytes(0, text, length) & (table->capacity - 1)];
}

static void insert(NameTable *table, Name *name) {
    Name **bucket = bucket_for(table, name->text, name->length);
    name->next = *bucket;
    *bucket = name;
}

static void grow(NameTable *table, Arena *arena) {
    const NameTable old = *table;
    table->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    table->buckets = arena_new(arena, table->capacity * sizeof *table->buckets);
    for (size_t i = 0; i < old.capacity; i++) {
        Name *name = old.buckets[i];
        while (name) {
            Name *next = name->next;
            insert(table, name);
            name = next;
        }
    }
}

Name *names_intern(NameTable *table, Arena *arena, const char *text, size_t length) {
    if (table->count == table->capacity)
        grow(table, arena);
    for (Name *name = *bucket_for(table, text, length); name; name = name->next)
        if (name->length == length && memcmp(name->text, text, length) == 0)
            return name;
    Name *name = ARENA_NEW(arena, Name);
    *name = (Name){.text = arena_string(arena, text, length), .length = length};
    insert(table, name);
    table->count++;
    return name;
}
