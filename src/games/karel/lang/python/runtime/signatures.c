/* Running a function that is written in C, once its arguments fit its signature. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"

#include <string.h>

enum { LOCAL_ARGUMENTS = 12 };

/* What a letter of a signature asks for, or NULL if the argument is that. */
static const char *unmet_need(const Heap *heap, char letter, Value argument) {
    const ValueTag tag = argument.tag;
    switch (letter) {
    case 'i': return py_is_whole(argument) ? NULL : "a whole number";
    case 'I': return py_is_whole(argument) || tag == VALUE_NULL ? NULL : "a whole number";
    case 'n': return py_is_number(argument) ? NULL : "a number";
    case 'f': return tag == VALUE_DOUBLE ? NULL : "a float";
    case 's': return tag == VALUE_STRING ? NULL : "a string";
    case 'S': return tag == VALUE_STRING || tag == VALUE_NULL ? NULL : "a string";
    case 'l': return tag == VALUE_LIST ? NULL : "a list";
    case 'q': return py_is_list_like(argument) || tag == VALUE_RANGE ? NULL : "a list";
    case 'd': return tag == VALUE_DICT ? NULL : "a dict";
    case 'e': return tag == VALUE_SET ? NULL : "a set";
    case 'E': return tag == VALUE_SET && !py_is_frozen(heap, argument) ? NULL : "a set";
    case 'g': return tag == VALUE_GENERATOR ? NULL : "a generator";
    case 'x': return tag == VALUE_INSTANCE ? NULL : "an object";
    case 'X': return py_is_a(heap, argument, PY_BASE_EXCEPTION) ? NULL : "an error";
    default: return NULL;
    }
}

bool py_method_suits(const Heap *heap, const PyBuiltin *method, Value object) {
    return *method->signature == '.' && !unmet_need(heap, method->signature[1], object);
}

/* Its place in a list of names that each come before a blank, or -1. */
static int position_among(const char *names, const char *name) {
    int position = 0;
    for (const char *at = names; at && *at; at += strcspn(at, " ") + 1, position++)
        if (string_starts_with(at, name) && at[strlen(name)] == ' ')
            return position;
    return -1;
}

static bool fail_named(NativeCall *call, const PyBuiltin *builtin, const char *name) {
    return py_raise(
        call, PY_TYPE_ERROR,
        PY_TEXT("'%.30s' is an invalid keyword argument for %.20s()", name, builtin->name),
        "`%s` cannot be given `%s=` here", builtin->name, name);
}

/* Each goes to its parameter's place, or else to its own after all those. */
static bool place_named(NativeCall *call, const PyBuiltin *builtin, const PyArguments *given) {
    const bool takes_any = builtin->keywords && *builtin->keywords == '*';
    Value *named = call->arguments + call->count;
    Sequence *dict = takes_any ? py_new(call, VALUE_DICT, NULL, 0, named) : NULL;
    for (int i = 0; i < given->named; i++) {
        const Value value = given->items[given->count + i];
        const Label name = py_string_label(call->heap, given->names[i]);
        const int position = position_among(builtin->parameters, name.text);
        const int keyword = takes_any ? 0 : position_among(builtin->keywords, name.text);
        if (takes_any && (!dict || !py_store(call, dict, given->names[i], value)))
            return false;
        if (position >= 0 && !py_given(call, position))
            call->arguments[position] = value;
        else if (keyword < 0)
            return fail_named(call, builtin, name.text);
        else if (!takes_any)
            named[keyword] = value;
        call->count = MAX(call->count, position + 1);
        call->named = MAX(call->named, keyword + 1);
    }
    return true;
}

static const char *letters_of(const PyBuiltin *builtin) {
    return builtin->signature + (*builtin->signature == ':' ? 2 : *builtin->signature == '.');
}

