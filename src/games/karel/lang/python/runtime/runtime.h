/* Python's values at run time: what the generated code and the library do with them.
 *
 * A function that takes a NativeCall and returns false has raised an exception, ended the run, or
 * called the program, as for an object's `__eq__`. In the last case the native is run again, so it
 * must change nothing that the program can see before the last such call. Work that would call the
 * program once for each item is left to builtins.py.
 *
 * py_raise is for what CPython raises too. native_fail is for our own limits, and for what we lack:
 * no `except` can hide those. */
#pragma once

#include "base/format.h"
#include "games/karel/lang/python/runtime/types.h"
#include "games/karel/machine/strings.h"

/* The `mode` of a dynamic instruction. Below PY_IN it is a comparison, given as Outcomes. */
typedef enum {
    PY_IN = OUTCOME_ANY + 1,
    PY_NOT_IN,
    PY_IS,
    PY_IS_NOT,
    PY_ADD,
    PY_SUBTRACT,
    PY_MULTIPLY,
    PY_DIVIDE,
    PY_FLOOR_DIVIDE,
    PY_REMAINDER,
    PY_POWER,
    PY_SHIFT_LEFT,
    PY_SHIFT_RIGHT,
    PY_BIT_AND,
    PY_BIT_OR,
    PY_BIT_XOR,
    PY_NEGATE, /* these four ignore the second operand */
    PY_PLUS,
    PY_INVERT,
    PY_TRUTH,
    PY_GET_ITEM,
    PY_GET_ATTRIBUTE,
    PY_SET_ITEM, /* these two have the value as a third operand */
    PY_SET_ATTRIBUTE,
    PY_IN_PLACE = 0x100, /* added for `+=` and its like */
    PY_AS_TRUTH = 0x200, /* added to a comparison whose result must be a bool */
} PyOperation;

enum {
    PY_MOST_ITEMS = MACHINE_MAX_DATA / sizeof(Value),
    PY_LONGEST_TEXT = MACHINE_MAX_DATA / sizeof(uint32_t),
    PY_DEEPEST_DATA = 200,
    PY_LEAST_VISIT = 4, /* items: one step, and also the characters that count as an item */
    PY_LAST_CODEPOINT = 0x10FFFF,
    PY_SPARE_ARGUMENTS = 3, /* registers after a call's arguments, for `self`, defaults and cells */
    SLICE_PARTS = 3,
};

/* The items of each kind of object. An instance and a class go on with a name and a value for each
 * attribute. A name is the program's own string constant wherever there is one. */
enum {
    INSTANCE_CLASS,
    INSTANCE_NOTE, /* an error's message in a beginner's words, or True if it has `__setattr__` */
    INSTANCE_ATTRIBUTES,
};
enum { CLASS_NAME, CLASS_MODULE, CLASS_BASES, CLASS_ANCESTORS, CLASS_ATTRIBUTES };
enum { METHOD_FUNCTION, METHOD_OBJECT, METHOD_PARTS };
enum { SUPER_CLASS, SUPER_OBJECT, SUPER_PARTS };
enum { VIEW_DICT, VIEW_TYPE, VIEW_PARTS };
enum { ENTRY_KEY, ENTRY_VALUE, ENTRY_HASH, ENTRY_PARTS }; /* a dict has these for each key */
enum { GENERATOR_ROUTINE, GENERATOR_STATE, GENERATOR_SENT, GENERATOR_REGISTERS };

static inline Value py_unset(void) {
    return value_of(VALUE_UNSET, 0);
}
static inline bool py_is_set(Value value) {
    return value.tag != VALUE_UNSET;
}
static inline bool py_identical(Value a, Value b) {
    return a.tag == b.tag && a.integer == b.integer;
}
static inline bool py_is_whole(Value value) {
    return value.tag == VALUE_INTEGER || value.tag == VALUE_BOOL;
}
static inline bool py_is_number(Value value) {
    return py_is_whole(value) || value.tag == VALUE_DOUBLE;
}
static inline bool py_is_list_like(Value value) {
    return value.tag == VALUE_LIST || value.tag == VALUE_TUPLE;
}
static inline bool py_is_function(Value value) {
    return value.tag == VALUE_ROUTINE || value.tag == VALUE_CLOSURE;
}
/* Whether the program may have a say in what it does. */
static inline bool py_is_custom(Value value) {
    return value.tag == VALUE_INSTANCE || value.tag == VALUE_CLASS;
}
static inline bool py_is_type(Value value) {
    return value.tag == VALUE_CLASS ||
           (value.tag == VALUE_BUILTIN && py_builtin(value)->kind == BUILTIN_TYPE);
}
static inline double py_real(Value number) {
    return number.tag == VALUE_DOUBLE ? number.real : (double)number.integer;
}
static inline uint64_t py_magnitude(int64_t whole) {
    return whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
}
static inline Value *py_parts(const Heap *heap, Value sequence) {
    return heap_sequence(heap, sequence)->items;
}

