/* `try`, `raise`, and the ways out of a block that has a `finally`. */
#include "games/karel/lang/python/generate.h"

void py_jump(PyGenerator *generator, JumpLabel *label) {
    emit_jump(generator->emitter, OP_JUMP, 0, 0, 0, label);
}

static void generate_return(PyGenerator *generator, int value) {
    Emitter *emitter = generator->emitter;
    const PyFunction *function = generator->function;
    if (function->yields) {
        const int first = py_push_copy(generator, generator->yields.generator);
        py_push_copy(generator, value);
        py_generate_native(generator, &py_finish_generator, first, PY_NO_TARGET);
        value = first;
    } else if (function->rules.initializes) {
        value = generator->made;
    }
    emit(emitter, OP_RETURN_VALUE, 0, value, 0, 0);
}

/* A `finally` block is written once. Each way out notes which it is and jumps there, and after the
 * block it is taken up again. */
void py_generate_exit(PyGenerator *generator, PyExit exit, int value) {
    PyCleanup *cleanup = generator->cleanup;
    if (cleanup && (exit == EXIT_BY_RETURN || cleanup->loop == generator->loop)) {
        if (exit == EXIT_BY_RETURN)
            emit_copy(generator->emitter, cleanup->value, value);
        emit_load(generator->emitter, cleanup->exit, value_integer(exit));
        cleanup->taken[exit] = true;
        py_jump(generator, &cleanup->start);
    } else if (exit == EXIT_BY_RETURN) {
        generate_return(generator, value);
    } else {
        py_jump(generator,
                exit == EXIT_BY_BREAK ? &generator->loop->exit : &generator->loop->again);
    }
}

/* `last` is a list of statements or, if that is NULL, `forgotten` loses its value. */
static void generate_protected(PyGenerator *generator, const PyStatement *body,
                               const PyStatement *last, PyVariable *forgotten) {
    Emitter *emitter = generator->emitter;
    PyCleanup *const outer = generator->cleanup;
    PyCleanup cleanup = {.loop = generator->loop, .exit = emit_register(emitter)};
    cleanup.value = emit_register(emitter);
    emit_register(emitter);
    const int start = emit_address(emitter);
    generator->cleanup = &cleanup;
    py_generate_block(generator, body);
    generator->cleanup = outer;
    emit_load(emitter, cleanup.exit, value_integer(EXIT_KINDS));
    py_jump(generator, &cleanup.start);
    emit_handler(emitter, start, emit_address(emitter), cleanup.value);
    emit_load(emitter, cleanup.exit, value_integer(EXIT_BY_EXCEPTION));
    emit_label(emitter, &cleanup.start);
    py_generate_block(generator, last);
    if (forgotten)
        py_generate_store(generator, forgotten, py_push_value(generator, py_unset()));
    cleanup.taken[EXIT_BY_EXCEPTION] = true;
    for (int exit = 0; exit < EXIT_KINDS; exit++) {
        JumpLabel other = {0};
        if (!cleanup.taken[exit])
            continue;
        emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_DIFFERENT, cleanup.exit, exit, &other);
        if (exit == EXIT_BY_EXCEPTION)
            emit(emitter, OP_RETHROW, 0, cleanup.value, 0, 0);
        else
            py_generate_exit(generator, (PyExit)exit, cleanup.value);
        emit_label(emitter, &other);
    }
    emitter->top = cleanup.exit;
}

void py_generate_finally(PyGenerator *generator, const PyStatement *statement) {
    generate_protected(generator, statement->body, statement->other, NULL);
}

static void generate_handler(PyGenerator *generator, const PyStatement *handler, int exception,
                             JumpLabel *end) {
    Emitter *emitter = generator->emitter;
    JumpLabel other = {0};
    if (handler->value) {
        const int first = py_push_copy(generator, exception);
        py_push(generator, handler->value);
        emitter->place = handler->place;
        py_generate_native(generator, &py_catches, first, PY_NO_TARGET);
        emit_jump(emitter, OP_JUMP_TRUTH, false, first, 0, &other);
    }
    if (!handler->silent)
        emit_statement(emitter, handler->place);
    emit(emitter, OP_COPY, 0, exception, exception, 0); /* something for the debugger to stop at */
    if (handler->target) {
        py_generate_store(generator, handler->target->variable, exception);
        generate_protected(generator, handler->body, NULL, handler->target->variable);
    } else {
        py_generate_block(generator, handler->body);
    }
    py_jump(generator, end);
    emit_label(emitter, &other);
}

void py_generate_try(PyGenerator *generator, const PyStatement *statement) {
    Emitter *emitter = generator->emitter;
    const int exception = emit_register(emitter);
    const int outer = generator->handled;
    JumpLabel fine = {0};
    JumpLabel end = {0};
    emit_register(emitter);
    const int start = emit_address(emitter);
    py_generate_block(generator, statement->body);
    py_jump(generator, &fine);
    emit_handler(emitter, start, emit_address(emitter), exception);
    generator->handled = exception;
    for (const PyStatement *handler = statement->handlers; handler; handler = handler->next)
        generate_handler(generator, handler, exception, &end);
    generator->handled = outer;
    emit(emitter, OP_RETHROW, 0, exception, 0, 0);
    emit_label(emitter, &fine);
    py_generate_block(generator, statement->other);
    emit_label(emitter, &end);
}

void py_generate_raise(PyGenerator *generator, const PyStatement *statement) {
    if (!statement->value && generator->handled != PY_NO_TARGET) {
        emit(generator->emitter, OP_RETHROW, 0, generator->handled, 0, 0);
    } else if (!statement->value) {
        py_generate_failure(
            generator, statement->place,
            "`raise` alone only works in an `except` block in Karel programs; name an error, "
            "as in `raise ValueError(\"why\")`");
    } else {
        const int first = py_push(generator, statement->value);
        if (statement->target)
            py_push(generator, statement->target);
        generator->emitter->place = statement->place;
        py_generate_native(generator, &py_to_exception, first, PY_NO_TARGET);
        emit(generator->emitter, OP_THROW, 0, first, 0, 0);
    }
}

void py_generate_assert(PyGenerator *generator, const PyStatement *statement) {
    JumpLabel holds = {0};
    const int first = generator->emitter->top;
    py_generate_branch(generator, statement->value, true, &holds);
    if (statement->target)
        py_push(generator, statement->target);
    generator->emitter->place = statement->place;
    py_generate_native(generator, &py_fail_assertion, first, PY_NO_TARGET);
    emit_label(generator->emitter, &holds);
}
