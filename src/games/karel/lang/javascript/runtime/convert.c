/* JavaScript's conversions to primitives, numbers, strings and property keys. */
#include "games/karel/lang/javascript/runtime/runtime.h"

#include "base/utf8.h"
#include "games/karel/lang/javascript/runtime/numbers.h"

#include <string.h>

enum { LONGEST_INDEX = 10 };

static const double LAST_INDEX = 4294967294.0;

/* The arrays being joined, from the innermost out. One that holds itself adds nothing there. */
typedef struct Joining {
    Value array;
    const struct Joining *outer;
    int depth;
} Joining;

static bool add_value(NativeCall *call, JsText *text, Value value, const Joining *outer);

bool js_add_units(NativeCall *call, JsText *text, Units units) {
    if (text->count + (size_t)units.length > JS_LONGEST_TEXT)
        return native_out_of_memory(call);
    ARRAY_RESERVE(text, text->count + (size_t)units.length + 1);
    if (units.length)
        memcpy(text->items + text->count, units.items, (size_t)units.length * sizeof *units.items);
    text->count += (size_t)units.length;
    native_charge(call, (uint64_t)units.length * sizeof *units.items);
    return native_within_limit(call);
}

static bool add_joined(NativeCall *call, JsText *text, Value array, Units separator,
                       const Joining *outer) {
    const Joining joining = {.array = array, .outer = outer, .depth = outer ? outer->depth + 1 : 0};
    for (; outer; outer = outer->outer)
        if (outer->array.integer == array.integer)
            return true;
    if (joining.depth > JS_DEEPEST_DATA)
        return native_raise(call, "RangeError", "these arrays are nested too deeply");
    const Sequence *list = heap_sequence(call->heap, array);
    native_charge(call, (uint64_t)list->header.length * sizeof(Sequence) * 2);
    for (int32_t i = 0; i < list->header.length; i++)
        if ((i > 0 && !js_add_units(call, text, separator)) ||
            (list->items[i].tag > VALUE_NULL && !add_value(call, text, list->items[i], &joining)))
            return false;
    return true;
}

static void write_function(const NativeCall *call, Value function, Buffer *out) {
    const Value *parts =
        function.tag == VALUE_CLOSURE ? heap_sequence(call->heap, function)->items : NULL;
    if (parts && parts[JS_FUNCTION_LENGTH].integer)
        buffer_add_bytes(
            out, program_file_text(native_program(call), 0) + parts[JS_FUNCTION_OFFSET].integer,
            (size_t)parts[JS_FUNCTION_LENGTH].integer);
    else
        buffer_printf(out, "function %s() { [native code] }",
                      js_function_name(call->heap, function).text);
}

/* Anything but a string or an array, without calling the program. */
static void write_plainly(const NativeCall *call, Value value, Buffer *out) {
    if (value.tag == VALUE_DOUBLE)
        js_write_number(value.real, out);
    else if (value.tag == VALUE_BOOL)
        buffer_add(out, value.integer ? "true" : "false");
    else if (value.tag <= VALUE_NULL)
        buffer_add(out, value.tag == VALUE_UNSET || js_is_undefined(value) ? "undefined" : "null");
    else if (js_is_function(value))
        write_function(call, value, out);
    else if (js_has_class(call->heap, value, JS_ERROR))
        js_write_error(call->heap, value, out);
    else if (value.tag == VALUE_BUILTIN)
        buffer_printf(out, "[object %s]", js_function_name(call->heap, value).text);
    else if (value.tag == VALUE_SET)
        buffer_add(out, js_has_class(call->heap, value, JS_MAP) ? "[object Map]" : "[object Set]");
    else
        buffer_add(out, value.tag == VALUE_TUPLE ? "[object Array Iterator]" : "[object Object]");
}

static bool add_plainly(NativeCall *call, JsText *text, Value value) {
    Buffer plain = {0};
    write_plainly(call, value, &plain);
    bool added = true;
    for (size_t at = 0; added && at < plain.length;) {
        uint32_t units[2];
        const size_t count = unit_split(utf8_next(plain.chars, plain.length, &at), units);
        added = js_add_units(call, text, (Units){.items = units, .length = (int64_t)count});
    }
    native_charge(call, plain.length * sizeof(Value));
    buffer_free(&plain);
    return added;
}

/* What an object's own `toString` or `valueOf` makes of it; unset if the usual text stands. */
static bool ask_object(NativeCall *call, Value object, bool wants_string, Value *primitive) {
    native_charge(call, (uint64_t)heap_object(call->heap, object)->length * sizeof(Value));
    if (!native_within_limit(call))
        return false;
    for (int turn = 0; turn < 2; turn++) {
        const bool to_string = wants_string == (turn == 0);
        const Value method = js_own_value(call->heap, object, to_string ? "toString" : "valueOf");
        *primitive = value_of(VALUE_UNSET, 0);
        if (method.tag == VALUE_UNSET && to_string)
            return true;
        if (!js_is_function(method))
            continue;
        if (!js_call(call, method, object, NULL, 0, primitive))
            return false;
        if (!js_is_object(*primitive))
            return true;
    }
    return native_raise(call, "TypeError", "this object's `toString` does not give a string");
}

