/* JavaScript's expressions, by recursive descent and precedence climbing. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"

typedef enum {
    LEVEL_COALESCE = 1,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_BIT_OR,
    LEVEL_BIT_XOR,
    LEVEL_BIT_AND,
    LEVEL_EQUALITY,
    LEVEL_ORDER,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_POWER,
} Level;

typedef struct {
    const char *symbol;
    const char *assignment;
    Level level;
    JsOperation operation;
} Operator;

#define OPERATOR(text, assigning, precedence, meaning) \
    { .symbol = (text), .assignment = (assigning), .level = (precedence), .operation = (meaning) }

static const Operator OPERATORS[] = {
    OPERATOR("??", "?\?=", LEVEL_COALESCE, JS_COALESCE),
    OPERATOR("||", "||=", LEVEL_OR, JS_OR),
    OPERATOR("&&", "&&=", LEVEL_AND, JS_AND),
    OPERATOR("|", "|=", LEVEL_BIT_OR, JS_BIT_OR),
    OPERATOR("^", "^=", LEVEL_BIT_XOR, JS_BIT_XOR),
    OPERATOR("&", "&=", LEVEL_BIT_AND, JS_BIT_AND),
    OPERATOR("==", NULL, LEVEL_EQUALITY, JS_EQUAL),
    OPERATOR("!=", NULL, LEVEL_EQUALITY, JS_NOT_EQUAL),
    OPERATOR("===", NULL, LEVEL_EQUALITY, JS_SAME),
    OPERATOR("!==", NULL, LEVEL_EQUALITY, JS_NOT_SAME),
    OPERATOR("<", NULL, LEVEL_ORDER, JS_LESS),
    OPERATOR("<=", NULL, LEVEL_ORDER, JS_AT_MOST),
    OPERATOR(">", NULL, LEVEL_ORDER, JS_GREATER),
    OPERATOR(">=", NULL, LEVEL_ORDER, JS_AT_LEAST),
    OPERATOR("in", NULL, LEVEL_ORDER, JS_IN),
    OPERATOR("instanceof", NULL, LEVEL_ORDER, JS_INSTANCE_OF),
    OPERATOR("<<", "<<=", LEVEL_SHIFT, JS_SHIFT_LEFT),
    OPERATOR(">>", ">>=", LEVEL_SHIFT, JS_SHIFT_RIGHT),
    OPERATOR(">>>", ">>>=", LEVEL_SHIFT, JS_SHIFT_UNSIGNED),
    OPERATOR("+", "+=", LEVEL_SUM, JS_ADD),
    OPERATOR("-", "-=", LEVEL_SUM, JS_SUBTRACT),
    OPERATOR("*", "*=", LEVEL_PRODUCT, JS_MULTIPLY),
    OPERATOR("/", "/=", LEVEL_PRODUCT, JS_DIVIDE),
    OPERATOR("%", "%=", LEVEL_PRODUCT, JS_REMAINDER),
    OPERATOR("**", "**=", LEVEL_POWER, JS_POWER),
};

static const Operator PREFIXES[] = {
    {.symbol = "!", .operation = JS_NOT},          {.symbol = "-", .operation = JS_NEGATE},
    {.symbol = "+", .operation = JS_PLUS},         {.symbol = "~", .operation = JS_INVERT},
    {.symbol = "typeof", .operation = JS_TYPE_OF}, {.symbol = "void", .operation = JS_VOID},
    {.symbol = "delete", .operation = JS_DELETE},
};

static JsNode *literal(JsParser *parser, SourcePlace place, Value value) {
    JsNode *node = js_node(parser, JS_LITERAL, place);
    node->value = value;
    return node;
}

/* A node that ends with the last token taken. */
static JsNode *join(JsParser *parser, JsKind kind, SourcePlace start, JsNode *first,
                    JsNode *second) {
    JsNode *node = js_node(parser, kind, reader_since(&parser->in, start));
    node->first = first;
    node->second = second;
    return node;
}

