/* Iterators, which `for`, `...` and patterns all use, and the lists of an object's properties. */
#include "games/karel/lang/javascript/runtime/runtime.h"

typedef enum {
    ITERATOR_SOURCE,   /* unset once it has ended */
    ITERATOR_POSITION, /* an index, or a table's ticket */
    ITERATOR_YIELD,
    ITERATOR_OWNER, /* for JS_PROPERTY_NAMES, whose source is the array of its names */
    ITERATOR_PARTS,
} IteratorPart;

bool js_is_iterable(Value value) {
    return value.tag == VALUE_LIST || value.tag == VALUE_STRING || value.tag == VALUE_SET ||
           value.tag == VALUE_TUPLE;
}

bool js_iterator_new(NativeCall *call, Value source, JsYield yield, Value *iterator) {
    const Value owner = source;
    if (yield == JS_PROPERTY_NAMES && !js_own_properties(call, owner, JS_KEYS, &source))
        return false;
    Sequence *parts = (Sequence *)native_allocate(call, VALUE_TUPLE, ITERATOR_PARTS, iterator);
    if (!parts)
        return false;
    parts->header.length = ITERATOR_PARTS;
    parts->items[ITERATOR_SOURCE] = source;
    parts->items[ITERATOR_POSITION] = value_integer(0);
    parts->items[ITERATOR_YIELD] = value_integer(yield);
    parts->items[ITERATOR_OWNER] = owner;
    return true;
}

bool js_iterate(NativeCall *call, Value iterable, Value *iterator) {
    if (!js_is_iterable(iterable))
        return native_raise(
            call, "TypeError", "this needs an array or a string to go through, not %s%s",
            js_kind_name(iterable).text,
            iterable.tag == VALUE_DICT ? "; `for (const key in object)` goes through keys" : "");
    *iterator = iterable;
    return iterable.tag == VALUE_TUPLE ||
           js_iterator_new(call, iterable,
                           js_has_class(call->heap, iterable, JS_MAP) ? JS_ENTRIES : JS_VALUES,
                           iterator);
}

static bool give(NativeCall *call, JsYield yield, Value key, Value value, Value *item) {
    const Value pair[] = {key, value};
    *item = yield == JS_KEYS ? key : value;
    return yield != JS_ENTRIES || js_make_array(call, pair, COUNT_OF(pair), item);
}

/* A property that has been deleted since the loop began is passed over. */
static bool next_name(NativeCall *call, Value *parts, Value *item) {
    const Sequence *names = heap_sequence(call->heap, parts[ITERATOR_SOURCE]);
    while (parts[ITERATOR_POSITION].integer < names->header.length) {
        const Value name = names->items[parts[ITERATOR_POSITION].integer++];
        Value key;
        if (!js_to_key(call, name, &key))
            return false;
        if (js_has_own(call, parts[ITERATOR_OWNER], key)) {
            *item = name;
            break;
        }
    }
    return true;
}

bool js_next(NativeCall *call, Value iterator, Value *item) {
    Value *parts = heap_sequence(call->heap, iterator)->items;
    const Value source = parts[ITERATOR_SOURCE];
    const JsYield yield = (JsYield)parts[ITERATOR_YIELD].integer;
    int64_t *position = &parts[ITERATOR_POSITION].integer;
    const int64_t start = *position;
    Value found = value_of(VALUE_UNSET, 0);
    bool done = true;
    if (yield == JS_PROPERTY_NAMES) {
        done = next_name(call, parts, &found);
    } else if (source.tag == VALUE_SET) {
        const Sequence *table = heap_sequence(call->heap, source);
        const int32_t at = js_table_next(call, table, position);
        done = at < 0 || give(call, yield, table->items[at],
                              table->items[at + (js_class(table) == JS_MAP)], &found);
    } else if (source.tag == VALUE_UNSET || start >= heap_object(call->heap, source)->length) {
        parts[ITERATOR_SOURCE] = found;
    } else if (source.tag == VALUE_STRING) {
        units_next(units_of(call->heap, source), true, position);
        done = js_make_string(call, units_part(units_of(call->heap, source), start, *position),
                              &found);
    } else {
        done = give(call, yield, value_double((double)(*position)++),
                    js_item(heap_sequence(call->heap, source), start), &found);
    }
    *item = found;
    return done;
}

bool js_push_all(NativeCall *call, Sequence *array, Value iterable) {
    Value iterator;
    if (!js_iterate(call, iterable, &iterator))
        return false;
    for (Value item; js_next(call, iterator, &item);) {
        if (item.tag == VALUE_UNSET)
            return true;
        if (!js_push(call, array, item))
            break;
    }
    return false;
}

/* The property at a position of an array or a string. Its value is unset in a hole. */
static bool indexed_value(NativeCall *call, Value object, int32_t index, Value *value) {
    if (object.tag == VALUE_STRING)
        return js_make_string(call, units_part(units_of(call->heap, object), index, index + 1),
                              value);
    *value = heap_sequence(call->heap, object)->items[index];
    return true;
}

typedef bool (*Visitor)(NativeCall *call, Sequence *into, JsYield yield, Value key, Value value);

static bool visit_properties(NativeCall *call, Value object, Visitor visit, Sequence *into,
                             JsYield yield) {
    const bool indexed = object.tag == VALUE_LIST || object.tag == VALUE_STRING;
    if (indexed || object.tag == VALUE_DICT)
        native_charge(call, (uint64_t)heap_object(call->heap, object)->length * sizeof(Sequence));
    for (int32_t i = 0; indexed && i < heap_object(call->heap, object)->length; i++) {
        Value value;
        if (!indexed_value(call, object, i, &value) ||
            (value.tag != VALUE_UNSET && !visit(call, into, yield, value_double(i), value)))
            return false;
    }
    if (object.tag != VALUE_DICT)
        return true;
    const Sequence *table = heap_sequence(call->heap, object);
    JsOrder order = js_table_order(call->heap, object);
    bool done = true;
    for (size_t i = 0; done && i < order.count; i++)
        done = visit(call, into, yield, table->items[order.items[i]],
                     table->items[order.items[i] + 1]);
    ARRAY_FREE(&order);
    return done;
}

static bool list_property(NativeCall *call, Sequence *into, JsYield yield, Value key, Value value) {
    Value item;
    return (yield == JS_VALUES || js_to_string(call, key, &key)) &&
           give(call, yield, key, value, &item) && js_push(call, into, item);
}

bool js_own_properties(NativeCall *call, Value object, JsYield yield, Value *array) {
    Value made;
    if (!js_make_array(call, NULL, 0, &made) ||
        !visit_properties(call, object, list_property, heap_sequence(call->heap, made), yield))
        return false;
    *array = made;
    return true;
}

static bool copy_property(NativeCall *call, Sequence *into, JsYield yield, Value key, Value value) {
    (void)yield;
    return js_table_put(call, into, key, value);
}

bool js_copy_properties(NativeCall *call, Sequence *table, Value source) {
    return visit_properties(call, source, copy_property, table, JS_ENTRIES);
}

bool js_has_own(NativeCall *call, Value object, Value key) {
    if (object.tag == VALUE_DICT)
        return js_table_find(call, heap_sequence(call->heap, object), key) != NULL;
    if (object.tag != VALUE_LIST && object.tag != VALUE_STRING)
        return false;
    if (key.tag == VALUE_STRING)
        return js_units_are(units_of(call->heap, key), "length");
    return key.real < heap_object(call->heap, object)->length &&
           (object.tag == VALUE_STRING ||
            heap_sequence(call->heap, object)->items[(int32_t)key.real].tag != VALUE_UNSET);
}
