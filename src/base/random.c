#include "base/random.h"

/* Fisher-Yates: each place, from the last down, takes one of the items that are not yet placed. */
void random_shuffle(Random *random, void *items, size_t count, size_t item_size) {
    unsigned char *bytes = items;
    for (size_t left = count; left > 1; left--) {
        unsigned char *last = bytes + (left - 1) * item_size;
        unsigned char *chosen = bytes + random_below(random, (uint32_t)left) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            const unsigned char kept = last[i];
            last[i] = chosen[i];
            chosen[i] = kept;
        }
    }
}
