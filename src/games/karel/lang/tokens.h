/* A file as a row of tokens: the Scanner that a lexer makes them with, and the TokenReader that a
 * parser takes them from. Both borrow the Compilation, and the tokens live in its arena. */
#pragma once

#include "base/format.h"
#include "games/karel/lang/compilation.h"

#include <string.h>

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_SYMBOL,
    TOKEN_NUMBER,
    TOKEN_STRING, /* with its quotes, and its escapes not yet worked out */
    TOKEN_NEWLINE,
    TOKEN_INDENT,
    TOKEN_DEDENT,
} TokenKind;

typedef struct {
    TokenKind kind;
    SourcePlace place;
    Name *name; /* as it is spelt; "" for the kinds that have no spelling */
} Token;

typedef struct {
    Compilation *compilation;
    const Lexicon *lexicon;
    const char *text; /* of the whole file */
    int end;          /* the offset at which to stop */
    SourcePlace here;
    bool takes_any_space; /* the real language does, so there is no warning of one */
    int warned_line;
    ARRAY(Token) tokens;
} Scanner;

Scanner scanner_for_file(Compilation *compilation, int file);

static inline const char *scanner_rest(const Scanner *scanner) {
    return scanner->text + scanner->here.offset;
}
static inline size_t scanner_left(const Scanner *scanner) {
    return (size_t)(scanner->end - scanner->here.offset);
}

SourcePlace scanner_place(const Scanner *scanner, size_t length); /* of the next bytes */
void scanner_skip(Scanner *scanner, size_t length);
void scanner_skip_line(Scanner *scanner); /* up to its line end */
void scanner_skip_blanks(Scanner *scanner);
void scanner_add(Scanner *scanner, TokenKind kind, size_t length);

/* Adds the name, keyword, number, string or symbol that comes next, or fails and says what is there
 * instead. */
void scanner_take_token(Scanner *scanner);

typedef struct {
    Compilation *compilation;
    /* the last token is a TOKEN_END */
    const Token *first;
    const Token *next;
    int nesting;
} TokenReader;

/* Ends the row, and starts to read it. */
TokenReader scanner_finish(Scanner *scanner);

static inline bool token_is(const Token *token, const char *spelling) {
    return token->name->text[0] == spelling[0] && strcmp(token->name->text, spelling) == 0;
}

bool token_is_any(const Token *token, const char *const *spellings); /* the list ends with NULL */
Label token_describe(const Token *token); /* "`else`", "the end of the file" */

static inline bool reader_at(const TokenReader *reader, const char *spelling) {
    return token_is(reader->next, spelling);
}

const Token *reader_peek(const TokenReader *reader, int ahead);
const Token *reader_take(TokenReader *reader); /* it never passes the end */
bool reader_accept(TokenReader *reader, const char *spelling);

SourcePlace reader_since(const TokenReader *reader,
                         SourcePlace start);       /* through the last token taken */
SourcePlace reader_gap(const TokenReader *reader); /* just after it */

/* These two bracket whatever can hold more of its own kind. The first fails past
 * PROGRAM_MAX_NESTING. */
void reader_descend(TokenReader *reader);
void reader_ascend(TokenReader *reader);

/* Reads digits in a base up to 16, with underscores between them. */
typedef enum { DIGITS_GOOD, DIGITS_MALFORMED, DIGITS_TOO_LARGE } DigitsResult;
DigitsResult digits_parse(const char *text, size_t length, unsigned base, uint64_t *value);

/* Reads a decimal fraction, with an optional exponent and underscores between digits. */
bool digits_parse_real(const char *text, size_t length, bool single, double *value);
