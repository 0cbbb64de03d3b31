/* Making and throwing exceptions. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_ATTRIBUTES = 3 };

Sequence *py_new_instance(NativeCall *call, Value type, Value *made) {
    Sequence *instance = (Sequence *)native_allocate(
        call, VALUE_INSTANCE, INSTANCE_ATTRIBUTES + 2 * USUAL_ATTRIBUTES, made);
    if (!instance)
        return NULL;
    const bool guarded =
        py_is_set(py_class_attribute(call->heap, type, py_known_name(PY_NAME_SETATTR)));
    instance->header.length = INSTANCE_ATTRIBUTES;
    instance->items[INSTANCE_CLASS] = type;
    instance->items[INSTANCE_NOTE] = guarded ? value_bool(true) : value_null();
    return instance;
}

bool py_new_exception(NativeCall *call, Value type, const Value *arguments, int count,
                      Value *made) {
    Value tuple;
    Sequence *exception = py_new(call, VALUE_TUPLE, arguments, count, &tuple)
                              ? py_new_instance(call, type, made)
                              : NULL;
    if (!exception)
        return false;
    exception->items[exception->header.length++] = py_known_name(PY_NAME_ARGS);
    exception->items[exception->header.length++] = tuple;
    return true;
}

bool py_throw(NativeCall *call, PyType type, Value argument, const char *note) {
    Value exception;
    return py_new_exception(call, py_type(type), &argument, 1, &exception) &&
           strings_make(call, note, strlen(note),
                        &py_parts(call->heap, exception)[INSTANCE_NOTE]) &&
           native_throw(call, exception);
}

bool py_raise(NativeCall *call, PyType type, const char *text, const char *format, ...) {
    char note[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    utf8_mend(note);
    Value message;
    return strings_make(call, text, strlen(text), &message) && py_throw(call, type, message, note);
}

/* The mode of an OP_REQUIRE says whether its variable is local. */
static PyType word_unset(const Program *program, const Instruction *at, Label *text) {
    const SourcePlace place = program->places.items[at - program->code.items];
    const char *name = program_file_text(program, place.file) + place.offset;
    if (at->mode)
        *text = format_label(
            "cannot access local variable '%.*s' where it is not associated with a value",
            place.length, name);
    else
        *text = format_label("name '%.*s' is not defined", place.length, name);
    return at->mode ? PY_UNBOUND_LOCAL_ERROR : PY_NAME_ERROR;
}

/* Stanford's library has one kind of crash and Reeborg's has several. Ours are both at once. */
bool py_make_exception(NativeCall *call, const Failure *failure, Value *exception) {
    Label text = {.text = "maximum recursion depth exceeded"};
    const char *message = text.text;
    PyType type = PY_RECURSION_ERROR;
    if (failure->cause == CAUSE_UNSET) {
        type = word_unset(native_program(call), failure->at, &text);
    } else if (failure->cause == CAUSE_KAREL) {
        message = failure->message;
        type = failure->fault == FAULT_BLOCKED ? PY_WALL_COLLISION_ERROR : PY_MISSING_OBJECT_ERROR;
        if (failure->fault == FAULT_RUNTIME)
            type = PY_REEBORG_ERROR;
    } else if (failure->cause != CAUSE_STACK) {
        return false;
    }
    Value argument;
    return strings_make(call, message, strlen(message), &argument) &&
           py_new_exception(call, py_type(type), &argument, 1, exception) &&
           strings_make(call, failure->message, strlen(failure->message),
                        &py_parts(call->heap, *exception)[INSTANCE_NOTE]);
}
