/* The exceptions that the machine and the natives throw, and what is said of one that nothing
 * catches. A program that catches one reads Java's own message; the student reads a plainer hint.
 */
#include "games/karel/lang/java/library.h"

#include "base/str.h"

#include <string.h>

enum { LONGEST_MESSAGE = 400 };

const char *const java_failure_classes[] = {"ArithmeticException",
                                            "ArrayIndexOutOfBoundsException",
                                            "ArrayStoreException",
                                            "ClassCastException",
                                            "ErrorException",
                                            "IllegalArgumentException",
                                            "NegativeArraySizeException",
                                            "NullPointerException",
                                            "NumberFormatException",
                                            "StackOverflowError",
                                            "StringIndexOutOfBoundsException",
                                            NULL};

/* A class of the student's may have the same name, but not the library's package. */
static int find_class(const Program *program, const char *name) {
    for (size_t i = 0; i < program->classes.count; i++) {
        const ClassInfo *info = &program->classes.items[i];
        if (info->kind == JAVA_VIEW_THROWABLE && string_equal(info->name, name) &&
            (string_starts_with(info->full_name, "java.lang.") ||
             string_starts_with(info->full_name, "acm.util.")))
            return (int)i;
    }
    return -1;
}

static bool set_text(NativeCall *call, const char *text, Value *field) {
    return !text || strings_make(call, text, strlen(text), field);
}

static bool make(NativeCall *call, const char *class, const char *message, const char *hint,
                 Value *exception) {
    const int number = find_class(native_program(call), class);
    Sequence *fields = number >= 0 ? native_new_instance(call, number, exception) : NULL;
    return fields && set_text(call, message, &fields->items[JAVA_MESSAGE_FIELD]) &&
           set_text(call, hint, &fields->items[JAVA_HINT_FIELD]);
}

bool java_throw(NativeCall *call, const char *class, const char *message, const char *hint) {
    Value exception;
    if (!native_program(call)->handlers.count)
        return native_fail(call, "%s", hint);
    return make(call, class, message, hint, &exception) && native_throw(call, exception);
}

bool java_require_objects(NativeCall *call, int count) {
    for (int i = 0; i < count; i++)
        if (call->arguments[i].tag == VALUE_NULL)
            return java_throw(call, "NullPointerException", NULL,
                              "a value here is `null`, so there is nothing to work on");
    return true;
}

static const char *karel_message(Opcode op) {
    if (op == OP_PICK)
        return "pickBeeper: No beepers on this corner";
    return op == OP_PUT ? "putBeeper: No beepers in bag" : "Karel is blocked";
}

static bool make_for_class(NativeCall *call, const Failure *failure, Value *exception) {
    const Instruction *at = failure->at;
    const ClassInfo *classes = call->heap->classes;
    const bool cast = at->op == OP_CAST;
    const char *found =
        classes[native_class_of(call, call->arguments[cast ? at->b : at->a])].full_name;
    if (!cast)
        return make(call, "ArrayStoreException", found, failure->message, exception);
    Error text;
    error_set(&text, "class %s cannot be cast to class %s", found, classes[at->c].full_name);
    return make(call, "ClassCastException", text.message, failure->message, exception);
}

bool java_make_exception(NativeCall *call, const Failure *failure, Value *exception) {
    const char *hint = failure->message;
    const Value *registers = call->arguments;
    switch (failure->cause) {
    case CAUSE_KAREL:
        return make(call, "ErrorException", karel_message(failure->at->op), hint, exception);
    case CAUSE_STACK: return make(call, "StackOverflowError", NULL, hint, exception);
    case CAUSE_DIVISION: return make(call, "ArithmeticException", "/ by zero", hint, exception);
    case CAUSE_NULL: return make(call, "NullPointerException", NULL, hint, exception);
    case CAUSE_CLASS: return make_for_class(call, failure, exception);
    case CAUSE_INDEX:
        return make(call, "ArrayIndexOutOfBoundsException",
                    format_label("Index %d out of bounds for length %d",
                                 (int)registers[failure->at->c].integer,
                                 heap_object(call->heap, registers[failure->at->b])->length)
                        .text,
                    hint, exception);
    default:
        return make(call, failure->type ? failure->type : "IllegalArgumentException", hint, hint,
                    exception);
    }
}

void java_describe_uncaught(const Heap *heap, Value exception, Buffer *out) {
    const Value *fields = heap_sequence(heap, exception)->items;
    if (fields[JAVA_HINT_FIELD].tag == VALUE_STRING) {
        units_write(units_of(heap, fields[JAVA_HINT_FIELD]), LONGEST_MESSAGE, out);
        return;
    }
    buffer_printf(out, "nothing catches this `%s`", heap_class(heap, exception)->name);
    if (fields[JAVA_MESSAGE_FIELD].tag != VALUE_STRING)
        return;
    buffer_add(out, ": ");
    units_write(units_of(heap, fields[JAVA_MESSAGE_FIELD]), LONGEST_MESSAGE, out);
}
