/* The built-in functions that work on text and on containers. */
#include "games/karel/lang/python/runtime/library.h"

static bool add_named(NativeCall *call, int index, const char *otherwise, Buffer *text) {
    const Value given = py_named(call, index);
    if (given.tag <= VALUE_NULL)
        buffer_add(text, otherwise);
    else if (given.tag != VALUE_STRING)
        return py_raise(call, PY_TYPE_ERROR,
                        PY_TEXT("%s must be None or a string, not %.40s", index ? "end" : "sep",
                                py_type_name(call, given).text),
                        "`sep` and `end` must be strings");
    return given.tag <= VALUE_NULL || py_add_text(call, given, false, text);
}

/* Each argument is printed before the next one's `__str__` runs, so the position is saved. */
static bool print(NativeCall *call) {
    if (py_named(call, SLICE_PARTS).tag > VALUE_NULL)
        return native_fail(call, "`print` with `file=` is not supported in Karel programs");
    const Value saved = native_saved(call);
    Buffer text = {0};
    bool good = add_named(call, 0, "", &text) && add_named(call, 1, "", &text);
    for (int i = py_is_set(saved) ? (int)saved.integer : 0; good && i < MAX(call->count, 1); i++) {
        buffer_clear(&text);
        good = (call->count == 0 || py_add_text(call, call->arguments[i], false, &text)) &&
               (i + 1 < call->count ? add_named(call, 0, " ", &text)
                                    : add_named(call, 1, "\n", &text));
        if (good)
            native_print(call, buffer_text(&text), text.length);
        if (good && i + 1 < call->count)
            native_save(call, value_integer(i + 1));
    }
    buffer_free(&text);
    return good && py_return_none(call);
}

static bool to_text(NativeCall *call) {
    if (call->variant == 's' && call->arguments[0].tag == VALUE_STRING)
        return true;
    Buffer text = {0};
    const bool good = !call->count || py_add_formatted(call, call->arguments[0],
                                                       (uint32_t)call->variant, (Units){0}, &text);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

static bool format(NativeCall *call) {
    Buffer text = {0};
    const Units layout = call->count > 1 ? units_of(call->heap, call->arguments[1]) : (Units){0};
    return py_finish_text(call, py_add_formatted(call, call->arguments[0], 0, layout, &text), &text,
                          &call->arguments[0]);
}

static bool character(NativeCall *call) {
    const int64_t code = call->arguments[0].integer;
    if (code < 0 || code > PY_LAST_CODEPOINT)
        return py_raise(call, PY_VALUE_ERROR, "chr() arg not in range(0x110000)",
                        "no character has this number");
    const uint32_t unit = (uint32_t)code;
    return py_new_string(call, (Units){.items = &unit, .length = 1}, &call->arguments[0]);
}

static bool ordinal(NativeCall *call) {
    const Units text = units_of(call->heap, call->arguments[0]);
    return text.length == 1
               ? native_return(call, value_integer(text.items[0]))
               : py_raise(call, PY_TYPE_ERROR,
                          PY_TEXT("ord() expected a character, but string of length %d found",
                                  (int)text.length),
                          "`ord` needs a string of one character");
}

static bool truth(NativeCall *call) {
    bool holds;
    return py_truth(call, py_optional(call, 0), &holds) && native_return(call, value_bool(holds));
}

static bool length(NativeCall *call) {
    const Value value = call->arguments[0];
    const Value method = py_special(call->heap, value, PY_NAME_LEN);
    Value count = value_integer(py_length(call->heap, value));
    if (py_is_set(method) && !py_call_special(call, method, value, NULL, 0, &count))
        return false;
    if (py_is_whole(count) && count.integer >= 0)
        return native_return(call, value_integer(count.integer));
    if (py_is_set(method))
        return py_raise(call, py_is_whole(count) ? PY_VALUE_ERROR : PY_TYPE_ERROR,
                        "__len__() should return >= 0",
                        "`__len__` must return a whole number that is not negative");
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("object of type '%.50s' has no len()", py_type_name(call, value).text),
                    "%s has no length", py_a_type(call, value).text);
}

static bool range(NativeCall *call) {
    const Value *given = call->arguments;
    const Value start = call->count > 1 ? given[0] : value_integer(0);
    const Value stop = call->count > 1 ? given[1] : given[0];
    const Value step = call->count > 2 ? given[2] : value_integer(1);
    return py_new_range(call, start, stop, step, &call->arguments[0]);
}

static bool slice(NativeCall *call) {
    const Value bounds[SLICE_PARTS] = {call->count > 1 ? call->arguments[0] : value_null(),
                                       call->arguments[call->count > 1], py_optional(call, 2)};
    return py_new(call, VALUE_SLICE, bounds, SLICE_PARTS, &call->arguments[0]);
}

static bool collect(NativeCall *call) {
    const ValueTag tag = (ValueTag)call->variant;
    if (tag == VALUE_TUPLE && call->arguments[0].tag == VALUE_TUPLE)
        return true;
    return call->count ? py_collect(call, tag, call->arguments[0], &call->arguments[0])
                       : py_new(call, tag, NULL, 0, &call->arguments[0]);
}

