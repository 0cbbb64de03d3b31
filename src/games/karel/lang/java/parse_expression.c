#include "games/karel/lang/java/parser.h"

enum { INSTANCE_OF_PRECEDENCE = 7 };

static const JavaOperator operators[] = {
    {.spelling = "+",
     .assigning = "+=",
     .precedence = 9,
     .group = JAVA_NUMERIC,
     .whole = OP_ADD,
     .real = OP_REAL_ADD},
    {.spelling = "-",
     .assigning = "-=",
     .precedence = 9,
     .group = JAVA_NUMERIC,
     .whole = OP_SUBTRACT,
     .real = OP_REAL_SUBTRACT},
    {.spelling = "*",
     .assigning = "*=",
     .precedence = 10,
     .group = JAVA_NUMERIC,
     .whole = OP_MULTIPLY,
     .real = OP_REAL_MULTIPLY},
    {.spelling = "/",
     .assigning = "/=",
     .precedence = 10,
     .group = JAVA_NUMERIC,
     .whole = OP_DIVIDE,
     .real = OP_REAL_DIVIDE},
    {.spelling = "%",
     .assigning = "%=",
     .precedence = 10,
     .group = JAVA_NUMERIC,
     .whole = OP_REMAINDER,
     .real = OP_REAL_REMAINDER},
    {.spelling = "<<",
     .assigning = "<<=",
     .precedence = 8,
     .group = JAVA_SHIFT,
     .whole = OP_SHIFT_LEFT},
    {.spelling = ">>",
     .assigning = ">>=",
     .precedence = 8,
     .group = JAVA_SHIFT,
     .whole = OP_SHIFT_RIGHT},
    {.spelling = ">>>",
     .assigning = ">>>=",
     .precedence = 8,
     .group = JAVA_SHIFT,
     .whole = OP_SHIFT_UNSIGNED},
    {.spelling = "<", .precedence = 7, .group = JAVA_ORDER, .outcomes = OUTCOME_LESS},
    {.spelling = ">", .precedence = 7, .group = JAVA_ORDER, .outcomes = OUTCOME_GREATER},
    {.spelling = "<=",
     .precedence = 7,
     .group = JAVA_ORDER,
     .outcomes = OUTCOME_LESS | OUTCOME_EQUAL},
    {.spelling = ">=",
     .precedence = 7,
     .group = JAVA_ORDER,
     .outcomes = OUTCOME_GREATER | OUTCOME_EQUAL},
    {.spelling = "==", .precedence = 6, .group = JAVA_EQUALITY, .outcomes = OUTCOME_EQUAL},
    {.spelling = "!=", .precedence = 6, .group = JAVA_EQUALITY, .outcomes = OUTCOME_DIFFERENT},
    {.spelling = "&", .assigning = "&=", .precedence = 5, .group = JAVA_BITWISE, .whole = OP_AND},
    {.spelling = "^", .assigning = "^=", .precedence = 4, .group = JAVA_BITWISE, .whole = OP_XOR},
    {.spelling = "|", .assigning = "|=", .precedence = 3, .group = JAVA_BITWISE, .whole = OP_OR},
    {.spelling = "&&", .precedence = 2, .group = JAVA_LOGICAL, .whole = OP_AND},
    {.spelling = "||", .precedence = 1, .group = JAVA_LOGICAL, .whole = OP_OR},
};

static const JavaOperator *find_operator(const Token *token, bool assigning) {
    for (int i = 0; token->kind == TOKEN_SYMBOL && i < COUNT_OF(operators); i++) {
        const char *spelling = assigning ? operators[i].assigning : operators[i].spelling;
        if (spelling && token_is(token, spelling))
            return &operators[i];
    }
    return NULL;
}

static JavaExpression *start_node(JavaParser *parser, JavaExpressionKind kind, const Token *focus,
                                  JavaExpression *first) {
    JavaExpression *node = JAVA_NODE(parser, JavaExpression);
    *node = (JavaExpression){.kind = kind,
                             .place = focus->place,
                             .focus = focus->place,
                             .name = focus->name,
                             .first = first};
    if (first && first->place.offset <= focus->place.offset)
        node->place = first->place;
    return node;
}

