/* The natives that generated code calls, and what the machine asks of the language. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/str.h"
#include "games/karel/lang/suggest.h"

#include <string.h>

enum {
    MOST_SPREAD = 120000, /* arguments, about where Node gives up */
    UNCAUGHT_SIZE = 200,
};

/* After `list.psh`, names the receiver's method that is nearest. */
static Label suggest_method(const NativeCall *call, const char *code) {
    const char *dot = strrchr(code, '.');
    Suggestion suggestion = {.unknown = dot ? dot + 1 : ""};
    const Value receiver = call->arguments[JS_RECEIVER];
    if (!dot || receiver.tag <= VALUE_NULL)
        return suggestion_text(&suggestion);
    if (string_equal(dot, ".length") || (string_equal(dot, ".size") && receiver.tag == VALUE_SET))
        return format_label("; leave out the brackets");
    if (receiver.tag == VALUE_LIST && (string_equal(dot, ".append") || string_equal(dot, ".add")))
        suggestion.best = "push";
    js_offer_members(js_members_of(call->heap, receiver), &suggestion);
    return suggestion_text(&suggestion);
}

static bool check_callee(NativeCall *call) {
    const Value callee = call->arguments[JS_CALLEE];
    if (js_is_function(callee))
        return true;
    const Label code = js_code_here(call);
    return native_raise(call, "TypeError", "`%s` is not a function: it is %s%s", code.text,
                        js_kind_name(callee).text, suggest_method(call, code.text).text);
}

static bool needs_new(NativeCall *call, const JsBuiltin *builtin) {
    return builtin->native.run == js_construct_table &&
           !native_raise(call, "TypeError", "a %s is made with `new %s()`", builtin->name,
                         builtin->name);
}

static bool call_value(NativeCall *call) {
    Value *registers = call->arguments;
    if (!check_callee(call))
        return false;
    if (registers[JS_CALLEE].tag != VALUE_BUILTIN)
        return js_call(call, registers[JS_CALLEE], registers[JS_RECEIVER],
                       registers + JS_FIRST_ARGUMENT, js_argument_count(call), &registers[0]);
    const JsBuiltin *builtin = registers[JS_CALLEE].entry;
    call->variant = builtin->native.variant;
    return !needs_new(call, builtin) && builtin->native.run(call);
}

static bool call_with_array(NativeCall *call, Value receiver, Value *result) {
    const Sequence *arguments = heap_sequence(call->heap, js_argument(call, 0));
    if (arguments->header.length > MOST_SPREAD)
        return native_raise(call, "RangeError", "this call has too many arguments");
    Value value;
    if (!js_call(call, call->arguments[JS_CALLEE], receiver, arguments->items,
                 arguments->header.length, &value))
        return false;
    *result = value;
    return true;
}

static bool call_spread(NativeCall *call) {
    return check_callee(call) &&
           call_with_array(call, call->arguments[JS_RECEIVER], &call->arguments[0]);
}

/* The new object waits with native_save while its constructor runs. */
static bool construct(NativeCall *call) {
    const Value callee = call->arguments[JS_CALLEE];
    if (callee.tag == VALUE_BUILTIN && ((const JsBuiltin *)callee.entry)->constructs)
        return call_with_array(call, js_undefined(), &call->arguments[0]);
    if (callee.tag == VALUE_BUILTIN && js_is_function(callee) &&
        ((const JsBuiltin *)callee.entry)->members)
        return js_unsupported(call, "numbers, strings and booleans made with `new`");
    if (callee.tag != VALUE_CLOSURE ||
        !heap_sequence(call->heap, callee)->items[JS_FUNCTION_CONSTRUCTS].integer)
        return native_raise(call, "TypeError", "`%s` cannot be used with `new`",
                            js_code_here(call).text);
    Value object = native_saved(call);
    if (object.tag == VALUE_UNSET) {
        Sequence *table = js_table_new(call, JS_CONSTRUCTED, 2, &object);
        if (!table)
            return false;
        table->items[JS_MAKER_ITEM] = callee;
        native_save(call, object);
    }
    Value result;
    return call_with_array(call, object, &result) &&
           native_return(call, js_is_object(result) ? result : object);
}

/* The variant is the tag. */
static bool make_sequence(NativeCall *call) {
    Value made;
    Sequence *sequence =
        (Sequence *)native_allocate(call, (ValueTag)call->variant, call->count, &made);
    if (!sequence)
        return false;
    for (int i = 0; i < call->count; i++)
        sequence->items[sequence->header.length++] = call->arguments[i];
    return native_return(call, made);
}

static bool push(NativeCall *call) {
    for (int i = 1; i < call->count; i++)
        if (!js_push(call, heap_sequence(call->heap, call->arguments[0]), call->arguments[i]))
            return false;
    return true;
}

static bool push_all(NativeCall *call) {
    return js_push_all(call, heap_sequence(call->heap, call->arguments[0]), call->arguments[1]);
}

/* The variant says whether the object is there already, as the first argument. */
static bool define(NativeCall *call) {
    Value object = call->arguments[0];
    if (!call->variant && !js_table_new(call, JS_PLAIN, call->count / 2, &object))
        return false;
    for (int i = call->variant; i < call->count; i += 2) {
        Value key;
        if (!js_to_key(call, call->arguments[i], &key) ||
            !js_table_put(call, heap_sequence(call->heap, object), key, call->arguments[i + 1]))
            return false;
    }
    return native_return(call, object);
}

