/* Reading and changing attributes. `property`, `staticmethod` and `classmethod` are ordinary
 * descriptors, in builtins.py. */
#include "games/karel/lang/python/runtime/hooks.h"

#include "base/str.h"

#include <string.h>

Value py_intern(NativeCall *call, Value name) {
    const Heap *heap = call->heap;
    if ((size_t)name.integer < heap->constant_count)
        return name;
    native_charge(call, heap->constant_count * sizeof(int32_t));
    const Units text = units_of(heap, name);
    for (size_t i = 0; i < heap->constant_count; i++) {
        const Value constant = value_of(VALUE_STRING, (int64_t)i);
        if (heap->constants[i]->length == text.length &&
            units_compare(units_of(heap, constant), text) == 0)
            return constant;
    }
    return name;
}

/* What a class's attribute is to `object`, which is unset when the class itself is asked. */
static bool apply(NativeCall *call, Value object, Value type, Value *found, Value *self) {
    if (py_is_function(*found) ||
        (found->tag == VALUE_BUILTIN && *py_builtin(*found)->signature == '.'))
        *self = object;
    const Value getter =
        found->tag == VALUE_INSTANCE ? py_special(call->heap, *found, PY_NAME_GET) : py_unset();
    return !py_is_set(getter) ||
           py_call_special(call, getter, *found,
                           (Value[]){py_is_set(object) ? object : value_null(), type}, 2, found);
}

/* Looks through the ancestors of `type` that come after `passed`, or all if that is unset. */
static Value inherited(const NativeCall *call, Value type, Value passed, Value name) {
    const bool custom = type.tag == VALUE_CLASS;
    const Sequence *ancestors =
        custom ? heap_sequence(call->heap, py_parts(call->heap, type)[CLASS_ANCESTORS]) : NULL;
    for (int32_t i = 0; custom && i < ancestors->header.length; i++) {
        const Value ancestor = ancestors->items[i];
        const Value *found = ancestor.tag == VALUE_CLASS && !py_is_set(passed)
                                 ? py_own_attribute(call->heap, ancestor, name)
                                 : NULL;
        if (found)
            return *found;
        if (py_identical(ancestor, passed))
            passed = py_unset();
    }
    const Label text = py_string_label(call->heap, name);
    const PyBuiltin *method =
        custom ? NULL
               : py_hooks(call)->method_of_type((PyType)py_builtin(type)->variant, text.text);
    if (!method && py_is_subclass(call->heap, type, py_type(PY_BASE_EXCEPTION)))
        method = py_hooks(call)->method_of_type(PY_BASE_EXCEPTION, text.text);
    if (!method)
        method = py_hooks(call)->method_of_type(PY_OBJECT, text.text);
    return method ? py_builtin_value(method) : py_unset();
}

static bool find_on_super(NativeCall *call, const Value *super, Value name, Value *found,
                          Value *self) {
    const Value object = super[SUPER_OBJECT];
    const bool on_class = object.tag == VALUE_CLASS;
    const Value type = on_class ? object : py_type_of(call->heap, object);
    *found = inherited(call, type, super[SUPER_CLASS], name);
    return apply(call, on_class ? py_unset() : object, type, found, self);
}

static bool find_plainly(NativeCall *call, Value object, Value name, Value *found, Value *self) {
    const Heap *heap = call->heap;
    if (object.tag == VALUE_INSTANCE) {
        const Value *own = py_own_attribute(heap, object, name);
        const Value type = py_parts(heap, object)[INSTANCE_CLASS];
        *found = own ? *own : inherited(call, type, py_unset(), name);
        return own || apply(call, object, type, found, self);
    }
    if (py_is_type(object)) {
        *found = inherited(call, object, py_unset(), name);
        return apply(call, py_unset(), object, found, self);
    }
    const PyBuiltin *method =
        py_hooks(call)->method_find(heap, object, py_string_label(heap, name).text);
    *found = method ? py_builtin_value(method) : py_unset();
    *self = method ? object : py_unset();
    return true;
}

/* The rarer attributes, such as `__name__`, `__dict__` and a range's `start`, are worked out by
 * builtins.py, which also calls `__getattr__`. */
bool py_find_attribute(NativeCall *call, Value object, Value name, Value *found, Value *self) {
    *self = py_unset();
    if (object.tag == VALUE_SUPER)
        return find_on_super(call, py_parts(call->heap, object), name, found, self);
    if (name.integer == PY_NAME_CLASS) {
        *found = py_type_of(call->heap, object);
        return true;
    }
    return find_plainly(call, object, name, found, self) &&
           (py_is_set(*found) ||
            py_call_helper(call, PY_HELPER_OTHER_ATTRIBUTE, (Value[]){object, name}, 2, found));
}

bool py_try_attribute(NativeCall *call, Value object, Value name, Value *found) {
    Value parts[METHOD_PARTS];
    if (!py_find_attribute(call, object, name, &parts[METHOD_FUNCTION], &parts[METHOD_OBJECT]))
        return false;
    *found = parts[METHOD_FUNCTION];
    return !py_is_set(parts[METHOD_OBJECT]) ||
           py_new(call, VALUE_METHOD, parts, METHOD_PARTS, found);
}

bool py_get_attribute(NativeCall *call, Value object, Value name, Value *found) {
    return py_try_attribute(call, object, name, found) &&
           (py_is_set(*found) || py_no_attribute(call, object, name));
}

