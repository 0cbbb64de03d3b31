/* Calls. Where the compiler can tell what is called, it takes the shortest way there. */
#include "games/karel/lang/python/generate.h"

#include "base/str.h"

#include <string.h>

static int count_of(const PyExpression *list, bool named_too) {
    int count = 0;
    for (; list; list = list->next)
        count += named_too || !list->keyword;
    return count;
}

static bool spreads(const PyExpression *list) {
    while (list && list->kind != PY_SPREAD)
        list = list->next;
    return list != NULL;
}

static bool is_positional(const PyExpression *list) {
    return !spreads(list) && count_of(list, true) == count_of(list, false);
}

static void give_none(PyGenerator *generator, int target) {
    if (target != PY_NO_TARGET)
        emit_load(generator->emitter, target, value_null());
}

static const KarelCommand *command_called(PyGenerator *generator, const PyExpression *call) {
    const PyPreset preset = py_static_meaning(generator, call->first);
    if (preset.kind == PRESET_LIBRARY && string_equal(preset.text, "random"))
        return karel_command_find(SPELLING_SNAKE_CASE, "random", strlen("random"));
    return preset.kind == PRESET_COMMAND && !spreads(call->items) ? preset.command : NULL;
}

static bool is_known_color(PyGenerator *generator, const PyExpression *node, CornerColor *color) {
    const PyPreset preset = node->kind == PY_CONSTANT
                                ? (PyPreset){.kind = PRESET_VALUE, .value = node->value}
                                : py_static_meaning(generator, node);
    if (preset.kind != PRESET_VALUE)
        return false;
    const Heap constants = program_constants(generator->emitter->program);
    if (py_color_of(&constants, preset.value, color))
        return true;
    compilation_warn(generator->compilation, node->place,
                     "this is not a color; try one such as RED, \"blue\" or BLANK");
    return false;
}

static void convert_argument(PyGenerator *generator, const KarelCommand *command, int argument) {
    if (command->argument == TAKES_COLOR)
        emit_native(generator->emitter, &py_to_color, argument, 1);
    else if (command->op == OP_RANDOM || command->op == OP_PAUSE)
        emit_native(generator->emitter, &py_to_chance, argument, 1);
}

/* A new register with the command's argument, or NO_REGISTER if it is given none. */
static int push_argument(PyGenerator *generator, const KarelCommand *command,
                         const PyExpression *call) {
    CornerColor color;
    if (!call->items)
        return NO_REGISTER;
    if (command->argument == TAKES_COLOR && is_known_color(generator, call->items, &color))
        return py_push_value(generator, value_of(VALUE_COLOR, color));
    const int argument = py_push(generator, call->items);
    convert_argument(generator, command, argument);
    return argument;
}

static const char *wanted_arguments(const KarelCommand *command) {
    if (command->argument == TAKES_COLOR)
        return "one color";
    if (command->argument == TAKES_NUMBER)
        return command->optional ? "one number at most" : "one number";
    if (command->argument == TAKES_TEXT)
        return command->optional ? "one argument at most" : "one argument";
    return karel_command_is_condition(command) ? "no arguments"
                                               : "no arguments; to repeat it, use a `for` loop";
}

/* Python works out the arguments of a call, with whatever they do, before it finds them wrong. */
static void push_arguments(PyGenerator *generator, const PyExpression *arguments) {
    for (const PyExpression *argument = arguments; argument; argument = argument->next)
        py_push(generator, argument->kind == PY_SPREAD ? argument->first : argument);
}

static void call_command(PyGenerator *generator, const KarelCommand *command,
                         const PyExpression *call, int target) {
    const char *name = command->names[SPELLING_SNAKE_CASE];
    if (!karel_command_takes(command, count_of(call->items, true))) {
        push_arguments(generator, call->items);
        py_generate_failure(generator, call->place, "`%s` takes %s", name,
                            wanted_arguments(command));
        return;
    }
    if (target == PY_NO_TARGET && karel_command_is_condition(command))
        compilation_warn(generator->compilation, call->place,
                         "`%s` only answers a question; use it in an `if` or a `while`", name);
    int slot = push_argument(generator, command, call);
    if (slot == NO_REGISTER && target != PY_NO_TARGET)
        slot = emit_register(generator->emitter);
    generator->emitter->place = call->place;
    emit_command(generator->emitter, command, slot, call->items != NULL);
    if (target != PY_NO_TARGET)
        emit_copy(generator->emitter, target, slot);
}

