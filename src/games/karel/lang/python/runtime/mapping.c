/* Dicts and sets. Keys and values alternate in `items`, in the order of arrival. After them comes
 * the index: a hash table with linear probing, whose slots hold 1 + a key's position, or 0 if free.
 * It has a slot for each item and so two for each key, which keeps it at least half empty. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/hash.h"
#include "games/karel/machine/arithmetic.h"

#include <string.h>

static int32_t *index_of(Sequence *mapping) {
    return (int32_t *)(mapping->items + mapping->capacity);
}

/* Equal keys must hash alike, so 2.0 counts as 2, and all ranges as one. A built-in function's bits
 * are an address, which would make a run's count of steps vary. */
static uint64_t bits_to_hash(Value key) {
    if (key.tag == VALUE_RANGE || key.tag == VALUE_BUILTIN)
        return 0;
    if (key.tag == VALUE_DOUBLE && key.real == floor(key.real))
        return (uint64_t)arithmetic_truncate(key.real, INT64_MIN, INT64_MAX);
    return (uint64_t)key.integer;
}

static bool add_to_hash(NativeCall *call, Value key, uint64_t *hash) {
    if (key.tag == VALUE_STRING) {
        const Units text = units_of(call->heap, key);
        if (!py_visit(call, text.length / (int64_t)sizeof(Value)))
            return false;
        for (int64_t i = 0; i < text.length; i++)
            *hash = hash_mix(*hash, text.items[i]);
        return true;
    }
    if (key.tag == VALUE_LIST || py_is_mapping(key))
        return native_fail(call,
                           "%s cannot be a key or be in a set, because it can change; a tuple can",
                           py_a_type(key).text);
    if (key.tag != VALUE_TUPLE) {
        *hash = hash_mix(*hash, bits_to_hash(key));
        return true;
    }
    const Sequence *tuple = heap_sequence(call->heap, key);
    if (!py_enter(call, tuple))
        return false;
    for (int32_t i = 0; i < tuple->header.length; i++)
        if (!add_to_hash(call, tuple->items[i], hash))
            return false;
    call->depth--;
    return true;
}

/* The slot that leads to the key, or the empty one where it would go. Without any room, that is
 * `spare`. */
static int32_t *find_slot(NativeCall *call, Sequence *mapping, Value key, int32_t *spare) {
    uint64_t hash = 0;
    if (!add_to_hash(call, key, &hash))
        return NULL;
    if (mapping->capacity == 0)
        return spare;
    for (hash = hash_mix(hash, 0);; hash++) {
        hash %= (uint64_t)mapping->capacity;
        int32_t *slot = &index_of(mapping)[hash];
        bool equal = true;
        if (*slot && !py_equal(call, mapping->items[*slot - 1], key, &equal))
            return NULL;
        if (equal)
            return slot;
    }
}

static bool rebuild_index(NativeCall *call, Sequence *mapping) {
    memset(index_of(mapping), 0, (size_t)mapping->capacity * sizeof(int32_t));
    native_charge(call, (uint64_t)mapping->capacity * sizeof(Value));
    int32_t spare = 0;
    for (int32_t i = 0; i < mapping->header.length; i += 2) {
        int32_t *slot = find_slot(call, mapping, mapping->items[i], &spare);
        if (!slot)
            return false;
        *slot = i + 1;
    }
    return true;
}

bool py_find_key(NativeCall *call, Sequence *mapping, Value key, int64_t *position) {
    int32_t spare = 0;
    const int32_t *slot = find_slot(call, mapping, key, &spare);
    *position = slot ? *slot - 1 : -1;
    return slot != NULL;
}

bool py_store(NativeCall *call, Sequence *mapping, Value key, Value value) {
    int32_t spare = 0;
    int32_t *length = &mapping->header.length;
    if (*length + 2 > mapping->capacity &&
        (!native_reserve(call, mapping, *length + 2) || !rebuild_index(call, mapping)))
        return false;
    int32_t *slot = find_slot(call, mapping, key, &spare);
    if (!slot)
        return false;
    if (!*slot) {
        mapping->items[*length] = key;
        *slot = *length + 1;
        *length += 2;
    }
    mapping->items[*slot] = value;
    return true;
}

bool py_remove_entry(NativeCall *call, Sequence *mapping, int64_t position) {
    py_remove_items(call, mapping, position, 2);
    return rebuild_index(call, mapping);
}

bool py_clear(NativeCall *call, Sequence *container) {
    container->header.length = 0;
    return container->header.tag == VALUE_LIST || rebuild_index(call, container);
}

bool py_missing_key(NativeCall *call, Value key) {
    return native_fail(call, "there is no key %s here", py_quote(call, key).text);
}