static JavaExpression *finish_node(const JavaParser *parser, JavaExpression *node) {
    node->place = reader_since(&parser->in, node->place);
    node->assigns = node->kind == JAVA_ASSIGN || node->kind == JAVA_UPDATE ||
                    node->kind == JAVA_SWITCH_VALUE || (node->first && node->first->assigns) ||
                    (node->second && node->second->assigns) ||
                    (node->third && node->third->assigns);
    for (const JavaExpression *argument = node->arguments; argument; argument = argument->next)
        node->assigns |= argument->assigns;
    return node;
}

static JavaExpression *constant(JavaParser *parser, const Token *token, JavaBase base,
                                Value value) {
    JavaExpression *node = start_node(parser, JAVA_CONSTANT, token, NULL);
    node->type = java_type(base);
    node->value = value;
    return node;
}

static JavaExpression *parse_nested(JavaParser *parser) {
    reader_descend(&parser->in);
    JavaExpression *node = java_parse_expression(parser);
    reader_ascend(&parser->in);
    return node;
}

JavaExpression *java_parse_arguments(JavaParser *parser, JavaExpression *call) {
    java_expect(parser, "(", "here");
    if (reader_at(&parser->in, ";") || reader_at(&parser->in, "{"))
        java_expect(parser, ")", "here");
    if (!reader_at(&parser->in, ")")) {
        JavaExpression **last = &call->arguments;
        int count = 0;
        do {
            if (++count > PROGRAM_MAX_ARGUMENTS)
                JAVA_SYNTAX_ERROR(parser, call->focus, "a call may have up to %d arguments",
                                  PROGRAM_MAX_ARGUMENTS);
            *last = parse_nested(parser);
            last = &(*last)->next;
        } while (reader_accept(&parser->in, ","));
    }
    java_expect(parser, ")", "here");
    return finish_node(parser, call);
}

JavaExpression *java_parse_initializer(JavaParser *parser) {
    if (!reader_at(&parser->in, "{"))
        return java_parse_expression(parser);
    reader_descend(&parser->in);
    JavaExpression *array = start_node(parser, JAVA_ARRAY_LITERAL, reader_take(&parser->in), NULL);
    if (token_is(reader_peek(&parser->in, 1), "}"))
        reader_accept(&parser->in, ",");
    for (JavaExpression **last = &array->arguments; !reader_at(&parser->in, "}");
         last = &(*last)->next) {
        *last = java_parse_initializer(parser);
        if (!reader_accept(&parser->in, ","))
            break;
    }
    java_expect(parser, "}", "after the array's items");
    reader_ascend(&parser->in);
    return finish_node(parser, array);
}

JavaExpression *java_parse_type_node(JavaParser *parser) {
    JavaExpression *node = start_node(parser, JAVA_TYPE, parser->in.next, NULL);
    node->type = java_parse_type(parser);
    return finish_node(parser, node);
}

static JavaExpression *parse_new_object(JavaParser *parser, const Token *keyword,
                                        JavaExpression *node) {
    if (node->type.base != JAVA_WRITTEN)
        java_unexpected(parser, "a size in square brackets");
    node->name = node->type.written->path->name;
    java_parse_arguments(parser, node);
    if (reader_at(&parser->in, "{"))
        node->class = java_parse_anonymous_class(parser, keyword, node->name);
    return node;
}

