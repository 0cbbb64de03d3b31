/* Arrays of one-bit and two-bit values, which keep a maze of 100 million squares in tens of
 * megabytes. They are plain zeroed bytes, lowest bits first, and are released with free(). */
#pragma once

#include "base/memory.h"

#include <string.h>

enum {
    BITS_PER_BYTE = 8,
    PAIRS_PER_BYTE = 4,
    PAIR_MASK = 3,
};

/* There is always room for one bit more, so no array is empty. */
static inline size_t bits_size(size_t count) {
    return count / BITS_PER_BYTE + 1;
}
static inline uint8_t *bits_new(size_t count, Error *error) {
    return memory_try(bits_size(count), 1, error);
}

static inline unsigned bits_get(const uint8_t *bits, size_t index) {
    return ((unsigned)bits[index / BITS_PER_BYTE] >> (index % BITS_PER_BYTE)) & 1U;
}

static inline void bits_set(uint8_t *bits, size_t index) {
    bits[index / BITS_PER_BYTE] |= (uint8_t)(1U << (index % BITS_PER_BYTE));
}

static inline void bits_clear(uint8_t *bits, size_t index) {
    bits[index / BITS_PER_BYTE] &= (uint8_t) ~(1U << (index % BITS_PER_BYTE));
}

static inline void bits_flip(uint8_t *bits, size_t index) {
    bits[index / BITS_PER_BYTE] ^= (uint8_t)(1U << (index % BITS_PER_BYTE));
}

/* The first set bit from `index` on, or at least `end`. Empty stretches are
 * passed a word at a time. */
static inline size_t bits_next(const uint8_t *bits, size_t index, size_t end) {
    uint64_t word = 0;
    while (index < end) {
        const unsigned rest = (unsigned)bits[index / BITS_PER_BYTE] >> (index % BITS_PER_BYTE);
        if (rest != 0)
            return index + (size_t)__builtin_ctz(rest);
        index += BITS_PER_BYTE - index % BITS_PER_BYTE;
        for (; index + sizeof word * BITS_PER_BYTE <= end; index += sizeof word * BITS_PER_BYTE) {
            memcpy(&word, &bits[index / BITS_PER_BYTE], sizeof word);
            if (word != 0)
                break;
        }
    }
    return index;
}

/* Pair N is bits 2N and 2N + 1. */
static inline size_t pairs_size(size_t count) {
    return bits_size(2 * count);
}
static inline uint8_t *pairs_new(size_t count, Error *error) {
    return bits_new(2 * count, error);
}

static inline unsigned pairs_get(const uint8_t *pairs, size_t index) {
    return ((unsigned)pairs[index / PAIRS_PER_BYTE] >> (index % PAIRS_PER_BYTE * 2)) & PAIR_MASK;
}

/* Clears the pair's two bits in its byte, and sets the value's there. */
static inline void pairs_put(uint8_t *pairs, size_t index, unsigned value) {
    const size_t shift = index % PAIRS_PER_BYTE * 2;
    uint8_t *byte = &pairs[index / PAIRS_PER_BYTE];
    const unsigned others = *byte & ~((unsigned)PAIR_MASK << shift);
    *byte = (uint8_t)(others | (value << shift));
}
