/* Python's tokens, with its lines, indentation and brackets. */
#include "games/karel/lang/python/parser.h"

#include "base/utf8.h"
#include "games/karel/lang/python/characters.h"

#include <uninorm.h>

enum { TAB_COLUMNS = 8 };

static const char *const keywords[] = {
    "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
    "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
    "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
    "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield",    NULL};

static const char *const long_symbols[] = {
    "**=", "//=", "<<=", ">>=", "...", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=",
    "%=",  "&=",  "|=",  "^=",  "**",  "//", "<<", ">>", "->", ":=", "&&", "||", NULL};

const Lexicon python_lexicon = {.keywords = keywords,
                                .long_symbols = long_symbols,
                                .short_symbols = "(){}[];,.=<>!~:+-*/&|^%@\\",
                                .line_comment = "#",
                                .string_prefixes = "rRfFbBuU"};

/* Tabs are measured in two ways. Indentation that depends on which is used is refused, as Python
 * does. */
typedef struct {
    int columns;
    int characters;
} Indentation;

typedef struct {
    Scanner scanner;
    Indentation levels[PROGRAM_MAX_NESTING + 1];
    int level;
    size_t open[PROGRAM_MAX_NESTING]; /* the tokens of the brackets not yet closed */
    int open_count;

} Lexer;

static Indentation measure(Scanner *scanner) {
    Indentation found = {0};
    const char *text = scanner_rest(scanner);
    scanner_skip_blanks(scanner);
    for (const char *end = scanner_rest(scanner); text < end;
         text += lexicon_blank(text, (size_t)(end - text))) {
        found.columns =
            *text == '\t' ? (found.columns / TAB_COLUMNS + 1) * TAB_COLUMNS : found.columns + 1;
        found.characters++;
        if (*text == '\f')
            found = (Indentation){0};
    }
    return found;
}

/* `levels` is a stack of the indentations of the open blocks. A deeper line opens a block, and a
 * shallower one closes blocks until it meets a level, which it must match exactly. */
static void start_line(Lexer *lexer) {
    Scanner *scanner = &lexer->scanner;
    const Indentation found = measure(scanner);
    if (!scanner_left(scanner) || *scanner_rest(scanner) == '#' || *scanner_rest(scanner) == '\n')
        return;
    const SourcePlace place = scanner_place(scanner, 0);
    bool consistent = true;
    if (found.columns > lexer->levels[lexer->level].columns) {
        if (lexer->level == PROGRAM_MAX_NESTING)
            compilation_too_deep(scanner->compilation, place);
        consistent = found.characters > lexer->levels[lexer->level].characters;
        lexer->levels[++lexer->level] = found;
        scanner_add(scanner, TOKEN_INDENT, 0);
    }
    for (; found.columns < lexer->levels[lexer->level].columns; lexer->level--)
        scanner_add(scanner, TOKEN_DEDENT, 0);
    const Indentation *level = &lexer->levels[lexer->level];
    const bool uneven = found.columns != level->columns;
    if (uneven && found.columns == found.characters && level[1].columns == level[1].characters)
        compilation_fail(scanner->compilation, place,
                         "the indentation is uneven: this line is indented by %s, but the lines "
                         "that it could belong "
                         "with have %d or %d",
                         format_counted(found.columns, "space", "spaces").text, level->columns,
                         level[1].columns);
    if (uneven || !consistent || found.characters != level->characters)
        compilation_fail(scanner->compilation, place,
                         "the indentation of this line does not match the lines above; use only "
                         "spaces or only tabs, "
                         "and the same number for one block");
}

static void end_line(Scanner *scanner) {
    if (scanner->tokens.count && ARRAY_LAST(&scanner->tokens).kind < TOKEN_NEWLINE)
        scanner_add(scanner, TOKEN_NEWLINE, 0);
}

static char partner(const Token *open) {
    return strchr("()[]{}", *open->name->text)[1];
}

_Noreturn static void fail_unclosed(const Lexer *lexer) {
    const Token *open = &lexer->scanner.tokens.items[lexer->open[lexer->open_count - 1]];
    compilation_fail(lexer->scanner.compilation, open->place,
                     "this `%s` is never closed: a `%c` is missing", open->name->text,
                     partner(open));
}

/* The scanner's words are those of any language. Python allows fewer, and takes two spellings for
 * one name if their NFKC forms are equal: é as one character or two, the micro sign and mu. */
