/* `match`, which becomes a chain of `if`s. A pattern is read as an expression, and then turned into
 * a test of the temporary that holds its subject. */
#include "games/karel/lang/python/parser.h"

#include "base/str.h"

static PyExpression *test_of(PyParser *parser, PyExpression *pattern, const char *subject);

static PyExpression *joined(PyParser *parser, PyExpressionKind kind, PyExpression *first,
                            PyExpression *second) {
    PyExpression *node = py_node(parser, kind, first->place);
    node->first = first;
    node->second = second;
    return node;
}

/* `(name := value) or True`, without asking the value whether it is true. */
static PyExpression *capture(PyParser *parser, const char *name, PyExpression *value) {
    PyExpression *store = joined(parser, PY_WALRUS, py_name(parser, name, value->place), value);
    return py_library_call(parser, "_always", store, NULL);
}

static PyExpression *and_part(PyParser *parser, PyExpression *test, PyExpression *pattern,
                              PyExpression *value) {
    const Label part = py_temporary(parser);
    test = joined(parser, PY_AND, test, capture(parser, part.text, value));
    return joined(parser, PY_AND, test, test_of(parser, pattern, part.text));
}

/* `fit` gives the list of the parts that the items are to match, or None. */
static PyExpression *test_parts(PyParser *parser, PyExpression *fit, PyExpression *items) {
    const Label parts = py_temporary(parser);
    const SourcePlace place = fit->place;
    PyExpression *test = py_node(parser, PY_COMPARE, place);
    test->first = joined(parser, PY_WALRUS, py_name(parser, parts.text, place), fit);
    test->items = py_constant(parser, place, value_null());
    test->items->link = PY_IS_NOT;
    for (int index = 0; items; index++) {
        PyExpression *item = items;
        items = item->next;
        item->next = NULL;
        PyExpression *part = joined(parser, PY_OPERATION, py_name(parser, parts.text, place),
                                    py_constant(parser, place, value_integer(index)));
        part->operation = PY_GET_ITEM;
        test = and_part(parser, test, item->kind == PY_SPREAD ? item->first : item, part);
    }
    return test;
}

/* The shape tells the library what each item wants: "" the next part, "*" the rest, or a name. */
static PyExpression *test_structure(PyParser *parser, PyExpression *pattern, const char *subject) {
    const bool of_class = pattern->kind == PY_CALL;
    PyExpression *shape = py_node(parser, PY_DISPLAY, pattern->place);
    shape->tag = VALUE_TUPLE;
    PyExpression **last = &shape->items;
    for (const PyExpression *item = pattern->items; item; item = item->next) {
        const char *want = item->kind == PY_SPREAD ? "*" : "";
        *last = py_text(parser, item->keyword ? item->keyword->text : want, item->place);
        last = &(*last)->next;
    }
    shape->next = of_class ? pattern->first : NULL;
    PyExpression *fit = py_library_call(parser, of_class ? "_match_class" : "_match_sequence",
                                        py_name(parser, subject, pattern->place), shape);
    return test_parts(parser, fit, pattern->items);
}

