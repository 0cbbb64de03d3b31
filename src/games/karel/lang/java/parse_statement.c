#include "games/karel/lang/java/parser.h"

#include <ctype.h>

JavaStatement *java_new_statement(JavaParser *parser, JavaStatementKind kind, SourcePlace place) {
    JavaStatement *statement = JAVA_NODE(parser, JavaStatement);
    statement->kind = kind;
    statement->place = place;
    return statement;
}

static JavaStatement *start_at_keyword(JavaParser *parser, JavaStatementKind kind) {
    return java_new_statement(parser, kind, reader_take(&parser->in)->place);
}

static JavaStatement *end_with_semicolon(JavaParser *parser, JavaStatement *statement) {
    const Token *next = parser->in.next;
    if (token_is(next, ")"))
        JAVA_SYNTAX_ERROR(parser, next->place, "this `)` has no `(` to close");
    if (token_is(next, ":") || token_is(next, ","))
        JAVA_SYNTAX_ERROR(parser, next->place, "a statement ends with `;`, not with `%s`",
                          next->name->text);
    java_expect(parser, ";", "at the end of this statement");
    statement->place = reader_since(&parser->in, statement->place);
    return statement;
}

JavaVariable *java_parse_variable(JavaParser *parser, JavaType type, JavaModifiers modifiers) {
    const Token *name = java_expect_name(parser, "the name of a variable");
    if (type.base == JAVA_VOID)
        JAVA_SYNTAX_ERROR(
            parser, name->place,
            "a variable cannot be `void`; if `%s` is a method, it needs `()` after its name",
            name->name->text);
    if (reader_at(&parser->in, "[") && parser->in.next[1].kind == TOKEN_NUMBER)
        JAVA_SYNTAX_ERROR(parser, parser->in.next[1].place,
                          "an array gets its size from `new`, as in `int[] counts = new int[4];`");
    JavaVariable *variable = JAVA_NODE(parser, JavaVariable);
    *variable = (JavaVariable){.name = name->name,
                               .place = name->place,
                               .type = java_parse_dimensions(parser, type),
                               .is = modifiers};
    return variable;
}

JavaStatement *java_parse_declarators(JavaParser *parser, SourcePlace first, JavaType type,
                                      JavaModifiers modifiers) {
    JavaStatement *list = NULL;
    JavaStatement **last = &list;
    do {
        if (list && type.base == JAVA_INFERRED)
            JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                              "`var` declares one variable at a time");
        JavaStatement *statement =
            java_new_statement(parser, JAVA_DECLARE, list ? parser->in.next->place : first);
        statement->variable = java_parse_variable(parser, type, modifiers);
        if (reader_accept(&parser->in, "="))
            statement->value = java_parse_initializer(parser);
        if (reader_at(&parser->in, "=="))
            JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                              "`==` compares; to give a variable its value, write `=`");
        statement->variable->has_value = statement->value != NULL;
        statement->place = reader_since(&parser->in, statement->place);
        *last = statement;
        last = &statement->next;
    } while (reader_accept(&parser->in, ","));
    return list;
}

/* Two names on different lines are more likely a command without its brackets than a declaration.
 */
static bool at_declaration(const JavaParser *parser) {
    const Token *token = parser->in.next;
    const Token *after = java_skip_type(token);
    if (token_is(token, "final") || token_is(token, "@"))
        return true;
    if (!after || token->kind == TOKEN_KEYWORD)
        return after != NULL && !token_is(after, ".");
    return after->kind == TOKEN_NAME &&
           (token_is(after - 1, "]") || token_is(after - 1, ">") ||
            after->place.line == token->place.line || token_is(after + 1, "=") ||
            token_is(token, "var") || isupper((unsigned char)*after[-1].name->text));
}

JavaStatement *java_parse_declaration(JavaParser *parser) {
    const SourcePlace first = parser->in.next->place;
    const JavaModifiers modifiers = java_parse_modifiers(parser);
    java_explain_declaration(parser);
    const JavaType type =
        reader_accept(&parser->in, "var") ? java_type(JAVA_INFERRED) : java_parse_type(parser);
    return java_parse_declarators(parser, first, type, modifiers);
}

static JavaStatement *parse_expression_statement(JavaParser *parser) {
    JavaStatement *statement = java_new_statement(parser, JAVA_EXPRESSION, parser->in.next->place);
    statement->value = java_parse_expression(parser);
    statement->place = statement->value->place;
    if (statement->value->bracketed && reader_at(&parser->in, ";"))
        JAVA_SYNTAX_ERROR(parser, statement->place,
                          "a statement cannot stand in round brackets; remove them");
    return statement;
}

