/* Syntax errors, names, targets and parameters: what every part of the Python parser needs. */
#include "games/karel/lang/python/parser.h"

static const struct {
    const char *word;
    const char *construct;
} unsupported[] = {
    {.word = "class", .construct = "classes"},
    {.word = "try", .construct = "`try` and `except`"},
    {.word = "except", .construct = "`try` and `except`"},
    {.word = "finally", .construct = "`try` and `except`"},
    {.word = "with", .construct = "`with` statements"},
    {.word = "yield", .construct = "generators (`yield`)"},
    {.word = "async", .construct = "`async` and `await`"},
    {.word = "await", .construct = "`async` and `await`"},
    {.word = "@", .construct = "decorators"},
};

static const struct {
    const char *java;
    const char *python;
} translations[] = {{.java = "&&", .python = "and"},
                    {.java = "||", .python = "or"},
                    {.java = "!", .python = "not"}};

static void explain_common_mistakes(PyParser *parser) {
    const Token *token = parser->in.next;
    for (int i = 0; i < COUNT_OF(unsupported); i++)
        if (token_is(token, unsupported[i].word))
            compilation_unsupported(parser->in.compilation, token->place, unsupported[i].construct);
    for (int i = 0; i < COUNT_OF(translations); i++)
        if (token_is(token, translations[i].java))
            PY_SYNTAX_ERROR(parser, token->place, "Python writes `%s` as `%s`",
                            translations[i].java, translations[i].python);
}

/* `//` divides by the first word of what was meant as a comment, and the trouble starts at the
 * next. */
static void explain_java_comment(PyParser *parser) {
    const Token *token = parser->in.next;
    if (token - parser->in.first < 2)
        return;
    const Token *slashes = token;
    while (slashes > token - 2 && !token_is(slashes, "//"))
        slashes--;
    const bool wordy = token->kind == TOKEN_NAME || token->kind == TOKEN_KEYWORD;
    if (token_is(slashes, "//") && (wordy || slashes == token))
        PY_SYNTAX_ERROR(parser, slashes->place,
                        "a comment starts with `#` in Python, not with `//`");
}

void py_unexpected(PyParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    explain_java_comment(parser);
    explain_common_mistakes(parser);
    if (token - parser->in.first > 2 && (token_is(token - 1, "+") || token_is(token - 1, "-")) &&
        token[-1].name == token[-2].name) {
        const char *sign = token[-1].name->text;
        PY_SYNTAX_ERROR(parser, place_through(token[-2].place, token[-1].place),
                        "Python has no `%s%s`; write `%s= 1`", sign, sign, sign);
    }
    const bool at_end = token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE;
    PY_SYNTAX_ERROR(parser, at_end ? reader_gap(&parser->in) : token->place,
                    "expected %s here, but found %s", wanted, token_describe(token).text);
}

void py_expect(PyParser *parser, const char *symbol, const char *where) {
    if (reader_accept(&parser->in, symbol))
        return;
    explain_common_mistakes(parser);
    PY_SYNTAX_ERROR(parser, reader_gap(&parser->in), "a `%s` is missing %s", symbol, where);
}

PyExpression *py_node(PyParser *parser, PyExpressionKind kind, SourcePlace place) {
    PyExpression *node = PY_NODE(parser, PyExpression);
    node->kind = kind;
    node->place = node->focus = place;
    return node;
}

PyExpression *py_constant(PyParser *parser, SourcePlace place, Value value) {
    PyExpression *node = py_node(parser, PY_CONSTANT, place);
    node->value = value;
    return node;
}

PyExpression *py_parse_name(PyParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    if (token->kind == TOKEN_KEYWORD)
        PY_SYNTAX_ERROR(parser, token->place,
                        "`%s` is one of Python's own words, so it cannot be %s", token->name->text,
                        wanted);
    if (token->kind != TOKEN_NAME)
        py_unexpected(parser, wanted);
    PyExpression *node = py_node(parser, PY_NAME, reader_take(&parser->in)->place);
    node->name = token->name;
    return node;
}

void py_check_target(PyParser *parser, const PyExpression *target) {
    if (target->kind == PY_NAME || target->kind == PY_ATTRIBUTE ||
        (target->kind == PY_OPERATION && target->operation == PY_GET_ITEM))
        return;
    if (target->kind == PY_SLICE)
        compilation_unsupported(parser->in.compilation, target->place, "changes to a slice");

    if (target->kind != PY_DISPLAY || (target->tag != VALUE_TUPLE && target->tag != VALUE_LIST) ||
        !target->items)
        PY_SYNTAX_ERROR(parser, target->place,
                        "only a variable or an item can be given a value; to compare, write `==`");
    int count = 0;
    for (const PyExpression *item = target->items; item; item = item->next) {
        if (++count > PROGRAM_MAX_ARGUMENTS)
            PY_SYNTAX_ERROR(parser, item->place, "up to %d variables can be given values at once",
                            PROGRAM_MAX_ARGUMENTS);
        py_check_target(parser, item);
    }
}

static PyExpression *parse_parameter(PyParser *parser, PyFunction *function, bool annotated) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "*") || reader_at(in, "**") || reader_at(in, "/"))
        compilation_unsupported(in->compilation, in->next->place,
                                "parameters with `*`, `**` or `/`");
    PyExpression *parameter = py_parse_name(parser, "the name of a parameter");
    for (const PyExpression *other = function->parameters; other; other = other->next)
        if (other->name == parameter->name)
            PY_SYNTAX_ERROR(parser, parameter->place, "there is already a parameter `%s`",
                            other->name->text);
    if (annotated && reader_accept(in, ":"))
        py_parse_expression(parser);
    if (reader_accept(in, "="))
        parameter->first = py_parse_expression(parser);
    else if (function->required++ < function->parameter_count)
        PY_SYNTAX_ERROR(parser, parameter->place,
                        "a parameter without a default value must come before those that have one");
    if (++function->parameter_count > PROGRAM_MAX_ARGUMENTS)
        PY_SYNTAX_ERROR(parser, parameter->place, "a function may have up to %d parameters",
                        PROGRAM_MAX_ARGUMENTS);
    return parameter;
}

PyExpression *py_parse_parameters(PyParser *parser, const Token *name, const char *end) {
    PyExpression *node = py_node(parser, PY_LAMBDA, name->place);
    PyFunction *function = PY_NODE(parser, PyFunction);
    *function = (PyFunction){.name = name->name, .place = name->place};
    node->function = function;
    for (PyExpression **last = &function->parameters; !reader_at(&parser->in, end);
         last = &(*last)->next) {
        *last = parse_parameter(parser, function, *end == ')');
        if (!reader_accept(&parser->in, ","))
            break;
    }
    py_expect(parser, end, "after the parameters");
    return node;
}
