/* Matching a call's arguments with the parameters of one of the program's functions. A closure
 * holds the routine, a default value or nothing for each parameter after the required ones, and
 * then the cells that it shares. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/str.h"

#include <string.h>

typedef struct {
    NativeCall *call;
    const FunctionInfo *function;
    int positional; /* the parameters that may be given by position */
    Value *slots;
} Binding;

static const char *parameter_name(const Binding *binding, int index) {
    return native_program(binding->call)->locals.items[binding->function->first_local + index].name;
}

bool py_wrong_count(NativeCall *call, const char *text, const char *name, int least, int most,
                    int given) {
    const int wanted = given < least ? least : most;
    const char *bound = given < least ? "at least " : "at most ";
    const Label count = format_counted(wanted, "argument", "arguments");
    return py_raise(call, PY_TYPE_ERROR, text, "`%s` takes %s%s, but here it is given %d", name,
                    least == most ? "" : bound, wanted ? count.text : "no arguments", given);
}

static bool fail_too_many(const Binding *binding, int given, bool has_self) {
    const FunctionInfo *function = binding->function;
    const int most = binding->positional;
    const int least = MIN(function->required, most);
    const Label range =
        least == most ? format_label("%d", most) : format_label("from %d to %d", least, most);
    const Label text = format_label("%.30s() takes %.20s positional argument%s but %d %s given",
                                    function->name, range.text, least == 1 && most == 1 ? "" : "s",
                                    given, given == 1 ? "was" : "were");
    if (has_self && given == most + 1 &&
        (most == 0 || !string_equal(parameter_name(binding, 0), "self")))
        return py_raise(binding->call, PY_TYPE_ERROR, text.text,
                        "`%s` is a method, so its first parameter must be `self`", function->name);
    return py_wrong_count(binding->call, text.text, function->name, MAX(least - has_self, 0),
                          MAX(most - has_self, 0), given - has_self);
}

/* CPython lists all that are missing of one kind: 'a', 'b', and 'c'. */
static bool fail_missing(const Binding *binding, int first, const PyArguments *given) {
    const FunctionInfo *function = binding->function;
    const bool positional = first < binding->positional;
    const int end = positional ? binding->positional : function->parameters;
    int missing = 0;
    for (int i = first; i < end; i++)
        missing += !py_is_set(binding->slots[i]);
    Buffer text = {0};
    buffer_printf(&text, "%s() missing %d required %s argument%s: ", function->name, missing,
                  positional ? "positional" : "keyword-only", missing == 1 ? "" : "s");
    for (int i = first, listed = 0; i < end; i++) {
        if (py_is_set(binding->slots[i]))
            continue;
        if (listed++)
            buffer_printf(&text, "%s %s", missing > 2 ? "," : "", listed == missing ? "and " : "");
        buffer_printf(&text, "'%s'", parameter_name(binding, i));
    }
    const int own = py_is_set(given->self);
    if (positional && !given->named)
        py_wrong_count(binding->call, text.chars, function->name,
                       MIN(function->required, end) - own,
                       function->rules.takes_rest ? INT32_MAX : end - own, given->count);
    else
        py_raise(binding->call, PY_TYPE_ERROR, text.chars, "`%s` is given no value for `%s`",
                 function->name, parameter_name(binding, first));
    buffer_free(&text);
    return false;
}

static bool place_named(const Binding *binding, Value name, Value value, Sequence *others) {
    NativeCall *call = binding->call;
    const FunctionInfo *function = binding->function;
    Buffer text = {0};
    units_write(units_of(call->heap, name), SIZE_MAX, &text);
    int index = function->rules.by_position_only;
    while (index < function->parameters &&
           !string_equal(parameter_name(binding, index), buffer_text(&text)))
        index++;
    buffer_free(&text);
    const bool known = index < function->parameters;
    if (!known && others)
        return py_store(call, others, name, value);
    if (known && !py_is_set(binding->slots[index])) {
        binding->slots[index] = value;
        return true;
    }
    const Label shown = py_string_label(call->heap, name);
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("%.28s() got %s argument '%.24s'", function->name,
                            known ? "multiple values for" : "an unexpected keyword", shown.text),
                    "`%s` %s `%s`", function->name,
                    known ? "is given two values for" : "has no parameter", shown.text);
}

/* `*args` gets what the parameters leave over, which may start with the object. */
static bool gather_rest(const Binding *binding, const PyArguments *given, Value *made) {
    const int own = py_is_set(given->self);
    const int count = MAX(own + given->count - binding->positional, 0);
    Sequence *rest = (Sequence *)native_allocate(binding->call, VALUE_TUPLE, count, made);
    for (int i = binding->positional; rest && i < own + given->count; i++)
        rest->items[rest->header.length++] = i < own ? given->self : given->items[i - own];
    return rest != NULL;
}

bool py_bind(NativeCall *call, Value function, const PyArguments *given, Value *slots, int *count) {
    const Sequence *closure =
        function.tag == VALUE_CLOSURE ? heap_sequence(call->heap, function) : NULL;
    const FunctionInfo *info =
        &native_program(call)->functions.items[(closure ? closure->items[0] : function).integer];
    const Binding binding = {.call = call,
                             .function = info,
                             .positional = info->parameters - info->rules.by_name_only,
                             .slots = slots};
    const int own = py_is_set(given->self);
    if (own + given->count > binding.positional && !info->rules.takes_rest)
        return fail_too_many(&binding, own + given->count, own);
    const int placed = MIN(own + given->count, binding.positional);
    for (int i = 0; i < placed; i++)
        slots[i] = i < own ? given->self : given->items[i - own];
    for (int i = placed; i < info->parameters; i++)
        slots[i] = py_unset();
    *count = info->parameters;
    if (info->rules.takes_rest && !gather_rest(&binding, given, &slots[(*count)++]))
        return false;
    Sequence *others = NULL;
    if (info->rules.takes_named &&
        !(others = py_new(call, VALUE_DICT, NULL, 0, &slots[(*count)++])))
        return false;
    for (int i = 0; i < given->named; i++)
        if (!place_named(&binding, given->names[i], given->items[given->count + i], others))
            return false;
    for (int i = MAX(placed, info->required); i < info->parameters; i++)
        if (!py_is_set(slots[i]))
            slots[i] = closure ? closure->items[1 + i - info->required] : value_null();
    for (int i = placed; i < info->parameters; i++)
        if (!py_is_set(slots[i]))
            return fail_missing(&binding, i, given);
    for (int i = 1 + info->parameters - info->required; closure && i < closure->header.length; i++)
        slots[(*count)++] = closure->items[i];
    if (info->rules.initializes)
        slots[(*count)++] = value_null();
    return true;
}
