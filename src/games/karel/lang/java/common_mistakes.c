/* Names the beginner's mistake behind a syntax error. Each function returns if it knows of none. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"
#include "games/karel/lang/suggest.h"

static const struct {
    const char *word;
    const char *construct;
} unsupported[] = {
    {.word = "goto", .construct = "`goto` statements"},
    {.word = "synchronized", .construct = "threads"},
};

static const struct {
    const char *python;
    const char *java;
} translations[] = {{.python = "and", .java = "&&"},
                    {.python = "or", .java = "||"},
                    {.python = "not", .java = "!"},
                    {.python = "elif", .java = "else if"},
                    {.python = "elseif", .java = "else if"}};

static const struct {
    const char *first;
    const char *second;
    const char *meant;
} symbol_pairs[] = {{.first = "=", .second = "<", .meant = "<="},
                    {.first = "=", .second = ">", .meant = ">="},
                    {.first = "<", .second = "=", .meant = "<="},
                    {.first = ">", .second = "=", .meant = ">="},
                    {.first = "<", .second = ">", .meant = "!="},
                    {.first = "!", .second = "=", .meant = "!="},
                    {.first = "=", .second = "=", .meant = "=="},
                    {.first = "==", .second = "=", .meant = "=="},
                    {.first = "&", .second = "&", .meant = "&&"},
                    {.first = "|", .second = "|", .meant = "||"},
                    {.first = "*", .second = "*", .meant = "Math.pow(x, y)"}};

static void explain_symbol_pair(JavaParser *parser, const Token *first) {
    for (int i = 0; i < COUNT_OF(symbol_pairs); i++)
        if (token_is(first, symbol_pairs[i].first) && token_is(first + 1, symbol_pairs[i].second))
            JAVA_SYNTAX_ERROR(parser, place_through(first->place, first[1].place),
                              "Java writes this as `%s`", symbol_pairs[i].meant);
}

void java_explain_token(JavaParser *parser) {
    const Token *token = parser->in.next;
    for (int i = 0; i < COUNT_OF(unsupported); i++)
        if (token_is(token, unsupported[i].word))
            compilation_unsupported(parser->in.compilation, token->place, unsupported[i].construct);
    /* The parser may have accepted the mistake's first token before it got stuck. */
    const Token *previous = token > parser->in.first ? token - 1 : token;
    for (const Token *near = previous; near <= token; near++) {
        explain_symbol_pair(parser, near);
        for (int i = 0; i < COUNT_OF(translations); i++)
            if (token_is(near, translations[i].python))
                JAVA_SYNTAX_ERROR(parser, near->place, "Java writes `%s` as `%s`",
                                  translations[i].python, translations[i].java);
    }
    if (token_is(token, "*") && token_is(token + 1, "/"))
        JAVA_SYNTAX_ERROR(
            parser, place_through(token->place, token[1].place),
            "this `*/` ends no comment: the `/*` is missing, or an earlier `*/` has ended it");
}

_Noreturn static void fail_misspelt(JavaParser *parser, const Token *word, const char *meant) {
    JAVA_SYNTAX_ERROR(parser, word->place, "Java has no word `%s`; did you mean `%s`?",
                      word->name->text, meant);
}

void java_explain_statement_start(JavaParser *parser) {
    static const char *const connectives[] = {"&&", "||", "==", "!=", NULL};
    const Token *token = parser->in.next;
    if (token_is(token, "else"))
        JAVA_SYNTAX_ERROR(
            parser, token->place,
            token_is(token - 1, ";") && token_is(token - 2, "}")
                ? "this `else` has no `if`, because the `;` after the `}` before it has ended that"
                : "this `else` has no `if`; look just above for a missing brace, or a `;` straight "
                  "after `if (...)`");
    if (token_is(token, "case") || token_is(token, "default"))
        JAVA_SYNTAX_ERROR(parser, token->place, "`%s` belongs directly inside a `switch`",
                          token->name->text);
    if (token_is(token, "catch") || token_is(token, "finally"))
        JAVA_SYNTAX_ERROR(parser, token->place, "`%s` belongs straight after the `}` of a `try`",
                          token->name->text);
    if (token_is(token, "For") && token_is(token + 1, "(") && token_is(token + 2, "int"))
        fail_misspelt(parser, token, "for");
    if (token_is(token, ")"))
        JAVA_SYNTAX_ERROR(parser, token->place, "this `)` has no `(` to close");
    if (token_is_any(token, connectives) && token_is(token - 1, ")"))
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "the whole condition goes in one pair of brackets: `if (a %s b)`",
                          token->name->text);
    if (token_is(token, "/") || (token_is(token, "*") && !token_is(token + 1, "/")))
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "a comment starts with `//`, or goes between `/*` and `*/`");
    if (token_is(token, "}") || token->kind == TOKEN_END)
        java_unexpected(parser, "a statement");
}

