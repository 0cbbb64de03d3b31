/* The types of Java's operators, and their results on constants. */
#include "games/karel/lang/java/relations.h"

#include "games/karel/lang/java/library.h"
#include "games/karel/machine/arithmetic.h"

static bool both_constant(const JavaExpression *node) {
    return node->first->kind == JAVA_CONSTANT && node->second->kind == JAVA_CONSTANT;
}

static void convert_both(JavaChecker *checker, JavaExpression *node, JavaType type) {
    java_convert(checker, node->first, type);
    java_convert(checker, node->second, type);
}

static void lower_arithmetic(JavaExpression *node, JavaType type, Opcode op) {
    node->kind = JAVA_ARITHMETIC;
    node->type = type;
    node->op = op;
    if (op >= OP_AND)
        node->mode = (unsigned)java_tag(type);
    else
        node->mode = java_is(type, JAVA_LONG) ? WIDTH_64 : WIDTH_32;
    if (both_constant(node) && !arithmetic_divides_by_zero(op, node->second->value))
        java_make_constant(
            node, type, arithmetic_apply(op, node->mode, node->first->value, node->second->value));
}

/* Null is known now, but Java does not count it as a constant when it decides what
 * can be reached. */
static bool is_literal_type(JavaType type) {
    return !type.dimensions && type.base <= JAVA_STRING;
}

/* An operator is the set of outcomes (less, equal, greater, unordered) for which it is true, a bit
 * for each. Comparing gives one of those bits, and an AND gives the answer. */
static void lower_comparison(JavaExpression *node) {
    node->kind = JAVA_COMPARE;
    node->type = java_type(JAVA_BOOLEAN);
    node->mode = node->operation->outcomes;
    if (!both_constant(node) || !is_literal_type(node->first->type) ||
        !is_literal_type(node->second->type))
        return;
    const Value a = node->first->value;
    const Value b = node->second->value;
    const unsigned outcome = value_is_real(a) ? arithmetic_compare_real(a.real, b.real)
                                              : arithmetic_compare(a.integer, b.integer);
    java_make_constant(node, node->type, value_bool(outcome & node->mode));
}

static void lower_logical(JavaExpression *node) {
    const Opcode op = node->operation->whole;
    node->kind = op == OP_AND ? JAVA_AND : JAVA_OR;
    node->type = java_type(JAVA_BOOLEAN);
    if (both_constant(node))
        lower_arithmetic(node, node->type, op);
}

static void turn_into_text(JavaChecker *checker, JavaExpression *operand) {
    if (is_literal_type(operand->type))
        return;
    java_convert(checker, operand, java_class_type(checker->object));
    java_pass_to(checker, operand, "String", "valueOf");
}

/* Java joins constant strings as it compiles, so the result is the very object that an equal
 * literal is. */
static void lower_concatenation(JavaChecker *checker, JavaExpression *node) {
    Value joined;
    turn_into_text(checker, node->first);
    turn_into_text(checker, node->second);
    if (both_constant(node) &&
        java_join_constants(&checker->compilation->emitter, node->first->value, node->second->value,
                            &joined)) {
        java_make_constant(node, java_type(JAVA_STRING), joined);
        return;
    }
    node->kind = JAVA_NATIVE;
    node->type = java_type(JAVA_STRING);
    node->native = &java_concatenate;
    node->arguments = node->first;
    node->arguments->next = node->second;
    node->first = node->second = NULL;
}

_Noreturn static void fail_operands(JavaChecker *checker, const JavaExpression *node) {
    static const char *const needs[] = {[JAVA_LOGICAL] = "joins two conditions",
                                        [JAVA_BITWISE] =
                                            "joins two conditions or two whole numbers",
                                        [JAVA_EQUALITY] = "compares two values of one kind",
                                        [JAVA_ORDER] = "compares two numbers",
                                        [JAVA_SHIFT] = "needs two whole numbers",
                                        [JAVA_NUMERIC] = "needs two numbers"};
    const bool chained = node->operation->group == JAVA_ORDER && node->first->kind == JAVA_COMPARE;
    JAVA_ERROR(checker, node->focus, "`%s` %s, but here it has %s and %s%s",
               node->operation->spelling, needs[node->operation->group],
               java_a_type(node->first->type).text, java_a_type(node->second->type).text,
               chained ? "; write `a < b && b < c`" : "");
}

static bool is_concatenation(const JavaExpression *node) {
    return node->operation->whole == OP_ADD && node->operation->group == JAVA_NUMERIC &&
           (java_is(node->first->type, JAVA_STRING) || java_is(node->second->type, JAVA_STRING));
}

