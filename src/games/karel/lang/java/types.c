#include "games/karel/lang/java/types.h"

#include "base/str.h"

/* A boxed type is taken for its primitive one. */
static const struct {
    const char *name;
    const char *other_name;
    ValueTag tag;
    NumberKind kind;
} bases[] = {
    [JAVA_VOID] = {"void", "", VALUE_UNSET},
    [JAVA_BOOLEAN] = {"boolean", "Boolean", VALUE_BOOL},
    [JAVA_BYTE] = {"byte", "Byte", VALUE_INTEGER, AS_INT8},
    [JAVA_SHORT] = {"short", "Short", VALUE_INTEGER, AS_INT16},
    [JAVA_CHAR] = {"char", "Character", VALUE_CHAR, AS_CHAR},
    [JAVA_INT] = {"int", "Integer", VALUE_INTEGER, AS_INT32},
    [JAVA_LONG] = {"long", "Long", VALUE_INTEGER, AS_INT64},
    [JAVA_FLOAT] = {"float", "Float", VALUE_FLOAT, AS_FLOAT},
    [JAVA_DOUBLE] = {"double", "Double", VALUE_DOUBLE, AS_DOUBLE},
    [JAVA_STRING] = {"String", "", VALUE_STRING},
    [JAVA_COLOR] = {"Color", "", VALUE_COLOR},
    [JAVA_RANDOM] = {"Random", "", VALUE_ARRAY},
    [JAVA_GENERATOR] = {"RandomGenerator", "", VALUE_ARRAY},
    [JAVA_NULL] = {"null", "", VALUE_NULL},
    [JAVA_ANY] = {"Object", "", VALUE_NULL},
    [JAVA_INFERRED] = {"var", "", VALUE_NULL},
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
