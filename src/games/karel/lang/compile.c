/* The table of languages, and the ways in to their front ends. */
#include "games/karel/lang/compilation.h"

#include "base/str.h"
#include "games/karel/lang/java/java.h"
#include "games/karel/lang/python/python.h"

#include <string.h>

static const struct {
    const char *name;
    const char *extension;
    const FrontEnd *front_end;
    const char *openings; /* how its lines tend to begin, each between bars */
} languages[LANGUAGE_COUNT] = {
    [LANGUAGE_JAVA] = {.name = "Java",
                       .extension = ".java",
                       .front_end = &java_front_end,
                       .openings = "|public |private |package |void |import stanford.|/*|//|}|"},
    [LANGUAGE_PYTHON] = {.name = "Python",
                         .extension = ".py",
                         .front_end = &python_front_end,
                         .openings = "|def |from |elif |if __name__|#|\"\"\"|"},
};

const char *language_name(Language language) {
    return languages[language].name;
}
const char *language_extension(Language language) {
    return languages[language].extension;
}
const FrontEnd *front_end_for(Language language) {
    return languages[language].front_end;
}

static bool opens_like(const char *line, Language language) {
    for (const char *opening = languages[language].openings + 1; *opening;
         opening += strcspn(opening, "|") + 1)
        if (strncmp(line, opening, strcspn(opening, "|")) == 0)
            return true;
    return false;
}

Language language_detect(const char *name, const char *text) {
    for (Language language = 0; name && language < LANGUAGE_COUNT; language++)
        if (string_ends_with_folded(name, languages[language].extension))
            return language;
    int lead = 0;
    for (const char *line = text; line && *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        lead += opens_like(line, LANGUAGE_PYTHON) - opens_like(line, LANGUAGE_JAVA);
    }
    return lead > 0 ? LANGUAGE_PYTHON : LANGUAGE_JAVA;
}

static void run_front_end(void *context) {
    Compilation *compilation = context;
    const CompileRequest *request = compilation->request;
    const FrontEnd *front_end = front_end_for(request->language);
    compilation_add_file(compilation, request->name ? request->name : "", request->text);

    compilation->program->dialect = front_end->dialect;
    for (const char *const *word = front_end->lexicon->keywords; *word; word++)
        compilation_name(compilation, *word)->reserved = true;
    front_end->compile(compilation);
}

Program *karel_compile(const CompileRequest *request, Diagnostics *diagnostics) {
    Compilation compilation = {
        .request = request, .diagnostics = diagnostics, .program = NEW(Program)};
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
