/* Syntax errors, names, targets and parameters: what every part of the Python parser needs. */
#include "games/karel/lang/python/parser.h"

#include "base/str.h"

static const struct {
    const char *word;
    const char *construct;
} unsupported[] = {
    {.word = "async", .construct = "`async` and `await`"},
    {.word = "await", .construct = "`async` and `await`"},
    {.word = "@", .construct = "matrix products (`@`)"},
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

PyStatement *py_statement(PyParser *parser, PyStatementKind kind, SourcePlace place) {
    PyStatement *statement = PY_NODE(parser, PyStatement);
    statement->kind = kind;
    statement->place = place;
    return statement;
}

PyStatement *py_assignment(PyParser *parser, PyExpression *target, PyExpression *value) {
    PyStatement *statement = py_statement(parser, PY_ASSIGN, target->place);
    statement->target = target;
    statement->value = value;
    statement->silent = true;
    return statement;
}

PyExpression *py_name(PyParser *parser, const char *text, SourcePlace place) {
    PyExpression *node = py_node(parser, PY_NAME, place);
    node->name = compilation_name(parser->in.compilation, text);
    return node;
}

PyExpression *py_text(PyParser *parser, const char *text, SourcePlace place) {
    return py_constant(parser, place, emit_text(&parser->in.compilation->emitter, text));
}

PyExpression *py_call_of(PyParser *parser, PyExpression *callee, PyExpression *argument) {
    PyExpression *call = py_node(parser, PY_CALL, callee->place);
    call->first = callee;
    call->items = argument;
    return call;
}

PyExpression *py_library_call(PyParser *parser, const char *name, PyExpression *first,
                              PyExpression *second) {
    PyExpression *callee = py_name(parser, name, first->place);
    callee->in_library = parser->module->uses_objects = true;
    first->next = second;
    return py_call_of(parser, callee, first);
}

PyExpression *py_lambda(PyParser *parser, const char *name, const char *parameter,
                        SourcePlace place) {
    PyExpression *node = py_node(parser, PY_LAMBDA, place);
    const int count = parameter != NULL;
    node->function = PY_NODE(parser, PyFunction);
    *node->function = (PyFunction){.name = compilation_name(parser->in.compilation, name),
                                   .place = place,
                                   .parameters = count ? py_name(parser, parameter, place) : NULL,
                                   .parameter_count = count,
                                   .required = count};
    return node;
}

Label py_temporary(PyParser *parser) {
    return format_label(".%d", ++parser->temporaries);
}

/* Within a class `A`, `__x` means `_A__x`. */
static Name *mangle(PyParser *parser, Name *name) {
    if (!parser->class_body || !string_starts_with(name->text, "__") ||
        string_equal(name->text + name->length - 2, "__"))
        return name;
    const char *owner = parser->class_body->name->text;
    char *text = string_printf("_%s%s", owner + strspn(owner, "_"), name->text);
    Name *mangled = compilation_name(parser->in.compilation, text);
    free(text);
    return mangled;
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
    node->name = mangle(parser, token->name);
    return node;
}

void py_check_target(PyParser *parser, const PyExpression *target) {
    if (target->kind == PY_NAME || target->kind == PY_ATTRIBUTE ||
        (target->kind == PY_OPERATION && target->operation == PY_GET_ITEM))
        return;
    if (target->kind != PY_DISPLAY || (target->tag != VALUE_TUPLE && target->tag != VALUE_LIST) ||
        !target->items)
        PY_SYNTAX_ERROR(parser, target->place,
                        "only a variable or an item can be given a value; to compare, write `==`");
    int count = 0;
    int stars = 0;
    for (const PyExpression *item = target->items; item; item = item->next) {
        if (++count > PROGRAM_MAX_ARGUMENTS)
            PY_SYNTAX_ERROR(parser, item->place, "up to %d variables can be given values at once",
                            PROGRAM_MAX_ARGUMENTS);
        const bool starred = item->kind == PY_SPREAD && item->operation == 1;
        if (starred && ++stars > 1)
            PY_SYNTAX_ERROR(parser, item->place, "only one of these variables can have a `*`");
        py_check_target(parser, starred ? item->first : item);
    }
}

typedef struct {
    PyFunction *function;
    PyExpression **last;
    PyExpression *rest;  /* `*args` */
    PyExpression *named; /* `**kwargs` */
    bool by_name_only;   /* a `*` has gone by */
    bool annotated;
} ParameterList;

static PyExpression *parse_parameter_name(PyParser *parser, const ParameterList *list) {
    PyExpression *parameter = py_parse_name(parser, "the name of a parameter");
    bool repeated = list->rest && list->rest->name == parameter->name;
    for (const PyExpression *other = list->function->parameters; other; other = other->next)
        repeated |= other->name == parameter->name;
    if (repeated)
        PY_SYNTAX_ERROR(parser, parameter->place, "there is already a parameter `%s`",
                        parameter->name->text);
    if (list->annotated && reader_accept(&parser->in, ":"))
        py_parse_expression(parser);
    return parameter;
}

static void append_parameter(ParameterList *list, PyExpression *parameter) {
    *list->last = parameter;
    if (parameter)
        list->last = &parameter->next;
}

static void parse_plain_parameter(PyParser *parser, ParameterList *list) {
    PyFunction *function = list->function;
    PyExpression *parameter = parse_parameter_name(parser, list);
    if (reader_accept(&parser->in, "="))
        parameter->first = py_parse_expression(parser);
    else if (function->required == function->parameter_count)
        function->required++;
    else if (!list->by_name_only)
        PY_SYNTAX_ERROR(parser, parameter->place,
                        "a parameter without a default value must come before those that have one");
    if (++function->parameter_count > PROGRAM_MAX_ARGUMENTS)
        PY_SYNTAX_ERROR(parser, parameter->place, "a function may have up to %d parameters",
                        PROGRAM_MAX_ARGUMENTS);
    function->rules.by_name_only += list->by_name_only;
    append_parameter(list, parameter);
}

static void parse_parameter(PyParser *parser, ParameterList *list) {
    TokenReader *in = &parser->in;
    PyFunction *function = list->function;
    if (list->named)
        PY_SYNTAX_ERROR(parser, in->next->place, "the parameter with `**` must be the last");
    if (reader_accept(in, "**")) {
        list->named = parse_parameter_name(parser, list);
    } else if (!list->by_name_only && reader_accept(in, "*")) {
        list->by_name_only = true;
        if (!reader_at(in, ",") || in->next[1].kind != TOKEN_NAME)
            list->rest = parse_parameter_name(parser, list);
    } else if (!list->by_name_only && function->parameter_count > 0 &&
               !function->rules.by_position_only && reader_accept(in, "/")) {
        function->rules.by_position_only = function->parameter_count;
    } else {
        parse_plain_parameter(parser, list);
    }
}

PyExpression *py_parse_parameters(PyParser *parser, const Token *name, const char *end) {
    PyExpression *node =
        py_lambda(parser, *end == ')' ? name->name->text : "<lambda>", NULL, name->place);
    PyFunction *function = node->function;
    ParameterList list = {
        .function = function, .last = &function->parameters, .annotated = *end == ')'};
    while (!reader_at(&parser->in, end)) {
        parse_parameter(parser, &list);
        if (!reader_accept(&parser->in, ","))
            break;
    }
    py_expect(parser, end, "after the parameters");
    append_parameter(&list, list.rest);
    append_parameter(&list, list.named);
    function->rules.takes_rest = list.rest != NULL;
    function->rules.takes_named = list.named != NULL;
    return node;
}
