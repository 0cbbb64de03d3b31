#include "games/karel/lang/python/parser.h"

#include "base/str.h"

typedef struct {
    const char *spelling;
    unsigned operation;
    int precedence;
} Operator;

/* `**` has no precedence here: it binds in its own way. */
static const Operator binary_operators[] = {
    {.spelling = "+", .operation = PY_ADD, .precedence = 5},
    {.spelling = "-", .operation = PY_SUBTRACT, .precedence = 5},
    {.spelling = "*", .operation = PY_MULTIPLY, .precedence = 6},
    {.spelling = "/", .operation = PY_DIVIDE, .precedence = 6},
    {.spelling = "//", .operation = PY_FLOOR_DIVIDE, .precedence = 6},
    {.spelling = "%", .operation = PY_REMAINDER, .precedence = 6},
    {.spelling = "<<", .operation = PY_SHIFT_LEFT, .precedence = 4},
    {.spelling = ">>", .operation = PY_SHIFT_RIGHT, .precedence = 4},
    {.spelling = "&", .operation = PY_BIT_AND, .precedence = 3},
    {.spelling = "^", .operation = PY_BIT_XOR, .precedence = 2},
    {.spelling = "|", .operation = PY_BIT_OR, .precedence = 1},
    {.spelling = "**", .operation = PY_POWER},
    {0}};

static const Operator unary_operators[] = {{.spelling = "-", .operation = PY_NEGATE},
                                           {.spelling = "+", .operation = PY_PLUS},
                                           {.spelling = "~", .operation = PY_INVERT},
                                           {0}};

static const Operator comparisons[] = {
    {.spelling = "<", .operation = OUTCOME_LESS},
    {.spelling = ">", .operation = OUTCOME_GREATER},
    {.spelling = "<=", .operation = OUTCOME_LESS | OUTCOME_EQUAL},
    {.spelling = ">=", .operation = OUTCOME_GREATER | OUTCOME_EQUAL},
    {.spelling = "==", .operation = OUTCOME_EQUAL},
    {.spelling = "!=", .operation = OUTCOME_DIFFERENT},
    {.spelling = "in", .operation = PY_IN},
    {.spelling = "is", .operation = PY_IS},
    {0}};

static PyExpression *parse_or(PyParser *parser);
static PyExpression *parse_binary(PyParser *parser, int lowest);

/* The empty entry at the end, if the token is none of them. */
static const Operator *find_operator(const Token *token, const Operator *operators) {
    while (operators->spelling && !token_is(token, operators->spelling))
        operators++;
    return operators;
}

unsigned py_update_operation(const Token *token) {
    const size_t length = token->name->length;
    if (token->kind != TOKEN_SYMBOL || token->name->text[length - 1] != '=')
        return 0;
    for (const Operator *known = binary_operators; known->spelling; known++)
        if (strlen(known->spelling) == length - 1 &&
            strncmp(token->name->text, known->spelling, length - 1) == 0)
            return known->operation;
    return 0;
}

/* A node at the next token, which is taken, with `first` before it. */
static PyExpression *start_after(PyParser *parser, PyExpressionKind kind, PyExpression *first) {
    PyExpression *node = py_node(parser, kind, reader_take(&parser->in)->place);
    node->first = first;
    if (first)
        node->place = first->place;
    return node;
}

static PyExpression *finish(const PyParser *parser, PyExpression *node) {
    node->place = reader_since(&parser->in, node->place);
    return node;
}

static bool at_end_of_list(const PyParser *parser) {
    static const char *const ends[] = {")", "]", "}", "=", ";", ":", "in", NULL};
    return parser->in.next->kind == TOKEN_END || parser->in.next->kind == TOKEN_NEWLINE ||
           token_is_any(parser->in.next, ends);
}

static PyExpression *parse_tuple(PyParser *parser, PyExpression *first,
                                 PyExpression *(*parse)(PyParser *)) {
    if (!reader_at(&parser->in, ",") && first->kind == PY_SPREAD)
        PY_SYNTAX_ERROR(parser, first->place,
                        "a value with `*` belongs in a list, a tuple or a call");
    if (!reader_at(&parser->in, ","))
        return first;
    PyExpression *tuple = py_node(parser, PY_DISPLAY, first->place);
    tuple->tag = VALUE_TUPLE;
    tuple->items = first;
    for (PyExpression *last = first; reader_accept(&parser->in, ",") && !at_end_of_list(parser);
         last = last->next)
        last->next = parse(parser);
    return finish(parser, tuple);
}

