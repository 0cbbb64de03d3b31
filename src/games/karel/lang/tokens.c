#include "games/karel/lang/tokens.h"

#include "base/utf8.h"

#include <ctype.h>

enum {
    CONTINUATION_MASK = 0xC0,
    LONGEST_QUOTED = 40,
    ASCII_DELETE = 0x7F,
};

/* What word processors and handouts put in the place of plain characters. */
static const struct {
    const char *characters;
    const char *what;
    const char *plain;
} lookalikes[] = {
    {.characters = "“”„‟″＂«»", .what = "a curly quote", .plain = "\""},
    {.characters = "‘’‚′´`", .what = "a curly quote", .plain = "'"},
    {.characters = "–—−‐‑", .what = "a long dash", .plain = "-"},
    {.characters = "×∗", .what = "a times sign", .plain = "*"},
    {.characters = "÷", .what = "a division sign", .plain = "/"},
    {.characters = "≤", .what = "a maths sign", .plain = "<="},
    {.characters = "≥", .what = "a maths sign", .plain = ">="},
    {.characters = "≠", .what = "a maths sign", .plain = "!="},
    {.characters = "（", .what = "a wide bracket", .plain = "("},
    {.characters = "）", .what = "a wide bracket", .plain = ")"},
    {.characters = "｛", .what = "a wide brace", .plain = "{"},
    {.characters = "｝", .what = "a wide brace", .plain = "}"},
    {.characters = "；\xCD\xBE", .what = "another kind of semicolon", .plain = ";"},
    {.characters = "：", .what = "a wide colon", .plain = ":"},
    {.characters = "，", .what = "a wide comma", .plain = ","},
};

Scanner scanner_for_file(Compilation *compilation, int file) {
    const char *text = program_file_text(compilation->program, file);
    return (Scanner){.compilation = compilation,
                     .lexicon = compilation->language->lexicon,
                     .text = text,
                     .end = (int)strlen(text),
                     .here = {.file = file, .line = 1, .column = 1}};
}

SourcePlace scanner_place(const Scanner *scanner, size_t length) {
    SourcePlace place = scanner->here;
    place.length = (int)length;
    return place;
}

/* Columns count characters, so a UTF-8 continuation byte (10xxxxxx) adds none. */
void scanner_skip(Scanner *scanner, size_t length) {
    SourcePlace *here = &scanner->here;
    for (; length; length--) {
        const unsigned char byte = (unsigned char)scanner->text[here->offset++];
        if (byte == '\n') {
            here->line++;
            here->column = 1;
        } else if ((byte & CONTINUATION_MASK) != ASCII_END) {
            here->column++;
        }
    }
}

void scanner_skip_line(Scanner *scanner) {
    const size_t length = strcspn(scanner_rest(scanner), "\n");
    scanner_skip(scanner, MIN(length, scanner_left(scanner)));
}

/* Text pasted from a web page brings spaces that are not the space. They count as one here. */
static void warn_of_invisible(Scanner *scanner, size_t size) {
    size_t at = 0;
    if (scanner->warned_line == scanner->here.line)
        return;
    scanner->warned_line = scanner->here.line;
    compilation_warn(scanner->compilation, scanner_place(scanner, size),
                     "there is an invisible character here (U+%04X), which real %s rejects; "
                     "delete it or type an ordinary space",
                     (unsigned)utf8_next(scanner_rest(scanner), size, &at),
                     scanner->compilation->language->name);
}

void scanner_skip_blanks(Scanner *scanner) {
    for (size_t size; (size = lexicon_blank(scanner_rest(scanner), scanner_left(scanner)));) {
        if (size > 1 && !scanner->takes_any_space)
            warn_of_invisible(scanner, size);
        scanner_skip(scanner, size);
    }
}

void scanner_add(Scanner *scanner, TokenKind kind, size_t length) {
    Compilation *compilation = scanner->compilation;
    Name *name =
        names_intern(&compilation->names, &compilation->arena, scanner_rest(scanner), length);
    const Token token = {.kind = name->reserved ? TOKEN_KEYWORD : kind,
                         .place = scanner_place(scanner, length),
                         .name = name};
    ARENA_PUSH(&compilation->arena, &scanner->tokens, token);
    scanner_skip(scanner, length);
}

_Noreturn static void fail_on_character(const Scanner *scanner) {
    size_t size = 0;
    const uint32_t codepoint = utf8_next(scanner_rest(scanner), scanner_left(scanner), &size);
    const SourcePlace place = scanner_place(scanner, size);
    const char *character = arena_string(&scanner->compilation->arena, scanner_rest(scanner), size);
    for (int i = 0; i < COUNT_OF(lookalikes); i++)
        if (strstr(lookalikes[i].characters, character))
            compilation_fail(
                scanner->compilation, place,
                "%s is %s, as word processors and handouts have; type a plain `%s` instead",
                character, lookalikes[i].what, lookalikes[i].plain);
    if (codepoint < ' ' || (codepoint >= ASCII_DELETE && codepoint < CODEPOINT_NO_BREAK_SPACE) ||
        codepoint == CODEPOINT_INVALID)
        compilation_fail(scanner->compilation, place,
                         "there is an unreadable character here (U+%04X); delete it", codepoint);
    compilation_fail(scanner->compilation, place,
                     "`%s` has no meaning in %s outside strings and comments", character,
                     scanner->compilation->language->name);
}

