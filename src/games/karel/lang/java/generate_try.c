/* Bytecode for `try`, and for the jumps that may have to pass through a `finally`. */
#include "games/karel/lang/java/generate.h"

/* Further values of a selector stand for its exits, from 1. */
enum { SELECT_RETHROW = -1, SELECT_END = 0 };

static void jump(Emitter *emitter, JumpLabel *label) {
    emit_jump(emitter, OP_JUMP, 0, 0, 0, label);
}

void java_generate_exit(JavaGenerator *generator, const JavaStatement *exit, int value) {
    Emitter *emitter = generator->emitter;
    JavaFinally *finally = generator->finally;
    const bool returns = exit->kind == JAVA_RETURN;
    if (finally && (returns || finally->depth > exit->target->finally_depth)) {
        if (returns && exit->value)
            emit_copy(emitter, finally->result, value);
        ARENA_PUSH(emitter->arena, &finally->exits, exit);
        emit_load(emitter, finally->selector, value_integer((int64_t)finally->exits.count));
        jump(emitter, &finally->entry);
    } else if (returns) {
        emit(emitter, exit->value ? OP_RETURN_VALUE : OP_RETURN, 0, exit->value ? value : 0, 0, 0);
    } else {
        jump(emitter, exit->kind == JAVA_CONTINUE ? &exit->target->again : &exit->target->exit);
    }
}

static void generate_clause(JavaGenerator *generator, const JavaStatement *clause, int exception) {
    Emitter *emitter = generator->emitter;
    const EmitterScope scope = emit_scope(emitter);
    emit_statement(emitter, clause->place);
    clause->variable->slot = emit_register(emitter);
    clause->variable->handler_slot = exception;
    emit_copy(emitter, clause->variable->slot, exception);
    java_show_local(generator, clause->variable);
    java_generate_statement(generator, clause->body);
    emit_end_scope(emitter, scope);
}

static void generate_catching(JavaGenerator *generator, const JavaStatement *statement,
                              int exception) {
    Emitter *emitter = generator->emitter;
    const int start = emit_address(emitter);
    java_generate_statement(generator, statement->body);
    if (!statement->setup)
        return;
    JumpLabel end = {0};
    const int stop = emit_address(emitter);
    jump(emitter, &end);
    emit_handler(emitter, start, stop, exception);
    for (JavaStatement *clause = statement->setup; clause; clause = clause->next)
        for (const JavaExpression *caught = clause->value; caught; caught = caught->next)
            emit_jump(emitter, OP_JUMP_INSTANCE, true, exception, caught->class->number - 1,
                      &clause->again);
    emit(emitter, OP_RETHROW, 0, exception, 0, 0);
    for (JavaStatement *clause = statement->setup; clause; clause = clause->next) {
        emit_label(emitter, &clause->again);
        generate_clause(generator, clause, exception);
        jump(emitter, &end);
    }
    emit_label(emitter, &end);
}

static void go_on_after(JavaGenerator *generator, const JavaFinally *finally, int exception) {
    Emitter *emitter = generator->emitter;
    for (int way = SELECT_RETHROW; way <= (int)finally->exits.count; way++) {
        if (way == SELECT_END)
            continue;
        JumpLabel other = {0};
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, finally->selector, way,
                  &other);
        if (way == SELECT_RETHROW)
            emit(emitter, OP_RETHROW, 0, exception, 0, 0);
        else
            java_generate_exit(generator, finally->exits.items[way - 1], finally->result);
        emit_label(emitter, &other);
    }
}

void java_generate_try(JavaGenerator *generator, const JavaStatement *statement) {
    Emitter *emitter = generator->emitter;
    const int exception = emit_register(emitter);
    emit_register(emitter);
    if (!statement->other) {
        generate_catching(generator, statement, exception);
        return;
    }
    JavaFinally finally = {.depth = statement->finally_depth + 1, .outer = generator->finally};
    finally.selector = emit_register(emitter);
    finally.result = emit_register(emitter);
    generator->finally = &finally;
    const int start = emit_address(emitter);
    generate_catching(generator, statement, exception);
    const int stop = emit_address(emitter);
    generator->finally = finally.outer;
    emit_load(emitter, finally.selector, value_integer(SELECT_END));
    jump(emitter, &finally.entry);
    emit_handler(emitter, start, stop, exception);
    emit_load(emitter, finally.selector, value_integer(SELECT_RETHROW));
    emit_label(emitter, &finally.entry);
    java_generate_statement(generator, statement->other);
    go_on_after(generator, &finally, exception);
}
