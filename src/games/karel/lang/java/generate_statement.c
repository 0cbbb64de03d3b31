/* Bytecode for checked Java statements and methods. A loop has its test at the bottom, so that each
 * iteration takes one jump. */
#include "games/karel/lang/java/generate.h"

#include "games/karel/lang/java/library.h"

static void generate_statement(Emitter *emitter, JavaStatement *statement);

static void generate_list(Emitter *emitter, JavaStatement *list) {
    for (JavaStatement *statement = list; statement; statement = statement->next)
        generate_statement(emitter, statement);
}

static void jump(Emitter *emitter, JumpLabel *label) {
    emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
}

static void generate_declaration(Emitter *emitter, const JavaStatement *statement) {
    JavaVariable *variable = statement->variable;
    if (variable->owner && (variable->constant || !statement->value))
        return;
    emit_statement(emitter, statement->place);
    const int slot = emit_register(emitter);
    if (statement->value)
        java_generate_into(emitter, statement->value, slot);
    else
        emit_load(emitter, slot,
                  variable->flow_bit ? value_of(VALUE_UNSET, 0)
                                     : java_default_value(variable->type));
    if (variable->owner) {
        emit(emitter, OP_SET_GLOBAL, 0, slot, variable->slot, 0);
        emitter->top = slot;
    } else {
        emit_begin_local(emitter, variable->name->text, slot);
    }
}

static void generate_if(Emitter *emitter, JavaStatement *statement) {
    JumpLabel end = {0};
    for (; statement && statement->kind == JAVA_IF; statement = statement->other) {
        JumpLabel otherwise = {0};
        emit_statement(emitter, statement->place);
        java_generate_branch(emitter, statement->value, false, &otherwise);
        generate_statement(emitter, statement->body);
        if (statement->other)
            jump(emitter, &end);
        emit_label(emitter, &otherwise);
    }
    generate_list(emitter, statement);
    emit_label(emitter, &end);
}

static const char *loop_keyword(const JavaStatement *loop) {
    if (loop->kind == JAVA_FOR)
        return "for";
    return loop->kind == JAVA_DO ? "do" : "while";
}

/* The debugger stops at a `for` once a turn, not at each of its parts. */
static void generate_loop(Emitter *emitter, JavaStatement *loop) {
    JumpLabel body = {0};
    JumpLabel test = {0};
    generate_list(emitter, loop->setup);
    emitter->place = loop->place;
    if (loop->kind == JAVA_FOR && !loop->setup)
        emit_statement(emitter, loop->place);
    const int start = emit_address(emitter);
    if (loop->kind != JAVA_DO)
        jump(emitter, &test);
    emit_label(emitter, &body);
    generate_statement(emitter, loop->body);
    emit_label(emitter, &loop->again);
    if (loop->other)
        emit_statement(emitter, loop->place);
    for (JavaStatement *update = loop->other; update; update = update->next)
        java_generate_effect(emitter, update->value);
    emit_label(emitter, &test);
    if (!loop->other)
        emit_statement(emitter, loop->place);
    if (loop->value)
        java_generate_branch(emitter, loop->value, true, &body);
    else
        jump(emitter, &body);
    emit_loop(emitter, loop_keyword(loop), loop->place, start);
}

static void generate_for_each(Emitter *emitter, JavaStatement *loop) {
    const int array = emit_register(emitter);
    const int index = emit_register(emitter);
    const int length = emit_register(emitter);
    JavaVariable *variable = loop->variable;
    JumpLabel body = {0};
    JumpLabel test = {0};
    emit_statement(emitter, loop->place);
    java_generate_into(emitter, loop->value, array);
    emit(emitter, OP_LENGTH, 0, length, array, 0);
    emit_load(emitter, index, value_integer(0));
    const int start = emit_address(emitter);
    jump(emitter, &test);
    emit_label(emitter, &body);
    variable->slot = emit_register(emitter);
    emit(emitter, OP_GET_ITEM, 0, variable->slot, array, index);
    if (java_is_number(variable->type))
        emit(emitter, OP_CONVERT, java_number_kind(variable->type), variable->slot, variable->slot,
             0);
    emit_begin_local(emitter, variable->name->text, variable->slot);
    generate_statement(emitter, loop->body);
    emit_label(emitter, &loop->again);
    emit_statement(emitter, loop->place);
    emit(emitter, OP_ADD_NUMBER, WIDTH_32, index, index, 1);
    emit_label(emitter, &test);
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
    emit_native(emitter, &java_library_next(NULL, "String", "equals")->native, first, 2);
    emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, first, 0, label);
    emitter->top = first;
}

/* A `switch` on null throws in Java. Calling length() gives that failure with no new instruction.
 */
static void fail_if_null(Emitter *emitter, int string) {
    const int copy = emit_register(emitter);
    emit_copy(emitter, copy, string);
    emit_native(emitter, &java_library_next(NULL, "String", "length")->native, copy, 1);
    emitter->top = copy;
}

static void generate_switch(Emitter *emitter, JavaStatement *statement) {
    emit_statement(emitter, statement->place);
    const int chosen = java_operand(emitter, statement->value);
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
    generate_list(emitter, statement->body);
}

static void generate_simple(Emitter *emitter, const JavaStatement *statement) {
    if (!statement->implied)
        emit_statement(emitter, statement->place);
    if (statement->kind == JAVA_EXPRESSION)
        java_generate_effect(emitter, statement->value);
    else if (statement->kind == JAVA_BREAK)
        jump(emitter, &statement->target->exit);
    else if (statement->kind == JAVA_CONTINUE)
        jump(emitter, &statement->target->again);
    else if (statement->value)
        emit(emitter, OP_RETURN_VALUE, 0, java_operand(emitter, statement->value), 0, 0);
    else
        emit(emitter, OP_RETURN, 0, 0, 0, 0);
}

static void generate_statement(Emitter *emitter, JavaStatement *statement) {
    const EmitterScope scope = emit_scope(emitter);
    switch (statement->kind) {
    case JAVA_EMPTY: return;
    case JAVA_CASE: emit_label(emitter, &statement->again); return;
    case JAVA_DECLARE:
        if (!statement->variable->owner)
            statement->variable->slot = emitter->top;
        generate_declaration(emitter, statement);
        return;
    case JAVA_BLOCK:
    case JAVA_LABELED: generate_list(emitter, statement->body); break;
    case JAVA_IF: generate_if(emitter, statement); break;
    case JAVA_WHILE:
    case JAVA_DO:
    case JAVA_FOR: generate_loop(emitter, statement); break;
    case JAVA_FOR_EACH: generate_for_each(emitter, statement); break;
    case JAVA_SWITCH: generate_switch(emitter, statement); break;
    default: generate_simple(emitter, statement);
    }
    emit_label(emitter, &statement->exit);
    emit_end_scope(emitter, scope);
}

void java_generate_method(Emitter *emitter, const JavaMethod *method) {
    if (!method || !method->body)
        return;
    emit_begin_function(emitter, method->function);
    const EmitterScope scope = emit_scope(emitter);
    for (JavaVariable *parameter = method->parameters; parameter; parameter = parameter->next) {
        parameter->slot = emit_register(emitter);
        emit_begin_local(emitter, parameter->name->text, parameter->slot);
    }
    generate_list(emitter, method->body->body);
    emitter->place = method->end;
    emit(emitter, OP_RETURN, 0, 0, 0, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}
