/* Assignments, `++` and `--`, and patterns that take arrays and objects apart. */
#include "games/karel/lang/javascript/generate.h"

/* A variable, or a property whose object and key have been worked out. */
typedef struct {
    const JsNode *node;
    int object;
    int key;
} Reference;

/* `whole` is the expression that may change variables before the reference is used. */
static Reference refer(JsGenerator *generator, const JsNode *node, const JsNode *whole) {
    Reference reference = {.node = node};
    if (node->kind == JS_MEMBER) {
        reference.object =
            js_operand(generator, node->first, node->second->assigns ? node->second : whole);
        reference.key = js_operand(generator, node->second, whole);
    }
    return reference;
}

static int push_current(JsGenerator *generator, Reference reference) {
    if (reference.node->kind == JS_NAME)
        return js_push_value(generator, reference.node);
    const int slot = emit_register(generator->emitter);
    js_emit_get(generator, reference.node, slot, reference.object, reference.key);
    return slot;
}

static void store(JsGenerator *generator, Reference reference, int source) {
    if (reference.node->kind == JS_NAME) {
        js_assign(generator, reference.node, source);
        return;
    }
    generator->emitter->place = reference.node->place;
    emit(generator->emitter, OP_SET_PROPERTY,
         generator->function->strict ? JS_STORE_STRICTLY : JS_STORE, source, reference.object,
         reference.key);
}

static void apply_default(JsGenerator *generator, const JsNode *value, int slot) {
    Emitter *emitter = generator->emitter;
    JumpLabel given = {0};
    emit_jump(emitter, OP_JUMP_TAG, false, slot, VALUE_NULL, &given);
    const int test = js_push_constant(generator, js_undefined());
    js_emit_operation(generator, JS_SAME, test, slot, test);
    emit_jump(emitter, OP_JUMP_TRUTHY, false, test, 0, &given);
    js_generate_into(generator, value, slot);
    emit_label(emitter, &given);
}

static void take_items(JsGenerator *generator, const JsNode *pattern, int source, bool declares) {
    Emitter *emitter = generator->emitter;
    const int iterator = emit_register(emitter);
    const int slot = emit_register(emitter);
    emitter->place = pattern->place;
    emit_copy(emitter, iterator, source);
    js_emit_do(generator, JS_DO_ITERATE, iterator, 1);
    for (const JsNode *item = pattern->items; item; item = item->next) {
        if (item->kind == JS_SPREAD) {
            js_emit_do(generator, JS_DO_ARRAY, slot, 0);
            emit_copy(emitter, emit_register(emitter), iterator);
            js_emit_do(generator, JS_DO_PUSH_ALL, slot, 2);
            js_generate_pattern(generator, item->first, slot, declares);
            continue;
        }
        JumpLabel found = {0};
        emit_copy(emitter, slot, iterator);
        js_emit_do(generator, JS_DO_NEXT, slot, 1);
        emit_jump(emitter, OP_JUMP_TAG, false, slot, VALUE_UNSET, &found);
        emit_load(emitter, slot, js_undefined());
        emit_label(emitter, &found);
        if (item->kind != JS_LITERAL)
            js_generate_pattern(generator, item, slot, declares);
    }
}

/* The keys stay in a row after the object, for a `...rest` to leave out. */
static void take_properties(JsGenerator *generator, const JsNode *pattern, int source,
                            bool declares) {
    Emitter *emitter = generator->emitter;
    const int object = emit_register(emitter);
    emit_copy(emitter, object, source);
    for (const JsNode *item = pattern->items; item; item = item->next) {
        if (emitter->top - object > PROGRAM_MAX_CHAIN)
            compilation_too_long(generator->compilation, item->place);
        if (item->kind == JS_SPREAD) {
            js_emit_do(generator, JS_DO_OBJECT_REST, object, emitter->top - object);
            js_generate_pattern(generator, item->first, object, declares);
            continue;
        }
        const int key = js_push_value(generator, item->first);
        const int slot = emit_register(emitter);
        js_emit_get(generator, item, slot, object, key);
        js_generate_pattern(generator, item->second, slot, declares);
        emitter->top = slot;
    }
}