PyExpression *py_parse_operand(PyParser *parser) {
    return parse_binary(parser, 1);
}

PyExpression *py_parse_condition(PyParser *parser) {
    return parse_or(parser);
}

static PyExpression *parse_spread(PyParser *parser, PyExpression *(*parse)(PyParser *)) {
    const unsigned stars = (unsigned)parser->in.next->name->length;
    PyExpression *node = start_after(parser, PY_SPREAD, NULL);
    node->operation = stars;
    node->first = parse(parser);
    return finish(parser, node);
}

/* An item of a list, a tuple or a set. */
static PyExpression *parse_item(PyParser *parser) {
    return reader_at(&parser->in, "*") ? parse_spread(parser, py_parse_operand)
                                       : py_parse_expression(parser);
}

static PyExpression *parse_target_item(PyParser *parser) {
    return reader_at(&parser->in, "*") ? parse_spread(parser, py_parse_operand)
                                       : py_parse_operand(parser);
}

static PyExpression *parse_yield(PyParser *parser) {
    PyExpression *node = start_after(parser, PY_YIELD, NULL);
    if (!parser->function)
        PY_SYNTAX_ERROR(parser, node->place, "`yield` only works inside a function");
    parser->function->yields = parser->module->uses_objects = true;
    node->operation = reader_accept(&parser->in, "from");
    if (node->operation)
        node->first = py_library_call(parser, "iter", py_parse_expression(parser), NULL);
    else if (at_end_of_list(parser))
        node->first = py_constant(parser, node->place, value_null());
    else
        node->first = parse_tuple(parser, parse_item(parser), parse_item);
    return finish(parser, node);
}

PyExpression *py_parse_expressions(PyParser *parser) {
    if (reader_at(&parser->in, "yield"))
        return parse_yield(parser);
    return parse_tuple(parser, parse_item(parser), parse_item);
}

PyExpression *py_parse_loop_target(PyParser *parser) {
    if (reader_at(&parser->in, "in"))
        PY_SYNTAX_ERROR(parser, parser->in.next->place,
                        "a `for` needs a variable: write `for i in range(4):`");
    PyExpression *target = parse_tuple(parser, parse_target_item(parser), parse_target_item);
    if (!reader_at(&parser->in, "in"))
        PY_SYNTAX_ERROR(parser, target->place, "a `for` loop is written like `for i in range(4):`");
    py_check_target(parser, target);
    reader_take(&parser->in);
    return target;
}

static PyExpression *parse_comprehension(PyParser *parser, ValueTag tag, PyExpression *element,
                                         PyExpression *value) {
    TokenReader *in = &parser->in;
    if (element->kind == PY_SPREAD)
        PY_SYNTAX_ERROR(parser, element->place, "a comprehension cannot unpack values with `*`");
    PyExpression *node = py_node(parser, PY_COMPREHENSION, element->place);
    node->tag = tag;
    node->first = element;
    node->second = value;
    const int nesting = in->nesting;
    for (PyExpression **last = &node->items; reader_at(in, "for") || reader_at(in, "if");
         last = &(*last)->next) {
        reader_descend(in);
        *last = start_after(parser, reader_at(in, "for") ? PY_FOR_CLAUSE : PY_IF_CLAUSE, NULL);
        if ((*last)->kind == PY_FOR_CLAUSE)
            (*last)->first = py_parse_loop_target(parser);
        (*last)->second = parse_or(parser);
    }
    in->nesting = nesting;
    return finish(parser, node);
}

/* It becomes the call of a generator function, which is given the outermost iterator. */
static PyExpression *parse_generator(PyParser *parser, PyExpression *element) {
    PyExpression *loops = parse_comprehension(parser, VALUE_LIST, element, NULL);
    PyExpression *iterable = loops->items->second;
    PyExpression *maker = py_lambda(parser, "<genexpr>", ".source", loops->place);
    PyStatement *body = py_statement(parser, PY_EVALUATE, loops->place);
    loops->items->second = py_name(parser, ".source", iterable->place);
    loops->yields = maker->function->yields = maker->function->is_expression = true;
    body->value = loops;
    body->silent = true;
    maker->function->body = body;
    return py_call_of(parser, maker, py_library_call(parser, "iter", iterable, NULL));
}

