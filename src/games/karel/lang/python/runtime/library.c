/* Finding the library's functions, and calling functions that are known only at run time. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"

#include <math.h>
#include <string.h>

static const PyBuiltin *const tables[] = {py_container_methods, py_string_methods,
                                          py_character_methods, py_functions, py_number_functions};

static const struct {
    const char *name;
    double value;
} math_constants[] = {{.name = "pi", .value = 3.141592653589793},
                      {.name = "e", .value = 2.718281828459045},
                      {.name = "tau", .value = 6.283185307179586},
                      {.name = "inf", .value = INFINITY},
                      {.name = "nan", .value = NAN}};

static bool is_owned(const PyBuiltin *builtin, const char *owner) {
    return string_equal(owner, ".") ? *builtin->owner == '.' : string_equal(builtin->owner, owner);
}

static bool is_named(const PyBuiltin *builtin, const char *name) {
    return !name || (*builtin->name == *name && string_equal(builtin->name, name));
}

const PyBuiltin *py_builtin_find(const char *owner, const char *name) {
    for (int table = 0; table < COUNT_OF(tables); table++)
        for (const PyBuiltin *builtin = tables[table]; builtin->name; builtin++)
            if (is_named(builtin, name) && is_owned(builtin, owner))
                return builtin;
    return NULL;
}

bool py_builtin_has_module(const char *module) {
    return py_builtin_find(module, NULL) != NULL;
}

int py_builtin_keyword(const PyBuiltin *builtin, const char *keyword) {
    if (builtin->keywords && *builtin->keywords == '*')
        return 0;
    int position = 0;
    for (const char *at = builtin->keywords; at && *at; at += strcspn(at, " ") + 1, position++)
        if (string_starts_with(at, keyword) && at[strlen(keyword)] == ' ')
            return position;
    return -1;
}

bool py_builtin_constant(const char *module, const char *name, Value *value) {
    for (int i = 0; string_equal(module, "math") && i < COUNT_OF(math_constants); i++) {
        *value = value_double(math_constants[i].value);
        if (string_equal(math_constants[i].name, name))
            return true;
    }
    return false;
}

void py_builtin_offer(const char *owner, Suggestion *suggestion) {
    for (int table = 0; table < COUNT_OF(tables); table++)
        for (const PyBuiltin *builtin = tables[table]; builtin->name; builtin++)
            if (is_owned(builtin, owner))
                suggestion_offer(suggestion, builtin->name);
}

static bool fail_count(NativeCall *call, const char *name, int least, int most, int given) {
    const int wanted = given < least ? least : most;
    const char *bound = given < least ? "at least " : "at most ";
    const Label count = format_counted(wanted, "argument", "arguments");
    return native_fail(call, "`%s` takes %s%s, but here it is given %d", name,
                       least == most ? "" : bound, wanted ? count.text : "no arguments", given);
}

/* What a letter of a signature asks for, or NULL if the argument is that. */
static const char *unmet_need(char letter, Value argument) {
    switch (letter) {
    case 'i': return py_is_whole(argument) ? NULL : "a whole number";
    case 'n': return py_is_number(argument) ? NULL : "a number";
    case 's': return argument.tag == VALUE_STRING ? NULL : "a string";
    default: return NULL;
    }
}

static bool check_arguments(NativeCall *call, const PyBuiltin *builtin) {
    const char *letter = builtin->signature;
    const int own = *builtin->owner == '.';
    const int least = (int)strcspn(letter, "|*");
    const int most = strchr(letter, '*') ? INT32_MAX : (int)strlen(letter) - (letter[least] == '|');
    if (call->count < least || call->count > most)
        return fail_count(call, builtin->name, least - own, most - own, call->count - own);
    for (int i = 0; i < call->count && *letter != '*'; i++, letter++) {
        letter += *letter == '|';
        const Value argument = call->arguments[i];
        const char *need = unmet_need(*letter, argument);
        if (need)
            return native_fail(call, "`%s` needs %s here, but it is given %s", builtin->name, need,
                               py_a_type(argument).text);
    }
    return true;
}

