/* Statements and functions. A loop has its test at the bottom, so that a turn takes one jump. */
#include "games/karel/lang/python/generate.h"

#include "base/str.h"

static void generate_list(PyGenerator *generator, const PyStatement *list);

/* A module's functions may be called directly, so they must stay. */
static void assign_to_module(PyGenerator *generator, const PyExpression *target, int value) {
    const PyPreset preset = py_static_meaning(generator, target);
    if (preset.kind != PRESET_VARIABLE || preset.variable->definition ||
        preset.variable->module->is_library)
        compilation_unsupported(generator->compilation, target->place,
                                "changes to this attribute of a module");
    py_generate_store(generator, preset.variable, value);
}

/* An item or an attribute, with its container and its index or name in registers. */
typedef struct {
    int owner;
    int key;
    bool is_item;
} Member;

static bool is_member(PyGenerator *generator, const PyExpression *target) {
    return target->kind == PY_OPERATION ||
           (target->kind == PY_ATTRIBUTE && !py_static_meaning(generator, target).kind);
}

static Member push_member(PyGenerator *generator, const PyExpression *target) {
    Member member = {.owner = py_operand(generator, target->first),
                     .is_item = target->kind == PY_OPERATION};
    member.key = member.is_item ? py_operand(generator, target->second)
                                : py_push_name(generator, target->name);
    generator->emitter->place = target->place;
    return member;
}

static void assign_member(PyGenerator *generator, Member member, int value) {
    py_generate_operation(generator, member.is_item ? PY_SET_ITEM : PY_SET_ATTRIBUTE, value,
                          member.owner, member.key);
}

static void assign_parts(PyGenerator *generator, const PyExpression *target, int value) {
    Emitter *emitter = generator->emitter;
    const int first = py_push_copy(generator, value);
    int star = -1;
    int count = 0;
    for (const PyExpression *item = target->items; item; item = item->next, count++) {
        if (item->kind == PY_SPREAD)
            star = count;
        if (count)
            emit_register(emitter);
    }
    py_push_value(generator, value_integer(star));
    emitter->place = target->place;
    emit_native(emitter, &py_unpack, first, count + 1);
    int part = first;
    for (const PyExpression *item = target->items; item; item = item->next)
        py_generate_assignment(generator, item->kind == PY_SPREAD ? item->first : item, part++);
}

void py_generate_assignment(PyGenerator *generator, const PyExpression *target, int value) {
    const int first = generator->emitter->top;
    if (target->kind == PY_NAME) {
        py_generate_store(generator, target->variable, value);
        py_mark_initialized(generator, target->variable);
    } else if (target->kind == PY_DISPLAY) {
        assign_parts(generator, target, value);
    } else if (is_member(generator, target)) {
        assign_member(generator, push_member(generator, target), value);
    } else {
        assign_to_module(generator, target, value);
    }
    generator->emitter->top = first;
}

static bool is_plain_tuple(const PyExpression *node, int *count) {
    *count = 0;
    for (const PyExpression *item = node->items; item; item = item->next, ++*count)
        if (item->kind == PY_SPREAD)
            return false;
    return node->kind == PY_DISPLAY && node->tag == VALUE_TUPLE;
}

/* `a, b = b, a` needs no tuple. */
static bool assign_pairwise(PyGenerator *generator, const PyExpression *targets,
                            const PyExpression *values) {
    int wanted;
    int given;
    if (targets->next || !is_plain_tuple(targets, &wanted) || !is_plain_tuple(values, &given) ||
        wanted != given)
        return false;
    int value = generator->emitter->top;
    for (const PyExpression *item = values->items; item; item = item->next)
        py_push(generator, item);
    for (const PyExpression *target = targets->items; target; target = target->next)
        py_generate_assignment(generator, target, value++);
    return true;
}

static void generate_assign(PyGenerator *generator, const PyStatement *statement) {
    const PyExpression *target = statement->target;
    if (assign_pairwise(generator, target, statement->value))
        return;
    const int value = py_is_plain_local(target) && !target->next
                          ? target->variable->slot
                          : emit_register(generator->emitter);
    py_generate_into(generator, statement->value, value);
    for (; target; target = target->next)
        py_generate_assignment(generator, target, value);
}

static void generate_update(PyGenerator *generator, const PyStatement *statement) {
    const PyExpression *target = statement->target;
    const bool of_member = is_member(generator, target);
    const Member member = of_member ? push_member(generator, target) : (Member){0};
    const int value = of_member ? emit_register(generator->emitter) : py_operand(generator, target);
    if (of_member)
        py_generate_operation(generator, member.is_item ? PY_GET_ITEM : PY_GET_ATTRIBUTE, value,
                              member.owner, member.key);
    const int change = py_operand(generator, statement->value);
    generator->emitter->place = statement->place;
    py_generate_operation(generator, statement->operation + PY_IN_PLACE, value, value, change);
    if (of_member)
        assign_member(generator, member, value);
    else
        py_generate_assignment(generator, target, value);
}

