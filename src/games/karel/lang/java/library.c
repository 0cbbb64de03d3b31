/* Finding things in the library's tables. */
#include "games/karel/lang/java/library.h"

#include "base/str.h"

#include <float.h>
#include <math.h>
#include <string.h>

static const JavaFunction *const tables[] = {java_number_functions, java_text_functions,
                                             java_character_functions, java_object_functions,
                                             java_random_functions};

static const struct {
    const char *class;
    const char *name;
    JavaBase base;
    Value value;
} constants[] = {
    {.class = "Math",
     .name = "PI",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = 3.141592653589793}}},
    {.class = "Math",
     .name = "E",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = 2.718281828459045}}},
    {.class = "Integer",
     .name = "MAX_VALUE",
     .base = JAVA_INT,
     .value = {.tag = VALUE_INTEGER, {.integer = INT32_MAX}}},
    {.class = "Integer",
     .name = "MIN_VALUE",
     .base = JAVA_INT,
     .value = {.tag = VALUE_INTEGER, {.integer = INT32_MIN}}},
    {.class = "Long",
     .name = "MAX_VALUE",
     .base = JAVA_LONG,
     .value = {.tag = VALUE_INTEGER, {.integer = INT64_MAX}}},
    {.class = "Long",
     .name = "MIN_VALUE",
     .base = JAVA_LONG,
     .value = {.tag = VALUE_INTEGER, {.integer = INT64_MIN}}},
    {.class = "Short",
     .name = "MAX_VALUE",
     .base = JAVA_SHORT,
     .value = {.tag = VALUE_INTEGER, {.integer = INT16_MAX}}},
    {.class = "Short",
     .name = "MIN_VALUE",
     .base = JAVA_SHORT,
     .value = {.tag = VALUE_INTEGER, {.integer = INT16_MIN}}},
    {.class = "Byte",
     .name = "MAX_VALUE",
     .base = JAVA_BYTE,
     .value = {.tag = VALUE_INTEGER, {.integer = INT8_MAX}}},
    {.class = "Byte",
     .name = "MIN_VALUE",
     .base = JAVA_BYTE,
     .value = {.tag = VALUE_INTEGER, {.integer = INT8_MIN}}},
    {.class = "Float",
     .name = "MAX_VALUE",
     .base = JAVA_FLOAT,
     .value = {.tag = VALUE_FLOAT, {.real = (double)FLT_MAX}}},
    {.class = "Double",
     .name = "MAX_VALUE",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = DBL_MAX}}},
    {.class = "Double",
     .name = "MIN_VALUE",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = DBL_TRUE_MIN}}},
    {.class = "Double",
     .name = "POSITIVE_INFINITY",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = INFINITY}}},
    {.class = "Double",
     .name = "NEGATIVE_INFINITY",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = -INFINITY}}},
    {.class = "Double",
     .name = "NaN",
     .base = JAVA_DOUBLE,
     .value = {.tag = VALUE_DOUBLE, {.real = NAN}}},
    {.class = "Boolean",
     .name = "TRUE",
     .base = JAVA_BOOLEAN,
     .value = {.tag = VALUE_BOOL, {.integer = 1}}},
    {.class = "Boolean", .name = "FALSE", .base = JAVA_BOOLEAN, .value = {.tag = VALUE_BOOL, {0}}},
};

/* A NULL name matches any. */
const JavaFunction *java_library_next(const JavaFunction *previous, const char *class,
                                      const char *name) {
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (const JavaFunction *function = tables[i]; function->class; function++) {
            if (!previous && string_equal(function->class, class) &&
                (!name || string_equal(function->name, name)))
                return function;
            if (function == previous)
                previous = NULL;
        }
    }
    return NULL;
}

const char *java_library_class(const char *class) {
    if (string_equal(class, "Karel") || string_equal(class, "SuperKarel"))
        return "Color";
    if (string_equal(class, "StrictMath"))
        return "Math";
    for (int i = 0; i < COUNT_OF(constants); i++)
        if (string_equal(constants[i].class, class))
            return class;
    return *class <= 'Z' && java_library_next(NULL, class, NULL) ? class : NULL;
}

bool java_library_is_console(const char *class, const char *name) {
    return class && string_equal(class, "System") &&
           (string_equal(name, "out") || string_equal(name, "err"));
}

/* Color has each of its constants twice, as DARK_GRAY and as darkGray. */
static bool find_color(const char *name, CornerColor *color) {
    if (karel_color_find(SPELLING_CAMEL_CASE, name, strlen(name), color))
        return true;
    if (*name < 'a' || strchr(name, '_') || !corner_color_parse(name, strlen(name), color))
        return false;
    Suggestion same = {.unknown = name};
    for (const char *const *known = karel_color_names(SPELLING_CAMEL_CASE); *known; known++)
        suggestion_offer(&same, *known);
    return same.best && same.distance == 0;
}

bool java_library_constant(const char *class, const char *name, JavaType *type, Value *value) {
    CornerColor color;
    if (string_equal(class, "Color") && find_color(name, &color)) {
        *type = java_type(JAVA_COLOR);
        *value = value_of(VALUE_COLOR, color);
        return true;
    }
    for (int i = 0; i < COUNT_OF(constants); i++) {
        if (!string_equal(constants[i].class, class) || !string_equal(constants[i].name, name))
            continue;
        *type = java_type(constants[i].base);
        *value = constants[i].value;
        return true;
    }
    return false;
}

void java_library_offer(const char *class, Suggestion *suggestion) {
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const JavaFunction *function = tables[i]; function->class; function++)
            if (class ? string_equal(function->class, class) : *function->class <= 'Z')
                suggestion_offer(suggestion, class ? function->name : function->class);
    for (int i = 0; class && i < COUNT_OF(constants); i++)
        if (string_equal(constants[i].class, class))
            suggestion_offer(suggestion, constants[i].name);
    for (const char *const *color = karel_color_names(SPELLING_CAMEL_CASE);
         class && string_equal(class, "Color") && *color; color++)
        suggestion_offer(suggestion, *color);
}

static JavaType type_of_letter(char letter) {
    static const char letters[] = "VZ  CIJFDSKRG"; /* in the order of JavaBase */
    const char *found = strchr(letters, letter);
    if (found)
        return java_type((JavaBase)(found - letters));
    return (JavaType){.base = letter == 'c' ? JAVA_CHAR : JAVA_ANY,
                      .dimensions = letter == 'c' || letter == 'A'};
}

bool java_function_has_receiver(const JavaFunction *function) {
    return *function->signature == '.';
}

static const char *parameters(const JavaFunction *function) {
    return function->signature + java_function_has_receiver(function);
}

int java_function_parameter_count(const JavaFunction *function, int arguments) {
    const int fixed = (int)strcspn(parameters(function), "*>");
    return parameters(function)[fixed] == '*' ? MAX(fixed, arguments) : fixed;
}

JavaType java_function_parameter(const JavaFunction *function, int index) {
    return type_of_letter(
        parameters(function)[MIN(index, java_function_parameter_count(function, 0))]);
}

bool java_function_takes_item(const JavaFunction *function, int index) {
    return index < java_function_parameter_count(function, 0) && parameters(function)[index] == 'E';
}

JavaType java_function_result(const JavaFunction *function) {
    return type_of_letter(function->signature[strlen(function->signature) - 1]);
}
