/* Where each variable lives: a global, a register, or a cell that a register leads to. Also the
 * library's names, and functions as values. */
#include "games/karel/lang/javascript/generate.h"

#include "base/str.h"
#include "games/karel/lang/javascript/parser.h"
#include "games/karel/lang/suggest.h"

static const Value UNSET = {.tag = VALUE_UNSET};

void js_emit_do(JsGenerator *generator, JsInstruction instruction, int first, int count) {
    emit_native(generator->emitter, &js_instructions[instruction], first, count);
}

int js_push_constant(JsGenerator *generator, Value value) {
    const int slot = emit_register(generator->emitter);
    emit_load(generator->emitter, slot, value);
    return slot;
}

void js_emit_failure(JsGenerator *generator, JsInstruction kind, const char *message) {
    js_emit_do(generator, kind,
               js_push_constant(generator, js_constant(generator->compilation, message)), 1);
    generator->emitter->top--;
}

static Value library_value(Compilation *compilation, const Name *name) {
    const JsBuiltin *builtin = js_global_find(name->text);
    CornerColor color;
    if (builtin)
        return builtin->native.run || builtin->members ? js_builtin_value(builtin)
                                                       : value_double(builtin->number);
    if (karel_color_find(SPELLING_CAMEL_CASE, name->text, name->length, &color))
        return js_constant(compilation, name->text);
    return string_equal(name->text, "undefined") ? js_undefined() : UNSET;
}

/* Reeborg's World keeps Python's spelling in JavaScript. It counts only in a program that has no
 * word in camel case, where `turn_left` would be a slip. */
