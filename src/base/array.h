/* Growable arrays of any type. A zeroed one is empty and ready; ARRAY_FREE releases the items and
 * empties it.
 *
 *     typedef ARRAY(Cell) CellList;
 *     CellList cells = {0};
 *     ARRAY_PUSH(&cells, (Cell){1, 2});
 *
 * The macros evaluate `array` more than once, and growing moves the items. */
#pragma once

#include "base/memory.h"

#define ARRAY(Type)                                                   \
    struct {                                                          \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
        size_t count;                                                 \
        size_t capacity;                                              \
    }

#define ARRAY_RESERVE(array, wanted) \
    ((array)->items =                \
         array_grow((array)->items, &(array)->capacity, (wanted), sizeof *(array)->items))

#define ARRAY_PUSH(array, ...)                        \
    do {                                              \
        ARRAY_RESERVE((array), (array)->count + 1);   \
        (array)->items[(array)->count] = __VA_ARGS__; \
        (array)->count++;                             \
    } while (0)

#define ARRAY_POP(array) ((array)->items[--(array)->count])
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])
#define ARRAY_REMOVE(array, index) \
    array_remove((array)->items, &(array)->count, (index), sizeof *(array)->items)
#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* For the macros above. */
NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);
void array_remove(void *items, size_t *count, size_t index, size_t item_size);
