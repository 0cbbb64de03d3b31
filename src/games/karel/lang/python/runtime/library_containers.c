/* The methods of lists, tuples, dicts and sets. */
#include "games/karel/lang/python/runtime/library.h"

#include <string.h>

static Sequence *own(const NativeCall *call) {
    return heap_sequence(call->heap, call->arguments[0]);
}
static bool done(NativeCall *call) {
    return native_return(call, value_null());
}

static bool append(NativeCall *call) {
    return py_append(call, own(call), call->arguments[1]) && done(call);
}
static bool extend(NativeCall *call) {
    return py_extend(call, own(call), call->arguments[1]) && done(call);
}
static bool update(NativeCall *call) {
    return py_merge(call, own(call), call->arguments[1]) && done(call);
}
static bool clear(NativeCall *call) {
    return py_clear(call, own(call)) && done(call);
}
static bool sort(NativeCall *call) {
    return py_sort(call, own(call), heap_truth(call->heap, py_named(call, 0))) && done(call);
}
static bool copy(NativeCall *call) {
    return py_collect(call, call->arguments[0].tag, call->arguments[0], &call->arguments[0]);
}

static bool insert(NativeCall *call) {
    Sequence *list = own(call);
    const int64_t length = list->header.length;
    const int64_t index = call->arguments[1].integer;
    const int64_t position = index < 0 ? MAX(index + length, 0) : MIN(index, length);
    if (!py_append(call, list, call->arguments[2]))
        return false;
    memmove(list->items + position + 1, list->items + position,
            (size_t)(length - position) * sizeof(Value));
    native_charge(call, (uint64_t)(length - position));
    list->items[position] = call->arguments[2];
    return done(call);
}

static bool pop(NativeCall *call) {
    Sequence *list = own(call);
    int64_t position = 0;
    if (!list->header.length)
        return native_fail(call, "`pop` has nothing to take: the list is empty");
    if (!py_position(call, call->arguments[0],
                     call->count > 1 ? call->arguments[1] : value_integer(-1), &position))
        return false;
    native_return(call, list->items[position]);
    py_remove_items(call, list, position, 1);
    return true;
}

enum { INDEX, REMOVE };

static bool find(NativeCall *call) {
    int64_t position;
    if (!py_find_item(call, own(call), call->arguments[1], 0, &position))
        return false;
    if (position < 0)
        return native_fail(call, "%s is not in this %s", py_quote(call, call->arguments[1]).text,
                           py_type_name(call->arguments[0]));
    if (call->variant == REMOVE)
        py_remove_items(call, own(call), position, 1);
    return native_return(call, call->variant == REMOVE ? value_null() : value_integer(position));
}

static bool count(NativeCall *call) {
    native_charge(call, (uint64_t)own(call)->header.length * sizeof(Value));
    for (int64_t found = 0, position = -1;
         py_find_item(call, own(call), call->arguments[1], position + 1, &position); found++)
        if (position < 0)
            return native_return(call, value_integer(found));
    return false;
}

static bool reverse(NativeCall *call) {
    Value made;
    const Value backward[SLICE_PARTS] = {value_null(), value_null(), value_integer(-1)};
    if (!py_slice(call, call->arguments[0], backward, &made))
        return false;
    memcpy(own(call)->items, heap_sequence(call->heap, made)->items,
           (size_t)own(call)->header.length * sizeof(Value));
    return done(call);
}

enum { GET, SET_DEFAULT, DISCARD, TAKE };

static bool by_key(NativeCall *call) {
    Sequence *mapping = own(call);
    const Value key = call->arguments[1];
    const Value otherwise = py_optional(call, 2);
    int64_t position;
    if (!py_find_key(call, mapping, key, &position))
        return false;
    if (position >= 0)
        return native_return(call, mapping->items[position + 1]) &&
               (call->variant < DISCARD || py_remove_entry(call, mapping, position));
    if (call->variant == TAKE && call->count == 2)
        return py_missing_key(call, key);
    return (call->variant != SET_DEFAULT || py_store(call, mapping, key, otherwise)) &&
           native_return(call, otherwise);
}

static bool pop_any(NativeCall *call) {
    Sequence *set = own(call);
    if (!set->header.length)
        return native_fail(call, "`pop` has nothing to take: the set is empty");
    return native_return(call, set->items[0]) && py_remove_entry(call, set, 0);
}

enum { KEYS, VALUES, ITEMS };

