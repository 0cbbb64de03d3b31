/* The functions on classes, objects and attributes, and those that only the library's Python sees.
 */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"

#include <string.h>

static bool belongs(NativeCall *call, Value type, Value wanted, bool *found) {
    if (py_is_type(wanted)) {
        *found = py_is_subclass(call->heap, type, wanted);
        return true;
    }
    if (wanted.tag != VALUE_TUPLE)
        return py_raise(call, PY_TYPE_ERROR,
                        "isinstance() arg 2 must be a type, a tuple of types, or a union",
                        "`isinstance` needs a type such as `int`");
    const Sequence *tuple = heap_sequence(call->heap, wanted);
    bool good = py_enter(call, tuple);
    for (int32_t i = 0; good && !*found && i < tuple->header.length; i++)
        good = belongs(call, type, tuple->items[i], found);
    call->depth--;
    return good;
}

/* The variant is true for `issubclass`. */
static bool is_instance(NativeCall *call) {
    const Value first = call->arguments[0];
    bool found = false;
    if (call->variant && !py_is_type(first))
        return py_raise(call, PY_TYPE_ERROR, "issubclass() arg 1 must be a class",
                        "`issubclass` needs a class");
    return belongs(call, call->variant ? first : py_type_of(call->heap, first), call->arguments[1],
                   &found) &&
           native_return(call, value_bool(found));
}

static bool is_callable(NativeCall *call) {
    const Value value = call->arguments[0];
    return native_return(call, value_bool(py_is_function(value) || py_is_type(value) ||
                                          value.tag == VALUE_METHOD ||
                                          py_is_a(call->heap, value, PY_BUILTIN_FUNCTION) ||
                                          py_is_set(py_special(call->heap, value, PY_NAME_CALL))));
}

static bool hash(NativeCall *call) {
    int64_t result;
    return py_hash(call, call->arguments[0], &result) && native_return(call, value_integer(result));
}

static bool identity(NativeCall *call) {
    const Value value = call->arguments[0];
    int64_t number = value.integer;
    if (value.tag == VALUE_BUILTIN && !py_hash(call, value, &number))
        return false;
    return native_return(
        call,
        value_integer((int64_t)(((uint64_t)number * (VALUE_CLASS + 1) + value.tag) & INT64_MAX)));
}

static bool get_attribute(NativeCall *call) {
    return py_get_attribute(call, call->arguments[0], py_intern(call, call->arguments[1]),
                            &call->arguments[0]);
}

enum { BY_THE_RULES, PLAINLY, DIRECTLY };

/* Without a value it deletes. */
static bool change_attribute(NativeCall *call) {
    static bool (*const ways[])(NativeCall *, Value, Value,
                                Value) = {py_change_attribute, py_change_plainly, py_put_attribute};
    return ways[call->variant](call, call->arguments[0], py_intern(call, call->arguments[1]),
                               call->count > 2 ? call->arguments[2] : py_unset()) &&
           py_return_none(call);
}

static bool no_attribute(NativeCall *call) {
    return py_no_attribute(call, call->arguments[0], call->arguments[1]);
}

const PyBuiltin py_object_functions[] = {
    PY_NATIVE("isinstance", "oo", is_instance),
    PY_NATIVE("issubclass", "oo", is_instance, .variant = true),
    PY_NATIVE("callable", "o", is_callable),
    PY_NATIVE("hash", "o", hash),
    PY_NATIVE("id", "o", identity),
    PY_NATIVE("setattr", "oso", change_attribute),
    PY_NATIVE("delattr", "os", change_attribute),
    {0},
};

static bool set_arguments(NativeCall *call) {
    Value tuple;
    return py_new(call, VALUE_TUPLE, call->arguments + 1, call->count - 1, &tuple) &&
           py_put_attribute(call, call->arguments[0], py_known_name(PY_NAME_ARGS), tuple) &&
           py_return_none(call);
}

static bool create(NativeCall *call) {
    const Value type = call->arguments[0];
    if (type.tag != VALUE_CLASS)
        return native_fail(
            call, "`__new__` only makes objects of a program's own classes in Karel programs");
    if (py_is_subclass(call->heap, type, py_type(PY_BASE_EXCEPTION)))
        return py_new_exception(call, type, call->arguments + 1, call->count - 1,
                                &call->arguments[0]);
    return py_new_instance(call, type, &call->arguments[0]);
}

