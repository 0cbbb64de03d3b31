/* JavaScript's tokens, and the values of its literals. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/lang/javascript/runtime/numbers.h"
#include "games/karel/machine/strings.h"

#include <ctype.h>

enum {
    OCTAL = 8,
    UNICODE_DIGITS = 4,
    OCTAL_DIGITS = 3,
    LAST_CODEPOINT = 0x10FFFF,
};

static const char *const keywords[] = {
    "break",  "case",     "catch", "class",  "const",  "continue",   "debugger", "default",
    "delete", "do",       "else",  "enum",   "export", "extends",    "false",    "finally",
    "for",    "function", "if",    "import", "in",     "instanceof", "let",      "new",
    "null",   "return",   "super", "switch", "this",   "throw",      "true",     "try",
    "typeof", "var",      "void",  "while",  "with",   NULL};

static const char *const long_symbols[] = {
    ">>>=", "===", "!==", "**=", "<<=", ">>=", ">>>", "&&=", "||=", "?\?=", "...", "==",
    "!=",   "<=",  ">=",  "&&",  "||",  "??",  "?.",  "++",  "--",  "+=",   "-=",  "*=",
    "/=",   "%=",  "&=",  "|=",  "^=",  "<<",  ">>",  "**",  "=>",  NULL};

const Lexicon javascript_lexicon = {.keywords = keywords,
                                    .long_symbols = long_symbols,
                                    .short_symbols = "(){}[];,.=<>!~?:+-*/&|^%",
                                    .line_comment = "//",
                                    .block_comments = true,
                                    .templates = true,
                                    .string_prefixes = ""};

typedef struct {
    Scanner scanner;
    ARRAY(bool) braces; /* for each one that is open: whether it is a template's `${` */
} Lexer;

static void skip_comment(Scanner *scanner) {
    const char *end = strstr(scanner_rest(scanner) + 2, "*/");
    if (end)
        scanner_skip(scanner, (size_t)(end + 2 - scanner_rest(scanner)));
    else
        compilation_fail(scanner->compilation, scanner_place(scanner, 2),
                         "this comment is never closed: it needs a `*/` at its end");
}

static void take_template(Lexer *lexer) {
    Scanner *scanner = &lexer->scanner;
    const char *text = scanner_rest(scanner);
    size_t at = 1;
    for (; text[at] && text[at] != '`' && !string_starts_with(text + at, "${"); at++)
        at += text[at] == '\\' && text[at + 1];
    if (!text[at])
        compilation_fail(scanner->compilation, scanner_place(scanner, 1),
                         "this template string is never closed: it needs a backquote at its end");
    if (text[at] == '$')
        ARENA_PUSH(&scanner->compilation->arena, &lexer->braces, true);
    scanner_add(scanner, TOKEN_STRING, at + (text[at] == '$' ? 2 : 1));
}

/* Where a value must come, a `/` can only open a regular expression. */
static void refuse_regular_expression(const Scanner *scanner) {
    static const char *const before[] = {"(",  ",",  "=", ":",      "[",  "!",
                                         "&&", "||", "?", "return", "=>", NULL};
    const char *rest = scanner_rest(scanner) + 1;
    if (scanner->tokens.count && token_is_any(&ARRAY_LAST(&scanner->tokens), before) &&
        rest[strcspn(rest, "/\n")] == '/')
        compilation_unsupported(scanner->compilation, scanner_place(scanner, 1),
                                "regular expressions");
}

/* A second point, or one after a number that can have none, asks for a property: `1.5.toFixed`. */
static size_t number_length(const Scanner *scanner) {
    const char *text = scanner_rest(scanner);
    const size_t length = lexicon_number(text, scanner_left(scanner));
    if (!length)
        return 0;
    size_t at = strspn(text, "0123456789_");
    const bool octal = *text == '0' && at > 1 && strspn(text, "01234567") == at;
    at += text[at] == '.' && !octal;
    while (at < length && text[at] != '.')
        at++;
    return at;
}

static void take_code(Lexer *lexer) {
    Scanner *scanner = &lexer->scanner;
    const char *text = scanner_rest(scanner);
    const bool resumes = *text == '}' && lexer->braces.count && ARRAY_POP(&lexer->braces);
    const size_t number = number_length(scanner);
    if (*text == '{')
        ARENA_PUSH(&scanner->compilation->arena, &lexer->braces, false);
    if (*text == '/')
        refuse_regular_expression(scanner);
    if (*text == '#')
        compilation_fail(scanner->compilation, scanner_place(scanner, 1),
                         "a comment starts with `//` in JavaScript, not with `#`");
    if (*text == '`' || resumes)
        take_template(lexer);
    else if (number)
        scanner_add(scanner, TOKEN_NUMBER, number);
    else if (string_starts_with(text, "?.") && isdigit((unsigned char)text[2]))
        scanner_add(scanner, TOKEN_SYMBOL, 1);
    else
        scanner_take_token(scanner);
}

