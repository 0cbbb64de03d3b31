/* Operators, conditions and property reads, and the choice among the kinds of expression. */
#include "games/karel/lang/javascript/generate.h"

#include "base/str.h"

static Opcode opcode_for(JsOperation operation) {
    switch (operation) {
    case JS_ADD:
    case JS_INCREMENT: return OP_NUMBER_ADD;
    case JS_SUBTRACT:
    case JS_DECREMENT: return OP_NUMBER_SUBTRACT;
    case JS_MULTIPLY: return OP_NUMBER_MULTIPLY;
    case JS_DIVIDE: return OP_NUMBER_DIVIDE;
    case JS_REMAINDER: return OP_NUMBER_REMAINDER;
    default: return operation < JS_ADD ? OP_NUMBER_COMPARE : OP_DYNAMIC;
    }
}

void js_emit_operation(JsGenerator *generator, JsOperation operation, int target, int left,
                       int right) {
    emit(generator->emitter, opcode_for(operation), operation, target, left, right);
}

void js_emit_get(JsGenerator *generator, const JsNode *member, int target, int object, int key) {
    js_warn_of_member(generator, member);
    const bool length = member->name && string_equal(member->name->text, "length");
    generator->emitter->place = member->place;
    emit(generator->emitter, length ? OP_GET_LENGTH : OP_GET_PROPERTY, JS_GET, target, object, key);
}

void js_emit_optional(JsGenerator *generator, const JsNode *node, int value) {
    if (node->optional)
        emit_jump(generator->emitter, OP_JUMP_TAG, true, value, VALUE_NULL, generator->chain);
}

int js_operand(JsGenerator *generator, const JsNode *node, const JsNode *later) {
    const int slot = js_plain_register(generator, node);
    return slot == NO_REGISTER || (later && later->assigns) ? js_push_value(generator, node) : slot;
}

static void generate_pair(JsGenerator *generator, const JsNode *node, JsOperation operation,
                          int target) {
    const int left = js_operand(generator, node->first, node->second);
    js_emit_optional(generator, node, left);
    const int right = js_operand(generator, node->second, NULL);
    generator->emitter->place = node->place;
    if (operation == JS_GET)
        js_emit_get(generator, node, target, left, right);
    else
        js_emit_operation(generator, operation, target, left, right);
}

