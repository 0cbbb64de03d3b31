/* Statements and functions. A loop has its test at the bottom, so that a turn costs one jump. */
#include "games/karel/lang/javascript/generate.h"

#include "base/str.h"

/* A `break`, `continue` or `return` on its way out. A return has no target. */
typedef struct {
    JsTarget *target;
    JsKind kind;
} Exit;

/* A loop, a switch, a labelled statement or a `try` with a `finally`. */
struct JsTarget {
    const JsNode *node;
    JsTarget *outer;
    JumpLabel end;  /* for a `try`, its `finally` */
    JumpLabel next; /* a loop's next turn */
    /* A `finally` is written once. The register `route` tells it where to go afterwards: on, to
     * throw the exception in `value` again, or along one of the `exits`, returning `value`. */
    int route;
    int value;
    ARRAY(Exit) exits;
};

enum { ROUTE_ON = -1, ROUTE_THROW = -2 };

static void generate_statement(JsGenerator *generator, const JsNode *node);

static void generate_list(JsGenerator *generator, const JsNode *statements) {
    for (; statements; statements = statements->next)
        generate_statement(generator, statements);
}

static EmitterScope open_block(JsGenerator *generator, const JsNode *node) {
    const EmitterScope scope = emit_scope(generator->emitter);
    js_open_scope(generator, &node->variables);
    js_define_functions(generator, &node->variables);
    return scope;
}

static void generate_block(JsGenerator *generator, const JsNode *node) {
    const EmitterScope scope = open_block(generator, node);
    generate_list(generator, node->items);
    emit_end_scope(generator->emitter, scope);
}

static void generate_declaration(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    const int top = emitter->top;
    for (const JsNode *item = node->items; item; item = item->next) {
        const JsVariable *variable = item->first->variable;
        if (item->second && variable && !variable->global && !variable->captured)
            js_generate_into(generator, item->second, variable->slot);
        else if (item->second)
            js_generate_pattern(generator, item->first, js_push_value(generator, item->second),
                                true);
        else if (node->binding != JS_BINDING_VAR)
            js_initialize(generator, variable, js_push_constant(generator, js_undefined()));
        emitter->top = top;
    }
}

static void generate_if(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    JumpLabel otherwise = {0};
    JumpLabel end = {0};
    emit_statement(emitter, node->place);
    js_generate_branch(generator, node->first, false, &otherwise);
    generate_statement(generator, node->second);
    if (node->third)
        emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    emit_label(emitter, &otherwise);
    if (node->third)
        generate_statement(generator, node->third);
    emit_label(emitter, &end);
}

static void enter(JsGenerator *generator, JsTarget *target, const JsNode *node) {
    *target = (JsTarget){.node = node, .outer = generator->targets};
    generator->targets = target;
}

static void leave(JsGenerator *generator, JsTarget *target) {
    generator->targets = target->outer;
    emit_label(generator->emitter, &target->end);
}

/* What a loop does before its first turn. Gives the register of its iterator or its count. */
static int begin_loop(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    if (node->kind == JS_FOR_EACH || node->kind == JS_REPEAT) {
        emit_statement(emitter, node->place);
        const int slot = js_push_value(generator, node->second);
        emitter->place = node->second->place;
        if (node->kind == JS_FOR_EACH)
            js_emit_do(generator, node->operation == JS_OF ? JS_DO_ITERATE : JS_DO_ITERATE_KEYS,
                       slot, 1);
        return slot;
    }
    if (node->first) {
        emit_statement(emitter, node->first->place);
        if (node->first->kind == JS_DECLARATION)
            generate_declaration(generator, node->first);
        else
            js_generate_effect(generator, node->first);
        js_renew_cells(generator, &node->variables);
    }
    return NO_REGISTER;
}