static void check_name(Compilation *compilation, Token *token) {
    const Name *name = token->name;
    bool ascii = true;
    for (size_t at = 0; at < name->length;) {
        const size_t start = at;
        const uint32_t codepoint = utf8_next(name->text, name->length, &at);
        if (start == 0 ? !py_starts_name(codepoint) : !py_continues_name(codepoint))
            compilation_fail(compilation, token->place, "a name cannot have a `%.*s` in Python",
                             (int)(at - start), name->text + start);
        ascii &= codepoint < ASCII_END;
    }
    if (ascii)
        return;
    size_t length = 0;
    char *normal = memory_or_give_up(
        u8_normalize(UNINORM_NFKC, (const uint8_t *)name->text, name->length, NULL, &length));
    token->name = names_intern(&compilation->names, &compilation->arena, normal, length);
    free(normal);
}

static void check_token(Lexer *lexer) {
    Scanner *scanner = &lexer->scanner;
    Token *token = &ARRAY_LAST(&scanner->tokens);
    const char symbol = *token->name->text;
    if (token->kind == TOKEN_NAME)
        check_name(scanner->compilation, token);
    if (token->kind != TOKEN_SYMBOL)
        return;
    if (symbol == '\\')
        compilation_fail(scanner->compilation, token->place,
                         "a `\\` joins two lines, so it must end its line, with no blank after it "
                         "and a line to follow");
    if (strchr("([{", symbol)) {
        if (lexer->open_count == PROGRAM_MAX_NESTING)
            compilation_too_deep(scanner->compilation, token->place);
        lexer->open[lexer->open_count++] = scanner->tokens.count - 1;
    } else if (strchr(")]}", symbol)) {
        if (!lexer->open_count)
            compilation_fail(scanner->compilation, token->place, "this `%c` has nothing to close",
                             symbol);
        if (partner(&scanner->tokens.items[lexer->open[lexer->open_count - 1]]) != symbol)
            fail_unclosed(lexer);
        lexer->open_count--;
    }
}

static void reject_java_comment(const Lexer *lexer) {
    const Scanner *scanner = &lexer->scanner;
    const char *text = scanner_rest(scanner);
    const bool starts_line =
        !scanner->tokens.count || ARRAY_LAST(&scanner->tokens).kind >= TOKEN_NEWLINE;
    if (text[0] == '/' && (text[1] == '*' || (text[1] == '/' && starts_line)))
        compilation_fail(scanner->compilation, scanner_place(scanner, 2),
                         "a comment starts with `#` in Python, not with `%.2s`", text);
}

/* Python lets a keyword follow a number with no blank between, as in `1if`. */
static bool take_number_before_keyword(Scanner *scanner) {
    static const char *const followers[] = {"and", "else", "for", "if", "in", "is", "not", "or"};
    const char *text = scanner_rest(scanner);
    const size_t digits =
        lexicon_number(text, scanner_left(scanner)) ? strspn(text, "0123456789_.") : 0;
    const size_t word = digits && digits < scanner_left(scanner)
                            ? lexicon_word(text + digits, scanner_left(scanner) - digits)
                            : 0;
    for (int i = 0; word && i < COUNT_OF(followers); i++) {
        if (word != strlen(followers[i]) || strncmp(text + digits, followers[i], word) != 0)
            continue;
        scanner_add(scanner, TOKEN_NUMBER, digits);
        return true;
    }
    return false;
}

static void scan(Lexer *lexer, bool lines) {
    Scanner *scanner = &lexer->scanner;
    if (lines)
        start_line(lexer);
    for (scanner_skip_blanks(scanner); scanner_left(scanner); scanner_skip_blanks(scanner)) {
        const char *text = scanner_rest(scanner);
        if (*text == '#') {
            scanner_skip_line(scanner);
        } else if (*text == '\\' && text[1] == '\n' && scanner_left(scanner) > 2) {
            scanner_skip(scanner, 2);
        } else if (*text == '\n') {
            if (lines && !lexer->open_count)
                end_line(scanner);
            scanner_skip(scanner, 1);
            if (lines && !lexer->open_count)
                start_line(lexer);
        } else if (!take_number_before_keyword(scanner)) {
            reject_java_comment(lexer);
            scanner_take_token(scanner);
            check_token(lexer);
        }
    }
    if (lexer->open_count)
        fail_unclosed(lexer);
}

TokenReader py_tokenize(Scanner scanner) {
    Lexer lexer = {.scanner = scanner};
    scan(&lexer, true);
    end_line(&lexer.scanner);
    for (; lexer.level > 0; lexer.level--)
        scanner_add(&lexer.scanner, TOKEN_DEDENT, 0);
    return scanner_finish(&lexer.scanner);
}

TokenReader py_tokenize_part(Scanner scanner) {
    Lexer lexer = {.scanner = scanner};
    scan(&lexer, false);
    return scanner_finish(&lexer.scanner);
}
