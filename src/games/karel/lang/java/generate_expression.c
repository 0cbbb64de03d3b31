#include "games/karel/lang/java/generate.h"

#include "games/karel/lang/java/library.h"

static bool is_local(const JavaGenerator *generator, const JavaExpression *node) {
    return node->kind == JAVA_VARIABLE && node->variable->method == generator->method;
}

/* Whether it fits in an instruction. INT32_MIN is left out, since a subtraction negates it. */
static bool is_small_constant(const JavaExpression *node) {
    return node->kind == JAVA_CONSTANT && !value_is_real(node->value) &&
           node->value.integer > INT32_MIN && node->value.integer <= INT32_MAX;
}

int java_into_new_register(JavaGenerator *generator, JavaExpression *node) {
    Emitter *emitter = generator->emitter;
    /* A call leaves its result in its first register, so it may as well start at the target. */
    const bool in_place =
        node->kind == JAVA_CALL || node->kind == JAVA_NATIVE || node->kind == JAVA_CONSTRUCT;
    const int target = emit_register(emitter);
    emitter->top -= in_place;
    java_generate_into(generator, node, target);
    emitter->top = target + 1;
    return target;
}

int java_operand(JavaGenerator *generator, JavaExpression *node) {
    if (node->kind == JAVA_OLD_VALUE)
        return node->target->old_register;
    if (node->kind == JAVA_THIS && node->class == generator->method->owner &&
        !java_is_singleton(node->class))
        return 0;
    return is_local(generator, node) ? node->variable->slot
                                     : java_into_new_register(generator, node);
}

/* A local is copied if what is worked out after it might change it. */
static int early_operand(JavaGenerator *generator, JavaExpression *node, bool may_change) {
    return may_change ? java_into_new_register(generator, node) : java_operand(generator, node);
}

static void generate_arithmetic(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const int left = early_operand(generator, node->first, node->second->assigns);
    const bool immediate =
        (node->op == OP_ADD || node->op == OP_SUBTRACT) && is_small_constant(node->second);
    const int right =
        immediate ? (int)node->second->value.integer : java_operand(generator, node->second);
    emitter->place = node->focus;
    emit(emitter, immediate ? OP_ADD_NUMBER : node->op, node->mode, target, left,
         immediate && node->op == OP_SUBTRACT ? -right : right);
}

/* The library is told the array's class, and then the sizes. */
static void generate_array(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const bool literal = node->kind == JAVA_ARRAY_LITERAL;
    const int array = emit_register(emitter);
    int count = 0;
    emit_load(emitter, array, value_integer(node->class->number - 1));
    for (JavaExpression *argument = node->arguments; argument; argument = argument->next, count++)
        if (!literal)
            java_into_new_register(generator, argument);
    if (literal)
        emit_load(emitter, emit_register(emitter), value_integer(count));
    emitter->place = node->place;
    emit_native(emitter, &java_new_array, array, emitter->top - array);
    count = 0;
    for (JavaExpression *item = literal ? node->arguments : NULL; item; item = item->next) {
        emitter->top = array + 2;
        const int value = java_operand(generator, item);
        emit_load(emitter, array + 1, value_integer(count++));
        emit(emitter, OP_SET_ITEM, 0, value, array, array + 1);
    }
    emit_copy(emitter, target, array);
}

/* Where an item or a field is, as the operands of the instructions that get and set it. */
typedef struct {
    Opcode get;
    Opcode set;
    int b;
    int c;
} Location;

/* `may_change`: something that is worked out after this assigns to a variable. */
static Location locate(JavaGenerator *generator, const JavaExpression *node, bool may_change) {
    if (node->kind == JAVA_ITEM) {
        const int array =
            early_operand(generator, node->first, node->second->assigns || may_change);
        const int index = early_operand(generator, node->second, may_change);
        return (Location){.get = OP_GET_ITEM, .set = OP_SET_ITEM, .b = array, .c = index};
    }
    const JavaVariable *field = node->variable;
    if (!java_is_global(field))
        return (Location){.get = OP_GET_FIELD,
                          .set = OP_SET_FIELD,
                          .b = early_operand(generator, node->first, may_change),
                          .c = field->slot};
    if (node->first && node->first->kind != JAVA_THIS)
        java_operand(generator, node->first);
    if (field->is.is_static && !field->constant)
        java_start_class(generator, field->owner);
    return (Location){.get = OP_GET_GLOBAL, .set = OP_SET_GLOBAL, .b = field->slot};
}

