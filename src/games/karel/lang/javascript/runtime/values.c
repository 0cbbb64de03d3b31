/* Making strings and arrays, naming values in messages, and calling functions. */
#include "games/karel/lang/javascript/runtime/runtime.h"

#include "base/utf8.h"

#include <string.h>
#include <unictype.h>

enum {
    LONGEST_CODE = 48,
    LONGEST_MESSAGE = 4096,
    FEW_REGISTERS = 8,
    BYTE_ORDER_MARK = 0xFEFF,
};

bool js_units_are(Units units, const char *ascii) {
    int64_t at = 0;
    while (at < units.length && ascii[at] && units.items[at] == (uint32_t)ascii[at])
        at++;
    return at == units.length && !ascii[at];
}

bool js_is_blank(uint32_t unit) {
    return (unit >= '\t' && unit <= '\r') || unit == BYTE_ORDER_MARK ||
           uc_is_general_category_withtable(unit, UC_CATEGORY_MASK_Z);
}

const char *js_type_of(Value value) {
    switch (value.tag) {
    case VALUE_UNSET: return "undefined";
    case VALUE_NULL: return js_is_undefined(value) ? "undefined" : "object";
    case VALUE_BOOL: return "boolean";
    case VALUE_DOUBLE: return "number";
    case VALUE_STRING: return "string";
    default: return js_is_function(value) ? "function" : "object";
    }
}

Label js_kind_name(Value value) {
    if (value.tag == VALUE_NULL)
        return format_label("`%s`", js_is_undefined(value) ? "undefined" : "null");
    const char *type = value.tag == VALUE_LIST ? "array" : js_type_of(value);
    return format_label("%s %s", *type == 'a' || *type == 'o' ? "an" : "a", type);
}

Label js_function_name(const Heap *heap, Value function) {
    if (function.tag == VALUE_BUILTIN)
        return format_label("%s", ((const JsBuiltin *)function.entry)->name);
    Buffer text = {0};
    units_write(units_of(heap, heap_sequence(heap, function)->items[JS_FUNCTION_NAME]), LABEL_SIZE,
                &text);
    const Label name = format_label("%s", buffer_text(&text));
    buffer_free(&text);
    return name;
}

Label js_code_here(const NativeCall *call) {
    const SourcePlace place = native_place(call);
    const char *code = program_file_text(native_program(call), place.file) + place.offset;
    int length = 0;
    while (length < MIN(place.length, LONGEST_CODE) && code[length] != '\n')
        length++;
    Label label = format_label("%.*s", length, code);
    utf8_mend(label.text);
    return length < place.length ? format_label("%s…", label.text) : label;
}

bool js_make_text(NativeCall *call, const char *text, Value *string) {
    return strings_make(call, text, strlen(text), string);
}

bool js_make_string(NativeCall *call, Units units, Value *string) {
    Object *object = native_allocate(call, VALUE_STRING, units.length, string);
    if (object && units.length)
        memcpy(object_units(object), units.items, (size_t)units.length * sizeof *units.items);
    return object != NULL;
}

bool js_make_array(NativeCall *call, const Value *items, int64_t count, Value *array) {
    Value made;
    Sequence *list = (Sequence *)native_allocate(call, VALUE_LIST, count, &made);
    if (!list)
        return false;
    if (count)
        memcpy(list->items, items, (size_t)count * sizeof *items);
    list->header.length = (int32_t)count;
    *array = made;
    return true;
}

bool js_resize(NativeCall *call, Sequence *array, int64_t length) {
    if (!native_reserve(call, array, length))
        return false;
    native_charge(call, (uint64_t)MAX(length - array->header.length, 0) * sizeof(Value));
    for (int64_t i = array->header.length; i < length; i++)
        array->items[i] = value_of(VALUE_UNSET, 0);
    array->header.length = (int32_t)length;
    return true;
}

bool js_push(NativeCall *call, Sequence *array, Value item) {
    if (!native_reserve(call, array, (int64_t)array->header.length + 1))
        return false;
    array->items[array->header.length++] = item;
    return true;
}

bool js_unsupported(NativeCall *call, const char *construct) {
    return native_fail(call, "%s are not supported in Karel programs", construct);
}

