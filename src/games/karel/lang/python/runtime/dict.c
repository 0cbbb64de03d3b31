/* Dicts. The entries are in `items`, in the order of arrival. A removed one keeps its place with an
 * unset key until the dict next grows, and `class_number` counts those. After the items comes the
 * index: a hash table with linear probing, whose slots hold 1 + an entry's position, or 0 if free.
 * It has at least three slots for every two entries. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/hash.h"

#include <string.h>

enum {
    SMALLEST_INDEX = 8,
    TOP_BIT = 31,
};

static int32_t *index_of(const Sequence *dict) {
    return (int32_t *)(dict->items + dict->capacity);
}

/* The index uses the largest power of two of slots that there is room for. */
static uint64_t mask_of(const Sequence *dict) {
    return ((uint64_t)1 << (TOP_BIT - __builtin_clz((unsigned)dict->capacity))) - 1;
}

/* `slot` gets the one that leads to the key, or the free one where it would go. */
static bool find_slot(NativeCall *call, const Sequence *dict, Value key, int64_t hash,
                      int32_t **slot) {
    const uint64_t mask = mask_of(dict);
    for (uint64_t at = hash_mix(0, (uint64_t)hash);; at++) {
        *slot = &index_of(dict)[at & mask];
        if (!**slot)
            return true;
        const Value *entry = &dict->items[**slot - 1];
        if (entry[ENTRY_HASH].integer != hash || !py_is_set(entry[ENTRY_KEY]))
            continue;
        bool equal = py_identical(entry[ENTRY_KEY], key);
        if (!equal && !py_equal(call, entry[ENTRY_KEY], key, &equal))
            return false;
        if (equal)
            return true;
    }
}

static void index_entry(Sequence *dict, int32_t position) {
    const uint64_t mask = mask_of(dict);
    uint64_t at = hash_mix(0, (uint64_t)dict->items[position + ENTRY_HASH].integer);
    while (index_of(dict)[at & mask])
        at++;
    index_of(dict)[at & mask] = position + 1;
}

/* Closes the gaps, and leaves room for half as many entries again. */
static bool rebuild(NativeCall *call, Sequence *dict) {
    const int64_t live = dict->header.length - dict->class_number * ENTRY_PARTS;
    int64_t wanted = SMALLEST_INDEX;
    while (wanted < live + live / 2 + ENTRY_PARTS)
        wanted *= 2;
    if (!native_reserve(call, dict, wanted))
        return false;
    memset(index_of(dict), 0, (size_t)dict->capacity * sizeof(int32_t));
    native_charge(call, (uint64_t)dict->capacity * sizeof(Value));
    int32_t kept = 0;
    for (int32_t at = 0; at < dict->header.length; at += ENTRY_PARTS) {
        if (!py_is_set(dict->items[at]))
            continue;
        memmove(dict->items + kept, dict->items + at, ENTRY_PARTS * sizeof(Value));
        index_entry(dict, kept);
        kept += ENTRY_PARTS;
    }
    dict->header.length = kept;
    dict->class_number = 0;
    return true;
}

static bool find_entry(NativeCall *call, Sequence *dict, Value key, int64_t *hash, Value **entry) {
    int32_t *slot = NULL;
    *hash = key.integer;
    if ((key.tag != VALUE_INTEGER || (uint64_t)key.integer > INT32_MAX) &&
        !py_hash(call, key, hash))
        return false;
    if (dict->header.length && !find_slot(call, dict, key, *hash, &slot))
        return false;
    *entry = slot && *slot ? &dict->items[*slot - 1] : NULL;
    return true;
}

bool py_find_key(NativeCall *call, Sequence *dict, Value key, Value **entry) {
    int64_t hash;
    return find_entry(call, dict, key, &hash, entry);
}

bool py_store(NativeCall *call, Sequence *dict, Value key, Value value) {
    int64_t hash;
    Value *entry;
    if (!find_entry(call, dict, key, &hash, &entry))
        return false;
    if (!entry) {
        if (dict->header.length + ENTRY_PARTS > dict->capacity && !rebuild(call, dict))
            return false;
        entry = &dict->items[dict->header.length];
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a dict always has `items` */
        entry[ENTRY_KEY] = key;
        entry[ENTRY_HASH] = value_integer(hash);
        index_entry(dict, dict->header.length);
        dict->header.length += ENTRY_PARTS;
    }
    entry[ENTRY_VALUE] = value;
    return true;
}

/* An empty dict must have a length of 0, which is what makes it false. */
void py_remove_entry(Sequence *dict, Value *entry) {
    entry[ENTRY_KEY] = entry[ENTRY_VALUE] = py_unset();
    if (++dict->class_number * ENTRY_PARTS < dict->header.length)
        return;
    const uint64_t mask = mask_of(dict);
    for (int32_t i = 0; i < dict->header.length; i += ENTRY_PARTS)
        for (uint64_t at = hash_mix(0, (uint64_t)dict->items[i + ENTRY_HASH].integer);
             index_of(dict)[at & mask]; at++)
            index_of(dict)[at & mask] = 0;
    dict->header.length = dict->class_number = 0;
}

void py_clear_dict(NativeCall *call, Sequence *dict) {
    memset(index_of(dict), 0, (size_t)dict->capacity * sizeof(int32_t));
    native_charge(call, (uint64_t)dict->capacity * sizeof(int32_t));
    dict->header.length = dict->class_number = 0;
}

bool py_copy_dict(NativeCall *call, Value dict, Value *made) {
    const Sequence *source = heap_sequence(call->heap, dict);
    Sequence *copy = py_new(call, VALUE_DICT, source->items, source->header.length, made);
    if (!copy)
        return false;
    copy->class_number = source->class_number;
    return rebuild(call, copy);
}

bool py_missing_key(NativeCall *call, Value key) {
    return py_throw(call, PY_KEY_ERROR, key,
                    PY_TEXT("there is no key %.70s here", py_quote(call, key).text));
}