/* Inside any brackets, `in` is an operator again. */
static JsNode *parse_enclosed(JsParser *parser, JsNode *(*parse)(JsParser *parser)) {
    const bool no_in = parser->no_in;
    parser->no_in = false;
    JsNode *node = parse(parser);
    parser->no_in = no_in;
    return node;
}

static JsNode *parse_item(JsParser *parser) {
    const SourcePlace start = parser->in.next->place;
    const bool spreads = reader_accept(&parser->in, "...");
    JsNode *value = parse_enclosed(parser, js_parse_assignment);
    return spreads ? join(parser, JS_SPREAD, start, value, NULL) : value;
}

static JsNode *parse_array_item(JsParser *parser) {
    if (reader_at(&parser->in, ","))
        return literal(parser, parser->in.next->place, value_of(VALUE_UNSET, 0));
    return parse_item(parser);
}

/* Items with commas between them, and perhaps after them, through the closing bracket. */
static JsNode *parse_list(JsParser *parser, JsNode *(*parse)(JsParser *parser), const char *close,
                          const char *where) {
    JsNode *items = NULL;
    for (JsNode **tail = &items; !reader_at(&parser->in, close); tail = &(*tail)->next) {
        if (reader_at(&parser->in, ";") && !items)
            break;
        *tail = parse(parser);
        if (!reader_accept(&parser->in, ","))
            break;
    }
    const TokenKind next = parser->in.next->kind;
    if ((next == TOKEN_NUMBER || next == TOKEN_STRING) ||
        (next == TOKEN_NAME && token_is(parser->in.next + 1, ":")))
        js_expect(parser, ",", "between these two");
    js_expect(parser, close, where);
    return items;
}

static JsNode *parse_word(JsParser *parser) {
    const Token *token = parser->in.next;
    if (token->kind != TOKEN_NAME && token->kind != TOKEN_KEYWORD)
        js_unexpected(parser, "the name of a property");
    reader_take(&parser->in);
    JsNode *key =
        literal(parser, token->place, js_constant(parser->in.compilation, token->name->text));
    key->name = token->name;
    return key;
}

static JsNode *parse_key(JsParser *parser) {
    Compilation *compilation = parser->in.compilation;
    const Token *token = parser->in.next;
    if (reader_accept(&parser->in, "[")) {
        JsNode *key = parse_enclosed(parser, js_parse_assignment);
        js_expect(parser, "]", "after the key");
        return key;
    }
    if (token->kind == TOKEN_NUMBER)
        return literal(parser, token->place, js_read_number(compilation, reader_take(&parser->in)));
    if (token->kind == TOKEN_STRING && strchr("'\"", *token->name->text))
        return literal(parser, token->place, js_read_string(compilation, reader_take(&parser->in)));
    if ((token_is(token, "get") || token_is(token, "set")) && token[1].kind == TOKEN_NAME)
        compilation_unsupported(compilation, token->place, "getters and setters");
    if (token_is(token, "__proto__"))
        compilation_unsupported(compilation, token->place, "prototypes");
    return parse_word(parser);
}

static JsNode *parse_property(JsParser *parser) {
    const Token *first = parser->in.next;
    if (token_is(first, "..."))
        return parse_item(parser);
    JsNode *key = parse_key(parser);
    JsNode *value;
    if (reader_at(&parser->in, "(")) {
        value = js_parse_function(parser, first, JS_METHOD);
    } else if (first->kind == TOKEN_NAME && !reader_at(&parser->in, ":")) {
        parser->in.next = first;
        value = js_parse_name(parser, "a name");
        if (reader_accept(&parser->in, "=")) {
            /* Only a pattern may have this; the resolver knows it by its binding. */
            value = join(parser, JS_ASSIGN, first->place, value, js_parse_assignment(parser));
            value->binding = JS_BINDING_VAR;
        }
    } else {
        js_expect(parser, ":", "after the property's name");
        value = parse_enclosed(parser, js_parse_assignment);
    }
    js_name_function(value, key->kind == JS_LITERAL ? key->name : NULL);
    return join(parser, JS_PROPERTY, first->place, key, value);
}