/* set_table.c */
bool py_is_frozen(const Heap *heap, Value set);
Value py_next_member(const Sequence *set, int64_t *cursor);
uint64_t py_set_hash(const Sequence *set);

/* items.c. These take built-in containers. py_length is -1 for anything else. */
int64_t py_length(const Heap *heap, Value value);
Sequence *py_new(NativeCall *call, ValueTag tag, const Value *items, int64_t count, Value *made);
bool py_new_string(NativeCall *call, Units units, Value *made);
bool py_item_at(NativeCall *call, Value sequence, int64_t position, Value *item);
/* The item at or after the cursor, which starts at 0 and is moved past it. Unset at the end. */
bool py_next(NativeCall *call, Value container, int64_t *cursor, Value *item);
void py_remove_items(NativeCall *call, Sequence *sequence, int64_t position, int count);
bool py_append(NativeCall *call, Sequence *list, Value item);
bool py_extend(NativeCall *call, Sequence *list, Value container);
Sequence *py_collect(NativeCall *call, ValueTag tag, Value container,
                     Value *made); /* list or tuple */

/* types.c */
Value py_type_of(const Heap *heap, Value value);
bool py_is_subclass(const Heap *heap, Value type, Value ancestor);
bool py_is_a(const Heap *heap, Value value, PyType type);
Label py_string_label(const Heap *heap, Value string); /* cut short */
Label py_class_name(const Heap *heap, Value type);
Label py_type_name(const NativeCall *call, Value value); /* "int" */
Label py_a_type(const NativeCall *call, Value value);    /* "an int", "None" */
/* The value's place among the attributes of an instance or a class, or NULL. */
Value *py_own_attribute(const Heap *heap, Value object, Value name);
Value py_class_attribute(const Heap *heap, Value type, Value name); /* or unset */
Value py_special(const Heap *heap, Value object,
                 PyName name); /* a method such as `__eq__`, or unset */

/* errors.c. `text` is the message in CPython's words, which a handler sees. If there is none, the
 * run ends with the second message. */
