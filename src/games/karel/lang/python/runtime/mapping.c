/* Dicts and sets. The index after the items is an open hash table of 1 + the position of each key.
 */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/hash.h"
#include "games/karel/machine/arithmetic.h"

#include <string.h>

static int32_t *index_of(Sequence *mapping) {
    return (int32_t *)(mapping->items + mapping->capacity);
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
        const bool whole = key.tag == VALUE_DOUBLE && key.real == floor(key.real);
        *hash = hash_mix(
            *hash, key.tag == VALUE_RANGE
                       ? 0
                       : (uint64_t)(whole ? arithmetic_truncate(key.real, INT64_MIN, INT64_MAX)
                                          : key.integer));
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
    for (int32_t i = 0, spare = 0; i < mapping->header.length; i += 2) {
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

bool py_merge(NativeCall *call, Sequence *mapping, Value other) {
    if (mapping->header.tag == VALUE_SET)
        return py_extend(call, mapping, other);
    int64_t count;
    if (!py_count_items(call, other, &count))
        return false;
    for (int64_t i = 0; i < count; i++) {
        Value pair = value_null();
        if (other.tag != VALUE_DICT && !py_item_at(call, other, i, &pair))
            return false;
        if (other.tag != VALUE_DICT && (!py_is_list_like(pair) || py_length(call->heap, pair) != 2))
            return native_fail(call, "a dict is made from pairs of a key and a value");
        const Value *entry = other.tag == VALUE_DICT
                                 ? heap_sequence(call->heap, other)->items + 2 * i
                                 : heap_sequence(call->heap, pair)->items;
        if (!py_store(call, mapping, entry[0], entry[1]))
            return false;
    }
    return true;
}

/* Adds the items of `from` that `other` has, or those that it lacks. */
static bool add_some(NativeCall *call, Sequence *set, Value from, Value other, bool shared) {
    const Sequence *source = heap_sequence(call->heap, from);
    for (int32_t i = 0; i < source->header.length; i += 2) {
        bool found;
        if (!py_contains(call, other, source->items[i], &found) ||
            (found == shared && !py_append(call, set, source->items[i])))
            return false;
    }
    native_charge(call, (uint64_t)source->header.length * sizeof(Value));
    return true;
}

bool py_combine_sets(NativeCall *call, PyOperation operation, Value a, Value b, Value *result) {
    Sequence *set = py_new(call, VALUE_SET, NULL, 0, result);
    if (set && operation == PY_BIT_OR)
        return py_extend(call, set, a) && py_extend(call, set, b);
    return set && add_some(call, set, a, b, operation == PY_BIT_AND) &&
           (operation != PY_BIT_XOR || add_some(call, set, b, a, false));
}

bool py_missing_key(NativeCall *call, Value key) {
    return native_fail(call, "there is no key %s here", py_quote(call, key).text);
}
