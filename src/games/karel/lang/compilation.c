#include "games/karel/lang/compilation.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ERRORS = 20,
    MOST_WARNINGS = 50,
    MOST_FILES = 100,
    MOST_SOURCE_BYTES = 4 * PROGRAM_MAX_BYTES,
};

/* An error leaves by longjmp, so no parser or checker function has to pass failure up. Attempts
 * nest: each puts the outer landing place back, however it ends. */
bool compilation_attempt(Compilation *compilation, void (*work)(void *context), void *context) {
    if (compilation->errors >= MOST_ERRORS)
        return false;
    jmp_buf *const outer = compilation->on_error;
    jmp_buf here;
    compilation->on_error = &here;
    if (setjmp(here) != 0) {
        compilation->on_error = outer;
        return false;
    }
    work(context);
    compilation->on_error = outer;
    return true;
}

PRINTF_LIKE(4, 0)
static void report(Compilation *compilation, DiagnosticLevel level, SourcePlace place,
                   const char *format, va_list arguments) {
    char message[ERROR_MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    utf8_mend(message);
    const SourceFile *file = &compilation->program->files.items[place.file];
    diagnostics_add(compilation->diagnostics, level, file->name, file->text, place, message);
}

void compilation_fail(Compilation *compilation, SourcePlace place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(compilation, DIAGNOSTIC_ERROR, place, format, arguments);
    va_end(arguments);
    compilation->errors++;
    longjmp(*compilation->on_error, 1);
}

void compilation_warn(Compilation *compilation, SourcePlace place, const char *format, ...) {
    if (compilation->warnings++ >= MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    report(compilation, DIAGNOSTIC_WARNING, place, format, arguments);
    va_end(arguments);
}

void compilation_unsupported(Compilation *compilation, SourcePlace place, const char *construct) {
    compilation_fail(compilation, place, "%s are not supported in Karel programs", construct);
}

void compilation_too_deep(Compilation *compilation, SourcePlace place) {
    compilation_fail(compilation, place,
                     "this is nested more than %d deep; split it into smaller parts",
                     PROGRAM_MAX_NESTING);
}

void compilation_too_long(Compilation *compilation, SourcePlace place) {
    compilation_fail(compilation, place,
                     "this chains more than %d operations; split it into smaller parts",
                     PROGRAM_MAX_CHAIN);
}

Name *compilation_name(Compilation *compilation, const char *text) {
    return names_intern(&compilation->names, &compilation->arena, text, strlen(text));
}

const KarelCommand *compilation_command(const Compilation *compilation, const char *name,
                                        size_t length) {
    const CommandSpelling spelling = compilation->language->spelling;
    const KarelCommand *command = karel_command_find(spelling, name, length);
    return command && vocabulary_has(compilation->vocabulary, spelling, command) ? command : NULL;
}

bool compilation_suggests(const Compilation *compilation, const KarelCommand *command) {
    const unsigned courses = compilation->vocabulary.courses;
    return command->names[compilation->language->spelling] &&
           (!courses || (command->courses & courses));
}

static void note_vocabulary(Compilation *compilation, int file, const char *text) {
    const Vocabulary found = vocabulary_of_text(compilation->language, text);
    if (found.foreign)
        compilation_fail(compilation, (SourcePlace){.file = file},
                         "this is a program for %s, which is not supported; Quadrille runs those "
                         "for Stanford's Karel, CodeHS, stanCode and Reeborg's World",
                         found.foreign);
    Vocabulary *known = &compilation->vocabulary;
    known->imports_library |= found.imports_library;
    known->courses = known->imports_library ? COURSE_STANFORD : known->courses | found.courses;
    compilation->program->courses = known->courses;
    compilation->emitter.world_decides =
        !known->courses && compilation->language->spelling == SPELLING_SNAKE_CASE;
}

int compilation_add_file(Compilation *compilation, const char *name, const char *text) {
    const size_t length = strlen(text);
    const bool fits = length <= PROGRAM_MAX_BYTES;
    const int file = (int)compilation->program->files.count;
    ARRAY_PUSH(&compilation->program->files,
               (SourceFile){.name = string_copy(name), .text = string_copy(fits ? text : "")});
    if (!fits)
        compilation_fail(compilation, (SourcePlace){.file = file},
                         "a program may be up to 1 MB long, and this is longer");
    compilation->source_bytes += length;
    note_vocabulary(compilation, file, text);
    return file;
}

static const char *move_to_arena(Compilation *compilation, char *text) {
    const char *copy = text ? arena_string(&compilation->arena, text, strlen(text)) : NULL;
    free(text);
    return copy;
}

int compilation_add_sibling(Compilation *compilation, const char *stem, SourcePlace wanted_at) {
    const CompileRequest *request = compilation->request;
    if (!request->read_sibling)
        return -1;
    const char *own_path = program_file_name(compilation->program, 0);
    const int folder = (int)(path_name(own_path) - own_path);
    const char *path = move_to_arena(compilation, string_printf("%.*s%s%s", folder, own_path, stem,
                                                                compilation->language->extension));
    if (string_equal(path, own_path))
        return -1;
    const char *text =
        move_to_arena(compilation, request->read_sibling(request->context, path + folder));
    if (!text)
        return -1;
    if (compilation->program->files.count >= MOST_FILES ||
        compilation->source_bytes > MOST_SOURCE_BYTES)
        compilation_fail(compilation, wanted_at,
                         "a program may use up to %d files, of %d MB in all", MOST_FILES,
                         MOST_SOURCE_BYTES / MIB);
    return compilation_add_file(compilation, path, text);
}