bool py_raise(NativeCall *call, PyType type, const char *text, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool py_throw(NativeCall *call, PyType type, Value argument, const char *note);
Sequence *py_new_instance(NativeCall *call, Value type, Value *made);
bool py_new_exception(NativeCall *call, Value type, const Value *arguments, int count, Value *made);
bool py_make_exception(NativeCall *call, const Failure *failure, Value *exception);
#define PY_TEXT(...) (format_label(__VA_ARGS__).text)

/* limits.c */
bool py_overflow(NativeCall *call);
bool py_whole_from_real(NativeCall *call, double real, Value *whole); /* toward zero */
/* Counts work on this many items, and fails once one call has done too much. Shared data can be
 * vast to walk. */
bool py_visit(NativeCall *call, int64_t items);
/* The same for a container's items, going a level down into nested data. Come back by lowering
 * `depth`. */
bool py_enter(NativeCall *call, const Sequence *container);

/* writing.c: str() and repr(). py_describe runs none of the program, and may stop once `out` holds
 * `enough` bytes. */
void py_describe(const Heap *heap, Value value, size_t enough, Buffer *out);
bool py_open(const Heap *heap, Value value, size_t enough, ValueParts *parts);
bool py_add_text(NativeCall *call, Value value, bool quoted, Buffer *out);
bool py_add_default_text(NativeCall *call, Value instance, bool quoted, Buffer *out);
bool py_finish_text(NativeCall *call, bool good, Buffer *text, Value *made); /* frees the buffer */
Label py_quote(const NativeCall *call, Value value); /* its repr(), cut short */

/* sequences.c. These take built-in containers. */
bool py_no_items(NativeCall *call, Value value);
bool py_index(NativeCall *call, Value *index); /* lets an object with `__index__` become an int */
/* The position of an index, which may be negative. `what` goes into CPython's message. */
bool py_position(NativeCall *call, Value container, Value index, const char *what,
                 int64_t *position);
bool py_slice(NativeCall *call, Value container, const Value bounds[SLICE_PARTS], Value *made);
/* Replaces a slice of a list with the items of a container, or deletes it if that is unset. */
bool py_change_slice(NativeCall *call, Value list, const Value bounds[SLICE_PARTS], Value items);
bool py_range_parts(NativeCall *call, Value start, Value stop, Value step,
                    Value parts[RANGE_PARTS]);
bool py_new_range(NativeCall *call, Value start, Value stop, Value step, Value *made);

/* compare.c. `wanted` is the Outcomes for which a comparison holds. `position` is -1 for an item
 * that is not there. */
bool py_truth(NativeCall *call, Value value, bool *truth);
bool py_compare(NativeCall *call, unsigned wanted, Value a, Value b, Value *result);
bool py_holds(NativeCall *call, unsigned wanted, Value a, Value b, bool *holds);
bool py_equal(NativeCall *call, Value a, Value b, bool *equal); /* or identical */
bool py_contains(NativeCall *call, Value container, Value item, bool *found);
/* Whether comparing or hashing it, or anything in it, may call the program. */
bool py_holds_custom(NativeCall *call, Value value);
bool py_find_item(NativeCall *call, const Sequence *list, Value item, int64_t from, int64_t to,
                  int64_t *position);
/* Puts the items in the order of the keys, of which none holds anything custom. */
bool py_sort(NativeCall *call, Sequence *list, const Sequence *keys);

/* hashing.c */
bool py_hash(NativeCall *call, Value key, int64_t *hash);

/* dict.c. `entry` points at the ENTRY_PARTS, or is NULL. */
bool py_find_key(NativeCall *call, Sequence *dict, Value key, Value **entry);
bool py_store(NativeCall *call, Sequence *dict, Value key, Value value);
bool py_missing_key(NativeCall *call, Value key);
void py_remove_entry(Sequence *dict, Value *entry);
void py_clear_dict(NativeCall *call, Sequence *dict);
bool py_copy_dict(NativeCall *call, Value dict, Value *made);

/* set.c */
Sequence *py_new_set(NativeCall *call, bool frozen, Value *made);
void py_freeze(Sequence *set);
bool py_set_has(NativeCall *call, Sequence *set, Value key, bool *found);
bool py_set_add(NativeCall *call, Sequence *set, Value key);
bool py_set_discard(NativeCall *call, Sequence *set, Value key, bool *found);
bool py_set_merge(NativeCall *call, Sequence *set, Sequence *other);
bool py_set_expect(NativeCall *call, Sequence *set, int64_t more); /* makes room for that many */
bool py_set_tidy(NativeCall *call, Sequence *set);                 /* after many removals */
Value py_set_pop(Sequence *set);
void py_clear_set(Sequence *set);

/* containers.c */
bool py_get_item(NativeCall *call, Value container, Value index, Value *item);
bool py_change_item(NativeCall *call, Value container, Value index, Value item); /* unset deletes */
/* Leaves a built-in container as it is, and runs any other iterable into a list. */
bool py_gather(NativeCall *call, Value *iterable);

/* formatting.c. `conversion` is the letter after a `!`, or 0. */
bool py_add_formatted(NativeCall *call, Value value, uint32_t conversion, Units format,
                      Buffer *out);
bool py_format_percent(NativeCall *call, Value format, Value values, Value *made);

/* operators.c */
bool py_operate(NativeCall *call);
bool py_apply(NativeCall *call, unsigned operation, Value left, Value right, Value *result);

/* attributes.c. py_find_attribute leaves a method unbound, with its object in `self`, which is
 * otherwise unset. Both leave `found` unset if there is no such attribute. */
bool py_find_attribute(NativeCall *call, Value object, Value name, Value *found, Value *self);
bool py_try_attribute(NativeCall *call, Value object, Value name, Value *found);
bool py_get_attribute(NativeCall *call, Value object, Value name, Value *found);
bool py_no_attribute(NativeCall *call, Value object, Value name);
bool py_change_attribute(NativeCall *call, Value object, Value name,
                         Value value); /* unset deletes */
bool py_change_plainly(NativeCall *call, Value object, Value name,
                       Value value); /* without `__setattr__` */
bool py_put_attribute(NativeCall *call, Value object, Value name, Value value);
Value py_intern(NativeCall *call, Value name);

/* hooks.c. The last `named` of the items were given by name. */
typedef struct {
    Value self; /* goes before the items, unless it is unset */
    const Value *items;
    int count; /* of the others */
    const Value *names;
    int named;
} PyArguments;

bool py_call(NativeCall *call, Value callee, const PyArguments *arguments, Value *result);
bool py_call_helper(NativeCall *call, PyHelper helper, const Value *items, int count,
                    Value *result);
/* Calls what py_special found. */
bool py_call_special(NativeCall *call, Value method, Value object, const Value *items, int count,
                     Value *result);

/* calls.c: what py_call comes to. */
bool py_dispatch(NativeCall *call, Value callee, const PyArguments *arguments, Value *result);

/* binding.c: gives a function of the program its first registers. `count` says how many. */
enum { PY_MOST_BOUND = 520 }; /* the parameters, `*args`, `**kwargs`, the cells and a new object */
bool py_bind(NativeCall *call, Value function, const PyArguments *arguments, Value *slots,
             int *count);
bool py_wrong_count(NativeCall *call, const char *text, const char *name, int least, int most,
                    int given);

/* raising.c */
void py_describe_uncaught(const Heap *heap, Value exception, Buffer *out);

/* statements.c */
bool py_color_of(const Heap *heap, Value given, CornerColor *color);

/* Natives for the generated code. The comments list their arguments. */
extern const Native py_fail;        /* the message */
extern const Native py_raise_error; /* the type, CPython's message and ours */
/* These take the items. */
extern const Native py_make_list;
extern const Native py_make_tuple;
extern const Native py_make_set;
extern const Native py_make_dict;
extern const Native py_make_slice;
extern const Native py_make_closure;
extern const Native py_make_cell;
extern const Native py_add_items;    /* a container being built, and more items */
extern const Native py_add_spread;   /* the same, and an iterable or a dict */
extern const Native py_add_named;    /* the same for the dict of a call, where no name may recur */
extern const Native py_to_tuple;     /* a list */
extern const Native py_constant_set; /* a set just built from constants */
extern const Native py_get_cell;     /* the cell */
extern const Native py_set_cell;     /* the cell, the value */
extern const Native py_delete_item;  /* the container, the index */
extern const Native py_delete_attribute; /* the object, the name */
/* The value, in the first of the registers that its items go to. In the register after them, which
 * of them has a star, or -1. */
extern const Native py_unpack;
extern const Native py_start_range;    /* start, stop, step; leaves the first three RangeParts */
extern const Native py_format_field;   /* the value, the conversion's letter or 0, the format */
extern const Native py_join_text;      /* a tuple of strings */
extern const Native py_to_color;       /* a name, or None */
extern const Native py_to_chance;      /* a number, or None */
extern const Native py_to_pause;       /* seconds */
extern const Native py_to_exception;   /* what `raise` is given, and any cause */
extern const Native py_fail_assertion; /* any message */
extern const Native py_catches;        /* the exception, and what an `except` names */
extern const Native
    py_make_class; /* the name, the module's name, the bases, a dict of attributes */

/* iteration.c. A `for` keeps these in registers. The item is unset once there are no more. */
enum { LOOP_SOURCE, LOOP_CURSOR, LOOP_LENGTH, LOOP_ITEM, LOOP_REGISTERS };
extern const Native py_start_loop;
extern const Native py_next_item;
/* These two take all of a generator function's registers. After them, the first takes the routine
 * and leaves the generator in the last register; the second takes the generator. */
extern const Native py_make_generator;
extern const Native py_suspend;
extern const Native py_resumed; /* the generator; gives what was sent to it, or throws it */
extern const Native py_finish_generator; /* the generator, what it returns */
extern const Native py_generator_result; /* any iterator */
typedef enum {
    GENERATOR_NEW,
    GENERATOR_WAITING,
    GENERATOR_THROWN,
    GENERATOR_OVER
} PyGeneratorState;

/* The function and its arguments, and then PY_SPARE_ARGUMENTS registers. They leave what OP_INVOKE
 * needs, or None and the result. */
extern const Native py_prepare_call;
extern const Native py_prepare_named;  /* the first spare register has the names, as a tuple */
extern const Native py_prepare_spread; /* the arguments are a list and a dict */
extern const Native py_prepare_method; /* the first argument is what py_find_method left */
/* A name, an object, and the likeliest built-in method of that name or None. It leaves a function,
 * and the object or an unset register. */
extern const Native py_find_method;
/* A built-in function and its arguments. */
extern const Native py_call_builtin;