bool py_generate_question(PyGenerator *generator, const PyExpression *node, bool when,
                          JumpLabel *label) {
    const KarelCommand *command = node->kind == PY_CALL ? command_called(generator, node) : NULL;
    if (!command || !karel_command_is_jump(command) ||
        !karel_command_takes(command, count_of(node->items, true)))
        return false;
    const int operand = push_argument(generator, command, node);
    generator->emitter->place = node->place;
    emit_condition(generator->emitter, command, operand, when, label);
    return true;
}

void py_generate_wrapper(PyGenerator *generator, const PyWrapper *wrapper) {
    Emitter *emitter = generator->emitter;
    const KarelCommand *command = wrapper->command;
    const bool has_argument = karel_command_takes(command, 1);
    emit_begin_function(emitter, wrapper->number);
    emit_signature(emitter, has_argument, !karel_command_takes(command, 0));
    const EmitterScope scope = emit_scope(emitter);
    const int own = emit_register(emitter);
    emitter->place = wrapper->place;
    if (has_argument)
        emit_begin_local(emitter,
                         command->op == OP_RANDOM           ? "p"
                         : command->argument == TAKES_COLOR ? "color"
                                                            : "obj",
                         own);
    if (has_argument)
        convert_argument(generator, command, own);
    emit_command(emitter, command, own, has_argument);
    emit(emitter, OP_RETURN_VALUE, 0, own, 0, 0);
    emit_end_scope(emitter, scope);
    emit_end_function(emitter);
}

/* The function and its arguments are in the registers from `first` up, and `end` is where the spare
 * ones start. */
static void finish_call(PyGenerator *generator, const Native *prepare, int first, int end,
                        SourcePlace place, int target) {
    Emitter *emitter = generator->emitter;
    while (emitter->top < end + PY_SPARE_ARGUMENTS)
        emit_register(emitter);
    const int room = emitter->top - first - 1;
    emitter->place = place;
    py_generate_native(generator, prepare, first, PY_NO_TARGET);
    emit(emitter, OP_INVOKE, (unsigned)room, first + 1, 0, 0);
    if (target != PY_NO_TARGET)
        emit_copy(emitter, target, first + 1);
}

/* A list of the arguments without names, and a dict of those with. */
static void push_spread_arguments(PyGenerator *generator, const PyExpression *arguments) {
    Emitter *emitter = generator->emitter;
    for (int named = 0; named < 2; named++) {
        const int container = emit_register(emitter);
        emit_native(emitter, named ? &py_make_dict : &py_make_list, container, 0);
        for (const PyExpression *argument = arguments; argument; argument = argument->next) {
            const bool spread = argument->kind == PY_SPREAD;
            if (named != (argument->keyword || (spread && argument->operation == 2)))
                continue;
            if (argument->keyword)
                py_push_name(generator, argument->keyword);
            py_push(generator, spread ? argument->first : argument);
            emitter->place = argument->place;
            if (argument->keyword) {
                emit_native(emitter, &py_make_dict, container + 1, 2);
                emitter->top--;
            }
            const Native *adding = spread ? &py_add_spread : &py_add_items;
            py_generate_native(generator, named ? &py_add_named : adding, container, PY_NO_TARGET);
            emit_register(emitter);
        }
    }
}

/* The function is already in `first`. */
static void invoke(PyGenerator *generator, int first, const PyExpression *arguments,
                   SourcePlace place, int target) {
    Emitter *emitter = generator->emitter;
    if (spreads(arguments)) {
        push_spread_arguments(generator, arguments);
        finish_call(generator, &py_prepare_spread, first, emitter->top, place, target);
        return;
    }
    push_arguments(generator, arguments);
    const int names = emitter->top;
    for (const PyExpression *argument = arguments; argument; argument = argument->next)
        if (argument->keyword)
            py_push_name(generator, argument->keyword);
    const bool named = emitter->top > names;
    if (named)
        py_generate_native(generator, &py_make_tuple, names, PY_NO_TARGET);
    finish_call(generator, named ? &py_prepare_named : &py_prepare_call, first, names, place,
                target);
}

