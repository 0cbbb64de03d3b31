/* Names the beginner's mistake behind a syntax error. Each function returns if it knows of none. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"
#include "games/karel/lang/suggest.h"

static const struct {
    const char *word;
    const char *construct;
} unsupported[] = {
    {.word = "class", .construct = "classes"},
    {.word = "super", .construct = "classes"},
    {.word = "export", .construct = "modules"},
    {.word = "import", .construct = "modules"},
    {.word = "with", .construct = "`with` statements"},
    {.word = "async", .construct = "`async` functions"},
    {.word = "await", .construct = "`async` functions"},
    {.word = "yield", .construct = "generators"},
};

/* One token, or two, that stand for something else. */
static const struct {
    const char *first;
    const char *second;
    const char *meant;
} slips[] = {
    {.first = "and", .meant = "&&"},
    {.first = "or", .meant = "||"},
    {.first = "not", .meant = "!"},
    {.first = "elif", .meant = "else if"},
    {.first = "elseif", .meant = "else if"},
    {.first = "=", .second = "<", .meant = "<="},
    {.first = "=", .second = ">", .meant = ">="},
    {.first = "<", .second = "=", .meant = "<="},
    {.first = ">", .second = "=", .meant = ">="},
    {.first = "<", .second = ">", .meant = "!="},
    {.first = "!", .second = "=", .meant = "!="},
    {.first = "=", .second = "=", .meant = "=="},
    {.first = "&", .second = "&", .meant = "&&"},
    {.first = "|", .second = "|", .meant = "||"},
};

static void explain_slip(JsParser *parser, const Token *token) {
    for (int i = 0; i < COUNT_OF(unsupported); i++)
        if (token_is(token, unsupported[i].word))
            compilation_unsupported(parser->in.compilation, token->place, unsupported[i].construct);
    for (int i = 0; i < COUNT_OF(slips); i++)
        if (token_is(token, slips[i].first) &&
            (!slips[i].second || token_is(token + 1, slips[i].second)))
            JS_SYNTAX_ERROR(parser, place_through(token->place, token[!!slips[i].second].place),
                            "JavaScript writes this as `%s`", slips[i].meant);
}

void js_explain_token(JsParser *parser) {
    const Token *token = parser->in.next;
    /* The parser may have accepted the mistake's first token before it got stuck. */
    if (token > parser->in.first)
        explain_slip(parser, token - 1);
    explain_slip(parser, token);
    if (token_is(token, "*") && token_is(token + 1, "/"))
        JS_SYNTAX_ERROR(
            parser, place_through(token->place, token[1].place),
            "this `*/` ends no comment: the `/*` is missing, or an earlier `*/` has ended it");
}

/* Two names side by side on one line: Java's `int i`, or a misspelt `let`. */
void js_explain_declaration(JsParser *parser) {
    static const char *const types[] = {"int",  "double", "boolean", "String", "float",
                                        "long", "char",   "bool",    NULL};
    const Token *token = parser->in.next;
    if (token_is_any(token, types) && token[1].kind == TOKEN_NAME &&
        token[1].place.line == token->place.line && !token_is(token + 1, "of"))
        JS_SYNTAX_ERROR(parser, token->place,
                        "JavaScript's variables have no type; write `%s` in place of `%s`",
                        token_is(token + 2, "(") ? "function" : "let", token->name->text);
}

static void explain_else(JsParser *parser) {
    const Token *token = parser->in.next;
    const bool after_semicolon =
        token - parser->in.first >= 2 && token_is(token - 1, ";") && token_is(token - 2, "}");
    JS_SYNTAX_ERROR(
        parser, token->place, "%s",
        after_semicolon
            ? "this `else` has no `if`, because the `;` after the `}` before it has ended that"
            : "this `else` has no `if`; look just above for a missing brace, or a `;` straight "
              "after `if (...)`");
}