static JsNode *parse_template(JsParser *parser) {
    JsNode *node = js_node(parser, JS_TEMPLATE, parser->in.next->place);
    for (JsNode **tail = &node->items;; tail = &(*tail)->next->next) {
        const Token *text = reader_take(&parser->in);
        *tail = literal(parser, text->place, js_read_string(parser->in.compilation, text));
        if (text->name->text[text->name->length - 1] == '`')
            break;
        (*tail)->next = parse_enclosed(parser, js_parse_expression);
        if (parser->in.next->kind != TOKEN_STRING || *parser->in.next->name->text != '}')
            js_unexpected(parser, "the `}` that ends `${`");
    }
    node->place = reader_since(&parser->in, node->place);
    return node;
}

static JsNode *parse_container(JsParser *parser) {
    const Token *open = reader_take(&parser->in);
    const bool array = token_is(open, "[");
    JsNode *items = array ? parse_list(parser, parse_array_item, "]", "at the end of the array")
                          : parse_list(parser, parse_property, "}", "at the end of the object");
    JsNode *node = join(parser, array ? JS_ARRAY : JS_OBJECT, open->place, NULL, NULL);
    node->items = items;
    return node;
}

static JsNode *parse_this(JsParser *parser) {
    const Token *token = reader_take(&parser->in);
    JsFunction *function = parser->function;
    while (function->arrow)
        function = function->outer;
    if (!function->outer)
        compilation_unsupported(parser->in.compilation, token->place,
                                "uses of `this` outside functions");
    function->uses_this = true;
    JsNode *node = js_node(parser, JS_NAME, token->place);
    node->name = token->name;
    return node;
}

static JsNode *parse_function_expression(JsParser *parser) {
    const Token *first = reader_take(&parser->in);
    Name *name = parser->in.next->kind == TOKEN_NAME ? reader_take(&parser->in)->name : NULL;
    JsNode *node = js_parse_function(parser, first, JS_PLAIN_FUNCTION);
    node->function->own_name = name;
    js_name_function(node, name);
    return node;
}

static JsNode *parse_primary(JsParser *parser) {
    Compilation *compilation = parser->in.compilation;
    const Token *token = parser->in.next;
    if (token_is(token, "async") && token_is(token + 1, "function"))
        compilation_unsupported(compilation, token->place, "`async` functions");
    if (token->kind == TOKEN_NAME || token_is(token, "let"))
        return js_parse_name(parser, "a name");
    if (token->kind == TOKEN_NUMBER)
        return literal(parser, token->place, js_read_number(compilation, reader_take(&parser->in)));
    if (token->kind == TOKEN_STRING && *token->name->text == '`')
        return parse_template(parser);
    if (token->kind == TOKEN_STRING && *token->name->text != '}')
        return literal(parser, token->place, js_read_string(compilation, reader_take(&parser->in)));
    if (reader_accept(&parser->in, "true") || reader_accept(&parser->in, "false"))
        return literal(parser, token->place, value_bool(token_is(token, "true")));
    if (reader_accept(&parser->in, "null"))
        return literal(parser, token->place, js_null());
    if (token_is(token, "this"))
        return parse_this(parser);
    if (token_is(token, "function"))
        return parse_function_expression(parser);
    if (token_is(token, "[") || token_is(token, "{"))
        return parse_container(parser);
    if (!reader_accept(&parser->in, "("))
        js_unexpected(parser, "a value");
    JsNode *inner = parse_enclosed(parser, js_parse_expression);
    js_expect(parser, ")", "to close the bracket");
    inner->bracketed = true;
    return inner;
}

static JsNode *parse_arguments(JsParser *parser, JsKind kind, SourcePlace start, JsNode *callee) {
    JsNode *items = NULL;
    if (reader_accept(&parser->in, "("))
        items = parse_list(parser, parse_item, ")", "at the end of the call");
    JsNode *call = join(parser, kind, start, callee, NULL);
    call->items = items;
    return call;
}