/* `state` is from begin_loop, and the register after it takes each item. */
static void test_loop(JsGenerator *generator, const JsNode *node, int state, JumpLabel *body) {
    Emitter *emitter = generator->emitter;
    emit_statement(emitter, node->place);
    if (node->kind == JS_FOR_EACH) {
        emit_copy(emitter, state + 1, state);
        js_emit_do(generator, JS_DO_NEXT, state + 1, 1);
        emit_jump(emitter, OP_JUMP_TAG, false, state + 1, VALUE_UNSET, body);
    } else if (node->kind == JS_REPEAT) {
        emit_load(emitter, state + 1, value_double(1));
        js_emit_operation(generator, JS_SUBTRACT, state, state, state + 1);
        emit_load(emitter, state + 1, value_double(-1));
        js_emit_operation(generator, JS_GREATER, state + 1, state, state + 1);
        emit_jump(emitter, OP_JUMP_TRUTHY, true, state + 1, 0, body);
    } else if (node->second) {
        js_generate_branch(generator, node->second, true, body);
    } else {
        emit_jump(emitter, OP_JUMP, 0, 0, 0, body);
    }
}

static void generate_loop(JsGenerator *generator, const JsNode *node) {
    static const char *const keywords[] = {[JS_WHILE] = "while",
                                           [JS_DO] = "do",
                                           [JS_FOR] = "for",
                                           [JS_FOR_EACH] = "for",
                                           [JS_REPEAT] = "repeat"};
    Emitter *emitter = generator->emitter;
    const EmitterScope scope = open_block(generator, node);
    const int state = begin_loop(generator, node);
    if (state != NO_REGISTER)
        emit_register(emitter);
    JsTarget loop;
    JumpLabel body = {0};
    JumpLabel test = {0};
    enter(generator, &loop, node);
    const int start = emit_address(emitter);
    if (node->kind != JS_DO)
        emit_jump(emitter, OP_JUMP, 0, 0, 0, &test);
    emit_label(emitter, &body);
    if (node->kind == JS_FOR_EACH) {
        const bool declares = node->first->kind == JS_DECLARATION;
        js_generate_pattern(generator, declares ? node->first->items->first : node->first,
                            state + 1, declares);
    }
    generate_statement(generator, node->body);
    emit_label(emitter, &loop.next);
    emitter->place = node->place;
    js_renew_cells(generator, &node->variables);
    if (node->third)
        js_generate_effect(generator, node->third);
    emit_label(emitter, &test);
    test_loop(generator, node, state, &body);
    emit_loop(emitter, keywords[node->kind], node->place, start);
    leave(generator, &loop);
    emit_end_scope(emitter, scope);
}

static void generate_switch(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    emit_statement(emitter, node->place);
    const int subject = js_push_value(generator, node->first);
    const EmitterScope scope = open_block(generator, node);
    size_t count = 0;
    for (const JsNode *item = node->items; item; item = item->next)
        count += item->kind == JS_CASE;
    JumpLabel *labels = arena_new(&generator->compilation->arena, (count + 1) * sizeof *labels);
    JsTarget target;
    enter(generator, &target, node);
    JumpLabel *fallback = &target.end;
    JumpLabel *label = labels;
    for (const JsNode *item = node->items; item; item = item->next) {
        if (item->kind == JS_CASE && item->first) {
            const int test = js_push_value(generator, item->first);
            js_emit_operation(generator, JS_SAME, test, subject, test);
            emit_jump(emitter, OP_JUMP_TRUTHY, true, test, 0, label);
            emitter->top = test;
        } else if (item->kind == JS_CASE) {
            fallback = label;
        }
        label += item->kind == JS_CASE;
    }
    emit_jump(emitter, OP_JUMP, 0, 0, 0, fallback);
    for (const JsNode *item = node->items; item; item = item->next) {
        if (item->kind == JS_CASE)
            emit_label(emitter, labels++);
        else
            generate_statement(generator, item);
    }
    leave(generator, &target);
    emit_end_scope(emitter, scope);
}

static bool is_loop(const JsNode *node) {
    return node->kind >= JS_WHILE && node->kind <= JS_REPEAT;
}

static JsTarget *find_label(const JsGenerator *generator, const Name *name) {
    JsTarget *target = generator->targets;
    while (target && (target->node->kind != JS_LABELLED || target->node->name != name))
        target = target->outer;
    return target;
}

