#include "games/karel/lang/java/generate.h"

#include "games/karel/lang/java/library.h"

enum { NO_TARGET = -1 };

static bool is_local(const JavaExpression *node) {
    return node->kind == JAVA_VARIABLE && !node->variable->owner;
}

/* Whether it fits in an instruction. INT32_MIN is left out, since a subtraction negates it. */
static bool is_small_constant(const JavaExpression *node) {
    return node->kind == JAVA_CONSTANT && !value_is_real(node->value) &&
           node->value.integer > INT32_MIN && node->value.integer <= INT32_MAX;
}

static int into_new_register(Emitter *emitter, JavaExpression *node) {
    const int target = emit_register(emitter);
    java_generate_into(emitter, node, target);
    return target;
}

int java_operand(Emitter *emitter, JavaExpression *node) {
    if (node->kind == JAVA_OLD_VALUE)
        return node->target->old_register;
    return is_local(node) ? node->variable->slot : into_new_register(emitter, node);
}

/* A local is copied if what is worked out after it might change it. */
static int early_operand(Emitter *emitter, JavaExpression *node, bool may_change) {
    return may_change ? into_new_register(emitter, node) : java_operand(emitter, node);
}

static int generate_arguments(Emitter *emitter, const JavaExpression *call) {
    int count = 0;
    for (JavaExpression *argument = call->arguments; argument; argument = argument->next, count++)
        into_new_register(emitter, argument);
    return count;
}

static void generate_call(Emitter *emitter, const JavaExpression *node, int target) {
    const int first = emitter->top;
    const int count = generate_arguments(emitter, node);
    if (count == 0 && (node->kind == JAVA_NATIVE || !java_is(node->type, JAVA_VOID)))
        emit_register(emitter);
    emitter->place = node->place;
    if (node->kind == JAVA_CALL)
        emit_call(emitter, node->method->function, first, count);
    else
        emit_native(emitter, node->native, first, count);
    if (target != NO_TARGET)
        emit_copy(emitter, target, first);
}

static void generate_command(Emitter *emitter, const JavaExpression *node, int target) {
    const int slot = node->arguments || target != NO_TARGET ? emit_register(emitter) : NO_REGISTER;
    if (node->arguments)
        java_generate_into(emitter, node->arguments, slot);
    emitter->place = node->place;
    emit_command(emitter, node->command, slot, node->arguments != NULL);
    if (target != NO_TARGET)
        emit_copy(emitter, target, slot);
}

static void generate_arithmetic(Emitter *emitter, const JavaExpression *node, int target) {
    const int left = early_operand(emitter, node->first, node->second->assigns);
    const bool immediate =
        (node->op == OP_ADD || node->op == OP_SUBTRACT) && is_small_constant(node->second);
    const int right =
        immediate ? (int)node->second->value.integer : java_operand(emitter, node->second);
    emitter->place = node->focus;
    emit(emitter, immediate ? OP_ADD_NUMBER : node->op, node->mode, target, left,
         immediate && node->op == OP_SUBTRACT ? -right : right);
}

/* The library is told the tag of the innermost items that it makes, and then the sizes. */
static void generate_array(Emitter *emitter, const JavaExpression *node, int target) {
    const bool literal = node->kind == JAVA_ARRAY_LITERAL;
    int count = 0;
    for (const JavaExpression *argument = node->arguments; argument; argument = argument->next)
        count++;
    const int array = emit_register(emitter);
    const int sizes = literal ? 1 : count;
    emit_load(emitter, array,
              value_integer(java_tag((JavaType){.base = node->type.base,
                                                .dimensions = node->type.dimensions - sizes})));
    if (literal)
        emit_load(emitter, emit_register(emitter), value_integer(count));
    else
        generate_arguments(emitter, node);
    emitter->place = node->place;
    emit_native(emitter, &java_new_array, array, 1 + sizes);
    count = 0;
    for (JavaExpression *item = literal ? node->arguments : NULL; item; item = item->next) {
        emitter->top = array + 2;
        const int value = java_operand(emitter, item);
        emit_load(emitter, array + 1, value_integer(count++));
        emit(emitter, OP_SET_ITEM, 0, value, array, array + 1);
    }
    emit_copy(emitter, target, array);
}

/* Java works out the array, the index and the old value before the right side, which may change any
 * of them, as in `a[i] += i++`. So each is held in a register first. */
static void generate_assignment(Emitter *emitter, const JavaExpression *node, int target) {
    JavaExpression *place = node->first;
    const bool item = place->kind == JAVA_ITEM;
    const bool local = is_local(place);
    const bool keeps_old = node->postfix && target != NO_TARGET;
    const int array =
        item ? early_operand(emitter, place->first, place->second->assigns || node->second->assigns)
             : 0;
    const int index = item ? early_operand(emitter, place->second, node->second->assigns) : 0;
    if (node->updates && item) {
        place->old_register = emit_register(emitter);
        emitter->place = place->place;
        emit(emitter, OP_GET_ITEM, 0, place->old_register, array, index);
    } else if (node->updates) {
        place->old_register = early_operand(emitter, place, keeps_old || node->second->assigns);
    }
    const int value = local ? place->variable->slot : emit_register(emitter);
    java_generate_into(emitter, node->second, value);
    emitter->place = place->place;
    if (item)
        emit(emitter, OP_SET_ITEM, 0, value, array, index);
    else if (!local)
        emit(emitter, OP_SET_GLOBAL, 0, value, place->variable->slot, 0);
    if (target != NO_TARGET)
        emit_copy(emitter, target, keeps_old ? place->old_register : value);
}

