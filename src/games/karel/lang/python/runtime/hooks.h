/* Any operation may have to call a value, as `==` calls `__eq__`, and that value may be any of the
 * library's functions, which are built on those operations. So the operations reach the library
 * only through the program's runtime. */
#pragma once

#include "games/karel/lang/python/runtime/runtime.h"
#include "games/karel/lang/suggest.h"

typedef struct {
    LanguageRuntime language; /* first: a Python program's `runtime` points at it */
    bool (*call)(NativeCall *call, Value callee, const PyArguments *arguments, Value *result);
    /* These are as in library.h. */
    const PyBuiltin *(*method_find)(const Heap *heap, Value object, const char *name);
    const PyBuiltin *(*method_of_type)(PyType type, const char *name);
    void (*offer)(const char *module, Suggestion *suggestion);
} PyRuntime;

static inline const PyRuntime *py_hooks(const NativeCall *call) {
    return (const PyRuntime *)native_program(call)->runtime;
}
