/* What a register or a global holds. Every value carries its tag, whether or not its language needs
 * it to run: the collector and the debugger go by it. Values own nothing; an object is a handle
 * into a Heap. */
#pragma once

#include "games/karel/rules/world.h"

#include <math.h>

/* MinGW's own forms of these name a float branch for every double, which -Wconversion reports. */
#if defined(__MINGW32__)
#undef isnan
#undef isinf
#undef isfinite
#undef signbit
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
#define signbit __builtin_signbit
#endif

typedef enum {
    VALUE_UNSET, /* a variable that has no value yet */
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_INTEGER,
    VALUE_CHAR,
    VALUE_FLOAT, /* kept in `real`, rounded to single precision */
    VALUE_DOUBLE,
    VALUE_ROUTINE, /* a function of the program, by its number */
    VALUE_BUILTIN, /* a function of the language's library, by its `entry` in a static table */
    VALUE_COLOR,
    VALUE_STRING, /* from here on, objects in the heap */
    VALUE_ARRAY,
    VALUE_LIST, /* from here on, Sequences */
    VALUE_TUPLE,
    VALUE_DICT, /* these two hold a key and a value for each entry, unless the language opens them
                 */
    VALUE_SET,
    VALUE_RANGE,    /* holds a RangePart each */
    VALUE_CLOSURE,  /* holds a routine, its default arguments, and the cells that it shares */
    VALUE_CELL,     /* holds a variable that several functions share */
    VALUE_INSTANCE, /* holds the fields of an object, whose class is its `class_number` */
    VALUE_VIEW,     /* from here on, Python's: lang/python/runtime/runtime.h has their parts */
    VALUE_SLICE,
    VALUE_METHOD,
    VALUE_SUPER,
    VALUE_GENERATOR,
    VALUE_CLASS,
} ValueTag;

typedef enum { RANGE_START, RANGE_COUNT, RANGE_STEP, RANGE_STOP, RANGE_PARTS } RangePart;

/* No handle or colour equals this, so references compare by `integer` alone, and null paints a
 * corner blank. */
enum { NULL_BITS = CORNER_BLANK };

typedef struct {
    ValueTag tag;
    union {
        int64_t integer;
        double real;
        const void *entry;
    };
} Value;

static inline Value value_of(ValueTag tag, int64_t bits) {
    return (Value){.tag = tag, {.integer = bits}};
}
static inline Value value_null(void) {
    return value_of(VALUE_NULL, NULL_BITS);
}
static inline Value value_bool(bool truth) {
    return value_of(VALUE_BOOL, truth);
}
static inline Value value_integer(int64_t integer) {
    return value_of(VALUE_INTEGER, integer);
}
static inline Value value_double(double real) {
    return (Value){.tag = VALUE_DOUBLE, {.real = real}};
}
static inline Value value_real(ValueTag tag, double real) {
    return (Value){.tag = tag, {.real = tag == VALUE_FLOAT ? (double)(float)real : real}};
}

/* Field by field: one wide copy of a value just written in two parts would stall the processor. */
static inline Value value_load(const Value *from) {
    return value_of(from->tag, from->integer);
}
static inline void value_store(Value *to, Value value) {
    to->tag = value.tag;
    to->integer = value.integer;
}

static inline bool value_is_real(Value value) {
    return value.tag == VALUE_FLOAT || value.tag == VALUE_DOUBLE;
}
static inline bool value_is_object(Value value) {
    return value.tag >= VALUE_STRING;
}