static void generate_labelled(JsGenerator *generator, const JsNode *node) {
    if (find_label(generator, node->name))
        compilation_fail(generator->compilation, node->place,
                         "the label `%s` is already in use here", node->name->text);
    JsTarget target;
    enter(generator, &target, node);
    generate_statement(generator, node->body);
    leave(generator, &target);
}

static JsTarget *find_target(const JsGenerator *generator, const JsNode *jump) {
    JsTarget *label = jump->name ? find_label(generator, jump->name) : NULL;
    if (jump->name && !label)
        compilation_fail(generator->compilation, jump->place,
                         "no statement around this has the label `%s`", jump->name->text);
    if (label && jump->kind == JS_BREAK)
        return label;
    const JsNode *labelled = label ? label->node : NULL;
    while (labelled && labelled->kind == JS_LABELLED)
        labelled = labelled->body;
    for (JsTarget *target = generator->targets; target; target = target->outer)
        if ((!label || target->node == labelled) &&
            (is_loop(target->node) || (jump->kind == JS_BREAK && target->node->kind == JS_SWITCH)))
            return target;
    compilation_fail(generator->compilation, jump->place, "%s",
                     jump->kind == JS_BREAK
                         ? "`break` belongs inside a loop or a `switch`; `return` leaves a function"
                         : "`continue` belongs inside a loop");
}

/* Goes as far as the first `finally` on the way, which will take it further. */
static void take_exit(JsGenerator *generator, Exit way, int result) {
    Emitter *emitter = generator->emitter;
    JsTarget *guard = generator->targets;
    while (guard != way.target && guard->node->kind != JS_TRY)
        guard = guard->outer;
    if (guard == way.target) {
        if (way.target)
            emit_jump(emitter, OP_JUMP, 0, 0, 0,
                      way.kind == JS_BREAK ? &way.target->end : &way.target->next);
        else
            emit(emitter, OP_RETURN_VALUE, 0, result, 0, 0);
        return;
    }
    size_t route = 0;
    while (route < guard->exits.count && (guard->exits.items[route].target != way.target ||
                                          guard->exits.items[route].kind != way.kind))
        route++;
    if (route == guard->exits.count)
        ARENA_PUSH(&generator->compilation->arena, &guard->exits, way);
    if (!way.target)
        emit_copy(emitter, guard->value, result);
    emit_load(emitter, guard->route, value_integer((int64_t)route));
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &guard->end);
}

static void generate_catching(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    const int start = emit_address(emitter);
    generate_block(generator, node->first);
    if (!node->second)
        return;
    JumpLabel end = {0};
    const int stop = emit_address(emitter);
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &end);
    const int exception = emit_register(emitter);
    emit_register(emitter);
    emit_handler(emitter, start, stop, exception);
    const EmitterScope scope = open_block(generator, node->second);
    if (node->second->first)
        js_generate_pattern(generator, node->second->first, exception, true);
    generate_block(generator, node->second->body);
    emit_end_scope(emitter, scope);
    emit_label(emitter, &end);
}

static void generate_try(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    if (!node->third) {
        generate_catching(generator, node);
        return;
    }
    JsTarget guard;
    enter(generator, &guard, node);
    guard.route = js_push_constant(generator, value_integer(ROUTE_ON));
    guard.value = emit_register(emitter);
    emit_register(emitter);
    const int start = emit_address(emitter);
    generate_catching(generator, node);
    const int stop = emit_address(emitter);
    emit_jump(emitter, OP_JUMP, 0, 0, 0, &guard.end);
    emit_handler(emitter, start, stop, guard.value);
    emit_load(emitter, guard.route, value_integer(ROUTE_THROW));
    leave(generator, &guard);
    generate_block(generator, node->third);
    for (int route = ROUTE_THROW; route < (int)guard.exits.count; route += route < 0 ? 2 : 1) {
        JumpLabel other = {0};
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, guard.route, route, &other);
        if (route == ROUTE_THROW)
            emit(emitter, OP_RETHROW, 0, guard.value, 0, 0);
        else
            take_exit(generator, guard.exits.items[route], guard.value);
        emit_label(emitter, &other);
    }
}