static bool add_value(NativeCall *call, JsText *text, Value value, const Joining *outer) {
    static const uint32_t comma = ',';
    Value primitive = value_of(VALUE_UNSET, 0);
    if (value.tag == VALUE_DICT && !ask_object(call, value, true, &primitive))
        return false;
    if (primitive.tag != VALUE_UNSET)
        value = primitive;
    if (value.tag == VALUE_STRING)
        return js_add_units(call, text, units_of(call->heap, value));
    if (value.tag == VALUE_LIST)
        return add_joined(call, text, value, (Units){.items = &comma, .length = 1}, outer);
    return add_plainly(call, text, value);
}

bool js_add_text(NativeCall *call, JsText *text, Value value) {
    return add_value(call, text, value, NULL);
}

bool js_add_joined(NativeCall *call, JsText *text, Value array, Units separator) {
    return add_joined(call, text, array, separator, NULL);
}

static bool finish_text(NativeCall *call, JsText *text, bool complete, Value *string) {
    const Units units = {.items = text->items, .length = (int64_t)text->count};
    const bool made = complete && js_make_string(call, units, string);
    ARRAY_FREE(text);
    return made;
}

bool js_return_text(NativeCall *call, JsText *text, bool complete) {
    return finish_text(call, text, complete, &call->arguments[0]);
}

bool js_to_string(NativeCall *call, Value value, Value *string) {
    JsText text = {0};
    if (value.tag != VALUE_STRING)
        return finish_text(call, &text, js_add_text(call, &text, value), string);
    *string = value;
    return true;
}

bool js_to_primitive(NativeCall *call, Value value, bool wants_string, Value *primitive) {
    *primitive = value;
    if (value.tag != VALUE_DICT)
        return !js_is_object(value) || js_to_string(call, value, primitive);
    JsText text = {0};
    return ask_object(call, value, wants_string, primitive) &&
           (primitive->tag != VALUE_UNSET ||
            finish_text(call, &text, add_plainly(call, &text, value), primitive));
}

/* A NUL would end the text early, so it becomes another character that is in no number. */
void js_write_trimmed(Units units, Buffer *out) {
    units = units_trim(units, js_is_blank);
    for (int64_t i = 0; i < units.length; i++)
        buffer_add_codepoint(out,
                             units.items[i] && units.items[i] < ASCII_END ? units.items[i] : '?');
}

bool js_to_number(NativeCall *call, Value value, double *number) {
    if (js_is_object(value) && !js_to_primitive(call, value, false, &value))
        return false;
    if (value.tag == VALUE_DOUBLE || value.tag == VALUE_BOOL) {
        *number = value.tag == VALUE_DOUBLE ? value.real : (double)value.integer;
    } else if (value.tag == VALUE_STRING) {
        Buffer text = {0};
        js_write_trimmed(units_of(call->heap, value), &text);
        native_charge(call, (uint64_t)units_of(call->heap, value).length * sizeof(Value));
        *number = js_parse_number(buffer_text(&text));
        buffer_free(&text);
        return native_within_limit(call);
    } else {
        *number = js_is_undefined(value) ? (double)NAN : 0;
    }
    return true;
}

bool js_to_whole(NativeCall *call, Value value, double otherwise, double *whole) {
    *whole = otherwise;
    if (!js_is_undefined(value) && !js_to_number(call, value, whole))
        return false;
    *whole = isnan(*whole) ? 0 : trunc(*whole);
    return true;
}

bool js_to_position(NativeCall *call, Value value, int64_t length, int64_t otherwise,
                    int64_t *position) {
    double whole;
    if (!js_to_whole(call, value, (double)otherwise, &whole))
        return false;
    *position = (int64_t)fmin(fmax(whole < 0 ? whole + (double)length : whole, 0), (double)length);
    return true;
}

/* The index that a string is the usual way to write, or -1. */
static double index_in(Units units) {
    if (units.length == 0 || units.length > LONGEST_INDEX ||
        (units.length > 1 && units.items[0] == '0'))
        return -1;
    double index = 0;
    for (int64_t i = 0; i < units.length; i++) {
        if (units.items[i] < '0' || units.items[i] > '9')
            return -1;
        index = index * DECIMAL + (units.items[i] - '0');
    }
    return index <= LAST_INDEX ? index : -1;
}

bool js_to_key(NativeCall *call, Value value, Value *key) {
    if (value.tag == VALUE_DOUBLE && value.real >= 0 && value.real <= LAST_INDEX &&
        value.real == (double)(int64_t)value.real) {
        *key = value_double(fabs(value.real));
        return true;
    }
    if (!js_to_string(call, value, key))
        return false;
    const double index = index_in(units_of(call->heap, *key));
    if (index >= 0)
        *key = value_double(index);
    return true;
}
