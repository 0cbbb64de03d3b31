/* The methods of arrays that take no function. */
#include "games/karel/lang/javascript/runtime/library.h"

#include <string.h>

static const double LONGEST_ARRAY = 4294967295.0;

bool js_wrong_receiver(NativeCall *call, const char *wanted) {
    return native_raise(call, "TypeError", "this method belongs to %s, but was called on %s",
                        wanted, js_kind_name(call->arguments[JS_RECEIVER]).text);
}

Sequence *js_this_array(NativeCall *call, bool changes) {
    const Value receiver = call->arguments[JS_RECEIVER];
    if (receiver.tag != VALUE_LIST) {
        js_wrong_receiver(call, "arrays");
        return NULL;
    }
    Sequence *array = heap_sequence(call->heap, receiver);
    if (!changes || !js_is_frozen(array))
        return array;
    native_raise(call, "TypeError", "this array is frozen, so it cannot be changed");
    return NULL;
}

static void charge(NativeCall *call, int64_t items) {
    native_charge(call, (uint64_t)items * sizeof(Value));
}

static bool return_count(NativeCall *call, int64_t count) {
    return native_return(call, value_double((double)count));
}

/* Puts the arguments from `first` on in the place of `removed` items. */
static bool replace_items(NativeCall *call, Sequence *array, int64_t start, int64_t removed,
                          int first) {
    const int64_t added = MAX(js_argument_count(call) - first, 0);
    const int64_t tail = array->header.length - start - removed;
    if (!native_reserve(call, array, start + added + tail))
        return false;
    if (tail)
        memmove(array->items + start + added, array->items + start + removed,
                (size_t)tail * sizeof(Value));
    for (int i = 0; i < added; i++)
        array->items[start + i] = js_argument(call, first + i);
    array->header.length = (int32_t)(start + added + tail);
    native_charge(call, (uint64_t)tail);
    return true;
}

/* The variant of these two says whether they work at the end. */
static bool insert(NativeCall *call) {
    Sequence *array = js_this_array(call, true);
    if (array && call->variant && js_argument_count(call) == 1)
        return js_push(call, array, js_argument(call, 0)) &&
               return_count(call, array->header.length);
    return array && replace_items(call, array, call->variant ? array->header.length : 0, 0, 0) &&
           return_count(call, array->header.length);
}

static bool take(NativeCall *call) {
    Sequence *array = js_this_array(call, true);
    if (!array || array->header.length == 0)
        return array && native_return(call, js_undefined());
    const int64_t at = call->variant ? array->header.length - 1 : 0;
    const Value item = js_item(array, at);
    return replace_items(call, array, at, 1, js_argument_count(call)) && native_return(call, item);
}

static bool splice(NativeCall *call) {
    Sequence *array = js_this_array(call, true);
    int64_t start;
    double wanted;
    if (!array || !js_to_position(call, js_argument(call, 0), array->header.length, 0, &start) ||
        !js_to_whole(call, js_argument(call, 1), js_argument_count(call) == 1 ? LONGEST_ARRAY : 0,
                     &wanted))
        return false;
    const int64_t count = (int64_t)fmin(fmax(wanted, 0), (double)(array->header.length - start));
    Value removed;
    return js_make_array(call, array->items + start, count, &removed) &&
           replace_items(call, array, start, count, 2) && native_return(call, removed);
}

static bool read_range(NativeCall *call, const Sequence *array, int first, int64_t *start,
                       int64_t *end) {
    const int64_t length = array->header.length;
    return js_to_position(call, js_argument(call, first), length, 0, start) &&
           js_to_position(call, js_argument(call, first + 1), length, length, end);
}

static bool slice(NativeCall *call) {
    const Sequence *array = js_this_array(call, false);
    int64_t start;
    int64_t end;
    return array && read_range(call, array, 0, &start, &end) &&
           js_make_array(call, array->items + start, MAX(end - start, 0), &call->arguments[0]);
}

static bool fill(NativeCall *call) {
    Sequence *array = js_this_array(call, true);
    int64_t start;
    int64_t end;
    if (!array || !read_range(call, array, 1, &start, &end))
        return false;
    for (int64_t i = start; i < end; i++)
        array->items[i] = js_argument(call, 0);
    charge(call, array->header.length);
    return native_return(call, call->arguments[JS_RECEIVER]);
}

static bool concat(NativeCall *call) {
    Value result;
    if (!js_this_array(call, false) || !js_make_array(call, NULL, 0, &result))
        return false;
    Sequence *joined = heap_sequence(call->heap, result);
    for (int i = JS_RECEIVER; i < call->count; i++) {
        const Value *part = &call->arguments[i];
        const Sequence *array = part->tag == VALUE_LIST ? heap_sequence(call->heap, *part) : NULL;
        for (int32_t k = 0; k < (array ? array->header.length : 1); k++)
            if (!js_push(call, joined, array ? array->items[k] : *part))
                return false;
    }
    return native_return(call, result);
}

typedef enum { FIRST_INDEX, LAST_INDEX, INCLUDES } Search;

static bool search(NativeCall *call) {
    const Sequence *array = js_this_array(call, false);
    const bool last = call->variant == LAST_INDEX;
    double from;
    if (!array || !js_to_whole(call, js_argument(call, 1),
                               last && js_argument_count(call) < 2 ? -1 : 0, &from))
        return false;
    const int64_t length = array->header.length;
    from += from < 0 ? (double)length : 0;
    const int64_t start = (int64_t)fmin(fmax(from, last ? -1 : 0), (double)(length - last));
    const Value wanted = js_argument(call, 0);
    int64_t at = start;
    for (; at >= 0 && at < length; at += last ? -1 : 1) {
        if (call->variant == INCLUDES ? js_same_value(call->heap, js_item(array, at), wanted)
                                      : js_strictly_equal(call->heap, array->items[at], wanted))
            break;
        if (wanted.tag != VALUE_STRING)
            continue;
        native_charge(call, (uint64_t)units_of(call->heap, wanted).length * sizeof(uint32_t));
        if (!native_within_limit(call))
            return false;
    }
    charge(call, last ? start - at : at - start);
    if (call->variant == INCLUDES)
        return native_return(call, value_bool(at < length));
    return return_count(call, at < length ? at : -1);
}

