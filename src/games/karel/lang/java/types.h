/* The types of Java that Karel programs can use, and the rules for going from one to another. */
#pragma once

#include "base/format.h"
#include "games/karel/machine/bytecode.h"

typedef enum {
    JAVA_VOID,
    JAVA_BOOLEAN,
    JAVA_BYTE, /* the numbers, narrowest first */
    JAVA_SHORT,
    JAVA_CHAR,
    JAVA_INT,
    JAVA_LONG,
    JAVA_FLOAT,
    JAVA_DOUBLE,
    JAVA_STRING,
    JAVA_COLOR,
    JAVA_RANDOM,
    JAVA_GENERATOR, /* the course's RandomGenerator, which extends Random */
    JAVA_NULL,
    JAVA_ANY, /* Object: a mixed `?:`, or a library parameter that takes anything or, as an array,
                 any array */
    JAVA_INFERRED, /* `var`, until its value is checked */
} JavaBase;

typedef struct {
    JavaBase base;
    int dimensions;
} JavaType;

static inline JavaType java_type(JavaBase base) {
    return (JavaType){.base = base};
}
static inline JavaType java_item_type(JavaType array) {
    return (JavaType){.base = array.base, .dimensions = array.dimensions - 1};
}
static inline bool java_same(JavaType a, JavaType b) {
    return a.base == b.base && a.dimensions == b.dimensions;
}
static inline bool java_is(JavaType type, JavaBase base) {
    return java_same(type, java_type(base));
}
static inline bool java_is_real(JavaType type) {
    return java_is(type, JAVA_FLOAT) || java_is(type, JAVA_DOUBLE);
}
static inline bool java_is_whole(JavaType type) {
    return !type.dimensions && type.base >= JAVA_BYTE && type.base <= JAVA_LONG;
}
static inline bool java_is_number(JavaType type) {
    return java_is_whole(type) || java_is_real(type);
}
static inline bool java_is_reference(JavaType type) {
    return type.dimensions || type.base >= JAVA_STRING;
}

bool java_base_find(const char *name, JavaBase *base);
const char *java_base_name(JavaBase base);
Label java_type_name(JavaType type); /* "int[]" */
Label java_a_type(JavaType type);    /* "an `int`" */

/* Whether a value goes from one type to the other without a cast. */
bool java_widens(JavaType from, JavaType to);

/* The type in which arithmetic on two numbers is done. */
JavaType java_promote(JavaType a, JavaType b);

NumberKind java_number_kind(JavaType number);
ValueTag java_tag(JavaType type);
Value java_default_value(JavaType type);
