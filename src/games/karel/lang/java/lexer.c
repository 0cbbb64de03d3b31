/* Java's tokens, and the values of its literals. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/machine/strings.h"

#include <ctype.h>
#include <math.h>

enum {
    OCTAL = 8,
    UNICODE_DIGITS = 4,
    OCTAL_DIGITS = 3,
    BLOCK_QUOTES = 3,
    LOOK_BEHIND = 2, /* blank tokens before the first, so that the parser can always look back */
};

static const char *const keywords[] = {
    "abstract",  "assert",       "boolean",  "break",      "byte",    "case",       "catch",
    "char",      "class",        "const",    "continue",   "default", "do",         "double",
    "else",      "enum",         "extends",  "false",      "final",   "finally",    "float",
    "for",       "goto",         "if",       "implements", "import",  "instanceof", "int",
    "interface", "long",         "native",   "new",        "null",    "package",    "private",
    "protected", "public",       "return",   "short",      "static",  "strictfp",   "super",
    "switch",    "synchronized", "this",     "throw",      "throws",  "transient",  "true",
    "try",       "void",         "volatile", "while",      NULL};

static const char *const long_symbols[] = {
    ">>>=", "<<=", ">>=", ">>>", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--",
    "+=",   "-=",  "*=",  "/=",  "%=",  "&=", "|=", "^=", "<<", ">>", "->", "::", NULL};

const Lexicon java_lexicon = {.keywords = keywords,
                              .long_symbols = long_symbols,
                              .short_symbols = "(){}[];,.=<>!~?:+-*/&|^%@",
                              .line_comment = "//",
                              .block_comments = true,
                              .string_prefixes = ""};

static void skip_comment(Scanner *scanner) {
    const char *end = strstr(scanner_rest(scanner) + 2, "*/");
    if (end)
        scanner_skip(scanner, (size_t)(end + 2 - scanner_rest(scanner)));
    else
        compilation_fail(scanner->compilation, scanner_place(scanner, 2),
                         "this comment is never closed: it needs a `*/` at its end");
}

static TokenReader tokenize(Scanner *scanner) {
    Compilation *compilation = scanner->compilation;
    for (int i = 0; i < LOOK_BEHIND; i++)
        scanner_add(scanner, TOKEN_NEWLINE, 0);
    for (scanner_skip_blanks(scanner); scanner_left(scanner); scanner_skip_blanks(scanner)) {
        const char *text = scanner_rest(scanner);
        if (*text == '#')
            compilation_fail(compilation, scanner_place(scanner, 1),
                             "a comment starts with `//` in Java, not with `#`");
        if (string_starts_with(text, "\\u"))
            compilation_unsupported(compilation, scanner_place(scanner, 2),
                                    "`\\u` escapes outside quotes");
        if (*text == '\x1A')
            break; /* DOS ended files with that */
        if (*text == '\n')
            scanner_skip(scanner, 1);
        else if (text[0] == '/' && text[1] == '/')
            scanner_skip_line(scanner);
        else if (text[0] == '/' && text[1] == '*')
            skip_comment(scanner);
        else
            scanner_take_token(scanner);
    }
    TokenReader reader = scanner_finish(scanner);
    reader.first += LOOK_BEHIND;
    reader.next = reader.first;
    return reader;
}

TokenReader java_tokenize(Compilation *compilation, int file) {
    Scanner scanner = scanner_for_file(compilation, file);
    return tokenize(&scanner);
}

TokenReader java_tokenize_text(Compilation *compilation, const char *text, size_t length,
                               SourcePlace place) {
    Scanner scanner = {
        .compilation = compilation, .lexicon = &java_lexicon, .text = text, .end = (int)length};
    const TokenReader reader = tokenize(&scanner);
    for (size_t i = 0; i < scanner.tokens.count; i++)
        scanner.tokens.items[i].place = place;
    return reader;
}

_Noreturn static void fail_number(Compilation *compilation, const Token *token) {
    compilation_fail(compilation, token->place,
                     "%s is not a number, and a name cannot start with a digit",
                     token_describe(token).text);
}

static void read_real(Compilation *compilation, const Token *token, char suffix,
                      JavaExpression *literal) {
    double real;
    literal->type = java_type(suffix == 'f' ? JAVA_FLOAT : JAVA_DOUBLE);
    const size_t length = token->name->length - (suffix == 'f' || suffix == 'd');
    if (!digits_parse_real(token->name->text, length, suffix == 'f', &real))
        fail_number(compilation, token);
    const bool vanishes =
        real == 0 && strcspn(token->name->text, "123456789") < strcspn(token->name->text, "eE");
    if (isinf(real) || vanishes)
        compilation_fail(compilation, token->place, "this number is too %s for a `%s`",
                         vanishes ? "small" : "large", java_type_name(literal->type).text);
    literal->value = value_real(java_tag(literal->type), real);
}

/* `prefix` is the character after a leading 0, in lower case; 0 if there is none. */
static unsigned number_base(int prefix) {
    if (prefix == 'x')
        return HEXADECIMAL;
    if (prefix == 'b')
        return 2;
    return isdigit(prefix) || prefix == '_' ? OCTAL : DECIMAL;
}

/* A decimal literal must fit the signed type, where a minus allows one more. In the other bases it
 * may fill every bit, and the top one is then the sign. */
