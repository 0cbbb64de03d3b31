#include "base/memory.h"

#include <stdio.h>
#include <string.h>

void *memory_or_give_up(void *block) {
    if (block)
        return block;
    fputs("quadrille: out of memory\n", stderr);
    exit(2);
}

void *memory_try(size_t count, size_t item_size, Error *error) {
    void *block = calloc(MAX(count, 1), MAX(item_size, 1));
    if (!block)
        error_set(error, "there is not enough memory (%.0f MB are needed)",
                  (double)count * (double)item_size / MIB);
    return block;
}

void *memory_new(size_t count, size_t item_size) {
    return memory_or_give_up(memory_try(count, item_size, NULL));
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    const bool overflows = item_size > 0 && count > SIZE_MAX / item_size;
    return memory_or_give_up(overflows ? NULL : realloc(block, MAX(count * item_size, 1)));
}

void *memory_copy(const void *block, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    if (size > 0)
        memcpy(copy, block, size);
    return copy;
}
