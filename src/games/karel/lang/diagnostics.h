/* What a compiler has to say about a program. A zeroed list is empty; it owns its strings until
 * diagnostics_free. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "games/karel/machine/program.h"

typedef enum { DIAGNOSTIC_ERROR, DIAGNOSTIC_WARNING } DiagnosticLevel;

typedef struct {
    DiagnosticLevel level;
    SourcePlace place;
    char *file;    /* its name */
    char *message; /* starts in lower case, with code in `backquotes` */
    char *excerpt; /* the source line, and under it a line of carets; empty if there is no place */
} Diagnostic;

typedef ARRAY(Diagnostic) Diagnostics;

void diagnostics_add(Diagnostics *list, DiagnosticLevel level, const char *file, const char *text,
                     SourcePlace place, const char *message);
void diagnostics_drop_last(Diagnostics *list);
void diagnostics_free(Diagnostics *list);

const Diagnostic *diagnostics_first_error(const Diagnostics *list); /* or NULL */

/* Copies the file, line, column and message. Returns false. */
bool diagnostic_to_error(const Diagnostic *diagnostic, Error *error);

/* Adds "FILE:LINE:COLUMN: message" ("...: warning: message") and the excerpt, as whole lines safe
 * for a terminal. */
void diagnostic_print(const Diagnostic *diagnostic, Buffer *out);

/* Adds the line of `text` that holds the place, and a line of carets under the place. Long lines
 * are cut. */
void diagnostic_excerpt(const char *text, SourcePlace place, Buffer *out);