static void unbox(JavaChecker *checker, JavaExpression *operand) {
    if (java_is_reference(operand->type))
        java_convert(checker, operand, java_unboxed(checker, operand->type));
}

/* `==` on two references asks whether they are one object, even if they are boxes. */
static void unbox_operands(JavaChecker *checker, JavaExpression *node) {
    JavaExpression *left = node->first;
    JavaExpression *right = node->second;
    const bool equality = node->operation->group == JAVA_EQUALITY;
    if (is_concatenation(node) ||
        (equality && java_is_reference(left->type) && java_is_reference(right->type)))
        return;
    unbox(checker, left);
    unbox(checker, right);
    JavaExpression *object = java_is_reference(left->type) ? left : right;
    const JavaType other = (object == left ? right : left)->type;
    if (equality && java_is_reference(object->type) &&
        java_is_castable(checker, object->type, other))
        java_convert(checker, object, other);
}

static void check_binary(JavaChecker *checker, JavaExpression *node) {
    unbox_operands(checker, node);
    const JavaOperator *operation = node->operation;
    const JavaOperatorGroup group = operation->group;
    const JavaType left = node->first->type;
    const JavaType right = node->second->type;
    const JavaType common = java_promote(left, right);
    const bool numbers = java_is_number(left) && java_is_number(right);
    const bool whole = java_is_whole(left) && java_is_whole(right);
    const bool booleans = java_is(left, JAVA_BOOLEAN) && java_is(right, JAVA_BOOLEAN);
    if (numbers && group != JAVA_SHIFT && group != JAVA_LOGICAL &&
        (whole || group != JAVA_BITWISE)) {
        convert_both(checker, node, common);
        if (operation->outcomes)
            lower_comparison(node);
        else
            lower_arithmetic(node, common, whole ? operation->whole : operation->real);
    } else if (whole && group == JAVA_SHIFT) {
        lower_arithmetic(node, java_promote(left, left), operation->whole);
    } else if (booleans && group == JAVA_BITWISE) {
        lower_arithmetic(node, left, operation->whole);
    } else if (booleans && group == JAVA_LOGICAL) {
        lower_logical(node);
    } else if (group == JAVA_EQUALITY && java_is_reference(left) == java_is_reference(right) &&
               (java_is_castable(checker, left, right) || java_is_castable(checker, right, left))) {
        lower_comparison(node);
    } else if (is_concatenation(node)) {
        lower_concatenation(checker, node);
    } else {
        fail_operands(checker, node);
    }
}

static void check_not(JavaChecker *checker, JavaExpression *node) {
    if (!java_is(node->first->type, JAVA_BOOLEAN))
        JAVA_ERROR(checker, node->focus, "`!` needs a condition, but here it has %s",
                   java_a_type(node->first->type).text);
    node->kind = JAVA_NOT;
    node->type = node->first->type;
    if (node->first->kind == JAVA_CONSTANT)
        java_make_constant(node, node->type, value_bool(!node->first->value.integer));
}

/* `+x` is x * 1, `-x` is x * -1 and `~x` is x ^ -1, so the machine needs no unary instructions.
 * Unlike 0 - x, the product turns 0.0 into -0.0. */
static void check_numeric_prefix(JavaChecker *checker, JavaExpression *node) {
    const char symbol = *node->name->text;
    const JavaType operand = node->first->type;
    const JavaType type = java_promote(operand, operand);
    if (symbol == '~' ? !java_is_whole(operand) : !java_is_number(operand))
        JAVA_ERROR(checker, node->focus, "`%c` needs a %snumber, but here it has %s", symbol,
                   symbol == '~' ? "whole " : "", java_a_type(operand).text);
    node->second = ARENA_NEW(&checker->compilation->arena, JavaExpression);
    node->second->place = node->focus;
    java_make_constant(node->second, java_type(JAVA_INT), value_integer(symbol == '+' ? 1 : -1));
    convert_both(checker, node, type);
    const Opcode multiply = java_is_real(type) ? OP_REAL_MULTIPLY : OP_MULTIPLY;
    lower_arithmetic(node, type, symbol == '~' ? OP_XOR : multiply);
}

void java_check_operator(JavaChecker *checker, JavaExpression *operation) {
    if (operation->kind == JAVA_UNARY)
        unbox(checker, operation->first);
    if (operation->kind == JAVA_BINARY)
        check_binary(checker, operation);
    else if (*operation->name->text == '!')
        check_not(checker, operation);
    else
        check_numeric_prefix(checker, operation);
}
