/* Bytecode for checked Java statements and methods. A loop has its test at the bottom, so that each
 * iteration takes one jump. */
#include "games/karel/lang/java/generate.h"

#include "games/karel/lang/java/library.h"

static void generate_list(JavaGenerator *generator, JavaStatement *list) {
    for (JavaStatement *statement = list; statement; statement = statement->next)
        java_generate_statement(generator, statement);
}

static void jump(Emitter *emitter, JumpLabel *label) {
    emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
}

void java_show_local(JavaGenerator *generator, const JavaVariable *local) {
    Emitter *emitter = generator->emitter;
    if (!generator->method->hidden)
        emit_begin_local(emitter, local->name->text, local->slot);
}

static void generate_field(JavaGenerator *generator, const JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    const JavaVariable *field = statement->variable;
    if (field->constant || !statement->value)
        return;
    if (!statement->implied)
        emit_statement(emitter, statement->place);
    const int value = java_into_new_register(generator, statement->value);
    if (java_is_global(field))
        emit(emitter, OP_SET_GLOBAL, 0, value, field->slot, 0);
    else
        emit(emitter, OP_SET_FIELD, 0, value, 0, field->slot);
    emitter->top = value;
}

static void generate_local(JavaGenerator *generator, const JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    JavaVariable *variable = statement->variable;
    emit_statement(emitter, statement->place);
    variable->slot = emit_register(emitter);
    if (statement->value)
        java_generate_into(generator, statement->value, variable->slot);
    else
        emit_load(emitter, variable->slot,
                  variable->flow_bit ? value_of(VALUE_UNSET, 0)
                                     : java_default_value(variable->type));
    java_show_local(generator, variable);
}

static void generate_if(JavaGenerator *generator, JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    JumpLabel end = {0};
    for (; statement && statement->kind == JAVA_IF; statement = statement->other) {
        JumpLabel otherwise = {0};
        emit_statement(emitter, statement->place);
        java_generate_branch(generator, statement->value, false, &otherwise);
        java_generate_statement(generator, statement->body);
        if (statement->other)
            jump(emitter, &end);
        emit_label(emitter, &otherwise);
    }
    generate_list(generator, statement);
    emit_label(emitter, &end);
}

static const char *loop_keyword(const JavaStatement *loop) {
    if (loop->kind == JAVA_FOR)
        return "for";
    return loop->kind == JAVA_DO ? "do" : "while";
}

/* The debugger stops at a `for` as it starts and once a turn, not at each of its parts. */
static void generate_loop(JavaGenerator *generator, JavaStatement *loop) {
    Emitter *emitter = generator->emitter;
    JumpLabel body = {0};
    JumpLabel test = {0};
    if (loop->setup)
        loop->setup->place = loop->place;
    generate_list(generator, loop->setup);
    emitter->place = loop->place;
    if (loop->kind == JAVA_FOR && !loop->setup)
        emit_statement(emitter, loop->place);
    const int start = emit_address(emitter);
    if (loop->kind != JAVA_DO)
        jump(emitter, &test);
    emit_label(emitter, &body);
    java_generate_statement(generator, loop->body);
    emit_label(emitter, &loop->again);
    if (loop->other)
        emit_statement(emitter, loop->place);
    for (JavaStatement *update = loop->other; update; update = update->next)
        java_generate_effect(generator, update->value);
    emit_label(emitter, &test);
    if (!loop->other)
        emit_statement(emitter, loop->place);
    if (loop->value)
        java_generate_branch(generator, loop->value, true, &body);
    else
        jump(emitter, &body);
    emit_loop(emitter, loop_keyword(loop), loop->place, start);
}

static void generate_turn(JavaGenerator *generator, JavaStatement *loop) {
    Emitter *emitter = generator->emitter;
    const EmitterScope scope = emit_scope(emitter);
    loop->variable->slot = java_into_new_register(generator, loop->item);
    java_show_local(generator, loop->variable);
    java_generate_statement(generator, loop->body);
    emit_end_scope(emitter, scope);
    emit_label(emitter, &loop->again);
    emit_statement(emitter, loop->place);
}

static void generate_for_each(JavaGenerator *generator, JavaStatement *loop) {
    Emitter *emitter = generator->emitter;
    JumpLabel body = {0};
    JumpLabel test = {0};
    emit_statement(emitter, loop->place);
    const int all = java_into_new_register(generator, loop->value);
    const int index = emit_register(emitter);
    const int length = emit_register(emitter);
    loop->cursor->slot = loop->more ? all : emit_register(emitter);
    if (!loop->more)
        emit(emitter, OP_LENGTH, 0, length, all, 0);
    emit_load(emitter, index, value_integer(0));
    const int start = emit_address(emitter);
    jump(emitter, &test);
    emit_label(emitter, &body);
    if (!loop->more)
        emit(emitter, OP_GET_ITEM, 0, loop->cursor->slot, all, index);
    generate_turn(generator, loop);
    /* With an iterator too, so that the debugger has somewhere to stop that the first turn skips.
     */
    emit(emitter, OP_ADD_NUMBER, WIDTH_32, index, index, 1);
    emit_label(emitter, &test);
    if (loop->more)
        java_generate_branch(generator, loop->more, true, &body);
    else
        emit_jump(emitter, OP_JUMP_COMPARE, OUTCOME_LESS, index, length, &body);
    emit_loop(emitter, "for", loop->place, start);
}

static void jump_if_case(Emitter *emitter, int chosen, Value value, JumpLabel *label) {
    if (value.tag != VALUE_STRING) {
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_EQUAL, chosen, (int)value.integer,
                  label);
        return;
    }
    const int first = emit_register(emitter);
    emit_copy(emitter, first, chosen);
    emit_load(emitter, emit_register(emitter), value);
    emit_native(emitter, java_find_native("String", "equals"), first, 2);
    emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, first, 0, label);
    emitter->top = first;
}

