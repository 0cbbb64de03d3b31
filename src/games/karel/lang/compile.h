/* From source text to a Program, in any of Karel's languages. Nothing here touches a file. */
#pragma once

#include "games/karel/lang/diagnostics.h"
#include "games/karel/lang/language.h"

enum {
    PROGRAM_MAX_BYTES = MIB,
    PROGRAM_MAX_NESTING = 200,
    PROGRAM_MAX_CHAIN = 1000,
    PROGRAM_MAX_ARGUMENTS = 255,
};

/* Gives the text of a file beside the program, such as "Base.java", for the compiler to free; NULL
 * if there is none. The name is always an identifier and an extension. */
typedef char *(*SiblingReader)(void *context, const char *file_name);

typedef struct {
    const char *name; /* for messages, and for choosing among several classes; may have folders */
    const char *text; /* UTF-8 with LF line ends, as base/text.h gives it */
    SiblingReader read_sibling; /* may be NULL */
    void *context;
} CompileRequest;

/* The program, which the caller frees, or NULL after adding at least one error. Either way it may
 * add warnings. */
Program *karel_compile(const LanguageInfo *language, const CompileRequest *request,
                       Diagnostics *diagnostics);
