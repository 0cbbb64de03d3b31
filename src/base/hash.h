/* Fast 64-bit hashes for caches and change detection. Not for secrets, and not for storing: they
 * follow byte order. */
#pragma once

#include "base/common.h"

/* Multiplying by 2^64 divided by the golden ratio spreads each bit over those above it. The shift
 * folds those well-mixed high bits back into the low ones, which a table takes as its index. Adding
 * one keeps a run of zeros from hashing to zero. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    const unsigned fold = 29;
    hash = (hash ^ value) * multiplier + 1;
    return hash ^ (hash >> fold);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_string(uint64_t hash, const char *text);
