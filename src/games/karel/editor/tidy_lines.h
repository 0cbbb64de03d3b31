/* What tidying needs to know of a text: its lines, and its code apart from comments and strings.
 * Also the two ways of choosing each line's indentation. Release TidyLines with tidy_lines_free. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "games/karel/lang/language.h"

enum { TIDY_TAB_WIDTH = 4 };

typedef enum {
    LINE_BLANK,
    LINE_CODE,
    LINE_COMMENT,    /* and nothing else */
    LINE_IN_COMMENT, /* it begins within a comment */
    LINE_IN_STRING,
} TidyLineKind;

typedef struct {
    TidyLineKind kind;
    size_t start; /* offsets in the text */
    size_t code;  /* after the leading blanks */
    size_t end;
    char last;  /* its last character of code, or NUL */
    int width;  /* of its indentation, in columns */
    int wanted; /* the width that it is to have */
} TidyLine;

typedef struct {
    const char *text;
    char *code; /* the text, with spaces for comments and double quotes for strings */
    ARRAY(TidyLine) lines;
} TidyLines;

TidyLines tidy_lines_read(const Lexicon *lexicon, const char *text);
void tidy_lines_free(TidyLines *lines);

/* These set `wanted` for each line that is LINE_CODE or LINE_COMMENT, and for the rest of a
 * comment. `step` is the width of one level. */
void tidy_by_braces(TidyLines *lines, int step);
bool tidy_by_indentation(TidyLines *lines, int step, Error *error);
