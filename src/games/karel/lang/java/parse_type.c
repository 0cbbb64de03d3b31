/* Types as they are written. The checker looks their names up. */
#include "games/karel/lang/java/parser.h"

enum {
    MOST_DIMENSIONS = 8,
    MOST_TYPE_NESTING = 8,
    MOST_TYPE_VARIABLES = 8,
    LONGEST_PATH = 16,
};

JavaExpression *java_parse_path(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaExpression *path = NULL;
    for (int length = 1;; length++) {
        const Token *name = java_expect_name(parser, "the name of a class");
        JavaExpression *node = JAVA_NODE(parser, JavaExpression);
        *node = (JavaExpression){.kind = path ? JAVA_MEMBER : JAVA_NAME,
                                 .place = name->place,
                                 .focus = name->place,
                                 .name = name->name,
                                 .first = path};
        path = node;
        if (!reader_at(in, ".") || in->next[1].kind != TOKEN_NAME)
            return path;
        if (length == LONGEST_PATH)
            JAVA_SYNTAX_ERROR(parser, name->place, "a class's name may have up to %d parts",
                              LONGEST_PATH);
        reader_take(in);
    }
}

static bool is_primitive(const Token *token) {
    JavaBase base;
    return token->kind == TOKEN_KEYWORD && java_base_find(token->name->text, &base);
}

/* The lexer has made one token of `>>` and of `>>>`, so a token may close several lists. */
const Token *java_skip_type_arguments(const Token *token) {
    static const char *const allowed[] = {"<", ">", ">>", ">>>",     ",",     ".",
                                          "?", "[", "]",  "extends", "super", NULL};
    for (int depth = 0;
         token->kind == TOKEN_NAME || is_primitive(token) || token_is_any(token, allowed);
         token++) {
        depth += token_is(token, "<") - (int)strspn(token->name->text, ">");
        if (depth <= 0)
            return depth == 0 ? token + 1 : NULL;
        if (depth > MOST_TYPE_NESTING)
            break;
    }
    return NULL;
}

const Token *java_skip_type(const Token *token) {
    if (token->kind != TOKEN_NAME && !is_primitive(token))
        return NULL;
    token++;
    for (int i = 0; i < LONGEST_PATH && token_is(token, ".") && token[1].kind == TOKEN_NAME; i++)
        token += 2;
    if (token_is(token, "<"))
        token = java_skip_type_arguments(token);
    while (token && token_is(token, "[") && token_is(token + 1, "]"))
        token += 2;
    return token;
}

JavaType java_parse_dimensions(JavaParser *parser, JavaType type) {
    TokenReader *in = &parser->in;
    for (; type.dimensions <= MOST_DIMENSIONS && !parser->open_closers && reader_at(in, "[") &&
           token_is(in->next + 1, "]");
         in->next += 2)
        type.dimensions++;
    if (type.dimensions > MOST_DIMENSIONS)
        JAVA_SYNTAX_ERROR(parser, reader_gap(in), "an array may have up to %d dimensions",
                          MOST_DIMENSIONS);
    if (type.dimensions && (type.base == JAVA_VOID || type.base == JAVA_INFERRED))
        JAVA_SYNTAX_ERROR(parser, reader_gap(in), "there are no arrays of `%s`",
                          java_base_name(type.base));
    return type;
}

static void close_list(JavaParser *parser) {
    const Name *next = parser->in.next->name;
    if (parser->open_closers) {
        parser->open_closers--;
    } else if (next->length && strspn(next->text, ">") == next->length) {
        parser->open_closers = (int)next->length - 1;
        reader_take(&parser->in);
    } else {
        java_expect(parser, ">", "after the types");
    }
}

static JavaType parse_type_argument(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaWildcard wildcard = JAVA_EXACT;
    if (reader_accept(in, "?")) {
        wildcard = reader_accept(in, "super") ? JAVA_SUPER : JAVA_EXTENDS;
        if (wildcard == JAVA_EXTENDS && !reader_accept(in, "extends"))
            return (JavaType){.base = JAVA_WRITTEN,
                              .wildcard = JAVA_EXTENDS,
                              .written = JAVA_NODE(parser, JavaTypeName)};
    }
    const SourcePlace place = in->next->place;
    reader_descend(in);
    JavaType type = java_parse_type(parser);
    reader_ascend(in);
    if (!java_is_reference(type))
        JAVA_SYNTAX_ERROR(parser, place, "only a class can stand between `<` and `>`: write `%s`",
                          java_box_name(type.base));
    type.wildcard = (uint8_t)wildcard;
    return type;
}

static void parse_type_arguments(JavaParser *parser, JavaTypeName *written) {
    TokenReader *in = &parser->in;
    written->diamond = reader_accept(in, ">");
    if (written->diamond)
        return;
    do {
        const JavaType argument = parse_type_argument(parser);
        ARENA_PUSH(&in->compilation->arena, &written->arguments, argument);
    } while (!parser->open_closers && reader_accept(in, ","));
    close_list(parser);
}

JavaType java_parse_type(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaType type = {.base = JAVA_WRITTEN};
    if (is_primitive(in->next)) {
        java_base_find(reader_take(in)->name->text, &type.base);
        return java_parse_dimensions(parser, type);
    }
    if (in->next->kind != TOKEN_NAME)
        java_unexpected(parser, "a type such as `void` or `int`");
    JavaTypeName *written = JAVA_NODE(parser, JavaTypeName);
    written->path = java_parse_path(parser);
    if (reader_accept(in, "<"))
        parse_type_arguments(parser, written);
    type.written = written;
    return java_parse_dimensions(parser, type);
}

/* Of several bounds, as in `T extends A & B`, only the first counts. */
JavaTypeVariables java_parse_type_variables(JavaParser *parser) {
    TokenReader *in = &parser->in;
    JavaTypeVariables variables = {0};
    if (!reader_accept(in, "<"))
        return variables;
    do {
        if (variables.count == MOST_TYPE_VARIABLES)
            JAVA_SYNTAX_ERROR(parser, in->next->place, "there may be up to %d type parameters",
                              MOST_TYPE_VARIABLES);
        JavaTypeVariable *variable = JAVA_NODE(parser, JavaTypeVariable);
        variable->name = java_expect_name(parser, "the name of a type parameter")->name;
        if (reader_accept(in, "extends"))
            variable->bound = java_parse_type(parser);
        while (!parser->open_closers && reader_accept(in, "&"))
            java_parse_type(parser);
        ARENA_PUSH(&in->compilation->arena, &variables, variable);
    } while (!parser->open_closers && reader_accept(in, ","));
    close_list(parser);
    return variables;
}
