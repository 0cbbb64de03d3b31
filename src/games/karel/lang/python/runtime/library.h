/* Python's built-in functions, methods and modules, as far as Karel programs have them. Static
 * data. */
#pragma once

#include "games/karel/lang/python/runtime/runtime.h"
#include "games/karel/lang/suggest.h"

/* The owner is "" for a built-in, a module's name, or for a method a dot and its type's name. A
 * signature has a letter for each argument (i int, n number, s str, o anything; a method's first is
 * its object), with `|` before the optional ones and `*` for any number more. `keywords` lists,
 * each before a blank, the arguments that are given by name;
 * "*" takes any, as one dict. */
typedef struct {
    const char *owner;
    const char *name;
    const char *signature;
    Native native;
    const char *keywords;
} PyBuiltin;

/* Each ends with an empty entry. */
extern const PyBuiltin py_container_methods[];
extern const PyBuiltin py_string_methods[];
extern const PyBuiltin py_character_methods[];
extern const PyBuiltin py_functions[];
extern const PyBuiltin py_number_functions[];

/* Takes a VALUE_BUILTIN, the number of arguments given by name, and then the arguments. */
extern const Native py_call_builtin;

/* The number of a function, or -1. An owner of "." finds a method of any type. */
int py_builtin_find(const char *owner, const char *name);
const PyBuiltin *py_builtin(int64_t number);
int py_builtin_keyword(const PyBuiltin *builtin, const char *keyword); /* its position, or -1 */
bool py_builtin_constant(const char *module, const char *name, Value *value);
bool py_builtin_is_type(Value value);
bool py_builtin_has_module(const char *module);
void py_builtin_offer(const char *owner, Suggestion *suggestion);

/* For the functions themselves: an optional argument, or one given by name. None if it was left
 * out. */
static inline Value py_optional(const NativeCall *call, int index) {
    return index < call->count ? call->arguments[index] : value_null();
}
static inline Value py_named(const NativeCall *call, int index) {
    return index < call->named ? call->arguments[call->count + index] : value_null();
}
