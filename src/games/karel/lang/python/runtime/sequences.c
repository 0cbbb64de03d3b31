/* Items by position: lengths, indexes, slices and ranges. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <inttypes.h>
#include <string.h>

int64_t py_length(const Heap *heap, Value value) {
    if (value.tag == VALUE_RANGE)
        return heap_sequence(heap, value)->items[RANGE_COUNT].integer;
    if (py_is_mapping(value))
        return heap_object(heap, value)->length / 2;
    if (value.tag == VALUE_STRING || py_is_list_like(value))
        return heap_object(heap, value)->length;
    return -1;
}

bool py_no_items(NativeCall *call, Value value) {
    return native_fail(call, "%s has no items to go through%s", py_a_type(value).text,
                       py_is_whole(value) ? "; to count up to it, use `range()`" : "");
}

bool py_count_items(NativeCall *call, Value iterable, int64_t *count) {
    *count = py_length(call->heap, iterable);
    if (*count < 0)
        return py_no_items(call, iterable);
    if (*count > PY_MOST_ITEMS)
        return native_out_of_memory(call);
    native_charge(call, (uint64_t)*count * sizeof(Value));
    return true;
}

bool py_new_string(NativeCall *call, Units units, Value *made) {
    Object *string = native_allocate(call, VALUE_STRING, units.length, made);
    if (string && units.length)
        memcpy(object_units(string), units.items, (size_t)units.length * sizeof *units.items);
    return string != NULL;
}

bool py_item_at(NativeCall *call, Value iterable, int64_t position, Value *item) {
    if (iterable.tag == VALUE_STRING)
        return py_new_string(
            call, units_part(units_of(call->heap, iterable), position, position + 1), item);
    const Value *items = heap_sequence(call->heap, iterable)->items;
    if (iterable.tag != VALUE_RANGE)
        *item = items[py_is_mapping(iterable) ? 2 * position : position];
    else
        *item = value_integer((int64_t)((uint64_t)items[RANGE_START].integer +
                                        (uint64_t)position * (uint64_t)items[RANGE_STEP].integer));
    return true;
}

static bool has_positions(NativeCall *call, Value container) {
    return (py_length(call->heap, container) >= 0 && !py_is_mapping(container)) ||
           native_fail(call, "%s has no items to pick with `[]`", py_a_type(container).text);
}

static bool is_index(NativeCall *call, Value index) {
    return py_is_whole(index) ||
           native_fail(call, "an index must be a whole number, not %s%s", py_a_type(index).text,
                       index.tag == VALUE_DOUBLE ? "; `//` divides to a whole number" : "");
}

bool py_position(NativeCall *call, Value container, Value index, int64_t *position) {
    if (!has_positions(call, container) || !is_index(call, index))
        return false;
    const int64_t length = py_length(call->heap, container);
    *position = index.integer < 0 ? index.integer + length : index.integer;
    if (*position >= 0 && *position < length)
        return true;
    return native_fail(call, "index %" PRId64 " is outside this %s, which has %s", index.integer,
                       py_type_name(container), format_counted(length, "item", "items").text);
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

void py_remove_items(NativeCall *call, Sequence *sequence, int64_t position, int count) {
    sequence->header.length -= count;
    const size_t moved = (size_t)(sequence->header.length - position) * sizeof(Value);
    memmove(sequence->items + position, sequence->items + position + count, moved);
    native_charge(call, moved / sizeof(Value));
}

/* The length of a range. It is worked out unsigned, since the ends may be over INT64_MAX apart. */
static uint64_t count_between(int64_t start, int64_t stop, int64_t step) {
    const int64_t low = step > 0 ? start : stop;
    const int64_t high = step > 0 ? stop : start;
    const uint64_t stride = MAX(py_magnitude(step), 1);
    return low < high ? ((uint64_t)high - (uint64_t)low - 1) / stride + 1 : 0;
}

bool py_range_parts(NativeCall *call, Value start, Value stop, Value step,
                    Value parts[RANGE_PARTS]) {
    Value wrong = py_is_whole(stop) ? step : stop;
    if (!py_is_whole(start))
        wrong = start;
    if (!py_is_whole(wrong))
        return native_fail(call, "`range` needs whole numbers, but it is given %s%s",
                           py_a_type(wrong).text,
                           wrong.tag == VALUE_DOUBLE ? "; `//` divides to a whole number" : "");
    if (step.integer == 0)
        return native_fail(call, "a `range` cannot go in steps of 0");
    const uint64_t count = count_between(start.integer, stop.integer, step.integer);
    if (count > INT64_MAX)
        return py_overflow(call);
    parts[RANGE_START] = value_integer(start.integer);
    parts[RANGE_COUNT] = value_integer((int64_t)count);
    parts[RANGE_STEP] = value_integer(step.integer);
    parts[RANGE_STOP] = value_integer(stop.integer);
    return true;
}

bool py_new_range(NativeCall *call, Value start, Value stop, Value step, Value *made) {
    Value parts[RANGE_PARTS];
    return py_range_parts(call, start, stop, step, parts) &&
           py_new(call, VALUE_RANGE, parts, RANGE_PARTS, made);
}

/* One end of a slice, kept within the items. Going backward the limits are one lower, so that -1
 * can stand for the place before the first item. */
static int64_t slice_end(Value given, int64_t length, bool backward, int64_t otherwise) {
    if (given.tag == VALUE_NULL)
        return otherwise;
    return given.integer < 0 ? MAX(given.integer + length, -backward)
                             : MIN(given.integer, length - backward);
}

static bool slice_range(NativeCall *call, Value range, int64_t start, int64_t stop, int64_t step,
                        Value *made) {
    const int64_t own_step = heap_sequence(call->heap, range)->items[RANGE_STEP].integer;
    int64_t stride = 0;
    if (__builtin_mul_overflow(own_step, step, &stride))
        return py_overflow(call);
    Value first;
    Value end;
    return py_item_at(call, range, start, &first) && py_item_at(call, range, stop, &end) &&
           py_new_range(call, first, end, value_integer(stride), made);
}

bool py_slice(NativeCall *call, Value container, const Value bounds[SLICE_PARTS], Value *made) {
    if (!has_positions(call, container))
        return false;
    for (int i = 0; i < SLICE_PARTS; i++)
        if (bounds[i].tag != VALUE_NULL && !is_index(call, bounds[i]))
            return false;
    const int64_t length = py_length(call->heap, container);
    const int64_t step = bounds[2].tag == VALUE_NULL ? 1 : bounds[2].integer;
    if (step == 0)
        return native_fail(call, "a slice cannot go in steps of 0");
    const int64_t start = slice_end(bounds[0], length, step < 0, step < 0 ? length - 1 : 0);
    const int64_t stop = slice_end(bounds[1], length, step < 0, step < 0 ? -1 : length);
    const int64_t count = (int64_t)count_between(start, stop, step);
    if (container.tag == VALUE_RANGE)
        return slice_range(call, container, start, stop, step, made);
    Object *source = heap_object(call->heap, container);
    Object *part = native_allocate(call, container.tag, count, made);
    if (!part)
        return false;
    part->length = (int32_t)count;
    for (int64_t i = 0; i < count; i++) {
        if (container.tag == VALUE_STRING)
            object_units(part)[i] = object_units(source)[start + i * step];
        else
            ((Sequence *)part)->items[i] = ((Sequence *)source)->items[start + i * step];
    }
    return true;
}