static JavaStatement *parse_expression_list(JavaParser *parser) {
    JavaStatement *list = parse_expression_statement(parser);
    for (JavaStatement *last = list; reader_accept(&parser->in, ","); last = last->next)
        last->next = parse_expression_statement(parser);
    return list;
}

static void parse_condition(JavaParser *parser, JavaStatement *statement) {
    const char *keyword = parser->in.next[-1].name->text;
    if (!reader_accept(&parser->in, "("))
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "what follows `%s` goes in round brackets: `%s (...)`", keyword, keyword);
    if (reader_at(&parser->in, ")"))
        java_unexpected(parser, "a condition, such as `frontIsClear()`,");
    statement->value = java_parse_expression(parser);
    java_expect(parser, ")", "at the end of this condition");
    statement->place = reader_since(&parser->in, statement->place);
}

static bool starts_line(const Token *token) {
    return token[-1].place.line < token->place.line;
}

static void warn_of_false_indentation(JavaParser *parser, const Token *keyword, const Token *body) {
    static const char *const closers[] = {"}", "else", "", NULL};
    const Token *next = parser->in.next;
    if (token_is(keyword, "do") || keyword->kind != TOKEN_KEYWORD || token_is_any(next, closers) ||
        !starts_line(body) || !starts_line(next))
        return;
    const int outer = braces_indentation(&parser->in, keyword);
    const int inner = braces_indentation(&parser->in, body);
    if (outer >= 0 && inner > outer && braces_indentation(&parser->in, next) == inner)
        compilation_warn(parser->in.compilation, next->place,
                         "this is indented like part of the `%s` on line %d, but without braces "
                         "only one statement is",
                         keyword->name->text, keyword->place.line);
}

static JavaStatement *parse_body(JavaParser *parser, const Token *keyword) {
    const Token *token = parser->in.next;
    if (token_is(token, "{"))
        return java_parse_block(parser, keyword);
    if (token_is(token, ":"))
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "Java puts the body of `%s` between `{` and `}`, with no `:`",
                          keyword->name->text);
    if (token_is(token, ";"))
        compilation_warn(parser->in.compilation, token->place,
                         "this `;` is the whole body of the `%s`, so what follows is not part of "
                         "it; remove the `;`",
                         keyword->name->text);
    JavaStatement *body = java_parse_statement(parser);
    if (body->kind == JAVA_DECLARE)
        JAVA_SYNTAX_ERROR(parser, body->place,
                          "a variable can be declared here only between `{` and `}`");
    warn_of_false_indentation(parser, keyword, token);
    return body;
}

/* A chain of `else if` is read in a loop, here and in every later pass, so that it does not count
 * as nesting. */
static JavaStatement *parse_if(JavaParser *parser) {
    JavaStatement *first = NULL;
    for (JavaStatement **last = &first;; last = &(*last)->other) {
        const Token *keyword = parser->in.next;
        *last = start_at_keyword(parser, JAVA_IF);
        parse_condition(parser, *last);
        (*last)->body = parse_body(parser, keyword);
        if (!reader_accept(&parser->in, "else"))
            return first;
        if (reader_at(&parser->in, "if"))
            continue;
        if (reader_at(&parser->in, "("))
            JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                              "`else` takes no condition; did you mean `else if (...)`?");
        (*last)->other = parse_body(parser, parser->in.next - 1);
        return first;
    }
}

static JavaStatement *parse_while(JavaParser *parser) {
    const Token *keyword = parser->in.next;
    JavaStatement *loop = start_at_keyword(parser, JAVA_WHILE);
    parse_condition(parser, loop);
    loop->body = parse_body(parser, keyword);
    return loop;
}

static JavaStatement *parse_do(JavaParser *parser) {
    JavaStatement *body = parse_body(parser, reader_take(&parser->in));
    if (!reader_at(&parser->in, "while"))
        java_unexpected(parser, "`while (...);` to end the `do` loop");
    JavaStatement *loop = start_at_keyword(parser, JAVA_DO);
    loop->body = body;
    parse_condition(parser, loop);
    return end_with_semicolon(parser, loop);
}

