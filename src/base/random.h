/* A small seeded generator (SplitMix64) that gives the same numbers on every platform. Its whole
 * state is one integer, so copying or saving a Random copies or saves its future. */
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t state;
} Random;

static const uint64_t RANDOM_STEP = 0x9E3779B97F4A7C15U;

static inline Random random_seeded(uint64_t seed) {
    return (Random){.state = seed};
}

/* The state is a counter with an odd step, so it takes all 2^64 values before it repeats. Two
 * rounds of shift and multiply scramble it into the result. Seeds and share codes depend on every
 * constant here. */
static inline uint64_t random_next(Random *random) {
    const uint64_t first_mix = 0xBF58476D1CE4E5B9U;
    const uint64_t second_mix = 0x94D049BB133111EBU;
    const unsigned shifts[] = {30, 27, 31};
    random->state += RANDOM_STEP;
    uint64_t value = random->state;
    value = (value ^ (value >> shifts[0])) * first_mix;
    value = (value ^ (value >> shifts[1])) * second_mix;
    return value ^ (value >> shifts[2]);
}

/* The generator as it will be after that many calls of random_next. */
static inline Random random_skipped(Random random, uint64_t draws) {
    return (Random){.state = random.state + draws * RANDOM_STEP};
}

/* From 0 to bound - 1, each exactly as likely. `bound` is at least 1.
 *
 * Lemire's method: the high half of 32 random bits times `bound` is in range. Some results would
 * come up once more often than others, so a product whose low half is under 2^32 mod `bound` is
 * drawn again. That remainder is below `bound`, which nearly always spares the division. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    const unsigned half = 32;
    for (;;) {
        const uint64_t product = (random_next(random) >> half) * bound;
        const uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0U - bound) % bound)
            return (uint32_t)(product >> half);
    }
}

/* From `low` to `high`, both included. */
static inline int random_between(Random *random, int low, int high) {
    return low + (int)random_below(random, (uint32_t)(high - low) + 1);
}

/* At least 0 and below 1. It takes the 53 bits that a double holds exactly, so it never rounds up
 * to 1. */
static inline double random_unit(Random *random) {
    const unsigned spare_bits = 11;
    const double scale = 0x1p-53;
    return (double)(random_next(random) >> spare_bits) * scale;
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size);
