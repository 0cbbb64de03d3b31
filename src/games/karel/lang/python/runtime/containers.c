/* What works alike on containers of any kind: getting, changing and gathering items. */
#include "games/karel/lang/python/runtime/runtime.h"

bool py_get_item(NativeCall *call, Value container, Value index, Value *item) {
    if (container.tag == VALUE_DICT) {
        Value *entry;
        if (!py_find_key(call, heap_sequence(call->heap, container), index, &entry))
            return false;
        if (!entry)
            return py_missing_key(call, index);
        *item = entry[ENTRY_VALUE];
        return true;
    }
    const Value method = py_special(call->heap, container, PY_NAME_GETITEM);
    if (py_is_set(method))
        return py_call_special(call, method, container, &index, 1, item);
    if (container.tag == VALUE_BUILTIN && py_is_type(container) &&
        py_builtin(container)->variant >= PY_LIST &&
        py_builtin(container)->variant <= PY_FROZENSET) {
        *item = container; /* `list[int]` */
        return true;
    }
    if (index.tag == VALUE_SLICE)
        return py_slice(call, container, py_parts(call->heap, index), item);
    int64_t position = 0;
    return py_position(call, container, index, "index", &position) &&
           py_item_at(call, container, position, item);
}

static bool change_entry(NativeCall *call, Sequence *dict, Value key, Value item) {
    Value *entry;
    if (py_is_set(item))
        return py_store(call, dict, key, item);
    if (!py_find_key(call, dict, key, &entry))
        return false;
    if (!entry)
        return py_missing_key(call, key);
    py_remove_entry(dict, entry);
    return true;
}

bool py_change_item(NativeCall *call, Value container, Value index, Value item) {
    const bool sets = py_is_set(item);
    if (container.tag == VALUE_DICT)
        return change_entry(call, heap_sequence(call->heap, container), index, item);
    const Value method =
        py_special(call->heap, container, sets ? PY_NAME_SETITEM : PY_NAME_DELITEM);
    if (py_is_set(method))
        return py_call_special(call, method, container, (Value[]){index, item}, 1 + sets, &item);
    if (container.tag != VALUE_LIST)
        return py_raise(
            call, PY_TYPE_ERROR,
            PY_TEXT("'%.40s' object %s", py_type_name(call, container).text,
                    sets ? "does not support item assignment" : "doesn't support item deletion"),
            "%s has no items that can be changed", py_a_type(call, container).text);
    if (index.tag == VALUE_SLICE)
        return (!sets || py_gather(call, &item)) &&
               py_change_slice(call, container, py_parts(call->heap, index), item);
    int64_t position = 0;
    if (!py_position(call, container, index, "assignment index", &position))
        return false;
    if (sets)
        py_parts(call->heap, container)[position] = item;
    else
        py_remove_items(call, heap_sequence(call->heap, container), position, 1);
    return true;
}

bool py_gather(NativeCall *call, Value *iterable) {
    const Value given = *iterable;
    if ((py_is_custom(given) || given.tag == VALUE_GENERATOR) &&
        !py_call_helper(call, PY_HELPER_LIST, &given, 1, iterable))
        return false;
    const int64_t count = py_length(call->heap, *iterable);
    if (count < 0)
        return py_no_items(call, *iterable);
    if (count > PY_MOST_ITEMS)
        return native_out_of_memory(call);
    native_charge(call, (uint64_t)count * sizeof(Value));
    return true;
}