static void generate_read(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    if (node->kind == JAVA_VARIABLE && !node->variable->owner) {
        java_generate_local(generator, node->variable, target);
        return;
    }
    const Location location = locate(generator, node, false);
    emitter->place = node->place;
    emit(emitter, location.get, 0, target, location.b, location.c);
}

/* Java works out the array, the index and the old value before the right side, which may change any
 * of them, as in `a[i] += i++`. So each is held in a register first. */
static void generate_assignment(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    JavaExpression *place = node->first;
    const bool local = is_local(generator, place);
    const bool keeps_old = node->postfix && target != JAVA_NO_TARGET;
    Location location = {0};
    if (!local)
        location = locate(generator, place, node->second->assigns);
    if (node->updates && local) {
        place->old_register = early_operand(generator, place, keeps_old || node->second->assigns);
    } else if (node->updates) {
        place->old_register = emit_register(emitter);
        emitter->place = place->place;
        emit(emitter, location.get, 0, place->old_register, location.b, location.c);
    }
    int value = local ? place->variable->slot : 0;
    if (local)
        java_generate_into(generator, node->second, value);
    else
        value = java_operand(generator, node->second);
    emitter->place = place->place;
    if (!local)
        emit(emitter, location.set, 0, value, location.b, location.c);
    if (target != JAVA_NO_TARGET)
        emit_copy(emitter, target, keeps_old ? place->old_register : value);
}

/* A `?:`, or any condition whose answer is wanted as a value. */
static void generate_choice(JavaGenerator *generator, JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const bool conditional = node->kind == JAVA_CONDITIONAL;
    JumpLabel otherwise = {0};
    JumpLabel end = {0};
    java_generate_branch(generator, conditional ? node->first : node, false, &otherwise);
    if (conditional)
        java_generate_into(generator, node->second, target);
    else
        emit_load(emitter, target, value_bool(true));
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(emitter, &otherwise);
    if (conditional)
        java_generate_into(generator, node->third, target);
    else
        emit_load(emitter, target, value_bool(false));
    emit_label(emitter, &end);
}

static void generate_unary(JavaGenerator *generator, const JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const int operand = java_operand(generator, node->first);
    emitter->place = node->place;
    if (node->kind == JAVA_CONVERT)
        emit(emitter, OP_CONVERT, java_number_kind(node->type), target, operand, 0);
    else if (node->kind == JAVA_CHECKED_CAST)
        emit(emitter, OP_CAST, 0, target, operand, node->class->number - 1);
    else
        emit(emitter, node->kind == JAVA_UNBOX ? OP_GET_FIELD : OP_LENGTH, 0, target, operand, 0);
}

static void generate_switch_value(JavaGenerator *generator, const JavaExpression *node,
                                  int target) {
    Emitter *emitter = generator->emitter;
    node->statement->result_register = emit_register(emitter);
    java_generate_statement(generator, node->statement);
    emit_copy(emitter, target, node->statement->result_register);
}

