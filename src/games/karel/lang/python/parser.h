/* What the parts of the Python parser share. */
#pragma once

#include "games/karel/lang/python/tree.h"
#include "games/karel/lang/tokens.h"

typedef struct {
    TokenReader in;
    PyImport **last_import;
    int calls; /* seen so far, outside functions */
    bool in_function;
    bool in_loop;
} PyParser;

extern const Lexicon python_lexicon;

TokenReader py_tokenize(Compilation *compilation, int file);
TokenReader py_tokenize_part(Scanner scanner); /* an expression in an f-string */

#define PY_NODE(parser, Type) ARENA_NEW(&(parser)->in.compilation->arena, Type)
#define PY_SYNTAX_ERROR(parser, ...) compilation_fail((parser)->in.compilation, __VA_ARGS__)

void py_expect(PyParser *parser, const char *symbol, const char *where);
_Noreturn void py_unexpected(PyParser *parser, const char *wanted);

NEVER_NULL PyExpression *py_node(PyParser *parser, PyExpressionKind kind, SourcePlace place);
NEVER_NULL PyExpression *py_constant(PyParser *parser, SourcePlace place, Value value);

PyExpression *py_parse_name(PyParser *parser, const char *wanted);
PyExpression *py_parse_number(PyParser *parser);
PyExpression *py_parse_strings(PyParser *parser); /* all that stand in a row */
PyExpression *py_parse_expression(PyParser *parser);
PyExpression *py_parse_expressions(PyParser *parser); /* a tuple, if there is a comma */
PyExpression *py_parse_loop_target(PyParser *parser);

/* Fails unless the expression can be given a value. */
void py_check_target(PyParser *parser, const PyExpression *target);

/* The operation of `+=` and its like, or 0. */
unsigned py_update_operation(const Token *token);

/* A PY_LAMBDA with the parameters up to `end`, and no body yet. */
PyExpression *py_parse_parameters(PyParser *parser, const Token *name, const char *end);
