#include "games/karel/lang/python/generate.h"

enum { ITEMS_AT_ONCE = 16 };

int py_push(PyGenerator *generator, const PyExpression *node) {
    const int target = emit_register(generator->emitter);
    py_generate_into(generator, node, target);
    return target;
}

int py_push_value(PyGenerator *generator, Value value) {
    const int target = emit_register(generator->emitter);
    emit_load(generator->emitter, target, value);
    return target;
}

int py_push_copy(PyGenerator *generator, int source) {
    const int target = emit_register(generator->emitter);
    emit_copy(generator->emitter, target, source);
    return target;
}

int py_operand(PyGenerator *generator, const PyExpression *node) {
    if (!py_is_plain_local(node))
        return py_push(generator, node);
    py_generate_name(generator, node, node->variable->slot);
    return node->variable->slot;
}

void py_generate_native(PyGenerator *generator, const Native *native, int first, int target) {
    Emitter *emitter = generator->emitter;
    const int count = emitter->top - first;
    if (count == 0)
        emit_register(emitter);
    emit_native(emitter, native, first, count);
    if (target != PY_NO_TARGET)
        emit_copy(emitter, target, first);
    emitter->top = first;
}

static Opcode opcode_for(unsigned operation) {
    switch (operation % PY_IN_PLACE) {
    case PY_ADD: return OP_DYNAMIC_ADD;
    case PY_SUBTRACT: return OP_DYNAMIC_SUBTRACT;
    case PY_MULTIPLY: return OP_DYNAMIC_MULTIPLY;
    case PY_FLOOR_DIVIDE: return OP_DYNAMIC_DIVIDE;
    case PY_REMAINDER: return OP_DYNAMIC_REMAINDER;
    case PY_GET_ITEM: return OP_DYNAMIC_ITEM;
    default: return operation < PY_IN ? OP_DYNAMIC_COMPARE : OP_DYNAMIC;
    }
}

void py_generate_operation(PyGenerator *generator, unsigned operation, int target, int left,
                           int right) {
    emit(generator->emitter, opcode_for(operation), operation, target, left, right);
}

static void generate_operation(PyGenerator *generator, const PyExpression *node, int target) {
    const int left = py_operand(generator, node->first);
    const int right = node->second ? py_operand(generator, node->second) : left;
    generator->emitter->place = node->operation == PY_GET_ITEM ? node->place : node->focus;
    py_generate_operation(generator, node->operation, target, left, right);
}

/* Returns the register with the answer of the last link that was tried. */
static int generate_comparison(PyGenerator *generator, const PyExpression *node) {
    Emitter *emitter = generator->emitter;
    const int answer = emit_register(emitter);
    JumpLabel end = {0};
    const char *function = node->items->kind == PY_CONSTANT && node->items->value.tag != VALUE_NULL
                               ? py_function_named(generator, node->first)
                               : NULL;
    if (function)
        compilation_warn(
            generator->compilation, node->first->focus,
            "without brackets this compares the function `%s` itself; to ask it, write `%s()`",
            function, function);
    int left = py_operand(generator, node->first);
    for (const PyExpression *item = node->items; item; item = item->next) {
        const int right = py_operand(generator, item);
        emitter->place = node->place;
        py_generate_operation(generator, item->link, answer, left, right);
        if (item->next)
            emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_EQUAL, answer, 0, &end);
        left = right;
    }
    emit_label(emitter, &end);
    return answer;
}

static void generate_either(PyGenerator *generator, const PyExpression *node, int target) {
    JumpLabel end = {0};
    const int value = py_push(generator, node->first);
    emit_jump(generator->emitter, OP_JUMP_TRUTH, node->kind == PY_OR, value, 0, &end);
    py_generate_into(generator, node->second, value);
    emit_label(generator->emitter, &end);
    emit_copy(generator->emitter, target, value);
}

/* A conditional, or a `not`. */
static void generate_choice(PyGenerator *generator, const PyExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    JumpLabel otherwise = {0};
    JumpLabel end = {0};
    py_generate_branch(generator, node->first, false, &otherwise);
    if (node->second)
        py_generate_into(generator, node->second, target);
    else
        emit_load(emitter, target, value_bool(false));
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(emitter, &otherwise);
    if (node->third)
        py_generate_into(generator, node->third, target);
    else
        emit_load(emitter, target, value_bool(true));
    emit_label(emitter, &end);
}

const Native *py_maker_of(ValueTag tag) {
    switch (tag) {
    case VALUE_LIST: return &py_make_list;
    case VALUE_SET: return &py_make_set;
    case VALUE_DICT: return &py_make_dict;
    default: return &py_make_tuple;
    }
}

/* Returns a new register. The items are added a few at a time, so that a long list takes few
 * registers. */
