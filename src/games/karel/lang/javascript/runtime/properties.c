/* Reading, writing and deleting the properties of any value. */
#include "games/karel/lang/javascript/runtime/library.h"

static const double LONGEST_ARRAY = 4294967295.0;

static bool key_is(const NativeCall *call, Value key, const char *name) {
    return key.tag == VALUE_STRING && js_units_are(units_of(call->heap, key), name);
}

static Label key_text(const NativeCall *call, Value key) {
    Buffer text = {0};
    if (key.tag == VALUE_STRING)
        units_write(units_of(call->heap, key), LABEL_SIZE / 2, &text);
    else
        js_describe(call->heap, key, LABEL_SIZE / 2, &text);
    const Label label = format_label("%s", buffer_text(&text));
    buffer_free(&text);
    return label;
}

/* Fails for null and undefined, which alone have no properties. */
static bool find_key(NativeCall *call, Value object, const char *verb, Value *key) {
    if (object.tag == VALUE_NULL)
        return native_raise(call, "TypeError", "cannot %s the property `%s` of %s, in `%s`", verb,
                            key_text(call, *key).text, js_kind_name(object).text,
                            js_code_here(call).text);
    return js_to_key(call, *key, key);
}

/* What a value has by its kind, such as a length or a method; unset if nothing. */
static bool get_inherited(NativeCall *call, Value object, Value key, Value *value) {
    const Heap *heap = call->heap;
    const bool error = js_has_class(heap, object, JS_ERROR);
    *value = value_of(VALUE_UNSET, 0);
    if (key.tag != VALUE_STRING)
        return true;
    const JsMembers *members = js_members_of(heap, object);
    const JsBuiltin *builtin = js_member_find(members, units_of(heap, key));
    if (builtin)
        return js_builtin_get(call, builtin, value);
    if ((object.tag == VALUE_LIST || object.tag == VALUE_STRING) && key_is(call, key, "length"))
        *value = value_double(heap_object(heap, object)->length);
    else if (object.tag == VALUE_SET && key_is(call, key, "size"))
        *value = value_double((double)js_table_size(heap_sequence(heap, object)));
    else if (error && key_is(call, key, "message"))
        *value = heap_sequence(heap, object)->items[JS_MESSAGE_ITEM];
    else if ((error || js_has_class(heap, object, JS_CONSTRUCTED)) &&
             key_is(call, key, "constructor"))
        *value = heap_sequence(heap, object)->items[JS_MAKER_ITEM];
    else if ((error || js_is_function(object)) && key_is(call, key, "name"))
        return js_make_text(
            call,
            js_function_name(heap,
                             error ? heap_sequence(heap, object)->items[JS_MAKER_ITEM] : object)
                .text,
            value);
    else if (error && key_is(call, key, "stack"))
        return js_to_string(call, object, value);
    else if (js_member_is_missing(members, units_of(heap, key)))
        return js_unsupported(call, format_label("uses of `%s`", key_text(call, key).text).text);
    return true;
}

bool js_get(NativeCall *call, Value object, Value key, Value *value) {
    if (!find_key(call, object, "read", &key))
        return false;
    const Value *own = object.tag == VALUE_DICT
                           ? js_table_find(call, heap_sequence(call->heap, object), key)
                           : NULL;
    const int64_t index = key.tag == VALUE_DOUBLE ? (int64_t)key.real : -1;
    if (own)
        *value = *own;
    else if (index >= 0 && object.tag == VALUE_LIST)
        *value = js_item(heap_sequence(call->heap, object), index);
    else if (index >= 0 && object.tag == VALUE_STRING &&
             index < heap_object(call->heap, object)->length)
        return js_make_string(call, units_part(units_of(call->heap, object), index, index + 1),
                              value);
    else if (!get_inherited(call, object, key, value))
        return false;
    if (value->tag == VALUE_UNSET)
        *value = js_undefined();
    return true;
}

static bool set_in_array(NativeCall *call, Sequence *array, Value key, Value value) {
    if (key.tag == VALUE_DOUBLE) {
        const int64_t index = (int64_t)key.real;
        if (index >= array->header.length && !js_resize(call, array, index + 1))
            return false;
        array->items[index] = value;
        return true;
    }
    if (!key_is(call, key, "length"))
        return js_unsupported(
            call, format_label("array indexes other than 0, 1, 2 and so on, such as `%.30s`,",
                               key_text(call, key).text)
                      .text);
    double length;
    if (!js_to_number(call, value, &length))
        return false;
    if (!(length >= 0 && length <= LONGEST_ARRAY && length == floor(length)))
        return native_raise(call, "RangeError", "an array's length is a whole number from 0 up");
    return js_resize(call, array, (int64_t)length);
}

bool js_set(NativeCall *call, Value object, Value key, Value value, bool strict) {
    if (!find_key(call, object, "set", &key))
        return false;
    const bool container = object.tag == VALUE_LIST || object.tag == VALUE_DICT;
    if (!js_is_object(object) || (container && js_is_frozen(heap_sequence(call->heap, object))))
        return !strict ||
               native_raise(call, "TypeError", "`%s` cannot be changed: it belongs to %s",
                            js_code_here(call).text,
                            container ? "something frozen" : js_kind_name(object).text);
    if (!container)
        return js_unsupported(call, "new properties on anything but plain objects");
    Sequence *sequence = heap_sequence(call->heap, object);
    if (object.tag == VALUE_LIST)
        return set_in_array(call, sequence, key, value);
    if (key_is(call, key, "__proto__"))
        return js_unsupported(call, "prototypes");
    if (js_class(sequence) != JS_ERROR || !key_is(call, key, "message"))
        return js_table_put(call, sequence, key, value);
    sequence->items[JS_MESSAGE_ITEM] = value;
    return true;
}

bool js_delete(NativeCall *call, Value object, Value key, bool *deleted) {
    if (!find_key(call, object, "delete", &key))
        return false;
    *deleted = !js_has_own(call, object, key);
    if (*deleted || object.tag == VALUE_STRING || js_is_frozen(heap_sequence(call->heap, object)))
        return true;
    *deleted = object.tag == VALUE_DICT || key.tag == VALUE_DOUBLE;
    if (object.tag == VALUE_DICT)
        js_table_remove(call, heap_sequence(call->heap, object), key);
    else if (*deleted)
        heap_sequence(call->heap, object)->items[(int32_t)key.real] = value_of(VALUE_UNSET, 0);
    return true;
}

bool js_has(NativeCall *call, Value object, Value key, bool *has) {
    if (!js_is_object(object))
        return native_raise(call, "TypeError", "`in` looks for a key in an object, not in %s%s",
                            js_kind_name(object).text,
                            object.tag == VALUE_STRING ? "; `includes` searches a string" : "");
    if (!js_to_key(call, key, &key))
        return false;
    *has = js_has_own(call, object, key);
    Value inherited;
    if (!*has && !get_inherited(call, object, key, &inherited))
        return false;
    *has = *has || inherited.tag != VALUE_UNSET;
    return true;
}