static void parse_for_header(JavaParser *parser, JavaStatement *loop) {
    static const char *const example = "here: write `for (int i = 0; i < 4; i++)`";
    TokenReader *in = &parser->in;
    java_expect(parser, "(", example);
    if (at_declaration(parser))
        loop->setup = java_parse_declaration(parser);
    else if (!reader_at(in, ";"))
        loop->setup = parse_expression_list(parser);
    if (loop->setup && !loop->setup->value && !loop->setup->next && reader_accept(in, ":")) {
        *loop = (JavaStatement){
            .kind = JAVA_FOR_EACH, .place = loop->place, .variable = loop->setup->variable};
        loop->value = java_parse_expression(parser);
    } else {
        java_expect(parser, ";", example);
        if (!reader_at(in, ";"))
            loop->value = java_parse_expression(parser);
        java_expect(parser, ";", example);
        if (!reader_at(in, ")"))
            loop->other = parse_expression_list(parser);
    }
    java_expect(parser, ")", example);
    loop->place = reader_since(in, loop->place);
}

static JavaStatement *parse_for(JavaParser *parser) {
    const Token *keyword = parser->in.next;
    JavaStatement *loop = start_at_keyword(parser, JAVA_FOR);
    parse_for_header(parser, loop);
    loop->body = parse_body(parser, keyword);
    return loop;
}

static JavaStatement *parse_yielded(JavaParser *parser, SourcePlace place) {
    JavaStatement *statement = java_new_statement(parser, JAVA_YIELD, place);
    statement->value = java_parse_expression(parser);
    return end_with_semicolon(parser, statement);
}

static JavaStatement *parse_case(JavaParser *parser, bool gives_value) {
    const bool has_values = reader_at(&parser->in, "case");
    JavaStatement *label = start_at_keyword(parser, JAVA_CASE);
    for (JavaExpression **last = &label->value; has_values; last = &(*last)->next) {
        *last = java_parse_label(parser);
        if (parser->in.next->kind == TOKEN_NAME && !starts_line(parser->in.next))
            compilation_unsupported(parser->in.compilation, (*last)->place,
                                    "patterns after `case`");
        if (!reader_accept(&parser->in, ","))
            break;
    }
    if (!reader_accept(&parser->in, "->")) {
        java_expect(parser, ":", "after this label");
        return label;
    }
    label->arrow = true;
    if (gives_value && !reader_at(&parser->in, "{") && !reader_at(&parser->in, "throw"))
        label->next = parse_yielded(parser, parser->in.next->place);
    else
        label->next = parse_body(parser, parser->in.next - 1);
    label->next->next = java_new_statement(parser, JAVA_BREAK, label->place);
    label->next->next->implied = true;
    return label;
}

/* What can only start a member of a class shows that the method before it was never closed. */
static bool at_member(const JavaParser *parser) {
    static const char *const words[] = {"public", "private", "protected", "static", "void", NULL};
    const Token *token = parser->in.next;
    const Token *after = java_skip_type(token);
    if (token->kind == TOKEN_END || token_is_any(token, words))
        return true;
    if (token_is(token, "@"))
        return token_is(token + 1, "Override");
    return token->kind == TOKEN_KEYWORD && after && after->kind == TOKEN_NAME &&
           token_is(after + 1, "(");
}

static JavaStatement *parse_braces(JavaParser *parser, const Token *owner,
                                   const JavaStatement *in_switch) {
    TokenReader *in = &parser->in;
    const Token *open = in->next;
    java_expect(parser, "{", "here, to start the body");
    reader_descend(in);
    JavaStatement *list = NULL;
    JavaStatement **last = &list;
    while (!reader_at(in, "}") && !at_member(parser)) {
        const bool label = in_switch && (reader_at(in, "case") || reader_at(in, "default"));
        if (in_switch && !list && !label)
            java_unexpected(parser, "`case` or `default`");
        *last = label ? parse_case(parser, in_switch && in_switch->result)
                      : java_parse_statement(parser);
        while (*last)
            last = &(*last)->next;
    }
    java_explain_member_in_method(parser);
    braces_close(&parser->braces, &parser->in, owner, open);
    reader_ascend(in);
    return list;
}

JavaStatement *java_parse_block(JavaParser *parser, const Token *owner) {
    JavaStatement *block = java_new_statement(parser, JAVA_BLOCK, parser->in.next->place);
    block->body = parse_braces(parser, owner, NULL);
    return block;
}

static void reject_mixed_cases(JavaParser *parser, const JavaStatement *list) {
    for (const JavaStatement *label = list; label; label = label->next)
        if (label->kind == JAVA_CASE && label->arrow != list->arrow)
            JAVA_SYNTAX_ERROR(parser, label->place,
                              "the cases of one `switch` must all have `:`, or all have `->`");
}

JavaStatement *java_parse_switch(JavaParser *parser, JavaExpression *result) {
    const Token *keyword = parser->in.next;
    JavaStatement *statement = start_at_keyword(parser, JAVA_SWITCH);
    statement->result = result;
    reader_descend(&parser->in);
    parse_condition(parser, statement);
    reader_ascend(&parser->in);
    statement->body = parse_braces(parser, keyword, statement);
    reject_mixed_cases(parser, statement->body);
    return statement;
}

