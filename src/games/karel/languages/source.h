/* A program's text and what it compiles to. A KarelSource owns all of it: release it with
 * karel_source_free. */
#pragma once

#include "games/karel/lang/compile.h"
#include "games/karel/languages/table.h"

/* A file beside the program that the compiler read for it. */
typedef struct {
    char *path;
    bool recognized; /* its text is plainly a Karel program's */
} SiblingFile;

typedef struct {
    char *name; /* its file's path, or just a name if it did not come from the disk */
    char *text;
    Language language;
    Program *program; /* NULL if it does not compile */
    Diagnostics diagnostics;
    ARRAY(SiblingFile) siblings; /* from karel_source_compile_file, even if that fails */
} KarelSource;

/* Fills `source` whether or not it compiles, and returns whether it does. `error` gets the first
 * error. */
bool karel_source_compile(KarelSource *source, Language language, const CompileRequest *request,
                          Error *error);

/* The same for the text of a file, which may use the files beside it. */
bool karel_source_compile_file(KarelSource *source, const char *path, const char *text,
                               Error *error);

/* A SiblingReader whose context is the path of a folder. */
char *karel_source_read_beside(void *folder, const char *file_name);

void karel_source_free(KarelSource *source);

/* Whether a file in a folder is a program: by its extension or, for a .txt, by language_of_text. */
bool karel_is_program_file(const char *path);
