/* The natives that the generated code calls for what has no instruction of its own. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <string.h>

static bool fail(NativeCall *call) {
    Buffer message = {0};
    for (int i = 0; i < call->count; i++)
        py_write(call->heap, call->arguments[i], false, ERROR_MESSAGE_SIZE, &message);
    native_fail(call, "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

static bool add_all(NativeCall *call, Sequence *container, const Value *items, int count) {
    const bool pairs = container->header.tag == VALUE_DICT;
    for (int i = 0; i < count; i += 1 + pairs)
        if (!(pairs ? py_store(call, container, items[i], items[i + 1])
                    : py_append(call, container, items[i])))
            return false;
    return true;
}

static bool make(NativeCall *call) {
    Value made;
    const ValueTag tag = (ValueTag)call->variant;
    const int room = tag == VALUE_SET ? 2 * call->count : call->count;
    Sequence *container = (Sequence *)native_allocate(call, tag, room, &made);
    return container && add_all(call, container, call->arguments, call->count) &&
           native_return(call, made);
}

static bool add_items(NativeCall *call) {
    return add_all(call, heap_sequence(call->heap, call->arguments[0]), call->arguments + 1,
                   call->count - 1);
}

static bool get_cell(NativeCall *call) {
    return native_return(call, heap_sequence(call->heap, call->arguments[0])->items[0]);
}

static bool set_cell(NativeCall *call) {
    heap_sequence(call->heap, call->arguments[0])->items[0] = call->arguments[1];
    return true;
}

/* With a value it sets the item, and without one it deletes it. */
static bool change_item(NativeCall *call) {
    const Value container = call->arguments[0];
    const Value index = call->arguments[1];
    if (container.tag != VALUE_LIST && container.tag != VALUE_DICT)
        return native_fail(call, "%s has no items that can be changed", py_a_type(container).text);
    Sequence *items = heap_sequence(call->heap, container);
    int64_t position = 0;
    if (container.tag == VALUE_DICT) {
        if (call->count > 2)
            return py_store(call, items, index, call->arguments[2]);
        return py_find_key(call, items, index, &position) &&
               (position < 0 ? py_missing_key(call, index)
                             : py_remove_entry(call, items, position));
    }
    if (!py_position(call, container, index, &position))
        return false;
    if (call->count > 2)
        items->items[position] = call->arguments[2];
    else
        py_remove_items(call, items, position, 1);
    return true;
}

static bool get_slice(NativeCall *call) {
    Value made;
    return py_slice(call, call->arguments[0], call->arguments + 1, &made) &&
           native_return(call, made);
}

static bool unpack(NativeCall *call) {
    const Value whole = call->arguments[0];
    int64_t count;
    if (!py_count_items(call, whole, &count))
        return false;
    if (count != call->count)
        return native_fail(call, "there are %d variables on the left, but %s on the right",
                           call->count, format_counted(count, "value", "values").text);
    for (int i = 0; i < count; i++)
        if (!py_item_at(call, whole, i, &call->arguments[i]))
            return false;
    return true;
}

static bool start_range(NativeCall *call) {
    Value parts[RANGE_PARTS];
    if (!py_range_parts(call, call->arguments[0], call->arguments[1], call->arguments[2], parts))
        return false;
    memcpy(call->arguments, parts, RANGE_STOP * sizeof *parts);
    return true;
}

static bool next_item(NativeCall *call) {
    const int64_t length = py_length(call->heap, call->arguments[0]);
    int64_t *position = &call->arguments[1].integer;
    if (length < 0)
        return py_no_items(call, call->arguments[0]);
    if (*position >= 0 && *position < length)
        return py_item_at(call, call->arguments[0], (*position)++, &call->arguments[2]);
    *position = -1;
    return true;
}

bool py_color_of(const Heap *heap, Value given, CornerColor *color) {
    *color = CORNER_BLANK;
    if (given.tag != VALUE_STRING)
        return given.tag == VALUE_NULL;
    Buffer name = {0};
    units_write(units_of(heap, given), LABEL_SIZE, &name);
    const bool known = !name.length || corner_color_parse(name.chars, name.length, color);
    buffer_free(&name);
    return known;
}

static bool to_color(NativeCall *call) {
    CornerColor color;
    if (py_color_of(call->heap, call->arguments[0], &color))
        return native_return(call, value_of(VALUE_COLOR, color));
    return native_fail(call, "%s is not a color; try one such as RED, \"blue\" or BLANK",
                       py_quote(call, call->arguments[0]).text);
}

static bool to_real(NativeCall *call) {
    const Value given = call->arguments[0];
    if (given.tag == VALUE_NULL && call->variant == 1)
        return native_return(call, value_double(0.5));
    if (!py_is_number(given))
        return native_fail(call, "a number is needed here, not %s", py_a_type(given).text);
    return native_return(call, value_double(py_real(given) * call->variant));
}

const Native py_fail = {.run = fail};
const Native py_make_list = {.run = make, .variant = VALUE_LIST};
const Native py_make_tuple = {.run = make, .variant = VALUE_TUPLE};
const Native py_make_set = {.run = make, .variant = VALUE_SET};
const Native py_make_dict = {.run = make, .variant = VALUE_DICT};
const Native py_make_closure = {.run = make, .variant = VALUE_CLOSURE};
const Native py_make_cell = {.run = make, .variant = VALUE_CELL};
const Native py_add_items = {.run = add_items};
const Native py_get_cell = {.run = get_cell};
const Native py_set_cell = {.run = set_cell};
const Native py_set_item = {.run = change_item};
const Native py_delete_item = {.run = change_item};
const Native py_get_slice = {.run = get_slice};
const Native py_unpack = {.run = unpack};
const Native py_start_range = {.run = start_range};
const Native py_next_item = {.run = next_item};
const Native py_to_color = {.run = to_color};
const Native py_to_chance = {.run = to_real, .variant = 1};
const Native py_to_pause = {.run = to_real, .variant = MS_PER_SECOND};