/* The variant is true for a frozenset. */
static bool new_set(NativeCall *call) {
    if (call->count == 0)
        return py_new_set(call, call->variant, &call->arguments[0]);
    return py_call_helper(call, PY_HELPER_NEW_SET,
                          (Value[]){call->arguments[0], value_bool(call->variant)}, 2,
                          &call->arguments[0]);
}

static bool new_super(NativeCall *call) {
    if (call->count < SUPER_PARTS)
        return py_raise(call, PY_RUNTIME_ERROR, "super(): no arguments",
                        "`super()` only works in a method, with `self`");
    const Value type = call->arguments[SUPER_CLASS];
    const Value object = call->arguments[SUPER_OBJECT];
    if (type.tag != VALUE_CLASS ||
        !py_is_subclass(call->heap,
                        object.tag == VALUE_CLASS ? object : py_type_of(call->heap, object), type))
        return py_raise(call, PY_TYPE_ERROR,
                        "super(type, obj): obj must be an instance or subtype of type",
                        "`super` needs a class and an object of that class");
    return py_new(call, VALUE_SUPER, call->arguments, SUPER_PARTS, &call->arguments[0]);
}

static bool type_of(NativeCall *call) {
    if (call->count > 1)
        return native_fail(call, "making a class with `type` is not supported in Karel programs");
    return native_return(call, py_type_of(call->heap, call->arguments[0]));
}

/* The variant is the Outcome that makes an item better. Keys, iterators and objects are left to
 * builtins.py. */
static bool extreme(NativeCall *call) {
    const Value first = call->arguments[0];
    const Sequence *list =
        call->count == 1 && py_is_list_like(first) ? heap_sequence(call->heap, first) : NULL;
    const Value *items = list ? list->items : call->arguments;
    const int count = list ? list->header.length : call->count;
    if (call->named || count < 2 || (list && py_holds_custom(call, first))) {
        Value given[] = {value_bool(call->variant == OUTCOME_GREATER), value_null(),
                         py_named(call, 0), py_named(call, 1)};
        if (!py_is_set(given[2]))
            given[2] = value_null();
        return py_new(call, VALUE_TUPLE, call->arguments, call->count, &given[1]) &&
               py_call_helper(call, PY_HELPER_EXTREME, given,
                              COUNT_OF(given) - !py_is_set(py_named(call, 1)), &call->arguments[0]);
    }
    Value best = items[0];
    native_charge(call, (uint64_t)count * sizeof(Value));
    for (int i = 1; i < count; i++) {
        bool better;
        if (!py_holds(call, (unsigned)call->variant, items[i], best, &better))
            return false;
        if (better)
            best = items[i];
    }
    return native_return(call, best);
}

static bool exit_run(NativeCall *call) {
    Value exception;
    return py_new_exception(call, py_type(PY_SYSTEM_EXIT), call->arguments, call->count,
                            &exception) &&
           native_throw(call, exception);
}

const PyBuiltin py_functions[] = {
    PY_NATIVE("print", "*", print, .keywords = "sep end flush file "),
    PY_NATIVE("len", "o", length),
    PY_NATIVE("repr", "o", to_text, .variant = 'r'),
    PY_NATIVE("ascii", "o", to_text, .variant = 'a'),
    PY_NATIVE("format", "o|s", format),
    PY_NATIVE("chr", "i", character),
    PY_NATIVE("ord", "s", ordinal),
    PY_NATIVE("min", "o*", extreme, .variant = OUTCOME_LESS, .keywords = "key default "),
    PY_NATIVE("max", "o*", extreme, .variant = OUTCOME_GREATER, .keywords = "key default "),
    PY_NATIVE("exit", "|o", exit_run, .parameters = "code "),
    PY_NATIVE("quit", "|o", exit_run, .parameters = "code "),
    {0},
};

const PyBuiltin py_sys_functions[] = {
    PY_NATIVE("exit", "|o", exit_run),
    PY_NATIVE("setrecursionlimit", "i", py_return_none),
    {0},
};

const PyBuiltin py_constructors[] = {
    [PY_TYPE] = PY_NATIVE("type", "o|oo", type_of),
    [PY_INT] = PY_NATIVE("int", "|oi", py_convert_number, .variant = VALUE_INTEGER,
                         .parameters = "- base "),
    [PY_BOOL] = PY_NATIVE("bool", "|o", truth),
    [PY_FLOAT] = PY_NATIVE("float", "|o", py_convert_number, .variant = VALUE_DOUBLE),
    [PY_STR] = PY_NATIVE("str", "|o", to_text, .variant = 's', .parameters = "object "),
    [PY_LIST] = PY_NATIVE("list", "|c", collect, .variant = VALUE_LIST),
    [PY_TUPLE] = PY_NATIVE("tuple", "|c", collect, .variant = VALUE_TUPLE),
    [PY_DICT] = PY_IN_PYTHON("dict", "", NEW_DICT),
    [PY_SET] = PY_NATIVE("set", "|o", new_set),
    [PY_FROZENSET] = PY_NATIVE("frozenset", "|o", new_set, .variant = true),
    [PY_RANGE] = PY_NATIVE("range", "o|oo", range),
    [PY_SLICE] = PY_NATIVE("slice", "o|oo", slice),
    [PY_SUPER] = PY_NATIVE("super", "|oo", new_super),
};