static bool join(NativeCall *call) {
    static const uint32_t comma = ',';
    Value separator = js_argument(call, 0);
    const bool given = !js_is_undefined(separator);
    if (!js_this_array(call, false) || (given && !js_to_string(call, separator, &separator)))
        return false;
    JsText text = {0};
    const Units units =
        given ? units_of(call->heap, separator) : (Units){.items = &comma, .length = 1};
    return js_return_text(call, &text,
                          js_add_joined(call, &text, call->arguments[JS_RECEIVER], units));
}

/* The variant says whether to reverse a copy. */
static bool reverse(NativeCall *call) {
    Value result = call->arguments[JS_RECEIVER];
    if (!js_this_array(call, !call->variant) ||
        (call->variant &&
         (!js_make_array(call, NULL, 0, &result) ||
          !js_push_all(call, heap_sequence(call->heap, result), call->arguments[JS_RECEIVER]))))
        return false;
    Sequence *array = heap_sequence(call->heap, result);
    for (int32_t low = 0, high = array->header.length - 1; low < high; low++, high--) {
        const Value item = array->items[low];
        array->items[low] = array->items[high];
        array->items[high] = item;
    }
    charge(call, array->header.length);
    return native_return(call, result);
}

static bool item_at(NativeCall *call) {
    const Sequence *array = js_this_array(call, false);
    double index;
    if (!array || !js_to_whole(call, js_argument(call, 0), 0, &index))
        return false;
    index += index < 0 ? array->header.length : 0;
    return native_return(call, index >= 0 && index < array->header.length
                                   ? js_item(array, (int64_t)index)
                                   : js_undefined());
}

bool js_flatten(NativeCall *call, Sequence *into, Value value, double levels, int depth) {
    if (value.tag != VALUE_LIST || levels < 0)
        return value.tag == VALUE_UNSET || js_push(call, into, value);
    const Sequence *array = heap_sequence(call->heap, value);
    call->visits += array->header.length + 1;
    if (depth > JS_DEEPEST_DATA || call->visits > JS_LONGEST_TEXT)
        return native_raise(call, "RangeError", "these arrays are nested too deeply");
    charge(call, array->header.length);
    for (int32_t i = 0; i < array->header.length; i++)
        if (!js_flatten(call, into, array->items[i], levels - 1, depth + 1))
            return false;
    return true;
}

static bool flat(NativeCall *call) {
    double levels;
    Value result;
    return js_this_array(call, false) && js_to_whole(call, js_argument(call, 0), 1, &levels) &&
           js_make_array(call, NULL, 0, &result) &&
           js_flatten(call, heap_sequence(call->heap, result), call->arguments[JS_RECEIVER],
                      fmax(levels, 0), 0) &&
           native_return(call, result);
}

static bool iterator(NativeCall *call) {
    return js_this_array(call, false) &&
           js_iterator_new(call, call->arguments[JS_RECEIVER], (JsYield)call->variant,
                           &call->arguments[0]);
}

static bool array_of(NativeCall *call) {
    return js_make_array(call, call->arguments + JS_FIRST_ARGUMENT, js_argument_count(call),
                         &call->arguments[0]);
}

static bool is_array(NativeCall *call) {
    return native_return(call, value_bool(js_argument(call, 0).tag == VALUE_LIST));
}

bool js_construct_array(NativeCall *call) {
    const Value length = js_argument(call, 0);
    if (js_argument_count(call) != 1 || length.tag != VALUE_DOUBLE)
        return array_of(call);
    if (!(length.real >= 0 && length.real <= LONGEST_ARRAY && length.real == floor(length.real)))
        return native_raise(call, "RangeError", "an array's length is a whole number from 0 up");
    Value array;
    Sequence *items = (Sequence *)native_allocate(call, VALUE_LIST, (int64_t)length.real, &array);
    return items && js_resize(call, items, (int64_t)length.real) && native_return(call, array);
}

const JsBuiltin js_array_methods[] = {
    JS_BUILTIN("push", insert, true),
    JS_BUILTIN("pop", take, true),
    JS_BUILTIN("shift", take, false),
    JS_BUILTIN("unshift", insert, false),
    JS_BUILTIN("slice", slice, 0),
    JS_BUILTIN("splice", splice, 0),
    JS_BUILTIN("concat", concat, 0),
    JS_BUILTIN("indexOf", search, FIRST_INDEX),
    JS_BUILTIN("lastIndexOf", search, LAST_INDEX),
    JS_BUILTIN("includes", search, INCLUDES),
    JS_BUILTIN("join", join, 0),
    JS_BUILTIN("reverse", reverse, false),
    JS_BUILTIN("toReversed", reverse, true),
    JS_BUILTIN("fill", fill, 0),
    JS_BUILTIN("at", item_at, 0),
    JS_BUILTIN("flat", flat, 0),
    JS_BUILTIN("keys", iterator, JS_KEYS),
    JS_BUILTIN("values", iterator, JS_VALUES),
    JS_BUILTIN("entries", iterator, JS_ENTRIES),
    {0},
};

const JsBuiltin js_array_functions[] = {
    JS_BUILTIN("isArray", is_array, 0),
    JS_BUILTIN("of", array_of, 0),
    {0},
};
