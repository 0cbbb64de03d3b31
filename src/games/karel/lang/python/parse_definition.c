/* `def`, `class` and decorators. A class's body is a function that ends by making the class. */
#include "games/karel/lang/python/parser.h"

#include "base/str.h"

static void parse_body(PyParser *parser, const Token *keyword, PyFunction *function) {
    const PyParser outer = *parser;
    parser->in_loop = false;
    parser->function = function->is_class ? NULL : function;
    parser->in_function |= !function->is_class;
    if (function->is_class)
        parser->class_body = function;
    function->body = py_parse_block(parser, keyword);
    parser->in_function = outer.in_function;
    parser->in_loop = outer.in_loop;
    parser->function = outer.function;
    parser->class_body = outer.class_body;
}

static void make_method(PyParser *parser, PyFunction *function) {
    char *title = string_printf("%s.%s", parser->class_body->name->text, function->name->text);
    function->title = compilation_name(parser->in.compilation, title)->text;
    free(title);
    function->rules.initializes = string_equal(function->name->text, "__init__");
    static const char *const misspelt[] = {"_init_", "__int__", "__innit__",
                                           "__init", "_init__", "__init_"};
    if (function->parameter_count > 1 &&
        string_index(function->name->text, misspelt, COUNT_OF(misspelt)) >= 0)
        compilation_warn(parser->in.compilation, function->place,
                         "`%s` does not set a new object up; did you mean `__init__`?",
                         function->name->text);
}

static PyStatement *parse_def(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *keyword = reader_take(in);
    const Token *name = in->next;
    PyStatement *statement = py_statement(parser, PY_DEF, keyword->place);
    statement->silent = true;
    statement->target = py_parse_name(parser, "the name of a function");
    if (in->next->kind == TOKEN_NAME || reader_at(in, "-"))
        PY_SYNTAX_ERROR(parser, place_through(name->place, in->next->place),
                        "a function's name is one word; join its parts with `_`");
    if (!reader_accept(in, "("))
        PY_SYNTAX_ERROR(parser, reader_gap(in),
                        "a function needs brackets after its name: write `def %s():`",
                        name->name->text);
    statement->value = py_parse_parameters(parser, name, ")");
    if (reader_accept(in, "->"))
        py_parse_expression(parser);
    if (parser->class_body && !parser->function)
        make_method(parser, statement->value->function);
    parse_body(parser, keyword, statement->value->function);
    return statement;
}

/* Adds `__annotations__ = {...}`, `__class__ = <the new class>` and `return __class__`. */
static void end_class_body(PyParser *parser, PyFunction *body) {
    const SourcePlace place = body->place;
    PyStatement **last = &body->body;
    while (*last)
        last = &(*last)->next;
    if (parser->annotations->items) {
        *last =
            py_assignment(parser, py_name(parser, "__annotations__", place), parser->annotations);
        last = &(*last)->next;
    }
    PyExpression *made = py_node(parser, PY_NEW_CLASS, place);
    made->first = py_name(parser, ".bases", place);
    *last = py_assignment(parser, py_name(parser, "__class__", place), made);
    PyStatement *result = py_statement(parser, PY_RETURN, place);
    result->value = py_name(parser, "__class__", place);
    result->silent = true;
    (*last)->next = result;
}

static PyExpression *parse_bases(PyParser *parser, PyExpression *name) {
    PyExpression *bases = py_node(parser, PY_DISPLAY, name->place);
    bases->tag = VALUE_TUPLE;
    if (reader_at(&parser->in, "(")) {
        bases->items = py_parse_call(parser, name)->items;
        parser->calls -= !parser->in_function;
    }
    for (const PyExpression *base = bases->items; base; base = base->next)
        if (base->keyword || (base->kind == PY_SPREAD && base->operation == 2))
            compilation_unsupported(parser->in.compilation, base->place,
                                    "metaclasses and other named arguments of a class");
    return bases;
}

static PyStatement *parse_class(PyParser *parser) {
    const Token *keyword = reader_take(&parser->in);
    const Token *spelling = parser->in.next;
    PyExpression *name = py_parse_name(parser, "the name of a class");
    PyExpression *bases = parse_bases(parser, name);
    PyExpression *maker = py_lambda(parser, spelling->name->text, ".bases", name->place);
    PyExpression *const outer = parser->annotations;
    parser->annotations = py_node(parser, PY_DISPLAY, name->place);
    parser->annotations->tag = VALUE_DICT;
    maker->function->is_class = true;
    parse_body(parser, keyword, maker->function);
    end_class_body(parser, maker->function);
    parser->annotations = outer;
    return py_assignment(
        parser, name,
        py_library_call(parser, "_finish_class", py_call_of(parser, maker, bases), NULL));
}

PyStatement *py_parse_definition(PyParser *parser) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "def"))
        return parse_def(parser);
    if (reader_at(in, "class"))
        return parse_class(parser);
    if (!reader_accept(in, "@"))
        py_unexpected(parser, "`def` or `class` under the line with `@`");
    PyExpression *decorator = py_parse_expression(parser);
    if (in->next->kind != TOKEN_NEWLINE)
        py_unexpected(parser, "the end of the line");
    reader_take(in);
    reader_descend(in);
    PyStatement *definition = py_parse_definition(parser);
    reader_ascend(in);
    parser->calls += !parser->in_function;
    definition->kind = PY_ASSIGN;
    definition->value = py_call_of(parser, decorator, definition->value);
    return definition;
}
