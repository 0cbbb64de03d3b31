/* Object, Map, Set, the errors, and the methods of iterators and functions. */
#include "games/karel/lang/javascript/runtime/library.h"

static bool check_object(NativeCall *call, Value value) {
    return value.tag != VALUE_NULL ||
           native_raise(call, "TypeError", "`%s` needs an object, but was given %s",
                        js_code_here(call).text, js_kind_name(value).text);
}

/* The variant is the register of the object, which the key follows. */
static bool has_own(NativeCall *call) {
    const Value object =
        call->variant == JS_RECEIVER ? call->arguments[JS_RECEIVER] : js_argument(call, 0);
    Value key;
    return check_object(call, object) &&
           js_to_key(call, js_argument(call, call->variant != JS_RECEIVER), &key) &&
           native_return(call, value_bool(js_has_own(call, object, key)));
}

static bool to_string(NativeCall *call) {
    Value string;
    return js_to_string(call, call->arguments[JS_RECEIVER], &string) && native_return(call, string);
}

static bool itself(NativeCall *call) {
    return native_return(call, call->arguments[JS_RECEIVER]);
}

const JsBuiltin js_object_methods[] = {
    JS_BUILTIN("hasOwnProperty", has_own, JS_RECEIVER),
    JS_BUILTIN("toString", to_string, 0),
    JS_BUILTIN("valueOf", itself, 0),
    {0},
};

static bool list_properties(NativeCall *call) {
    return check_object(call, js_argument(call, 0)) &&
           js_own_properties(call, js_argument(call, 0), (JsYield)call->variant,
                             &call->arguments[0]);
}

static bool assign(NativeCall *call) {
    const Value target = js_argument(call, 0);
    if (!check_object(call, target))
        return false;
    if (target.tag != VALUE_DICT || js_is_frozen(heap_sequence(call->heap, target)))
        return js_unsupported(call, "uses of `Object.assign` on anything but a plain object");
    for (int i = 1; i < js_argument_count(call); i++)
        if (!js_copy_properties(call, heap_sequence(call->heap, target), js_argument(call, i)))
            return false;
    return native_return(call, target);
}

static bool freeze(NativeCall *call) {
    const Value value = js_argument(call, 0);
    if (value.tag == VALUE_LIST || value.tag == VALUE_DICT) {
        Sequence *sequence = heap_sequence(call->heap, value);
        sequence->class_number = ~(int32_t)js_class(sequence);
    }
    return native_return(call, value);
}

static bool is_frozen(NativeCall *call) {
    const Value value = js_argument(call, 0);
    return native_return(
        call, value_bool(!js_is_object(value) || (value_is_object(value) &&
                                                  js_is_frozen(heap_sequence(call->heap, value)))));
}

static bool is_same(NativeCall *call) {
    const Value a = js_argument(call, 0);
    const Value b = js_argument(call, 1);
    const bool zero = a.tag == VALUE_DOUBLE && a.real == 0;
    return native_return(
        call, value_bool(js_same_value(call->heap, a, b) && (!zero || a.integer == b.integer)));
}

/* A table of the class in the variant, from the items of an iterable: pairs, unless it is a Set. */
bool js_construct_table(NativeCall *call) {
    const JsClass kind = (JsClass)call->variant;
    const Value source = js_argument(call, 0);
    Value result;
    Value all;
    Sequence *table = js_table_new(call, kind, 0, &result);
    if (!table || !js_make_array(call, NULL, 0, &all) ||
        ((source.tag != VALUE_NULL || kind == JS_PLAIN) &&
         !js_push_all(call, heap_sequence(call->heap, all), source)))
        return false;
    const Sequence *items = heap_sequence(call->heap, all);
    for (int32_t i = 0; i < items->header.length; i++) {
        Value key = items->items[i];
        Value value = js_undefined();
        if (kind != JS_SET && key.tag != VALUE_LIST)
            return native_raise(call, "TypeError",
                                "each entry must be an array of a key and a value, not %s",
                                js_kind_name(key).text);
        if (kind != JS_SET) {
            value = js_item(heap_sequence(call->heap, key), 1);
            key = js_item(heap_sequence(call->heap, key), 0);
        }
        if ((kind == JS_PLAIN && !js_to_key(call, key, &key)) ||
            !js_table_put(call, table, key, value))
            return false;
    }
    return native_return(call, result);
}

static bool from_entries(NativeCall *call) {
    call->variant = JS_PLAIN;
    return js_construct_table(call);
}

bool js_construct_object(NativeCall *call) {
    const Value value = js_argument(call, 0);
    if (js_is_object(value))
        return native_return(call, value);
    if (value.tag != VALUE_NULL)
        return js_unsupported(call, "numbers, strings and booleans as objects");
    return js_table_new(call, JS_PLAIN, 0, &call->arguments[0]) != NULL;
}

const JsBuiltin js_object_functions[] = {
    JS_BUILTIN("keys", list_properties, JS_KEYS),
    JS_BUILTIN("values", list_properties, JS_VALUES),
    JS_BUILTIN("entries", list_properties, JS_ENTRIES),
    JS_BUILTIN("fromEntries", from_entries, 0),
    JS_BUILTIN("assign", assign, 0),
    JS_BUILTIN("hasOwn", has_own, JS_FIRST_ARGUMENT),
    JS_BUILTIN("freeze", freeze, 0),
    JS_BUILTIN("isFrozen", is_frozen, 0),
    JS_BUILTIN("is", is_same, 0),
    {0},
};

typedef enum { MAP_GET, MAP_SET, SET_ADD, TABLE_HAS, TABLE_DELETE, TABLE_CLEAR } TableUse;

