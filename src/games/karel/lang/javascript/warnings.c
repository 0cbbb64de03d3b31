/* JavaScript runs much that a beginner did not mean. It runs the same here, with a warning. */
#include "games/karel/lang/javascript/generate.h"

static bool names_function(const JsNode *node) {
    return node->kind == JS_NAME && !node->variable->assigned &&
           (node->variable->command || node->variable->definition);
}

static void warn_of_brackets(JsGenerator *generator, const JsNode *name, const char *effect) {
    if (names_function(name))
        compilation_warn(generator->compilation, name->place,
                         "without brackets, `%s` %s; write `%s()`", name->name->text, effect,
                         name->name->text);
}

void js_warn_of_truth(JsGenerator *generator, const JsNode *value) {
    warn_of_brackets(generator, value, "is not called, and always counts as true");
    const KarelCommand *command = js_called_command(value);
    if (command && !karel_command_is_condition(command))
        compilation_warn(generator->compilation, value->place,
                         "`%s` is a command, not a question: it acts, and then counts as false",
                         value->first->name->text);
    if (value->kind == JS_ASSIGN && !value->operation && !value->bracketed)
        compilation_warn(generator->compilation, value->place,
                         "`=` changes the variable; to compare two values, write `===`");
}

void js_warn_of_member(JsGenerator *generator, const JsNode *member) {
    if (member->kind != JS_MEMBER || !member->name || !js_is_library(member->first) ||
        member->first->variable->initial.tag != VALUE_BUILTIN)
        return;
    const Heap constants = program_constants(generator->emitter->program);
    const Units name = units_of(&constants, member->second->value);
    const JsBuiltin *owner = member->first->variable->initial.entry;
    if (!owner->members || js_member_find(owner->members, name) ||
        (owner->native.run && js_units_are(name, "name")))
        return;
    if (js_member_is_missing(owner->members, name)) {
        compilation_warn(generator->compilation, member->place,
                         "`%s.%s` is not supported in Karel programs", owner->name,
                         member->name->text);
        return;
    }
    Suggestion suggestion = {.unknown = member->name->text};
    js_offer_members(owner->members, &suggestion);
    compilation_warn(generator->compilation, member->place, "`%s` has no `%.60s`%s", owner->name,
                     member->name->text, suggestion_text(&suggestion).text);
}

void js_warn_of_comparison(JsGenerator *generator, const JsNode *binary) {
    if (binary->operation < JS_ADD && binary->second->kind == JS_LITERAL)
        warn_of_brackets(generator, binary->first, "is not called");
}

void js_warn_of_arguments(JsGenerator *generator, const JsNode *call, const KarelCommand *command) {
    if (call->items && command->argument == TAKES_NOTHING)
        compilation_warn(generator->compilation, call->items->place,
                         "`%s` ignores what is between its brackets%s", call->first->name->text,
                         karel_command_is_condition(command)
                             ? ""
                             : "; to do it several times, use a `for` loop");
}

void js_warn_of_statement(JsGenerator *generator, const JsNode *statement) {
    const JsNode *body = statement->kind == JS_IF ? statement->second : statement->body;
    if (body && body->kind == JS_EMPTY)
        compilation_warn(
            generator->compilation, body->place,
            "this `;` is the whole body, so what follows does not belong to the %s; remove it",
            statement->kind == JS_IF ? "`if`" : "loop");
    if (statement->kind != JS_EXPRESSION)
        return;
    const JsNode *value = statement->first;
    warn_of_brackets(generator, value, "does nothing");
    if (value->kind == JS_BINARY && (value->operation == JS_EQUAL || value->operation == JS_SAME))
        compilation_warn(generator->compilation, value->place,
                         "this only compares; to change a variable, write a single `=`");
}
