/* console.log as Node has it, with its `%s` and the like, and CodeHS's print and println. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/utf8.h"

#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

/* The output is a C string of UTF-8, which can hold neither half a pair nor a NUL. */
static void write_units(Units units, Buffer *out) {
    for (int64_t at = 0; at < units.length;) {
        const uint32_t character = units_next(units, true, &at);
        const bool half = character >= FIRST_SURROGATE && character <= LAST_SURROGATE;
        buffer_add_codepoint(out, half || !character ? REPLACEMENT_CHARACTER : character);
    }
}

static void write_value(const Heap *heap, Value value, int depth, Buffer *out) {
    if (value.tag == VALUE_STRING)
        write_units(units_of(heap, value), out);
    else
        js_inspect(heap, value, depth, out);
}

static bool convert_with(NativeCall *call, bool (*convert)(NativeCall *call), Value *value) {
    const JsBuiltin builtin = {.name = "", .native = {.run = convert}};
    const Value given = *value;
    return js_call(call, js_builtin_value(&builtin), js_undefined(), &given, 1, value);
}

static bool write_formatted(NativeCall *call, uint32_t code, Value value, Buffer *out) {
    const bool own_text =
        js_is_function(value) ||
        (value.tag == VALUE_DICT && js_is_function(js_own_value(call->heap, value, "toString")));
    if (code == 'j')
        return js_write_json(call, value, out);
    if ((code == 'd' && !convert_with(call, js_convert_to_number, &value)) ||
        (code == 'i' && !convert_with(call, js_parse_integer, &value)) ||
        (code == 'f' && !convert_with(call, js_parse_float, &value)) ||
        (code == 's' && own_text && !js_to_string(call, value, &value)))
        return false;
    if (code == 'o' && js_is_object(value))
        return js_unsupported(call, "objects printed with `%o`");
    if (code == 'o' || code == 'O')
        js_inspect(call->heap, value, JS_INSPECT_DEPTH, out);
    else if (code != 'c')
        write_value(call->heap, value, 0, out);
    return true;
}

/* Writes the first argument, with later ones in the places that it marks. `used` counts them all.
 */
static bool write_format(NativeCall *call, int *used, Buffer *out) {
    const Units format = units_of(call->heap, js_argument(call, 0));
    int64_t copied = 0;
    *used = 1;
    for (int64_t at = 0; at + 1 < format.length; at++) {
        if (format.items[at] != '%')
            continue;
        const uint32_t code = format.items[++at];
        const bool takes = code && code < ASCII_END && strchr("sdifjoOc", (int)code) &&
                           *used < js_argument_count(call);
        if (!takes && code != '%')
            continue;
        write_units(units_part(format, copied, at - takes), out);
        copied = at + 1;
        if (takes && !write_formatted(call, code, js_argument(call, (*used)++), out))
            return false;
    }
    write_units(units_part(format, copied, format.length), out);
    return true;
}

static bool finish(NativeCall *call, Buffer *text, bool complete) {
    if (complete)
        native_print(call, buffer_text(text), text->length);
    native_charge(call, text->length * sizeof(Value));
    buffer_free(text);
    return complete && native_return(call, js_undefined());
}

static bool log_line(NativeCall *call) {
    Buffer text = {0};
    int used = 0;
    bool complete = js_argument_count(call) < 2 || js_argument(call, 0).tag != VALUE_STRING ||
                    write_format(call, &used, &text);
    for (; complete && used < js_argument_count(call); used++) {
        buffer_add(&text, used ? " " : "");
        write_value(call->heap, js_argument(call, used), JS_INSPECT_DEPTH, &text);
        complete = text.length < JS_LONGEST_TEXT || native_out_of_memory(call);
    }
    buffer_add_char(&text, '\n');
    return finish(call, &text, complete);
}

bool js_print(NativeCall *call) {
    Value string;
    Buffer text = {0};
    if (js_argument_count(call) && !js_to_string(call, js_argument(call, 0), &string))
        return false;
    if (js_argument_count(call))
        write_units(units_of(call->heap, string), &text);
    buffer_add(&text, call->variant ? "\n" : "");
    return finish(call, &text, true);
}

const JsBuiltin js_console[] = {
    JS_BUILTIN("log", log_line, 0),   JS_BUILTIN("info", log_line, 0),
    JS_BUILTIN("debug", log_line, 0), JS_BUILTIN("warn", log_line, 0),
    JS_BUILTIN("error", log_line, 0), {0},
};