static bool call_builtin(NativeCall *call, Value *registers, int count, Value *result) {
    const JsBuiltin *builtin = registers[JS_CALLEE].entry;
    if (builtin->calls_back)
        return js_unsupported(call, format_label("indirect calls of `%s`", builtin->name).text);
    if (call->depth > JS_DEEPEST_DATA)
        return native_raise(call, "RangeError", "these calls are nested too deeply");
    NativeCall inner = *call;
    inner.arguments = registers;
    inner.count = count;
    inner.variant = builtin->native.variant;
    inner.depth++;
    const bool done = builtin->native.run(&inner);
    call->allocated = inner.allocated;
    *result = registers[0];
    return done && native_within_limit(call);
}

/* `registers` has room for the function's parameters, and one more for the rest. */
static bool call_closure(NativeCall *call, int routine, Value *registers, int count,
                         Value *result) {
    const FunctionInfo *info = &native_program(call)->functions.items[routine];
    const int rest = MAX(count - info->parameters, 0);
    for (int i = count; i < info->parameters; i++)
        registers[i] = js_undefined();
    if (info->variadic &&
        !js_make_array(call, registers + info->parameters, rest, &registers[info->parameters]))
        return false;
    return native_call_back(call, routine, registers, info->parameters + info->variadic, result);
}

bool js_call(NativeCall *call, Value function, Value receiver, const Value *arguments, int count,
             Value *result) {
    if (!js_is_function(function))
        return native_raise(call, "TypeError", "`%s` needs a function, but was given %s",
                            js_code_here(call).text, js_kind_name(function).text);
    const bool builtin = function.tag == VALUE_BUILTIN;
    const int routine =
        builtin ? 0 : (int)heap_sequence(call->heap, function)->items[JS_FUNCTION_ROUTINE].integer;
    const int given = JS_FIRST_ARGUMENT + count;
    const int room = MAX(given, native_program(call)->functions.items[routine].parameters) + 1;
    Value few[FEW_REGISTERS];
    Value *registers = room <= FEW_REGISTERS ? few : memory_new((size_t)room, sizeof(Value));
    registers[JS_CALLEE] = function;
    registers[JS_RECEIVER] = receiver;
    for (int i = 0; i < count; i++)
        registers[JS_FIRST_ARGUMENT + i] =
            arguments[i].tag == VALUE_UNSET ? js_undefined() : arguments[i];
    native_charge(call, (uint64_t)room * sizeof(Value));
    const bool done = builtin ? call_builtin(call, registers, given, result)
                              : call_closure(call, routine, registers, given, result);
    if (registers != few)
        free(registers);
    return done;
}

Value *js_saved_state(NativeCall *call, int count, bool *fresh) {
    Value saved = native_saved(call);
    *fresh = saved.tag == VALUE_UNSET;
    if (*fresh) {
        Sequence *state = (Sequence *)native_allocate(call, VALUE_TUPLE, count, &saved);
        if (!state || !js_resize(call, state, count))
            return NULL;
        native_save(call, saved);
    }
    return heap_sequence(call->heap, saved)->items;
}

Value js_own_value(const Heap *heap, Value object, const char *key) {
    const Sequence *table = heap_sequence(heap, object);
    for (int32_t i = 0; i < table->header.length; i += 2)
        if (table->items[i].tag == VALUE_STRING &&
            js_units_are(units_of(heap, table->items[i]), key))
            return table->items[i + 1];
    return value_of(VALUE_UNSET, 0);
}

void js_write_error(const Heap *heap, Value error, Buffer *out) {
    const Value *items = heap_sequence(heap, error)->items;
    const Value name = js_own_value(heap, error, "name");
    const Value message = items[JS_MESSAGE_ITEM];
    if (name.tag == VALUE_STRING)
        units_write(units_of(heap, name), out->length + LONGEST_MESSAGE, out);
    else
        buffer_add(out, js_function_name(heap, items[JS_MAKER_ITEM]).text);
    if (message.tag != VALUE_STRING || !units_of(heap, message).length)
        return;
    buffer_add(out, ": ");
    units_write(units_of(heap, message), out->length + LONGEST_MESSAGE, out);
}