/* The student's function that a name can only mean, unless it shares variables or may not be
 * defined yet. */
static const PyFunction *known_function(const PyVariable *variable) {
    return !variable->function && variable->bindings == 1 && variable->definition &&
                   variable->definition->early
               ? variable->definition
               : NULL;
}

static bool call_directly(PyGenerator *generator, const PyFunction *function,
                          const PyExpression *arguments, SourcePlace place, int target) {
    Emitter *emitter = generator->emitter;
    const int given = count_of(arguments, true);
    const int first = emitter->top;
    const CallingRules rules = function->rules;
    if (rules.takes_rest || rules.takes_named || rules.by_name_only || rules.initializes ||
        function->captured || spreads(arguments))
        return false;
    if (given > function->parameter_count || given < function->required) {
        if (!function->module->is_library)
            compilation_warn(generator->compilation, place,
                             "this call gives `%s` too %s arguments; see its `def` on line %d",
                             function->name->text, given < function->required ? "few" : "many",
                             function->place.line);
        return false;
    }
    const PyExpression *rest = function->parameters;
    for (int i = 0; i < given; i++)
        rest = rest->next;
    for (const PyExpression *parameter = rest; parameter; parameter = parameter->next)
        if (!parameter->first || parameter->first->kind != PY_CONSTANT)
            return false;
    if (given != count_of(arguments, false))
        return false;
    push_arguments(generator, arguments);
    for (; rest; rest = rest->next)
        py_push_value(generator, rest->first->value);
    if (emitter->top == first)
        emit_register(emitter);
    emitter->place = place;
    emit_call(emitter, function->number, first, function->parameter_count);
    if (target != PY_NO_TARGET)
        emit_copy(emitter, target, first);
    return true;
}

/* One that is defined only once, but perhaps not yet. */
static bool call_if_defined(PyGenerator *generator, const PyExpression *call, int target) {
    const PyPreset preset = py_static_meaning(generator, call->first);
    const PyVariable *variable = preset.kind == PRESET_VARIABLE ? preset.variable : NULL;
    if (!variable && call->first->kind == PY_NAME)
        variable = call->first->variable;
    if (!variable || variable->function || variable->bindings != 1 || !variable->definition)
        return false;
    if (!known_function(variable) && !variable->module->is_library) {
        if (variable->preset.kind)
            return false;
        py_push(generator, call->first);
        generator->emitter->top--;
    }
    return call_directly(generator, variable->definition, call->items, call->place, target);
}

static void call_builtin(PyGenerator *generator, Value builtin, const PyExpression *call,
                         int target) {
    const int first = py_push_value(generator, builtin);
    push_arguments(generator, call->items);
    generator->emitter->place = call->place;
    py_generate_native(generator, &py_call_builtin, first, target);
}

static void call_method(PyGenerator *generator, const PyExpression *call, int target) {
    const PyExpression *member = call->first;
    const PyBuiltin *likeliest = py_method_find(NULL, py_unset(), member->name->text);
    const int first = py_push_name(generator, member->name);
    py_push(generator, member->first);
    py_push_value(generator, likeliest ? py_builtin_value(likeliest) : value_null());
    py_check_attribute(generator, member);
    generator->emitter->place = member->focus;
    emit_native(generator->emitter, &py_find_method, first, generator->emitter->top-- - first);
    push_arguments(generator, call->items);
    finish_call(generator, &py_prepare_method, first, generator->emitter->top, call->place, target);
}

void py_generate_main_mark(PyGenerator *generator) {
    emit(generator->emitter, OP_SET_GLOBAL, 0, py_push_value(generator, value_bool(true)),
         generator->main_called, 0);
    generator->emitter->top--;
}

