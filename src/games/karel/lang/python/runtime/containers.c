/* What works alike on sequences, dicts and sets: getting an item, adding and collecting. */
#include "games/karel/lang/python/runtime/runtime.h"

bool py_get_item(NativeCall *call, Value container, Value index, Value *item) {
    int64_t position = 0;
    if (container.tag != VALUE_DICT)
        return py_position(call, container, index, &position) &&
               py_item_at(call, container, position, item);
    Sequence *dict = heap_sequence(call->heap, container);
    if (!py_find_key(call, dict, index, &position))
        return false;
    if (position < 0)
        return py_missing_key(call, index);
    *item = dict->items[position + 1];
    return true;
}

bool py_append(NativeCall *call, Sequence *sequence, Value item) {
    if (sequence->header.tag == VALUE_SET)
        return py_store(call, sequence, item, value_null());
    if (!native_reserve(call, sequence, sequence->header.length + 1))
        return false;
    sequence->items[sequence->header.length++] = item;
    return true;
}

bool py_extend(NativeCall *call, Sequence *sequence, Value iterable) {
    int64_t count;
    if (!py_count_items(call, iterable, &count))
        return false;
    if (sequence->header.tag != VALUE_SET &&
        !native_reserve(call, sequence, sequence->header.length + count))
        return false;
    for (int64_t i = 0; i < count; i++) {
        Value item;
        if (!py_item_at(call, iterable, i, &item) || !py_append(call, sequence, item))
            return false;
    }
    return true;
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

Sequence *py_collect(NativeCall *call, ValueTag tag, Value iterable, Value *made) {
    const int64_t room =
        tag == VALUE_DICT || tag == VALUE_SET ? 0 : MAX(py_length(call->heap, iterable), 0);
    Sequence *sequence = (Sequence *)native_allocate(call, tag, room, made);
    if (!sequence)
        return NULL;
    const bool filled = tag == VALUE_DICT ? py_merge(call, sequence, iterable)
                                          : py_extend(call, sequence, iterable);
    return filled ? sequence : NULL;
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