static JavaStatement *parse_switch(JavaParser *parser) {
    return java_parse_switch(parser, NULL);
}

static JavaStatement *parse_throw(JavaParser *parser) {
    JavaStatement *statement = start_at_keyword(parser, JAVA_THROW);
    statement->value = java_parse_expression(parser);
    return end_with_semicolon(parser, statement);
}

static JavaStatement *parse_assert(JavaParser *parser) {
    JavaStatement *statement = start_at_keyword(parser, JAVA_ASSERT);
    statement->value = java_parse_expression(parser);
    if (reader_accept(&parser->in, ":"))
        statement->value->next = java_parse_expression(parser);
    return end_with_semicolon(parser, statement);
}

static JavaStatement *parse_local_class(JavaParser *parser) {
    const Token *first = parser->in.next;
    JavaStatement *statement = java_new_statement(parser, JAVA_LOCAL_CLASS, first->place);
    statement->class = java_parse_class(parser, first, java_parse_modifiers(parser));
    return statement;
}

static JavaStatement *parse_jump(JavaParser *parser) {
    JavaStatement *jump =
        start_at_keyword(parser, reader_at(&parser->in, "break") ? JAVA_BREAK : JAVA_CONTINUE);
    if (parser->in.next->kind == TOKEN_NAME && token_is(parser->in.next + 1, ";"))
        jump->label = reader_take(&parser->in)->name;
    return end_with_semicolon(parser, jump);
}

static JavaStatement *parse_return(JavaParser *parser) {
    JavaStatement *statement = start_at_keyword(parser, JAVA_RETURN);
    if (!reader_at(&parser->in, ";") && !reader_at(&parser->in, "}"))
        statement->value = java_parse_expression(parser);
    return end_with_semicolon(parser, statement);
}

static JavaStatement *parse_labeled(JavaParser *parser) {
    const Token *name = parser->in.next;
    JavaStatement *statement = java_new_statement(parser, JAVA_LABELED, name->place);
    statement->label = name->name;
    parser->in.next += 2;
    statement->body = parse_body(parser, name);
    return statement;
}

static JavaStatement *parse_simple(JavaParser *parser) {
    const Token *first = parser->in.next;
    if (java_at_class(token_is(first, "final") || token_is(first, "abstract") ? first + 1 : first))
        return parse_local_class(parser);
    if (parser->switch_values && token_is(first, "yield") && !token_is(first + 1, "="))
        return parse_yielded(parser, reader_take(&parser->in)->place);
    java_explain_statement_start(parser);
    if (at_declaration(parser))
        return end_with_semicolon(parser, java_parse_declaration(parser));
    JavaStatement *statement = parse_expression_statement(parser);
    if (!reader_at(&parser->in, ";"))
        java_explain_statement_end(parser, first, statement->value);
    return end_with_semicolon(parser, statement);
}

JavaStatement *java_parse_statement(JavaParser *parser) {
    static const struct {
        const char *keyword;
        JavaStatement *(*parse)(JavaParser *parser);
    } forms[] = {
        {.keyword = "if", .parse = parse_if},         {.keyword = "while", .parse = parse_while},
        {.keyword = "for", .parse = parse_for},       {.keyword = "do", .parse = parse_do},
        {.keyword = "switch", .parse = parse_switch}, {.keyword = "return", .parse = parse_return},
        {.keyword = "throw", .parse = parse_throw},   {.keyword = "try", .parse = java_parse_try},
        {.keyword = "assert", .parse = parse_assert}, {.keyword = "break", .parse = parse_jump},
        {.keyword = "continue", .parse = parse_jump}};
    const Token *token = parser->in.next;
    if (token_is(token, "{"))
        return java_parse_block(parser, token);
    if (token_is(token, ";"))
        return start_at_keyword(parser, JAVA_EMPTY);
    JavaStatement *(*parse)(JavaParser *) =
        token->kind == TOKEN_NAME && token_is(token + 1, ":") ? parse_labeled : parse_simple;
    for (int i = 0; token->kind == TOKEN_KEYWORD && i < COUNT_OF(forms); i++)
        if (token_is(token, forms[i].keyword))
            parse = forms[i].parse;
    const bool braceless =
        !token_is(token - 1, "{") && !token_is(token - 1, ";") && !token_is(token - 1, "}");
    if (braceless)
        reader_descend(&parser->in);
    JavaStatement *statement = parse(parser);
    if (braceless)
        reader_ascend(&parser->in);
    return statement;
}
