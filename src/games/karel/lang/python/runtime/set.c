/* Sets. A program sees the order of a set's table whenever it prints the set or loops over it, so
 * the table is probed and grown by the rules of CPython's, and numbers come out in the same order.
 */
#include "games/karel/lang/python/runtime/set_table.h"

#include <string.h>

enum {
    SMALLEST_TABLE = 8,
    LINEAR_PROBES = 9,
    PERTURB_SHIFT = 5,
    PROBE_MULTIPLIER = 5,
    FULL_PARTS = 3, /* a table grows at three fifths */
    ALL_PARTS = 5,
    SMALL_GROWTH = 4,
    LARGE_SET = 50000,
};

/* A walk along the slots for one hash: a short run, then a jump that takes in more of its bits. */
typedef struct {
    uint64_t start;
    uint64_t perturb;
    uint64_t offset;
} Probe;

static Probe start_probe(const Sequence *set, int64_t hash) {
    return (Probe){.start = (uint64_t)hash & mask_of(set), .perturb = (uint64_t)hash};
}

static Value *next_slot(const Sequence *set, Probe *probe) {
    const uint64_t mask = mask_of(set);
    if (probe->offset > (probe->start + LINEAR_PROBES <= mask ? LINEAR_PROBES : 0)) {
        probe->perturb >>= PERTURB_SHIFT;
        probe->start = (probe->start * PROBE_MULTIPLIER + 1 + probe->perturb) & mask;
        probe->offset = 0;
    }
    return slot_at(set, probe->start + probe->offset++);
}

static void set_count(Sequence *set, int32_t count) {
    set->class_number = count;
    set->header.length = count ? (int32_t)(SET_SLOTS + 2 * (mask_of(set) + 1)) : 0;
}

static void empty_table(Sequence *set, int64_t size) {
    set->items[SET_MASK] = value_integer(size - 1);
    set->items[SET_FILLED] = value_integer(0);
    memset(slot_at(set, 0), 0, (size_t)size * 2 * sizeof(Value));
    set_count(set, 0);
}

static void fill(Sequence *set, Value *slot, Value key, int64_t hash) {
    set->items[SET_FILLED].integer += !py_is_set(slot[1]);
    slot[0] = key;
    slot[1] = value_integer(hash);
    set_count(set, set->class_number + 1);
}

/* For keys that are known to be new. */
static void insert_all(Sequence *set, const Value *slots, uint64_t count) {
    for (const Value *old = slots; old < slots + 2 * count; old += 2) {
        if (!py_is_set(old[0]))
            continue;
        Probe probe = start_probe(set, old[1].integer);
        Value *slot = next_slot(set, &probe);
        while (py_is_set(slot[1]))
            slot = next_slot(set, &probe);
        fill(set, slot, old[0], old[1].integer);
    }
}

static bool resize(NativeCall *call, Sequence *set, int64_t least) {
    int64_t size = SMALLEST_TABLE;
    while (size <= least)
        size *= 2;
    const uint64_t old_size = mask_of(set) + 1;
    set->header.length = (int32_t)(SET_SLOTS + 2 * old_size);
    if (!native_reserve(call, set, SET_SLOTS + 2 * size))
        return false;
    Value *old = memory_copy(slot_at(set, 0), (size_t)old_size * 2 * sizeof(Value));
    empty_table(set, size);
    insert_all(set, old, old_size);
    free(old);
    native_charge(call, (old_size + (uint64_t)size) * sizeof(Value));
    return true;
}

static bool grow(NativeCall *call, Sequence *set) {
    return resize(call, set,
                  (int64_t)set->class_number * (set->class_number > LARGE_SET ? 2 : SMALL_GROWTH));
}

static bool is_crowded(const Sequence *set, int64_t more) {
    return (uint64_t)(set->items[SET_FILLED].integer + more) * ALL_PARTS >=
           mask_of(set) * FULL_PARTS;
}

Sequence *py_new_set(NativeCall *call, bool frozen, Value *made) {
    Sequence *set =
        (Sequence *)native_allocate(call, VALUE_SET, SET_SLOTS + 2 * SMALLEST_TABLE, made);
    if (!set)
        return NULL;
    set->items[SET_FINGER] = value_integer(0);
    set->items[SET_FROZEN] = value_bool(frozen);
    empty_table(set, SMALLEST_TABLE);
    return set;
}

void py_freeze(Sequence *set) {
    set->items[SET_FROZEN] = value_bool(true);
}