static JavaExpression *parse_new(JavaParser *parser, JavaExpression *outer) {
    const Token *keyword = reader_take(&parser->in);
    JavaExpression *node = start_node(parser, JAVA_NEW, keyword, outer);
    node->type = java_parse_type(parser);
    if (node->type.dimensions) {
        if (!reader_at(&parser->in, "{"))
            java_unexpected(parser, "a size in the brackets, or items in braces");
        JavaExpression *array = java_parse_initializer(parser);
        array->type = node->type;
        return array;
    }
    if (outer || !reader_at(&parser->in, "["))
        return parse_new_object(parser, keyword, node);
    node->kind = JAVA_NEW_ARRAY;
    for (JavaExpression **last = &node->arguments;
         reader_at(&parser->in, "[") && !token_is(parser->in.next + 1, "]");
         last = &(*last)->next) {
        reader_take(&parser->in);
        *last = parse_nested(parser);
        java_expect(parser, "]", "after the array's size");
        node->type.dimensions = (uint8_t)MIN(node->type.dimensions + 1, INT8_MAX);
    }
    node->type = java_parse_dimensions(parser, node->type);
    if (reader_at(&parser->in, "{"))
        JAVA_SYNTAX_ERROR(parser, parser->in.next->place,
                          "a new array has either a size or items in braces, not both");
    return finish_node(parser, node);
}

/* A type that could not be read as a name, as in `int[]::new`, `List<T>::size` or `int.class`. */
static bool at_type_operand(const Token *token) {
    const Token *after = java_skip_type(token);
    if (!after || after[-1].kind == TOKEN_NAME)
        return false;
    return token_is(after, "::") || (token_is(after, ".") && token_is(after + 1, "class"));
}

static JavaExpression *parse_switch_value(JavaParser *parser) {
    JavaExpression *node = start_node(parser, JAVA_SWITCH_VALUE, parser->in.next, NULL);
    parser->switch_values++;
    node->statement = java_parse_switch(parser, node);
    parser->switch_values--;
    return finish_node(parser, node);
}

static JavaExpression *parse_primary(JavaParser *parser) {
    TokenReader *in = &parser->in;
    const Token *token = in->next;
    if (at_type_operand(token))
        return java_parse_type_node(parser);
    if (token->kind == TOKEN_NAME || token_is(token, "this") || token_is(token, "super")) {
        JavaExpression *node = start_node(
            parser, token_is(token + 1, "(") ? JAVA_INVOKE : JAVA_NAME, reader_take(in), NULL);
        return node->kind == JAVA_INVOKE ? java_parse_arguments(parser, node) : node;
    }
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_STRING) {
        JavaExpression *node = start_node(parser, JAVA_CONSTANT, reader_take(in), NULL);
        java_read_literal(in->compilation, token, token - 1 == parser->minus, node);
        return node;
    }
    if (reader_accept(in, "true") || reader_accept(in, "false"))
        return constant(parser, token, JAVA_BOOLEAN, value_bool(token_is(token, "true")));
    if (reader_accept(in, "null"))
        return constant(parser, token, JAVA_NULL, value_null());
    if (reader_at(in, "new"))
        return parse_new(parser, NULL);
    if (reader_at(in, "switch"))
        return parse_switch_value(parser);
    if (reader_at(in, "[") || (reader_at(in, "{") && token_is(token - 1, "=")))
        JAVA_SYNTAX_ERROR(parser, token->place,
                          "an array is made like this: `new int[] {1, 2, 3}`");
    if (!reader_accept(in, "("))
        java_unexpected(parser, "a value");
    JavaExpression *inner = parse_nested(parser);
    java_expect(parser, ")", "here");
    inner->place = reader_since(in, token->place);
    inner->bracketed = true;
    return inner;
}

static JavaExpression *make_increment(JavaParser *parser, const Token *symbol,
                                      JavaExpression *target, bool postfix) {
    JavaExpression *node = start_node(parser, JAVA_UPDATE, symbol, target);
    node->operation = &operators[token_is(symbol, "--") ? 1 : 0]; /* `-` or `+` */
    node->second = constant(parser, symbol, JAVA_INT, value_integer(1));
    node->postfix = postfix;
    return finish_node(parser, node);
}

