/* Type arguments: putting them in, and working them out.
 *
 * Java solves a system of constraints. This matches each declared type against the type that it
 * meets, part by part, and widens a variable that meets several. Where that decides nothing, the
 * variable is unknown, and the checker accepts what it cannot disprove. */
#include "games/karel/lang/java/relations.h"

static JavaBinding *find_binding(const JavaBindings *bindings, JavaType type) {
    for (size_t i = 0; type.base == JAVA_TYPE_VARIABLE && i < bindings->count; i++)
        if (bindings->items[i].variable == type.variable)
            return &bindings->items[i];
    return NULL;
}

static JavaType unknown_within(const JavaChecker *checker, JavaTypeVariable *variable) {
    JavaType type =
        java_erase(checker, (JavaType){.base = JAVA_TYPE_VARIABLE, .variable = variable});
    type.unknown = true;
    return type;
}

static void bind_arguments(JavaChecker *checker, JavaBindings *bindings, JavaType type) {
    for (size_t i = 0; i < type.class->variables.count; i++) {
        JavaTypeVariable *variable = type.class->variables.items[i];
        const bool given = type.arguments && !type.arguments[i].unknown;
        const JavaBinding binding = {.variable = variable,
                                     .type = given ? type.arguments[i]
                                                   : unknown_within(checker, variable),
                                     .state = JAVA_FIXED};
        JAVA_PUSH(checker, bindings, binding);
    }
}

void java_bind_class(JavaChecker *checker, JavaBindings *bindings, JavaType type,
                     JavaClass *owner) {
    if (owner->variables.count)
        bind_arguments(checker, bindings, java_as_ancestor(checker, type, owner));
}

void java_bind_free(JavaChecker *checker, JavaBindings *bindings,
                    const JavaTypeVariables *variables) {
    for (size_t i = 0; i < variables->count; i++)
        JAVA_PUSH(checker, bindings, (JavaBinding){.variable = variables->items[i]});
}

JavaType java_substitute(JavaChecker *checker, const JavaBindings *bindings, JavaType type) {
    const JavaBinding *binding = find_binding(bindings, type);
    if (binding) {
        JavaType found =
            binding->state == JAVA_FREE ? unknown_within(checker, type.variable) : binding->type;
        found.dimensions = (uint8_t)MIN(found.dimensions + type.dimensions, INT8_MAX);
        found.wildcard = type.wildcard ? type.wildcard : found.wildcard;
        return found;
    }
    if (type.base != JAVA_OBJECT || !type.arguments || !bindings->count)
        return type;
    const size_t count = type.class->variables.count;
    JavaType *arguments = arena_new(&checker->compilation->arena, count * sizeof *arguments);
    for (size_t i = 0; i < count; i++)
        arguments[i] = java_substitute(checker, bindings, type.arguments[i]);
    type.arguments = arguments;
    return type;
}

JavaType java_as_ancestor(JavaChecker *checker, JavaType type, JavaClass *ancestor) {
    if (java_is(type, JAVA_TYPE_VARIABLE) && type.variable->bound.base != JAVA_VOID)
        type = type.variable->bound;
    JavaClass *class = java_class_of(checker, type);
    java_link(checker, class);
    for (size_t i = 0; i < class->ancestors.count; i++) {
        if (class->ancestors.items[i].class != ancestor)
            continue;
        JavaBindings bindings = {0};
        if (java_is(type, JAVA_OBJECT))
            bind_arguments(checker, &bindings, type);
        return java_substitute(checker, &bindings, class->ancestors.items[i]);
    }
    return java_class_type(ancestor);
}

JavaType java_member_type(JavaChecker *checker, JavaType receiver, JavaClass *owner,
                          JavaType declared) {
    JavaBindings bindings = {0};
    java_bind_class(checker, &bindings, receiver, owner);
    return java_substitute(checker, &bindings, declared);
}

static void bind_to_value(JavaChecker *checker, JavaBinding *binding, JavaType given,
                          bool at_most) {
    given.wildcard = JAVA_EXACT;
    if (binding->state == JAVA_FREE || (binding->state == JAVA_AT_MOST && !at_most)) {
        binding->type = given;
        binding->state = at_most ? JAVA_AT_MOST : JAVA_AT_LEAST;
    } else if (binding->state == JAVA_AT_LEAST && !at_most) {
        binding->type = java_common_type(checker, binding->type, given);
    }
}

void java_infer_from_value(JavaChecker *checker, JavaBindings *bindings, JavaType declared,
                           JavaType given) {
    if (!bindings->count || !java_is_reference(declared) || given.unknown ||
        java_is(given, JAVA_VOID) || given.base >= JAVA_NULL ||
        given.dimensions < declared.dimensions)
        return;
    const bool at_most = declared.wildcard == JAVA_SUPER || given.wildcard == JAVA_SUPER;
    given.dimensions -= declared.dimensions;
    given = java_boxed(checker, given);
    JavaBinding *binding = find_binding(bindings, declared);
    if (binding)
        bind_to_value(checker, binding, given, at_most);
    if (declared.base != JAVA_OBJECT || !declared.arguments)
        return;
    const JavaType seen = java_as_ancestor(checker, given, declared.class);
    for (size_t i = 0; seen.arguments && i < declared.class->variables.count; i++)
        java_infer_from_value(checker, bindings, declared.arguments[i], seen.arguments[i]);
}

/* `List<Shape> all = List.of(circle)` widens the variable to what is wanted. */
static void bind_to_wanted(JavaChecker *checker, JavaBindings *bindings, JavaType declared,
                           JavaType wanted) {
    if (wanted.unknown || wanted.dimensions < declared.dimensions)
        return;
    JavaBinding *binding = find_binding(bindings, declared);
    const bool exact = wanted.wildcard == JAVA_EXACT;
    wanted.dimensions -= declared.dimensions;
    wanted.wildcard = JAVA_EXACT;
    if (!binding) {
        java_infer_from_wanted(checker, bindings, declared, wanted);
    } else if (binding->state == JAVA_FREE || (binding->state == JAVA_AT_MOST && exact) ||
               (binding->state == JAVA_AT_LEAST && exact &&
                java_is_subtype(checker, binding->type, wanted))) {
        binding->type = java_boxed(checker, wanted);
        binding->state = JAVA_AT_LEAST;
    }
}

void java_infer_from_wanted(JavaChecker *checker, JavaBindings *bindings, JavaType declared,
                            JavaType wanted) {
    if (!java_is(declared, JAVA_OBJECT) || !java_is(wanted, JAVA_OBJECT) || !declared.arguments ||
        !wanted.arguments)
        return;
    const JavaType seen =
        declared.class == wanted.class ? declared
                                       : java_as_ancestor(checker, declared, wanted.class);
    for (size_t i = 0; seen.arguments && i < wanted.class->variables.count; i++)
        bind_to_wanted(checker, bindings, seen.arguments[i], wanted.arguments[i]);
}
