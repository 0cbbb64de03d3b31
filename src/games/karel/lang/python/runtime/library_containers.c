/* The methods of lists, tuples, ranges, dicts and sets. */
#include "games/karel/lang/python/runtime/library.h"

#include <string.h>

static Sequence *own(const NativeCall *call) {
    return heap_sequence(call->heap, call->arguments[0]);
}

static bool append(NativeCall *call) {
    return py_append(call, own(call), call->arguments[1]) && py_return_none(call);
}

static bool extend(NativeCall *call) {
    return py_extend(call, own(call), call->arguments[1]) && py_return_none(call);
}

static bool clear(NativeCall *call) {
    if (call->arguments[0].tag == VALUE_DICT)
        py_clear_dict(call, own(call));
    else if (call->arguments[0].tag == VALUE_SET)
        py_clear_set(own(call));
    else
        own(call)->header.length = 0;
    return py_return_none(call);
}

static bool copy(NativeCall *call) {
    const Value original = call->arguments[0];
    if (original.tag == VALUE_DICT)
        return py_copy_dict(call, original, &call->arguments[0]);
    if (original.tag == VALUE_LIST)
        return py_collect(call, VALUE_LIST, original, &call->arguments[0]);
    Sequence *set = py_new_set(call, py_is_frozen(call->heap, original), &call->arguments[0]);
    return set && py_set_merge(call, set, heap_sequence(call->heap, original));
}

/* An end of a stretch of items, counted from the back if it is negative. */
static int64_t bound(int64_t index, int64_t length) {
    return index < 0 ? MAX(index + length, 0) : MIN(index, length);
}

static bool insert(NativeCall *call) {
    Sequence *list = own(call);
    const int64_t length = list->header.length;
    const int64_t position = bound(call->arguments[1].integer, length);
    if (!py_append(call, list, call->arguments[2]))
        return false;
    memmove(list->items + position + 1, list->items + position,
            (size_t)(length - position) * sizeof(Value));
    native_charge(call, (uint64_t)(length - position));
    list->items[position] = call->arguments[2];
    return py_return_none(call);
}

static bool fail_empty(NativeCall *call, PyType type, const char *text) {
    return py_raise(call, type, text, "there is nothing to take: the %s is empty",
                    py_type_name(call, call->arguments[0]).text);
}

static bool pop(NativeCall *call) {
    Sequence *list = own(call);
    int64_t position = list->header.length - 1;
    if (position < 0)
        return fail_empty(call, PY_INDEX_ERROR, "pop from empty list");
    if (call->count > 1 &&
        !py_position(call, call->arguments[0], call->arguments[1], "pop index", &position))
        return false;
    native_return(call, list->items[position]);
    py_remove_items(call, list, position, 1);
    return true;
}

static bool fail_absent(NativeCall *call, Value container, Value item) {
    const Label quoted = py_quote(call, item);
    const Label type = py_type_name(call, container);
    Label text = format_label("%.70s is not in %.6s", quoted.text, type.text);
    if (call->variant == PY_HELPER_REMOVE || container.tag == VALUE_TUPLE)
        text = format_label("%.6s.%s(x): x not in %.6s", type.text,
                            call->variant == PY_HELPER_REMOVE ? "remove" : "index", type.text);
    return py_raise(call, PY_VALUE_ERROR, text.text, "%s is not in this %s", quoted.text,
                    type.text);
}

/* The variant is the PyHelper that does the same for objects, which may have their own `__eq__`. */
static bool find(NativeCall *call) {
    const Value container = call->arguments[0];
    const Value item = call->arguments[1];
    if (container.tag == VALUE_RANGE || py_holds_custom(call, item))
        return py_leave_to(call, (PyHelper)call->variant);
    const int64_t length = own(call)->header.length;
    const int64_t end = bound(py_optional_whole(call, SLICE_PARTS, length), length);
    int64_t position = bound(py_optional_whole(call, 2, 0), length) - 1;
    int64_t found = -1;
    do {
        if (!py_find_item(call, own(call), item, position + 1, end, &position))
            return false;
        found++;
    } while (call->variant == PY_HELPER_COUNT && position >= 0);
    if (call->variant == PY_HELPER_COUNT) {
        native_charge(call, (uint64_t)found * sizeof(Value));
        return native_return(call, value_integer(found));
    }
    if (position < 0)
        return fail_absent(call, container, item);
    if (call->variant == PY_HELPER_INDEX)
        return native_return(call, value_integer(position));
    py_remove_items(call, own(call), position, 1);
    return py_return_none(call);
}

static bool reverse(NativeCall *call) {
    const Sequence *list = own(call);
    for (int32_t low = 0, high = list->header.length - 1; low < high; low++, high--) {
        const Value item = list->items[low];
        list->items[low] = list->items[high];
        list->items[high] = item;
    }
    native_charge(call, (uint64_t)list->header.length * sizeof(Value));
    return py_return_none(call);
}

enum { GET, SET_DEFAULT, DISCARD, TAKE };