static JavaExpression *parse_after_dot(JavaParser *parser, JavaExpression *node) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "new"))
        return parse_new(parser, node);
    if (reader_at(in, "class"))
        return finish_node(parser, start_node(parser, JAVA_CLASS_LITERAL, reader_take(in), node));
    if (reader_at(in, "<")) /* the checker works type arguments out for itself */
        in->next =
            java_skip_type_arguments(in->next) ? java_skip_type_arguments(in->next) : in->next;
    const bool word = reader_at(in, "this") || reader_at(in, "super");
    node =
        start_node(parser, JAVA_MEMBER,
                   word ? reader_take(in) : java_expect_name(parser, "a name after the dot"), node);
    if (word || !reader_at(in, "("))
        return finish_node(parser, node);
    node->kind = JAVA_INVOKE;
    return java_parse_arguments(parser, node);
}

static JavaExpression *parse_postfix(JavaParser *parser) {
    TokenReader *in = &parser->in;
    for (JavaExpression *node = parse_primary(parser);;) {
        if (reader_accept(in, ".")) {
            node = parse_after_dot(parser, node);
        } else if (reader_accept(in, "::")) {
            const Token *name = reader_at(in, "new")
                                    ? reader_take(in)
                                    : java_expect_name(parser, "the name of a method");
            return finish_node(parser, start_node(parser, JAVA_REFERENCE, name, node));
        } else if (reader_at(in, "[")) {
            node = start_node(parser, JAVA_ITEM, reader_take(in), node);
            node->second = parse_nested(parser);
            java_expect(parser, "]", "after the index");
            finish_node(parser, node);
        } else if (reader_at(in, "++") || reader_at(in, "--")) {
            node = make_increment(parser, reader_take(in), node, true);
        } else {
            return node;
        }
    }
}

/* `(name) - x` is a subtraction and `(int) - x` a cast. As in Java, a name in brackets is a type
 * only if what follows cannot be a binary operator. */
static bool at_cast(const JavaParser *parser) {
    const Token *open = parser->in.next;
    const Token *close = token_is(open, "(") ? java_skip_type(open + 1) : NULL;
    if (!close || !token_is(close, ")"))
        return false;
    if (open[1].kind == TOKEN_KEYWORD || token_is(close - 1, "]"))
        return true;
    if (close[1].kind == TOKEN_SYMBOL)
        return token_is(close + 1, "(") || token_is(close + 1, "!") || token_is(close + 1, "~");
    return close[1].kind != TOKEN_END && !token_is(close + 1, "instanceof");
}

static bool at_lambda(const Token *token) {
    if (token->kind == TOKEN_NAME)
        return token_is(token + 1, "->");
    if (!token_is(token, "("))
        return false;
    do
        token++;
    while (token->kind != TOKEN_END && !token_is(token, "(") && !token_is(token, ")"));
    return token_is(token, ")") && token_is(token + 1, "->");
}

static void parse_lambda_parameters(JavaParser *parser, JavaMethod *method) {
    TokenReader *in = &parser->in;
    const bool bracketed = reader_at(in, "(");
    if (bracketed && !token_is(in->next + 2, ",") && !token_is(in->next + 2, ")")) {
        java_parse_parameters(parser, method);
        return;
    }
    reader_accept(in, "(");
    JavaVariable **last = &method->parameters;
    do {
        *last = java_parse_variable(parser, java_type(JAVA_INFERRED), (JavaModifiers){0});
        (*last)->has_value = true;
        last = &(*last)->next;
        method->parameter_count++;
    } while (bracketed && reader_accept(in, ","));
    if (bracketed)
        java_expect(parser, ")", "after the parameters");
}

static JavaExpression *parse_lambda(JavaParser *parser) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    JavaExpression *node = start_node(parser, JAVA_LAMBDA, first, NULL);
    JavaMethod *method = JAVA_NODE(parser, JavaMethod);
    *method = (JavaMethod){.place = first->place, .hidden = parser->made_up};
    node->method = method;
    parse_lambda_parameters(parser, method);
    java_expect(parser, "->", "here");
    const int switch_values = parser->switch_values;
    parser->switch_values = 0;
    method->is_expression = !reader_at(in, "{");
    if (method->is_expression) {
        JavaExpression *value = parse_nested(parser);
        method->body = java_new_statement(parser, JAVA_BLOCK, value->place);
        method->body->body = java_new_statement(parser, JAVA_RETURN, value->place);
        method->body->body->value = value;
    } else {
        method->body = java_parse_block(parser, first);
    }
    parser->switch_values = switch_values;
    method->end = in->next[-1].place;
    return finish_node(parser, node);
}

