/* What a program can reach, so that only that much of the library is checked and compiled. */
#include "games/karel/lang/java/relations.h"

void java_use_method(JavaChecker *checker, JavaMethod *method) {
    if (method->used)
        return;
    method->used = true;
    JAVA_PUSH(checker, &checker->methods, method);
}

void java_use_statics(JavaChecker *checker, JavaClass *class) {
    java_link(checker, class);
    for (; class && !class->static_setup.used; class = java_starting_parent(class)) {
        java_use_class(checker, class);
        java_use_method(checker, &class->static_setup);
    }
}

void java_use_slot(JavaChecker *checker, JavaMethod *method) {
    if (method->slot)
        return;
    JAVA_PUSH(checker, &checker->slots, method);
    method->slot = (int)checker->slots.count;
}

void java_instantiate(JavaChecker *checker, JavaClass *class) {
    class->instantiated = true;
    java_use_statics(checker, class);
    for (; class; class = class->parent) {
        java_use_class(checker, class);
        java_use_method(checker, &class->setup);
    }
}

JavaClass *java_tested_class(JavaChecker *checker, JavaType type) {
    JavaClass *class = java_class_of(checker, type);
    class->tested = true;
    java_use_class(checker, class);
    return class;
}

/* `new int[2][3]` makes arrays of each class down the line. What is stored in one is tested. */
JavaClass *java_array_class(JavaChecker *checker, JavaType array) {
    for (JavaType type = array; type.dimensions; type = java_item_type(type)) {
        java_instantiate(checker, java_class_of(checker, type));
        if (java_is_reference(java_item_type(type)))
            java_tested_class(checker, java_item_type(type));
    }
    return java_class_of(checker, array);
}