static bool list_entries(NativeCall *call) {
    const Sequence *dict = own(call);
    Sequence *list = py_collect(call, VALUE_LIST, call->arguments[0], &call->arguments[0]);
    for (int32_t i = 0; list && i < list->header.length; i++) {
        if (call->variant == VALUES)
            list->items[i] = dict->items[2 * i + 1];
        if (call->variant == ITEMS &&
            !py_new(call, VALUE_TUPLE, dict->items + 2 * i, 2, &list->items[i]))
            return false;
    }
    return list != NULL;
}

static bool combine(NativeCall *call) {
    Value other;
    return py_collect(call, VALUE_SET, call->arguments[1], &other) &&
           py_combine_sets(call, (PyOperation)call->variant, call->arguments[0], other,
                           &call->arguments[0]);
}

const PyBuiltin py_container_methods[] = {
    {.owner = ".list", .name = "append", .signature = "oo", .native = {.run = append}},
    {.owner = ".list", .name = "pop", .signature = "o|i", .native = {.run = pop}},
    {.owner = ".list", .name = "extend", .signature = "oo", .native = {.run = extend}},
    {.owner = ".list", .name = "insert", .signature = "oio", .native = {.run = insert}},
    {.owner = ".list",
     .name = "remove",
     .signature = "oo",
     .native = {.run = find, .variant = REMOVE}},
    {.owner = ".list",
     .name = "index",
     .signature = "oo",
     .native = {.run = find, .variant = INDEX}},
    {.owner = ".list", .name = "count", .signature = "oo", .native = {.run = count}},
    {.owner = ".list",
     .name = "sort",
     .signature = "o",
     .native = {.run = sort},
     .keywords = "reverse "},
    {.owner = ".list", .name = "reverse", .signature = "o", .native = {.run = reverse}},
    {.owner = ".list", .name = "clear", .signature = "o", .native = {.run = clear}},
    {.owner = ".list", .name = "copy", .signature = "o", .native = {.run = copy}},
    {.owner = ".tuple",
     .name = "index",
     .signature = "oo",
     .native = {.run = find, .variant = INDEX}},
    {.owner = ".tuple", .name = "count", .signature = "oo", .native = {.run = count}},
    {.owner = ".dict",
     .name = "get",
     .signature = "oo|o",
     .native = {.run = by_key, .variant = GET}},
    {.owner = ".dict",
     .name = "setdefault",
     .signature = "oo|o",
     .native = {.run = by_key, .variant = SET_DEFAULT}},
    {.owner = ".dict",
     .name = "pop",
     .signature = "oo|o",
     .native = {.run = by_key, .variant = TAKE}},
    {.owner = ".dict",
     .name = "keys",
     .signature = "o",
     .native = {.run = list_entries, .variant = KEYS}},
    {.owner = ".dict",
     .name = "values",
     .signature = "o",
     .native = {.run = list_entries, .variant = VALUES}},
    {.owner = ".dict",
     .name = "items",
     .signature = "o",
     .native = {.run = list_entries, .variant = ITEMS}},
    {.owner = ".dict", .name = "update", .signature = "oo", .native = {.run = update}},
    {.owner = ".dict", .name = "clear", .signature = "o", .native = {.run = clear}},
    {.owner = ".dict", .name = "copy", .signature = "o", .native = {.run = copy}},
    {.owner = ".set", .name = "add", .signature = "oo", .native = {.run = append}},
    {.owner = ".set",
     .name = "remove",
     .signature = "oo",
     .native = {.run = by_key, .variant = TAKE}},
    {.owner = ".set",
     .name = "discard",
     .signature = "oo",
     .native = {.run = by_key, .variant = DISCARD}},
    {.owner = ".set", .name = "pop", .signature = "o", .native = {.run = pop_any}},
    {.owner = ".set", .name = "update", .signature = "oo", .native = {.run = update}},
    {.owner = ".set",
     .name = "union",
     .signature = "oo",
     .native = {.run = combine, .variant = PY_BIT_OR}},
    {.owner = ".set",
     .name = "intersection",
     .signature = "oo",
     .native = {.run = combine, .variant = PY_BIT_AND}},
    {.owner = ".set",
     .name = "difference",
     .signature = "oo",
     .native = {.run = combine, .variant = PY_SUBTRACT}},
    {.owner = ".set", .name = "clear", .signature = "o", .native = {.run = clear}},
    {.owner = ".set", .name = "copy", .signature = "o", .native = {.run = copy}},
    {0},
};
