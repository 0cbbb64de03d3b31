#include "games/karel/lang/java/relations.h"

enum { DEEPEST_COMPARISON = 4 };

/* A bound is never a variable itself: java_link and java_resolve_method see to that. */
JavaType java_erase(const JavaChecker *checker, JavaType type) {
    JavaType erased = {.base = type.base, .dimensions = type.dimensions, .class = type.class};
    if (type.base != JAVA_TYPE_VARIABLE)
        return erased;
    const JavaType bound = type.variable->bound;
    const bool bounded = bound.base == JAVA_STRING || bound.base == JAVA_OBJECT;
    erased.base = bounded ? bound.base : JAVA_OBJECT;
    erased.class = bounded ? bound.class : checker->object;
    return erased;
}

JavaType java_unknown_type(const JavaChecker *checker) {
    return (JavaType){.base = JAVA_OBJECT, .class = checker->object, .unknown = true};
}

JavaType java_own_type(JavaChecker *checker, JavaClass *class) {
    JavaType type = java_type_of_class(checker, class);
    if (!class->variables.count)
        return type;
    JavaType *arguments =
        arena_new(&checker->compilation->arena, class->variables.count * sizeof *arguments);
    for (size_t i = 0; i < class->variables.count; i++)
        arguments[i] =
            (JavaType){.base = JAVA_TYPE_VARIABLE, .variable = class->variables.items[i]};
    type.arguments = arguments;
    return type;
}

JavaClass *java_class_of(JavaChecker *checker, JavaType reference) {
    const JavaType type = java_erase(checker, reference);
    if (!type.dimensions && type.base == JAVA_STRING)
        return checker->string;
    if (!type.dimensions)
        return type.base == JAVA_OBJECT ? type.class : checker->object;
    const JavaType item = java_item_type(type);
    JavaClass **array = java_is_reference(item) ? &java_class_of(checker, item)->array
                                                : &checker->primitive_arrays[item.base];
    if (!*array) {
        Compilation *compilation = checker->compilation;
        *array =
            java_new_class(compilation, compilation_name(compilation, java_type_name(type).text),
                           checker->object->place, checker->object->file);
        (*array)->kind = JAVA_ARRAY_CLASS;
        (*array)->is.final = true;
        (*array)->item = item;
    }
    return *array;
}

bool java_is_subclass(JavaChecker *checker, JavaClass *class, const JavaClass *ancestor) {
    if (class == ancestor || ancestor == checker->object)
        return true;
    if (class->kind == JAVA_ARRAY_CLASS)
        return ancestor->kind == JAVA_ARRAY_CLASS && java_is_reference(class->item) &&
               java_is_reference(ancestor->item) &&
               java_is_subtype(checker, class->item, ancestor->item);
    java_link(checker, class);
    for (size_t i = 0; i < class->ancestors.count; i++)
        if (class->ancestors.items[i].class == ancestor)
            return true;
    return false;
}

bool java_is_subtype(JavaChecker *checker, JavaType from, JavaType to) {
    if (java_is(from, JAVA_VOID) || from.base == JAVA_FUNCTION)
        return false;
    if (java_is(from, JAVA_NULL))
        return java_is_reference(to);
    if (to.base == JAVA_ANY)
        return from.dimensions >= to.dimensions;
    if (!java_is_reference(from) || !java_is_reference(to))
        return java_widens(from, to);
    return from.base != JAVA_ANY && !java_is(to, JAVA_NULL) &&
           java_is_subclass(checker, java_class_of(checker, from), java_class_of(checker, to));
}

JavaType java_boxed(JavaChecker *checker, JavaType type) {
    if (!java_is_primitive(type))
        return type;
    return java_class_type(java_library_class(checker, java_box_name(type.base)));
}

JavaType java_unboxed(const JavaChecker *checker, JavaType type) {
    const JavaType erased = java_erase(checker, type);
    return java_is(erased, JAVA_OBJECT) && erased.class->boxes ? java_type(erased.class->boxes)
                                                               : type;
}

bool java_is_assignable(JavaChecker *checker, JavaType from, JavaType to) {
    if (java_is_subtype(checker, from, to))
        return true;
    if (java_is_primitive(from))
        return java_is_reference(to) && java_is_subtype(checker, java_boxed(checker, from), to);
    return java_widens(java_unboxed(checker, from), to);
}

bool java_is_castable(JavaChecker *checker, JavaType from, JavaType to) {
    if (java_is_assignable(checker, from, to) || (java_is_number(from) && java_is_number(to)))
        return true;
    if (!java_is_reference(from) || java_is(from, JAVA_NULL) || java_is(to, JAVA_VOID))
        return false;
    if (java_is_subtype(checker, java_boxed(checker, to), from))
        return true;
    if (!java_is_reference(to))
        return false;
    if (from.dimensions && to.dimensions)
        return java_is_reference(java_item_type(from)) && java_is_reference(java_item_type(to)) &&
               java_is_castable(checker, java_item_type(from), java_item_type(to));
    const JavaClass *a = java_class_of(checker, from);
    const JavaClass *b = java_class_of(checker, to);
    return (a->kind == JAVA_INTERFACE && !b->is.final) ||
           (b->kind == JAVA_INTERFACE && !a->is.final);
}

static bool is_certain(JavaType type) {
    return !type.unknown && type.wildcard == JAVA_EXACT && type.base != JAVA_TYPE_VARIABLE;
}

static bool lists_clash(JavaType a, JavaType b, int depth) {
    if (a.base != JAVA_OBJECT || !a.arguments || !b.arguments || depth == DEEPEST_COMPARISON)
        return false;
    for (size_t i = 0; i < a.class->variables.count; i++) {
        const JavaType x = a.arguments[i];
        const JavaType y = b.arguments[i];
        if (is_certain(x) && is_certain(y) && (!java_same(x, y) || lists_clash(x, y, depth + 1)))
            return true;
    }
    return false;
}

bool java_arguments_clash(JavaChecker *checker, JavaType from, JavaType to) {
    return java_is(from, JAVA_OBJECT) && java_is(to, JAVA_OBJECT) && to.arguments &&
           java_is_subclass(checker, from.class, to.class) &&
           lists_clash(java_as_ancestor(checker, from, to.class), to, 0);
}

/* Java would keep every common interface. Here it is the nearest class or, failing that, the first
 * interface. Type arguments that differ become unknown. */
JavaType java_common_type(JavaChecker *checker, JavaType a, JavaType b) {
    if (java_is(a, JAVA_NULL) || a.unknown)
        return b;
    if (java_is(b, JAVA_NULL) || b.unknown)
        return a;
    if (java_same(a, b) && a.arguments && a.arguments[0].unknown)
        return b;
    JavaType common = java_class_type(checker->object);
    if (java_is_subtype(checker, b, a)) {
        common = a;
    } else if (java_is_subtype(checker, a, b)) {
        common = b;
    } else {
        JavaClass *class = java_class_of(checker, a);
        java_link(checker, class);
        for (size_t i = 0; common.class == checker->object && i < class->ancestors.count; i++)
            if (java_is_subclass(checker, java_class_of(checker, b),
                                 class->ancestors.items[i].class))
                common = java_as_ancestor(checker, a, class->ancestors.items[i].class);
    }
    if (java_arguments_clash(checker, a, common) || java_arguments_clash(checker, b, common))
        common.arguments = NULL;
    return common;
}