static void generate_evaluation(PyGenerator *generator, const PyExpression *value) {
    const char *function = py_function_named(generator, value);
    if (function)
        compilation_warn(generator->compilation, value->focus,
                         "without brackets `%s` does nothing; to call it, write `%s()`", function,
                         function);
    if (value->kind == PY_ATTRIBUTE && !function &&
        py_method_find(NULL, py_unset(), value->name->text))
        compilation_warn(generator->compilation, value->focus,
                         "`.%s` is a method, so it needs brackets", value->name->text);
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

void py_generate_block(PyGenerator *generator, const PyStatement *list) {
    const size_t initialized = generator->initialized.count;
    generate_list(generator, list);
    py_forget_initialized(generator, initialized);
}

static void generate_if(PyGenerator *generator, const PyStatement *statement) {
    JumpLabel end = {0};
    do {
        JumpLabel otherwise = {0};
        if (!statement->silent)
            emit_statement(generator->emitter, statement->place);
        py_generate_branch(generator, statement->value, false, &otherwise);
        py_generate_block(generator, statement->body);
        if (statement->other)
            py_jump(generator, &end);
        emit_label(generator->emitter, &otherwise);
        statement = statement->other;
    } while (statement && statement->kind == PY_IF && !statement->next);
    py_generate_block(generator, statement);
    emit_label(generator->emitter, &end);
}

static void generate_loop_body(PyGenerator *generator, const PyStatement *loop, PyLoop *labels) {
    PyLoop *const outer = generator->loop;
    generator->loop = labels;
    py_generate_block(generator, loop->body);
    generator->loop = outer;
}

static void generate_while(PyGenerator *generator, const PyStatement *loop) {
    Emitter *emitter = generator->emitter;
    const int start = emit_address(emitter);
    PyLoop labels = {0};
    JumpLabel body = {0};
    emitter->statement.line = 0;
    py_jump(generator, &labels.again);
    emit_label(emitter, &body);
    generate_loop_body(generator, loop, &labels);
    emit_label(emitter, &labels.again);
    emit_statement(emitter, loop->place);
    py_generate_branch(generator, loop->value, true, &body);
    emit_loop(emitter, "while", loop->place, start);
    py_generate_block(generator, loop->other);
    emit_label(emitter, &labels.exit);
}

/* `for ... in range(...)` counts in registers, with no range to make. */
static bool start_counting(PyGenerator *generator, const PyExpression *iterable) {
    if (iterable->kind != PY_CALL || !py_means_builtin(generator, iterable->first, "range"))
        return false;
    int count = 0;
    for (const PyExpression *argument = iterable->items; argument; argument = argument->next)
        count += argument->keyword || argument->kind == PY_SPREAD ? RANGE_PARTS : 1;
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
        emit_register(emitter);
        emit_register(emitter);
        emitter->place = iterable->place;
        emit_native(emitter, &py_start_loop, iteration->state, LOOP_ITEM);
    }
    iteration->item = iteration->counts && py_is_plain_local(iteration->target)
                          ? iteration->target->variable->slot
                          : emit_register(emitter);
    iteration->start = emit_address(emitter);
    emitter->place = iteration->place;
    py_jump(generator, &iteration->test);
    emit_label(emitter, &iteration->body);
    if (iteration->target)
        py_generate_assignment(generator, iteration->target, iteration->item);
}

static void jump_if_more(Emitter *emitter, PyIteration *iteration) {
    if (iteration->counts) {
        emit_jump(emitter, OP_JUMP_NEXT, 0, iteration->state, iteration->item, &iteration->body);
        return;
    }
    emit_jump(emitter, OP_JUMP_ITEM, 0, iteration->state, iteration->item, &iteration->body);
    emit_native(emitter, &py_next_item, iteration->state, LOOP_REGISTERS);
    emit_jump(emitter, OP_JUMP_TAG, false, iteration->item, VALUE_UNSET, &iteration->body);
}

/* The debugger has just stopped at the loop's start, so the first test is a second copy, which is
 * not a stop. */
