/* How a set is laid out.
 *
 * After a header, `items` has a key and a hash for each slot. A free slot has both unset; one whose
 * key was removed keeps its hash. `class_number` counts the keys. While there are none the length
 * is 0, which makes the set false. */
#pragma once

#include "games/karel/lang/python/runtime/runtime.h"

enum { SET_MASK, SET_FILLED, SET_FINGER, SET_FROZEN, SET_SLOTS };

static inline uint64_t mask_of(const Sequence *set) {
    return (uint64_t)set->items[SET_MASK].integer;
}

static inline Value *slot_at(const Sequence *set, uint64_t slot) {
    return &set->items[SET_SLOTS + 2 * slot];
}
