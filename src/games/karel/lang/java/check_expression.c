/* The types of expressions and assignments. */
#include "games/karel/lang/java/relations.h"

#include <string.h>

void java_check_for(JavaChecker *checker, JavaExpression *expression, JavaType wanted) {
    if (expression->kind == JAVA_ARRAY_LITERAL && !expression->type.dimensions)
        expression->type = wanted;
    if (java_is_reference(wanted)) {
        JavaType *kept = JAVA_NEW_NODE(checker, JavaType);
        *kept = wanted;
        expression->wanted = kept;
    }
    java_check_value(checker, expression);
}

void java_check_as(JavaChecker *checker, JavaExpression *expression, JavaType type,
                   const char *role) {
    java_check_for(checker, expression, type);
    java_assign_convert(checker, expression, type, role);
}

void java_check_value(JavaChecker *checker, JavaExpression *expression) {
    java_check_expression(checker, expression);
    if (java_is(expression->type, JAVA_VOID))
        JAVA_ERROR(checker, expression->place,
                   "`%s` does something but gives no result, so it cannot be used as a value or a "
                   "condition",
                   expression->name->text);
}

void java_check_effect(JavaChecker *checker, JavaExpression *expression) {
    const JavaExpressionKind kind = expression->kind;
    const bool compares = kind == JAVA_BINARY && expression->operation->outcomes == OUTCOME_EQUAL;
    if (expression->checked)
        return;
    java_check_expression(checker, expression);
    if (kind != JAVA_INVOKE && kind != JAVA_NEW && kind != JAVA_ASSIGN && kind != JAVA_UPDATE)
        JAVA_ERROR(checker, expression->place,
                   "this is a value, not a statement: it does nothing by itself%s",
                   compares ? "; to change a variable, write `=`" : "");
    if (expression->kind == JAVA_CALL && expression->method->command &&
        karel_command_is_condition(expression->method->command))
        compilation_warn(checker->compilation, expression->place,
                         "`%s` only answers a question; use it in an `if` or a `while`",
                         expression->name->text);
}

void java_check_condition(JavaChecker *checker, JavaExpression *expression) {
    const bool assignment = expression->kind == JAVA_ASSIGN;
    java_check_value(checker, expression);
    if (!java_is(java_unboxed(checker, expression->type), JAVA_BOOLEAN))
        JAVA_ERROR(
            checker, expression->place, "a condition must be true or false, but this is %s%s",
            java_a_type(expression->type).text, assignment ? "; to compare, write `==`" : "");
    if (assignment && expression->second->kind == JAVA_CONSTANT)
        compilation_warn(checker->compilation, expression->focus,
                         "`=` changes the variable; to compare, write `==`");
    java_convert(checker, expression, java_type(JAVA_BOOLEAN));
}

static bool awaits_value(const JavaChecker *checker, const JavaVariable *final) {
    const JavaClass *class = final->owner;
    if (final->has_value || !class)
        return !final->has_value;
    return final->is.is_static
               ? checker->method == &class->static_setup
               : checker->method == &class->setup ||
                     (checker->method->owner == class && checker->method->is_constructor);
}

static void note_change(JavaChecker *checker, const JavaExpression *node, JavaVariable *local) {
    local->changed |= local->has_value || node->kind == JAVA_UPDATE;
    if (local->method != checker->method || (local->captured && local->changed))
        JAVA_ERROR(checker, node->first->place,
                   "`%s` cannot be changed, because a lambda or an inner class uses it",
                   local->name->text);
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
    if (target->kind == JAVA_VARIABLE && target->variable->is.final &&
        (node->kind == JAVA_UPDATE || !awaits_value(checker, target->variable)))
        JAVA_ERROR(checker, target->place, "`%s` is `final`, so it cannot be changed",
                   target->name->text);
    if (target->kind == JAVA_VARIABLE && !target->variable->owner)
        note_change(checker, node, target->variable);
    node->type = target->type;
}

/* The code of a generic class relies on its fields' bounds, whatever its type arguments claim. */
static void keep_within_bound(JavaChecker *checker, JavaExpression *assignment) {
    const JavaExpression *target = assignment->first;
    if (target->kind == JAVA_VARIABLE && target->variable->type.base == JAVA_TYPE_VARIABLE)
        java_convert(checker, assignment->second, target->variable->type);
}