void js_explain_statement_start(JsParser *parser) {
    static const char *const connectives[] = {"&&", "||", "==", "!=", "===", "!==", NULL};
    const Token *token = parser->in.next;
    js_explain_declaration(parser);
    if (token_is(token, "else"))
        explain_else(parser);
    if (token_is(token, "case") || token_is(token, "default"))
        JS_SYNTAX_ERROR(parser, token->place, "`%s` belongs directly inside a `switch`",
                        token->name->text);
    if (token_is(token, "catch") || token_is(token, "finally"))
        JS_SYNTAX_ERROR(parser, token->place, "this `%s` has no `try` straight before it",
                        token->name->text);
    if (token_is(token, ")"))
        JS_SYNTAX_ERROR(parser, token->place, "this `)` has no `(` to close");
    if (token_is(token, ":"))
        JS_SYNTAX_ERROR(parser, token->place,
                        "a block goes between `{` and `}` in JavaScript, with no `:` before it");
    if (token_is_any(token, connectives) && token > parser->in.first && token_is(token - 1, ")"))
        JS_SYNTAX_ERROR(parser, token->place,
                        "the whole condition goes in one pair of brackets: `if (a %s b)`",
                        token->name->text);
    if (token_is(token, "/") || (token_is(token, "*") && !token_is(token + 1, "/")))
        JS_SYNTAX_ERROR(parser, token->place,
                        "a comment starts with `//`, or goes between `/*` and `*/`");
    if (token_is(token, "}") || token->kind == TOKEN_END)
        js_unexpected(parser, "a statement");
}

/* `While (x) {` reads as a call until the brace, and `fuction f() {` as two names. */
static void explain_misspelt_keyword(JsParser *parser, const Token *word) {
    static const char *const keywords[] = {"if",       "while", "for", "else",  "do",    "switch",
                                           "function", "var",   "let", "const", "return"};
    Suggestion suggestion = {.unknown = word->name->text};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        suggestion_offer(&suggestion, keywords[i]);
    if (token_is(word, "elif") || token_is(word, "elseif"))
        suggestion.best = "else if";
    if (suggestion.best && (reader_at(&parser->in, "{") || parser->in.next == word + 1))
        JS_SYNTAX_ERROR(parser, word->place, "JavaScript has no word `%s`; did you mean `%s`?",
                        word->name->text, suggestion.best);
}

static void explain_brace(JsParser *parser, const Token *first) {
    static const char *const loops[] = {"repeat", "loop", "until", "iterate", NULL};
    if (first > parser->in.first && token_is(first - 1, "else") && token_is(first, "("))
        JS_SYNTAX_ERROR(parser, first->place,
                        "`else` takes no condition; write `else if (...) {`, or only `else {`");
    if (token_is_any(first, loops))
        JS_SYNTAX_ERROR(parser, first->place,
                        "JavaScript has no `%s`; its loops are `for (let i = 0; i < 4; i++)` and "
                        "`while (condition)`",
                        first->name->text);
    if (first->kind == TOKEN_NAME && token_is(first + 1, "("))
        JS_SYNTAX_ERROR(parser, first->place,
                        "to call `%s`, end with `;`; to define it, write `function %s() {`",
                        first->name->text, first->name->text);
}

void js_explain_statement_end(JsParser *parser, const Token *first) {
    static const char *const java[] = {"public", "private", "void", "static", NULL};
    const Token *next = parser->in.next;
    if (token_is_any(first, java) || token_is(first, "def"))
        JS_SYNTAX_ERROR(parser, first->place,
                        "`%s` is %s; in JavaScript a function starts like `function turnRight() {`",
                        first->name->text, token_is(first, "def") ? "Python" : "Java");
    if (token_is(first, "then"))
        JS_SYNTAX_ERROR(parser, first->place, "JavaScript's `if` has no `then`; remove it");
    if (first->kind == TOKEN_NAME)
        explain_misspelt_keyword(parser, first);
    if (token_is(next, "{"))
        explain_brace(parser, first);
    if (token_is(next, ")"))
        JS_SYNTAX_ERROR(parser, next->place, "this `)` has no `(` to close");
    if (token_is(next, ":"))
        JS_SYNTAX_ERROR(parser, next->place, "a statement ends with `;`, not with `:`");
    js_explain_token(parser);
    if (first->kind == TOKEN_NAME && next == first + 1 && next->kind == TOKEN_NAME)
        JS_SYNTAX_ERROR(parser, place_through(first->place, next->place), "%s",
                        token_is(next + 1, "(")
                            ? "a function's name is one word, such as `turnLeft`"
                            : "these words are not code; a comment needs `//` before it");
}
