/* `try` and `with`. */
#include "games/karel/lang/python/parser.h"

static PyStatement *parse_handler(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    PyStatement *handler = py_statement(parser, PY_EXCEPT, keyword->place);
    if (reader_at(in, "*"))
        compilation_unsupported(in->compilation, keyword->place, "exception groups (`except*`)");
    if (!reader_at(in, ":") && in->next->kind != TOKEN_NEWLINE)
        handler->value = py_parse_expression(parser);
    if (reader_at(in, ","))
        PY_SYNTAX_ERROR(parser, in->next->place,
                        "several kinds of error go in brackets: write `except (A, B):`");
    if (handler->value && reader_accept(in, "as"))
        handler->target = py_parse_name(parser, "the name of a variable");
    handler->place = reader_since(in, keyword->place);
    handler->body = py_parse_block(parser, keyword);
    return handler;
}

static PyStatement *followed_by(PyParser *parser, PyStatement *body, PyStatement *last) {
    PyStatement *whole = py_statement(parser, PY_FINALLY, body->place);
    whole->body = body;
    whole->other = last;
    whole->silent = true;
    return whole;
}

PyStatement *py_parse_try(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    PyStatement *statement = py_statement(parser, PY_TRY, keyword->place);
    statement->silent = parser->module->uses_objects = true;
    statement->body = py_parse_block(parser, keyword);
    for (PyStatement **last = &statement->handlers; reader_at(in, "except");
         last = &(*last)->next) {
        *last = parse_handler(parser);
        if (!(*last)->value && reader_at(in, "except"))
            PY_SYNTAX_ERROR(parser, (*last)->place,
                            "an `except` that names no error must be the last one");
    }
    if (statement->handlers)
        statement->other = py_parse_else(parser);
    if (reader_at(in, "finally"))
        return followed_by(parser, statement->handlers ? statement : statement->body,
                           py_parse_block(parser, reader_take(in)));
    if (!statement->handlers)
        PY_SYNTAX_ERROR(parser, keyword->place,
                        "this `try` needs an `except` or a `finally` that lines up with it");
    return statement;
}

/* `except BaseException as error: if not _exit_with(context, error): raise` */
static PyStatement *exit_handler(PyParser *parser, const char *context, SourcePlace place) {
    PyStatement *handler = py_statement(parser, PY_EXCEPT, place);
    PyStatement *test = py_statement(parser, PY_IF, place);
    const Label error = py_temporary(parser);
    handler->target = py_name(parser, error.text, place);
    handler->body = test;
    test->value = py_library_call(parser, "_exit_with", py_name(parser, context, place),
                                  py_name(parser, error.text, place));
    test->other = py_statement(parser, PY_RAISE, place);
    handler->silent = test->silent = test->other->silent = true;
    return handler;
}

/* Each item becomes a `try` around the rest. `_exit_with` calls `__exit__` only the first time. */
static PyStatement *parse_with_item(PyParser *parser, const Token *keyword, bool bracketed) {
    TokenReader *in = &parser->in;
    const Label context = py_temporary(parser);
    PyExpression *manager = py_parse_expression(parser);
    const SourcePlace place = manager->place;
    PyStatement *start = py_assignment(parser, py_name(parser, context.text, place),
                                       py_library_call(parser, "_enter_with", manager, NULL));
    start->silent = false;
    PyStatement *attempt = py_statement(parser, PY_TRY, place);
    PyStatement **body = &attempt->body;
    if (reader_accept(in, "as")) {
        PyExpression *target = py_parse_operand(parser);
        py_check_target(parser, target);
        *body = py_assignment(
            parser, target,
            py_library_call(parser, "_entered", py_name(parser, context.text, place), NULL));
        body = &(*body)->next;
    }
    reader_descend(in);
    if (reader_accept(in, ",") && !(bracketed && reader_at(in, ")"))) {
        *body = parse_with_item(parser, keyword, bracketed);
    } else {
        if (bracketed)
            py_expect(parser, ")", "here");
        *body = py_parse_block(parser, keyword);
    }
    reader_ascend(in);
    attempt->handlers = exit_handler(parser, context.text, place);
    PyStatement *end = py_statement(parser, PY_EVALUATE, place);
    end->value = py_library_call(parser, "_exit_with", py_name(parser, context.text, place),
                                 py_constant(parser, place, value_null()));
    attempt->silent = end->silent = true;
    start->next = followed_by(parser, attempt, end);
    return start;
}

/* Whether one pair of brackets holds everything up to the colon. */
static bool items_are_bracketed(const Token *token) {
    if (!token_is(token, "("))
        return false;
    for (int depth = 0;; token++) {
        depth += token_is(token, "(") - token_is(token, ")");
        if (depth == 0)
            return token_is(token + 1, ":");
    }
}

PyStatement *py_parse_with(PyParser *parser) {
    const Token *keyword = reader_take(&parser->in);
    const bool bracketed = items_are_bracketed(parser->in.next) && reader_take(&parser->in);
    return parse_with_item(parser, keyword, bracketed);
}