static void generate_truth(JsGenerator *generator, const JsNode *node, int target) {
    JumpLabel no = {0};
    JumpLabel end = {0};
    js_generate_branch(generator, node, false, &no);
    emit_load(generator->emitter, target, value_bool(true));
    emit_jump(generator->emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(generator->emitter, &no);
    emit_load(generator->emitter, target, value_bool(false));
    emit_label(generator->emitter, &end);
}

static void generate_unary(JsGenerator *generator, const JsNode *node, int target) {
    Emitter *emitter = generator->emitter;
    const JsNode *operand = node->first;
    if (node->operation == JS_NOT) {
        generate_truth(generator, node, target);
    } else if (node->operation == JS_VOID) {
        js_generate_effect(generator, operand);
        emit_load(emitter, target, js_undefined());
    } else if (node->operation == JS_DELETE) {
        if (operand->kind != JS_MEMBER)
            compilation_unsupported(generator->compilation, node->place,
                                    "uses of `delete` on anything but a property");
        generate_pair(generator, operand, JS_DELETE, target);
    } else if (node->operation == JS_NEGATE && operand->kind == JS_LITERAL &&
               operand->value.tag == VALUE_DOUBLE) {
        emit_load(emitter, target, value_double(-operand->value.real));
    } else {
        const bool lenient = node->operation == JS_TYPE_OF && operand->kind == JS_NAME;
        const int value = lenient ? emit_register(emitter) : js_operand(generator, operand, NULL);
        if (lenient)
            js_generate_name_for_typeof(generator, operand, value);
        emitter->place = node->place;
        js_emit_operation(generator, node->operation, target, value, value);
    }
}

void js_emit_short_circuit(JsGenerator *generator, JsOperation operation, int value,
                           JumpLabel *settled) {
    if (operation == JS_COALESCE)
        emit_jump(generator->emitter, OP_JUMP_TAG, false, value, VALUE_NULL, settled);
    else
        emit_jump(generator->emitter, OP_JUMP_TRUTHY, operation == JS_OR, value, 0, settled);
}

static void push_logical(JsGenerator *generator, const JsNode *node) {
    JumpLabel end = {0};
    js_emit_short_circuit(generator, node->operation, js_push_value(generator, node->first), &end);
    generator->emitter->top--;
    js_push_value(generator, node->second);
    emit_label(generator->emitter, &end);
}

static void push_conditional(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    JumpLabel otherwise = {0};
    JumpLabel end = {0};
    js_generate_branch(generator, node->first, false, &otherwise);
    emitter->top = js_push_value(generator, node->second);
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(emitter, &otherwise);
    js_push_value(generator, node->third);
    emit_label(emitter, &end);
}

static void push_chain(JsGenerator *generator, const JsNode *node) {
    JumpLabel *const outer = generator->chain;
    JumpLabel nothing = {0};
    JumpLabel end = {0};
    generator->chain = &nothing;
    const int slot = js_push_value(generator, node->first);
    generator->chain = outer;
    emit_jump(generator->emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(generator->emitter, &nothing);
    emit_load(generator->emitter, slot, js_undefined());
    emit_label(generator->emitter, &end);
}

/* These kinds write their target only with their last instruction, so it may be a variable that
 * they read, or the register of their own first operand. */
static bool generate_directly(JsGenerator *generator, const JsNode *node, int target) {
    switch (node->kind) {
    case JS_LITERAL: emit_load(generator->emitter, target, node->value); return true;
    case JS_MEMBER: generate_pair(generator, node, JS_GET, target); return true;
    case JS_BINARY:
        js_warn_of_comparison(generator, node);
        generate_pair(generator, node, node->operation, target);
        return true;
    case JS_UNARY: generate_unary(generator, node, target); return true;
    default: return false;
    }
}

int js_push_value(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    const int slot = emit_register(emitter);
    emitter->top = slot;
    switch (node->kind) {
    case JS_NAME: js_generate_name(generator, node, emit_register(emitter)); break;
    case JS_TEMPLATE: js_push_template(generator, node); break;
    case JS_ARRAY: js_push_array(generator, node->items); break;
    case JS_OBJECT: js_push_object(generator, node); break;
    case JS_FUNCTION: js_push_closure(generator, node->function); break;
    case JS_CALL:
    case JS_NEW: js_generate_call(generator, node, true); break;
    case JS_CHAIN: push_chain(generator, node); break;
    case JS_LOGICAL: push_logical(generator, node); break;
    case JS_CONDITIONAL: push_conditional(generator, node); break;
    case JS_ASSIGN:
    case JS_UPDATE: js_generate_assignment(generator, node, true); break;
    case JS_SEQUENCE:
        js_generate_effect(generator, node->first);
        js_push_value(generator, node->second);
        break;
    default: generate_directly(generator, node, slot);
    }
    emitter->top = slot + 1;
    return slot;
}

void js_generate_into(JsGenerator *generator, const JsNode *node, int target) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    if (!generate_directly(generator, node, target))
        emit(emitter, OP_COPY, 0, target, js_operand(generator, node, NULL), 0);
    emitter->top = top;
}

void js_generate_effect(JsGenerator *generator, const JsNode *node) {
    const int top = generator->emitter->top;
    if (node->kind == JS_CALL)
        js_generate_call(generator, node, false);
    else if (node->kind == JS_ASSIGN || node->kind == JS_UPDATE)
        js_generate_assignment(generator, node, false);
    else
        js_push_value(generator, node);
    generator->emitter->top = top;
}

void js_generate_branch(JsGenerator *generator, const JsNode *node, bool when, JumpLabel *label) {
    Emitter *emitter = generator->emitter;
    const KarelCommand *command =
        node->kind == JS_CALL && !node->items ? js_called_command(node) : NULL;
    const int top = emitter->top;
    if (node->kind == JS_UNARY && node->operation == JS_NOT) {
        js_generate_branch(generator, node->first, !when, label);
    } else if (node->kind == JS_LOGICAL && node->operation != JS_COALESCE) {
        const bool settles = node->operation == JS_OR;
        JumpLabel skip = {0};
        js_generate_branch(generator, node->first, settles, settles == when ? label : &skip);
        js_generate_branch(generator, node->second, when, label);
        emit_label(emitter, &skip);
    } else if (command && karel_command_is_jump(command) && command->argument == TAKES_NOTHING) {
        emitter->place = node->place;
        emit_condition(emitter, command, 0, when, label);
    } else {
        js_warn_of_truth(generator, node);
        emit_jump(emitter, OP_JUMP_TRUTHY, when, js_operand(generator, node, NULL), 0, label);
    }
    emitter->top = top;
}
