/* The passes in their order, and the function that starts a run. */
#include "games/karel/lang/java/java.h"

#include "base/str.h"
#include "games/karel/lang/java/checker.h"
#include "games/karel/lang/java/library.h"
#include "games/karel/lang/java/parser.h"
#include "games/karel/lang/suggest.h"

/* Checking a method may bring in further classes, which then get their turn. */
static void check_classes(JavaChecker *checker) {
    java_load_class(checker, checker->main);
    for (size_t i = 0; i < checker->classes.count; i++) {
        JavaClass *class = checker->classes.items[i];
        java_check_method(checker, &class->setup);
        java_check_method(checker, class->constructor);
        for (JavaMethod *method = class->methods; method; method = method->next)
            java_check_method(checker, method);
    }
}

static const JavaMethod *find_run(const JavaChecker *checker) {
    Suggestion near = {.unknown = "run"};
    for (const JavaClass *class = checker->main; class; class = class->parent) {
        for (const JavaMethod *method = class->methods; method; method = method->next) {
            if (string_equal(method->name->text, "run") && !method->parameters && method->body)
                return method;
            suggestion_offer(&near, method->name->text);
        }
    }
    compilation_warn(checker->compilation, checker->main->place,
                     "this class has no `public void run()`, so Karel does nothing%s",
                     near.best ? format_label("; should `%.40s` be `run`?", near.best).text : "");
    return NULL;
}

static void call(Emitter *emitter, const JavaMethod *method) {
    if (!method || !method->body)
        return;
    const FunctionInfo *function = &emitter->program->functions.items[method->function];
    emitter->place = method->place;
    if (function->end > function->entry + 1)
        emit_call(emitter, method->function, 0, 0);
}

static void construct(Emitter *emitter, const JavaClass *class) {
    if (class->parent)
        construct(emitter, class->parent);
    call(emitter, &class->setup);
    call(emitter, class->constructor);
}

static void generate_start(const JavaChecker *checker) {
    Emitter *emitter = &checker->compilation->emitter;
    emitter->program->start = emit_declare_function(emitter, checker->main->name->text);
    emit_begin_function(emitter, emitter->program->start);
    emit_register(emitter);
    emitter->place = checker->main->place;
    for (size_t i = 0; i < checker->classes.count; i++)
        call(emitter, &checker->classes.items[i]->static_setup);
    construct(emitter, checker->main);
    call(emitter, find_run(checker));
    emit(emitter, OP_HALT, 0, 0, 0, 0);
    emit_end_function(emitter);
}

static void compile(Compilation *compilation) {
    JavaChecker checker = {.compilation = compilation};
    java_choose_main(&checker, java_parse_file(compilation, 0));
    check_classes(&checker);
    if (compilation->errors)
        return;
    for (size_t i = 0; i < checker.classes.count; i++) {
        const JavaClass *class = checker.classes.items[i];
        java_generate_method(&compilation->emitter, &class->static_setup);
        java_generate_method(&compilation->emitter, &class->setup);
        java_generate_method(&compilation->emitter, class->constructor);
        for (const JavaMethod *method = class->methods; method; method = method->next)
            java_generate_method(&compilation->emitter, method);
    }
    generate_start(&checker);
    compilation->program->name = string_copy(checker.main->name->text);
}

static const LanguageRuntime RUNTIME = {.utf16_strings = true, .describe = java_describe};

static const char *const LINE_OPENINGS[] = {
    "public ", "private ", "package ", "void ", "import stanford.", "/*", "//", "}", NULL};

static const char *const SIGNATURES[] = {"extends Karel", "extends SuperKarel", "stanford.karel",
                                         NULL};

const LanguageInfo java_language = {
    .id = "java",
    .name = "Java",
    .extension = ".java",
    .switch_label = "Switch to Java",
    .compile = compile,
    .runtime = &RUNTIME,
    .lexicon = &java_lexicon,
    .spelling = SPELLING_CAMEL_CASE,
    .world_dialect = WORLD_DIALECT_JAVA,
    .starter_name = "MyKarel.java",
    .starter_text = "import stanford.karel.*;\n"
                    "\n"
                    "public class MyKarel extends SuperKarel {\n"
                    "    public void run() {\n"
                    "        \n"
                    "    }\n"
                    "}\n",
    .blocks = BLOCKS_BY_BRACES,
    .indent_width = 4,
    .statement_end = ";",
    .line_openings = LINE_OPENINGS,
    .signatures = SIGNATURES,
};