static bool define_all(NativeCall *call) {
    return js_copy_properties(call, heap_sequence(call->heap, call->arguments[0]),
                              call->arguments[1]);
}

static bool object_rest(NativeCall *call) {
    Value copy;
    Sequence *table = js_table_new(call, JS_PLAIN, 0, &copy);
    if (!table || !js_copy_properties(call, table, call->arguments[0]))
        return false;
    for (int i = 1; i < call->count; i++) {
        Value key;
        if (!js_to_key(call, call->arguments[i], &key))
            return false;
        js_table_remove(call, table, key);
    }
    return native_return(call, copy);
}

static bool join(NativeCall *call) {
    JsText text = {0};
    bool complete = true;
    for (int i = 0; complete && i < call->count; i++)
        complete = js_add_text(call, &text, call->arguments[i]);
    return js_return_text(call, &text, complete);
}

static bool iterate(NativeCall *call) {
    Value iterator;
    return (call->variant == JS_PROPERTY_NAMES
                ? js_iterator_new(call, call->arguments[0], JS_PROPERTY_NAMES, &iterator)
                : js_iterate(call, call->arguments[0], &iterator)) &&
           native_return(call, iterator);
}

static bool next(NativeCall *call) {
    return js_next(call, call->arguments[0], &call->arguments[0]);
}

static bool fail(NativeCall *call) {
    static const char *const types[] = {NULL, "TypeError", "ReferenceError"};
    Buffer message = {0};
    units_write(units_of(call->heap, call->arguments[0]), SIZE_MAX, &message);
    native_raise(call, types[call->variant], "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

/* Karel's commands answer with the machine's whole numbers, which JavaScript does not have. The
 * variant is the instruction that then makes a collection of them, or else JS_DO_ADOPT. */
static bool adopt(NativeCall *call) {
    for (int i = 0; i < call->count; i++)
        if (call->arguments[i].tag == VALUE_INTEGER)
            call->arguments[i] = value_double((double)call->arguments[i].integer);
    if (call->variant == JS_DO_ADOPT)
        return true;
    const Native *make = &js_instructions[call->variant];
    call->variant = make->variant;
    return make->run(call);
}

static const Native MAKE_ARRAY = {.run = adopt, .variant = JS_DO_ARRAY};
static const Native MAKE_OBJECT = {.run = adopt, .variant = JS_DO_OBJECT};

const Native js_instructions[JS_INSTRUCTION_COUNT] = {
    [JS_DO_CALL] = {.run = call_value},
    [JS_DO_SPREAD_CALL] = {.run = call_spread},
    [JS_DO_NEW] = {.run = construct},
    [JS_DO_CLOSURE] = {.run = make_sequence, .variant = VALUE_CLOSURE},
    [JS_DO_CELL] = {.run = make_sequence, .variant = VALUE_CELL},
    [JS_DO_ARRAY] = {.run = make_sequence, .variant = VALUE_LIST},
    [JS_DO_PUSH] = {.run = push},
    [JS_DO_PUSH_ALL] = {.run = push_all},
    [JS_DO_DEFINE] = {.run = define, .variant = 1},
    [JS_DO_DEFINE_ALL] = {.run = define_all},
    [JS_DO_OBJECT] = {.run = define},
    [JS_DO_OBJECT_REST] = {.run = object_rest},
    [JS_DO_JOIN] = {.run = join},
    [JS_DO_ITERATE] = {.run = iterate, .variant = JS_VALUES},
    [JS_DO_ITERATE_KEYS] = {.run = iterate, .variant = JS_PROPERTY_NAMES},
    [JS_DO_NEXT] = {.run = next},
    [JS_DO_ADOPT] = {.run = adopt, .variant = JS_DO_ADOPT},
    [JS_DO_FAIL] = {.run = fail},
    [JS_DO_FAIL_TYPE] = {.run = fail, .variant = 1},
    [JS_DO_FAIL_REFERENCE] = {.run = fail, .variant = 2},
};

/* A failure with no type refuses something that real JavaScript would do, so nothing catches it. */
static bool make_exception(NativeCall *call, const Failure *failure, Value *exception) {
    const char *type = failure->cause == CAUSE_KAREL   ? "Error"
                       : failure->cause == CAUSE_STACK ? "RangeError"
                       : failure->cause == CAUSE_UNSET ? "ReferenceError"
                                                       : failure->type;
    const JsBuiltin *maker = type ? js_global_find(type) : NULL;
    Value message;
    return type && js_make_text(call, failure->message, &message) &&
           js_make_error(call, maker ? maker : js_errors, message, exception);
}

static void describe_uncaught(const Heap *heap, Value exception, Buffer *out) {
    buffer_add(out, "nothing caught ");
    js_describe(heap, exception, UNCAUGHT_SIZE, out);
}

const LanguageRuntime js_runtime = {.utf16_strings = true,
                                    .describe = js_describe,
                                    .operate = js_operate,
                                    .make_exception = make_exception,
                                    .describe_uncaught = describe_uncaught,
                                    .open = js_open,
                                    .empty_list_is_true = true,
                                    .make_list = &MAKE_ARRAY,
                                    .make_tuple = &MAKE_ARRAY,
                                    .make_dict = &MAKE_OBJECT};