static void close_bracket(PyParser *parser, const char *bracket) {
    if (!reader_accept(&parser->in, bracket))
        py_unexpected(parser, format_label("`,` or `%s`", bracket).text);
}

/* The items between square brackets or braces. */
static PyExpression *parse_display(PyParser *parser, ValueTag tag, const char *close) {
    TokenReader *in = &parser->in;
    PyExpression *node = start_after(parser, PY_DISPLAY, NULL);
    PyExpression **last = &node->items;
    while (!reader_at(in, close)) {
        const bool merges = tag == VALUE_DICT && reader_at(in, "**");
        PyExpression *item = merges ? parse_spread(parser, py_parse_operand) : parse_item(parser);
        PyExpression *value = NULL;
        if (tag == VALUE_DICT && !merges && !node->items && !reader_at(in, ":"))
            tag = VALUE_SET;
        if (tag == VALUE_DICT && !merges) {
            if (item->kind == PY_SPREAD)
                PY_SYNTAX_ERROR(parser, item->place, "a dict is unpacked with `**`, not with `*`");
            py_expect(parser, ":", "after this key");
            value = py_parse_expression(parser);
        }
        if (!node->items && reader_at(in, "for")) {
            const SourcePlace place = node->place;
            node = parse_comprehension(parser, tag, item, value);
            node->place = place;
            break;
        }
        *last = item;
        item->next = value;
        last = value ? &value->next : &item->next;
        if (!reader_accept(in, ","))
            break;
    }
    node->tag = tag;
    close_bracket(parser, close);
    return finish(parser, node);
}

static PyExpression *parse_bracketed(PyParser *parser) {
    if (token_is(parser->in.next + 1, ")"))
        return parse_display(parser, VALUE_TUPLE, ")");
    const SourcePlace open = reader_take(&parser->in)->place;
    PyExpression *inner =
        reader_at(&parser->in, "yield") ? parse_yield(parser) : parse_item(parser);
    inner = reader_at(&parser->in, "for") ? parse_generator(parser, inner)
                                          : parse_tuple(parser, inner, parse_item);
    if (reader_at(&parser->in, "="))
        PY_SYNTAX_ERROR(parser, parser->in.next->place,
                        "`=` gives a variable a value; to compare, write `==`");
    close_bracket(parser, ")");
    inner->place = reader_since(&parser->in, open);
    return inner;
}

static PyExpression *parse_atom(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *token = in->next;
    if (token->kind == TOKEN_NAME)
        return py_parse_name(parser, "a name");
    if (token->kind == TOKEN_NUMBER)
        return py_parse_number(parser);
    if (token->kind == TOKEN_STRING)
        return py_parse_strings(parser);
    if (reader_accept(in, "True") || reader_accept(in, "False"))
        return py_constant(parser, token->place, value_bool(token_is(token, "True")));
    if (reader_accept(in, "..."))
        return py_constant(parser, token->place, py_singleton(PY_ELLIPSIS));
    if (reader_accept(in, "None"))
        return py_constant(parser, token->place, value_null());
    if (reader_at(in, "("))
        return parse_bracketed(parser);
    if (reader_at(in, "["))
        return parse_display(parser, VALUE_LIST, "]");
    if (reader_at(in, "{"))
        return parse_display(parser, VALUE_DICT, "}");
    py_unexpected(parser, "a value");
}

