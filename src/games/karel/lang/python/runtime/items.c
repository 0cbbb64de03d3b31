/* Making, measuring and walking the built-in containers. Nothing here raises an exception or calls
 * the program. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <string.h>

int64_t py_length(const Heap *heap, Value value) {
    if (value.tag == VALUE_RANGE)
        return heap_sequence(heap, value)->items[RANGE_COUNT].integer;
    if (value.tag == VALUE_VIEW)
        value = py_parts(heap, value)[VIEW_DICT];
    if (value.tag == VALUE_DICT)
        return heap_object(heap, value)->length / ENTRY_PARTS -
               heap_sequence(heap, value)->class_number;
    if (value.tag == VALUE_SET)
        return heap_sequence(heap, value)->class_number;
    if (value.tag == VALUE_STRING || py_is_list_like(value))
        return heap_object(heap, value)->length;
    return -1;
}

Sequence *py_new(NativeCall *call, ValueTag tag, const Value *items, int64_t count, Value *made) {
    Value value;
    Sequence *sequence = (Sequence *)native_allocate(call, tag, count, &value);
    if (!sequence)
        return NULL;
    if (count)
        memcpy(sequence->items, items, (size_t)count * sizeof *items);
    sequence->header.length = (int32_t)count;
    *made = value;
    return sequence;
}

bool py_new_string(NativeCall *call, Units units, Value *made) {
    Object *string = native_allocate(call, VALUE_STRING, units.length, made);
    if (string && units.length)
        memcpy(object_units(string), units.items, (size_t)units.length * sizeof *units.items);
    return string != NULL;
}

bool py_item_at(NativeCall *call, Value sequence, int64_t position, Value *item) {
    if (sequence.tag == VALUE_STRING)
        return py_new_string(
            call, units_part(units_of(call->heap, sequence), position, position + 1), item);
    const Value *items = heap_sequence(call->heap, sequence)->items;
    if (sequence.tag != VALUE_RANGE)
        *item = items[position];
    else
        *item = value_integer((int64_t)((uint64_t)items[RANGE_START].integer +
                                        (uint64_t)position * (uint64_t)items[RANGE_STEP].integer));
    return true;
}

static bool next_entry(NativeCall *call, const Sequence *dict, PyType part, int64_t *cursor,
                       Value *item) {
    const int64_t first = *cursor;
    while (*cursor < dict->header.length && !py_is_set(dict->items[*cursor]))
        *cursor += ENTRY_PARTS;
    native_charge(call, (uint64_t)(*cursor - first));
    if (*cursor >= dict->header.length)
        return true;
    const Value *entry = &dict->items[*cursor];
    *cursor += ENTRY_PARTS;
    *item = entry[part == PY_VALUES ? ENTRY_VALUE : ENTRY_KEY];
    return part != PY_ITEMS || py_new(call, VALUE_TUPLE, entry, 2, item);
}

bool py_next(NativeCall *call, Value container, int64_t *cursor, Value *item) {
    *item = py_unset();
    if (container.tag == VALUE_VIEW) {
        const Value *view = py_parts(call->heap, container);
        return next_entry(call, heap_sequence(call->heap, view[VIEW_DICT]),
                          (PyType)view[VIEW_TYPE].integer, cursor, item);
    }
    if (container.tag == VALUE_DICT)
        return next_entry(call, heap_sequence(call->heap, container), PY_KEYS, cursor, item);
    if (container.tag == VALUE_SET) {
        const int64_t first = *cursor;
        *item = py_next_member(heap_sequence(call->heap, container), cursor);
        native_charge(call, (uint64_t)(*cursor - first));
        return true;
    }
    return *cursor >= py_length(call->heap, container) ||
           py_item_at(call, container, (*cursor)++, item);
}

void py_remove_items(NativeCall *call, Sequence *sequence, int64_t position, int count) {
    sequence->header.length -= count;
    const size_t moved = (size_t)(sequence->header.length - position) * sizeof(Value);
    memmove(sequence->items + position, sequence->items + position + count, moved);
    native_charge(call, moved / sizeof(Value));
}

bool py_append(NativeCall *call, Sequence *list, Value item) {
    if (list->header.length == list->capacity &&
        !native_reserve(call, list, list->header.length + 1))
        return false;
    list->items[list->header.length++] = item;
    return true;
}

bool py_extend(NativeCall *call, Sequence *list, Value container) {
    const int64_t count = py_length(call->heap, container);
    if (!native_reserve(call, list, list->header.length + count))
        return false;
    int64_t cursor = 0;
    for (int64_t i = 0; i < count; i++) {
        Value item;
        if (!py_next(call, container, &cursor, &item))
            return false;
        list->items[list->header.length++] = item;
    }
    return true;
}

Sequence *py_collect(NativeCall *call, ValueTag tag, Value container, Value *made) {
    Sequence *list = (Sequence *)native_allocate(call, tag, py_length(call->heap, container), made);
    return list && py_extend(call, list, container) ? list : NULL;
}