static void check_assignment(JavaChecker *checker, JavaExpression *node) {
    check_target(checker, node);
    Label role = {.text = "this array holds"};
    if (node->first->kind != JAVA_ITEM)
        role = format_label("`%.60s` holds", node->first->name->text);
    java_check_as(checker, node->second, node->type, role.text);
    keep_within_bound(checker, node);
}

/* `x += y` becomes `x = (type) (old value + y)`. */
static void check_update(JavaChecker *checker, JavaExpression *node) {
    check_target(checker, node);
    if (!strchr(node->name->text, '=') && !java_is_number(java_unboxed(checker, node->type)))
        JAVA_ERROR(checker, node->focus, "`%s` needs a number, but here it has %s",
                   node->name->text, java_a_type(node->type).text);
    java_check_value(checker, node->second);
    JavaExpression *sum = node->second;
    const JavaExpression *target = node->first;
    JavaExpression *old = java_new_node(
        checker, JAVA_OLD_VALUE,
        target->kind == JAVA_VARIABLE ? target->variable->type : node->type, target->place);
    old->target = target;
    java_narrow(checker, old, node->type);
    sum->second = java_wrap(checker, sum, JAVA_BINARY, node->type);
    sum->first = old;
    sum->focus = node->focus;
    sum->operation = node->operation;
    java_check_operator(checker, sum);
    if (java_is_number(sum->type) && java_is_number(java_unboxed(checker, node->type)))
        java_convert(checker, sum, node->type);
    else
        java_assign_convert(checker, sum, node->type, "this variable holds");
    keep_within_bound(checker, node);
    node->kind = JAVA_ASSIGN;
    node->updates = true;
}

/* Checks a part that is only reached when a condition has that answer. */
static void check_after(JavaChecker *checker, const JavaExpression *condition, bool answer,
                        JavaExpression *part) {
    const size_t locals = checker->locals.count;
    if (checker->method->patterns.count)
        java_declare_patterns(checker, condition, answer);
    java_check_value(checker, part);
    java_close_scope(checker, locals);
}

static void check_operation(JavaChecker *checker, JavaExpression *node) {
    java_check_value(checker, node->first);
    if (node->second && node->operation->group == JAVA_LOGICAL)
        check_after(checker, node->first, node->operation->whole == OP_AND, node->second);
    else if (node->second)
        java_check_value(checker, node->second);
    java_check_operator(checker, node);
}

static void check_conditional(JavaChecker *checker, JavaExpression *node) {
    JavaExpression *const branches[] = {node->second, node->third};
    java_check_condition(checker, node->first);
    for (int i = 0; i < COUNT_OF(branches); i++) {
        branches[i]->wanted = node->wanted;
        check_after(checker, node->first, i == 0, branches[i]);
    }
    node->type = java_branch_type(checker, branches, COUNT_OF(branches), node->wanted);
    java_convert(checker, node->second, node->type);
    java_convert(checker, node->third, node->type);
    node->inferred = true;
    if (node->first->kind == JAVA_CONSTANT && node->second->kind == JAVA_CONSTANT &&
        node->third->kind == JAVA_CONSTANT)
        java_make_constant(node, node->type,
                           (node->first->value.integer ? node->second : node->third)->value);
}

static void check_cast(JavaChecker *checker, JavaExpression *node) {
    JavaExpression *value = node->first;
    java_resolve_type(checker, java_context(checker), &node->type);
    java_check_for(checker, value, node->type);
    if (!java_is_castable(checker, value->type, node->type))
        JAVA_ERROR(checker, node->place, "%s cannot be cast to %s", java_a_type(value->type).text,
                   java_a_type(node->type).text);
    java_convert(checker, value, node->type);
    value->next = node->next;
    value->place = node->place;
    *node = *value;
}

static void check_instance_of(JavaChecker *checker, JavaExpression *node) {
    JavaVariable *variable = node->variable;
    java_check_value(checker, node->first);
    java_resolve_type(checker, java_context(checker), &variable->type);
    if (!java_is_reference(node->first->type) || !java_is_reference(variable->type))
        JAVA_ERROR(checker, node->focus, "`instanceof` needs an object and a class");
    if (!java_is_castable(checker, node->first->type, variable->type))
        JAVA_ERROR(checker, node->place, "%s can never be %s", java_a_type(node->first->type).text,
                   java_a_type(variable->type).text);
    node->class = java_tested_class(checker, variable->type);
    node->type = java_type(JAVA_BOOLEAN);
    variable->method = checker->method;
    if (variable->name)
        JAVA_PUSH(checker, &checker->method->patterns, variable);
}