static void generate_simple(JsGenerator *generator, const JsNode *node) {
    Emitter *emitter = generator->emitter;
    emit_statement(emitter, node->place);
    if (node->kind == JS_EXPRESSION) {
        js_generate_effect(generator, node->first);
    } else if (node->kind == JS_DECLARATION) {
        generate_declaration(generator, node);
    } else if (node->kind == JS_BREAK || node->kind == JS_CONTINUE) {
        take_exit(generator, (Exit){.target = find_target(generator, node), .kind = node->kind}, 0);
    } else {
        const int value = node->first ? js_operand(generator, node->first, NULL)
                                      : js_push_constant(generator, js_undefined());
        emitter->place = node->place;
        if (node->kind == JS_THROW)
            emit(emitter, OP_THROW, 0, value, 0, 0);
        else
            take_exit(generator, (Exit){.kind = JS_RETURN}, value);
    }
    emitter->statement.line = 0; /* `var x;` has no code to stop at */
}

static void generate_statement(JsGenerator *generator, const JsNode *node) {
    const int top = generator->emitter->top;
    js_warn_of_statement(generator, node);
    switch (node->kind) {
    case JS_EMPTY: break;
    case JS_DEFINITION:
        if (node->variable)
            js_initialize(generator, node->variable, js_push_value(generator, node->first));
        break;
    case JS_BLOCK: generate_block(generator, node); break;
    case JS_IF: generate_if(generator, node); break;
    case JS_SWITCH: generate_switch(generator, node); break;
    case JS_LABELLED: generate_labelled(generator, node); break;
    case JS_TRY: generate_try(generator, node); break;
    default: (is_loop(node) ? generate_loop : generate_simple)(generator, node);
    }
    generator->emitter->top = top;
}

/* A parameter that is only a name stays where the caller put it. */
static void place_parameters(JsGenerator *generator, JsFunction *function) {
    Emitter *emitter = generator->emitter;
    emit_signature(emitter, JS_FIRST_ARGUMENT + function->parameter_count, 0);
    emitter->program->functions.items[function->number].variadic = function->has_rest;
    emit_register(emitter);
    const int receiver = emit_register(emitter);
    if (function->receiver)
        function->receiver->slot = receiver;
    for (const JsNode *parameter = function->parameters; parameter; parameter = parameter->next) {
        const int slot = emit_register(emitter);
        if (parameter->kind == JS_NAME)
            parameter->variable->slot = slot;
    }
}

static void load_captures(JsGenerator *generator, const JsFunction *function) {
    Emitter *emitter = generator->emitter;
    generator->first_capture = emitter->top;
    for (size_t i = 0; i < function->captures.count; i++) {
        const JsVariable *variable = function->captures.items[i];
        const int slot = emit_register(emitter);
        emit(emitter, OP_GET_SLOT, 0, slot, JS_CALLEE, JS_FUNCTION_CELLS + (int)i);
        if (!variable->definition)
            emit_begin_local(emitter, variable->name->text, slot);
    }
}

void js_generate_function(JsGenerator *generator, JsFunction *function) {
    Emitter *emitter = generator->emitter;
    generator->function = function;
    emit_begin_function(emitter, function->number);
    const EmitterScope scope = emit_scope(emitter);
    emitter->place = function->place;
    place_parameters(generator, function);
    load_captures(generator, function);
    js_open_scope(generator, &function->variables);
    int slot = JS_FIRST_ARGUMENT;
    for (const JsNode *parameter = function->parameters; parameter;
         parameter = parameter->next, slot++)
        if (parameter->kind != JS_NAME)
            js_generate_pattern(generator, parameter, slot, true);
    js_define_functions(generator,
                        function->outer ? &function->variables : &generator->script->globals);
    if (function->outer == generator->script->top && string_equal(function->name, "start")) {
        emit(emitter, OP_SET_GLOBAL, 0, js_push_constant(generator, value_bool(true)),
             generator->started, 0);
        emitter->top--;
    }
    generate_list(generator, function->body);
    emit(emitter, OP_RETURN_NULL, 0, 0, 0, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}
