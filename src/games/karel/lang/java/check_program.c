/* Checks all that a program can reach.
 *
 * This is rapid type analysis. A call on an object gives its method a slot. For each class that has
 * instances, whatever answers a slot there is in use, and checking that may add slots and classes
 * in turn, until nothing is new. */
#include "games/karel/lang/java/relations.h"

#include "games/karel/lang/java/library.h"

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