void java_generate_into(JavaGenerator *generator, JavaExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    emitter->place = node->place;
    switch (node->kind) {
    case JAVA_CONSTANT: emit_load(emitter, target, node->value); break;
    case JAVA_CLASS_NUMBER:
        emit_load(emitter, target, value_integer(node->class->number - 1));
        break;
    case JAVA_OLD_VALUE: emit_copy(emitter, target, node->target->old_register); break;
    case JAVA_THIS: java_generate_this(generator, node->class, target); break;
    case JAVA_THE_KAREL: emit(emitter, OP_GET_GLOBAL, 0, target, generator->karel, 0); break;
    case JAVA_VARIABLE:
    case JAVA_ITEM: generate_read(generator, node, target); break;
    case JAVA_LENGTH:
    case JAVA_UNBOX:
    case JAVA_CHECKED_CAST:
    case JAVA_CONVERT: generate_unary(generator, node, target); break;
    case JAVA_ARITHMETIC: generate_arithmetic(generator, node, target); break;
    case JAVA_ASSIGN: generate_assignment(generator, node, target); break;
    case JAVA_NEW_ARRAY:
    case JAVA_ARRAY_LITERAL: generate_array(generator, node, target); break;
    case JAVA_CALL:
    case JAVA_NATIVE: java_generate_call(generator, node, target); break;
    case JAVA_CONSTRUCT: java_generate_construct(generator, node, target); break;
    case JAVA_SWITCH_VALUE: generate_switch_value(generator, node, target); break;
    default: generate_choice(generator, node, target);
    }
    emitter->top = top;
}

/* A result that is not used needs no cast. */
void java_generate_effect(JavaGenerator *generator, JavaExpression *node) {
    java_generate_into(generator, node->kind == JAVA_CHECKED_CAST ? node->first : node,
                       JAVA_NO_TARGET);
}

static void branch_on_class(JavaGenerator *generator, const JavaExpression *node, bool when,
                            JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const JavaVariable *variable = node->variable;
    const int value = java_operand(generator, node->first);
    if (variable->name)
        emit_copy(emitter, variable->slot, value);
    emit_jump(emitter, OP_JUMP_INSTANCE, when, value, node->class->number - 1, label);
}

/* To jump when a comparison is false, its set of outcomes is complemented. That is right for NaN
 * too, where turning `<` into `>=` would not be. */
static void branch_on_comparison(JavaGenerator *generator, const JavaExpression *node, bool when,
                                 JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const int left = early_operand(generator, node->first, node->second->assigns);
    const bool immediate = is_small_constant(node->second);
    const int right =
        immediate ? (int)node->second->value.integer : java_operand(generator, node->second);
    Opcode op = java_is_real(node->first->type) ? OP_JUMP_COMPARE_REAL : OP_JUMP_COMPARE;
    if (immediate)
        op = OP_JUMP_COMPARE_NUMBER;
    emitter->place = node->place;
    emit_jump(emitter, op, when ? node->mode : node->mode ^ OUTCOME_ANY, left, right, label);
}

/* Short-circuit evaluation as jumps alone. One answer of the first operand decides the whole: true
 * for `||`, false for `&&`. It goes to the label if that is the answer wanted, and otherwise past
 * the second operand. */
static void branch_on_both(JavaGenerator *generator, const JavaExpression *node, bool when,
                           JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const bool deciding = node->kind == JAVA_OR;
    JumpLabel skip = {0};
    java_generate_branch(generator, node->first, deciding, when == deciding ? label : &skip);
    java_generate_branch(generator, node->second, when, label);
    emit_label(emitter, &skip);
}

void java_generate_branch(JavaGenerator *generator, JavaExpression *node, bool when,
                          JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    emitter->place = node->place;
    if (node->kind == JAVA_NOT) {
        java_generate_branch(generator, node->first, !when, label);
    } else if (node->kind == JAVA_AND || node->kind == JAVA_OR) {
        branch_on_both(generator, node, when, label);
    } else if (node->kind == JAVA_COMPARE) {
        branch_on_comparison(generator, node, when, label);
    } else if (node->kind == JAVA_CONSTANT && node->value.integer == when) {
        emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
    } else if (node->kind == JAVA_INSTANCE_OF) {
        branch_on_class(generator, node, when, label);
    } else if (java_jump_command(node)) {
        emit_condition(emitter, java_jump_command(node), 0, when, label);
    } else {
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, when ? OUTCOME_DIFFERENT : OUTCOME_EQUAL,
                  java_operand(generator, node), 0, label);
    }
    emitter->top = top;
}
