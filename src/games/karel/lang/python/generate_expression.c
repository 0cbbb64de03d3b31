#include "games/karel/lang/python/generate.h"

#include "base/str.h"

enum { ITEMS_AT_ONCE = 16, FEWEST_FROZEN = 3 };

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

int py_push_name(PyGenerator *generator, const Name *name) {
    return py_push_value(generator, emit_text(generator->emitter, name->text));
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
    case PY_GET_ATTRIBUTE: return OP_DYNAMIC_FIELD;
    case PY_SET_ITEM: return OP_DYNAMIC_SET_ITEM;
    case PY_SET_ATTRIBUTE: return OP_DYNAMIC_SET_FIELD;
    case PY_TRUTH: return OP_DYNAMIC_TRUTH;
    case PY_IS:
    case PY_IS_NOT: return OP_DYNAMIC_SAME;
    default: return operation % PY_IN_PLACE < PY_IN ? OP_DYNAMIC_COMPARE : OP_DYNAMIC;
    }
}

void py_generate_operation(PyGenerator *generator, unsigned operation, int target, int left,
                           int right) {
    const Opcode op = opcode_for(operation);
    emit(generator->emitter, op, op == OP_DYNAMIC_SAME ? operation == PY_IS : operation, target,
         left, right);
}

static void generate_operation(PyGenerator *generator, const PyExpression *node, int target) {
    const int left = py_operand(generator, node->first);
    const int right = node->second ? py_operand(generator, node->second) : left;
    generator->emitter->place = node->operation == PY_GET_ITEM ? node->place : node->focus;
    py_generate_operation(generator, node->operation, target, left, right);
}

/* An object may have its own idea of whether it is true. */
static void jump_on_truth(PyGenerator *generator, int value, bool when, JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    if (py_builtins_module(generator->compilation)) {
        py_generate_operation(generator, PY_TRUTH, emit_register(emitter), value, value);
        value = --emitter->top;
    }
    emit_jump(emitter, OP_JUMP_TRUTH, when, value, 0, label);
}

/* Returns the register with the answer of the last link that was tried. */
static int generate_comparison(PyGenerator *generator, const PyExpression *node, bool as_truth) {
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
        py_generate_operation(generator,
                              item->link + (as_truth && item->link < PY_IN ? PY_AS_TRUTH : 0),
                              answer, left, right);
        if (item->next)
            jump_on_truth(generator, answer, false, &end);
        left = right;
    }
    emit_label(emitter, &end);
    return answer;
}

static void generate_either(PyGenerator *generator, const PyExpression *node, int target) {
    JumpLabel end = {0};
    const int value = py_push(generator, node->first);
    jump_on_truth(generator, value, node->kind == PY_OR, &end);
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
    case VALUE_SLICE: return &py_make_slice;
    default: return &py_make_tuple;
    }
}

static bool is_constant(const PyExpression *node) {
    if (node->kind != PY_DISPLAY || node->tag != VALUE_TUPLE)
        return node->kind == PY_CONSTANT;
    for (const PyExpression *item = node->items; item; item = item->next)
        if (!is_constant(item))
            return false;
    return true;
}

/* The items are added a few at a time, so that a long list takes few registers. */
int py_push_display(PyGenerator *generator, const PyExpression *items, ValueTag tag,
                    SourcePlace place) {
    Emitter *emitter = generator->emitter;
    const int container = emitter->top;
    bool spreads = false;
    bool constant = true;
    int count = 0;
    for (const PyExpression *item = items; item; item = item->next, count++) {
        spreads |= item->kind == PY_SPREAD;
        constant &= is_constant(item);
    }
    const bool frozen = tag == VALUE_SET && constant && count >= FEWEST_FROZEN;
    const ValueTag built = frozen || (spreads && tag == VALUE_TUPLE) ? VALUE_LIST : tag;
    do {
        const bool first = emitter->top == container;
        const Native *native = first ? py_maker_of(built) : &py_add_items;
        int batch = ITEMS_AT_ONCE;
        if (!first && (built == VALUE_DICT || built == VALUE_SET))
            batch = built == VALUE_DICT ? 2 : 1;
        if (!first && items->kind == PY_SPREAD) {
            native = &py_add_spread;
            py_push(generator, items->first);
            items = items->next;
            batch = 0;
        }
        for (int i = 0; items && items->kind != PY_SPREAD && i < batch; i++, items = items->next)
            py_push(generator, items);
        emitter->place = place;
        py_generate_native(generator, native, container, PY_NO_TARGET);
        emit_register(emitter);
    } while (items);
    if (built != tag)
        emit_native(emitter, frozen ? &py_constant_set : &py_to_tuple, container, 1);
    return container;
}

