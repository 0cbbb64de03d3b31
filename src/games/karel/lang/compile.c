#include "games/karel/lang/compile.h"

#include "games/karel/lang/compilation.h"

static void run_front_end(void *context) {
    Compilation *compilation = context;
    const CompileRequest *request = compilation->request;
    const LanguageInfo *language = compilation->language;
    compilation_add_file(compilation, request->name ? request->name : "", request->text);

    compilation->program->runtime = language->runtime;
    for (const char *const *word = language->lexicon->keywords; *word; word++)
        compilation_name(compilation, *word)->reserved = true;
    language->compile(compilation);
}

Program *karel_compile(const LanguageInfo *language, const CompileRequest *request,
                       Diagnostics *diagnostics) {
    Compilation compilation = {.language = language,
                               .request = request,
                               .diagnostics = diagnostics,
                               .program = NEW(Program)};
    compilation.emitter = (Emitter){.program = compilation.program, .arena = &compilation.arena};
    compilation_attempt(&compilation, run_front_end, &compilation);
    if (compilation.errors == 0)
        emit_link(&compilation.emitter);
    arena_free(&compilation.arena);
    if (compilation.errors == 0)
        return compilation.program;
    program_free(compilation.program);
    return NULL;
}
