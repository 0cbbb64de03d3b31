#include "games/karel/lang/java/tree.h"

#include "base/str.h"

#include <string.h>

enum { DEEPEST_NAME = 3 };

static const struct {
    const char *name;
    const char *box;
    ValueTag tag;
    NumberKind kind;
} BASES[] = {
    [JAVA_VOID] = {.name = "void", .box = "Void", .tag = VALUE_UNSET},
    [JAVA_BOOLEAN] = {.name = "boolean", .box = "Boolean", .tag = VALUE_BOOL},
    [JAVA_BYTE] = {.name = "byte", .box = "Byte", .tag = VALUE_INTEGER, .kind = AS_INT8},
    [JAVA_SHORT] = {.name = "short", .box = "Short", .tag = VALUE_INTEGER, .kind = AS_INT16},
    [JAVA_CHAR] = {.name = "char", .box = "Character", .tag = VALUE_CHAR, .kind = AS_CHAR},
    [JAVA_INT] = {.name = "int", .box = "Integer", .tag = VALUE_INTEGER, .kind = AS_INT32},
    [JAVA_LONG] = {.name = "long", .box = "Long", .tag = VALUE_INTEGER, .kind = AS_INT64},
    [JAVA_FLOAT] = {.name = "float", .box = "Float", .tag = VALUE_FLOAT, .kind = AS_FLOAT},
    [JAVA_DOUBLE] = {.name = "double", .box = "Double", .tag = VALUE_DOUBLE, .kind = AS_DOUBLE},
    [JAVA_STRING] = {.name = "String"},
    [JAVA_NULL] = {.name = "null"},
    [JAVA_ANY] = {.name = "Object"},
    [JAVA_FUNCTION] = {.name = "lambda"},
    [JAVA_INFERRED] = {.name = "var"},
    [JAVA_WRITTEN] = {.name = "?"},
};

bool java_base_find(const char *name, JavaBase *base) {
    for (*base = JAVA_VOID; *base <= JAVA_DOUBLE; ++*base)
        if (string_equal(name, BASES[*base].name))
            return true;
    return false;
}

const char *java_base_name(JavaBase base) {
    return BASES[base].name;
}

const char *java_box_name(JavaBase primitive) {
    return BASES[primitive].box;
}

static void write_name(JavaType type, int depth, Buffer *out) {
    if (type.base == JAVA_OBJECT)
        buffer_add(out, type.class->name->text);
    else
        buffer_add(out, type.base == JAVA_TYPE_VARIABLE ? type.variable->name->text
                                                        : BASES[type.base].name);
    const bool generic = type.base == JAVA_OBJECT && type.arguments && depth < DEEPEST_NAME;
    const size_t count = generic ? type.class->variables.count : 0;
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i ? ", " : "<");
        write_name(type.arguments[i], depth + 1, out);
    }
    buffer_add(out, count ? ">" : "");
    for (int i = 0; i < type.dimensions; i++)
        buffer_add(out, "[]");
}

Label java_type_name(JavaType type) {
    Buffer text = {0};
    write_name(type, 0, &text);
    const Label name = format_label("%s", buffer_text(&text));
    buffer_free(&text);
    return name;
}

Label java_a_type(JavaType type) {
    if (java_is(type, JAVA_NULL))
        return (Label){.text = "`null`"};
    if (type.base == JAVA_FUNCTION)
        return (Label){.text = "a lambda or a method reference"};
    if (type.base == JAVA_ANY)
        return format_label("%s", type.dimensions ? "an array" : "a value");
    const Label name = java_type_name(type);
    return format_label("%s `%.80s`", strchr("AEIOaeio", *name.text) ? "an" : "a", name.text);
}

bool java_widens(JavaType from, JavaType to) {
    if (!java_is_primitive(from) || !java_is_primitive(to))
        return false;
    return from.base == to.base ||
           (java_is_number(from) && from.base < to.base && to.base != JAVA_CHAR);
}

/* The numeric types are declared narrowest first, so the wider of two is the larger. */
JavaType java_promote(JavaType a, JavaType b) {
    return java_type(MAX(MAX(a.base, b.base), JAVA_INT));
}

NumberKind java_number_kind(JavaType number) {
    return BASES[number.base].kind;
}
ValueTag java_tag(JavaType type) {
    return java_is_reference(type) ? VALUE_INSTANCE : BASES[type.base].tag;
}
Value java_default_value(JavaType type) {
    return java_is_reference(type) ? value_null() : value_of(java_tag(type), 0);
}
