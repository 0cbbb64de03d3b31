/* What type a value has, and what its class offers. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/utf8.h"

#include <string.h>

#define TYPE_ENTRY(constant, own_name, own_base) \
    {.name = (own_name),                         \
     .signature = "",                            \
     .variant = PY_##constant,                   \
     .kind = BUILTIN_TYPE,                       \
     .base = PY_##own_base},
#define NAME_ENTRY(constant, text) text,

const PyBuiltin py_types[PY_TYPE_COUNT] = {PY_TYPES(TYPE_ENTRY)};
const char *const py_names[PY_NAME_COUNT] = {PY_NAMES(NAME_ENTRY)};
const char *const py_helper_names[PY_HELPER_TOTAL] = {PY_HELPERS(NAME_ENTRY)};

enum { LONGEST_NAME = 40 };

Value py_singleton(PyType type) {
    static const PyBuiltin singletons[] = {
        {.name = "Ellipsis", .signature = "", .variant = PY_ELLIPSIS, .kind = BUILTIN_SINGLETON},
        {.name = "NotImplemented",
         .signature = "",
         .variant = PY_NOT_IMPLEMENTED,
         .kind = BUILTIN_SINGLETON}};
    return py_builtin_value(&singletons[type - PY_ELLIPSIS]);
}

static PyType type_of_builtin(const PyBuiltin *builtin) {
    if (builtin->kind == BUILTIN_SINGLETON)
        return (PyType)builtin->variant;
    return builtin->kind == BUILTIN_TYPE ? PY_TYPE : PY_BUILTIN_FUNCTION;
}

Value py_type_of(const Heap *heap, Value value) {
    switch (value.tag) {
    case VALUE_INSTANCE: return py_parts(heap, value)[INSTANCE_CLASS];
    case VALUE_BOOL: return py_type(PY_BOOL);
    case VALUE_INTEGER: return py_type(PY_INT);
    case VALUE_DOUBLE: return py_type(PY_FLOAT);
    case VALUE_STRING: return py_type(PY_STR);
    case VALUE_LIST: return py_type(PY_LIST);
    case VALUE_TUPLE: return py_type(PY_TUPLE);
    case VALUE_DICT: return py_type(PY_DICT);
    case VALUE_SET: return py_type(py_is_frozen(heap, value) ? PY_FROZENSET : PY_SET);
    case VALUE_RANGE: return py_type(PY_RANGE);
    case VALUE_SLICE: return py_type(PY_SLICE);
    case VALUE_SUPER: return py_type(PY_SUPER);
    case VALUE_METHOD: return py_type(PY_METHOD);
    case VALUE_GENERATOR: return py_type(PY_GENERATOR);
    case VALUE_CLASS: return py_type(PY_TYPE);
    case VALUE_VIEW: return py_type((PyType)py_parts(heap, value)[VIEW_TYPE].integer);
    case VALUE_BUILTIN: return py_type(type_of_builtin(py_builtin(value)));
    default: return py_type(py_is_function(value) ? PY_FUNCTION : PY_NONE_TYPE);
    }
}

bool py_is_subclass(const Heap *heap, Value type, Value ancestor) {
    if (type.tag == VALUE_CLASS) {
        const Sequence *ancestors = heap_sequence(heap, py_parts(heap, type)[CLASS_ANCESTORS]);
        for (int32_t i = 0; i < ancestors->header.length; i++)
            if (py_identical(ancestors->items[i], ancestor))
                return true;
        return false;
    }
    while (!py_identical(type, ancestor) && py_builtin(type)->variant != PY_OBJECT)
        type = py_type(py_builtin(type)->base);
    return py_identical(type, ancestor);
}

bool py_is_a(const Heap *heap, Value value, PyType type) {
    return py_is_subclass(heap, py_type_of(heap, value), py_type(type));
}

Label py_string_label(const Heap *heap, Value string) {
    Buffer text = {0};
    Label label = {.text = ""};
    units_write(units_of(heap, string), LONGEST_NAME, &text);
    utf8_copy(label.text, sizeof label.text, buffer_text(&text));
    buffer_free(&text);
    return label;
}

Label py_class_name(const Heap *heap, Value type) {
    return type.tag == VALUE_CLASS ? py_string_label(heap, py_parts(heap, type)[CLASS_NAME])
                                   : format_label("%s", py_builtin(type)->name);
}

/* The library's iterators are generators, whose functions have CPython's names after a `_`. */
Label py_type_name(const NativeCall *call, Value value) {
    if (value.tag == VALUE_GENERATOR) {
        const Value routine = py_parts(call->heap, value)[GENERATOR_ROUTINE];
        const FunctionInfo *function = &native_program(call)->functions.items[routine.integer];
        if (function->library && *function->name != '<')
            return format_label("%s", function->name + (*function->name == '_'));
    }
    return py_class_name(call->heap, py_type_of(call->heap, value));
}

Label py_a_type(const NativeCall *call, Value value) {
    if (value.tag == VALUE_NULL)
        return (Label){.text = "None"};
    if (value.tag == VALUE_STRING)
        return (Label){.text = "a string"};
    const Label name = py_type_name(call, value);
    return format_label("%s %.60s", strchr("aeioAEIO", *name.text) ? "an" : "a", name.text);
}

static Value *find_by_text(const Heap *heap, const Sequence *own, int32_t first, Value name) {
    for (int32_t i = first; i < own->header.length; i += 2)
        if (units_compare(units_of(heap, own->items[i]), units_of(heap, name)) == 0)
            return &own->items[i + 1];
    return NULL;
}

/* A name that is a constant is known by its handle. Only one made during the run needs its text. */
static inline Value *find_own(const Heap *heap, const Sequence *own, int32_t first, Value name) {
    for (int32_t i = first; i < own->header.length; i += 2)
        if (own->items[i].integer == name.integer)
            return &own->items[i + 1];
    return (size_t)name.integer < heap->constant_count ? NULL
                                                       : find_by_text(heap, own, first, name);
}

Value *py_own_attribute(const Heap *heap, Value object, Value name) {
    return find_own(heap, heap_sequence(heap, object),
                    object.tag == VALUE_CLASS ? CLASS_ATTRIBUTES : INSTANCE_ATTRIBUTES, name);
}

/* A class is its own first ancestor, and the last is `object`, which has nothing to find. */
Value py_class_attribute(const Heap *heap, Value type, Value name) {
    if (type.tag != VALUE_CLASS)
        return py_unset();
    const Sequence *own = heap_sequence(heap, type);
    const Sequence *ancestors = heap_sequence(heap, own->items[CLASS_ANCESTORS]);
    const Value *found = find_own(heap, own, CLASS_ATTRIBUTES, name);
    for (int32_t i = 1; !found && i < ancestors->header.length - 1; i++)
        if (ancestors->items[i].tag == VALUE_CLASS)
            found = py_own_attribute(heap, ancestors->items[i], name);
    return found ? *found : py_unset();
}

/* There are no metaclasses. For Enum, a class may name another in `_meta_` that serves as one. */
Value py_special(const Heap *heap, Value object, PyName name) {
    if (!py_is_custom(object))
        return py_unset();
    const Value type = object.tag == VALUE_CLASS
                           ? py_class_attribute(heap, object, py_known_name(PY_NAME_META))
                           : py_parts(heap, object)[INSTANCE_CLASS];
    return py_class_attribute(heap, type, py_known_name(name));
}
