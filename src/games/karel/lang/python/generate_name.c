/* Reading and writing variables, and what to say of a name that means nothing. */
#include "games/karel/lang/python/generate.h"

#include "base/str.h"
#include "base/utf8.h"

#include <stdio.h>

enum { MOST_SUGGESTIONS = 50 };

static bool is_module(PyPreset preset) {
    return preset.kind == PRESET_LIBRARY || preset.kind == PRESET_SIBLING;
}

/* Karel has a `random` to call and Python a `random` to look into. Either use works, whichever was
 * imported last. */
PyPreset py_static_meaning(PyGenerator *generator, const PyExpression *node) {
    Compilation *compilation = generator->compilation;
    if (node->kind == PY_NAME && !node->variable->function && !node->variable->bindings)
        return node->variable->preset;
    if (node->kind != PY_ATTRIBUTE)
        return (PyPreset){.kind = PRESET_NONE};
    PyPreset owner = py_static_meaning(generator, node->first);
    if (owner.kind == PRESET_COMMAND && owner.command->op == OP_RANDOM)
        owner = (PyPreset){.kind = PRESET_LIBRARY, .text = "random"};
    if (is_module(owner))
        return py_preset_member(compilation, owner, node->name);
    return owner.kind == PRESET_MISSING ? owner : (PyPreset){.kind = PRESET_NONE};
}

bool py_means_builtin(PyGenerator *generator, const PyExpression *node, const char *name) {
    const PyPreset preset = py_static_meaning(generator, node);
    return preset.kind == PRESET_VALUE && preset.value.tag == VALUE_BUILTIN &&
           string_equal(py_builtin(preset.value)->name, name);
}

static Value wrap_command(PyGenerator *generator, const KarelCommand *command, SourcePlace place) {
    for (size_t i = 0; i < generator->wrappers.count; i++)
        if (generator->wrappers.items[i].command == command)
            return value_of(VALUE_ROUTINE, generator->wrappers.items[i].number);
    const int number =
        emit_declare_function(generator->emitter, command->names[SPELLING_SNAKE_CASE]);
    ARENA_PUSH(&generator->compilation->arena, &generator->wrappers,
               ((PyWrapper){.command = command, .place = place, .number = number}));
    return value_of(VALUE_ROUTINE, number);
}

static Value preset_value(PyGenerator *generator, PyPreset preset) {
    if (preset.kind == PRESET_COMMAND)
        return wrap_command(generator, preset.command, generator->emitter->place);
    return preset.kind == PRESET_VALUE ? preset.value : py_unset();
}

int py_global_slot(PyGenerator *generator, PyVariable *global) {
    if (global->slot < 0) {
        const PyPreset preset = global->preset;
        const bool shown = global->module == generator->main && *global->name->text != '.' &&
                           (preset.kind != PRESET_VALUE || preset.value.tag == VALUE_BUILTIN);
        global->slot = emit_global(generator->emitter, shown ? global->name->text : NULL,
                                   preset_value(generator, preset));
    }
    return global->slot;
}

/* With a `text` in CPython's words, the failure is a NameError that the program may catch. */
static void fail_here(PyGenerator *generator, SourcePlace place, const char *text,
                      const char *message) {
    Emitter *emitter = generator->emitter;
    const int first = emitter->top;
    compilation_warn(generator->compilation, place, "%s", message);
    emitter->place = place;
    if (text) {
        py_push_value(generator, py_type(PY_NAME_ERROR));
        py_push_value(generator, emit_text(emitter, text));
    }
    py_push_value(generator, emit_text(emitter, message));
    py_generate_native(generator, text ? &py_raise_error : &py_fail, first, PY_NO_TARGET);
}

void py_generate_failure(PyGenerator *generator, SourcePlace place, const char *format, ...) {
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    utf8_mend(message);
    fail_here(generator, place, NULL, message);
}

void py_check_attribute(PyGenerator *generator, const PyExpression *node) {
    const char *name = node->name->text;
    if (generator->function->module->is_library ||
        py_meaning(generator->compilation, node->name)->is_attribute || *name == '_' ||
        py_method_find(NULL, py_unset(), name) || ++generator->suggestions > MOST_SUGGESTIONS)
        return;
    Suggestion suggestion = {.unknown = name};
    py_builtin_offer(".", &suggestion);
    if (suggestion.best)
        compilation_warn(generator->compilation, node->focus, "nothing has a method `%s`%s", name,
                         suggestion_text(&suggestion).text);
}

static void offer_names(const PyGenerator *generator, Suggestion *suggestion) {
    static const char *const words[] = {"True",   "False", "None",     "run_karel_program",
                                        "return", "break", "continue", "pass"};
    const PyModule *module = generator->function->module;
    for (const PyFunction *function = generator->function; function; function = function->outer)
        for (const PyVariable *local = function->locals; local; local = local->next)
            suggestion_offer(suggestion, local->name->text);
    for (const PyVariable *global = module->globals; global; global = global->next)
        if (global->bindings || (global->preset.kind && global->preset.kind != PRESET_MISSING))
            suggestion_offer(suggestion, global->name->text);
    for (int i = 0; i < karel_command_count; i++)
        if (compilation_suggests(generator->compilation, &karel_commands[i]))
            suggestion_offer(suggestion, karel_commands[i].names[SPELLING_SNAKE_CASE]);
    for (const char *const *color = karel_color_names(SPELLING_SNAKE_CASE); *color; color++)
        suggestion_offer(suggestion, *color);
    for (int i = 0; i < COUNT_OF(words); i++)
        suggestion_offer(suggestion, words[i]);
    py_builtin_offer("", suggestion);
    py_offer_library_names(suggestion);
}

