#include "games/karel/lang/java/types.h"

#include "base/str.h"

/* A boxed type is taken for its primitive one. */
static const struct {
    const char *name;
    const char *other_name;
    ValueTag tag;
    NumberKind kind;
} bases[] = {
    [JAVA_VOID] = {.name = "void", .other_name = "", .tag = VALUE_UNSET},
    [JAVA_BOOLEAN] = {.name = "boolean", .other_name = "Boolean", .tag = VALUE_BOOL},
    [JAVA_BYTE] = {.name = "byte", .other_name = "Byte", .tag = VALUE_INTEGER, .kind = AS_INT8},
    [JAVA_SHORT] = {.name = "short", .other_name = "Short", .tag = VALUE_INTEGER, .kind = AS_INT16},
    [JAVA_CHAR] = {.name = "char", .other_name = "Character", .tag = VALUE_CHAR, .kind = AS_CHAR},
    [JAVA_INT] = {.name = "int", .other_name = "Integer", .tag = VALUE_INTEGER, .kind = AS_INT32},
    [JAVA_LONG] = {.name = "long", .other_name = "Long", .tag = VALUE_INTEGER, .kind = AS_INT64},
    [JAVA_FLOAT] = {.name = "float", .other_name = "Float", .tag = VALUE_FLOAT, .kind = AS_FLOAT},
    [JAVA_DOUBLE] = {.name = "double",
                     .other_name = "Double",
                     .tag = VALUE_DOUBLE,
                     .kind = AS_DOUBLE},
    [JAVA_STRING] = {.name = "String", .other_name = "", .tag = VALUE_STRING},
    [JAVA_COLOR] = {.name = "Color", .other_name = "", .tag = VALUE_COLOR},
    [JAVA_RANDOM] = {.name = "Random", .other_name = "", .tag = VALUE_ARRAY},
    [JAVA_GENERATOR] = {.name = "RandomGenerator", .other_name = "", .tag = VALUE_ARRAY},
    [JAVA_NULL] = {.name = "null", .other_name = "", .tag = VALUE_NULL},
    [JAVA_ANY] = {.name = "Object", .other_name = "", .tag = VALUE_NULL},
    [JAVA_INFERRED] = {.name = "var", .other_name = "", .tag = VALUE_NULL},
};

bool java_base_find(const char *name, JavaBase *base) {
    for (*base = JAVA_VOID; *base < JAVA_NULL; ++*base)
        if (string_equal(name, bases[*base].name) || string_equal(name, bases[*base].other_name))
            return true;
    return false;
}

const char *java_base_name(JavaBase base) {
    return bases[base].name;
}

Label java_type_name(JavaType type) {
    return format_label("%s%.*s", bases[type.base].name, 2 * type.dimensions, "[][][][][][][][]");
}

Label java_a_type(JavaType type) {
    if (java_is(type, JAVA_NULL))
        return (Label){.text = "`null`"};
    if (type.base == JAVA_ANY)
        return format_label("%s", type.dimensions ? "an array" : "a value of more than one type");
    return format_label("%s `%s`", type.base == JAVA_INT ? "an" : "a", java_type_name(type).text);
}

bool java_widens(JavaType from, JavaType to) {
    if (java_is(from, JAVA_VOID))
        return false;
    if (java_same(from, to) || (java_is(from, JAVA_GENERATOR) && java_is(to, JAVA_RANDOM)))
        return true;
    if (java_is(from, JAVA_NULL))
        return java_is_reference(to);
    if (to.base == JAVA_ANY)
        return from.dimensions >= to.dimensions;
    return java_is_number(from) && java_is_number(to) && from.base < to.base &&
           to.base != JAVA_CHAR;
}

/* The numeric types are declared narrowest first, so the wider of two is the larger. */
JavaType java_promote(JavaType a, JavaType b) {
    return java_type(MAX(MAX(a.base, b.base), JAVA_INT));
}

NumberKind java_number_kind(JavaType number) {
    return bases[number.base].kind;
}
ValueTag java_tag(JavaType type) {
    return type.dimensions ? VALUE_ARRAY : bases[type.base].tag;
}
Value java_default_value(JavaType type) {
    return java_is_reference(type) ? value_null() : value_of(java_tag(type), 0);
}
