/* The built-in functions that work on text and on containers. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"

enum { LAST_CODEPOINT = 0x10FFFF };

static bool add_named(NativeCall *call, int index, const char *otherwise, Buffer *text) {
    const Value given = py_named(call, index);
    if (given.tag == VALUE_NULL)
        buffer_add(text, otherwise);
    else if (given.tag != VALUE_STRING)
        return native_fail(call, "`sep` and `end` must be strings");
    return given.tag == VALUE_NULL || py_add_text(call, given, false, text);
}

static bool print(NativeCall *call) {
    Buffer text = {0};
    bool good = true;
    for (int i = 0; good && i < call->count; i++)
        good = (i == 0 || add_named(call, 0, " ", &text)) &&
               py_add_text(call, call->arguments[i], false, &text);
    good = good && add_named(call, 1, "\n", &text);
    if (good)
        native_print(call, buffer_text(&text), text.length);
    buffer_free(&text);
    return good && native_return(call, value_null());
}

static bool to_text(NativeCall *call) {
    Buffer text = {0};
    const bool good = !call->count || py_add_text(call, call->arguments[0], call->variant, &text);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

static bool format(NativeCall *call) {
    Buffer text = {0};
    const Units layout = call->count > 1 ? units_of(call->heap, call->arguments[1]) : (Units){0};
    return py_finish_text(call, py_add_formatted(call, call->arguments[0], layout, &text), &text,
                          &call->arguments[0]);
}

static bool character(NativeCall *call) {
    const int64_t code = call->arguments[0].integer;
    if (code < 0 || code > LAST_CODEPOINT)
        return native_fail(call, "no character has this number");
    const uint32_t unit = (uint32_t)code;
    return py_new_string(call, (Units){.items = &unit, .length = 1}, &call->arguments[0]);
}

static bool ordinal(NativeCall *call) {
    const Units text = units_of(call->heap, call->arguments[0]);
    return text.length == 1 ? native_return(call, value_integer(text.items[0]))
                            : native_fail(call, "`ord` needs a string of one character");
}

static bool truth(NativeCall *call) {
    return native_return(call, value_bool(heap_truth(call->heap, py_optional(call, 0))));
}

static bool length(NativeCall *call) {
    const int64_t count = py_length(call->heap, call->arguments[0]);
    return count >= 0 ? native_return(call, value_integer(count))
                      : native_fail(call, "%s has no length", py_a_type(call->arguments[0]).text);
}

static bool range(NativeCall *call) {
    const Value *given = call->arguments;
    const Value start = call->count > 1 ? given[0] : value_integer(0);
    const Value stop = call->count > 1 ? given[1] : given[0];
    const Value step = call->count > 2 ? given[2] : value_integer(1);
    return py_new_range(call, start, stop, step, &call->arguments[0]);
}

static bool collect(NativeCall *call) {
    const ValueTag tag = (ValueTag)call->variant;
    const Value named = py_named(call, 0);
    Sequence *made = call->count ? py_collect(call, tag, call->arguments[0], &call->arguments[0])
                                 : py_new(call, tag, NULL, 0, &call->arguments[0]);
    return made && (!call->named || py_merge(call, made, named));
}

static bool sorted(NativeCall *call) {
    Sequence *list = py_collect(call, VALUE_LIST, call->arguments[0], &call->arguments[0]);
    return list && py_sort(call, list, heap_truth(call->heap, py_named(call, 0)));
}

static bool reversed(NativeCall *call) {
    const Value backward[SLICE_PARTS] = {value_null(), value_null(), value_integer(-1)};
    Value items = call->arguments[0];
    return (items.tag == VALUE_RANGE || py_collect(call, VALUE_LIST, items, &items)) &&
           py_slice(call, items, backward, &call->arguments[0]);
}

static bool enumerate(NativeCall *call) {
    Value number = call->named ? py_named(call, 0) : value_integer(0);
    if (call->count > 1)
        number = call->arguments[1];
    if (!py_is_whole(number))
        return native_fail(call, "`enumerate` starts from a whole number");
    number.tag = VALUE_INTEGER;
    Sequence *list = py_collect(call, VALUE_LIST, call->arguments[0], &call->arguments[0]);
    for (int32_t i = 0; list && i < list->header.length; i++)
        if (!py_new(call, VALUE_TUPLE, (Value[]){number, list->items[i]}, 2, &list->items[i]) ||
            !py_apply(call, PY_ADD, number, value_integer(1), &number))
            return false;
    return list != NULL;
}

static bool zip(NativeCall *call) {
    int64_t shortest = call->count ? INT64_MAX : 0;
    for (int k = 0; k < call->count; k++) {
        const int64_t count = py_length(call->heap, call->arguments[k]);
        if (count < 0)
            return py_no_items(call, call->arguments[k]);
        shortest = MIN(shortest, count);
    }
    Value made;
    Value row;
    Sequence *list = (Sequence *)native_allocate(call, VALUE_LIST, shortest, &made);
    for (int64_t i = 0; list && i < shortest; i++) {
        Sequence *tuple = py_new(call, VALUE_TUPLE, call->arguments, call->count, &row);
        if (!tuple || !py_append(call, list, row))
            return false;
        for (int k = 0; k < call->count; k++)
            if (!py_item_at(call, call->arguments[k], i, &tuple->items[k]))
                return false;
    }
    return list && native_return(call, made);
}

static bool extreme(NativeCall *call) {
    int64_t count = call->count;
    if (call->count == 1 && !py_count_items(call, call->arguments[0], &count))
        return false;
    if (count == 0)
        return native_fail(call, "there is no %s of no items",
                           call->variant == OUTCOME_LESS ? "smallest" : "largest");
    Value best = value_null();
    Value item;
    for (int64_t i = 0; i < count; i++) {
        unsigned outcome = (unsigned)call->variant;
        if (call->count > 1)
            item = call->arguments[i];
        else if (!py_item_at(call, call->arguments[0], i, &item))
            return false;
        if (i && !py_compare(call, item, best, true, &outcome))
            return false;
        if (outcome == (unsigned)call->variant)
            best = item;
    }
    return native_return(call, best);
}

static bool sum(NativeCall *call) {
    Value total = call->count > 1 ? call->arguments[1] : value_integer(0);
    Value item;
    int64_t count;
    if (total.tag == VALUE_STRING)
        return native_fail(call, "`sum` does not add strings; use `''.join()`");
    if (!py_count_items(call, call->arguments[0], &count))
        return false;
    for (int64_t i = 0; i < count; i++)
        if (!py_item_at(call, call->arguments[0], i, &item) ||
            !py_apply(call, PY_ADD, total, item, &total))
            return false;
    return native_return(call, total);
}

/* The variant is the truth that settles the answer. */
static bool any_or_all(NativeCall *call) {
    int64_t count;
    if (!py_count_items(call, call->arguments[0], &count))
        return false;
    for (int64_t i = 0; i < count; i++) {
        Value item;
        if (!py_item_at(call, call->arguments[0], i, &item))
            return false;
        if (heap_truth(call->heap, item) == call->variant)
            return native_return(call, value_bool(call->variant));
    }
    return native_return(call, value_bool(!call->variant));
}

