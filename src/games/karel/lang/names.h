/* Keeps one Name for each spelling, so that names compare by address and lead straight to their
 * meaning. A zeroed NameTable is empty. It and its names live in the arena. */
#pragma once

#include "games/karel/lang/arena.h"

typedef struct Name {
    const char *text; /* NUL-terminated */
    size_t length;
    bool reserved; /* a keyword */
    void *meaning; /* the table's user decides; NULL at first */
    struct Name *next;
} Name;

typedef struct {
    Name **buckets;
    size_t count;
    size_t capacity;
} NameTable;

NEVER_NULL Name *names_intern(NameTable *table, Arena *arena, const char *text, size_t length);
