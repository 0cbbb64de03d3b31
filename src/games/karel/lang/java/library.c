/* Turns the tables of natives into methods of the library's classes. */
#include "games/karel/lang/java/library.h"

#include "base/str.h"

#include <string.h>

static const JavaFunction *const TABLES[] = {java_number_functions, java_text_functions,
                                             java_character_functions, java_object_functions};

const Native *java_find_native(const char *class, const char *name) {
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        for (const JavaFunction *function = TABLES[i]; function->class; function++)
            if (string_equal(function->class, class) && string_equal(function->name, name))
                return &function->native;
    return NULL;
}

static JavaType type_of_letter(char letter, JavaClass *object) {
    static const char letters[] = "VZ  CIJFDS"; /* in the order of JavaBase */
    switch (letter) {
    case 'O': return java_class_type(object);
    case 'o': return java_array_of(java_class_type(object));
    case 'c': return java_array_of(java_type(JAVA_CHAR));
    case 'P': return java_type(JAVA_ANY);
    case 'A': return java_array_of(java_type(JAVA_ANY));
    default: return java_type((JavaBase)(strchr(letters, letter) - letters));
    }
}

static void declare(Compilation *compilation, const JavaFunction *function, JavaClass *class,
                    JavaClass *object) {
    const bool is_static = *function->signature != '.';
    const char *letter = function->signature + !is_static;
    JavaMethod *method = ARENA_NEW(&compilation->arena, JavaMethod);
    *method = (JavaMethod){.name = compilation_name(compilation, function->name),
                           .is = {.is_public = true, .is_static = is_static},
                           .owner = class,
                           .native = &function->native,
                           .hidden = true,
                           .resolved = true};
    for (JavaVariable **last = &method->parameters; *letter != '>'; last = &(*last)->next) {
        *last = ARENA_NEW(&compilation->arena, JavaVariable);
        (*last)->type = type_of_letter(*letter++, object);
        method->parameter_count++;
    }
    method->result = type_of_letter(letter[1], object);
    java_add_method(compilation, method);
}

void java_declare_natives(Compilation *compilation, JavaClass *class, JavaClass *object) {
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        for (const JavaFunction *function = TABLES[i]; function->class; function++)
            if (string_equal(function->class, class->name->text))
                declare(compilation, function, class, object);
}
