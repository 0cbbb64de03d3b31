/* Java's types as values, and the rules for the primitive ones. relations.h has those for classes.
 */
#pragma once

#include "base/format.h"
#include "games/karel/lang/names.h"
#include "games/karel/machine/bytecode.h"

typedef struct JavaClass JavaClass;
typedef struct JavaExpression JavaExpression;
typedef struct JavaType JavaType;
typedef struct JavaTypeVariable JavaTypeVariable;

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
    JAVA_OBJECT, /* of any other class */
    JAVA_TYPE_VARIABLE,
    JAVA_NULL,
    JAVA_ANY,      /* a native's parameter that takes a value as it is or, as an array, any array */
    JAVA_FUNCTION, /* a lambda or a method reference, until it is known what it is for */
    JAVA_INFERRED, /* `var` or a lambda's parameter, until its value is checked */
    JAVA_WRITTEN,  /* a name that the checker has yet to look up */
} JavaBase;

typedef enum { JAVA_EXACT, JAVA_EXTENDS, JAVA_SUPER } JavaWildcard;

typedef struct {
    JavaExpression *path; /* NULL for a bare `?` */
    ARRAY(JavaType) arguments;
    bool diamond;
} JavaTypeName;

struct JavaType {
    JavaBase base;
    uint8_t dimensions;
    uint8_t wildcard; /* a JavaWildcard: how it stood among type arguments */
    bool unknown;     /* it stands in for a type argument that nothing has decided */
    union {
        JavaClass *class;
        JavaTypeVariable *variable;
        const JavaTypeName *written;
    };
    const JavaType *arguments; /* one for each of the class's type variables; NULL if it is raw */
};

struct JavaTypeVariable {
    Name *name;
    JavaType bound;
};

typedef ARRAY(JavaTypeVariable *) JavaTypeVariables;

static inline JavaType java_type(JavaBase base) {
    return (JavaType){.base = base};
}
static inline JavaType java_item_type(JavaType array) {
    array.dimensions--;
    return array;
}
static inline JavaType java_array_of(JavaType item) {
    item.dimensions++;
    return item;
}
/* Type arguments make no difference. */
static inline bool java_same(JavaType a, JavaType b) {
    return a.base == b.base && a.dimensions == b.dimensions && a.class == b.class;
}
static inline bool java_is(JavaType type, JavaBase base) {
    return type.base == base && !type.dimensions;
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
static inline bool java_is_primitive(JavaType type) {
    return java_is_number(type) || java_is(type, JAVA_BOOLEAN);
}
static inline bool java_is_reference(JavaType type) {
    return type.dimensions || type.base >= JAVA_STRING;
}

bool java_base_find(const char *name, JavaBase *base); /* `void` or a primitive type */
const char *java_base_name(JavaBase base);
const char *java_box_name(JavaBase primitive); /* "Integer" */
Label java_type_name(JavaType type);           /* "int[]", "List<String>" */
Label java_a_type(JavaType type);              /* "an `int`" */

/* Whether a primitive value goes from one type to the other without a cast. */
bool java_widens(JavaType from, JavaType to);

/* The type in which arithmetic on two numbers is done. */
JavaType java_promote(JavaType a, JavaType b);

NumberKind java_number_kind(JavaType number);
ValueTag java_tag(JavaType type); /* VALUE_INSTANCE for any reference */
Value java_default_value(JavaType type);
