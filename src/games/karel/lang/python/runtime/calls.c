/* Calling what only a run can identify: a function, a method, a class or an object. */
#include "games/karel/lang/python/runtime/library.h"

#include <string.h>

/* The registers that OP_INVOKE will call from. A function that fits there is left to it, which is
 * quicker than a call from the native. */
typedef struct {
    Value *registers;
    int room;
    bool used;
} Frame;

static bool call_any(NativeCall *call, Value callee, const PyArguments *given, Frame *frame,
                     Value *result);

/* The usual call gives each parameter by position, so it needs no binding. False for others. */
static bool fill_frame(const NativeCall *call, Value routine, const PyArguments *given, Value made,
                       Frame *frame) {
    const FunctionInfo *info = &native_program(call)->functions.items[routine.integer];
    const int own = py_is_set(given->self);
    int count = own + given->count;
    if (given->named || count != info->parameters ||
        count + info->rules.initializes > frame->room || info->rules.by_name_only ||
        info->rules.takes_rest || info->rules.takes_named)
        return false;
    Value *arguments = frame->registers + 1;
    if (given->count && given->items != arguments + own)
        memmove(arguments + own, given->items, (size_t)given->count * sizeof *arguments);
    if (own)
        value_store(arguments, value_load(&given->self));
    if (info->rules.initializes)
        value_store(&arguments[count++], py_is_set(made) ? made : value_null());
    while (count < frame->room)
        value_store(&arguments[count++], py_unset());
    value_store(frame->registers, routine);
    frame->used = true;
    return true;
}

/* An `__init__` returns its last argument: None, or the object that its class was called for. */
static bool call_function(NativeCall *call, Value function, const PyArguments *given, Value made,
                          Frame *frame, Value *result) {
    if (frame && function.tag == VALUE_ROUTINE && fill_frame(call, function, given, made, frame))
        return true;
    Value slots[PY_MOST_BOUND];
    int count = 0;
    const Value routine =
        function.tag == VALUE_CLOSURE ? py_parts(call->heap, function)[0] : function;
    if (!py_bind(call, function, given, slots, &count))
        return false;
    if (py_is_set(made))
        slots[count - 1] = made;
    if (!frame || count > frame->room)
        return native_call_back(call, (int)routine.integer, slots, count, result);
    frame->registers[0] = routine;
    for (int i = 0; i < frame->room; i++)
        frame->registers[1 + i] = i < count ? slots[i] : py_unset();
    frame->used = true;
    return true;
}

static bool call_with_self(NativeCall *call, Value callee, Value self, const PyArguments *given,
                           Frame *frame, Value *result) {
    PyArguments arguments = *given;
    Value tuple;
    if (py_is_set(given->self)) {
        Sequence *all = py_new(call, VALUE_TUPLE, &given->self, 1, &tuple);
        for (int i = 0; all && i < given->count + given->named; i++)
            if (!py_append(call, all, given->items[i]))
                return false;
        if (!all)
            return false;
        arguments.items = all->items;
        arguments.count++;
    }
    arguments.self = self;
    if (++call->depth > PY_DEEPEST_DATA)
        return native_fail(call, "this call leads from object to object, and never to a function");
    const bool good = call_any(call, callee, &arguments, frame, result);
    call->depth--;
    return good;
}

static bool is_initializer(const NativeCall *call, Value function) {
    if (function.tag == VALUE_CLOSURE)
        function = py_parts(call->heap, function)[0];
    return function.tag == VALUE_ROUTINE &&
           native_program(call)->functions.items[function.integer].rules.initializes;
}

static bool allocate_instance(NativeCall *call, Value type, const PyArguments *given, bool set_up,
                              Value *made) {
    const bool exception = py_is_subclass(call->heap, type, py_type(PY_BASE_EXCEPTION));
    if (!set_up && given->named + (exception ? 0 : given->count) > 0) {
        const Label name = py_class_name(call->heap, type);
        return py_raise(
            call, PY_TYPE_ERROR,
            PY_TEXT("%.60s() takes no %sarguments", name.text, exception ? "keyword " : ""),
            "`%s` takes no such arguments, because it has no `__init__`", name.text);
    }
    return exception ? py_new_exception(call, type, given->items, given->count, made)
                     : py_new_instance(call, type, made) != NULL;
}

static bool construct(NativeCall *call, Value type, const PyArguments *given, Frame *frame,
                      Value *result) {
    const Value creator = py_class_attribute(call->heap, type, py_known_name(PY_NAME_NEW));
    const Value initializer = py_class_attribute(call->heap, type, py_known_name(PY_NAME_INIT));
    if (py_is_set(creator) || (py_is_set(initializer) && !is_initializer(call, initializer)))
        return call_with_self(call, *native_global(call, PY_HELPER_CONSTRUCT), type, given, frame,
                              result);
    Value made;
    if (!allocate_instance(call, type, given, py_is_set(initializer), &made))
        return false;
    *result = made;
    if (!py_is_set(initializer))
        return true;
    PyArguments arguments = *given;
    arguments.self = made;
    return call_function(call, initializer, &arguments, made, frame, result);
}

