/* The types of expressions and assignments. */
#include "games/karel/lang/java/checker.h"

#include <string.h>

void java_check_as(JavaChecker *checker, JavaExpression *expression, JavaType type,
                   const char *role) {
    if (expression->kind == JAVA_ARRAY_LITERAL && !expression->type.dimensions)
        expression->type = type;
    java_check_value(checker, expression);
    java_assign_convert(checker, expression, type, role);
}

void java_check_value(JavaChecker *checker, JavaExpression *expression) {
    java_check_expression(checker, expression);
    if (java_is(expression->type, JAVA_VOID))
        JAVA_ERROR(checker, expression->place,
                   "`%s` does something but gives no result, so it cannot be used as a value or a "
                   "condition",
                   expression->name ? expression->name->text : "super");
}

void java_check_condition(JavaChecker *checker, JavaExpression *expression) {
    const bool assignment = expression->kind == JAVA_ASSIGN;
    java_check_value(checker, expression);
    if (!java_is(expression->type, JAVA_BOOLEAN))
        JAVA_ERROR(
            checker, expression->place, "a condition must be true or false, but this is %s%s",
            java_a_type(expression->type).text, assignment ? "; to compare, write `==`" : "");
    if (assignment && expression->second->kind == JAVA_CONSTANT)
        compilation_warn(checker->compilation, expression->focus,
                         "`=` changes the variable; to compare, write `==`");
}

static bool awaits_value(const JavaChecker *checker, const JavaVariable *final) {
    const JavaClass *class = final->owner;
    if (final->has_value || !class)
        return !final->has_value;
    return final->is_static
               ? checker->method == &class->static_setup
               : checker->method == &class->setup || checker->method == class->constructor;
}

static void check_target(JavaChecker *checker, JavaExpression *node) {
    JavaExpression *target = node->first;
    if (target->kind == JAVA_NAME || target->kind == JAVA_MEMBER)
        java_check_name(checker, target);
    else if (target->kind == JAVA_ITEM)
        java_check_value(checker, target);
    if (target->kind != JAVA_VARIABLE && target->kind != JAVA_ITEM)
        JAVA_ERROR(checker, target->place, "`%s` can only change a variable%s", node->name->text,
                   node->kind == JAVA_ASSIGN ? "; to compare, write `==`" : "");
    if (target->kind == JAVA_VARIABLE && target->variable->final &&
        (node->kind == JAVA_UPDATE || !awaits_value(checker, target->variable)))
        JAVA_ERROR(checker, target->place, "`%s` is `final`, so it cannot be changed",
                   target->name->text);
    node->type = target->type;
}

static void check_assignment(JavaChecker *checker, JavaExpression *node) {
    check_target(checker, node);
    Label role = {.text = "this array holds"};
    if (node->first->kind != JAVA_ITEM)
        role = format_label("`%.60s` holds", node->first->name->text);
    java_check_as(checker, node->second, node->type, role.text);
}

/* `x += y` becomes `x = (type) (old value + y)`. */
static void check_update(JavaChecker *checker, JavaExpression *node) {
    check_target(checker, node);
    if (!strchr(node->name->text, '=') && !java_is_number(node->type))
        JAVA_ERROR(checker, node->focus, "`%s` needs a number, but here it has %s",
                   node->name->text, java_a_type(node->type).text);
    java_check_value(checker, node->second);
    JavaExpression *sum = node->second;
    JavaExpression *old = ARENA_NEW(&checker->compilation->arena, JavaExpression);
    *old = (JavaExpression){.kind = JAVA_OLD_VALUE,
                            .type = node->type,
                            .place = node->first->place,
                            .focus = node->focus,
                            .target = node->first};
    sum->second = java_wrap(checker, sum, JAVA_BINARY, node->type);
    sum->first = old;
    sum->focus = node->focus;
    sum->operation = node->operation;
    java_check_operator(checker, sum);
    if (java_is_number(sum->type))
        java_convert(checker, sum, node->type);
    else
        java_assign_convert(checker, sum, node->type, "this variable holds");
    node->kind = JAVA_ASSIGN;
    node->updates = true;
}

static JavaType conditional_type(const JavaExpression *node) {
    const JavaType a = node->second->type;
    const JavaType b = node->third->type;
    if (java_is_number(a) && java_is(b, JAVA_INT) && java_constant_fits(node->third, a))
        return a;
    if (java_is_number(b) && java_is(a, JAVA_INT) && java_constant_fits(node->second, b))
        return b;
    if (java_widens(a, b))
        return b;
    if (java_widens(b, a))
        return a;
    return java_is_number(a) && java_is_number(b) ? java_promote(a, b) : java_type(JAVA_ANY);
}