/* `While (x) {` reads as a call until the brace. */
static void explain_misspelt_keyword(JavaParser *parser, const Token *word) {
    static const char *const keywords[] = {"if", "while", "for", "else", "do", "switch"};
    static const char *const loops[] = {"repeat", "loop", "until", "iterate", NULL};
    const bool has_body = reader_at(&parser->in, "{");
    Suggestion suggestion = {.unknown = word->name->text};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        suggestion_offer(&suggestion, keywords[i]);
    if (token_is(word, "elif") || token_is(word, "elseif"))
        suggestion.best = "else if";
    if (suggestion.best && (has_body || suggestion.distance == 0))
        fail_misspelt(parser, word, suggestion.best);
    if (has_body && token_is_any(word, loops))
        JAVA_SYNTAX_ERROR(
            parser, word->place,
            "Java has no `%s`; its loops are `for (int i = 0; i < 4; i++)` and `while (condition)`",
            word->name->text);
    if (has_body && token_is(word + 1, "(") && token_is(word + 2, ")"))
        JAVA_SYNTAX_ERROR(parser, word->place,
                          "to call `%s`, end with `;`; to define it, write `private void %s() {` "
                          "outside this method",
                          word->name->text, word->name->text);
}

void java_explain_statement_end(JavaParser *parser, const Token *first,
                                const JavaExpression *value) {
    if (value->first || (value->kind != JAVA_INVOKE && value->kind != JAVA_NAME) ||
        first->kind != TOKEN_NAME)
        return;
    explain_misspelt_keyword(parser, first);
    if (value->kind == JAVA_NAME &&
        karel_command_find(SPELLING_CAMEL_CASE, first->name->text, first->name->length))
        JAVA_SYNTAX_ERROR(parser, first->place,
                          "`%s` needs brackets and a semicolon: write `%s();`", first->name->text,
                          first->name->text);
}

/* `turn left();` reads as a declaration. */
static void explain_split_command(JavaParser *parser, const Token *first) {
    if (first[1].kind != TOKEN_NAME || !token_is(first + 2, "("))
        return;
    const Label joined = format_label("%.40s%.40s", first->name->text, first[1].name->text);
    Suggestion suggestion = {.unknown = joined.text};
    for (int i = 0; i < karel_command_count; i++) {
        const char *name = karel_commands[i].names[SPELLING_CAMEL_CASE];
        if (name)
            suggestion_offer(&suggestion, name);
        if (name && string_equal(name, joined.text))
            suggestion = (Suggestion){.unknown = joined.text, .best = name};
    }
    if (suggestion.best && suggestion.distance <= 1)
        JAVA_SYNTAX_ERROR(parser, place_through(first->place, first[1].place),
                          "a method's name is one word%s", suggestion_text(&suggestion).text);
}

/* Two names in a row read as a type and a variable. That is a mistake if what follows cannot go on
 * with a declaration, and the first name may then be a misspelt keyword. */
void java_explain_declaration(JavaParser *parser) {
    static const char *const followers[] = {"=", "==", ";", ",", ":", "[", NULL};
    const Token *name = parser->in.next;
    if (name->kind != TOKEN_NAME || parser->made_up)
        return;
    if (token_is(name, "def"))
        JAVA_SYNTAX_ERROR(
            parser, name->place,
            "`def` is Python; in Java a method starts like `private void turnRight() {`");
    if (token_is(name, "then"))
        JAVA_SYNTAX_ERROR(parser, name->place, "Java's `if` has no `then`; remove it");
    if (name[1].kind == TOKEN_END || name[1].kind == TOKEN_SYMBOL ||
        token_is_any(name + 2, followers))
        return;
    explain_split_command(parser, name);
    Suggestion suggestion = {.unknown = name->name->text};
    for (const char *const *keyword = java_lexicon.keywords; *keyword; keyword++)
        suggestion_offer(&suggestion, *keyword);
    if (suggestion.best)
        fail_misspelt(parser, name, suggestion.best);
    parser->in.next++;
    java_explain_token(parser);
    parser->in.next--;
}

void java_explain_member_in_method(JavaParser *parser) {
    const Token *first = parser->in.next;
    const Token *token = first;
    if (parser->braces.unclosed || first->place.column <= parser->member_column)
        return;
    while (java_is_modifier(token) || token_is(token, "void"))
        token++;
    if (token == first)
        return;
    const Token *open = token + 1;
    if (token->kind == TOKEN_NAME && token_is(open, "(") && token_is(open + 1, ")") &&
        token_is(open + 2, ";"))
        JAVA_SYNTAX_ERROR(parser, first->place,
                          "to call a method, write only its name and brackets: `%s();`",
                          token->name->text);
    const Token *name = java_skip_type(token);
    if (name && name->kind == TOKEN_NAME && !token_is(name + 1, "("))
        JAVA_SYNTAX_ERROR(parser, first->place,
                          "a variable inside a method cannot be `%s`; remove that word",
                          first->name->text);
}