/* A `switch` on null throws in Java. Calling length() gives that failure with no new instruction.
 */
static void fail_if_null(Emitter *emitter, int string) {
    const int copy = emit_register(emitter);
    emit_copy(emitter, copy, string);
    emit_native(emitter, java_find_native("String", "length"), copy, 1);
    emitter->top = copy;
}

static void generate_switch(JavaGenerator *generator, JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    if (!statement->result)
        emit_statement(emitter, statement->place);
    const int chosen = java_operand(generator, statement->value);
    if (java_is(statement->value->type, JAVA_STRING))
        fail_if_null(emitter, chosen);
    JumpLabel *otherwise = &statement->exit;
    for (JavaStatement *label = statement->body; label; label = label->next) {
        if (label->kind != JAVA_CASE)
            continue;
        if (!label->value)
            otherwise = &label->again;
        for (const JavaExpression *value = label->value; value; value = value->next)
            jump_if_case(emitter, chosen, value->value, &label->again);
    }
    jump(emitter, otherwise);
    generate_list(generator, statement->body);
}

/* An exception that is thrown on keeps the place where it was first thrown. */
static bool is_as_caught(const JavaGenerator *generator, const JavaExpression *value) {
    return value->kind == JAVA_VARIABLE && value->variable->is_caught &&
           !value->variable->changed && value->variable->method == generator->method;
}

/* Reading a field first makes `throw null` a NullPointerException. */
static void generate_throw(Emitter *emitter, int exception) {
    emit(emitter, OP_GET_FIELD, 0, emit_register(emitter), exception, JAVA_MESSAGE_FIELD);
    emit(emitter, OP_THROW, 0, exception, 0, 0);
}

static void generate_simple(JavaGenerator *generator, const JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    JavaExpression *value = statement->value;
    if (!statement->implied)
        emit_statement(emitter, statement->place);
    if (statement->kind == JAVA_EXPRESSION) {
        java_generate_effect(generator, value);
        const bool parent_is_made = value->kind == JAVA_CALL && value->method->is_constructor &&
                                    value->method->owner != generator->method->owner;
        if (parent_is_made)
            java_generate_setup(generator, generator->method->owner, 0);
        return;
    }
    const int operand = value ? java_operand(generator, value) : 0;
    emitter->place = statement->place;
    if (statement->kind == JAVA_YIELD)
        emit_copy(emitter, statement->target->result_register, operand);
    if (statement->kind == JAVA_THROW && value && is_as_caught(generator, value))
        emit(emitter, OP_RETHROW, 0, value->variable->handler_slot, 0, 0);
    else if (statement->kind == JAVA_THROW)
        generate_throw(emitter, operand);
    else
        java_generate_exit(generator, statement, operand);
}

void java_generate_statement(JavaGenerator *generator, JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    const EmitterScope scope = emit_scope(emitter);
    statement->finally_depth = generator->finally ? generator->finally->depth : 0;
    switch (statement->kind) {
    case JAVA_EMPTY:
    case JAVA_ASSERT:
    case JAVA_LOCAL_CLASS: return;
    case JAVA_CASE: emit_label(emitter, &statement->again); return;
    case JAVA_DECLARE:
        if (statement->variable->owner)
            generate_field(generator, statement);
        else
            generate_local(generator, statement);
        return;
    case JAVA_BLOCK:
    case JAVA_LABELED: generate_list(generator, statement->body); break;
    case JAVA_IF: generate_if(generator, statement); break;
    case JAVA_WHILE:
    case JAVA_DO:
    case JAVA_FOR: generate_loop(generator, statement); break;
    case JAVA_FOR_EACH: generate_for_each(generator, statement); break;
    case JAVA_SWITCH: generate_switch(generator, statement); break;
    case JAVA_TRY: java_generate_try(generator, statement); break;
    default: generate_simple(generator, statement);
    }
    emit_label(emitter, &statement->exit);
    emit_end_scope(emitter, scope);
}

static void take_parameters(JavaGenerator *generator, const JavaMethod *method) {
    Emitter *emitter = generator->emitter;
    const JavaClass *class = method->owner;
    if (!method->is.is_static)
        emit_register(emitter);
    if (!method->is.is_static && !method->hidden && !java_is_singleton(class) &&
        class->kind != JAVA_LAMBDA_CLASS)
        emit_begin_local(emitter, "this", 0);
    for (JavaVariable *parameter = method->parameters; parameter; parameter = parameter->next) {
        parameter->slot = emit_register(emitter);
        java_show_local(generator, parameter);
        if (parameter->tested_class)
            emit(emitter, OP_CAST, 0, parameter->slot, parameter->slot,
                 parameter->tested_class->number - 1);
    }
    for (size_t i = 0; i < method->patterns.count; i++) {
        method->patterns.items[i]->slot = emit_register(emitter);
        java_show_local(generator, method->patterns.items[i]);
    }
}

void java_generate_method(JavaGenerator *generator, const JavaMethod *method) {
    Emitter *emitter = generator->emitter;
    generator->method = method;
    emit_begin_function(emitter, method->function - 1);
    const EmitterScope scope = emit_scope(emitter);
    emitter->place = method->place;
    take_parameters(generator, method);
    if (method->body)
        generate_list(generator, method->body->body);
    else
        java_generate_primitive(generator, method, 0);
    emitter->place = method->end;
    emit(emitter, OP_RETURN, 0, 0, 0, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}
