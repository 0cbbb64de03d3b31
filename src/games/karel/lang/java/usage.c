/* What a program can reach, so that only that much of the library is checked and compiled.
 *
 * This is rapid type analysis. A call on an object gives its method a slot. For each class that has
 * instances, whatever answers a slot there is in use, and checking that may add slots and classes
 * in turn, until nothing is new. */
#include "games/karel/lang/java/relations.h"

#include "games/karel/lang/java/library.h"

enum { MOST_STUDENT_CLASSES = 500 };

void java_use_class(JavaChecker *checker, JavaClass *class) {
    if (class->used)
        return;
    class->used = true;
    if (!class->file->library && ++checker->student_classes > MOST_STUDENT_CLASSES) {
        checker->linking++;
        JAVA_ERROR(checker, class->place, "a program may use up to %d classes and lambdas",
                   MOST_STUDENT_CLASSES);
    }
    JAVA_PUSH(checker, &checker->classes, class);
    if (class->outer && !class->file->library)
        java_use_class(checker, class->outer);
}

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

static bool takes_narrower(const JavaChecker *checker, const JavaMethod *method,
                           const JavaMethod *called) {
    for (const JavaVariable *x = method->parameters, *y = called->parameters; x && y;
         x = x->next, y = y->next)
        if (!java_same(java_erase(checker, x->type), java_erase(checker, y->type)))
            return true;
    return false;
}

static JavaMethod *answer_slot(JavaChecker *checker, JavaClass *class, JavaMethod *called) {
    JavaMethod *target = java_is_subclass(checker, class, called->owner)
                             ? java_implementation(checker, class, called)
                             : NULL;
    if (!target)
        return NULL;
    java_use_method(checker, target);
    if (!target->casts_parameters && takes_narrower(checker, target, called)) {
        target->casts_parameters = true;
        for (JavaVariable *parameter = target->parameters; parameter; parameter = parameter->next)
            if (java_is_reference(parameter->type))
                parameter->tested_class = java_tested_class(checker, parameter->type);
    }
    called->many_targets |= called->only_target && called->only_target != target;
    called->only_target = target;
    return target;
}

static bool fill_tables(JavaChecker *checker) {
    bool grew = false;
    for (size_t i = 0; i < checker->classes.count; i++) {
        JavaClass *class = checker->classes.items[i];
        while (class->instantiated && class->table.count < checker->slots.count) {
            JavaMethod *target =
                answer_slot(checker, class, checker->slots.items[class->table.count]);
            JAVA_PUSH(checker, &class->table, target);
            grew = true;
        }
    }
    return grew;
}

/* The machine and the natives make these without calling a constructor. */
static void instantiate_failures(JavaChecker *checker) {
    for (const char *const *name = java_failure_classes; *name; name++)
        java_instantiate(checker, java_library_class(checker, *name));
}

void java_check_all_used(JavaChecker *checker) {
    size_t classes = 0;
    size_t methods = 0;
    java_instantiate(checker, checker->string);
    for (bool grew = true; grew && !checker->linking;) {
        if (classes < checker->classes.count) {
            java_check_class(checker, checker->classes.items[classes++]);
        } else if (checker->compilation->errors) {
            return;
        } else if (methods < checker->methods.count) {
            java_check_method(checker, checker->methods.items[methods++]);
        } else {
            if (checker->catches)
                instantiate_failures(checker);
            grew = fill_tables(checker) || classes < checker->classes.count;
        }
    }
}
