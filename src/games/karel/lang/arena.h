/* Memory for one compilation, released all at once. A zeroed Arena is ready. */
#pragma once

#include "base/array.h"

typedef struct {
    ARRAY(void *) blocks;
    char *next;
    size_t left;
} Arena;

NEVER_NULL void *arena_new(Arena *arena, size_t size); /* zeroed */
NEVER_NULL char *arena_string(Arena *arena, const char *text, size_t length);

/* As array_grow, for an ARRAY whose items live in the arena. */
NEVER_NULL void *arena_grow(Arena *arena, void *items, size_t *capacity, size_t wanted,
                            size_t item_size);

void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type) ((Type *)arena_new((arena), sizeof(Type)))

#define ARENA_PUSH(arena, array, ...)                                            \
    do {                                                                         \
        (array)->items = arena_grow((arena), (array)->items, &(array)->capacity, \
                                    (array)->count + 1, sizeof *(array)->items); \
        (array)->items[(array)->count] = __VA_ARGS__;                            \
        (array)->count++;                                                        \
    } while (0)
