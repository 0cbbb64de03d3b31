/* Statements and functions. A loop has its test at the bottom, so that a turn takes one jump. */
#include "games/karel/lang/python/generate.h"

#include "base/str.h"

static void generate_list(PyGenerator *generator, const PyStatement *list);

static void jump(PyGenerator *generator, JumpLabel *label) {
    emit_jump(generator->emitter, OP_JUMP, 0, 0, 0, label);
}

/* Only a variable of one of the student's own modules. Its functions may be called directly, so
 * they must stay. */
static void assign_attribute(PyGenerator *generator, const PyExpression *target, int value) {
    const PyPreset preset = py_static_meaning(generator, target);
    if (preset.kind != PRESET_VARIABLE || preset.variable->definition)
        compilation_unsupported(generator->compilation, target->place, "changes to an attribute");
    py_generate_store(generator, preset.variable, value);
}

void py_generate_assignment(PyGenerator *generator, const PyExpression *target, int value) {
    Emitter *emitter = generator->emitter;
    const int first = emitter->top;
    if (target->kind == PY_NAME) {
        py_generate_store(generator, target->variable, value);
        py_mark_initialized(generator, target->variable);
    } else if (target->kind == PY_ATTRIBUTE) {
        assign_attribute(generator, target, value);
    } else if (target->kind == PY_DISPLAY) {
        py_push_copy(generator, value);
        for (const PyExpression *item = target->items->next; item; item = item->next)
            emit_register(emitter);
        emitter->place = target->place;
        emit_native(emitter, &py_unpack, first, emitter->top - first);
        int part = first;
        for (const PyExpression *item = target->items; item; item = item->next)
            py_generate_assignment(generator, item, part++);
    } else {
        py_push(generator, target->first);
        py_push(generator, target->second);
        py_push_copy(generator, value);
        emitter->place = target->place;
        py_generate_native(generator, &py_set_item, first, PY_NO_TARGET);
    }
    emitter->top = first;
}

static void generate_assign(PyGenerator *generator, const PyStatement *statement) {
    const PyExpression *target = statement->target;
    const int value = py_is_plain_local(target) && !target->next
                          ? target->variable->slot
                          : emit_register(generator->emitter);
    py_generate_into(generator, statement->value, value);
    for (; target; target = target->next)
        py_generate_assignment(generator, target, value);
}

static void generate_update(PyGenerator *generator, const PyStatement *statement) {
    const PyExpression *target = statement->target;
    const int first = generator->emitter->top;
    const bool item = target->kind == PY_OPERATION;
    if (item) {
        py_push(generator, target->first);
        py_push(generator, target->second);
        generator->emitter->place = target->place;
        py_generate_operation(generator, PY_GET_ITEM, emit_register(generator->emitter), first,
                              first + 1);
    }
    const int value = item ? first + 2 : py_operand(generator, target);
    const int top = generator->emitter->top;
    const int change = py_operand(generator, statement->value);
    generator->emitter->place = statement->place;
    py_generate_operation(generator, statement->operation + PY_IN_PLACE, value, value, change);
    generator->emitter->top = top;
    if (!item)
        py_generate_assignment(generator, target, value);
    else
        py_generate_native(generator, &py_set_item, first, PY_NO_TARGET);
}

static void generate_evaluation(PyGenerator *generator, const PyExpression *value) {
    const char *function = py_function_named(generator, value);
    if (function)
        compilation_warn(generator->compilation, value->focus,
                         "without brackets `%s` does nothing; to call it, write `%s()`", function,
                         function);
    if (value->kind == PY_COMPARE && value->items->link == OUTCOME_EQUAL)
        compilation_warn(generator->compilation, value->place,
                         "`==` only compares; to give a variable a value, write `=`");
    if (value->kind == PY_CALL)
        py_generate_call(generator, value, PY_NO_TARGET);
    else if (function)
        py_push_value(generator, value_null()); /* something for the debugger to stop at */
    else
        py_push(generator, value);
}

/* Code that may not run. */
static void generate_block(PyGenerator *generator, const PyStatement *list) {
    const size_t initialized = generator->initialized.count;
    generate_list(generator, list);
    py_forget_initialized(generator, initialized);
}

static void generate_if(PyGenerator *generator, const PyStatement *statement) {
    JumpLabel end = {0};
    do {
        JumpLabel otherwise = {0};
        emit_statement(generator->emitter, statement->place);
        py_generate_branch(generator, statement->value, false, &otherwise);
        generate_block(generator, statement->body);
        if (statement->other)
            jump(generator, &end);
        emit_label(generator->emitter, &otherwise);
        statement = statement->other;
    } while (statement && statement->kind == PY_IF && !statement->next);
    generate_block(generator, statement);
    emit_label(generator->emitter, &end);
}

static void generate_loop_body(PyGenerator *generator, const PyStatement *loop, PyLoop *labels) {
    PyLoop *const outer = generator->loop;
    generator->loop = labels;
    generate_block(generator, loop->body);
    generator->loop = outer;
}