static JsNode *parse_member(JsParser *parser, SourcePlace start, JsNode *object) {
    const bool computed = reader_accept(&parser->in, "[");
    JsNode *key = computed ? parse_enclosed(parser, js_parse_expression) : parse_word(parser);
    if (computed)
        js_expect(parser, "]", "after the index");
    JsNode *member = join(parser, JS_MEMBER, start, object, key);
    member->name = computed ? NULL : key->name;
    return member;
}

/* A value with its properties and, if `calls`, its calls. `new` takes the first call as its own. */
static JsNode *parse_postfix(JsParser *parser, bool calls) {
    const SourcePlace start = parser->in.next->place;
    JsNode *node;
    if (reader_accept(&parser->in, "new")) {
        reader_descend(&parser->in);
        node = parse_arguments(parser, JS_NEW, start, parse_postfix(parser, false));
        reader_ascend(&parser->in);
    } else {
        node = parse_primary(parser);
    }
    for (bool chain = false;;) {
        const bool optional = calls && reader_accept(&parser->in, "?.");
        if (calls && reader_at(&parser->in, "("))
            node = parse_arguments(parser, JS_CALL, start, node);
        else if (optional || reader_at(&parser->in, "["))
            node = parse_member(parser, start, node);
        else if (reader_accept(&parser->in, "."))
            node = reader_at(&parser->in, "[") ? parse_word(parser)
                                               : parse_member(parser, start, node);
        else if (*parser->in.next->name->text == '`')
            compilation_unsupported(parser->in.compilation, parser->in.next->place,
                                    "tagged templates (a template straight after a value)");
        else
            return chain ? join(parser, JS_CHAIN, start, node, NULL) : node;
        node->optional = optional;
        chain |= optional;
    }
}

static JsNode *update(JsParser *parser, SourcePlace start, const Token *sign, JsNode *target) {
    if (target->kind != JS_MEMBER && target->kind != JS_CALL &&
        (target->kind != JS_NAME || target->name->reserved))
        JS_SYNTAX_ERROR(parser, sign->place, "`%s` changes a variable, so it needs one beside it",
                        sign->name->text);
    JsNode *node = join(parser, JS_UPDATE, start, target, NULL);
    node->operation = token_is(sign, "++") ? JS_INCREMENT : JS_DECREMENT;
    node->postfix = sign->place.offset > start.offset;
    return node;
}

static JsNode *parse_unary(JsParser *parser) {
    const Token *first = parser->in.next;
    JsOperation operation = JS_NO_OPERATION;
    for (int i = 0; i < COUNT_OF(PREFIXES); i++)
        if (token_is(first, PREFIXES[i].symbol))
            operation = PREFIXES[i].operation;
    if (!operation && !token_is(first, "++") && !token_is(first, "--")) {
        JsNode *node = parse_postfix(parser, true);
        if ((reader_at(&parser->in, "++") || reader_at(&parser->in, "--")) &&
            !js_at_new_line(parser))
            return update(parser, first->place, reader_take(&parser->in), node);
        return node;
    }
    reader_take(&parser->in);
    reader_descend(&parser->in);
    JsNode *operand = parse_unary(parser);
    reader_ascend(&parser->in);
    if (!operation)
        return update(parser, first->place, first, operand);
    if (reader_at(&parser->in, "**"))
        JS_SYNTAX_ERROR(parser, first->place,
                        "`%s` before `**` needs brackets to say which comes first",
                        first->name->text);
    JsNode *node = join(parser, JS_UNARY, first->place, operand, NULL);
    node->operation = operation;
    return node;
}

static const Operator *find_operator(const JsParser *parser, bool assignment) {
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        const char *symbol = assignment ? OPERATORS[i].assignment : OPERATORS[i].symbol;
        if (symbol && reader_at(&parser->in, symbol))
            return parser->no_in && OPERATORS[i].operation == JS_IN ? NULL : &OPERATORS[i];
    }
    return NULL;
}