static void read_number(Compilation *compilation, const Token *token, bool negated,
                        JavaExpression *literal) {
    const char *text = token->name->text;
    const char suffix = (char)tolower(text[token->name->length - 1]);
    const int prefix = *text == '0' ? tolower(text[1]) : 0;
    if (prefix != 'x' && strpbrk(text, ".eEfFdD")) {
        read_real(compilation, token, suffix, literal);
        return;
    }
    if (prefix == 'x' && strpbrk(text, "pP"))
        compilation_unsupported(compilation, token->place, "hexadecimal fractions");
    const bool wide = suffix == 'l';
    const size_t skipped = prefix == 'x' || prefix == 'b' ? 2 : 0;
    const unsigned base = number_base(prefix);
    const uint64_t all_bits = wide ? UINT64_MAX : UINT32_MAX;
    const uint64_t largest = base == DECIMAL ? all_bits / 2 + negated : all_bits;
    uint64_t bits;
    const DigitsResult result =
        digits_parse(text + skipped, token->name->length - skipped - wide, base, &bits);
    if (result == DIGITS_MALFORMED && base == OCTAL && strpbrk(text, "89"))
        compilation_fail(
            compilation, token->place,
            "a number that starts with 0 is octal, and has no digits 8 or 9; remove the 0");
    if (result == DIGITS_MALFORMED)
        fail_number(compilation, token);
    if (result == DIGITS_TOO_LARGE || bits > largest)
        compilation_fail(compilation, token->place, "this number is too large for %s",
                         wide ? "a `long`" : "an `int`, which goes up to 2147483647");
    literal->type = java_type(wide ? JAVA_LONG : JAVA_INT);
    literal->value = value_integer(wide ? (int64_t)bits : (int32_t)(uint32_t)bits);
}

/* `at` is just after the backslash. An escape is a letter, any number of `u` and four hexadecimal
 * digits, or an octal number up to 377. */
static uint32_t read_escape(Compilation *compilation, const Token *token, const char *string,
                            size_t *at) {
    static const char letters[] = "btnfrs\"'\\";
    static const char meanings[] = "\b\t\n\f\r \"'\\";
    const char *text = string + *at;
    const char *letter = strchr(letters, *text);
    const size_t marks = strspn(text, "u");
    const size_t octal = strspn(text, "01234567");
    const size_t most_octal = *text <= '3' ? OCTAL_DIGITS : 2;
    const size_t digits = marks ? UNICODE_DIGITS : MIN(octal, most_octal);
    uint64_t value = letter ? (unsigned char)meanings[letter - letters] : 0;
    if (!letter &&
        digits_parse(text + marks, digits, marks ? HEXADECIMAL : OCTAL, &value) != DIGITS_GOOD)
        compilation_fail(compilation, token->place,
                         "a `\\` in a string starts an escape such as `\\n`; for a backslash "
                         "itself write `\\\\`");
    *at += letter ? 1 : marks + digits;
    return (uint32_t)value;
}

/* A text block as a plain string with its escapes still in it. Its lines lose the indentation that
 * they and the closing quotes share, and the blanks at their ends. */
static const char *unindent(Compilation *compilation, const Token *token) {
    static const char blanks[] = " \t";
    const char *first = token->name->text + BLOCK_QUOTES;
    const char *end = token->name->text + token->name->length - BLOCK_QUOTES;
    first += strspn(first, blanks);
    if (*first++ != '\n')
        compilation_fail(compilation, token->place,
                         "the text of a text block starts on the line after its `\"\"\"`");
    size_t shared = SIZE_MAX;
    for (const char *line = first; line <= end; line += strcspn(line, "\n") + 1)
        if (line[strspn(line, blanks)] != '\n')
            shared = MIN(shared, strspn(line, blanks));
    char *plain = arena_new(&compilation->arena, token->name->length);
    size_t length = 0;
    plain[length++] = '"';
    for (const char *line = first; line <= end; line += strcspn(line, "\n") + 1) {
        const char *stop = MIN(line + strcspn(line, "\n"), end);
        const bool last = stop == end;
        while (stop > line && strchr(blanks, stop[-1]))
            stop--;
        for (const char *at = line + shared; at < stop; at++)
            plain[length++] = *at;
        if (!last)
            plain[length++] = '\n';
    }
    plain[length] = '"';
    return plain;
}

static void read_string(Compilation *compilation, const Token *token, JavaExpression *literal) {
    const bool block = string_starts_with(token->name->text, "\"\"\"");
    const char *text = block ? unindent(compilation, token) : token->name->text;
    const size_t end = strlen(text) - 1;
    uint32_t *units = arena_new(&compilation->arena, end * sizeof *units);
    size_t count = 0;
    for (size_t at = 1; at < end;) {
        const uint32_t character = utf8_next(text, end, &at);
        if (character != '\\')
            count += unit_split(character, units + count);
        else if (text[at] == '\n')
            at++;
        else
            count += unit_split(read_escape(compilation, token, text, &at), units + count);
    }
    if (*text == '\'' && count != 1)
        compilation_fail(compilation, token->place,
                         "single quotes hold exactly one character; put text in double quotes");
    literal->type = java_type(*text == '"' ? JAVA_STRING : JAVA_CHAR);
    literal->value = *text == '"' ? emit_string(&compilation->emitter, units, count)
                                  : value_of(VALUE_CHAR, units[0]);
}

void java_read_literal(Compilation *compilation, const Token *token, bool negated,
                       JavaExpression *literal) {
    if (token->kind == TOKEN_NUMBER)
        read_number(compilation, token, negated, literal);
    else
        read_string(compilation, token, literal);
}