void py_end_iteration(PyGenerator *generator, PyIteration *iteration) {
    Emitter *emitter = generator->emitter;
    JumpLabel done = {0};
    emit_label(emitter, &iteration->labels.again);
    emitter->place = iteration->place;
    if (iteration->is_statement) {
        emit_statement(emitter, iteration->place);
        jump_if_more(emitter, iteration);
        py_jump(generator, &done);
    }
    emit_label(emitter, &iteration->test);
    jump_if_more(emitter, iteration);
    emit_label(emitter, &done);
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
    py_generate_block(generator, loop->other);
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

static void generate_delete(PyGenerator *generator, const PyExpression *target) {
    for (const int first = generator->emitter->top; target; target = target->next) {
        if (target->kind == PY_DISPLAY) {
            generate_delete(generator, target->items);
        } else if (target->kind == PY_NAME) {
            py_push(generator, target);
            py_generate_store(generator, target->variable, py_push_value(generator, py_unset()));
        } else if (is_member(generator, target)) {
            py_push(generator, target->first);
            if (target->second)
                py_push(generator, target->second);
            else
                py_push_name(generator, target->name);
            generator->emitter->place = target->place;
            py_generate_native(generator, target->second ? &py_delete_item : &py_delete_attribute,
                               first, PY_NO_TARGET);
        } else {
            compilation_fail(generator->compilation, target->place,
                             "`del` takes variables, items and attributes of objects");
        }
        generator->emitter->top = first;
    }
}

static void generate_return(PyGenerator *generator, const PyExpression *value) {
    const PyFunction *function = generator->function;
    if (value && function->rules.initializes &&
        (value->kind != PY_CONSTANT || value->value.tag != VALUE_NULL))
        py_generate_failure(generator, value->place, "`__init__` cannot return a value");
    if (!value && !generator->cleanup && !function->yields && !function->rules.initializes)
        emit(generator->emitter, OP_RETURN_NULL, 0, 0, 0, 0);
    else
        py_generate_exit(generator, EXIT_BY_RETURN,
                         value ? py_operand(generator, value)
                               : py_push_value(generator, value_null()));
}

static void generate_statement(PyGenerator *generator, const PyStatement *statement) {
    Emitter *emitter = generator->emitter;
    const PyStatementKind kind = statement->kind;
    emit_statement(emitter, statement->place);
    if (statement->silent || kind == PY_PASS || kind == PY_IMPORT || kind == PY_GLOBAL ||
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
    case PY_BREAK: py_generate_exit(generator, EXIT_BY_BREAK, 0); break;
    case PY_CONTINUE: py_generate_exit(generator, EXIT_BY_CONTINUE, 0); break;
    case PY_RETURN: generate_return(generator, statement->value); break;
    case PY_IMPORT: generate_import(generator, statement->import); break;
    case PY_DELETE: generate_delete(generator, statement->target); break;
    case PY_ASSERT: py_generate_assert(generator, statement); break;
    case PY_RAISE: py_generate_raise(generator, statement); break;
    case PY_TRY: py_generate_try(generator, statement); break;
    case PY_FINALLY: py_generate_finally(generator, statement); break;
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
    const char *name = variable->name->text;
    const bool shown = *name != '.' && !string_equal(name, "__class__");
    if (shown || variable->slot < generator->function->parameter_count)
        emit_begin_local(generator->emitter, name, variable->slot);
}

/* The registers are the parameters, the captured cells, what an `__init__` returns and then the
 * other locals, in the order of the source. */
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
    if (function->rules.initializes)
        generator->made = emit_register(generator->emitter);
    for (PyVariable *local = function->locals; local; local = local->next)
        give_register(generator, local);
    if (function->yields) {
        generator->yields = (PyYields){.point = emit_register(generator->emitter)};
        generator->yields.generator = emit_register(generator->emitter);
        emit_jump(generator->emitter, OP_JUMP_TAG, false, generator->yields.generator, VALUE_UNSET,
                  &generator->yields.table);
    }
    for (const PyVariable *local = function->locals; local; local = local->next)
        if (local->shared)
            emit_native(generator->emitter, &py_make_cell, local->slot, 1);
    if (function->yields)
        py_begin_generator(generator);
}

void py_generate_function(PyGenerator *generator, PyFunction *function) {
    Emitter *emitter = generator->emitter;
    generator->function = function;
    emit_begin_function(emitter, function->number);
    emit_signature(emitter, function->parameter_count, function->required);
    emitter->program->functions.items[function->number].rules = function->rules;
    generator->handled = PY_NO_TARGET;
    const EmitterScope scope = emit_scope(emitter);
    emitter->place = function->place;
    start_locals(generator, function);
    if (function->outer == &generator->main->code && string_equal(function->name->text, "main"))
        py_generate_main_mark(generator);
    generate_list(generator, function->body);
    generate_return(generator, NULL);
    if (function->yields)
        py_end_generator(generator);
    py_forget_initialized(generator, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}