/* The key's slot, or else the one that it would get: the last emptied one on its way, or a free
 * one. */
static bool find_slot(NativeCall *call, const Sequence *set, Value key, int64_t hash,
                      Value **found) {
    Probe probe = start_probe(set, hash);
    *found = NULL;
    for (int64_t passed = 0;; passed++) {
        Value *slot = next_slot(set, &probe);
        bool equal = false;
        if (!py_is_set(slot[1])) {
            *found = *found ? *found : slot;
            native_charge(call, (uint64_t)passed * sizeof(int32_t));
            return true;
        }
        if (py_is_set(slot[0]) && slot[1].integer == hash && !py_equal(call, slot[0], key, &equal))
            return false;
        if (equal || !py_is_set(slot[0]))
            *found = slot;
        if (equal)
            return true;
    }
}

static bool add_hashed(NativeCall *call, Sequence *set, Value key, int64_t hash) {
    Value *slot;
    if (!find_slot(call, set, key, hash, &slot))
        return false;
    if (py_is_set(slot[0]))
        return true;
    const bool reused = py_is_set(slot[1]);
    fill(set, slot, key, hash);
    return reused || !is_crowded(set, 0) || grow(call, set);
}

bool py_set_add(NativeCall *call, Sequence *set, Value key) {
    int64_t hash;
    return py_hash(call, key, &hash) && add_hashed(call, set, key, hash);
}

/* A set cannot be a member, but it can be looked for: a frozenset may equal it. */
static bool look_up(NativeCall *call, const Sequence *set, Value key, Value **slot) {
    int64_t hash = key.tag == VALUE_SET ? (int64_t)py_set_hash(heap_sequence(call->heap, key)) : 0;
    return (key.tag == VALUE_SET || py_hash(call, key, &hash)) &&
           find_slot(call, set, key, hash, slot);
}

bool py_set_has(NativeCall *call, Sequence *set, Value key, bool *found) {
    Value *slot;
    if (!look_up(call, set, key, &slot))
        return false;
    *found = py_is_set(slot[0]);
    return true;
}

static Value take(Sequence *set, Value *slot) {
    const Value key = slot[0];
    slot[0] = py_unset();
    set_count(set, set->class_number - 1);
    return key;
}

bool py_set_discard(NativeCall *call, Sequence *set, Value key, bool *found) {
    Value *slot;
    if (!look_up(call, set, key, &slot))
        return false;
    *found = py_is_set(slot[0]);
    if (*found)
        take(set, slot);
    return true;
}

bool py_set_expect(NativeCall *call, Sequence *set, int64_t more) {
    return !is_crowded(set, more) || resize(call, set, (set->class_number + more) * 2);
}

bool py_set_tidy(NativeCall *call, Sequence *set) {
    const int64_t emptied = set->items[SET_FILLED].integer - set->class_number;
    return (uint64_t)emptied <= mask_of(set) / SMALL_GROWTH || grow(call, set);
}

/* Into a set that has never had a key, this compares nothing and so never calls the program. */
bool py_set_merge(NativeCall *call, Sequence *set, Sequence *other) {
    if (set == other || other->class_number == 0)
        return true;
    if (!py_set_expect(call, set, other->class_number))
        return false;
    const uint64_t size = mask_of(other) + 1;
    const bool unused = set->items[SET_FILLED].integer == 0;
    const bool alike =
        mask_of(set) == mask_of(other) && other->items[SET_FILLED].integer == other->class_number;
    native_charge(call, size * sizeof(Value));
    if (unused && !alike) {
        insert_all(set, slot_at(other, 0), size);
        return true;
    }
    for (uint64_t i = 0; i < size; i++) {
        const Value *slot = slot_at(other, i);
        if (py_is_set(slot[0]) && unused)
            fill(set, slot_at(set, i), slot[0], slot[1].integer);
        else if (py_is_set(slot[0]) && !add_hashed(call, set, slot[0], slot[1].integer))
            return false;
    }
    return true;
}

/* The set is not empty. The search goes on from where the last one ended. */
Value py_set_pop(Sequence *set) {
    uint64_t at = (uint64_t)set->items[SET_FINGER].integer & mask_of(set);
    while (!py_is_set(*slot_at(set, at)))
        at = (at + 1) & mask_of(set);
    set->items[SET_FINGER].integer = (int64_t)at + 1;
    return take(set, slot_at(set, at));
}

void py_clear_set(Sequence *set) {
    empty_table(set, SMALLEST_TABLE);
}
