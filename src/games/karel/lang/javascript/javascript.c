/* The passes in their order, and the function that starts a run. */
#include "games/karel/lang/javascript/javascript.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/lang/javascript/generate.h"
#include "games/karel/lang/javascript/parser.h"
#include "games/karel/lang/suggest.h"

#include <ctype.h>

/* The global of that name that the program gives a value. */
static const JsVariable *find_own(Compilation *compilation, const char *name) {
    const JsVariable *variable = compilation_name(compilation, name)->meaning;
    return variable && (variable->definition || variable->assigned) ? variable : NULL;
}

static bool only_declares(const JsNode *statement) {
    for (; statement; statement = statement->next) {
        const bool acts =
            statement->kind != JS_DEFINITION && statement->kind != JS_DECLARATION &&
            statement->kind != JS_EMPTY &&
            (statement->kind != JS_EXPRESSION ||
             (statement->first->kind != JS_LITERAL && statement->first->kind != JS_ASSIGN));
        if (acts)
            return false;
    }
    return true;
}

/* In CS106AJ nothing calls the main function. It is the one named like the file, or else the first
 * that no other calls. */
static const JsVariable *find_stanford_main(const JsGenerator *generator) {
    const JsVariable *first = NULL;
    const JsVariable *uncalled = NULL;
    for (const JsNode *node = generator->script->top->body; node; node = node->next) {
        if (node->kind != JS_DEFINITION || node->function->parameters)
            continue;
        const JsVariable *variable = node->first->variable;
        if (!variable->used &&
            string_equal_folded(variable->name->text, generator->emitter->program->name))
            return variable;
        first = first ? first : variable;
        uncalled = uncalled || variable->used ? uncalled : variable;
    }
    return uncalled ? uncalled : first;
}

static void warn_if_idle(const JsGenerator *generator) {
    Suggestion near = {.unknown = "start"};
    for (const JsFunction *function = generator->script->top->next; function;
         function = function->next)
        suggestion_offer(&near, function->name);
    compilation_warn(
        generator->compilation, generator->script->top->place,
        "there is no `function start()` and no command outside a function, so Karel does nothing%s",
        near.best ? format_label("; should `%.40s` be `start`?", near.best).text : "");
}

/* The function to call once the top level has run, or NULL. */
static const JsVariable *find_entry(const JsGenerator *generator) {
    Compilation *compilation = generator->compilation;
    const JsVariable *entry = find_own(compilation, "start");
    if (entry || !only_declares(generator->script->top->body))
        return entry;
    entry = find_own(compilation, "main");
    if (entry && entry->used && entry->definition)
        return NULL;
    if (!entry &&
        (generator->script->stanford || compilation->vocabulary.courses == COURSE_STANFORD))
        entry = find_stanford_main(generator);
    if (!entry)
        warn_if_idle(generator);
    else if (!generator->script->stanford)
        compilation_warn(compilation, entry->place,
                         "nothing calls `%s`, so it is called for you; other tools need `%s();` at "
                         "the end of the file",
                         entry->name->text, entry->name->text);
    return entry;
}

static void generate_start(JsGenerator *generator, const JsVariable *entry) {
    Emitter *emitter = generator->emitter;
    const JsFunction *top = generator->script->top;
    emitter->program->start = emit_declare_function(emitter, top->name);
    emit_begin_function(emitter, emitter->program->start);
    js_store_wrappers(generator);
    const int first = emit_register(emitter);
    emitter->place = top->place;
    emit_call(emitter, top->number, first, 0);
    JumpLabel end = {0};
    if (entry) {
        emitter->place = entry->place;
        emit(emitter, OP_GET_GLOBAL, 0, first, generator->started, 0);
        emit_jump(emitter, OP_JUMP_TRUTHY, true, first, 0, &end);
        emit(emitter, OP_GET_GLOBAL, 0, first, entry->slot, 0);
        emit_jump(emitter, OP_JUMP_TAG, false, first, VALUE_CLOSURE, &end);
        js_push_constant(generator, js_undefined());
        js_emit_call_value(generator, first, JS_FIRST_ARGUMENT);
    }
    emit_label(emitter, &end);
    emit(emitter, OP_HALT, 0, 0, 0, 0);
    emit_end_function(emitter);
}

static void note_other_name(Compilation *compilation) {
    const char *extension = strrchr(path_name(program_file_name(compilation->program, 0)), '.');
    if (extension && isalpha((unsigned char)extension[1]) &&
        !language_has_extension(compilation->language, extension))
        compilation_warn(
            compilation, (SourcePlace){0},
            "this is JavaScript, and is read as that although its name ends in `%.20s`", extension);
}

static void compile(Compilation *compilation) {
    JsScript script = {0};
    Emitter *emitter = &compilation->emitter;
    JsGenerator generator = {.compilation = compilation, .emitter = emitter, .script = &script};
    compilation->program->name = path_stem(program_file_name(compilation->program, 0));
    note_other_name(compilation);
    js_parse(compilation, &script);
    js_resolve(compilation, &script);
    js_bind_globals(&generator);
    generator.started = emit_global(emitter, NULL, value_bool(false));
    for (JsFunction *function = script.top; function; function = function->next)
        function->number =
            emit_declare_function(emitter, *function->name ? function->name : "(anonymous)");
    for (JsFunction *function = script.top; function; function = function->next)
        js_generate_function(&generator, function);
    const JsVariable *entry = find_entry(&generator);
    js_generate_wrappers(&generator);
    generate_start(&generator, entry);
}

static void list_table(const JsBuiltin *table, NameVisitor visit, void *context) {
    for (; table && table->name; table++)
        visit(context, table->name, table->native.run && !table->members && !table->constructs);
}

static void list_names(const char *owner, NameVisitor visit, void *context) {
    const JsBuiltin *global = owner ? js_global_find(owner) : NULL;
    if (!owner)
        list_table(js_globals, visit, context);
    for (int i = 0; global && global->members && i < COUNT_OF(global->members->tables); i++)
        list_table(global->members->tables[i], visit, context);
}

static const char *const LINE_OPENINGS[] = {"function ", "let ", "const ", "console.",
                                            "/*",        "//",   "}",      NULL};

static const char *const SIGNATURES[] = {NULL};

const LanguageInfo javascript_language = {
    .id = "javascript",
    .name = "JavaScript",
    .extension = ".js",
    .other_extension = ".k",
    .short_name = "JS",
    .switch_label = "Switch to JavaScript",
    .compile = compile,
    .runtime = &js_runtime,
    .lexicon = &javascript_lexicon,
    .spelling = SPELLING_CAMEL_CASE,
    .world_dialect = WORLD_DIALECT_JAVA,
    .starter_name = "myKarel.js",
    .starter_text = "function start() {\n"
                    "    \n"
                    "}\n",
    .blocks = BLOCKS_BY_BRACES,
    .indent_width = 4,
    .statement_end = ";",
    .line_openings = LINE_OPENINGS,
    .signatures = SIGNATURES,
    .recognize = js_recognize,
    .list_names = list_names,
};