static PyExpression *parse_argument(PyParser *parser, const PyExpression *call) {
    TokenReader *in = &parser->in;
    Name *keyword =
        in->next->kind == TOKEN_NAME && token_is(in->next + 1, "=") ? in->next->name : NULL;
    if (keyword)
        in->next += 2;
    const bool spread = !keyword && (reader_at(in, "*") || reader_at(in, "**"));
    PyExpression *argument =
        spread ? parse_spread(parser, py_parse_expression) : py_parse_expression(parser);
    if (reader_at(in, "for")) {
        argument = parse_generator(parser, argument);
        if (keyword || call->items || !reader_at(in, ")"))
            PY_SYNTAX_ERROR(
                parser, argument->place,
                "a generator expression needs brackets of its own beside other arguments");
    }
    argument->keyword = keyword;
    const unsigned stars = spread ? argument->operation : 0;
    for (const PyExpression *other = call->items; other; other = other->next) {
        const bool merged = other->kind == PY_SPREAD && other->operation == 2;
        if (keyword && keyword == other->keyword)
            PY_SYNTAX_ERROR(parser, argument->place, "this argument is given twice");
        if (!keyword && ((other->keyword && stars == 0) || (merged && stars < 2)))
            PY_SYNTAX_ERROR(parser, argument->place,
                            "an argument without a name must come before those that have one");
    }
    return argument;
}

/* In a method, `super()` means `super(__class__, self)`. */
static void complete_super(PyParser *parser, PyExpression *call) {
    const PyExpression *callee = call->first;
    const PyExpression *self = parser->function ? parser->function->parameters : NULL;
    if (call->items || !self || !parser->class_body || callee->kind != PY_NAME ||
        !string_equal(callee->name->text, "super"))
        return;
    call->items = py_name(parser, "__class__", callee->place);
    call->items->next = py_name(parser, self->name->text, callee->place);
}

PyExpression *py_parse_call(PyParser *parser, PyExpression *callee) {
    PyExpression *call = start_after(parser, PY_CALL, callee);
    int count = 0;
    parser->calls += !parser->in_function;
    for (PyExpression **last = &call->items; !reader_at(&parser->in, ")"); last = &(*last)->next) {
        if (++count > PROGRAM_MAX_ARGUMENTS)
            PY_SYNTAX_ERROR(parser, callee->place, "a call may have up to %d arguments",
                            PROGRAM_MAX_ARGUMENTS);
        *last = parse_argument(parser, call);
        if (!reader_accept(&parser->in, ","))
            break;
    }
    close_bracket(parser, ")");
    complete_super(parser, call);
    return finish(parser, call);
}

static PyExpression *parse_bound(PyParser *parser) {
    static const char *const ends[] = {":", "]", ",", NULL};
    return token_is_any(parser->in.next, ends)
               ? py_constant(parser, parser->in.next->place, value_null())
               : py_parse_expression(parser);
}

static PyExpression *parse_index(PyParser *parser) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "]") || reader_at(in, ","))
        py_unexpected(parser, "an index");
    PyExpression *start = parse_bound(parser);
    if (!reader_accept(in, ":"))
        return start;
    PyExpression *slice = py_node(parser, PY_DISPLAY, start->place);
    slice->tag = VALUE_SLICE;
    slice->items = start;
    start->next = parse_bound(parser);
    if (!reader_accept(in, ":") && !reader_at(in, "]") && !reader_at(in, ","))
        py_unexpected(parser, "`:` or `]`");
    start->next->next = parse_bound(parser);
    return finish(parser, slice);
}

static PyExpression *parse_subscript(PyParser *parser, PyExpression *container) {
    PyExpression *node = start_after(parser, PY_OPERATION, container);
    node->operation = PY_GET_ITEM;
    node->second = parse_tuple(parser, parse_index(parser), parse_index);
    py_expect(parser, "]", "after the index");
    return finish(parser, node);
}

static PyExpression *parse_postfix(PyParser *parser) {
    for (PyExpression *node = parse_atom(parser);;) {
        if (reader_at(&parser->in, "(")) {
            node = py_parse_call(parser, node);
        } else if (reader_at(&parser->in, "[")) {
            node = parse_subscript(parser, node);
        } else if (reader_accept(&parser->in, ".")) {
            PyExpression *member = py_parse_name(parser, "a name after the dot");
            member->kind = PY_ATTRIBUTE;
            member->first = node;
            member->place = node->place;
            node = finish(parser, member);
        } else {
            return node;
        }
    }
}