static bool by_key(NativeCall *call) {
    Sequence *dict = own(call);
    const Value key = call->arguments[1];
    const Value otherwise = py_optional(call, 2);
    Value *entry;
    if (!py_find_key(call, dict, key, &entry))
        return false;
    if (!entry && call->variant == TAKE && call->count == 2)
        return py_missing_key(call, key);
    if (!entry)
        return (call->variant != SET_DEFAULT || py_store(call, dict, key, otherwise)) &&
               native_return(call, otherwise);
    native_return(call, entry[ENTRY_VALUE]);
    if (call->variant == TAKE)
        py_remove_entry(dict, entry);
    return true;
}

static bool pop_item(NativeCall *call) {
    Sequence *dict = own(call);
    if (!dict->header.length)
        return fail_empty(call, PY_KEY_ERROR, "popitem(): dictionary is empty");
    Value *entry = dict->items + dict->header.length - ENTRY_PARTS;
    while (!py_is_set(*entry))
        entry -= ENTRY_PARTS;
    native_charge(call, (uint64_t)(dict->items + dict->header.length - entry));
    if (!py_new(call, VALUE_TUPLE, entry, 2, &call->arguments[0]))
        return false;
    py_remove_entry(dict, entry);
    return true;
}

static bool view(NativeCall *call) {
    const Value parts[VIEW_PARTS] = {call->arguments[0], value_integer(call->variant)};
    return py_new(call, VALUE_VIEW, parts, VIEW_PARTS, &call->arguments[0]);
}

static bool add(NativeCall *call) {
    return py_set_add(call, own(call), call->arguments[1]) && py_return_none(call);
}

static bool discard(NativeCall *call) {
    bool found;
    if (!py_set_discard(call, own(call), call->arguments[1], &found))
        return false;
    return found || call->variant == DISCARD ? py_return_none(call)
                                             : py_missing_key(call, call->arguments[1]);
}

static bool pop_any(NativeCall *call) {
    return own(call)->header.length ? native_return(call, py_set_pop(own(call)))
                                    : fail_empty(call, PY_KEY_ERROR, "pop from an empty set");
}

const PyBuiltin py_container_methods[] = {
    PY_NATIVE("append", ".lo", append),
    PY_NATIVE("pop", ".l|i", pop),
    PY_NATIVE("extend", ".lc", extend),
    PY_NATIVE("insert", ".lio", insert),
    PY_NATIVE("remove", ".lo", find, .variant = PY_HELPER_REMOVE),
    PY_NATIVE("index", ".qo|ii", find, .variant = PY_HELPER_INDEX),
    PY_NATIVE("count", ".qo", find, .variant = PY_HELPER_COUNT),
    PY_IN_PYTHON("sort", ".l", SORT),
    PY_NATIVE("reverse", ".l", reverse),
    PY_NATIVE("clear", ".l", clear),
    PY_NATIVE("copy", ".l", copy),
    PY_NATIVE("get", ".do|o", by_key, .variant = GET),
    PY_NATIVE("setdefault", ".do|o", by_key, .variant = SET_DEFAULT),
    PY_NATIVE("pop", ".do|o", by_key, .variant = TAKE),
    PY_NATIVE("popitem", ".d", pop_item),
    PY_NATIVE("keys", ".d", view, .variant = PY_KEYS),
    PY_NATIVE("values", ".d", view, .variant = PY_VALUES),
    PY_NATIVE("items", ".d", view, .variant = PY_ITEMS),
    PY_IN_PYTHON("update", ".d", UPDATE_DICT),
    PY_IN_PYTHON("fromkeys", ":d", FROM_KEYS),
    PY_NATIVE("clear", ".d", clear),
    PY_NATIVE("copy", ".d", copy),
    PY_NATIVE("add", ".Eo", add),
    PY_NATIVE("remove", ".Eo", discard, .variant = TAKE),
    PY_NATIVE("discard", ".Eo", discard, .variant = DISCARD),
    PY_NATIVE("pop", ".E", pop_any),
    PY_NATIVE("clear", ".E", clear),
    PY_NATIVE("copy", ".e", copy),
    PY_IN_PYTHON("update", ".E", UPDATE_SET),
    PY_IN_PYTHON("union", ".e", UNION),
    PY_IN_PYTHON("intersection", ".e", INTERSECTION),
    PY_IN_PYTHON("difference", ".e", DIFFERENCE),
    PY_IN_PYTHON("symmetric_difference", ".e", SYMMETRIC),
    PY_IN_PYTHON("intersection_update", ".E", INTERSECTION_UPDATE),
    PY_IN_PYTHON("difference_update", ".E", DIFFERENCE_UPDATE),
    PY_IN_PYTHON("symmetric_difference_update", ".E", SYMMETRIC_UPDATE),
    PY_IN_PYTHON("issubset", ".e", IS_SUBSET),
    PY_IN_PYTHON("issuperset", ".e", IS_SUPERSET),
    PY_IN_PYTHON("isdisjoint", ".e", IS_DISJOINT),
    {0},
};
