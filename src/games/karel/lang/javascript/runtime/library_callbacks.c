/* The methods that call a function for each item. Each is run again after every call of the
 * program, so it keeps its place with native_save. */
#include "games/karel/lang/javascript/runtime/library.h"

typedef enum {
    FOR_EACH,
    MAP,
    FLAT_MAP,
    FILTER,
    SOME,
    EVERY,
    REDUCE,
    REDUCE_RIGHT,
    FIND, /* from here on, holes are visited too */
    FIND_INDEX,
    FIND_LAST,
    FIND_LAST_INDEX,
} Walk;

typedef enum {
    WALK_DONE,   /* how many items have had their turn */
    WALK_LENGTH, /* as it was at the start */
    WALK_RESULT,
    WALK_ITEM, /* the one that the function has been given, or unset */
    WALK_PARTS,
} WalkPart;

static bool check_function(NativeCall *call, Value function) {
    return js_is_function(function) ||
           native_raise(call, "TypeError", "`%s` needs a function, but was given %s",
                        js_code_here(call).text, js_kind_name(function).text);
}

static bool begin_walk(NativeCall *call, const Sequence *array, Value *state) {
    const Walk walk = (Walk)call->variant;
    state[WALK_DONE] = value_integer(0);
    state[WALK_LENGTH] = value_integer(array->header.length);
    state[WALK_RESULT] = js_undefined();
    if (walk == SOME || walk == EVERY)
        state[WALK_RESULT] = value_bool(walk == EVERY);
    else if (walk == FIND_INDEX || walk == FIND_LAST_INDEX)
        state[WALK_RESULT] = value_double(-1);
    else if (walk == REDUCE || walk == REDUCE_RIGHT)
        state[WALK_RESULT] =
            js_argument_count(call) > 1 ? js_argument(call, 1) : value_of(VALUE_UNSET, 0);
    else if (walk >= MAP && walk <= FILTER && !js_make_array(call, NULL, 0, &state[WALK_RESULT]))
        return false;
    return walk != MAP ||
           js_resize(call, heap_sequence(call->heap, state[WALK_RESULT]), array->header.length);
}

/* Takes in what the function has made of an item. An answer that settles the result ends the walk.
 */
static bool take_answer(NativeCall *call, Value *state, int64_t index, Value answer) {
    const Walk walk = (Walk)call->variant;
    const bool truthy = heap_is_truthy(call->heap, answer);
    Value *result = &state[WALK_RESULT];
    switch (walk) {
    case FOR_EACH: return true;
    case MAP: heap_sequence(call->heap, *result)->items[index] = answer; return true;
    case FLAT_MAP: return js_flatten(call, heap_sequence(call->heap, *result), answer, 0, 0);
    case FILTER:
        return !truthy || js_push(call, heap_sequence(call->heap, *result), state[WALK_ITEM]);
    case REDUCE:
    case REDUCE_RIGHT: *result = answer; return true;
    default:
        if (truthy == (walk == EVERY))
            return true;
        *result = walk <= EVERY                       ? value_bool(truthy)
                  : walk == FIND || walk == FIND_LAST ? state[WALK_ITEM]
                                                      : value_double((double)index);
        state[WALK_LENGTH].integer = 0;
        return true;
    }
}

static bool visit(NativeCall *call, Value *state, int64_t index) {
    const bool reduces = call->variant == REDUCE || call->variant == REDUCE_RIGHT;
    const Value arguments[] = {state[WALK_RESULT], state[WALK_ITEM], value_double((double)index),
                               call->arguments[JS_RECEIVER]};
    Value answer = state[WALK_ITEM];
    if (state[WALK_RESULT].tag != VALUE_UNSET &&
        !js_call(call, js_argument(call, 0), reduces ? js_undefined() : js_argument(call, 1),
                 arguments + !reduces, COUNT_OF(arguments) - !reduces, &answer))
        return false;
    return take_answer(call, state, index, answer);
}

static bool walk_array(NativeCall *call) {
    const Sequence *array = js_this_array(call, false);
    bool fresh;
    Value *state = array && check_function(call, js_argument(call, 0))
                       ? js_saved_state(call, WALK_PARTS, &fresh)
                       : NULL;
    if (!state || (fresh && !begin_walk(call, array, state)))
        return false;
    const bool backward = call->variant == REDUCE_RIGHT || call->variant >= FIND_LAST;
    for (int64_t *done = &state[WALK_DONE].integer; *done < state[WALK_LENGTH].integer; ++*done) {
        const int64_t index = backward ? state[WALK_LENGTH].integer - 1 - *done : *done;
        const bool present = index < array->header.length && array->items[index].tag != VALUE_UNSET;
        if (state[WALK_ITEM].tag == VALUE_UNSET && (present || call->variant >= FIND))
            state[WALK_ITEM] = js_item(array, index);
        if (state[WALK_ITEM].tag != VALUE_UNSET && !visit(call, state, index))
            return false;
        state[WALK_ITEM] = value_of(VALUE_UNSET, 0);
        native_save(call, native_saved(call));
    }
    if (fresh)
        native_charge(call, (uint64_t)array->header.length * sizeof(Value));
    if (state[WALK_RESULT].tag == VALUE_UNSET)
        return native_raise(call, "TypeError",
                            "`reduce` needs a starting value when the array is empty");
    return native_return(call, state[WALK_RESULT]);
}

