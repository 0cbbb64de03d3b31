/* JSON.stringify, in JavaScript's own order and layout, and JSON.parse, which cJSON does. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/json.h"
#include "base/utf8.h"
#include "games/karel/lang/javascript/runtime/numbers.h"

#include <inttypes.h>
#include <string.h>

enum {
    WIDEST_GAP = 10,
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
};

typedef struct {
    NativeCall *call;
    const char *gap;
    Buffer *out;
} Writer;

static bool write_value(const Writer *writer, Value value, int depth);

static void write_string(Units units, Buffer *out) {
    static const char escaped[] = "\b\t\n\f\r\\\"";
    buffer_add_char(out, '"');
    for (int64_t at = 0; at < units.length;) {
        const uint32_t character = units_next(units, true, &at);
        const char *escape =
            character && character < ASCII_END ? strchr(escaped, (int)character) : NULL;
        if (escape)
            buffer_printf(out, "\\%c", "btnfr\\\""[escape - escaped]);
        else if (character < ' ' || (character >= FIRST_SURROGATE && character <= LAST_SURROGATE))
            buffer_printf(out, "\\u%04" PRIx32, character);
        else
            buffer_add_codepoint(out, character);
    }
    buffer_add_char(out, '"');
}

static bool has_json(Value value) {
    return value.tag != VALUE_UNSET && !js_is_undefined(value) && !js_is_function(value);
}

static void start_line(const Writer *writer, int depth) {
    buffer_add(writer->out, *writer->gap ? "\n" : "");
    for (int i = 0; i < depth; i++)
        buffer_add(writer->out, writer->gap);
}

static bool write_container(const Writer *writer, Value value, int depth) {
    const Heap *heap = writer->call->heap;
    const Sequence *sequence = heap_sequence(heap, value);
    const bool array = value.tag == VALUE_LIST;
    JsOrder order = {0};
    if (!array)
        order = js_table_order(heap, value);
    bool complete = true;
    bool any = false;
    buffer_add_char(writer->out, array ? '[' : '{');
    native_charge(writer->call, (uint64_t)sequence->header.length * sizeof(Sequence) * 2);
    for (size_t i = 0; complete && i < (array ? (size_t)sequence->header.length : order.count);
         i++) {
        const Value *item = array ? &sequence->items[i] : &sequence->items[order.items[i] + 1];
        if (!array && !has_json(*item))
            continue;
        buffer_add(writer->out, any ? "," : "");
        any = true;
        start_line(writer, depth + 1);
        if (!array && item[-1].tag == VALUE_DOUBLE)
            buffer_printf(writer->out, "\"%.0f\"", item[-1].real);
        else if (!array)
            write_string(units_of(heap, item[-1]), writer->out);
        buffer_add(writer->out, array ? "" : *writer->gap ? ": " : ":");
        complete = write_value(writer, *item, depth + 1);
    }
    if (any)
        start_line(writer, depth);
    buffer_add_char(writer->out, array ? ']' : '}');
    ARRAY_FREE(&order);
    return complete;
}

static bool write_value(const Writer *writer, Value value, int depth) {
    if (depth > JS_DEEPEST_DATA)
        return native_raise(writer->call, "TypeError",
                            "JSON cannot hold data that holds itself or is this deep");
    if (writer->out->length > JS_LONGEST_TEXT)
        return native_out_of_memory(writer->call);
    if (!native_within_limit(writer->call))
        return false;
    if (value.tag == VALUE_DICT &&
        js_is_function(js_own_value(writer->call->heap, value, "toJSON")))
        return js_unsupported(writer->call, "`toJSON` methods");
    if (value.tag == VALUE_LIST || value.tag == VALUE_DICT)
        return write_container(writer, value, depth);
    if (value.tag == VALUE_STRING)
        write_string(units_of(writer->call->heap, value), writer->out);
    else if (value.tag == VALUE_DOUBLE && isfinite(value.real))
        js_write_number(value.real, writer->out);
    else if (value.tag == VALUE_BOOL)
        buffer_add(writer->out, value.integer ? "true" : "false");
    else
        buffer_add(writer->out, js_is_object(value) && has_json(value) ? "{}" : "null");
    return true;
}

bool js_write_json(NativeCall *call, Value value, Buffer *out) {
    if (has_json(value))
        return write_value(&(Writer){.call = call, .gap = "", .out = out}, value, 0);
    buffer_add(out, "undefined");
    return true;
}

static bool stringify(NativeCall *call) {
    const Value space = js_argument(call, 2);
    if (js_is_object(js_argument(call, 1)))
        return js_unsupported(call, "replacers for `JSON.stringify`");
    if (!has_json(js_argument(call, 0)))
        return native_return(call, js_undefined());
    Buffer gap = {0};
    Buffer text = {0};
    if (space.tag == VALUE_DOUBLE) {
        buffer_printf(&gap, "%*s", (int)fmin(fmax(space.real, 0), WIDEST_GAP), "");
    } else if (space.tag == VALUE_STRING) {
        const Units units = units_of(call->heap, space);
        units_write(units_part(units, 0, MIN(units.length, WIDEST_GAP)), SIZE_MAX, &gap);
    }
    const Writer writer = {.call = call, .gap = buffer_text(&gap), .out = &text};
    const bool done = write_value(&writer, js_argument(call, 0), 0) &&
                      strings_make(call, buffer_text(&text), text.length, &call->arguments[0]);
    buffer_free(&gap);
    buffer_free(&text);
    return done;
}

static bool convert(NativeCall *call, const cJSON *json, Value *value) {
    if (cJSON_IsString(json))
        return js_make_text(call, json->valuestring, value);
    const bool array = cJSON_IsArray(json);
    if (!array && !cJSON_IsObject(json)) {
        *value = cJSON_IsNumber(json) ? value_double(json->valuedouble)
                 : cJSON_IsBool(json) ? value_bool(cJSON_IsTrue(json))
                                      : js_null();
        return true;
    }
    if (array ? !js_make_array(call, NULL, 0, value) : !js_table_new(call, JS_PLAIN, 0, value))
        return false;
    Sequence *sequence = heap_sequence(call->heap, *value);
    for (const cJSON *child = json->child; child; child = child->next) {
        Value key;
        Value item;
        if (!convert(call, child, &item) ||
            !(array ? js_push(call, sequence, item)
                    : js_make_text(call, child->string, &key) && js_to_key(call, key, &key) &&
                          js_table_put(call, sequence, key, item)))
            return false;
    }
    return true;
}

static bool parse(NativeCall *call) {
    Value string;
    if (js_is_function(js_argument(call, 1)))
        return js_unsupported(call, "revivers for `JSON.parse`");
    if (!js_to_string(call, js_argument(call, 0), &string))
        return false;
    if (units_of(call->heap, string).length > MIB)
        return js_unsupported(call, "texts of over a million characters for `JSON.parse`");
    Buffer text = {0};
    units_write(units_of(call->heap, string), SIZE_MAX, &text);
    native_charge(call, text.length * sizeof(Value));
    cJSON *json = cJSON_ParseWithOpts(buffer_text(&text), NULL, true);
    Value value;
    const bool done = json ? convert(call, json, &value) && native_return(call, value)
                           : native_raise(call, "SyntaxError", "this text is not JSON");
    cJSON_Delete(json);
    buffer_free(&text);
    return done;
}

const JsBuiltin js_json[] = {
    JS_BUILTIN("stringify", stringify, 0),
    JS_BUILTIN("parse", parse, 0),
    {0},
};
