#include "games/karel/lang/python/runtime/hooks.h"

bool py_call(NativeCall *call, Value callee, const PyArguments *arguments, Value *result) {
    return py_hooks(call)->call(call, callee, arguments, result);
}

bool py_call_helper(NativeCall *call, PyHelper helper, const Value *items, int count,
                    Value *result) {
    return py_call(call, *native_global(call, helper),
                   &(PyArguments){.items = items, .count = count}, result);
}

bool py_call_special(NativeCall *call, Value method, Value object, const Value *items, int count,
                     Value *result) {
    return py_call(call, method, &(PyArguments){.self = object, .items = items, .count = count},
                   result);
}
