/* Finding the library's functions by name. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *module; /* "." for methods */
    const PyBuiltin *entries;
} tables[] = {
    {.module = ".", .entries = py_container_methods},
    {.module = ".", .entries = py_string_methods},
    {.module = ".", .entries = py_character_methods},
    {.module = ".", .entries = py_number_methods},
    {.module = ".", .entries = py_object_methods},
    {.module = "", .entries = py_functions},
    {.module = "", .entries = py_object_functions},
    {.module = "", .entries = py_number_functions},
    {.module = "math", .entries = py_math_functions},
    {.module = "random", .entries = py_random_functions},
    {.module = "sys", .entries = py_sys_functions},
    {.module = "_", .entries = py_private_functions},
};

static const struct {
    const char *module;
    const char *name;
    Value value;
} constants[] = {
    {.module = "math", .name = "pi", .value = {.tag = VALUE_DOUBLE, .real = 3.141592653589793}},
    {.module = "math", .name = "e", .value = {.tag = VALUE_DOUBLE, .real = 2.718281828459045}},
    {.module = "math", .name = "tau", .value = {.tag = VALUE_DOUBLE, .real = 6.283185307179586}},
    {.module = "math", .name = "inf", .value = {.tag = VALUE_DOUBLE, .real = INFINITY}},
    {.module = "math", .name = "nan", .value = {.tag = VALUE_DOUBLE, .real = NAN}},
    {.module = "sys", .name = "maxsize", .value = {.tag = VALUE_INTEGER, .integer = INT64_MAX}},
};

static bool is_named(const PyBuiltin *builtin, const char *name) {
    return *builtin->name == *name && string_equal(builtin->name, name);
}

static bool can_be_named(int type) {
    return type < PY_NONE_TYPE || type >= PY_BASE_EXCEPTION;
}

static Value find_type_or_singleton(const char *name) {
    if (string_equal(name, "IOError"))
        return py_type(PY_OS_ERROR);
    for (int type = 0; type < PY_TYPE_COUNT; type++)
        if (can_be_named(type) && is_named(&py_types[type], name))
            return py_type((PyType)type);
    for (int type = PY_ELLIPSIS; type <= PY_NOT_IMPLEMENTED; type++)
        if (is_named(py_builtin(py_singleton((PyType)type)), name))
            return py_singleton((PyType)type);
    return py_unset();
}

bool py_builtin_find(const char *module, const char *name, Value *value) {
    *value = *module ? py_unset() : find_type_or_singleton(name);
    for (int table = 0; table < COUNT_OF(tables); table++)
        for (const PyBuiltin *builtin = tables[table].entries;
             string_equal(tables[table].module, module) && builtin->name; builtin++)
            if (is_named(builtin, name))
                *value = py_builtin_value(builtin);
    for (int i = 0; i < COUNT_OF(constants); i++)
        if (string_equal(constants[i].module, module) && string_equal(constants[i].name, name))
            *value = constants[i].value;
    return py_is_set(*value);
}

bool py_builtin_has_module(const char *module) {
    for (int table = 0; table < COUNT_OF(tables); table++)
        if (*module != '_' && string_equal(tables[table].module, module))
            return true;
    return false;
}

void py_builtin_offer(const char *module, Suggestion *suggestion) {
    for (int table = 0; table < COUNT_OF(tables); table++)
        for (const PyBuiltin *builtin = tables[table].entries;
             string_equal(tables[table].module, module) && builtin->name; builtin++)
            suggestion_offer(suggestion, builtin->name);
    for (int type = 0; !*module && type < PY_TYPE_COUNT; type++)
        if (can_be_named(type))
            suggestion_offer(suggestion, py_types[type].name);
}

const PyBuiltin *py_method_find(const Heap *heap, Value object, const char *name) {
    for (int table = 0; *tables[table].module == '.'; table++)
        for (const PyBuiltin *method = tables[table].entries; method->name; method++)
            if (is_named(method, name) &&
                (!py_is_set(object) || py_method_suits(heap, method, object)))
                return method;
    return NULL;
}

/* A signature that starts with a colon is that of a function that belongs to the type. */
const PyBuiltin *py_method_of_type(PyType type, const char *name) {
    static const char *const letters[PY_TYPE_COUNT] = {
        [PY_OBJECT] = "x", [PY_INT] = "in",      [PY_BOOL] = "in", [PY_FLOAT] = "fn",
        [PY_STR] = "s",    [PY_LIST] = "lq",     [PY_TUPLE] = "q", [PY_DICT] = "d",
        [PY_SET] = "eE",   [PY_FROZENSET] = "e", [PY_RANGE] = "q", [PY_BASE_EXCEPTION] = "X"};
    for (int table = 0; letters[type] && *tables[table].module == '.'; table++)
        for (const PyBuiltin *method = tables[table].entries; method->name; method++)
            if (is_named(method, name) && strchr(letters[type], method->signature[1]))
                return method;
    return NULL;
}