static PyExpression *test_of(PyParser *parser, PyExpression *pattern, const char *subject) {
    const SourcePlace place = pattern->place;
    const bool operation = pattern->kind == PY_OPERATION;
    pattern->keyword = NULL;
    if (pattern->kind == PY_NAME && string_equal(pattern->name->text, "_"))
        return py_constant(parser, place, value_bool(true));
    if (pattern->kind == PY_NAME)
        return capture(parser, pattern->name->text, py_name(parser, subject, place));
    if (operation && pattern->operation == PY_BIT_OR) {
        reader_descend(&parser->in);
        PyExpression *first = test_of(parser, pattern->first, subject);
        reader_ascend(&parser->in);
        return joined(parser, PY_OR, first, test_of(parser, pattern->second, subject));
    }
    if (pattern->kind == PY_CALL || (pattern->kind == PY_DISPLAY &&
                                     (pattern->tag == VALUE_LIST || pattern->tag == VALUE_TUPLE)))
        return test_structure(parser, pattern, subject);
    if (pattern->kind == PY_DISPLAY)
        compilation_unsupported(parser->in.compilation, place, "dict patterns in `case`");
    if (pattern->kind != PY_CONSTANT && pattern->kind != PY_ATTRIBUTE &&
        !(operation && pattern->operation == PY_NEGATE))
        PY_SYNTAX_ERROR(parser, place,
                        "a `case` takes a value, a name or a pattern, not a calculation");
    PyExpression *test = py_node(parser, PY_COMPARE, place);
    const bool unique = pattern->kind == PY_CONSTANT && pattern->value.tag <= VALUE_BOOL;
    test->first = py_name(parser, subject, place);
    test->items = pattern;
    pattern->link = unique ? (unsigned)PY_IS : (unsigned)OUTCOME_EQUAL;
    return test;
}

static PyExpression *parse_pattern_item(PyParser *parser) {
    if (!reader_at(&parser->in, "*"))
        return py_parse_operand(parser);
    PyExpression *rest = py_node(parser, PY_SPREAD, reader_take(&parser->in)->place);
    rest->first = py_parse_name(parser, "the name of a variable");
    return rest;
}

static PyExpression *parse_pattern(PyParser *parser) {
    PyExpression *first = parse_pattern_item(parser);
    if (!reader_at(&parser->in, ","))
        return first;
    PyExpression *tuple = py_node(parser, PY_DISPLAY, first->place);
    tuple->tag = VALUE_TUPLE;
    tuple->items = first;
    for (PyExpression *last = first;
         reader_accept(&parser->in, ",") && !reader_at(&parser->in, ":"); last = last->next)
        last->next = parse_pattern_item(parser);
    return tuple;
}

static PyStatement *parse_case(PyParser *parser, const char *subject) {
    TokenReader *in = &parser->in;
    const Token *keyword = in->next;
    if (!reader_accept(in, "case"))
        py_unexpected(parser, "`case`");
    PyStatement *branch = py_statement(parser, PY_IF, keyword->place);
    branch->value = test_of(parser, parse_pattern(parser), subject);
    if (reader_accept(in, "as")) {
        const PyExpression *name = py_parse_name(parser, "the name of a variable");
        branch->value =
            joined(parser, PY_AND, branch->value,
                   capture(parser, name->name->text, py_name(parser, subject, name->place)));
    }
    if (reader_accept(in, "if"))
        branch->value = joined(parser, PY_AND, branch->value, py_parse_expression(parser));
    branch->place = reader_since(in, keyword->place);
    branch->body = py_parse_block(parser, keyword);
    return branch;
}

/* `match` is an ordinary name, unless its line ends with a colon. */
PyStatement *py_parse_match(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *end = in->next;
    if (!token_is(end, "match"))
        return NULL;
    while (end->kind != TOKEN_NEWLINE && end->kind != TOKEN_END)
        end++;
    if (!token_is(end - 1, ":"))
        return NULL;
    const Token *keyword = reader_take(in);
    const Label subject = py_temporary(parser);
    PyStatement *start = py_assignment(parser, py_name(parser, subject.text, keyword->place),
                                       py_parse_expressions(parser));
    start->silent = false;
    start->place = reader_since(in, keyword->place);
    py_expect(parser, ":", "at the end of this `match` line");
    if (in->next != end || reader_peek(in, 1)->kind != TOKEN_INDENT)
        PY_SYNTAX_ERROR(parser, keyword->place, "a `match` needs indented `case` lines after it");
    in->next += 2;
    for (PyStatement **last = &start->next; in->next->kind != TOKEN_DEDENT; last = &(*last)->other)
        *last = parse_case(parser, subject.text);
    reader_take(in);
    return start;
}