void js_generate_pattern(JsGenerator *generator, const JsNode *pattern, int source, bool declares) {
    const int top = generator->emitter->top;
    if (pattern->kind == JS_ASSIGN) {
        apply_default(generator, pattern->second, source);
        pattern = pattern->first;
    }
    if (pattern->kind == JS_ARRAY)
        take_items(generator, pattern, source, declares);
    else if (pattern->kind == JS_OBJECT)
        take_properties(generator, pattern, source, declares);
    else if (declares)
        js_initialize(generator, pattern->variable, source);
    else
        store(generator, refer(generator, pattern, NULL), source);
    generator->emitter->top = top;
}

/* The register of a variable that an instruction may write straight into, or NO_REGISTER. */
static int writable_register(const JsGenerator *generator, const JsNode *target) {
    const int slot = js_plain_register(generator, target);
    return slot == NO_REGISTER || target->variable->binding == JS_BINDING_CONST ||
                   target->variable->binding == JS_BINDING_OWN_NAME
               ? NO_REGISTER
               : slot;
}

/* These three give the register that holds the expression's value. */
static int assign_plainly(JsGenerator *generator, const JsNode *node) {
    const int own = writable_register(generator, node->first);
    if (own != NO_REGISTER) {
        js_generate_into(generator, node->second, own);
        return own;
    }
    if (node->first->kind == JS_ARRAY || node->first->kind == JS_OBJECT) {
        const int value = js_push_value(generator, node->second);
        js_generate_pattern(generator, node->first, value, false);
        return value;
    }
    const Reference reference = refer(generator, node->first, node->second);
    const int value = js_operand(generator, node->second, NULL);
    store(generator, reference, value);
    return value;
}

static int assign_logically(JsGenerator *generator, const JsNode *node) {
    JumpLabel end = {0};
    const Reference reference = refer(generator, node->first, node->second);
    const int value = push_current(generator, reference);
    js_emit_short_circuit(generator, node->operation, value, &end);
    js_generate_into(generator, node->second, value);
    store(generator, reference, value);
    emit_label(generator->emitter, &end);
    return value;
}

static int assign_with_operator(JsGenerator *generator, const JsNode *node, bool wanted) {
    Emitter *emitter = generator->emitter;
    const Reference reference = refer(generator, node->first, node->second);
    const bool in_place = !(node->second && node->second->assigns);
    const int own = in_place ? writable_register(generator, node->first) : NO_REGISTER;
    const int value = own != NO_REGISTER ? own : push_current(generator, reference);
    int result = value;
    if (wanted && node->postfix) {
        /* Multiplying by one makes the old value a number, and keeps the sign of a zero. */
        result = js_push_constant(generator, value_double(1));
        js_emit_operation(generator, JS_MULTIPLY, result, value, result);
    }
    const int right = node->second ? js_operand(generator, node->second, NULL)
                                   : js_push_constant(generator, value_double(1));
    emitter->place = node->place;
    js_emit_operation(generator, node->operation, value, wanted && node->postfix ? result : value,
                      right);
    if (own == NO_REGISTER)
        store(generator, reference, value);
    return result;
}

/* `frontIsClear() = true` is an error only once the run gets there. */
static void refuse_call(JsGenerator *generator, const JsNode *node) {
    static const char message[] =
        "a call cannot be given a value; to compare two values, write `==`";
    compilation_warn(generator->compilation, node->place, "%s", message);
    js_push_value(generator, node->first);
    js_emit_failure(generator, JS_DO_FAIL_REFERENCE, message);
}

void js_generate_assignment(JsGenerator *generator, const JsNode *node, bool wanted) {
    Emitter *emitter = generator->emitter;
    const int slot = emitter->top;
    if (node->first->kind == JS_CALL) {
        refuse_call(generator, node);
        return;
    }
    const int value = !node->operation            ? assign_plainly(generator, node)
                      : node->operation >= JS_AND ? assign_logically(generator, node)
                                                  : assign_with_operator(generator, node, wanted);
    emitter->top = slot;
    if (wanted)
        emit_copy(emitter, emit_register(emitter), value);
}
