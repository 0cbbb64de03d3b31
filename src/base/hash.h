/* Fast 64-bit hashes for caches and change detection. Not for secrets, and not for storing: they
 * follow byte order. */
#pragma once

#include "base/common.h"

static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    const unsigned fold = 29;
    hash = (hash ^ value) * multiplier + 1;
    return hash ^ (hash >> fold);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_string(uint64_t hash, const char *text);
