/* Items by position: indexes, slices and ranges. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <inttypes.h>
#include <string.h>

bool py_no_items(NativeCall *call, Value value) {
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("'%.60s' object is not iterable", py_type_name(call, value).text),
                    "%s has no items to go through%s", py_a_type(call, value).text,
                    py_is_whole(value) ? "; to count up to it, use `range()`" : "");
}

static bool has_positions(NativeCall *call, Value container) {
    return py_is_list_like(container) || container.tag == VALUE_STRING ||
           container.tag == VALUE_RANGE ||
           py_raise(
               call, PY_TYPE_ERROR,
               PY_TEXT("'%.60s' object is not subscriptable", py_type_name(call, container).text),
               "%s has no items to pick with `[]`", py_a_type(call, container).text);
}

bool py_index(NativeCall *call, Value *index) {
    const Value method =
        index->tag == VALUE_INSTANCE ? py_special(call->heap, *index, PY_NAME_INDEX) : py_unset();
    return !py_is_set(method) || py_call_special(call, method, *index, NULL, 0, index);
}

static bool not_an_index(NativeCall *call, const char *text, Value index) {
    return py_raise(call, PY_TYPE_ERROR, text, "an index must be a whole number, not %s%s",
                    py_a_type(call, index).text,
                    index.tag == VALUE_DOUBLE ? "; `//` divides to a whole number" : "");
}

bool py_position(NativeCall *call, Value container, Value index, const char *what,
                 int64_t *position) {
    if (!has_positions(call, container) || !py_index(call, &index))
        return false;
    const bool text = container.tag == VALUE_STRING;
    if (!py_is_whole(index)) {
        const Label type = py_type_name(call, index);
        return not_an_index(call,
                            text
                                ? PY_TEXT("string indices must be integers, not '%.40s'", type.text)
                                : PY_TEXT("%.9s indices must be integers or slices, not %.40s",
                                          py_type_name(call, container).text, type.text),
                            index);
    }
    const int64_t length = py_length(call->heap, container);
    *position = index.integer < 0 ? index.integer + length : index.integer;
    if (*position >= 0 && *position < length)
        return true;
    const Label type = py_type_name(call, container);
    const char *kind = container.tag == VALUE_RANGE ? "range object" : type.text;
    const Label subject = *what == 'p' ? format_label("%s", what)
                                       : format_label("%.20s %s", text ? "string" : kind, what);
    return py_raise(call, PY_INDEX_ERROR, PY_TEXT("%.60s out of range", subject.text),
                    "index %" PRId64 " is outside this %s, which has %s", index.integer, type.text,
                    format_counted(length, "item", "items").text);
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
    if (!py_index(call, &start) || !py_index(call, &stop) || !py_index(call, &step))
        return false;
    Value wrong = py_is_whole(stop) ? step : stop;
    if (!py_is_whole(start))
        wrong = start;
    if (!py_is_whole(wrong))
        return py_raise(call, PY_TYPE_ERROR,
                        PY_TEXT("'%.40s' object cannot be interpreted as an integer",
                                py_type_name(call, wrong).text),
                        "`range` needs whole numbers, but it is given %s%s",
                        py_a_type(call, wrong).text,
                        wrong.tag == VALUE_DOUBLE ? "; `//` divides to a whole number" : "");
    if (step.integer == 0)
        return py_raise(call, PY_VALUE_ERROR, "range() arg 3 must not be zero",
                        "a `range` cannot go in steps of 0");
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

typedef struct {
    int64_t start;
    int64_t stop;
    int64_t step;
    int64_t count;
} Span;

static bool span_of(NativeCall *call, Value container, const Value given[SLICE_PARTS], Span *span) {
    Value bounds[SLICE_PARTS];
    for (int i = 0; i < SLICE_PARTS; i++) {
        bounds[i] = given[i];
        if (!py_index(call, &bounds[i]))
            return false;
        if (bounds[i].tag != VALUE_NULL && !py_is_whole(bounds[i]))
            return not_an_index(
                call, "slice indices must be integers or None or have an __index__ method",
                bounds[i]);
    }
    const int64_t length = py_length(call->heap, container);
    const int64_t step = bounds[2].tag == VALUE_NULL ? 1 : bounds[2].integer;
    if (step == 0)
        return py_raise(call, PY_VALUE_ERROR, "slice step cannot be zero",
                        "a slice cannot go in steps of 0");
    span->step = step;
    span->start = slice_end(bounds[0], length, step < 0, step < 0 ? length - 1 : 0);
    span->stop = slice_end(bounds[1], length, step < 0, step < 0 ? -1 : length);
    span->count = (int64_t)count_between(span->start, span->stop, step);
    return true;
}

static bool splice(NativeCall *call, Sequence *list, Span span, const Sequence *items) {
    const int64_t added = items->header.length;
    const int64_t after = list->header.length - span.start - span.count;
    if (!native_reserve(call, list, span.start + added + after))
        return false;
    Value *at = list->items + span.start;
    memmove(at + added, at + span.count, (size_t)after * sizeof *at);
    memcpy(at, items->items, (size_t)added * sizeof *at);
    list->header.length = (int32_t)(span.start + added + after);
    return true;
}

bool py_change_slice(NativeCall *call, Value list, const Value bounds[SLICE_PARTS], Value items) {
    Sequence *own = heap_sequence(call->heap, list);
    Span span = {0};
    if (!span_of(call, list, bounds, &span))
        return false;
    const Sequence *copy = py_is_set(items) ? py_collect(call, VALUE_LIST, items, &items) : NULL;
    if (py_is_set(items) && !copy)
        return false;
    native_charge(call, (uint64_t)own->header.length);
    if (copy && span.step == 1)
        return splice(call, own, span, copy);
    if (copy && copy->header.length != span.count)
        return py_raise(
            call, PY_VALUE_ERROR,
            PY_TEXT("attempt to assign sequence of size %d to extended slice of size %d",
                    copy->header.length, (int)span.count),
            "this slice has %s, but it is given %d",
            format_counted(span.count, "item", "items").text, copy->header.length);
    for (int64_t i = 0; i < span.count; i++)
        own->items[span.start + i * span.step] = copy ? copy->items[i] : py_unset();
    int32_t kept = 0;
    for (int32_t i = 0; i < own->header.length; i++)
        if (py_is_set(own->items[i]))
            own->items[kept++] = own->items[i];
    own->header.length = kept;
    return true;
}

bool py_slice(NativeCall *call, Value container, const Value bounds[SLICE_PARTS], Value *made) {
    Span span = {0};
    if (!has_positions(call, container) || !span_of(call, container, bounds, &span))
        return false;
    const int64_t start = span.start;
    const int64_t step = span.step;
    const int64_t count = span.count;
    if (container.tag == VALUE_RANGE)
        return slice_range(call, container, start, span.stop, step, made);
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