static bool type_of(NativeCall *call) {
    const PyBuiltin *type = py_builtin_find("", py_type_name(call->arguments[0]));
    if (!type)
        return native_fail(call, "the type of %s is not supported in Karel programs",
                           py_a_type(call->arguments[0]).text);
    return native_return(call, py_builtin_value(type));
}

static bool is_instance(NativeCall *call) {
    const Value value = call->arguments[0];
    const Sequence *tuple = call->arguments[1].tag == VALUE_TUPLE
                                ? heap_sequence(call->heap, call->arguments[1])
                                : NULL;
    for (int32_t i = 0; i < (tuple ? tuple->header.length : 1); i++) {
        const Value type = tuple ? tuple->items[i] : call->arguments[1];
        if (!py_is_type(type))
            return native_fail(call, "`isinstance` needs a type such as `int`");
        const char *name = py_builtin(type)->name;
        if (string_equal(name, py_type_name(value)) ||
            (py_is_whole(value) && string_equal(name, "int")))
            return native_return(call, value_bool(true));
    }
    return native_return(call, value_bool(false));
}

static bool exit_run(NativeCall *call) {
    native_exit(call);
    return true;
}

static bool do_nothing(NativeCall *call) {
    return native_return(call, value_null());
}

const PyBuiltin py_functions[] = {
    {.owner = "",
     .name = "print",
     .signature = "*",
     .native = {.run = print},
     .keywords = "sep end flush "},
    {.owner = "", .name = "range", .signature = "o|oo", .native = {.run = range}},
    {.owner = "", .name = "len", .signature = "o", .native = {.run = length}},
    {.owner = "", .name = "str", .signature = "|o", .native = {.run = to_text}},
    {.owner = "", .name = "repr", .signature = "o", .native = {.run = to_text, .variant = true}},
    {.owner = "", .name = "format", .signature = "o|s", .native = {.run = format}},
    {.owner = "", .name = "chr", .signature = "i", .native = {.run = character}},
    {.owner = "", .name = "ord", .signature = "s", .native = {.run = ordinal}},
    {.owner = "", .name = "bool", .signature = "|o", .native = {.run = truth}},
    {.owner = "",
     .name = "list",
     .signature = "|o",
     .native = {.run = collect, .variant = VALUE_LIST}},
    {.owner = "",
     .name = "tuple",
     .signature = "|o",
     .native = {.run = collect, .variant = VALUE_TUPLE}},
    {.owner = "",
     .name = "dict",
     .signature = "|o",
     .native = {.run = collect, .variant = VALUE_DICT},
     .keywords = "*"},
    {.owner = "",
     .name = "set",
     .signature = "|o",
     .native = {.run = collect, .variant = VALUE_SET}},
    {.owner = "",
     .name = "sorted",
     .signature = "o",
     .native = {.run = sorted},
     .keywords = "reverse "},
    {.owner = "", .name = "reversed", .signature = "o", .native = {.run = reversed}},
    {.owner = "",
     .name = "enumerate",
     .signature = "o|i",
     .native = {.run = enumerate},
     .keywords = "start "},
    {.owner = "", .name = "zip", .signature = "*", .native = {.run = zip}},
    {.owner = "",
     .name = "min",
     .signature = "o*",
     .native = {.run = extreme, .variant = OUTCOME_LESS}},
    {.owner = "",
     .name = "max",
     .signature = "o*",
     .native = {.run = extreme, .variant = OUTCOME_GREATER}},
    {.owner = "", .name = "sum", .signature = "o|o", .native = {.run = sum}},
    {.owner = "", .name = "any", .signature = "o", .native = {.run = any_or_all, .variant = true}},
    {.owner = "", .name = "all", .signature = "o", .native = {.run = any_or_all}},
    {.owner = "", .name = "type", .signature = "o", .native = {.run = type_of}},
    {.owner = "", .name = "isinstance", .signature = "oo", .native = {.run = is_instance}},
    {.owner = "", .name = "exit", .signature = "|o", .native = {.run = exit_run}},
    {.owner = "", .name = "quit", .signature = "|o", .native = {.run = exit_run}},
    {.owner = "sys", .name = "exit", .signature = "|o", .native = {.run = exit_run}},
    {.owner = "sys", .name = "setrecursionlimit", .signature = "i", .native = {.run = do_nothing}},
    {0},
};
