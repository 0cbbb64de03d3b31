/* How a language's text falls into words, numbers, strings and comments: what its lexer and the
 * highlighter share. A Lexicon is static data. Nothing here allocates. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *const *keywords;     /* then NULL */
    const char *const *long_symbols; /* longest first, then NULL */
    const char *short_symbols;       /* those of one character */
    const char *line_comment;
    bool block_comments;
    bool templates;              /* strings in backquotes, which may span lines */
    const char *string_prefixes; /* letters that may stand before a quote */
} Lexicon;

/* Each gives the length in bytes of what starts at `text`, or 0 if no such thing does. */
size_t lexicon_word(const char *text, size_t length);
size_t lexicon_number(const char *text, size_t length); /* with any letters that cling to it */
size_t lexicon_symbol(const Lexicon *lexicon, const char *text, size_t length);
size_t lexicon_blank(const char *text,
                     size_t length); /* one blank of any width, but not a line end */

/* The length of the letters and the opening quotes of a string, or 0. `quotes` gets how many quotes
 * there are. */
size_t lexicon_string_opening(const Lexicon *lexicon, const char *text, size_t length,
                              size_t *quotes);

/* The length of a string's content and closing quotes. If `closed` comes back false, it ran into
 * the end of the text, or a string with single quotes ran into the end of its line. */
size_t lexicon_string_rest(const char *text, size_t length, char quote, size_t quotes,
                           bool *closed);

/* The length of the comment or string that starts here, or 0. The text ends with a NUL. */
size_t lexicon_comment_or_string(const Lexicon *lexicon, const char *text, size_t length);