/* `first` is where the arguments start. The result is left there. */
static bool run_builtin(NativeCall *call, const PyBuiltin *builtin, int first, int count,
                        int named) {
    NativeCall inner = {.machine = call->machine,
                        .heap = call->heap,
                        .arguments = call->arguments + first,
                        .count = count,
                        .named = named};
    /* The compiler knows only a method's name, so it may have picked that of another type. */
    if (*builtin->owner == '.' &&
        !string_equal(builtin->owner + 1, py_type_name(inner.arguments[0]))) {
        const Label owner = format_label(".%s", py_type_name(inner.arguments[0]));
        const PyBuiltin *other = py_builtin_find(owner.text, builtin->name);
        if (!other)
            return native_fail(call, "%s has no method `%s`", py_a_type(inner.arguments[0]).text,
                               builtin->name);
        builtin = other;
    }
    inner.variant = builtin->native.variant;
    return check_arguments(&inner, builtin) && builtin->native.run(&inner);
}

static bool call_builtin(NativeCall *call) {
    const int named = (int)call->arguments[1].integer;
    const int count = call->count - 2 - named;
    return run_builtin(call, py_builtin(call->arguments[0]), 2, count, named) &&
           native_return(call, call->arguments[2]);
}

const Native py_call_builtin = {.run = call_builtin};

static const char *parameter_name(const NativeCall *call, const FunctionInfo *function, int index) {
    return native_program(call)->locals.items[function->first_local + index].name;
}

static bool place_named(NativeCall *call, const FunctionInfo *function, Value name, Value value,
                        Value *slots) {
    Buffer text = {0};
    units_write(units_of(call->heap, name), SIZE_MAX, &text);
    int index = 0;
    while (index < function->parameters &&
           !string_equal(parameter_name(call, function, index), buffer_text(&text)))
        index++;
    const bool good = index < function->parameters && slots[index].tag == VALUE_UNSET;
    if (good)
        slots[index] = value;
    else
        native_fail(call, "`%s` %s `%s`", function->name,
                    index < function->parameters ? "is given two values for" : "has no parameter",
                    buffer_text(&text));
    buffer_free(&text);
    return good;
}

/* The tuple gets a value for each parameter, and then the closure's cells. */
static bool bind(NativeCall *call, const FunctionInfo *function, const Sequence *closure,
                 const Sequence *names) {
    Value *given = call->arguments + 1;
    Value tuple;
    const int named = names ? names->header.length : 0;
    const int positional = call->count - 2 - named;
    const int defaults = function->parameters - function->required;
    const int cells = closure ? closure->header.length - 1 - defaults : 0;
    if (positional > function->parameters || (!named && positional < function->required))
        return fail_count(call, function->name, function->required, function->parameters,
                          positional);
    Sequence *slots =
        (Sequence *)native_allocate(call, VALUE_TUPLE, function->parameters + cells, &tuple);
    if (!slots)
        return false;
    slots->header.length = function->parameters + cells;
    memcpy(slots->items, given, (size_t)positional * sizeof *given);
    for (int i = 0; i < named; i++)
        if (!place_named(call, function, names->items[i], given[positional + i], slots->items))
            return false;
    for (int i = positional; i < slots->header.length; i++) {
        if (slots->items[i].tag != VALUE_UNSET)
            continue;
        if (i < function->required)
            return native_fail(call, "`%s` is given no value for `%s`", function->name,
                               parameter_name(call, function, i));
        slots->items[i] = closure ? closure->items[1 + i - function->required] : value_null();
    }
    *given = tuple;
    return true;
}

static bool prepare_call(NativeCall *call) {
    const Value callee = call->arguments[0];
    const Value last = call->arguments[call->count - 1];
    const Sequence *names = last.tag == VALUE_TUPLE ? heap_sequence(call->heap, last) : NULL;
    if (callee.tag == VALUE_BUILTIN) {
        if (names)
            return native_fail(
                call, "`%s` takes arguments by name only when it is called by its own name",
                py_builtin(callee)->name);
        return run_builtin(call, py_builtin(callee), 1, call->count - 2, 0) &&
               native_return(call, value_null());
    }
    const Sequence *closure =
        callee.tag == VALUE_CLOSURE ? heap_sequence(call->heap, callee) : NULL;
    const Value routine = closure ? closure->items[0] : callee;
    if (routine.tag != VALUE_ROUTINE)
        return native_fail(call, "this is %s, not a function, so it cannot be called with `()`",
                           py_a_type(callee).text);
    return bind(call, &native_program(call)->functions.items[routine.integer], closure, names) &&
           native_return(call, routine);
}

const Native py_prepare_call = {.run = prepare_call};
