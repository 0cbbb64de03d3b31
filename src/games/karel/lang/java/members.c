/* The fields and methods that a class has or inherits, and which method overrides which. */
#include "games/karel/lang/java/relations.h"

/* The library keeps its private members to itself. */
static bool is_hidden(const JavaChecker *checker, const JavaClass *owner, JavaModifiers is) {
    return is.is_private && owner->file->library && checker->method &&
           !checker->method->owner->file->library;
}

JavaVariable *java_find_field(JavaChecker *checker, JavaClass *class, Name *name, bool any) {
    JavaVariable *best = NULL;
    for (JavaVariable *field = java_meaning(checker->compilation, name)->fields; field;
         field = field->next_same_name) {
        const bool inherited = any || !field->is.is_private || field->owner == class;
        if (inherited && java_is_subclass(checker, class, field->owner) &&
            !is_hidden(checker, field->owner, field->is) &&
            (!best || java_is_subclass(checker, field->owner, best->owner)))
            best = field;
    }
    return best;
}

static JavaType command_parameter(JavaChecker *checker, const KarelCommand *command) {
    if (command->argument == TAKES_COLOR)
        return java_class_type(java_library_class(checker, "Color"));
    return java_type(command->argument == TAKES_TEXT ? JAVA_STRING : JAVA_DOUBLE);
}

static void declare_command(JavaChecker *checker, const KarelCommand *command, Name *name,
                            int count) {
    JavaMethod *method = JAVA_NEW_NODE(checker, JavaMethod);
    *method = (JavaMethod){
        .name = name,
        .is = {.is_public = true},
        .result = java_type(karel_command_is_condition(command) ? JAVA_BOOLEAN : JAVA_VOID),
        .parameter_count = count,
        .owner = java_library_class(checker, command->super_only ? "SuperKarel" : "Karel"),
        .command = command,
        .hidden = true,
        .resolved = true};
    if (count) {
        method->parameters = JAVA_NEW_NODE(checker, JavaVariable);
        method->parameters->type = command_parameter(checker, command);
    }
    java_add_method(checker->compilation, method);
}

/* Karel's commands become methods of Karel and SuperKarel when their names first come up. */
static JavaMethod *methods_named(JavaChecker *checker, JavaClass *class, Name *name) {
    JavaMeaning *meaning = java_meaning(checker->compilation, name);
    java_link(checker, class);
    if (!meaning->sought_command) {
        meaning->sought_command = true;
        const KarelCommand *command =
            compilation_command(checker->compilation, name->text, name->length);
        for (int count = 0; command && count <= 1; count++)
            if (karel_command_takes(command, count))
                declare_command(checker, command, name, count);
    }
    return meaning->methods;
}

void java_add_methods(JavaChecker *checker, JavaClass *class, Name *name, JavaMethods *found) {
    for (JavaMethod *method = methods_named(checker, class, name); method;
         method = method->next_same_name) {
        if (!java_is_subclass(checker, class, method->owner) ||
            is_hidden(checker, method->owner, method->is))
            continue;
        java_resolve_method(checker, method);
        JAVA_PUSH(checker, found, method);
    }
}

static JavaType erased_in(JavaChecker *checker, JavaClass *class, const JavaMethod *method,
                          JavaType type) {
    if (type.base == JAVA_TYPE_VARIABLE)
        type = java_member_type(checker, java_own_type(checker, class), method->owner, type);
    return java_erase(checker, type);
}

bool java_same_signature(JavaChecker *checker, JavaClass *class, JavaMethod *a, JavaMethod *b) {
    if (a->parameter_count != b->parameter_count)
        return false;
    java_resolve_method(checker, a);
    java_resolve_method(checker, b);
    for (const JavaVariable *x = a->parameters, *y = b->parameters; x && y;
         x = x->next, y = y->next)
        if (!java_same(java_erase(checker, x->type), java_erase(checker, y->type)) &&
            !java_same(erased_in(checker, class, a, x->type),
                       erased_in(checker, class, b, y->type)))
            return false;
    return true;
}

bool java_can_override(const JavaMethod *method, const JavaMethod *inherited) {
    return !method->is.is_static && !inherited->is.is_static &&
           (!inherited->is.is_private ||
            (inherited->owner->file->library && method->owner->file->library)) &&
           (!method->is.is_private || !method->owner->file->library || inherited->is.is_private);
}

/* A class's method beats an interface's; otherwise the one further down wins. */
static bool beats(JavaChecker *checker, const JavaMethod *method, const JavaMethod *other) {
    const bool in_class = method->owner->kind != JAVA_INTERFACE;
    if (in_class != (other->owner->kind != JAVA_INTERFACE))
        return in_class;
    return java_is_subclass(checker, method->owner, other->owner) ||
           (other->is.abstract && !java_is_subclass(checker, other->owner, method->owner));
}

JavaMethod *java_implementation(JavaChecker *checker, JavaClass *class, JavaMethod *method) {
    JavaMethod *best = method;
    for (JavaMethod *other = methods_named(checker, class, method->name); other;
         other = other->next_same_name)
        if (other != method && java_can_override(other, method) &&
            java_is_subclass(checker, class, other->owner) && beats(checker, other, best) &&
            java_same_signature(checker, class, other, method))
            best = other;
    if (!best->is.abstract)
        return best;
    return class->kind == JAVA_LAMBDA_CLASS ? class->methods : NULL;
}

JavaMethod *java_functional_method(JavaChecker *checker, JavaType type) {
    if (!java_is(type, JAVA_OBJECT) || type.class->kind != JAVA_INTERFACE)
        return NULL;
    JavaClass *class = type.class;
    JavaMethod *found = NULL;
    java_link(checker, class);
    for (size_t i = 0; i < class->ancestors.count; i++) {
        for (JavaMethod *method = class->ancestors.items[i].class->methods; method;
             method = method->next) {
            if (!method->is.abstract || java_implementation(checker, class, method))
                continue;
            if (found && (found->name != method->name ||
                          !java_same_signature(checker, class, found, method)))
                return NULL;
            found = found ? found : method;
        }
    }
    if (found)
        java_resolve_method(checker, found);
    return found;
}

static const JavaClass *top_class(const JavaClass *class) {
    while (class->outer)
        class = class->outer;
    return class;
}

void java_check_access(JavaChecker *checker, const JavaClass *owner, JavaModifiers is,
                       const JavaExpression *use) {
    if (is.is_private && !owner->file->library &&
        top_class(owner) != top_class(checker->method->owner))
        compilation_warn(checker->compilation, use->focus,
                         "javac would reject this: `%s` is `private` in `%s`", use->name->text,
                         owner->name->text);
}