void py_generate_main_call(PyGenerator *generator, SourcePlace place, bool required) {
    Emitter *emitter = generator->emitter;
    PyVariable *main = py_global(generator->compilation, generator->main,
                                 compilation_name(generator->compilation, "main"));
    if (!main->bindings && required)
        py_generate_failure(generator, place,
                            "there is no `main` to run: put Karel's task under `def main():`");
    if (!main->bindings)
        return;
    JumpLabel end = {0};
    const int first = emit_register(emitter);
    emitter->place = place;
    emit(emitter, OP_GET_GLOBAL, 0, first, generator->main_called, 0);
    emit_jump(emitter, OP_JUMP_TRUTH, true, first, 0, &end);
    if (!known_function(main) ||
        !call_directly(generator, main->definition, NULL, place, PY_NO_TARGET)) {
        emit(emitter, OP_GET_GLOBAL, 0, first, py_global_slot(generator, main), 0);
        emit_jump(emitter, OP_JUMP_TRUTH, false, first, 0, &end);
        py_generate_main_mark(generator);
        invoke(generator, first, NULL, place, PY_NO_TARGET);
    }
    emit_label(emitter, &end);
    emitter->top = first;
}

static void note_world(PyGenerator *generator, const PyExpression *name) {
    Program *program = generator->emitter->program;
    if (name && name->kind == PY_NAME && name->variable->bindings == 1)
        name = name->variable->assigned;
    if (!name || name->kind != PY_CONSTANT || name->value.tag != VALUE_STRING ||
        program->world_name)
        return;
    Buffer text = {0};
    const Heap constants = program_constants(program);
    units_write(units_of(&constants, name->value), SIZE_MAX, &text);
    if (text.length)
        program->world_name = buffer_take(&text);
}

/* The real library reads the whole file before it calls main, so with definitions still to come the
 * call can wait. */
static void run_main(PyGenerator *generator, const PyExpression *call) {
    if (generator->function->module != generator->main)
        return;
    note_world(generator, call->items);
    const bool waits =
        !generator->function->outer && generator->main->last_definition > call->place.offset;
    if (!waits)
        py_generate_main_call(generator, call->place, true);
}

static void call_special(PyGenerator *generator, PyPresetKind kind, const PyExpression *call) {
    if (kind == PRESET_RUN_MAIN || (kind == PRESET_RUN_TASK && !call->items)) {
        run_main(generator, call);
    } else if (kind == PRESET_RUN_TASK) {
        const int task = py_push(generator, call->items);
        emit(generator->emitter, OP_SET_GLOBAL, 0, task, generator->main_called, 0);
        invoke(generator, task, NULL, call->place, PY_NO_TARGET);
    } else if (count_of(call->items, true) != 1) {
        push_arguments(generator, call->items);
        py_generate_failure(generator, call->place, "`sleep` takes a number of seconds");
    } else {
        const int time = py_push(generator, call->items);
        generator->emitter->place = call->place;
        emit_native(generator->emitter, &py_to_pause, time, 1);
        emit(generator->emitter, OP_PAUSE, 0, time, 0, 0);
    }
}

void py_generate_call(PyGenerator *generator, const PyExpression *call, int target) {
    const int top = generator->emitter->top;
    const PyExpression *callee = call->first;
    const PyPreset preset = py_static_meaning(generator, callee);
    const KarelCommand *command = command_called(generator, call);
    if (callee->kind == PY_NAME && callee->variable->module == generator->main &&
        string_equal(callee->name->text, "main"))
        py_generate_main_mark(generator);
    if (command) {
        call_command(generator, command, call, target);
    } else if (preset.kind == PRESET_VALUE && preset.value.tag == VALUE_BUILTIN &&
               is_positional(call->items)) {
        call_builtin(generator, preset.value, call, target);
    } else if (preset.kind >= PRESET_RUN_MAIN && preset.kind <= PRESET_SLEEP) {
        call_special(generator, preset.kind, call);
        give_none(generator, target);
    } else if (callee->kind == PY_ATTRIBUTE && !preset.kind && is_positional(call->items)) {
        call_method(generator, call, target);
    } else if (!call_if_defined(generator, call, target)) {
        invoke(generator, py_push(generator, callee), call->items, call->place, target);
    }
    generator->emitter->top = top;
}
