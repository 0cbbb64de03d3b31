/* `raise`, `assert` and `except`, and what to say of an exception that nothing caught. */
#include "games/karel/lang/python/runtime/runtime.h"

void py_describe_uncaught(const Heap *heap, Value exception, Buffer *out) {
    const Value note = py_parts(heap, exception)[INSTANCE_NOTE];
    if (py_is_a(heap, exception, PY_SYSTEM_EXIT))
        return;
    if (note.tag == VALUE_STRING)
        units_write(units_of(heap, note), ERROR_MESSAGE_SIZE, out);
    else
        buffer_printf(out, "the program raises %s",
                      py_class_name(heap, py_type_of(heap, exception)).text);
    const Value *arguments = py_own_attribute(heap, exception, py_known_name(PY_NAME_ARGS));
    if (note.tag == VALUE_STRING || !arguments || arguments->tag != VALUE_TUPLE ||
        py_length(heap, *arguments) == 0)
        return;
    const Value shown =
        py_length(heap, *arguments) == 1 ? py_parts(heap, *arguments)[0] : *arguments;
    buffer_add(out, ": ");
    if (shown.tag == VALUE_STRING)
        units_write(units_of(heap, shown), ERROR_MESSAGE_SIZE, out);
    else
        py_describe(heap, shown, ERROR_MESSAGE_SIZE, out);
}

static bool is_exception_type(const Heap *heap, Value value) {
    return py_is_type(value) && py_is_subclass(heap, value, py_type(PY_BASE_EXCEPTION));
}

static bool as_exception(NativeCall *call, Value *value) {
    if (is_exception_type(call->heap, *value) && !py_call(call, *value, &(PyArguments){0}, value))
        return false;
    return py_is_a(call->heap, *value, PY_BASE_EXCEPTION) ||
           py_raise(call, PY_TYPE_ERROR, "exceptions must derive from BaseException",
                    "`raise` needs an error such as `ValueError(\"why\")`, but it is given %s",
                    py_a_type(call, *value).text);
}

static bool to_exception(NativeCall *call) {
    Value exception = call->arguments[0];
    Value cause = call->count > 1 ? call->arguments[1] : value_null();
    if (!as_exception(call, &exception) || (cause.tag != VALUE_NULL && !as_exception(call, &cause)))
        return false;
    return (call->count == 1 ||
            py_put_attribute(call, exception, py_known_name(PY_NAME_CAUSE), cause)) &&
           native_return(call, exception);
}

static bool fail_assertion(NativeCall *call) {
    Buffer note = {0};
    Value exception = py_unset();
    buffer_add(&note, call->count ? "this `assert` is false: " : "this `assert` is false");
    const bool good = (!call->count || py_add_text(call, call->arguments[0], false, &note)) &&
                      py_new_exception(call, py_type(PY_ASSERTION_ERROR), call->arguments,
                                       call->count, &exception);
    Value text;
    if (!py_finish_text(call, good, &note, &text))
        return false;
    py_parts(call->heap, exception)[INSTANCE_NOTE] = text;
    return native_throw(call, exception);
}

static bool catches(NativeCall *call) {
    const Value type = py_type_of(call->heap, call->arguments[0]);
    const Value named = call->arguments[1];
    const bool several = named.tag == VALUE_TUPLE;
    bool caught = false;
    for (int64_t i = 0; i < (several ? py_length(call->heap, named) : 1); i++) {
        const Value kind = several ? py_parts(call->heap, named)[i] : named;
        if (!is_exception_type(call->heap, kind))
            return py_raise(
                call, PY_TYPE_ERROR,
                "catching classes that do not inherit from BaseException is not allowed",
                "`except` needs a kind of error such as `ValueError`, but it is given %s",
                py_a_type(call, kind).text);
        caught |= py_is_subclass(call->heap, type, kind);
    }
    return native_return(call, value_bool(caught));
}

static bool fail(NativeCall *call) {
    Buffer message = {0};
    units_write(units_of(call->heap, call->arguments[0]), ERROR_MESSAGE_SIZE, &message);
    native_fail(call, "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

static bool raise_error(NativeCall *call) {
    Value exception;
    if (!py_new_exception(call, call->arguments[0], &call->arguments[1], 1, &exception))
        return false;
    py_parts(call->heap, exception)[INSTANCE_NOTE] = call->arguments[2];
    return native_throw(call, exception);
}

const Native py_fail = {.run = fail};
const Native py_raise_error = {.run = raise_error};
const Native py_to_exception = {.run = to_exception};
const Native py_fail_assertion = {.run = fail_assertion};
const Native py_catches = {.run = catches};