static void generate_while(PyGenerator *generator, const PyStatement *loop) {
    Emitter *emitter = generator->emitter;
    const int start = emit_address(emitter);
    PyLoop labels = {0};
    JumpLabel body = {0};
    emitter->statement.line = 0;
    jump(generator, &labels.again);
    emit_label(emitter, &body);
    generate_loop_body(generator, loop, &labels);
    emit_label(emitter, &labels.again);
    emit_statement(emitter, loop->place);
    py_generate_branch(generator, loop->value, true, &body);
    emit_loop(emitter, "while", loop->place, start);
    generate_block(generator, loop->other);
    emit_label(emitter, &labels.exit);
}

/* `for ... in range(...)` counts in registers, with no range to make. */
static bool start_counting(PyGenerator *generator, const PyExpression *iterable) {
    if (iterable->kind != PY_CALL || !py_means_builtin(generator, iterable->first, "range"))
        return false;
    int count = 0;
    for (const PyExpression *argument = iterable->items; argument; argument = argument->next)
        count += argument->keyword ? RANGE_PARTS : 1;
    if (count < 1 || count >= RANGE_PARTS)
        return false;
    const PyExpression *only = iterable->items;
    const int first = generator->emitter->top;
    if (count == 1)
        py_push_value(generator, value_integer(0));
    for (const PyExpression *argument = iterable->items; argument; argument = argument->next)
        py_push(generator, argument);
    if (count <= 2)
        py_push_value(generator, value_integer(1));
    generator->emitter->place = iterable->place;
    const bool ready = count == 1 && only->kind == PY_CONSTANT &&
                       only->value.tag == VALUE_INTEGER && only->value.integer >= 0;
    if (!ready)
        emit_native(generator->emitter, &py_start_range, first, generator->emitter->top - first);
    return true;
}

void py_begin_iteration(PyGenerator *generator, PyIteration *iteration,
                        const PyExpression *iterable) {
    Emitter *emitter = generator->emitter;
    iteration->state = emitter->top;
    iteration->counts = start_counting(generator, iterable);
    if (!iteration->counts) {
        py_push(generator, iterable);
        py_push_value(generator, value_integer(0));
    }
    iteration->item = iteration->counts && py_is_plain_local(iteration->target)
                          ? iteration->target->variable->slot
                          : emit_register(emitter);
    iteration->start = emit_address(emitter);
    emitter->place = iteration->place;
    jump(generator, &iteration->test);
    emit_label(emitter, &iteration->body);
    py_generate_assignment(generator, iteration->target, iteration->item);
}

static void jump_if_more(Emitter *emitter, PyIteration *iteration) {
    if (iteration->counts) {
        emit_jump(emitter, OP_JUMP_NEXT, 0, iteration->state, iteration->item, &iteration->body);
        return;
    }
    emit_native(emitter, &py_next_item, iteration->state, iteration->item + 1 - iteration->state);
    emit_jump(emitter, OP_JUMP_COMPARE_NUMBER, OUTCOME_GREATER, iteration->state + 1, 0,
              &iteration->body);
}

/* The debugger has just stopped at the loop's start, so the first test is a second copy, which is
 * not a stop. */
void py_end_iteration(PyGenerator *generator, PyIteration *iteration) {
    Emitter *emitter = generator->emitter;
    emit_label(emitter, &iteration->labels.again);
    emitter->place = iteration->place;
    if (iteration->is_statement) {
        emit_statement(emitter, iteration->place);
        jump_if_more(emitter, iteration);
    }
    emit_label(emitter, &iteration->test);
    jump_if_more(emitter, iteration);
    emit_loop(emitter, "for", iteration->place, iteration->start);
    emitter->top = iteration->state;
}

static void generate_for(PyGenerator *generator, const PyStatement *loop) {
    PyIteration iteration = {.target = loop->target, .place = loop->place, .is_statement = true};
    const size_t initialized = generator->initialized.count;
    py_begin_iteration(generator, &iteration, loop->value);
    generate_loop_body(generator, loop, &iteration.labels);
    py_end_iteration(generator, &iteration);
    py_forget_initialized(generator, initialized);
    generate_block(generator, loop->other);
    emit_label(generator->emitter, &iteration.labels.exit);
}

static void generate_import(PyGenerator *generator, const PyImport *import) {
    if (!import->sibling)
        return;
    Emitter *emitter = generator->emitter;
    const int value = emit_register(emitter);
    JumpLabel loaded = {0};
    emit(emitter, OP_GET_GLOBAL, 0, value, import->sibling->started, 0);
    emit_jump(emitter, OP_JUMP_TRUTH, true, value, 0, &loaded);
    emit_load(emitter, value, value_bool(true));
    emit(emitter, OP_SET_GLOBAL, 0, value, import->sibling->started, 0);
    emit_call(emitter, import->sibling->code.number, value, 0);
    emit_label(emitter, &loaded);
    for (size_t i = 0; i < import->copies.count; i += 2) {
        emit(emitter, OP_GET_GLOBAL, 0, value, py_global_slot(generator, import->copies.items[i]),
             0);
        py_generate_store(generator, import->copies.items[i + 1], value);
    }
}