TokenReader js_tokenize(Compilation *compilation) {
    Lexer lexer = {.scanner = scanner_for_file(compilation, 0)};
    lexer.scanner.takes_any_space = true;
    Scanner *scanner = &lexer.scanner;
    if (string_starts_with(scanner->text, "#!"))
        scanner_skip_line(scanner);
    for (scanner_skip_blanks(scanner); scanner_left(scanner); scanner_skip_blanks(scanner)) {
        const char *text = scanner_rest(scanner);
        if (*text == '\x1A')
            break; /* DOS ended files with that */
        if (*text == '\n' || *text == '\v')
            scanner_skip(scanner, 1);
        else if (text[0] == '/' && text[1] == '/')
            scanner_skip_line(scanner);
        else if (text[0] == '/' && text[1] == '*')
            skip_comment(scanner);
        else
            take_code(&lexer);
    }
    return scanner_finish(scanner);
}

/* The digits without their underscores, each of which must stand between two digits. */
static char *without_separators(Compilation *compilation, const Name *number) {
    const char *text = number->text;
    const char *digits = tolower(text[1]) == 'x' ? "0123456789abcdefABCDEF" : "0123456789";
    char *plain = arena_new(&compilation->arena, number->length + 1);
    for (size_t from = 0, to = 0; from < number->length; from++)
        if (text[from] != '_' || !strchr(digits, text[from - 1]) ||
            !strspn(text + from + 1, digits))
            plain[to++] = text[from];
    return plain;
}

Value js_read_number(Compilation *compilation, const Token *token) {
    const char *text = without_separators(compilation, token->name);
    const size_t length = strlen(text);
    if (strspn(text, "0123456789") == length - 1 && text[length - 1] == 'n')
        compilation_unsupported(compilation, token->place, "BigInt numbers");
    const bool octal = *text == '0' && strspn(text, "01234567") == length;
    size_t used = 0;
    const double number = octal ? js_parse_digits(text, OCTAL, &used) : js_parse_number(text);
    if (isnan(number))
        compilation_fail(compilation, token->place,
                         "%s is not a number, and a name cannot start with a digit",
                         token_describe(token).text);
    return value_double(number);
}

/* `at` is on the `x` or `u` of \xe9, \u03a3 or \u{1f600}. */
static uint32_t read_hexadecimal(Compilation *compilation, const Token *token, size_t *at) {
    const char *text = token->name->text + *at;
    const bool braced = text[0] == 'u' && text[1] == '{';
    const size_t fixed = text[0] == 'x' ? 2 : UNICODE_DIGITS;
    const char *digits = text + 1 + braced;
    const size_t found = strspn(digits, "0123456789abcdefABCDEF");
    const size_t count = braced ? found : fixed;
    uint64_t value = 0;
    if (found < count || (braced && digits[count] != '}') ||
        digits_parse(digits, count, HEXADECIMAL, &value) != DIGITS_GOOD || value > LAST_CODEPOINT)
        compilation_fail(compilation, token->place,
                         "`\\%c` in a string needs hexadecimal digits after it; for a backslash "
                         "itself write `\\\\`",
                         text[0]);
    *at += 1 + count + (braced ? 2 : 0);
    return (uint32_t)value;
}

/* `at` is just after the backslash. A character that starts no escape stands for itself. */
static uint32_t read_escape(Compilation *compilation, const Token *token, size_t *at) {
    static const char letters[] = "btnvfr";
    static const char meanings[] = "\b\t\n\v\f\r";
    const char *text = token->name->text + *at;
    if (*text == 'x' || *text == 'u')
        return read_hexadecimal(compilation, token, at);
    const size_t most_octal = *text <= '3' ? OCTAL_DIGITS : 2;
    const size_t found = strspn(text, "01234567");
    uint64_t value = 0;
    if (found) {
        digits_parse(text, MIN(found, most_octal), OCTAL, &value);
        *at += MIN(found, most_octal);
        return (uint32_t)value;
    }
    const char *letter = strchr(letters, *text);
    const uint32_t character = utf8_next(token->name->text, token->name->length, at);
    return letter ? (uint32_t)meanings[letter - letters] : character;
}

Value js_read_string(Compilation *compilation, const Token *token) {
    const char *text = token->name->text;
    const size_t end = token->name->length - (text[token->name->length - 1] == '{' ? 2 : 1);
    if (string_starts_with(text, "\"\"\"") || string_starts_with(text, "'''"))
        compilation_fail(compilation, token->place,
                         "triple quotes are Python; in JavaScript a long comment goes between "
                         "`/*` and `*/`");
    uint32_t *units = arena_new(&compilation->arena, (end + 1) * sizeof *units);
    size_t count = 0;
    for (size_t at = 1; at < end;) {
        const uint32_t character = utf8_next(text, end, &at);
        if (character == '\\' && text[at] == '\n')
            at++;
        else
            count +=
                unit_split(character == '\\' ? read_escape(compilation, token, &at) : character,
                           units + count);
    }
    return emit_string(&compilation->emitter, units, count);
}

Value js_constant(Compilation *compilation, const char *text) {
    const size_t length = strlen(text);
    uint32_t *units = arena_new(&compilation->arena, (length + 1) * sizeof *units);
    size_t count = 0;
    for (size_t at = 0; at < length;)
        count += unit_split(utf8_next(text, length, &at), units + count);
    return emit_string(&compilation->emitter, units, count);
}