static bool take_string(Scanner *scanner) {
    const char *text = scanner_rest(scanner);
    size_t quotes = 0;
    const size_t opening =
        lexicon_string_opening(scanner->lexicon, text, scanner_left(scanner), &quotes);
    if (!opening)
        return false;
    bool closed;
    const size_t rest = lexicon_string_rest(text + opening, scanner_left(scanner) - opening,
                                            text[opening - 1], quotes, &closed);
    if (closed) {
        scanner_add(scanner, TOKEN_STRING, opening + rest);
        return true;
    }
    const char *content = arena_string(&scanner->compilation->arena, text + opening, rest);
    const bool curly = quotes == 1 && (strstr(content, "”") || strstr(content, "’"));
    compilation_fail(scanner->compilation, scanner_place(scanner, opening),
                     "this string is never closed: it needs a `%.*s` at its end%s", (int)quotes,
                     text + opening - quotes, curly ? ", and a curly quote does not count" : "");
}

void scanner_take_token(Scanner *scanner) {
    if (take_string(scanner))
        return;
    const char *text = scanner_rest(scanner);
    const size_t left = scanner_left(scanner);
    const size_t word = lexicon_word(text, left);
    const size_t number = lexicon_number(text, left);
    if (word || number) {
        scanner_add(scanner, word ? TOKEN_NAME : TOKEN_NUMBER, word + number);
        return;
    }
    const size_t symbol = lexicon_symbol(scanner->lexicon, text, left);
    if (!symbol)
        fail_on_character(scanner);
    scanner_add(scanner, TOKEN_SYMBOL, symbol);
}

TokenReader scanner_finish(Scanner *scanner) {
    scanner_add(scanner, TOKEN_END, 0);
    return (TokenReader){.compilation = scanner->compilation,
                         .first = scanner->tokens.items,
                         .next = scanner->tokens.items};
}

bool token_is_any(const Token *token, const char *const *spellings) {
    while (*spellings && !token_is(token, *spellings))
        spellings++;
    return *spellings != NULL;
}

Label token_describe(const Token *token) {
    if (token->kind == TOKEN_END)
        return (Label){.text = "the end of the file"};
    if (token->kind == TOKEN_STRING)
        return (Label){.text = "a string"};
    if (token->kind >= TOKEN_NEWLINE)
        return (Label){.text = "the end of the line"};
    char start[LONGEST_QUOTED];
    utf8_copy(start, sizeof start, token->name->text);
    return format_label("`%s`", start);
}

const Token *reader_peek(const TokenReader *reader, int ahead) {
    const Token *token = reader->next;
    for (; ahead > 0 && token->kind != TOKEN_END; ahead--)
        token++;
    return token;
}

const Token *reader_take(TokenReader *reader) {
    return reader->next->kind == TOKEN_END ? reader->next : reader->next++;
}

bool reader_accept(TokenReader *reader, const char *spelling) {
    if (!reader_at(reader, spelling))
        return false;
    reader->next++;
    return true;
}

SourcePlace reader_since(const TokenReader *reader, SourcePlace start) {
    return place_through(start, reader->next[-1].place);
}

SourcePlace reader_gap(const TokenReader *reader) {
    if (reader->next == reader->first)
        return reader->next->place;
    const Token *last = reader->next - 1;
    Scanner scanner = {.text = program_file_text(reader->compilation->program, last->place.file),
                       .here = last->place};
    scanner_skip(&scanner, (size_t)last->place.length);
    return scanner_place(&scanner, 0);
}

void reader_descend(TokenReader *reader) {
    if (++reader->nesting > PROGRAM_MAX_NESTING)
        compilation_too_deep(reader->compilation, reader->next->place);
}

void reader_ascend(TokenReader *reader) {
    reader->nesting--;
}

static unsigned digit_value(char character) {
    if (!isxdigit((unsigned char)character))
        return HEXADECIMAL;
    return (unsigned)(character <= '9' ? character - '0' : tolower(character) - 'a' + DECIMAL);
}

DigitsResult digits_parse(const char *text, size_t length, unsigned base, uint64_t *value) {
    bool overflow = false;
    *value = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '_' && i > 0 && i + 1 < length)
            continue;
        if (digit_value(text[i]) >= base)
            return DIGITS_MALFORMED;
        overflow |= __builtin_mul_overflow(*value, base, value);
        overflow |= __builtin_add_overflow(*value, digit_value(text[i]), value);
    }
    if (length == 0)
        return DIGITS_MALFORMED;
    return overflow ? DIGITS_TOO_LARGE : DIGITS_GOOD;
}

bool digits_parse_real(const char *text, size_t length, bool single, double *value) {
    Buffer plain = {0};
    for (size_t i = 0; i < length; i++) {
        const bool between_digits = i > 0 && i + 1 < length && digit_value(text[i - 1]) < DECIMAL &&
                                    digit_value(text[i + 1]) < DECIMAL;
        if (text[i] != '_' || !between_digits)
            buffer_add_char(&plain, text[i]);
    }
    const char *digits = buffer_text(&plain);
    char *end;
    *value = single ? (double)strtof(digits, &end) : strtod(digits, &end);
    const bool good = plain.length && end == digits + plain.length &&
                      strspn(digits, "0123456789.eE+-") == plain.length;
    buffer_free(&plain);
    return good;
}