/* The items of anything iterable, or of an object that has a `length`. */
static bool gather(NativeCall *call, Value source, Value *array) {
    if (!js_make_array(call, NULL, 0, array))
        return false;
    Sequence *items = heap_sequence(call->heap, *array);
    if (source.tag != VALUE_DICT)
        return (source.tag != VALUE_NULL && !js_is_iterable(source)) ||
               js_push_all(call, items, source);
    const Value length = js_own_value(call->heap, source, "length");
    double count = 0;
    if ((length.tag != VALUE_UNSET && !js_is_object(length) &&
         !js_to_whole(call, length, 0, &count)) ||
        !js_resize(call, items, (int64_t)fmin(fmax(count, 0), INT32_MAX)))
        return false;
    for (int32_t i = 0; i < items->header.length; i++) {
        const Value *item = js_table_find(call, heap_sequence(call->heap, source), value_double(i));
        items->items[i] = item ? *item : js_undefined();
    }
    return true;
}

static bool array_from(NativeCall *call) {
    const Value function = js_argument(call, 1);
    bool fresh;
    Value *state = js_is_undefined(function) || check_function(call, function)
                       ? js_saved_state(call, WALK_PARTS, &fresh)
                       : NULL;
    if (!state || (fresh && !gather(call, js_argument(call, 0), &state[WALK_RESULT])))
        return false;
    Sequence *array = heap_sequence(call->heap, state[WALK_RESULT]);
    for (int64_t *done = &state[WALK_DONE].integer;
         !js_is_undefined(function) && *done < array->header.length; ++*done) {
        const Value arguments[] = {array->items[*done], value_double((double)*done)};
        Value answer;
        if (!js_call(call, function, js_argument(call, 2), arguments, COUNT_OF(arguments), &answer))
            return false;
        array->items[*done] = answer;
        native_save(call, native_saved(call));
    }
    return native_return(call, state[WALK_RESULT]);
}

bool js_table_for_each(NativeCall *call) {
    const Value receiver = call->arguments[JS_RECEIVER];
    if (receiver.tag != VALUE_SET)
        return js_wrong_receiver(call, "a Map or a Set");
    bool fresh;
    Value *state = check_function(call, js_argument(call, 0))
                       ? js_saved_state(call, WALK_PARTS, &fresh)
                       : NULL;
    if (!state)
        return false;
    const Sequence *table = heap_sequence(call->heap, receiver);
    for (;;) {
        if (state[WALK_ITEM].tag == VALUE_UNSET) {
            const int32_t at = js_table_next(call, table, &state[WALK_DONE].integer);
            if (at < 0)
                return native_return(call, js_undefined());
            state[WALK_ITEM] = table->items[at];
            state[WALK_RESULT] = table->items[at + (js_class(table) == JS_MAP)];
        }
        const Value arguments[] = {state[WALK_RESULT], state[WALK_ITEM], receiver};
        Value ignored;
        if (!js_call(call, js_argument(call, 0), js_argument(call, 1), arguments,
                     COUNT_OF(arguments), &ignored))
            return false;
        state[WALK_ITEM] = value_of(VALUE_UNSET, 0);
        native_save(call, native_saved(call));
    }
}

const JsBuiltin js_callback_methods[] = {
    JS_CALLING_BUILTIN("forEach", walk_array, FOR_EACH),
    JS_CALLING_BUILTIN("map", walk_array, MAP),
    JS_CALLING_BUILTIN("flatMap", walk_array, FLAT_MAP),
    JS_CALLING_BUILTIN("filter", walk_array, FILTER),
    JS_CALLING_BUILTIN("some", walk_array, SOME),
    JS_CALLING_BUILTIN("every", walk_array, EVERY),
    JS_CALLING_BUILTIN("reduce", walk_array, REDUCE),
    JS_CALLING_BUILTIN("reduceRight", walk_array, REDUCE_RIGHT),
    JS_CALLING_BUILTIN("find", walk_array, FIND),
    JS_CALLING_BUILTIN("findIndex", walk_array, FIND_INDEX),
    JS_CALLING_BUILTIN("findLast", walk_array, FIND_LAST),
    JS_CALLING_BUILTIN("findLastIndex", walk_array, FIND_LAST_INDEX),
    JS_CALLING_BUILTIN("sort", js_sort, false),
    JS_CALLING_BUILTIN("toSorted", js_sort, true),
    {0},
};

const JsBuiltin js_callback_functions[] = {
    JS_CALLING_BUILTIN("from", array_from, 0),
    {0},
};
