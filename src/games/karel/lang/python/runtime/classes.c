/* Making a class, and the order in which its ancestors are searched. */
#include "games/karel/lang/python/runtime/runtime.h"

enum { MOST_ANCESTORS = 200 };

static Sequence *lineage(NativeCall *call, Value type, Value *made) {
    if (type.tag == VALUE_CLASS)
        return py_collect(call, VALUE_LIST, py_parts(call->heap, type)[CLASS_ANCESTORS], made);
    Sequence *line = py_new(call, VALUE_LIST, &type, 1, made);
    while (line && py_builtin(type)->variant != PY_OBJECT) {
        type = py_type(py_builtin(type)->base);
        if (!py_append(call, line, type))
            return NULL;
    }
    return line;
}

static bool is_in_a_tail(const Heap *heap, const Sequence *lines, Value type) {
    for (int32_t i = 0; i < lines->header.length; i++) {
        const Sequence *line = heap_sequence(heap, lines->items[i]);
        for (int32_t k = 1; k < line->header.length; k++)
            if (py_identical(line->items[k], type))
                return true;
    }
    return false;
}

/* C3 linearization: take the first head of a line that is in no line's tail, and drop it from all.
 */
static bool merge_lines(NativeCall *call, const Sequence *lines, Sequence *ancestors) {
    for (;;) {
        Value next = py_unset();
        bool any = false;
        for (int32_t i = 0; !py_is_set(next) && i < lines->header.length; i++) {
            const Sequence *line = heap_sequence(call->heap, lines->items[i]);
            any |= line->header.length > 0;
            if (line->header.length && !is_in_a_tail(call->heap, lines, line->items[0]))
                next = line->items[0];
        }
        if (!py_is_set(next))
            return !any || py_raise(call, PY_TYPE_ERROR,
                                    "Cannot create a consistent method resolution order (MRO)",
                                    "these base classes cannot be put in order: list each one "
                                    "once, and before its own bases");
        if (ancestors->header.length > MOST_ANCESTORS)
            return native_fail(call, "a class may have up to %d ancestors", MOST_ANCESTORS);
        if (!py_append(call, ancestors, next) ||
            !py_visit(call, lines->header.length * ancestors->header.length))
            return false;
        for (int32_t i = 0; i < lines->header.length; i++) {
            Sequence *line = heap_sequence(call->heap, lines->items[i]);
            if (line->header.length && py_identical(line->items[0], next))
                py_remove_items(call, line, 0, 1);
        }
    }
}

/* The library's own stand-ins for `list` and the like have the real type as a base, so that
 * `isinstance` takes them for it. */
static bool check_base(NativeCall *call, Value type, Value base) {
    if (!py_is_type(base))
        return py_raise(call, PY_TYPE_ERROR, "bases must be types",
                        "a class can only be based on a class, not on %s",
                        py_a_type(call, base).text);
    if (base.tag == VALUE_CLASS || py_builtin(base)->variant == PY_OBJECT ||
        py_builtin(base)->variant >= PY_BASE_EXCEPTION ||
        py_own_attribute(call->heap, type, py_known_name(PY_NAME_STANDS_IN)))
        return true;
    return native_fail(call, "classes based on `%s` are not supported in Karel programs",
                       py_builtin(base)->name);
}

static bool order_ancestors(NativeCall *call, Value type) {
    Value *parts = py_parts(call->heap, type);
    const Sequence *bases = heap_sequence(call->heap, parts[CLASS_BASES]);
    Value made;
    Sequence *lines = py_new(call, VALUE_LIST, NULL, 0, &made);
    if (!lines)
        return false;
    for (int32_t i = 0; i < bases->header.length; i++)
        if (!check_base(call, type, bases->items[i]) || !lineage(call, bases->items[i], &made) ||
            !py_append(call, lines, made))
            return false;
    if (!py_collect(call, VALUE_LIST, parts[CLASS_BASES], &made) || !py_append(call, lines, made))
        return false;
    Sequence *ancestors = py_new(call, VALUE_TUPLE, &type, 1, &parts[CLASS_ANCESTORS]);
    return ancestors && merge_lines(call, lines, ancestors);
}

static bool make_class(NativeCall *call) {
    Value parts[CLASS_ATTRIBUTES] = {call->arguments[CLASS_NAME], call->arguments[CLASS_MODULE],
                                     call->arguments[CLASS_BASES], value_null()};
    const Sequence *attributes = heap_sequence(call->heap, call->arguments[CLASS_ANCESTORS]);
    const Value object = py_type(PY_OBJECT);
    Value type;
    if ((py_length(call->heap, parts[CLASS_BASES]) == 0 &&
         !py_new(call, VALUE_TUPLE, &object, 1, &parts[CLASS_BASES])) ||
        !py_new(call, VALUE_CLASS, parts, CLASS_ATTRIBUTES, &type))
        return false;
    for (int32_t i = 0; i < attributes->header.length; i += ENTRY_PARTS) {
        const Value *entry = &attributes->items[i];
        if (py_is_set(entry[ENTRY_VALUE]) &&
            !py_put_attribute(call, type, entry[ENTRY_KEY], entry[ENTRY_VALUE]))
            return false;
    }
    /* Storing into these two is refused. */
    native_watch_name(call, py_known_name(PY_NAME_CLASS));
    native_watch_name(call, py_known_name(PY_NAME_DICT));
    const Value hash = py_known_name(PY_NAME_HASH);
    if (py_own_attribute(call->heap, type, py_known_name(PY_NAME_EQ)) &&
        !py_own_attribute(call->heap, type, hash) &&
        !py_put_attribute(call, type, hash, value_null()))
        return false;
    return order_ancestors(call, type) && native_return(call, type);
}

const Native py_make_class = {.run = make_class};
