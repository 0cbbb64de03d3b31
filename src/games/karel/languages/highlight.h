/* Sorts source text into kinds for an editor to colour, a line at a time. Also lists the library's
 * words. Nothing here allocates. */
#pragma once

#include "games/karel/languages/table.h"

typedef enum {
    SYNTAX_PLAIN,
    SYNTAX_KEYWORD,
    SYNTAX_COMMAND,   /* the library's actions */
    SYNTAX_CONDITION, /* the library's questions */
    SYNTAX_CONSTANT,  /* the library's colours */
    SYNTAX_NUMBER,
    SYNTAX_STRING,
    SYNTAX_COMMENT,
    SYNTAX_INVALID, /* such as a curly quote */
    SYNTAX_KINDS
} SyntaxKind;

/* What a line leaves open for the next, such as a comment. A file starts with 0. */
typedef uint8_t SyntaxState;

/* Writes a SyntaxKind for each of the line's bytes to `kinds`, unless that is NULL. Returns the
 * next line's state. */
SyntaxState highlight_line(Language language, const char *line, size_t length, SyntaxState state,
                           uint8_t *kinds);

typedef struct {
    const char *name; /* static */
    SyntaxKind kind;
    bool takes_argument;
} LanguageWord;

enum { LANGUAGE_MAX_WORDS = 64 };

/* The library's commands, conditions and colours in this language's spelling, for completion.
 * Returns how many. */
int language_words(Language language, LanguageWord words[LANGUAGE_MAX_WORDS]);