static JavaExpression *parse_unary(JavaParser *parser) {
    static const char *const prefixes[] = {"!", "-", "+", "~", "++", "--", NULL};
    TokenReader *in = &parser->in;
    const bool cast = at_cast(parser);
    if (!cast && !token_is_any(in->next, prefixes))
        return parse_postfix(parser);
    const Token *symbol = reader_take(in);
    if (token_is(symbol, "-"))
        parser->minus = symbol;
    JavaExpression *node = start_node(parser, cast ? JAVA_CAST : JAVA_UNARY, symbol, NULL);
    if (cast) {
        node->type = java_parse_type(parser);
        java_expect(parser, ")", "after the type");
    }
    reader_descend(in);
    node->first = cast && at_lambda(in->next) ? parse_lambda(parser) : parse_unary(parser);
    reader_ascend(in);
    if (token_is(symbol, "++") || token_is(symbol, "--"))
        return make_increment(parser, symbol, node->first, false);
    return finish_node(parser, node);
}

static JavaExpression *parse_instance_of(JavaParser *parser, JavaExpression *value) {
    TokenReader *in = &parser->in;
    JavaExpression *node = start_node(parser, JAVA_INSTANCE_OF, reader_take(in), value);
    const JavaModifiers modifiers = java_parse_modifiers(parser);
    const SourcePlace place = in->next->place;
    const JavaType type = java_parse_type(parser);
    if (in->next->kind == TOKEN_NAME) {
        node->variable = java_parse_variable(parser, type, modifiers);
    } else {
        node->variable = JAVA_NODE(parser, JavaVariable);
        *node->variable = (JavaVariable){.place = place, .type = type};
    }
    node->variable->has_value = true;
    return finish_node(parser, node);
}

/* Precedence climbing. The right operand takes only operators that bind more tightly, so a row of
 * equal ones groups from the left, in a loop and without recursion. */
static JavaExpression *parse_binary(JavaParser *parser, int lowest) {
    JavaExpression *left = parse_unary(parser);
    for (;;) {
        if (reader_at(&parser->in, "instanceof") && lowest <= INSTANCE_OF_PRECEDENCE) {
            left = parse_instance_of(parser, left);
            continue;
        }
        const JavaOperator *found = find_operator(parser->in.next, false);
        if (!found || found->precedence < lowest)
            return left;
        left = start_node(parser, JAVA_BINARY, reader_take(&parser->in), left);
        left->operation = found;
        left->second = parse_binary(parser, found->precedence + 1);
        finish_node(parser, left);
    }
}

JavaExpression *java_parse_label(JavaParser *parser) {
    return parse_binary(parser, 0);
}

JavaExpression *java_parse_expression(JavaParser *parser) {
    TokenReader *in = &parser->in;
    if (at_lambda(in->next))
        return parse_lambda(parser);
    JavaExpression *node = parse_binary(parser, 0);
    const JavaOperator *update = find_operator(in->next, true);
    if (reader_at(in, "?")) {
        node = start_node(parser, JAVA_CONDITIONAL, reader_take(in), node);
        node->second = parse_nested(parser);
        java_expect(parser, ":", "here: write `condition ? one : other`");
        node->third = parse_nested(parser);
        finish_node(parser, node);
    } else if (update || reader_at(in, "=")) {
        /* The checker would say so too, but it skips a class that nothing names. */
        if (node->kind == JAVA_BINARY && !update)
            compilation_fail(in->compilation, node->place,
                             "`=` can only change a variable; to compare, write `==`");
        node = start_node(parser, update ? JAVA_UPDATE : JAVA_ASSIGN, reader_take(in), node);
        node->operation = update;
        node->second = parse_nested(parser);
        finish_node(parser, node);
    }
    return node;
}