static void generate_delete(PyGenerator *generator, const PyStatement *statement) {
    for (const PyExpression *target = statement->target; target; target = target->next) {
        const int first = py_push(generator, target->first);
        py_push(generator, target->second);
        generator->emitter->place = target->place;
        py_generate_native(generator, &py_delete_item, first, PY_NO_TARGET);
    }
}

/* Nothing can catch an exception, so `assert` and `raise` just end the run with their message. */
static void generate_stop(PyGenerator *generator, const PyStatement *statement) {
    const bool asserts = statement->kind == PY_ASSERT;
    const PyExpression *kind = asserts ? NULL : statement->value;
    const PyExpression *message = asserts ? statement->target : NULL;
    if (kind && kind->kind == PY_CALL) {
        message = kind->items;
        kind = kind->first;
    }
    JumpLabel holds = {0};
    if (asserts)
        py_generate_branch(generator, statement->value, true, &holds);
    const char *raised = asserts ? "" : "an error";
    if (kind && kind->name)
        raised = kind->name->text;
    const Label words =
        format_label("%s%.60s%s", asserts ? "this `assert` is false" : "the program raises ",
                     raised, message ? ": " : "");
    const int first = py_push_value(generator, emit_text(generator->emitter, words.text));
    if (message)
        py_push(generator, message);
    generator->emitter->place = statement->place;
    py_generate_native(generator, &py_fail, first, PY_NO_TARGET);
    emit_label(generator->emitter, &holds);
}

static void generate_statement(PyGenerator *generator, const PyStatement *statement) {
    Emitter *emitter = generator->emitter;
    const PyStatementKind kind = statement->kind;
    emit_statement(emitter, statement->place);
    if (kind == PY_PASS || kind == PY_DEF || kind == PY_IMPORT || kind == PY_GLOBAL ||
        kind == PY_NONLOCAL)
        emitter->statement.line = 0;
    switch (kind) {
    case PY_EVALUATE: generate_evaluation(generator, statement->value); break;
    case PY_DEF:
    case PY_ASSIGN: generate_assign(generator, statement); break;
    case PY_UPDATE: generate_update(generator, statement); break;
    case PY_IF: generate_if(generator, statement); break;
    case PY_WHILE: generate_while(generator, statement); break;
    case PY_FOR: generate_for(generator, statement); break;
    case PY_BREAK: jump(generator, &generator->loop->exit); break;
    case PY_CONTINUE: jump(generator, &generator->loop->again); break;
    case PY_RETURN:
        emit(emitter, statement->value ? OP_RETURN_VALUE : OP_RETURN_NULL, 0,
             statement->value ? py_operand(generator, statement->value) : 0, 0, 0);
        break;
    case PY_IMPORT: generate_import(generator, statement->import); break;
    case PY_DELETE: generate_delete(generator, statement); break;
    case PY_ASSERT:
    case PY_RAISE: generate_stop(generator, statement); break;
    default: break;
    }
}

static void generate_list(PyGenerator *generator, const PyStatement *list) {
    const int top = generator->emitter->top;
    for (const PyStatement *statement = list; statement; statement = statement->next) {
        generate_statement(generator, statement);
        generator->emitter->top = top;
        generator->emitter->statement.line = 0;
    }
}

static void give_register(PyGenerator *generator, PyVariable *variable) {
    if (variable->slot >= 0)
        return;
    variable->slot = emit_register(generator->emitter);
    emit_begin_local(generator->emitter, variable->name->text, variable->slot);
}

/* The registers are the parameters, the captured cells and then the other locals, in the order of
 * the source. */
static void start_locals(PyGenerator *generator, PyFunction *function) {
    PyVariable *reversed = NULL;
    while (function->locals) {
        PyVariable *local = function->locals;
        function->locals = local->next;
        local->next = reversed;
        reversed = local;
    }
    function->locals = reversed;
    for (const PyExpression *parameter = function->parameters; parameter;
         parameter = parameter->next) {
        give_register(generator, parameter->variable);
        py_mark_initialized(generator, parameter->variable);
    }
    for (PyVariable *captured = function->captured; captured; captured = captured->next)
        give_register(generator, captured);
    for (PyVariable *local = function->locals; local; local = local->next) {
        give_register(generator, local);
        if (local->shared)
            emit_native(generator->emitter, &py_make_cell, local->slot, 1);
    }
}

void py_generate_function(PyGenerator *generator, PyFunction *function) {
    Emitter *emitter = generator->emitter;
    generator->function = function;
    emit_begin_function(emitter, function->number);
    emit_signature(emitter, function->parameter_count, function->required);
    const EmitterScope scope = emit_scope(emitter);
    emitter->place = function->place;
    start_locals(generator, function);
    if (function->outer == &generator->main->code && string_equal(function->name->text, "main"))
        py_generate_main_mark(generator);
    generate_list(generator, function->body);
    emit(emitter, OP_RETURN_NULL, 0, 0, 0, 0);
    py_forget_initialized(generator, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}
