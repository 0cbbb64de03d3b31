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

/* A VALUE_BUILTIN points at its entry, so that writing it out needs no table. */
static inline Value py_builtin_value(const PyBuiltin *builtin) {
    Value value = value_of(VALUE_BUILTIN, 0); /* values compare by all 64 bits */
    value.entry = builtin;
    return value;
}
static inline const PyBuiltin *py_builtin(Value value) {
    return value.entry;
}

/* NULL if there is none. An owner of "." matches any type's methods, and a NULL name any name. */
const PyBuiltin *py_builtin_find(const char *owner, const char *name);
int py_builtin_keyword(const PyBuiltin *builtin, const char *keyword); /* its position, or -1 */
bool py_builtin_constant(const char *module, const char *name, Value *value);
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
