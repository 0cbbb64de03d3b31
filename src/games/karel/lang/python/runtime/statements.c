/* The natives that the generated code calls for what has no instruction of its own. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <string.h>

static bool add_all(NativeCall *call, Sequence *container, const Value *items, int count) {
    const ValueTag tag = container->header.tag;
    bool good = true;
    for (int i = 0; good && i < count; i += tag == VALUE_DICT ? 2 : 1) {
        if (tag == VALUE_DICT)
            good = py_store(call, container, items[i], items[i + 1]);
        else
            good = tag == VALUE_SET ? py_set_add(call, container, items[i])
                                    : py_append(call, container, items[i]);
    }
    return good;
}

static bool make(NativeCall *call) {
    return py_new(call, (ValueTag)call->variant, call->arguments, call->count, &call->arguments[0]);
}

static bool make_table(NativeCall *call) {
    Value made;
    Sequence *table = call->variant == VALUE_SET ? py_new_set(call, false, &made)
                                                 : py_new(call, VALUE_DICT, NULL, 0, &made);
    return table && add_all(call, table, call->arguments, call->count) && native_return(call, made);
}

/* A set or a dict is given one key at a time, since a key may call the program. */
static bool add_items(NativeCall *call) {
    return add_all(call, heap_sequence(call->heap, call->arguments[0]), call->arguments + 1,
                   call->count - 1);
}

static bool add_spread(NativeCall *call) {
    const Value container = call->arguments[0];
    Value items = call->arguments[1];
    if (container.tag == VALUE_LIST)
        return py_gather(call, &items) &&
               py_extend(call, heap_sequence(call->heap, container), items);
    const Value arguments[] = {container, items, value_bool(call->variant)};
    if (container.tag == VALUE_SET)
        return py_call_helper(call, PY_HELPER_UPDATE_SET, arguments, 2, &items);
    return py_call_helper(call, PY_HELPER_SPREAD_DICT, arguments, COUNT_OF(arguments), &items);
}

static bool to_tuple(NativeCall *call) {
    return py_collect(call, VALUE_TUPLE, call->arguments[0], &call->arguments[0]);
}

/* CPython makes a frozenset of three or more constants, makes that again from its own items, and
 * merges it into the new set. Each step can change the order. */
static bool constant_set(NativeCall *call) {
    Value made = call->arguments[0];
    Sequence *frozen = NULL;
    for (int turn = 0; turn < 2; turn++) {
        const Sequence *items = py_collect(call, VALUE_LIST, made, &made);
        frozen = items ? py_new_set(call, true, &made) : NULL;
        if (!frozen || !add_all(call, frozen, items->items, items->header.length))
            return false;
    }
    Sequence *set = py_new_set(call, false, &made);
    return set && py_set_merge(call, set, frozen) && native_return(call, made);
}

static bool get_cell(NativeCall *call) {
    return native_return(call, heap_sequence(call->heap, call->arguments[0])->items[0]);
}

static bool set_cell(NativeCall *call) {
    heap_sequence(call->heap, call->arguments[0])->items[0] = call->arguments[1];
    return true;
}

static bool delete_item(NativeCall *call) {
    return py_change_item(call, call->arguments[0], call->arguments[1], py_unset());
}

static bool fail_unpacking(NativeCall *call, int wanted, int64_t count, bool starred) {
    const Label text = count > wanted
                           ? format_label("too many values to unpack (expected %d)", wanted)
                           : format_label("not enough values to unpack (expected %s%d, got %d)",
                                          starred ? "at least " : "", wanted, (int)count);
    return py_raise(call, PY_VALUE_ERROR, text.text,
                    "there are %d variables on the left, but %s on the right", wanted,
                    format_counted(count, "value", "values").text);
}

/* Without a star, an iterator is asked for just one item too many. */
static bool unpack(NativeCall *call) {
    Value whole = call->arguments[0];
    const int places = call->count - 1;
    const int star = (int)call->arguments[places].integer;
    const int wanted = places - (star >= 0);
    if ((py_is_custom(whole) || whole.tag == VALUE_GENERATOR) &&
        !py_call_helper(call, PY_HELPER_LIST,
                        (Value[]){whole, value_integer(star < 0 ? places + 1 : -1)}, 2, &whole))
        return false;
    const int64_t count = py_length(call->heap, whole);
    if (count < 0)
        return py_raise(
            call, PY_TYPE_ERROR,
            PY_TEXT("cannot unpack non-iterable %.50s object", py_type_name(call, whole).text),
            "%s has no items to go through", py_a_type(call, whole).text);
    if (count < wanted || (star < 0 && count > wanted))
        return fail_unpacking(call, wanted, count, star >= 0);
    if (!py_is_list_like(whole) && !py_collect(call, VALUE_LIST, whole, &whole))
        return false;
    const Value *items = py_parts(call->heap, whole);
    Value rest = value_null();
    if (star >= 0 && !py_new(call, VALUE_LIST, items + star, count - wanted, &rest))
        return false;
    for (int i = 0; i < places; i++)
        call->arguments[i] = i == star ? rest : items[i > star ? i + count - places : i];
    return true;
}

static bool start_range(NativeCall *call) {
    Value parts[RANGE_PARTS];
    if (!py_range_parts(call, call->arguments[0], call->arguments[1], call->arguments[2], parts))
        return false;
    memcpy(call->arguments, parts, RANGE_STOP * sizeof *parts);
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
        return py_raise(call, PY_TYPE_ERROR, "must be real number",
                        "a number is needed here, not %s", py_a_type(call, given).text);
    return native_return(call, value_double(py_real(given) * call->variant));
}

const Native py_make_list = {.run = make, .variant = VALUE_LIST};
const Native py_make_tuple = {.run = make, .variant = VALUE_TUPLE};
const Native py_make_set = {.run = make_table, .variant = VALUE_SET};
const Native py_make_dict = {.run = make_table, .variant = VALUE_DICT};
const Native py_make_closure = {.run = make, .variant = VALUE_CLOSURE};
const Native py_make_cell = {.run = make, .variant = VALUE_CELL};
const Native py_add_items = {.run = add_items};
const Native py_get_cell = {.run = get_cell};
const Native py_set_cell = {.run = set_cell};
const Native py_make_slice = {.run = make, .variant = VALUE_SLICE};
const Native py_add_spread = {.run = add_spread};
const Native py_add_named = {.run = add_spread, .variant = true};
const Native py_to_tuple = {.run = to_tuple};
const Native py_constant_set = {.run = constant_set};
const Native py_delete_item = {.run = delete_item};
const Native py_unpack = {.run = unpack};
const Native py_start_range = {.run = start_range};

const Native py_to_color = {.run = to_color};
const Native py_to_chance = {.run = to_real, .variant = 1};
const Native py_to_pause = {.run = to_real, .variant = MS_PER_SECOND};