static bool default_text(NativeCall *call) {
    Buffer text = {0};
    return py_finish_text(call, py_add_default_text(call, call->arguments[0], call->variant, &text),
                          &text, &call->arguments[0]);
}

static bool default_equal(NativeCall *call) {
    const bool same = py_identical(call->arguments[0], call->arguments[1]);
    return native_return(call, same ? value_bool(true) : py_singleton(PY_NOT_IMPLEMENTED));
}

static bool default_hash(NativeCall *call) {
    return native_return(call, value_integer(call->arguments[0].integer));
}

static bool give_back(NativeCall *call) {
    return native_return(call, call->arguments[0]);
}

const PyBuiltin py_object_methods[] = {
    PY_NATIVE("__init__", ".X*", set_arguments),
    PY_NATIVE("with_traceback", ".Xo", give_back),
    PY_NATIVE("__init__", ".x", py_return_none),
    PY_NATIVE("__new__", ":xo*", create, .keywords = "*"),
    PY_NATIVE("__init_subclass__", ":x", py_return_none),
    PY_NATIVE("__str__", ".x", default_text),
    PY_NATIVE("__repr__", ".x", default_text, .variant = true),
    PY_NATIVE("__eq__", ".xo", default_equal),
    PY_NATIVE("__hash__", ".x", default_hash),
    PY_NATIVE("__setattr__", ".xso", change_attribute, .variant = PLAINLY),
    PY_NATIVE("__delattr__", ".xs", change_attribute, .variant = PLAINLY),
    PY_NATIVE("__iter__", ".g", give_back),
    PY_IN_PYTHON("__next__", ".g", NEXT),
    PY_IN_PYTHON("send", ".g", SEND),
    PY_IN_PYTHON("throw", ".g", THROW),
    PY_IN_PYTHON("close", ".g", CLOSE),
    {0},
};

/* An unset value, which is how a loop is told that there are no more items. */
static bool nothing(NativeCall *call) {
    return native_return(call, py_unset());
}

static bool refuse(NativeCall *call) {
    Buffer what = {0};
    units_write(units_of(call->heap, call->arguments[0]), LABEL_SIZE, &what);
    native_fail(call, "%s not supported in Karel programs", buffer_text(&what));
    buffer_free(&what);
    return false;
}

/* The method of that name that the object's class has, not bound, or None. */
static bool special(NativeCall *call) {
    const Value object = call->arguments[0];
    const Value type = object.tag == VALUE_CLASS
                           ? py_class_attribute(call->heap, object, py_known_name(PY_NAME_META))
                           : py_type_of(call->heap, object);
    const Value method = py_class_attribute(call->heap, type, py_intern(call, call->arguments[1]));
    return native_return(call, py_is_set(method) ? method : value_null());
}

/* The items of any object, as a list. */
static bool parts(NativeCall *call) {
    const Value object = call->arguments[0];
    const Sequence *own = object.tag >= VALUE_LIST ? heap_sequence(call->heap, object) : NULL;
    return py_new(call, VALUE_LIST, own ? own->items : NULL, own ? own->header.length : 0,
                  &call->arguments[0]);
}

static bool bind_method(NativeCall *call) {
    return py_new(call, VALUE_METHOD, call->arguments, METHOD_PARTS, &call->arguments[0]);
}

/* That of a function or a built-in type. */
static bool name_of(NativeCall *call) {
    Value value = call->arguments[0];
    if (value.tag == VALUE_CLOSURE)
        value = py_parts(call->heap, value)[0];
    const char *name = value.tag == VALUE_BUILTIN ? py_builtin(value)->name : "";
    if (value.tag == VALUE_ROUTINE)
        name = native_program(call)->functions.items[value.integer].name;
    return strings_make(call, name, strlen(name), &call->arguments[0]);
}

static bool rename_class(NativeCall *call) {
    Value *type = py_parts(call->heap, call->arguments[0]);
    type[CLASS_NAME] = call->arguments[1];
    type[CLASS_MODULE] = call->arguments[2];
    return true;
}

static bool base_of(NativeCall *call) {
    return native_return(call, py_type(py_builtin(call->arguments[0])->base));
}

static bool type_name(NativeCall *call) {
    const Label name = py_type_name(call, call->arguments[0]);
    return strings_make(call, name.text, strlen(name.text), &call->arguments[0]);
}

enum { HAS_ITEMS, IS_GENERATOR, IS_INSTANCE, IS_CLASS, IS_FUNCTION, IS_METHOD, HOLDS_CUSTOM };

