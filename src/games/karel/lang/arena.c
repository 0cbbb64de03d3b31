#include "games/karel/lang/arena.h"

#include <string.h>

enum {
    BLOCK_SIZE = 16 * KIB,
    ALIGNMENT = 8,
};

/* Bump allocation from zeroed blocks. The size is rounded up past itself, so that even an empty
 * allocation has an address of its own. */
void *arena_new(Arena *arena, size_t size) {
    size = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (size > arena->left) {
        arena->left = MAX(size, BLOCK_SIZE);
        arena->next = memory_new(arena->left, 1);
        ARRAY_PUSH(&arena->blocks, arena->next);
    }
    void *block = arena->next;
    arena->next += size;
    arena->left -= size;
    return block;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_new(arena, length + 1), text, length);
}

void *arena_grow(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items && wanted <= *capacity)
        return items;
    void *grown = arena_new(arena, 2 * wanted * item_size);
    if (items)
        memcpy(grown, items, *capacity * item_size);
    *capacity = 2 * wanted;
    return grown;
}

void arena_free(Arena *arena) {
    for (size_t i = 0; i < arena->blocks.count; i++)
        free(arena->blocks.items[i]);
    ARRAY_FREE(&arena->blocks);
    *arena = (Arena){0};
}
