/* One run of a compiler: its files, its memory, its messages and the program that it is writing. An
 * error unwinds to the nearest compilation_attempt, so whatever a front end allocates belongs in
 * the arena. */
#pragma once

#include "games/karel/lang/compile.h"
#include "games/karel/lang/emitter.h"
#include "games/karel/lang/lexicon.h"
#include "games/karel/lang/vocabulary.h"

#include <setjmp.h>

typedef struct Compilation {
    const LanguageInfo *language;
    const CompileRequest *request;
    Diagnostics *diagnostics;
    Program *program;
    Arena arena;
    NameTable names;
    Emitter emitter;
    Vocabulary vocabulary; /* of the files so far */
    size_t source_bytes;
    size_t imported_names;
    int errors;
    int warnings;
    jmp_buf *on_error;
} Compilation;

/* Runs `work`, and returns false if that ended in an error. After very many errors it stops running
 * anything. */
bool compilation_attempt(Compilation *compilation, void (*work)(void *context), void *context);

_Noreturn void compilation_fail(Compilation *compilation, SourcePlace place, const char *format,
                                ...) PRINTF_LIKE(3, 4);
void compilation_warn(Compilation *compilation, SourcePlace place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* These three fail as well. `construct` is plural, such as "lambda expressions". */
_Noreturn void compilation_unsupported(Compilation *compilation, SourcePlace place,
                                       const char *construct);
_Noreturn void compilation_too_deep(Compilation *compilation, SourcePlace place);
/* For passing PROGRAM_MAX_CHAIN. */
_Noreturn void compilation_too_long(Compilation *compilation, SourcePlace place);

NEVER_NULL Name *compilation_name(Compilation *compilation, const char *text);

/* The command of that name that this program's course has, or NULL. The student's own definitions
 * come first. */
const KarelCommand *compilation_command(const Compilation *compilation, const char *name,
                                        size_t length);

/* Whether the command is worth suggesting to this program's author. */
bool compilation_suggests(const Compilation *compilation, const KarelCommand *command);

/* Adds a copy of a source file, and returns its number. */
int compilation_add_file(Compilation *compilation, const char *name, const char *text);

/* Adds the file with this name and the language's extension from beside the program; -1 if there is
 * none. */
int compilation_add_sibling(Compilation *compilation, const char *stem, SourcePlace wanted_at);

/* From the start of one place to the end of another. */
static inline SourcePlace place_through(SourcePlace first, SourcePlace last) {
    first.length = last.offset + last.length - first.offset;
    return first;
}