/* `X.class` asks the library for the object of that number. An enum's is told its constants. */
static void check_class_literal(JavaChecker *checker, JavaExpression *node) {
    const JavaScope scope = java_check_scope(checker, node->first);
    if (!scope.is_class || !java_is_reference(scope.type))
        JAVA_ERROR(checker, node->place, "`.class` needs the name of a class before it");
    JavaExpression *name = node->first;
    JavaType *argument = JAVA_NEW_NODE(checker, JavaType);
    *argument = scope.type;
    node->kind = JAVA_CLASS_NUMBER;
    node->class = java_tested_class(checker, scope.type);
    node->type = java_type(JAVA_INT);
    node->first = NULL;
    const bool is_enum = node->class->kind == JAVA_ENUM;
    java_pass_to(checker, node, "Classes", "of");
    if (is_enum) {
        JavaExpression *constants = java_new_node(checker, JAVA_INVOKE, scope.type, node->place);
        constants->first = name;
        constants->name = compilation_name(checker->compilation, "values");
        java_check_call(checker, constants);
        java_wrap(checker, node, JAVA_INVOKE, node->type)->next = constants;
        node->arguments = node->first;
        node->first =
            java_new_node(checker, JAVA_TYPE,
                          java_class_type(java_library_class(checker, "Classes")), node->place);
        node->name = compilation_name(checker->compilation, "withConstants");
        java_check_call(checker, node);
    }
    node->type.arguments = argument;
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
    java_resolve_type(checker, java_context(checker), &node->type);
    if (!node->type.dimensions)
        JAVA_ERROR(checker, node->focus,
                   "items in braces can only fill an array, such as an `int[]`");
    for (JavaExpression *argument = node->arguments; argument; argument = argument->next)
        java_check_as(checker, argument, literal ? java_item_type(node->type) : java_type(JAVA_INT),
                      literal ? "this array holds" : "an array's size is");
    node->class = java_array_class(checker, node->type);
}

static bool is_declared_later(const JavaChecker *checker, const JavaExpression *use) {
    const JavaVariable *field = use->variable;
    return field->owner && !field->declared &&
           (field->place.offset > use->place.offset || !field->is.final) &&
           checker->method ==
               (field->is.is_static ? &field->owner->static_setup : &field->owner->setup);
}

static void check_variable(JavaChecker *checker, JavaExpression *node) {
    const bool plain = node->kind == JAVA_NAME;
    java_check_name(checker, node);
    if (plain && node->kind == JAVA_VARIABLE && is_declared_later(checker, node))
        JAVA_ERROR(checker, node->place, "`%s` has no value yet: it gets one on line %d",
                   node->name->text, node->variable->place.line);
    if (node->kind != JAVA_VARIABLE)
        return;
    const JavaType type = node->type;
    if (node->variable->constant && (plain || !node->first)) {
        java_make_constant(node, type, node->variable->value);
        return;
    }
    node->type = node->variable->type;
    java_narrow(checker, node, type);
}

void java_check_expression(JavaChecker *checker, JavaExpression *expression) {
    if (expression->checked)
        return;
    if (++checker->depth > PROGRAM_MAX_CHAIN)
        compilation_too_long(checker->compilation, expression->focus);
    switch (expression->kind) {
    case JAVA_NAME:
    case JAVA_MEMBER: check_variable(checker, expression); break;
    case JAVA_INVOKE: java_check_call(checker, expression); break;
    case JAVA_NEW: java_check_new(checker, expression); break;
    case JAVA_LAMBDA:
    case JAVA_REFERENCE: java_check_lambda(checker, expression); break;
    case JAVA_INSTANCE_OF: check_instance_of(checker, expression); break;
    case JAVA_CLASS_LITERAL: check_class_literal(checker, expression); break;
    case JAVA_SWITCH_VALUE: java_check_switch(checker, expression->statement); break;
    case JAVA_UNARY:
    case JAVA_BINARY: check_operation(checker, expression); break;
    case JAVA_CAST: check_cast(checker, expression); break;
    case JAVA_UPDATE: check_update(checker, expression); break;
    case JAVA_ASSIGN: check_assignment(checker, expression); break;
    case JAVA_ITEM: check_item(checker, expression); break;
    case JAVA_CONDITIONAL: check_conditional(checker, expression); break;
    case JAVA_NEW_ARRAY:
    case JAVA_ARRAY_LITERAL: check_array(checker, expression); break;
    default: break;
    }
    expression->checked = true;
    checker->depth--;
}
