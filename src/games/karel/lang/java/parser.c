/* Syntax errors, braces and modifiers: what every part of the Java parser needs. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"

void java_unexpected(JavaParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    java_explain_token(parser);
    JAVA_SYNTAX_ERROR(parser, token->kind == TOKEN_END ? reader_gap(&parser->in) : token->place,
                      "expected %s here, but found %s", wanted, token_describe(token).text);
}

void java_expect(JavaParser *parser, const char *symbol, const char *where) {
    if (reader_accept(&parser->in, symbol))
        return;
    java_explain_token(parser);
    if (string_equal(symbol, ")") && reader_at(&parser->in, ";") &&
        token_is(parser->in.next + 1, ")"))
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "this `;` does not belong before the `)`; remove it");
    JAVA_SYNTAX_ERROR(parser, reader_gap(&parser->in), "a `%s` is missing %s", symbol, where);
}

const Token *java_expect_name(JavaParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    if (token->kind == TOKEN_NAME)
        return reader_take(&parser->in);
    java_explain_token(parser);
    if (token->kind == TOKEN_KEYWORD)
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "`%s` is one of Java's own words, so it cannot be %s", token->name->text,
                          wanted);
    java_unexpected(parser, wanted);
}

void java_skip_brackets(JavaParser *parser, const char *open, const char *close) {
    const Token *first = reader_take(&parser->in);
    for (int depth = 1; depth > 0;) {
        const Token *token = reader_take(&parser->in);
        if (token->kind == TOKEN_END)
            JAVA_SYNTAX_ERROR(parser, first->place, "this `%s` is never closed: a `%s` is missing",
                              open, close);
        depth += token_is(token, open) - token_is(token, close);
    }
}

JavaParser java_made_up_parser(const JavaParser *parser, Buffer *text, SourcePlace place) {
    Compilation *compilation = parser->in.compilation;
    const size_t length = text->length;
    const char *kept = arena_string(&compilation->arena, buffer_text(text), length);
    buffer_free(text);
    return (JavaParser){.in = java_tokenize_text(compilation, kept, length, place),
                        .file = parser->file,
                        .class = parser->class,
                        .made_up = true};
}

bool java_is_modifier(const Token *token) {
    static const char *const modifiers[] = {
        "public",   "private",   "protected", "static", "final", "abstract", "synchronized",
        "strictfp", "transient", "volatile",  "native", "@",     NULL};
    return token_is_any(token, modifiers);
}

/* `sealed` is a modifier only before a class, and an ordinary name elsewhere. */
static bool skip_sealed(TokenReader *in) {
    const bool denied = reader_at(in, "non") && token_is(in->next + 1, "-");
    const Token *word = denied ? in->next + 2 : in->next;
    if (!token_is(word, "sealed") || word[1].kind != TOKEN_KEYWORD)
        return false;
    in->next = word + 1;
    return true;
}

JavaModifiers java_parse_modifiers(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaModifiers modifiers = {0};
    for (;;) {
        if (skip_sealed(in))
            continue;
        if (!java_is_modifier(in->next) &&
            !(reader_at(in, "default") &&
              (java_skip_type(in->next + 1) || token_is(in->next + 1, "<") ||
               java_is_modifier(in->next + 1))))
            return modifiers;
        const Token *token = reader_take(in);
        modifiers.is_public |= token_is(token, "public");
        modifiers.is_protected |= token_is(token, "protected");
        modifiers.is_private |= token_is(token, "private");
        modifiers.is_static |= token_is(token, "static");
        modifiers.final |= token_is(token, "final");
        modifiers.abstract |= token_is(token, "abstract");
        modifiers.native |= token_is(token, "native");
        if (!token_is(token, "@"))
            continue;
        if (reader_at(in, "interface"))
            compilation_unsupported(in->compilation, token->place, "annotations of your own");
        modifiers.overrides |= reader_at(in, "Override");
        java_parse_path(parser);
        if (reader_at(in, "("))
            java_skip_brackets(parser, "(", ")");
    }
}