static bool use_table(NativeCall *call) {
    const Value receiver = call->arguments[JS_RECEIVER];
    if (receiver.tag != VALUE_SET)
        return js_wrong_receiver(call, "a Map or a Set");
    Sequence *table = heap_sequence(call->heap, receiver);
    const Value key = js_argument(call, 0);
    if (call->variant <= SET_ADD && (js_class(table) == JS_SET) != (call->variant == SET_ADD))
        return native_raise(call, "TypeError", "a Map has `get` and `set`, and a Set has `add`");
    switch (call->variant) {
    case MAP_SET:
    case SET_ADD:
        return js_table_put(call, table, key, js_argument(call, 1)) &&
               native_return(call, receiver);
    case TABLE_DELETE: return native_return(call, value_bool(js_table_remove(call, table, key)));
    case TABLE_CLEAR:
        native_charge(call, (uint64_t)table->header.length * sizeof(Value));
        js_table_clear(table);
        return native_return(call, js_undefined());
    default: {
        const Value *found = js_table_find(call, table, key);
        return native_return(call, call->variant == TABLE_HAS ? value_bool(found)
                                   : found                    ? *found
                                                              : js_undefined());
    }
    }
}

static bool table_iterator(NativeCall *call) {
    const Value receiver = call->arguments[JS_RECEIVER];
    if (receiver.tag != VALUE_SET)
        return js_wrong_receiver(call, "a Map or a Set");
    return js_iterator_new(call, receiver, (JsYield)call->variant, &call->arguments[0]);
}

#define TABLE_METHODS                                                                             \
    JS_BUILTIN("has", use_table, TABLE_HAS), JS_BUILTIN("delete", use_table, TABLE_DELETE),       \
        JS_BUILTIN("clear", use_table, TABLE_CLEAR), JS_BUILTIN("keys", table_iterator, JS_KEYS), \
        JS_BUILTIN("values", table_iterator, JS_VALUES),                                          \
        JS_BUILTIN("entries", table_iterator, JS_ENTRIES),                                        \
        JS_CALLING_BUILTIN("forEach", js_table_for_each, 0)

const JsBuiltin js_map_methods[] = {
    JS_BUILTIN("get", use_table, MAP_GET),
    JS_BUILTIN("set", use_table, MAP_SET),
    TABLE_METHODS,
    {0},
};

const JsBuiltin js_set_methods[] = {
    JS_BUILTIN("add", use_table, SET_ADD),
    TABLE_METHODS,
    {0},
};

static bool next(NativeCall *call) {
    if (call->arguments[JS_RECEIVER].tag != VALUE_TUPLE)
        return js_wrong_receiver(call, "iterators");
    Value result;
    Value item;
    Value keys[2];
    Sequence *table = js_table_new(call, JS_PLAIN, 2, &result);
    return table && js_next(call, call->arguments[JS_RECEIVER], &item) &&
           js_make_text(call, "value", &keys[0]) && js_make_text(call, "done", &keys[1]) &&
           js_table_put(call, table, keys[0], item.tag == VALUE_UNSET ? js_undefined() : item) &&
           js_table_put(call, table, keys[1], value_bool(item.tag == VALUE_UNSET)) &&
           native_return(call, result);
}

const JsBuiltin js_iterator_methods[] = {
    JS_BUILTIN("next", next, 0),
    {0},
};

/* The variant says whether the arguments come in an array. */
static bool call_with_receiver(NativeCall *call) {
    const Value list = js_argument(call, 1);
    if (call->variant && list.tag != VALUE_LIST && list.tag != VALUE_NULL)
        return native_raise(call, "TypeError", "`apply` takes the arguments in an array");
    const Sequence *array =
        call->variant && list.tag == VALUE_LIST ? heap_sequence(call->heap, list) : NULL;
    const int count = call->variant ? 0 : MAX(js_argument_count(call) - 1, 0);
    Value result;
    return js_call(call, call->arguments[JS_RECEIVER], js_argument(call, 0),
                   array ? array->items : call->arguments + call->count - count,
                   array ? array->header.length : count, &result) &&
           native_return(call, result);
}

const JsBuiltin js_function_methods[] = {
    JS_BUILTIN("call", call_with_receiver, false),
    JS_BUILTIN("apply", call_with_receiver, true),
    {0},
};

bool js_make_error(NativeCall *call, const JsBuiltin *type, Value message, Value *error) {
    Sequence *table = js_table_new(call, JS_ERROR, 0, error);
    if (!table)
        return false;
    table->items[JS_MAKER_ITEM] = js_builtin_value(type);
    table->items[JS_MESSAGE_ITEM] = message;
    return true;
}

typedef enum { PLAIN_ERROR, TYPE_ERROR, RANGE_ERROR, REFERENCE_ERROR, SYNTAX_ERROR } ErrorType;

static bool construct_error(NativeCall *call) {
    Value message = js_argument(call, 0);
    return (js_is_undefined(message) ? js_make_text(call, "", &message)
                                     : js_to_string(call, message, &message)) &&
           js_make_error(call, &js_errors[call->variant], message, &call->arguments[0]);
}

#define ERROR_TYPE(text, type) \
    [type] = {                 \
        .name = (text), .native = {.run = construct_error, .variant = (type)}, .constructs = true}

const JsBuiltin js_errors[] = {
    ERROR_TYPE("Error", PLAIN_ERROR),        ERROR_TYPE("TypeError", TYPE_ERROR),
    ERROR_TYPE("RangeError", RANGE_ERROR),   ERROR_TYPE("ReferenceError", REFERENCE_ERROR),
    ERROR_TYPE("SyntaxError", SYNTAX_ERROR), {0},
};