/* A suggestion borrows its text, so the best so far is copied to `kept`. */
static void offer_attributes(const Heap *heap, Value object, Suggestion *suggestion, Label *kept) {
    const Sequence *own = heap_sequence(heap, object);
    for (int32_t i = object.tag == VALUE_CLASS ? CLASS_ATTRIBUTES : INSTANCE_ATTRIBUTES;
         i < own->header.length; i += 2) {
        const Label name = py_string_label(heap, own->items[i]);
        suggestion_offer(suggestion, name.text);
        if (suggestion->best == name.text) {
            *kept = name;
            suggestion->best = kept->text;
        }
    }
}

bool py_no_attribute(NativeCall *call, Value object, Value name) {
    const Heap *heap = call->heap;
    const Label wanted = py_string_label(heap, name);
    const bool is_type = py_is_type(object);
    const Value type = is_type ? object : py_type_of(heap, object);
    Suggestion suggestion = {.unknown = wanted.text};
    Label best;
    if (object.tag == VALUE_INSTANCE)
        offer_attributes(heap, object, &suggestion, &best);
    if (type.tag == VALUE_CLASS)
        offer_attributes(heap, type, &suggestion, &best);
    else if (!py_hooks(call)->method_find(heap, py_unset(), wanted.text))
        py_hooks(call)->offer(".", &suggestion);
    const Label owner = is_type
                            ? format_label("type object '%.40s'", py_class_name(heap, type).text)
                            : format_label("'%.40s' object", py_type_name(call, object).text);
    const Label subject = is_type
                              ? format_label("the class `%.40s`", py_class_name(heap, type).text)
                              : py_a_type(call, object);
    const bool method =
        !py_is_custom(object) && py_hooks(call)->method_find(heap, py_unset(), wanted.text);
    return py_raise(call, PY_ATTRIBUTE_ERROR,
                    PY_TEXT("%.44s has no attribute '%.30s'", owner.text, wanted.text),
                    "%s has no %s `%s`%s", subject.text, method ? "method" : "attribute",
                    wanted.text, suggestion_text(&suggestion).text);
}

static bool add_attribute(NativeCall *call, Sequence *own, Value name, Value value) {
    const int32_t end = own->header.length;
    if (end + 2 > own->capacity && !native_reserve(call, own, end + 2))
        return false;
    value_store(&own->items[end], name);
    value_store(&own->items[end + 1], value);
    own->header.length = end + 2;
    return true;
}

bool py_put_attribute(NativeCall *call, Value object, Value name, Value value) {
    if (object.tag == VALUE_CLASS && value.tag == VALUE_INSTANCE)
        native_watch_name(call, name); /* it may be a descriptor */
    Sequence *own = heap_sequence(call->heap, object);
    Value *place = py_own_attribute(call->heap, object, name);
    if (place && py_is_set(value))
        *place = value;
    else if (place)
        py_remove_items(call, own, place - 1 - own->items, 2);
    else if (!py_is_set(value))
        return py_no_attribute(call, object, name);
    else
        return add_attribute(call, own, name, value);
    return true;
}

bool py_change_plainly(NativeCall *call, Value object, Value name, Value value) {
    const bool sets = py_is_set(value);
    if (object.tag == VALUE_INSTANCE) {
        const Value descriptor =
            py_class_attribute(call->heap, py_parts(call->heap, object)[INSTANCE_CLASS], name);
        const Value method =
            descriptor.tag == VALUE_INSTANCE
                ? py_special(call->heap, descriptor, sets ? PY_NAME_SET : PY_NAME_DELETE)
                : py_unset();
        if (py_is_set(method))
            return py_call_special(call, method, descriptor, (Value[]){object, value}, 1 + sets,
                                   &value);
    }
    if (name.integer == PY_NAME_CLASS || name.integer == PY_NAME_DICT)
        return native_fail(call, "changing `%s` is not supported in Karel programs",
                           py_names[name.integer]);
    if (py_is_custom(object))
        return py_put_attribute(call, object, name, value);
    if (py_is_function(object) && sets)
        return py_call_helper(call, PY_HELPER_SET_FUNCTION_ATTRIBUTE,
                              (Value[]){object, name, value}, SLICE_PARTS, &value);
    const Label wanted = py_string_label(call->heap, name);
    return py_raise(call, PY_ATTRIBUTE_ERROR,
                    PY_TEXT("'%.30s' object has no attribute '%.30s'",
                            py_type_name(call, object).text, wanted.text),
                    "%s cannot be given an attribute `%s`", py_a_type(call, object).text,
                    wanted.text);
}

bool py_change_attribute(NativeCall *call, Value object, Value name, Value value) {
    const bool sets = py_is_set(value);
    const bool plain = sets && object.tag == VALUE_INSTANCE &&
                       py_parts(call->heap, object)[INSTANCE_NOTE].tag != VALUE_BOOL;
    const Value method =
        plain ? py_unset()
              : py_special(call->heap, object, sets ? PY_NAME_SETATTR : PY_NAME_DELATTR);
    if (py_is_set(method))
        return py_call_special(call, method, object, (Value[]){name, value}, 1 + sets, &value);
    return py_change_plainly(call, object, name, value);
}

static bool delete_attribute(NativeCall *call) {
    return py_change_attribute(call, call->arguments[0], call->arguments[1], py_unset());
}

const Native py_delete_attribute = {.run = delete_attribute};