static bool is_bare_and_or(const JsNode *node) {
    return node->kind == JS_LOGICAL && node->operation != JS_COALESCE && !node->bracketed;
}

static JsNode *parse_binary(JsParser *parser, unsigned lowest) {
    const SourcePlace start = parser->in.next->place;
    JsNode *left = parse_unary(parser);
    for (const Operator *found; (found = find_operator(parser, false)) && found->level >= lowest;) {
        const Token *sign = reader_take(&parser->in);
        reader_descend(&parser->in);
        JsNode *right = parse_binary(parser, found->level + (found->level != LEVEL_POWER));
        reader_ascend(&parser->in);
        if (found->operation == JS_COALESCE && (is_bare_and_or(left) || is_bare_and_or(right)))
            JS_SYNTAX_ERROR(parser, sign->place,
                            "`??` beside `&&` or `||` needs brackets to say which comes first");
        left = join(parser, found->level <= LEVEL_AND ? JS_LOGICAL : JS_BINARY, start, left, right);
        left->operation = found->operation;
    }
    return left;
}

/* Parameters look like a bracketed expression until the `=>` after them. */
static bool at_arrow(const JsParser *parser) {
    const Token *token = parser->in.next;
    return (token->kind == TOKEN_NAME || token_is(token, "(")) &&
           token_is(js_after_brackets(token), "=>");
}

static JsNode *parse_conditional(JsParser *parser, SourcePlace start, JsNode *test) {
    JsNode *then = parse_enclosed(parser, js_parse_assignment);
    js_expect(parser, ":", "between the two values after `?`");
    JsNode *otherwise = js_parse_assignment(parser);
    JsNode *node = join(parser, JS_CONDITIONAL, start, test, then);
    node->third = otherwise;
    return node;
}

static JsNode *parse_assigned(JsParser *parser, SourcePlace start, JsNode *target) {
    const Operator *compound = find_operator(parser, true);
    if (!compound && !reader_at(&parser->in, "="))
        return target;
    if (target->kind != JS_CALL || (compound && compound->level <= LEVEL_AND))
        js_check_pattern(parser, target, false);
    if (compound && (target->kind == JS_ARRAY || target->kind == JS_OBJECT))
        js_unexpected(parser, "`=`");
    reader_take(&parser->in);
    JsNode *node = join(parser, JS_ASSIGN, start, target, js_parse_assignment(parser));
    node->operation = compound ? compound->operation : JS_NO_OPERATION;
    if (target->kind == JS_NAME && (!compound || compound->level <= LEVEL_AND))
        js_name_function(node->second, target->name);
    return node;
}

JsNode *js_parse_assignment(JsParser *parser) {
    const Token *first = parser->in.next;
    reader_descend(&parser->in);
    JsNode *node;
    if (at_arrow(parser)) {
        node = js_parse_function(parser, first, JS_ARROW_FUNCTION);
    } else {
        node = parse_binary(parser, LEVEL_COALESCE);
        node = reader_accept(&parser->in, "?") ? parse_conditional(parser, first->place, node)
                                               : parse_assigned(parser, first->place, node);
    }
    reader_ascend(&parser->in);
    return node;
}

JsNode *js_parse_expression(JsParser *parser) {
    const SourcePlace start = parser->in.next->place;
    JsNode *node = js_parse_assignment(parser);
    while (reader_accept(&parser->in, ","))
        node = join(parser, JS_SEQUENCE, start, node, js_parse_assignment(parser));
    return node;
}

JsNode *js_parse_pattern(JsParser *parser, const char *wanted) {
    if (!reader_at(&parser->in, "[") && !reader_at(&parser->in, "{"))
        return js_parse_name(parser, wanted);
    JsNode *pattern = parse_container(parser);
    js_check_pattern(parser, pattern, true);
    return pattern;
}
