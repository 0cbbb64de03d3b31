/* Rewrites checked expressions in place: into constants, and into other types. */
#include "games/karel/lang/java/relations.h"

#include "games/karel/machine/arithmetic.h"

void java_make_constant(JavaExpression *expression, JavaType type, Value value) {
    *expression = (JavaExpression){.kind = JAVA_CONSTANT,
                                   .type = type,
                                   .place = expression->place,
                                   .focus = expression->place,
                                   .checked = true,
                                   .next = expression->next,
                                   .value = value};
}

JavaExpression *java_wrap(JavaChecker *checker, JavaExpression *expression, JavaExpressionKind kind,
                          JavaType type) {
    JavaExpression *inner = ARENA_NEW(&checker->compilation->arena, JavaExpression);
    *inner = *expression;
    *expression = (JavaExpression){.kind = kind,
                                   .type = type,
                                   .place = inner->place,
                                   .focus = inner->place,
                                   .assigns = inner->assigns,
                                   .checked = true,
                                   .inferred = inner->inferred,
                                   .name = inner->name,
                                   .first = inner,
                                   .next = inner->next};
    inner->next = NULL;
    inner->checked = true;
    return inner;
}

JavaExpression *java_new_node(JavaChecker *checker, JavaExpressionKind kind, JavaType type,
                              SourcePlace place) {
    JavaExpression *node = JAVA_NEW_NODE(checker, JavaExpression);
    *node = (JavaExpression){
        .kind = kind, .type = type, .place = place, .focus = place, .checked = true};
    return node;
}

JavaExpression *java_variable_node(JavaChecker *checker, JavaVariable *variable,
                                   SourcePlace place) {
    JavaExpression *node = java_new_node(checker, JAVA_VARIABLE, variable->type, place);
    node->variable = variable;
    return node;
}

/* A register holds every whole number in 64 bits, so widening a variable takes no instruction. A
 * char does take one, since its tag decides how it is printed. */
static void convert_primitive(JavaChecker *checker, JavaExpression *expression, JavaType type) {
    const JavaType from = expression->type;
    const bool same_bits = java_is_whole(type) && java_widens(from, type) && from.base != JAVA_CHAR;
    if (java_same(from, type) || !java_is_number(type) ||
        (same_bits && expression->kind == JAVA_VARIABLE))
        expression->type = type;
    else if (expression->kind == JAVA_CONSTANT)
        java_make_constant(expression, type,
                           arithmetic_convert(expression->value, java_number_kind(type)));
    else
        java_wrap(checker, expression, JAVA_CONVERT, type);
}

static void convert_reference(JavaChecker *checker, JavaExpression *expression, JavaType type) {
    if (!java_is_subtype(checker, expression->type, type)) {
        java_wrap(checker, expression, JAVA_CHECKED_CAST, type);
        expression->class = java_tested_class(checker, type);
    }
    expression->type = type;
}

void java_convert(JavaChecker *checker, JavaExpression *expression, JavaType type) {
    if (java_is_primitive(expression->type) && java_is_reference(type)) {
        if (java_is_primitive(java_unboxed(checker, type)))
            convert_primitive(checker, expression, java_unboxed(checker, type));
        java_pass_to(checker, expression, java_box_name(expression->type.base), "valueOf");
    }
    if (java_is_reference(type)) {
        convert_reference(checker, expression, type);
        return;
    }
    if (java_is_reference(expression->type)) {
        if (!java_is_primitive(java_unboxed(checker, expression->type)))
            convert_reference(checker, expression, java_boxed(checker, type));
        java_wrap(checker, expression, JAVA_UNBOX, java_unboxed(checker, expression->type));
    }
    convert_primitive(checker, expression, type);
}

/* All that is known of what comes out of a `? super T` is that it is an object. */
void java_narrow(JavaChecker *checker, JavaExpression *expression, JavaType type) {
    if (type.wildcard == JAVA_SUPER)
        type = java_unknown_type(checker);
    type.wildcard = JAVA_EXACT;
    if (java_is_reference(type))
        convert_reference(checker, expression, type);
}

/* A narrow type stays if every other branch is a constant that fits it. */
static JavaType join_numbers(const JavaChecker *checker, JavaExpression *const *branches,
                             size_t count) {
    JavaType widest = java_type(JAVA_INT);
    for (size_t i = 0; i < count; i++)
        widest = java_promote(widest, java_unboxed(checker, branches[i]->type));
    for (JavaBase base = JAVA_BYTE; base <= JAVA_CHAR; base++) {
        bool present = false;
        bool all_fit = true;
        for (size_t i = 0; i < count; i++) {
            const JavaType type = java_unboxed(checker, branches[i]->type);
            present |= type.base == base;
            all_fit &= java_widens(type, java_type(base)) ||
                       (type.base == JAVA_INT && java_constant_fits(branches[i], java_type(base)));
        }
        if (present && all_fit)
            return java_type(base);
    }
    return widest;
}

JavaType java_branch_type(JavaChecker *checker, JavaExpression *const *branches, size_t count,
                          const JavaType *wanted) {
    bool same = true;
    bool numbers = true;
    bool booleans = true;
    bool suit = wanted && java_is_reference(*wanted) && !wanted->unknown;
    for (size_t i = 0; i < count; i++) {
        const JavaType type = branches[i]->type;
        same &= java_same(type, branches[0]->type) && !type.arguments;
        numbers &= java_is_number(java_unboxed(checker, type));
        booleans &= java_is(java_unboxed(checker, type), JAVA_BOOLEAN);
        suit = suit && java_is_assignable(checker, type, *wanted);
    }
    if (same)
        return branches[0]->type;
    if (numbers || booleans)
        return numbers ? join_numbers(checker, branches, count) : java_type(JAVA_BOOLEAN);
    JavaType common = java_type(JAVA_NULL);
    for (size_t i = 0; !suit && i < count; i++)
        common = java_common_type(checker, common, java_boxed(checker, branches[i]->type));
    return suit ? *wanted : common;
}

bool java_constant_fits(const JavaExpression *expression, JavaType type) {
    return expression->kind == JAVA_CONSTANT &&
           java_widens(expression->type, java_type(JAVA_INT)) && java_is_whole(type) &&
           arithmetic_convert(expression->value, java_number_kind(type)).integer ==
               expression->value.integer;
}

void java_assign_convert(JavaChecker *checker, JavaExpression *expression, JavaType type,
                         const char *role) {
    const JavaType from = expression->type;
    const JavaType plain = java_unboxed(checker, type);
    const bool narrows = !java_is(plain, JAVA_LONG) && java_constant_fits(expression, plain) &&
                         (plain.base < JAVA_INT || !java_is_reference(type));
    /* What a generic method gives is unknown if nothing but this assignment could decide it. */
    const bool guessed =
        from.unknown && expression->inferred && java_is_castable(checker, from, type);
    if ((!java_is_assignable(checker, from, type) && !narrows && !guessed) ||
        (!expression->inferred && java_arguments_clash(checker, from, type))) {
        const Label hint =
            java_is_number(from) && java_is_number(type)
                ? format_label("; to cut it down, cast it with `(%s)`", java_type_name(type).text)
                : (Label){.text = ""};
        JAVA_ERROR(checker, expression->place, "%s %s, but this is %s%s", role,
                   java_a_type(type).text, java_a_type(from).text, hint.text);
    }
    java_convert(checker, expression, type);
}
