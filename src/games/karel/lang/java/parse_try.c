/* `try`, with its resources, `catch` clauses and `finally`. */
#include "games/karel/lang/java/parser.h"

static JavaStatement *parse_catch(JavaParser *parser) {
    static const char *const example = "here: write `catch (Exception e)`";
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    JavaStatement *clause = java_new_statement(parser, JAVA_CATCH, keyword->place);
    java_expect(parser, "(", example);
    const JavaModifiers modifiers = java_parse_modifiers(parser);
    JavaExpression **last = &clause->value;
    do {
        *last = java_parse_type_node(parser);
        last = &(*last)->next;
    } while (reader_accept(in, "|"));
    clause->variable = java_parse_variable(parser, java_type(JAVA_INFERRED), modifiers);
    clause->variable->has_value = true;
    java_expect(parser, ")", example);
    clause->place = reader_since(in, clause->place);
    clause->body = java_parse_block(parser, keyword);
    return clause;
}

/* `(R r = value; REST) BODY` becomes `{ R r = value; try (REST) BODY finally { r.close(); } }`. */
static JavaStatement *parse_resources(JavaParser *parser, const Token *keyword) {
    TokenReader *in = &parser->in;
    if (reader_accept(in, ")"))
        return java_parse_block(parser, keyword);
    JavaStatement *block = java_new_statement(parser, JAVA_BLOCK, in->next->place);
    JavaStatement *guard = java_new_statement(parser, JAVA_TRY, keyword->place);
    block->body = java_parse_declaration(parser);
    block->body->next = guard;
    if (!reader_at(in, ")"))
        java_expect(parser, ";", "after this resource");
    reader_descend(in);
    guard->body = parse_resources(parser, keyword);
    reader_ascend(in);
    const char *name = block->body->variable->name->text;
    Buffer text = {0};
    buffer_printf(&text, "if (%s != null) %s.close();", name, name);
    JavaParser closer = java_made_up_parser(parser, &text, in->next[-1].place);
    guard->other = java_parse_statement(&closer);
    return block;
}

JavaStatement *java_parse_try(JavaParser *parser) {
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    JavaStatement *statement = java_new_statement(parser, JAVA_TRY, keyword->place);
    const bool has_resources = reader_accept(in, "(");
    statement->body =
        has_resources ? parse_resources(parser, keyword) : java_parse_block(parser, keyword);
    for (JavaStatement **last = &statement->setup; reader_at(in, "catch"); last = &(*last)->next)
        *last = parse_catch(parser);
    if (reader_at(in, "finally"))
        statement->other = java_parse_block(parser, reader_take(in));
    if (!has_resources && !statement->setup && !statement->other)
        JAVA_SYNTAX_ERROR(parser, keyword->place,
                          "a `try` needs a `catch` or a `finally` after its `}`");
    return statement;
}