static int generate_items(PyGenerator *generator, const PyExpression *node, ValueTag tag) {
    Emitter *emitter = generator->emitter;
    const int container = emitter->top;
    const PyExpression *item = node->items;
    do {
        const Native *native = emitter->top == container ? py_maker_of(tag) : &py_add_items;
        for (int i = 0; item && i < ITEMS_AT_ONCE; i++, item = item->next)
            py_push(generator, item);
        emitter->place = node->place;
        py_generate_native(generator, native, container, PY_NO_TARGET);
        emit_register(emitter);
    } while (item);
    return container;
}

static void generate_lambda(PyGenerator *generator, const PyFunction *function, int target) {
    const Value routine = value_of(VALUE_ROUTINE, function->number);
    if (function->required == function->parameter_count && !function->captured) {
        emit_load(generator->emitter, target, routine);
        return;
    }
    const int first = py_push_value(generator, routine);
    for (const PyExpression *parameter = function->parameters; parameter;
         parameter = parameter->next)
        if (parameter->first)
            py_push(generator, parameter->first);
    for (const PyVariable *captured = function->captured; captured; captured = captured->next)
        py_push_copy(generator, captured->outer->slot);
    py_generate_native(generator, &py_make_closure, first, target);
}

/* A slice, or a field of an f-string. */
static void generate_native_form(PyGenerator *generator, const PyExpression *node, int target) {
    const int first = py_push(generator, node->first);
    if (node->kind == PY_FIELD)
        py_push_value(generator, value_integer(node->operation));
    for (const PyExpression *item = node->kind == PY_FIELD ? node->second : node->items; item;
         item = item->next)
        py_push(generator, item);
    generator->emitter->place = node->place;
    py_generate_native(generator, node->kind == PY_FIELD ? &py_format_field : &py_get_slice, first,
                       target);
}

void py_generate_into(PyGenerator *generator, const PyExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    emitter->place = node->place;
    switch (node->kind) {
    case PY_CONSTANT: emit_load(emitter, target, node->value); break;
    case PY_NAME:
    case PY_ATTRIBUTE: py_generate_name(generator, node, target); break;
    case PY_CALL: py_generate_call(generator, node, target); break;
    case PY_OPERATION: generate_operation(generator, node, target); break;
    case PY_COMPARE: emit_copy(emitter, target, generate_comparison(generator, node)); break;
    case PY_AND:
    case PY_OR: generate_either(generator, node, target); break;
    case PY_NOT:
    case PY_CONDITIONAL: generate_choice(generator, node, target); break;
    case PY_DISPLAY: emit_copy(emitter, target, generate_items(generator, node, node->tag)); break;
    case PY_COMPREHENSION: py_generate_comprehension(generator, node, target); break;
    case PY_LAMBDA: generate_lambda(generator, node->function, target); break;
    case PY_TEXT:
        py_generate_native(generator, &py_join_text, generate_items(generator, node, VALUE_TUPLE),
                           target);
        break;
    case PY_WALRUS:
        py_generate_store(generator, node->first->variable, py_push(generator, node->second));
        emit_copy(emitter, target, top);
        break;
    default: generate_native_form(generator, node, target);
    }
    emitter->top = top;
}

static void branch_on_both(PyGenerator *generator, const PyExpression *node, bool when,
                           JumpLabel *label) {
    /* The answer of the first operand that makes the second needless. */
    const bool deciding = node->kind == PY_OR;
    JumpLabel skip = {0};
    py_generate_branch(generator, node->first, deciding, when == deciding ? label : &skip);
    py_generate_branch(generator, node->second, when, label);
    emit_label(generator->emitter, &skip);
}

void py_generate_branch(PyGenerator *generator, const PyExpression *node, bool when,
                        JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    const char *function = py_function_named(generator, node);
    if (function)
        compilation_warn(generator->compilation, node->focus,
                         "without brackets `%s` is always true; to ask it, write `%s()`", function,
                         function);
    emitter->place = node->place;
    if (node->kind == PY_NOT)
        py_generate_branch(generator, node->first, !when, label);
    else if (node->kind == PY_AND || node->kind == PY_OR)
        branch_on_both(generator, node, when, label);
    else if (node->kind == PY_COMPARE)
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, when ? OUTCOME_DIFFERENT : OUTCOME_EQUAL,
                  generate_comparison(generator, node), 0, label);
    else if (node->kind == PY_CONSTANT && node->value.tag == VALUE_BOOL &&
             node->value.integer == when)
        emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
    else if (!py_generate_question(generator, node, when, label))
        emit_jump(emitter, OP_JUMP_TRUTH, when, py_operand(generator, node), 0, label);
    emitter->top = top;
}
