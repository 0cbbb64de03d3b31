/* Python's values at run time: what the generated code and the library do with them.
 * A function that takes a NativeCall and returns false has failed the run.
 *
 * The sections below go from the bottom layer up, and each file calls only those before it. The
 * exception is compare.c and mapping.c: lookups compare keys, and comparing dicts needs lookups. */
#pragma once

#include "base/format.h"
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
    PY_NEGATE, /* these three ignore the second operand */
    PY_PLUS,
    PY_INVERT,
    PY_GET_ITEM,
    PY_IN_PLACE = 0x100, /* added for `+=` and its like */
} PyOperation;

enum {
    PY_MOST_ITEMS = MACHINE_MAX_DATA / sizeof(Value),
    PY_LONGEST_TEXT = MACHINE_MAX_DATA / sizeof(uint32_t),
    PY_DEEPEST_DATA = 200,
    PY_LEAST_VISIT = 4, /* items: one step, and also the characters that count as an item */
    SLICE_PARTS = 3,
};

static inline bool py_is_whole(Value value) {
    return value.tag == VALUE_INTEGER || value.tag == VALUE_BOOL;
}
static inline bool py_is_number(Value value) {
    return py_is_whole(value) || value.tag == VALUE_DOUBLE;
}
static inline bool py_is_list_like(Value value) {
    return value.tag == VALUE_LIST || value.tag == VALUE_TUPLE;
}
static inline bool py_is_mapping(Value value) {
    return value.tag == VALUE_DICT || value.tag == VALUE_SET;
}
static inline double py_real(Value number) {
    return number.tag == VALUE_DOUBLE ? number.real : (double)number.integer;
}

static inline uint64_t py_magnitude(int64_t whole) {
    return whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
}

/* writing.c. The first three add str() or repr() of the value. py_write and py_describe may stop
 * once `out` holds `enough` bytes. */
void py_write(const Heap *heap, Value value, bool quoted, size_t enough, Buffer *out);
void py_describe(const Heap *heap, Value value, size_t enough, Buffer *out);
bool py_add_text(NativeCall *call, Value value, bool quoted, Buffer *out);
/* Frees the buffer, good or not. */
bool py_finish_text(NativeCall *call, bool good, Buffer *text, Value *made);
const char *py_type_name(Value value);               /* "int" */
Label py_a_type(Value value);                        /* "an int", "None" */
Label py_quote(const NativeCall *call, Value value); /* its repr(), cut short */
bool py_is_type(Value value);

/* limits.c */
bool py_overflow(NativeCall *call);
bool py_whole_from_real(NativeCall *call, double real, Value *whole); /* toward zero */
/* Counts work on this many items, and fails once one call has done too much. Shared data can be
 * vast to walk. */
bool py_visit(NativeCall *call, int64_t items);
/* The same for a container's items, going a level down into nested data. Come back by lowering
 * `depth`. */
bool py_enter(NativeCall *call, const Sequence *container);

/* sequences.c. py_length is -1 for what has no items; py_count_items fails then, or if they are too
 * many to visit. */
int64_t py_length(const Heap *heap, Value value);
bool py_no_items(NativeCall *call, Value value);
bool py_count_items(NativeCall *call, Value iterable, int64_t *count);
bool py_item_at(NativeCall *call, Value iterable, int64_t position, Value *item);
/* The position of an index, which may be negative. */
bool py_position(NativeCall *call, Value container, Value index, int64_t *position);
/* A dict or a set must start with no items. */
Sequence *py_new(NativeCall *call, ValueTag tag, const Value *items, int64_t count, Value *made);
void py_remove_items(NativeCall *call, Sequence *sequence, int64_t position, int count);
bool py_new_string(NativeCall *call, Units units, Value *made);
bool py_slice(NativeCall *call, Value container, const Value bounds[SLICE_PARTS], Value *made);
bool py_range_parts(NativeCall *call, Value start, Value stop, Value step,
                    Value parts[RANGE_PARTS]);
bool py_new_range(NativeCall *call, Value start, Value stop, Value step, Value *made);

/* compare.c. `outcome` is an Outcome: OUTCOME_UNORDERED for values that merely differ, unless an
 * order is wanted. `position` is -1 for an item that is not there. */
bool py_compare(NativeCall *call, Value a, Value b, bool order_wanted, unsigned *outcome);
bool py_equal(NativeCall *call, Value a, Value b, bool *equal);
bool py_contains(NativeCall *call, Value container, Value item, bool *found);
bool py_find_item(NativeCall *call, const Sequence *list, Value item, int64_t from,
                  int64_t *position);
bool py_sort(NativeCall *call, Sequence *list, bool reverse);

/* mapping.c: dicts and sets. `position` is that of the key's item, or -1. */
bool py_find_key(NativeCall *call, Sequence *mapping, Value key, int64_t *position);
bool py_store(NativeCall *call, Sequence *mapping, Value key, Value value);
bool py_remove_entry(NativeCall *call, Sequence *mapping, int64_t position);
bool py_clear(NativeCall *call, Sequence *container);
bool py_missing_key(NativeCall *call, Value key);

/* containers.c */
bool py_get_item(NativeCall *call, Value container, Value index, Value *item);
/* To a list, a tuple being built, or a set. */
bool py_append(NativeCall *call, Sequence *sequence, Value item);
bool py_extend(NativeCall *call, Sequence *sequence, Value iterable);
/* A dict or pairs into a dict, or any items into a set. */
bool py_merge(NativeCall *call, Sequence *mapping, Value other);
Sequence *py_collect(NativeCall *call, ValueTag tag, Value iterable, Value *made);
bool py_combine_sets(NativeCall *call, PyOperation operation, Value a, Value b, Value *result);

/* formatting.c */
bool py_add_formatted(NativeCall *call, Value value, Units format, Buffer *out);
bool py_format_percent(NativeCall *call, Value format, Value values, Value *made);
bool py_format_braces(NativeCall *call); /* str.format */

/* operators.c */
bool py_operate(NativeCall *call);
bool py_apply(NativeCall *call, PyOperation operation, Value left, Value right, Value *result);

/* statements.c */
bool py_color_of(const Heap *heap, Value given, CornerColor *color);

/* Natives for the generated code. The comments list their arguments. */
extern const Native py_fail; /* the parts of the message */
/* These six take the items. */
extern const Native py_make_list;
extern const Native py_make_tuple;
extern const Native py_make_set;
extern const Native py_make_dict;
extern const Native py_make_closure;
extern const Native py_make_cell;
extern const Native py_add_items;   /* a container being built, and more items */
extern const Native py_get_cell;    /* the cell */
extern const Native py_set_cell;    /* the cell, the value */
extern const Native py_set_item;    /* the container, the index, the value */
extern const Native py_delete_item; /* the container, the index */
extern const Native py_get_slice;   /* the container, start, stop, step */
extern const Native py_unpack; /* the value, in the first of the registers that its items go to */
extern const Native py_start_range; /* start, stop, step; leaves the first three RangeParts */
extern const Native py_next_item; /* the iterable, a position that ends as -1, room for the item */
extern const Native py_format_field; /* the value, the conversion's letter or 0, the format */
extern const Native py_join_text;    /* a tuple of strings */
extern const Native py_to_color;     /* a name, or None */
extern const Native py_to_chance;    /* a number, or None */
extern const Native py_to_pause;     /* seconds */

/* The function, its arguments, and then the names of the last of those as a tuple, or None. It
 * leaves the two registers that OP_INVOKE needs; for a function of the library it leaves None and
 * the result. */
extern const Native py_prepare_call;