static PyExpression *parse_unary(PyParser *parser) {
    const unsigned sign = find_operator(parser->in.next, unary_operators)->operation;
    PyExpression *base = sign ? NULL : parse_postfix(parser);
    if (base && !reader_at(&parser->in, "**"))
        return base;
    PyExpression *node = start_after(parser, PY_OPERATION, base);
    reader_descend(&parser->in);
    PyExpression *operand = parse_unary(parser);
    reader_ascend(&parser->in);
    node->operation = sign ? sign : PY_POWER;
    *(sign ? &node->first : &node->second) = operand;
    if (sign == PY_NEGATE && operand->kind == PY_CONSTANT && operand->value.tag == VALUE_INTEGER)
        node = py_constant(parser, node->place, value_integer(-operand->value.integer));
    return finish(parser, node);
}

static PyExpression *parse_binary(PyParser *parser, int lowest) {
    PyExpression *left = parse_unary(parser);
    for (const Operator *found;
         (found = find_operator(parser->in.next, binary_operators))->precedence >= lowest;) {
        left = start_after(parser, PY_OPERATION, left);
        left->operation = found->operation;
        left->second = parse_binary(parser, found->precedence + 1);
        finish(parser, left);
    }
    return left;
}

static unsigned take_comparison(TokenReader *in) {
    const bool not_in = reader_at(in, "not") && token_is(in->next + 1, "in");
    const unsigned operation = not_in ? PY_NOT_IN : find_operator(in->next, comparisons)->operation;
    in->next += not_in + (operation != 0);
    return operation == PY_IS && reader_accept(in, "not") ? PY_IS_NOT : operation;
}

static PyExpression *parse_not(PyParser *parser) {
    if (reader_at(&parser->in, "not")) {
        PyExpression *node = start_after(parser, PY_NOT, NULL);
        reader_descend(&parser->in);
        node->first = parse_not(parser);
        reader_ascend(&parser->in);
        return finish(parser, node);
    }
    PyExpression *first = py_parse_operand(parser);
    PyExpression *links = NULL;
    PyExpression **last = &links;
    for (unsigned link; (link = take_comparison(&parser->in)); last = &(*last)->next) {
        *last = py_parse_operand(parser);
        (*last)->link = link;
    }
    if (!links)
        return first;
    PyExpression *node = py_node(parser, PY_COMPARE, first->place);
    node->first = first;
    node->items = links;
    return finish(parser, node);
}

static PyExpression *parse_joined(PyParser *parser, const char *word, PyExpressionKind kind,
                                  PyExpression *(*parse)(PyParser *)) {
    PyExpression *left = parse(parser);
    while (reader_at(&parser->in, word)) {
        left = start_after(parser, kind, left);
        left->second = parse(parser);
        finish(parser, left);
    }
    return left;
}

static PyExpression *parse_and(PyParser *parser) {
    return parse_joined(parser, "and", PY_AND, parse_not);
}
static PyExpression *parse_or(PyParser *parser) {
    return parse_joined(parser, "or", PY_OR, parse_and);
}

static PyExpression *parse_lambda(PyParser *parser) {
    PyExpression *node = py_parse_parameters(parser, reader_take(&parser->in), ":");
    PyStatement *body = PY_NODE(parser, PyStatement);
    body->kind = PY_RETURN;
    PyFunction *const outer = parser->function;
    const bool in_function = parser->in_function;
    parser->function = node->function;
    parser->in_function = true;
    body->value = py_parse_expression(parser);
    parser->function = outer;
    parser->in_function = in_function;
    body->place = body->value->place;
    node->function->body = body;
    return finish(parser, node);
}

PyExpression *py_parse_expression(PyParser *parser) {
    TokenReader *in = &parser->in;
    reader_descend(in);
    PyExpression *node = reader_at(in, "lambda") ? parse_lambda(parser) : parse_or(parser);
    if (node->kind == PY_NAME && reader_at(in, ":=")) {
        node = start_after(parser, PY_WALRUS, node);
        node->second = py_parse_expression(parser);
    } else if (reader_at(in, "if")) {
        node = start_after(parser, PY_CONDITIONAL, node);
        node->second = node->first;
        node->first = parse_or(parser);
        if (!reader_accept(in, "else"))
            py_unexpected(parser, "`else`, as in `a if condition else b`,");
        node->third = py_parse_expression(parser);
    }
    reader_ascend(in);
    return finish(parser, node);
}