static void fail_unknown(PyGenerator *generator, const PyExpression *node) {
    Error error;
    const char *name = node->name->text;
    Suggestion suggestion = {.unknown = name, .best = string_equal(name, "null") ? "None" : NULL};
    if (++generator->suggestions <= MOST_SUGGESTIONS)
        offer_names(generator, &suggestion);
    const bool right = string_equal(name, "turn_right");
    if ((right || string_equal(name, "turn_around")) &&
        (!suggestion.best || suggestion.distance > 1))
        error_set(&error,
                  "Karel has no `%s` until you define it: write `def %s():` and under "
                  "it, indented, `turn_left()` %s",
                  name, name, right ? "three times" : "twice");
    else if (py_is_library_module(name))
        error_set(&error, "`%s` is not defined; write `import %s` at the top", name, name);
    else
        error_set(&error, "`%s` is not defined%s", name, suggestion_text(&suggestion).text);
    fail_here(generator, node->focus, PY_TEXT("name '%.60s' is not defined", name), error.message);
}

bool py_is_plain_local(const PyExpression *node) {
    return node->kind == PY_NAME && node->variable->function && !node->variable->shared &&
           !node->variable->walrus_target;
}

void py_mark_initialized(PyGenerator *generator, PyVariable *variable) {
    if (variable->initialized || !variable->function || variable->deleted)
        return;
    variable->initialized = true;
    ARENA_PUSH(&generator->compilation->arena, &generator->initialized, variable);
}

void py_forget_initialized(PyGenerator *generator, size_t kept) {
    while (generator->initialized.count > kept)
        ARRAY_POP(&generator->initialized)->initialized = false;
}

static void warn_of_hidden_global(PyGenerator *generator, const PyExpression *node) {
    const PyVariable *global =
        py_global(generator->compilation, generator->function->module, node->name);
    if (global->bindings && !global->definition && !node->variable->given)
        compilation_warn(generator->compilation, node->focus,
                         "this function changes `%s`, which makes it a new variable; to use the "
                         "outer one, start the "
                         "function with `global %s`",
                         node->name->text, node->name->text);
    node->variable->given = true;
}

static void load_variable(PyGenerator *generator, PyVariable *variable, SourcePlace place,
                          int target) {
    Emitter *emitter = generator->emitter;
    emitter->place = place;
    if (variable->function && !variable->shared) {
        if (!variable->initialized)
            emit(emitter, OP_REQUIRE, true, variable->slot, 0, 0);
        emit_copy(emitter, target, variable->slot);
        return;
    }
    if (variable->function)
        py_generate_native(generator, &py_get_cell, py_push_copy(generator, variable->slot),
                           target);
    else
        emit(emitter, OP_GET_GLOBAL, 0, target, py_global_slot(generator, variable), 0);
    if (!variable->initialized)
        emit(emitter, OP_REQUIRE, variable->function && !variable->outer, target, 0, 0);
}

void py_generate_name(PyGenerator *generator, const PyExpression *node, int target) {
    const PyPreset preset = py_static_meaning(generator, node);
    const char *name = node->name->text;
    generator->emitter->place = node->focus;
    if (preset.kind == PRESET_VALUE || preset.kind == PRESET_COMMAND) {
        emit_load(generator->emitter, target, preset_value(generator, preset));
    } else if (preset.kind == PRESET_VARIABLE) {
        if (preset.variable->module->is_library)
            emit(generator->emitter, OP_GET_GLOBAL, 0, target,
                 py_global_slot(generator, preset.variable), 0);
        else
            load_variable(generator, preset.variable, node->focus, target);
    } else if (preset.kind == PRESET_MISSING) {
        py_generate_failure(generator, node->place, "%s", preset.text);
    } else if (preset.kind) {
        py_generate_failure(generator, node->focus, "`%s` can only be %s in Karel programs", name,
                            is_module(preset) ? "used before a dot" : "called");
    } else if (node->kind == PY_ATTRIBUTE) {
        const int object = py_operand(generator, node->first);
        const int attribute = py_push_name(generator, node->name);
        generator->emitter->place = node->focus;
        py_generate_operation(generator, PY_GET_ATTRIBUTE, target, object, attribute);
    } else if (!node->variable->function && !node->variable->bindings) {
        fail_unknown(generator, node);
    } else {
        if (node->variable->function && !node->variable->initialized && !node->variable->outer &&
            !generator->function->module->is_library)
            warn_of_hidden_global(generator, node);
        load_variable(generator, node->variable, node->focus, target);
    }
}

void py_generate_store(PyGenerator *generator, PyVariable *variable, int value) {
    if (!variable->function) {
        emit(generator->emitter, OP_SET_GLOBAL, 0, value, py_global_slot(generator, variable), 0);
    } else if (variable->shared) {
        const int first = py_push_copy(generator, variable->slot);
        py_push_copy(generator, value);
        py_generate_native(generator, &py_set_cell, first, PY_NO_TARGET);
    } else {
        emit_copy(generator->emitter, variable->slot, value);
    }
    variable->given = true;
}

const char *py_function_named(PyGenerator *generator, const PyExpression *node) {
    const PyPresetKind kind = py_static_meaning(generator, node).kind;
    const bool defined =
        node->kind == PY_NAME && node->variable->definition && node->variable->bindings == 1;
    return defined || kind == PRESET_COMMAND || kind == PRESET_RUN_MAIN ? node->name->text : NULL;
}
