#include "base/array.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

/* Doubling keeps the cost of a push constant on average. */
void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items && wanted <= *capacity)
        return items;
    *capacity = MAX(MAX(wanted, *capacity * 2), (size_t)FIRST_CAPACITY);
    return memory_resize(items, *capacity, item_size);
}

void array_remove(void *items, size_t *count, size_t index, size_t item_size) {
    char *slot = (char *)items + index * item_size;
    memmove(slot, slot + item_size, (*count - index - 1) * item_size);
    --*count;
}
