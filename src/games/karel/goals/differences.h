/* Counts the ways in which a world misses its goal, and words the first of them. */
#pragma once

#include "base/buffer.h"
#include "games/karel/rules/world.h"

/* Zeroed, it only counts. */
typedef struct {
    int count;
    int most; /* lines to write */
    Buffer *out;
} Differences;

/* Counts one, and returns whether it is to be written. */
static inline bool differences_note(Differences *differences) {
    return differences->count++ < differences->most;
}

/* Notes each kind of object whose count at a place of `world` is not that in a layer of `wanted`.
 * The place may be outside either world. */
void differences_in_objects(Differences *differences, const World *world, const World *wanted,
                            ItemPlace place);