static bool fail_count(NativeCall *call, const PyBuiltin *builtin) {
    const char *letters = letters_of(builtin);
    const int own = *builtin->signature == '.';
    const int least = (int)strcspn(letters, "|*");
    const int most =
        strchr(letters, '*') ? INT32_MAX : (int)strlen(letters) - (letters[least] == '|');
    return py_wrong_count(
        call, PY_TEXT("%.30s() does not take %d arguments", builtin->name, call->count - own),
        builtin->name, least - own, most - own, call->count - own);
}

/* An object may stand for a number, through `__index__` or `__float__`. */
static bool check_argument(NativeCall *call, const PyBuiltin *builtin, char letter,
                           Value *argument) {
    if (letter == 'c')
        return py_gather(call, argument);
    const char *need = unmet_need(call->heap, letter, *argument);
    if (need && argument->tag == VALUE_INSTANCE && strchr("iIn", letter)) {
        const Value real =
            letter == 'n' ? py_special(call->heap, *argument, PY_NAME_FLOAT) : py_unset();
        if (!(py_is_set(real) ? py_call_special(call, real, *argument, NULL, 0, argument)
                              : py_index(call, argument)))
            return false;
        need = unmet_need(call->heap, letter, *argument);
    }
    if (!need)
        return true;
    const Label type = py_type_name(call, *argument);
    Label text =
        format_label("%.20s() argument must be %s, not %.30s", builtin->name, need, type.text);
    if (letter == 'i')
        text = format_label("'%.40s' object cannot be interpreted as an integer", type.text);
    if (letter == 'n')
        text = format_label("must be real number, not %.40s", type.text);
    return py_raise(call, PY_TYPE_ERROR, text.text, "`%s` needs %s here, but it is given %s",
                    builtin->name, need, py_a_type(call, *argument).text);
}

static bool check_arguments(NativeCall *call, const PyBuiltin *builtin) {
    const char *letter = letters_of(builtin);
    bool optional = false;
    for (int i = 0; *letter != '*'; i++, letter++) {
        if (*letter == '|') {
            optional = true;
            letter++;
        }
        if (i >= call->count || !*letter)
            return (i >= call->count && (optional || !*letter)) || fail_count(call, builtin);
        if (!py_is_set(call->arguments[i]) && !optional)
            return fail_count(call, builtin);
        if (*letter != 'o' && py_is_set(call->arguments[i]) &&
            !check_argument(call, builtin, *letter, &call->arguments[i]))
            return false;
    }
    return true;
}

static bool run_in_python(NativeCall *call, const PyBuiltin *builtin, const PyArguments *given,
                          Value *result) {
    const bool method = *builtin->signature == '.';
    Value object = given->self;
    if (!py_is_set(object))
        object = given->count ? given->items[0] : value_null();
    return (!method || check_argument(call, builtin, builtin->signature[1], &object)) &&
           py_call(call, *native_global(call, builtin->variant), given, result);
}

/* The function works on a copy of its arguments, which it is free to change. */
bool py_run_builtin(NativeCall *call, const PyBuiltin *builtin, const PyArguments *given,
                    Value *result) {
    if (!builtin->run)
        return run_in_python(call, builtin, given, result);
    const int own = py_is_set(given->self);
    const int count = own + given->count;
    const int room = count + (given->named ? LOCAL_ARGUMENTS / 2 : 1);
    Value local[LOCAL_ARGUMENTS];
    NativeCall inner = *call;
    inner.arguments = local;
    if (room > LOCAL_ARGUMENTS) {
        const Sequence *large = (Sequence *)native_allocate(&inner, VALUE_TUPLE, room, local);
        if (!large)
            return false;
        inner.arguments = large->items;
    }
    inner.arguments[0] = given->self;
    for (int i = own; i < room; i++)
        inner.arguments[i] = i < count ? given->items[i - own] : py_unset();
    inner.count = count;
    inner.named = 0;
    inner.variant = builtin->variant;
    const bool good = (!given->named || place_named(&inner, builtin, given)) &&
                      check_arguments(&inner, builtin) && builtin->run(&inner);
    call->allocated = inner.allocated;
    if (good)
        value_store(result, value_load(&inner.arguments[0]));
    return good;
}
