/* What the parts of the Python parser share. */
#pragma once

#include "games/karel/lang/python/tree.h"
#include "games/karel/lang/tokens.h"

typedef struct {
    TokenReader in;
    PyImport **last_import;
    int calls; /* seen so far, outside functions */
    PyModule *module;
    const char *text;
    PyFunction
        *function; /* the innermost `def` or `lambda`; NULL outside any, or in a class's body */
    PyFunction *class_body;    /* the innermost, also from within its methods */
    PyExpression *annotations; /* the dict that a class's body is collecting */
    int temporaries;
    bool in_function;
    bool in_loop;
} PyParser;

extern const Lexicon python_lexicon;

TokenReader py_tokenize(Scanner scanner);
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

/* Statements */
PyStatement *py_parse_block(PyParser *parser, const Token *keyword);
PyStatement *py_parse_else(PyParser *parser);
PyStatement *py_parse_definition(PyParser *parser); /* `def` or `class`, with any decorators */
PyStatement *py_parse_try(PyParser *parser);
PyStatement *py_parse_with(PyParser *parser);
PyStatement *py_parse_match(PyParser *parser); /* NULL if none starts here */
PyExpression *py_parse_call(PyParser *parser, PyExpression *callee);
PyExpression *py_parse_operand(PyParser *parser);   /* without comparisons */
PyExpression *py_parse_condition(PyParser *parser); /* without `a if c else b` */

/* Pieces for the constructs that the parser rewrites as simpler ones. The names of temporaries
 * start with a dot, which keeps them out of the debugger. */
NEVER_NULL PyStatement *py_statement(PyParser *parser, PyStatementKind kind, SourcePlace place);
NEVER_NULL PyStatement *py_assignment(PyParser *parser, PyExpression *target, PyExpression *value);
NEVER_NULL PyExpression *py_name(PyParser *parser, const char *text, SourcePlace place);
NEVER_NULL PyExpression *py_text(PyParser *parser, const char *text, SourcePlace place);
NEVER_NULL PyExpression *py_call_of(PyParser *parser, PyExpression *callee, PyExpression *argument);
/* `second` may be NULL. */
NEVER_NULL PyExpression *py_library_call(PyParser *parser, const char *name, PyExpression *first,
                                         PyExpression *second);
/* A PY_LAMBDA with no body yet, and one parameter unless that is NULL. */
NEVER_NULL PyExpression *py_lambda(PyParser *parser, const char *name, const char *parameter,
                                   SourcePlace place);
Label py_temporary(PyParser *parser);