static void check_conditional(JavaChecker *checker, JavaExpression *node) {
    java_check_condition(checker, node->first);
    java_check_value(checker, node->second);
    java_check_value(checker, node->third);
    node->type = conditional_type(node);
    if (java_is(node->type, JAVA_ANY))
        return; /* it can only be written out, and each side keeps its own type */
    java_convert(checker, node->second, node->type);
    java_convert(checker, node->third, node->type);
    if (node->first->kind == JAVA_CONSTANT && node->second->kind == JAVA_CONSTANT &&
        node->third->kind == JAVA_CONSTANT)
        java_make_constant(node, node->type,
                           (node->first->value.integer ? node->second : node->third)->value);
}

static void check_cast(JavaChecker *checker, JavaExpression *node) {
    JavaExpression *value = node->first;
    java_check_value(checker, value);
    if (!java_widens(value->type, node->type) &&
        !(java_is_number(value->type) && java_is_number(node->type)))
        JAVA_ERROR(checker, node->place, "%s cannot be cast to %s", java_a_type(value->type).text,
                   java_a_type(node->type).text);
    java_convert(checker, value, node->type);
    value->next = node->next;
    value->place = node->place;
    *node = *value;
}

static void check_item(JavaChecker *checker, JavaExpression *node) {
    java_check_value(checker, node->first);
    const JavaType array = node->first->type;
    if (!array.dimensions)
        JAVA_ERROR(checker, node->focus, "only an array has items in `[]`, and this is %s%s",
                   java_a_type(array).text,
                   array.base == JAVA_STRING ? "; did you mean `charAt`?" : "");
    java_check_as(checker, node->second, java_type(JAVA_INT), "an index is");
    node->type = java_item_type(array);
}

static void check_array(JavaChecker *checker, JavaExpression *node) {
    const bool literal = node->kind == JAVA_ARRAY_LITERAL;
    if (!node->type.dimensions)
        JAVA_ERROR(checker, node->focus,
                   "items in braces can only fill an array, such as an `int[]`");
    for (JavaExpression *argument = node->arguments; argument; argument = argument->next)
        java_check_as(checker, argument, literal ? java_item_type(node->type) : java_type(JAVA_INT),
                      literal ? "this array holds" : "an array's size is");
}

static bool is_declared_later(const JavaChecker *checker, const JavaVariable *field) {
    return field->owner && !field->declared &&
           checker->method ==
               (field->is_static ? &field->owner->static_setup : &field->owner->setup);
}

static void check_variable(JavaChecker *checker, JavaExpression *node) {
    const bool plain = node->kind == JAVA_NAME;
    java_check_name(checker, node);
    if (plain && node->kind == JAVA_VARIABLE && is_declared_later(checker, node->variable))
        JAVA_ERROR(checker, node->place, "`%s` has no value yet: it gets one on line %d",
                   node->name->text, node->variable->place.line);
    if (node->kind == JAVA_VARIABLE && node->variable->constant)
        java_make_constant(node, node->type, node->variable->value);
}

void java_check_expression(JavaChecker *checker, JavaExpression *expression) {
    if (++checker->depth > PROGRAM_MAX_CHAIN)
        compilation_too_long(checker->compilation, expression->focus);
    switch (expression->kind) {
    case JAVA_NAME:
    case JAVA_MEMBER: check_variable(checker, expression); break;
    case JAVA_INVOKE:
    case JAVA_NEW: java_check_call(checker, expression); break;
    case JAVA_UNARY:
    case JAVA_BINARY:
        java_check_value(checker, expression->first);
        if (expression->second)
            java_check_value(checker, expression->second);
        java_check_operator(checker, expression);
        break;
    case JAVA_CAST: check_cast(checker, expression); break;
    case JAVA_UPDATE: check_update(checker, expression); break;
    case JAVA_ASSIGN: check_assignment(checker, expression); break;
    case JAVA_ITEM: check_item(checker, expression); break;
    case JAVA_CONDITIONAL: check_conditional(checker, expression); break;
    case JAVA_NEW_ARRAY:
    case JAVA_ARRAY_LITERAL: check_array(checker, expression); break;
    default: break;
    }
    checker->depth--;
}
