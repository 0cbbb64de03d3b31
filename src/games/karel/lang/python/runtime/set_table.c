/* What can be read from a set without hashing or comparing a key. */
#include "games/karel/lang/python/runtime/set_table.h"

bool py_is_frozen(const Heap *heap, Value set) {
    return py_parts(heap, set)[SET_FROZEN].integer;
}

Value py_next_member(const Sequence *set, int64_t *cursor) {
    while ((uint64_t)*cursor <= mask_of(set)) {
        const Value key = *slot_at(set, (uint64_t)(*cursor)++);
        if (py_is_set(key))
            return key;
    }
    return py_unset();
}

/* CPython's hash of a frozenset: the keys' hashes are scrambled and joined by XOR, so that their
 * order does not count, and the result is scrambled again. */
uint64_t py_set_hash(const Sequence *set) {
    static const uint64_t key_pattern = 89869747;
    static const uint64_t key_factor = 3644798167;
    static const uint64_t count_factor = 1927868237;
    static const uint64_t last_factor = 69069;
    static const uint64_t last_offset = 907133923;
    enum { KEY_SHIFT = 16, NEAR_SHIFT = 11, FAR_SHIFT = 25 };
    uint64_t hash = ((uint64_t)set->class_number + 1) * count_factor;
    for (uint64_t i = 0; i <= mask_of(set); i++) {
        const uint64_t own = (uint64_t)slot_at(set, i)[1].integer;
        if (py_is_set(*slot_at(set, i)))
            hash ^= (own ^ key_pattern ^ (own << KEY_SHIFT)) * key_factor;
    }
    hash ^= (hash >> NEAR_SHIFT) ^ (hash >> FAR_SHIFT);
    return hash * last_factor + last_offset;
}