static void bind_commands(JsGenerator *generator) {
    const JsVariables *globals = &generator->script->globals;
    bool camel_case = false;
    for (size_t i = 0; i < globals->count; i++) {
        JsVariable *global = globals->items[i];
        if (global->binding == JS_BINDING_NONE)
            global->command = compilation_command(generator->compilation, global->name->text,
                                                  global->name->length);
        camel_case |= global->command && strpbrk(global->name->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    }
    for (size_t i = 0; !camel_case && i < globals->count; i++) {
        JsVariable *global = globals->items[i];
        const KarelCommand *command =
            karel_command_find(SPELLING_SNAKE_CASE, global->name->text, global->name->length);
        if (global->binding == JS_BINDING_NONE && !global->command && command &&
            (command->courses & COURSE_REEBORG))
            global->command = command;
    }
}

void js_bind_globals(JsGenerator *generator) {
    bind_commands(generator);
    for (size_t i = 0; i < generator->script->globals.count; i++) {
        JsVariable *global = generator->script->globals.items[i];
        const bool free = global->binding == JS_BINDING_NONE;
        global->initial = global->binding == JS_BINDING_VAR ? js_undefined() : UNSET;
        if (free && !global->command)
            global->initial = library_value(generator->compilation, global->name);
        if (!free || global->assigned)
            global->slot = emit_global(generator->emitter, global->name->text, global->initial);
        if (global->command && global->assigned)
            ARENA_PUSH(&generator->compilation->arena, &generator->wrapped, global);
    }
}

/* The register of a local variable, or of its cell. */
static int register_of(const JsGenerator *generator, const JsVariable *variable) {
    if (variable->owner == generator->function)
        return variable->slot;
    int index = 0;
    while (generator->function->captures.items[index] != variable)
        index++;
    return generator->first_capture + index;
}

int js_plain_register(const JsGenerator *generator, const JsNode *name) {
    if (name->kind != JS_NAME || name->early || name->name->reserved)
        return NO_REGISTER;
    const JsVariable *variable = name->variable;
    return variable->global || variable->captured ? NO_REGISTER : register_of(generator, variable);
}

static void offer_variables(Suggestion *suggestion, const JsVariables *variables) {
    for (size_t i = 0; i < MIN(variables->count, PROGRAM_MAX_CHAIN); i++)
        if (variables->items[i]->binding != JS_BINDING_NONE || variables->items[i]->assigned)
            suggestion_offer(suggestion, variables->items[i]->name->text);
}

/* A function defined inside another is a common result of a missing `}`. */
static const JsFunction *find_hidden(const JsGenerator *generator, const Name *name) {
    const JsFunction *function = generator->script->top->next;
    while (function && (!function->outer->outer || !string_equal(function->name, name->text)))
        function = function->next;
    return function;
}

static Label advice_for(const JsGenerator *generator, const Name *name) {
    static const char *const words[] = {"true", "false", "null", "undefined", "break", "return"};
    const JsFunction *hidden = find_hidden(generator, name);
    if (hidden)
        return format_label(
            "; the one on line %d is inside another function, so a `}` may be missing",
            hidden->place.line);
    if (string_equal(name->text, "System"))
        return format_label("; JavaScript prints with `console.log(...)`");
    Suggestion suggestion = {.unknown = name->text};
    offer_variables(&suggestion, &generator->function->variables);
    offer_variables(&suggestion, &generator->script->globals);
    for (int i = 0; i < karel_command_count; i++)
        if (compilation_suggests(generator->compilation, &karel_commands[i]))
            suggestion_offer(&suggestion, karel_commands[i].names[SPELLING_CAMEL_CASE]);
    for (const JsBuiltin *global = js_globals; global->name; global++)
        suggestion_offer(&suggestion, global->name);
    for (int i = 0; i < COUNT_OF(words); i++)
        suggestion_offer(&suggestion, words[i]);
    return suggestion_text(&suggestion);
}

/* An unknown name is an error only if the run gets there, so until then it is a warning. */
static void generate_unknown(JsGenerator *generator, const JsNode *node) {
    enum { MOST_ADVISED = 100 }; /* advice goes over every name, so it is rationed */
    Compilation *compilation = generator->compilation;
    const bool missing = js_global_is_missing(node->name->text);
    Error error;
    if (missing)
        error_set(&error, "`%s` is not supported in Karel programs", node->name->text);
    else
        error_set(&error, "`%.60s` is not defined%s", node->name->text,
                  compilation->warnings < MOST_ADVISED ? advice_for(generator, node->name).text
                                                       : "");
    compilation_warn(compilation, node->place, "%s", error.message);
    js_emit_failure(generator, missing ? JS_DO_FAIL : JS_DO_FAIL_REFERENCE, error.message);
}

static void load_variable(JsGenerator *generator, JsVariable *variable, int target) {
    Emitter *emitter = generator->emitter;
    if (variable->command && variable->slot < 0) {
        variable->slot = emit_global(emitter, NULL, UNSET);
        ARENA_PUSH(&generator->compilation->arena, &generator->wrapped, variable);
    }
    if (variable->global && variable->slot < 0)
        emit_load(emitter, target, variable->initial);
    else if (variable->global)
        emit(emitter, OP_GET_GLOBAL, 0, target, variable->slot, 0);
    else if (variable->captured)
        emit(emitter, OP_GET_SLOT, 0, target, register_of(generator, variable), 0);
    else
        emit(emitter, OP_COPY, 0, target, register_of(generator, variable), 0);
}

static void fail_if_tag(JsGenerator *generator, int slot, ValueTag tag, JsInstruction kind,
                        const char *message) {
    JumpLabel fine = {0};
    emit_jump(generator->emitter, OP_JUMP_TAG, false, slot, (int)tag, &fine);
    js_emit_failure(generator, kind, message);
    emit_label(generator->emitter, &fine);
}

void js_generate_name(JsGenerator *generator, const JsNode *name, int target) {
    JsVariable *variable = name->variable;
    const bool unknown = variable->binding == JS_BINDING_NONE && !variable->command &&
                         variable->initial.tag == VALUE_UNSET;
    generator->emitter->place = name->place;
    if (unknown && !variable->assigned) {
        generate_unknown(generator, name);
        return;
    }
    load_variable(generator, variable, target);
    if (unknown || name->early)
        emit(generator->emitter, OP_REQUIRE, 0, target, 0, 0);
    if (name->name->reserved && !variable->owner->strict)
        fail_if_tag(
            generator, target, VALUE_NULL, JS_DO_FAIL,
            "`this` is not supported in a function that was not called on an object or with `new`");
}

void js_generate_name_for_typeof(JsGenerator *generator, const JsNode *name, int target) {
    if (name->variable->binding == JS_BINDING_NONE)
        load_variable(generator, name->variable, target);
    else
        js_generate_name(generator, name, target);
}

void js_initialize(JsGenerator *generator, const JsVariable *variable, int source) {
    if (variable->global)
        emit(generator->emitter, OP_SET_GLOBAL, 0, source, variable->slot, 0);
    else if (variable->captured)
        emit(generator->emitter, OP_SET_SLOT, 0, source, register_of(generator, variable), 0);
    else
        emit_copy(generator->emitter, variable->slot, source);
}

void js_assign(JsGenerator *generator, const JsNode *name, int source) {
    Emitter *emitter = generator->emitter;
    JsVariable *variable = name->variable;
    const bool strict = generator->function->strict;
    const int top = emitter->top;
    Error error;
    emitter->place = name->place;
    if (name->early)
        js_generate_name(generator, name, emit_register(emitter));
    if (strict && variable->binding == JS_BINDING_NONE) {
        error_set(&error, "`%.60s` is not defined: strict code must declare it, with `let`",
                  name->name->text);
        load_variable(generator, variable, emit_register(emitter));
        fail_if_tag(generator, top, VALUE_UNSET, JS_DO_FAIL_REFERENCE, error.message);
    }
    if (variable->binding == JS_BINDING_CONST ||
        (strict && variable->binding == JS_BINDING_OWN_NAME)) {
        error_set(
            &error,
            "`%.60s` is a constant, so it cannot be changed; declare it with `let` on line %d",
            name->name->text, variable->place.line);
        compilation_warn(generator->compilation, name->place, "%s", error.message);
        js_emit_failure(generator, JS_DO_FAIL_TYPE, error.message);
    } else if (variable->binding != JS_BINDING_OWN_NAME) {
        js_initialize(generator, variable, source);
    }
    emitter->top = top;
}

static int push_function(JsGenerator *generator, const JsFunction *function) {
    const int first = js_push_constant(generator, value_of(VALUE_ROUTINE, function->number));
    js_push_constant(generator, js_constant(generator->compilation, function->name));
    js_push_constant(generator, value_integer(function->text.offset));
    js_push_constant(generator, value_integer(function->text.length));
    js_push_constant(generator, value_bool(!function->arrow && !function->method));
    return first;
}

int js_push_closure(JsGenerator *generator, const JsFunction *function) {
    Emitter *emitter = generator->emitter;
    const int first = push_function(generator, function);
    for (size_t i = 0; i < function->captures.count; i++)
        emit_copy(emitter, emit_register(emitter),
                  register_of(generator, function->captures.items[i]));
    js_emit_do(generator, JS_DO_CLOSURE, first, emitter->top - first);
    emitter->top = first + 1;
    return first;
}

/* A variable that already has its register is a parameter, with its value in place. */
void js_open_scope(JsGenerator *generator, const JsVariables *variables) {
    Emitter *emitter = generator->emitter;
    for (size_t i = 0; i < variables->count; i++) {
        JsVariable *variable = variables->items[i];
        if (variable->slot < 0) {
            variable->slot = emit_register(emitter);
            if (variable->binding == JS_BINDING_OWN_NAME)
                emit_copy(emitter, variable->slot, JS_CALLEE);
            else if (variable->binding < JS_BINDING_LET)
                emit_load(emitter, variable->slot, js_undefined());
            else if (variable->scope)
                emit_load(emitter, variable->slot, UNSET);
        }
        if (variable->captured)
            js_emit_do(generator, JS_DO_CELL, variable->slot, 1);
        if (!variable->definition && variable->binding != JS_BINDING_OWN_NAME)
            emit_begin_local(emitter, variable->name->text, variable->slot);
    }
}

void js_define_functions(JsGenerator *generator, const JsVariables *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        const JsVariable *variable = variables->items[i];
        if (!variable->definition)
            continue;
        generator->emitter->place = variable->definition->place;
        js_initialize(generator, variable, js_push_closure(generator, variable->definition));
        generator->emitter->top--;
    }
}

