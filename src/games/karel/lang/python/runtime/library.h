/* The functions, methods and modules that are written in C. The rest of the library is Python, in
 * assets/karel/python/. Static data. */
#pragma once

#include "games/karel/lang/python/runtime/runtime.h"
#include "games/karel/lang/suggest.h"

/* A table's entry. Further fields may follow by name. */
#define PY_NATIVE(own_name, own_signature, ...) \
    { .name = (own_name), .signature = (own_signature), .run = __VA_ARGS__ }
#define PY_IN_PYTHON(own_name, own_signature, helper) \
    { .name = (own_name), .signature = (own_signature), .variant = PY_HELPER_##helper }

/* Each ends with an empty entry. */
extern const PyBuiltin py_container_methods[];
extern const PyBuiltin py_string_methods[];
extern const PyBuiltin py_character_methods[];
extern const PyBuiltin py_number_methods[];
extern const PyBuiltin py_object_methods[];
extern const PyBuiltin py_functions[];
extern const PyBuiltin py_object_functions[];
extern const PyBuiltin py_number_functions[];
extern const PyBuiltin py_math_functions[];
extern const PyBuiltin py_random_functions[];
extern const PyBuiltin py_sys_functions[];
extern const PyBuiltin py_private_functions[]; /* for the library's Python alone */
extern const PyBuiltin py_constructors[];      /* what calling the type of that name does */

/* A function, a type or a constant. The module is "" for a built-in and "_" for a private one. */
bool py_builtin_find(const char *module, const char *name, Value *value);
bool py_builtin_has_module(const char *module);
void py_builtin_offer(const char *module, Suggestion *suggestion); /* "." offers the methods */

/* A method that suits the object, or any object if that is unset. NULL if there is none. */
const PyBuiltin *py_method_find(const Heap *heap, Value object, const char *name);
const PyBuiltin *py_method_of_type(PyType type, const char *name);
bool py_method_suits(const Heap *heap, const PyBuiltin *method, Value object);

bool py_run_builtin(NativeCall *call, const PyBuiltin *builtin, const PyArguments *given,
                    Value *result);

/* For the functions themselves: an optional argument, or one given by name. None if it was left
 * out. */
static inline bool py_given(const NativeCall *call, int index) {
    return index < call->count && py_is_set(call->arguments[index]);
}
static inline Value py_optional(const NativeCall *call, int index) {
    return py_given(call, index) ? call->arguments[index] : value_null();
}
static inline int64_t py_optional_whole(const NativeCall *call, int index, int64_t otherwise) {
    return py_is_whole(py_optional(call, index)) ? call->arguments[index].integer : otherwise;
}
static inline Value py_named(const NativeCall *call, int index) { /* unset if it was left out */
    return index < call->named ? call->arguments[call->count + index] : py_unset();
}
static inline bool py_return_none(NativeCall *call) {
    return native_return(call, value_null());
}
/* Hands the whole call over. */
static inline bool py_leave_to(NativeCall *call, PyHelper helper) {
    return py_call_helper(call, helper, call->arguments, call->count, &call->arguments[0]);
}

bool py_convert_number(NativeCall *call); /* int() or float(); the variant is the tag */
