/* Syntax errors, braces, modifiers and types: what every part of the Java parser needs. */
#include "games/karel/lang/java/parser.h"

#include "base/str.h"

enum {
    TAB_COLUMNS = 4,
    MOST_DIMENSIONS = 8,
    LONGEST_LINE = 200,
};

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

int java_indentation(const JavaParser *parser, const Token *token) {
    if (token->place.column > LONGEST_LINE)
        return -1;
    const char *text = program_file_text(parser->in.compilation->program, token->place.file);
    const char *at = text + token->place.offset;
    while (at > text && at[-1] != '\n')
        at--;
    int width = 0;
    for (; *at == ' ' || *at == '\t'; at++)
        width = *at == ' ' ? width + 1 : (width / TAB_COLUMNS + 1) * TAB_COLUMNS;
    return width;
}

/* Counting braces finds a missing one only at the end of the file. Indentation shows where the
 * writer meant each block to end, so the first pair that does not line up is kept for the message.
 */
void java_close_brace(JavaParser *parser, const Token *owner, const Token *open) {
    if (!reader_at(&parser->in, "}"))
        java_missing_brace(parser, open);
    const Token *close = reader_take(&parser->in);
    if (close[-1].place.line == close->place.line)
        return;
    const int opened = java_indentation(parser, owner);
    const int closed = java_indentation(parser, close);
    if (opened < 0 || closed < 0)
        return;
    if (closed < opened && !parser->unclosed)
        parser->unclosed = open;
    if (closed > opened && !parser->early)
        parser->early = close;
}

void java_missing_brace(JavaParser *parser, const Token *open) {
    const Token *next = parser->in.next;
    const Label before =
        next->kind == TOKEN_END ? token_describe(next) : format_label("line %d", next->place.line);
    JAVA_SYNTAX_ERROR(parser, (parser->unclosed ? parser->unclosed : open)->place,
                      "this `{` is never closed: a `}` is missing before %s", before.text);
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

JavaExpression *java_parse_class_name(JavaParser *parser) {
    const Token *first = parser->in.next;
    const Token *name;
    do
        name = java_expect_name(parser, "the name of a class");
    while (reader_accept(&parser->in, "."));
    JavaExpression *node = JAVA_NODE(parser, JavaExpression);
    *node = (JavaExpression){.kind = JAVA_NAME,
                             .place = name->place,
                             .focus = name->place,
                             .name = name->name,
                             .qualified = name != first};
    return node;
}

bool java_is_modifier(const Token *token) {
    static const char *const modifiers[] = {
        "public",   "private",   "protected", "static", "final", "abstract", "synchronized",
        "strictfp", "transient", "volatile",  "native", "@",     NULL};
    return token_is_any(token, modifiers);
}

JavaModifiers java_parse_modifiers(JavaParser *parser) {
    JavaModifiers modifiers = {0};
    while (java_is_modifier(parser->in.next) ||
           (reader_at(&parser->in, "default") && java_skip_type(parser->in.next + 1))) {
        const Token *token = reader_take(&parser->in);
        modifiers.is_public |= token_is(token, "public");
        modifiers.is_private |= token_is(token, "private");
        modifiers.is_static |= token_is(token, "static");
        modifiers.final |= token_is(token, "final");
        if (!token_is(token, "@"))
            continue;
        java_parse_class_name(parser);
        if (reader_at(&parser->in, "("))
            java_skip_brackets(parser, "(", ")");
    }
    return modifiers;
}

/* The lexer has made one token of `>>` and of `>>>`, so a token may close several lists. */
static const Token *skip_type_arguments(const Token *token) {
    static const char *const allowed[] = {"<", ">", ">>", ">>>",     ",",   ".",
                                          "?", "[", "]",  "extends", "int", NULL};
    for (int depth = 0; token->kind == TOKEN_NAME || token_is_any(token, allowed); token++) {
        depth += token_is(token, "<") - (int)strspn(token->name->text, ">");
        if (depth <= 0)
            return token + 1;
        if (depth > MOST_DIMENSIONS)
            break;
    }
    return NULL;
}

const Token *java_skip_type(const Token *token) {
    JavaBase base;
    if (token->kind != TOKEN_NAME &&
        !(token->kind == TOKEN_KEYWORD && java_base_find(token->name->text, &base)))
        return NULL;
    for (token++; token_is(token, ".") && token[1].kind == TOKEN_NAME;)
        token += 2;
    if (token_is(token, "<"))
        token = skip_type_arguments(token);
    while (token && token_is(token, "[") && token_is(token + 1, "]"))
        token += 2;
    return token;
}

JavaType java_parse_dimensions(JavaParser *parser, JavaType type) {
    for (; reader_at(&parser->in, "[") && token_is(parser->in.next + 1, "]"); parser->in.next += 2)
        type.dimensions++;
    if (type.dimensions > MOST_DIMENSIONS)
        JAVA_SYNTAX_ERROR(parser, reader_gap(&parser->in), "an array may have up to %d dimensions",
                          MOST_DIMENSIONS);
    if (type.dimensions && (type.base == JAVA_VOID || type.base == JAVA_INFERRED))
        JAVA_SYNTAX_ERROR(parser, reader_gap(&parser->in), "there are no arrays of `%s`",
                          java_base_name(type.base));
    return type;
}

JavaType java_parse_type(JavaParser *parser) {
    JavaType type = {.base = JAVA_VOID};
    const Token *name = parser->in.next;
    if (name->kind != TOKEN_NAME && !java_skip_type(name))
        java_unexpected(parser, "a type such as `void` or `int`");
    while (token_is(name + 1, ".") && name[2].kind == TOKEN_NAME)
        name += 2;
    parser->in.next = name + 1;
    if (java_base_find(name->name->text, &type.base))
        return java_parse_dimensions(parser, type);
    java_explain_type(parser, name);
    JAVA_SYNTAX_ERROR(parser, name->place,
                      "the type `%s` is not supported in Karel programs, which have numbers, "
                      "`boolean`, `String`, `Color` and arrays",
                      name->name->text);
}
