/* Rewrites checked expressions in place: into constants, and into other types. */
#include "games/karel/lang/java/checker.h"

#include "games/karel/machine/arithmetic.h"

void java_make_constant(JavaExpression *expression, JavaType type, Value value) {
    *expression = (JavaExpression){.kind = JAVA_CONSTANT,
                                   .type = type,
                                   .place = expression->place,
                                   .focus = expression->place,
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
                                   .first = inner,
                                   .next = inner->next};
    inner->next = NULL;
    return inner;
}

/* A register holds every whole number in 64 bits, so widening a variable takes no instruction. A
 * char does take one, since its tag decides how it is printed. */
void java_convert(JavaChecker *checker, JavaExpression *expression, JavaType type) {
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

bool java_constant_fits(const JavaExpression *expression, JavaType type) {
    return expression->kind == JAVA_CONSTANT &&
           java_widens(expression->type, java_type(JAVA_INT)) && java_is_whole(type) &&
           arithmetic_convert(expression->value, java_number_kind(type)).integer ==
               expression->value.integer;
}

void java_assign_convert(JavaChecker *checker, JavaExpression *expression, JavaType type,
                         const char *role) {
    const JavaType from = expression->type;
    if (!java_widens(from, type) && !java_constant_fits(expression, type)) {
        const Label hint =
            java_is_number(from) && java_is_number(type)
                ? format_label("; to cut it down, cast it with `(%s)`", java_type_name(type).text)
                : (Label){.text = ""};
        JAVA_ERROR(checker, expression->place, "%s %s, but this is %s%s", role,
                   java_a_type(type).text, java_a_type(from).text, hint.text);
    }
    java_convert(checker, expression, type);
}