/* Each turn of a `for` has its own `let`, so that a function made in one turn keeps that value. */
void js_renew_cells(JsGenerator *generator, const JsVariables *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        const JsVariable *variable = variables->items[i];
        if (!variable->captured)
            continue;
        emit(generator->emitter, OP_GET_SLOT, 0, variable->slot, variable->slot, 0);
        js_emit_do(generator, JS_DO_CELL, variable->slot, 1);
    }
}

bool js_needs_array(const JsNode *items) {
    int count = 0;
    for (; items && items->kind != JS_SPREAD; items = items->next)
        count++;
    return items || count > PROGRAM_MAX_ARGUMENTS;
}

const KarelCommand *js_called_command(const JsNode *call) {
    return call->kind == JS_CALL && js_is_library(call->first) && !js_needs_array(call->items)
               ? call->first->variable->command
               : NULL;
}

void js_emit_command(JsGenerator *generator, const KarelCommand *command, int slot, bool given) {
    emit_command(generator->emitter, command, slot, given);
    if (slot != NO_REGISTER && command->result == GIVES_VALUE)
        js_emit_do(generator, JS_DO_ADOPT, slot, 1);
}

void js_generate_wrappers(JsGenerator *generator) {
    Emitter *emitter = generator->emitter;
    for (size_t i = 0; i < generator->wrapped.count; i++) {
        JsVariable *variable = generator->wrapped.items[i];
        JsFunction *wrapper = variable->definition =
            ARENA_NEW(&generator->compilation->arena, JsFunction);
        *wrapper =
            (JsFunction){.name = variable->name->text,
                         .place = variable->place,
                         .method = true,
                         .number = emit_declare_library_function(emitter, variable->name->text)};
        emit_begin_function(emitter, wrapper->number);
        emit_signature(emitter, JS_FIRST_ARGUMENT + 1, 0);
        while (emitter->top <= JS_FIRST_ARGUMENT)
            emit_register(emitter);
        JumpLabel bare = {0};
        if (variable->command->argument != TAKES_NOTHING) {
            emit_jump(emitter, OP_JUMP_TAG, true, JS_FIRST_ARGUMENT, VALUE_NULL, &bare);
            js_emit_command(generator, variable->command, JS_FIRST_ARGUMENT, true);
            emit(emitter, OP_RETURN_VALUE, 0, JS_FIRST_ARGUMENT, 0, 0);
        }
        emit_label(emitter, &bare);
        js_emit_command(generator, variable->command, JS_FIRST_ARGUMENT, false);
        emit(emitter, OP_RETURN_VALUE, 0, JS_FIRST_ARGUMENT, 0, 0);
        emit_end_function(emitter);
    }
}

void js_store_wrappers(JsGenerator *generator) {
    js_define_functions(generator, &generator->wrapped);
}