static bool call_type(NativeCall *call, Value type, const PyArguments *given, Value *result) {
    const PyBuiltin *builtin = py_builtin(type);
    if (builtin->variant == PY_OBJECT || builtin->variant >= PY_BASE_EXCEPTION)
        return allocate_instance(call, type, given, false, result);
    if (builtin->variant < PY_NONE_TYPE)
        return py_run_builtin(call, &py_constructors[builtin->variant], given, result);
    return native_fail(call, "making a `%s` is not supported in Karel programs", builtin->name);
}

static bool call_any(NativeCall *call, Value callee, const PyArguments *given, Frame *frame,
                     Value *result) {
    if (py_is_function(callee))
        return call_function(call, callee, given, py_unset(), frame, result);
    if (callee.tag == VALUE_BUILTIN && py_builtin(callee)->kind == BUILTIN_FUNCTION) {
        const PyBuiltin *builtin = py_builtin(callee);
        return py_run_builtin(call, builtin, given, result);
    }
    if (callee.tag == VALUE_METHOD) {
        const Value *parts = py_parts(call->heap, callee);
        return call_with_self(call, parts[METHOD_FUNCTION], parts[METHOD_OBJECT], given, frame,
                              result);
    }
    const Value method = py_special(call->heap, callee, PY_NAME_CALL);
    if (py_is_set(method))
        return call_with_self(call, method, callee, given, frame, result);
    if (py_is_type(callee) && py_is_set(given->self))
        return call_with_self(call, callee, py_unset(), given, frame, result);
    if (callee.tag == VALUE_CLASS)
        return construct(call, callee, given, frame, result);
    if (py_is_type(callee))
        return call_type(call, callee, given, result);
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("'%.60s' object is not callable", py_type_name(call, callee).text),
                    "this is %s, not a function, so it cannot be called with `()`",
                    py_a_type(call, callee).text);
}

bool py_dispatch(NativeCall *call, Value callee, const PyArguments *arguments, Value *result) {
    return call_any(call, callee, arguments, NULL, result);
}

static bool prepare(NativeCall *call, const PyArguments *given) {
    Frame frame = {.registers = call->arguments, .room = call->count - 1};
    Value result = value_null();
    if (!call_any(call, call->arguments[0], given, &frame, &result))
        return false;
    if (!frame.used) {
        value_store(&call->arguments[0], value_null());
        value_store(&call->arguments[1], value_load(&result));
    }
    return true;
}

static bool prepare_call(NativeCall *call) {
    return prepare(call, &(PyArguments){.items = call->arguments + 1,
                                        .count = call->count - 1 - PY_SPARE_ARGUMENTS});
}

static bool prepare_method(NativeCall *call) {
    return prepare(call, &(PyArguments){.self = call->arguments[1],
                                        .items = call->arguments + 2,
                                        .count = call->count - 2 - PY_SPARE_ARGUMENTS});
}

static bool prepare_named(NativeCall *call) {
    const int count = call->count - 1 - PY_SPARE_ARGUMENTS;
    const Sequence *names = heap_sequence(call->heap, call->arguments[1 + count]);
    return prepare(call, &(PyArguments){.items = call->arguments + 1,
                                        .count = count - names->header.length,
                                        .names = names->items,
                                        .named = names->header.length});
}

static bool prepare_spread(NativeCall *call) {
    Value made;
    const Value dict = call->arguments[2];
    const int count = (int)py_length(call->heap, call->arguments[1]);
    const Sequence *names = py_collect(call, VALUE_TUPLE, dict, &made);
    Sequence *items = names ? py_collect(call, VALUE_TUPLE, call->arguments[1], &made) : NULL;
    if (!items)
        return false;
    for (int32_t i = 0; i < names->header.length; i++) {
        if (names->items[i].tag != VALUE_STRING)
            return py_raise(call, PY_TYPE_ERROR, "keywords must be strings",
                            "the keys of a dict after `**` must be strings");
        if (!py_append(call, items, py_parts(call->heap, dict)[i * ENTRY_PARTS + ENTRY_VALUE]))
            return false;
    }
    return prepare(call, &(PyArguments){.items = items->items,
                                        .count = count,
                                        .names = names->items,
                                        .named = names->header.length});
}

static bool find_method(NativeCall *call) {
    const Value name = call->arguments[0];
    const Value object = call->arguments[1];
    const Value likeliest = call->arguments[2];
    if (object.tag != VALUE_INSTANCE && likeliest.tag == VALUE_BUILTIN &&
        py_method_suits(call->heap, py_builtin(likeliest), object))
        return native_return(call, likeliest);
    Value found;
    Value self;
    if (!py_find_attribute(call, object, name, &found, &self))
        return false;
    if (!py_is_set(found))
        return py_no_attribute(call, object, name);
    value_store(&call->arguments[1], value_load(&self));
    return native_return(call, found);
}

static bool call_builtin(NativeCall *call) {
    Value result;
    return py_dispatch(call, call->arguments[0],
                       &(PyArguments){.items = call->arguments + 1, .count = call->count - 1},
                       &result) &&
           native_return(call, result);
}

const Native py_prepare_call = {.run = prepare_call};
const Native py_prepare_method = {.run = prepare_method};
const Native py_prepare_named = {.run = prepare_named};
const Native py_prepare_spread = {.run = prepare_spread};
const Native py_find_method = {.run = find_method};
const Native py_call_builtin = {.run = call_builtin};