static bool ask(NativeCall *call) {
    static const ValueTag tags[] = {[IS_GENERATOR] = VALUE_GENERATOR,
                                    [IS_INSTANCE] = VALUE_INSTANCE,
                                    [IS_CLASS] = VALUE_CLASS,
                                    [IS_METHOD] = VALUE_METHOD};
    const Value value = call->arguments[0];
    switch (call->variant) {
    case HAS_ITEMS: return native_return(call, value_bool(py_length(call->heap, value) >= 0));
    case IS_FUNCTION: return native_return(call, value_bool(py_is_function(value)));
    case HOLDS_CUSTOM: return native_return(call, value_bool(py_holds_custom(call, value)));
    default: return native_return(call, value_bool(value.tag == tags[call->variant]));
    }
}

/* Gives an exception its message in a beginner's words. */
static bool noted(NativeCall *call) {
    py_parts(call->heap, call->arguments[0])[INSTANCE_NOTE] = call->arguments[1];
    return true;
}

/* Leaves a value for a generator's `yield` to give or to throw. The result is the state before. */
static bool feed(NativeCall *call) {
    Value *generator = py_parts(call->heap, call->arguments[0]);
    const Value state = generator[GENERATOR_STATE];
    const bool throws = call->arguments[2].integer;
    if (state.integer == GENERATOR_WAITING)
        generator[GENERATOR_SENT] = call->arguments[1];
    if (throws)
        generator[GENERATOR_STATE].integer =
            state.integer == GENERATOR_WAITING ? GENERATOR_THROWN : GENERATOR_OVER;
    return native_return(call, state);
}

static bool returned(NativeCall *call) {
    return py_generator_result.run(call);
}

static bool sort_by(NativeCall *call) {
    return py_sort(call, heap_sequence(call->heap, call->arguments[0]),
                   heap_sequence(call->heap, call->arguments[1]));
}

enum { MERGE, EXPECT, TIDY, FREEZE };

static bool build_set(NativeCall *call) {
    const Value other = py_optional(call, 1);
    Sequence *set = heap_sequence(call->heap, call->arguments[0]);
    switch (call->variant) {

    case MERGE: return py_set_merge(call, set, heap_sequence(call->heap, other));
    case EXPECT: return py_set_expect(call, set, other.integer);
    case FREEZE: py_freeze(set); return true;
    default: return py_set_tidy(call, set);
    }
}

const PyBuiltin py_private_functions[] = {
    PY_NATIVE("_nothing", "", nothing),
    PY_NATIVE("_refuse", "s", refuse),
    PY_NATIVE("_special", "os", special),
    PY_NATIVE("_parts", "o", parts),
    PY_NATIVE("_bind", "oo", bind_method),
    PY_NATIVE("_name_of", "o", name_of),
    PY_NATIVE("_rename", "oss", rename_class),
    PY_NATIVE("_base_of", "o", base_of),
    PY_NATIVE("_type_name", "o", type_name),
    PY_NATIVE("_get_attribute", "os", get_attribute),
    PY_NATIVE("_put_attribute", "os|o", change_attribute, .variant = DIRECTLY),
    PY_NATIVE("_no_attribute", "os", no_attribute),
    PY_NATIVE("_has_items", "o", ask, .variant = HAS_ITEMS),
    PY_NATIVE("_is_generator", "o", ask, .variant = IS_GENERATOR),
    PY_NATIVE("_is_instance", "o", ask, .variant = IS_INSTANCE),
    PY_NATIVE("_is_class", "o", ask, .variant = IS_CLASS),
    PY_NATIVE("_is_function", "o", ask, .variant = IS_FUNCTION),
    PY_NATIVE("_is_method", "o", ask, .variant = IS_METHOD),
    PY_NATIVE("_holds_custom", "o", ask, .variant = HOLDS_CUSTOM),
    PY_NATIVE("_noted", "Xs", noted),
    PY_NATIVE("_feed", "goi", feed),
    PY_NATIVE("_returned", "o", returned),
    PY_NATIVE("_sort_by", "ll", sort_by),
    PY_NATIVE("_set_merge", "ee", build_set, .variant = MERGE),
    PY_NATIVE("_set_expect", "ei", build_set, .variant = EXPECT),
    PY_NATIVE("_set_tidy", "e", build_set, .variant = TIDY),
    PY_NATIVE("_freeze", "e", build_set, .variant = FREEZE),
    {0},
};
