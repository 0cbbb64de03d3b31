/* The passes in their order,. */
#include "games/karel/lang/java/java.h"

#include "base/str.h"
#include "games/karel/lang/java/generate.h"
#include "games/karel/lang/java/library.h"
#include "games/karel/lang/java/parser.h"
#include "games/karel/lang/suggest.h"

static JavaMethod *find_run(JavaChecker *checker) {
    Suggestion near = {.unknown = "run"};
    for (const JavaClass *class = checker->main; !class->file->library; class = class->parent) {
        for (JavaMethod *method = class->methods; method; method = method->next) {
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

static JavaMethod *find_constructor(JavaChecker *checker) {
    const JavaClass *main = checker->main;
    for (JavaMethod *constructor = main->constructors; constructor; constructor = constructor->next)
        if (!constructor->parameters)
            return constructor;
    JAVA_ERROR(checker, main->place,
               "`%s` is the class that runs, so it needs a constructor with no parameters",
               main->name->text);
}

static void use_whole_class(JavaChecker *checker, JavaClass *class) {
    java_use_statics(checker, class);
    java_use_method(checker, &class->setup);
    for (JavaMethod *method = class->constructors; method; method = method->next)
        java_use_method(checker, method);
    for (JavaMethod *method = class->methods; method; method = method->next)
        java_use_method(checker, method);
    for (JavaClass *member = class->members; member; member = member->next)
        use_whole_class(checker, member);
}

static void compile_with(Compilation *compilation, bool whole_library) {
    JavaChecker checker = {.compilation = compilation,
                           .fail_unknown_class = java_fail_unknown_class};
    JavaClass *classes = java_parse_file(compilation, 0);
    java_index_library(&checker);
    java_choose_main(&checker, classes);
    java_instantiate(&checker, checker.main);
    for (size_t i = 0; whole_library && i < checker.library_names.count; i++)
        use_whole_class(&checker,
                        java_library_class(&checker, checker.library_names.items[i]->text));
    java_check_all_used(&checker);
    if (compilation->errors)
        return;
    JavaMethod *constructor = find_constructor(&checker);
    java_generate_program(&checker, constructor, find_run(&checker));
    compilation->program->name = string_copy(checker.main->name->text);
}

static void compile(Compilation *compilation) {
    compile_with(compilation, false);
}

void java_compile_with_whole_library(Compilation *compilation) {
    compile_with(compilation, true);
}

static const LanguageRuntime RUNTIME = {.utf16_strings = true,
                                        .describe = java_describe,
                                        .make_exception = java_make_exception,
                                        .describe_uncaught = java_describe_uncaught,
                                        .open = java_open};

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