/* A `?:`, or any condition whose answer is wanted as a value. */
static void generate_choice(Emitter *emitter, JavaExpression *node, int target) {
    const bool conditional = node->kind == JAVA_CONDITIONAL;
    JumpLabel otherwise = {0};
    JumpLabel end = {0};
    java_generate_branch(emitter, conditional ? node->first : node, false, &otherwise);
    if (conditional)
        java_generate_into(emitter, node->second, target);
    else
        emit_load(emitter, target, value_bool(true));
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(emitter, &otherwise);
    if (conditional)
        java_generate_into(emitter, node->third, target);
    else
        emit_load(emitter, target, value_bool(false));
    emit_label(emitter, &end);
}

static void generate_access(Emitter *emitter, const JavaExpression *node, int target) {
    const int first = early_operand(emitter, node->first, node->second && node->second->assigns);
    const int second = node->second ? java_operand(emitter, node->second) : 0;
    emitter->place = node->place;
    if (node->kind == JAVA_CONVERT)
        emit(emitter, OP_CONVERT, java_number_kind(node->type), target, first, 0);
    else
        emit(emitter, node->kind == JAVA_ITEM ? OP_GET_ITEM : OP_LENGTH, 0, target, first, second);
}

void java_generate_into(Emitter *emitter, JavaExpression *node, int target) {
    const int top = emitter->top;
    emitter->place = node->place;
    switch (node->kind) {
    case JAVA_CONSTANT: emit_load(emitter, target, node->value); break;
    case JAVA_OLD_VALUE: emit_copy(emitter, target, node->target->old_register); break;
    case JAVA_VARIABLE:
        emit(emitter, is_local(node) ? OP_COPY : OP_GET_GLOBAL, 0, target, node->variable->slot, 0);
        break;
    case JAVA_ITEM:
    case JAVA_LENGTH:
    case JAVA_CONVERT: generate_access(emitter, node, target); break;
    case JAVA_ARITHMETIC: generate_arithmetic(emitter, node, target); break;
    case JAVA_ASSIGN: generate_assignment(emitter, node, target); break;
    case JAVA_NEW_ARRAY:
    case JAVA_ARRAY_LITERAL: generate_array(emitter, node, target); break;
    case JAVA_CALL:
    case JAVA_NATIVE: generate_call(emitter, node, target); break;
    default:
        if (node->kind == JAVA_COMMAND && !karel_command_is_jump(node->command))
            generate_command(emitter, node, target);
        else
            generate_choice(emitter, node, target);
    }
    emitter->top = top;
}

void java_generate_effect(Emitter *emitter, JavaExpression *node) {
    const int top = emitter->top;
    const bool needs_target =
        node->kind == JAVA_COMMAND && karel_command_is_condition(node->command);
    if (node->kind != JAVA_CONSTANT)
        java_generate_into(emitter, node, needs_target ? emit_register(emitter) : NO_TARGET);
    emitter->top = top;
}

/* To jump when a comparison is false, its set of outcomes is complemented. That is right for NaN
 * too, where turning `<` into `>=` would not be. */
static void branch_on_comparison(Emitter *emitter, const JavaExpression *node, bool when,
                                 JumpLabel *label) {
    const int left = early_operand(emitter, node->first, node->second->assigns);
    const bool immediate = is_small_constant(node->second);
    const int right =
        immediate ? (int)node->second->value.integer : java_operand(emitter, node->second);
    Opcode op = java_is_real(node->first->type) ? OP_JUMP_COMPARE_REAL : OP_JUMP_COMPARE;
    if (immediate)
        op = OP_JUMP_COMPARE_NUMBER;
    emitter->place = node->place;
    emit_jump(emitter, op, when ? node->mode : node->mode ^ OUTCOME_ANY, left, right, label);
}

/* Short-circuit evaluation as jumps alone. One answer of the first operand decides the whole: true
 * for `||`, false for `&&`. It goes to the label if that is the answer wanted, and otherwise past
 * the second operand. */
static void branch_on_both(Emitter *emitter, const JavaExpression *node, bool when,
                           JumpLabel *label) {
    const bool deciding = node->kind == JAVA_OR;
    JumpLabel skip = {0};
    java_generate_branch(emitter, node->first, deciding, when == deciding ? label : &skip);
    java_generate_branch(emitter, node->second, when, label);
    emit_label(emitter, &skip);
}

void java_generate_branch(Emitter *emitter, JavaExpression *node, bool when, JumpLabel *label) {
    const int top = emitter->top;
    emitter->place = node->place;
    if (node->kind == JAVA_NOT) {
        java_generate_branch(emitter, node->first, !when, label);
    } else if (node->kind == JAVA_AND || node->kind == JAVA_OR) {
        branch_on_both(emitter, node, when, label);
    } else if (node->kind == JAVA_COMPARE) {
        branch_on_comparison(emitter, node, when, label);
    } else if (node->kind == JAVA_CONSTANT && node->value.integer == when) {
        emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
    } else if (node->kind == JAVA_COMMAND && karel_command_is_jump(node->command)) {
        emit_condition(emitter, node->command,
                       node->arguments ? java_operand(emitter, node->arguments) : 0, when, label);
    } else {
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, when ? OUTCOME_DIFFERENT : OUTCOME_EQUAL,
                  java_operand(emitter, node), 0, label);
    }
    emitter->top = top;
}