/* The attributes are the variables of the class's body, bar the compiler's own. */
static void generate_class(PyGenerator *generator, const PyExpression *node, int target) {
    Emitter *emitter = generator->emitter;
    const PyFunction *body = generator->function;
    const int first = py_push_name(generator, body->name);
    py_push_value(generator, string_equal(body->module->name->text, "builtins")
                                 ? py_known_name(PY_NAME_EMPTY)
                                 : emit_text(emitter, body->module->name->text));
    py_push(generator, node->first);
    const int attributes = emit_register(emitter);
    emit_native(emitter, &py_make_dict, attributes, 0);
    for (const PyVariable *local = body->locals; local; local = local->next) {
        if (*local->name->text == '.' || local->shared || local->in_comprehension ||
            string_equal(local->name->text, "__class__"))
            continue;
        py_push_name(generator, local->name);
        py_push_copy(generator, local->slot);
        py_generate_native(generator, &py_add_items, attributes, PY_NO_TARGET);
        emit_register(emitter);
    }
    py_generate_native(generator, &py_make_class, first, target);
}

static void generate_lambda(PyGenerator *generator, const PyFunction *function, int target) {
    const Value routine = value_of(VALUE_ROUTINE, function->number);
    if (function->required == function->parameter_count && !function->captured) {
        emit_load(generator->emitter, target, routine);
        return;
    }
    const int first = py_push_value(generator, routine);
    const PyExpression *parameter = function->parameters;
    for (int i = 0; i < function->parameter_count; i++, parameter = parameter->next) {
        if (parameter->first)
            py_push(generator, parameter->first);
        else if (i >= function->required)
            py_push_value(generator, py_unset());
    }
    for (const PyVariable *captured = function->captured; captured; captured = captured->next)
        py_push_copy(generator, captured->outer->slot);
    py_generate_native(generator, &py_make_closure, first, target);
}

static void generate_field(PyGenerator *generator, const PyExpression *node, int target) {
    const int first = py_push(generator, node->first);
    py_push_value(generator, value_integer(node->operation));
    py_push(generator, node->second);
    generator->emitter->place = node->place;
    py_generate_native(generator, &py_format_field, first, target);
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
    case PY_COMPARE: emit_copy(emitter, target, generate_comparison(generator, node, false)); break;
    case PY_AND:
    case PY_OR: generate_either(generator, node, target); break;
    case PY_NOT:
    case PY_CONDITIONAL: generate_choice(generator, node, target); break;
    case PY_DISPLAY:
        emit_copy(emitter, target, py_push_display(generator, node->items, node->tag, node->place));
        break;
    case PY_COMPREHENSION: py_generate_comprehension(generator, node, target); break;
    case PY_LAMBDA: generate_lambda(generator, node->function, target); break;
    case PY_TEXT:
        py_generate_native(generator, &py_join_text,
                           py_push_display(generator, node->items, VALUE_TUPLE, node->place),
                           target);
        break;
    case PY_WALRUS:
        py_generate_store(generator, node->first->variable, py_push(generator, node->second));
        emit_copy(emitter, target, top);
        break;
    case PY_YIELD: py_generate_yield(generator, node, target); break;
    case PY_NEW_CLASS: generate_class(generator, node, target); break;
    case PY_FIELD: generate_field(generator, node, target); break;
    default:
        compilation_fail(generator->compilation, node->place, "a value with `*` cannot stand here");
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
                  generate_comparison(generator, node, true), 0, label);
    else if (node->kind == PY_CONSTANT && node->value.tag == VALUE_BOOL &&
             node->value.integer == when)
        emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
    else if (!py_generate_question(generator, node, when, label))
        jump_on_truth(generator, py_operand(generator, node), when, label);
    emitter->top = top;
}
