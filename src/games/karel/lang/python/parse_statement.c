#include "games/karel/lang/python/parser.h"

#include "base/str.h"

static PyStatement *parse_statement(PyParser *parser);

static PyStatement *start_at_keyword(PyParser *parser, PyStatementKind kind) {
    return py_statement(parser, kind, reader_take(&parser->in)->place);
}

static bool accept_kind(PyParser *parser, TokenKind kind) {
    return parser->in.next->kind == kind && reader_take(&parser->in);
}

static bool at_end_of_statement(const PyParser *parser) {
    return parser->in.next->kind == TOKEN_NEWLINE || reader_at(&parser->in, ";");
}

static void parse_module_name(PyParser *parser, PyImport *import) {
    while (reader_accept(&parser->in, ".") || reader_accept(&parser->in, "..."))
        continue;
    if (reader_at(&parser->in, "import"))
        return;
    import->root = import->module = py_parse_name(parser, "the name of a module")->name;
    while (reader_accept(&parser->in, "."))
        import->module = py_parse_name(parser, "the name of a module")->name;
}

/* One statement for each name. `from . import a` is taken as `import a`. */
static PyStatement *parse_import(PyParser *parser) {
    TokenReader *in = &parser->in;
    PyImport from = {0};
    if (reader_accept(in, "from"))
        parse_module_name(parser, &from);
    if (!reader_accept(in, "import"))
        py_unexpected(parser, "`import`");
    const bool bracketed = reader_accept(in, "(");
    PyStatement *list = NULL;
    PyStatement **last = &list;
    do {
        PyImport *import = PY_NODE(parser, PyImport);
        *import = from;
        import->place = in->next->place;
        if (parser->in_function && reader_at(in, "*"))
            PY_SYNTAX_ERROR(parser, import->place,
                            "`import *` belongs at the top of the file, outside any function");
        if (from.module)
            import->member = reader_at(in, "*") ? reader_take(in)->name
                                                : py_parse_name(parser, "a name, or `*`,")->name;
        else
            parse_module_name(parser, import);
        if (!import->module)
            py_unexpected(parser, "the name of a module");
        if (reader_accept(in, "as"))
            import->alias = py_parse_name(parser, "a name")->name;
        *parser->last_import = import;
        parser->last_import = &import->next;
        *last = py_statement(parser, PY_IMPORT, import->place);
        (*last)->import = import;
        last = &(*last)->next;
    } while (reader_accept(in, ",") && !reader_at(in, ")"));
    if (bracketed)
        py_expect(parser, ")", "here");
    return list;
}

static PyStatement *parse_names(PyParser *parser) {
    const bool global = reader_at(&parser->in, "global");
    PyStatement *statement = start_at_keyword(parser, global ? PY_GLOBAL : PY_NONLOCAL);
    PyExpression **last = &statement->target;
    do {
        *last = py_parse_name(parser, "the name of a variable");
        last = &(*last)->next;
    } while (reader_accept(&parser->in, ","));
    return statement;
}

static PyStatement *parse_delete(PyParser *parser) {
    PyStatement *statement = start_at_keyword(parser, PY_DELETE);
    PyExpression *targets = py_parse_expressions(parser);
    py_check_target(parser, targets);
    statement->target = targets->kind == PY_DISPLAY ? targets->items : targets;
    return statement;
}

static PyStatement *parse_leave(PyParser *parser) {
    const Token *keyword = parser->in.next;
    const bool returns = token_is(keyword, "return");
    if (returns ? !parser->function : !parser->in_loop)
        PY_SYNTAX_ERROR(parser, keyword->place,
                        "`%s` only works inside a %s; check this line's indentation",
                        keyword->name->text, returns ? "function" : "loop");
    PyStatement *statement = start_at_keyword(parser, returns                      ? PY_RETURN
                                                      : token_is(keyword, "break") ? PY_BREAK
                                                                                   : PY_CONTINUE);
    if (returns && !at_end_of_statement(parser))
        statement->value = py_parse_expressions(parser);
    return statement;
}

static PyStatement *parse_assert(PyParser *parser) {
    PyStatement *statement = start_at_keyword(parser, PY_ASSERT);
    statement->value = py_parse_expression(parser);
    if (reader_accept(&parser->in, ","))
        statement->target = py_parse_expression(parser);
    return statement;
}

static PyStatement *parse_raise(PyParser *parser) {
    PyStatement *statement = start_at_keyword(parser, PY_RAISE);
    if (!at_end_of_statement(parser))
        statement->value = py_parse_expression(parser);
    if (statement->value && reader_accept(&parser->in, "from"))
        statement->target = py_parse_expression(parser);
    parser->module->uses_objects = true;
    return statement;
}

static PyStatement *parse_pass(PyParser *parser) {
    return start_at_keyword(parser, PY_PASS);
}

/* A line that starts with a name, and then goes on in a way that no statement can. */
static void explain_foreign_line(PyParser *parser, const Token *first) {
    static const char *const keywords[] = {"def",   "if",     "elif",   "else", "while",
                                           "for",   "return", "import", "from", "global",
                                           "class", "try",    "except"};
    static const char *const java_words[] = {"public",  "private",  "void", "int",
                                             "boolean", "function", NULL};
    if (first->kind != TOKEN_NAME)
        return;
    const char *word = first->name->text;
    const bool second = parser->in.next == first + 1;
    if (second && string_equal(word, "print"))
        PY_SYNTAX_ERROR(parser, first->place, "`print` needs brackets: write `print(...)`");
    if (second && token_is_any(first, java_words))
        PY_SYNTAX_ERROR(
            parser, first->place,
            "Python has no `%s` here: a function starts with `def`, and a variable needs no type",
            word);
    Suggestion suggestion = {.unknown = word};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        suggestion_offer(&suggestion, keywords[i]);
    if (suggestion.best)
        PY_SYNTAX_ERROR(parser, first->place, "Python has no word `%s`%s", word,
                        suggestion_text(&suggestion).text);
    if (reader_at(&parser->in, ":"))
        PY_SYNTAX_ERROR(
            parser, parser->in.next->place,
            "this `:` does not belong here; to define a function, start the line with `def`");
}

/* An annotation is not evaluated. A class keeps its text, which `dataclass` goes by. */
static void skip_annotation(PyParser *parser, const Token *first, const PyExpression *target) {
    const bool single = target->kind == PY_NAME || target->kind == PY_ATTRIBUTE ||
                        (target->kind == PY_OPERATION && target->operation == PY_GET_ITEM);
    if (!single || parser->in.next[1].kind == TOKEN_NEWLINE)
        explain_foreign_line(parser, first);
    if (!single)
        py_unexpected(parser, "the end of the line");
    reader_take(&parser->in);
    const int calls = parser->calls;
    const SourcePlace type = py_parse_expression(parser)->place;
    parser->calls = calls;
    if (!parser->annotations || parser->function || target->kind != PY_NAME)
        return;

    PyExpression **last = &parser->annotations->items;
    while (*last)
        last = &(*last)->next;
    *last = py_text(parser, target->name->text, target->place);
    (*last)->next = py_text(parser,
                            arena_string(&parser->in.compilation->arena, parser->text + type.offset,
                                         (size_t)type.length),
                            type);
}

static PyStatement *parse_assignment(PyParser *parser) {
    TokenReader *in = &parser->in;
    const Token *first = in->next;
    PyStatement *statement = py_statement(parser, PY_EVALUATE, first->place);
    statement->value = py_parse_expressions(parser);
    if (reader_at(in, ":")) {
        skip_annotation(parser, first, statement->value);
        statement->kind = PY_PASS;
    }
    statement->operation = py_update_operation(in->next);
    for (PyExpression **last = &statement->target;
         reader_at(in, "=") || (statement->operation && !statement->target);
         last = &(*last)->next) {
        py_check_target(parser, statement->value);
        if (statement->operation && (statement->target || statement->value->kind == PY_DISPLAY))
            py_unexpected(parser, "a single change");
        reader_take(in);
        statement->kind = statement->operation ? PY_UPDATE : PY_ASSIGN;
        *last = statement->value;
        statement->value = py_parse_expressions(parser);
    }
    if (statement->kind == PY_EVALUATE && statement->value->kind == PY_CONSTANT)
        statement->kind = PY_PASS;
    if (statement->kind == PY_PASS)
        statement->value = NULL;
    if (!at_end_of_statement(parser))
        explain_foreign_line(parser, first);
    return statement;
}

typedef struct {
    const char *keyword;
    PyStatement *(*parse)(PyParser *parser);
} Form;

static PyStatement *parse_by_keyword(PyParser *parser, const Form *forms) {
    while (forms->keyword && !reader_at(&parser->in, forms->keyword))
        forms++;
    return forms->parse(parser);
}

static PyStatement *parse_simple_line(PyParser *parser) {
    static const Form forms[] = {
        {.keyword = "pass", .parse = parse_pass},     {.keyword = "return", .parse = parse_leave},
        {.keyword = "break", .parse = parse_leave},   {.keyword = "continue", .parse = parse_leave},
        {.keyword = "import", .parse = parse_import}, {.keyword = "from", .parse = parse_import},
        {.keyword = "global", .parse = parse_names},  {.keyword = "nonlocal", .parse = parse_names},
        {.keyword = "del", .parse = parse_delete},    {.keyword = "assert", .parse = parse_assert},
        {.keyword = "raise", .parse = parse_raise},   {.keyword = NULL, .parse = parse_assignment}};
    PyStatement *list = NULL;
    PyStatement **last = &list;
    do {
        *last = parse_by_keyword(parser, forms);
        (*last)->place = reader_since(&parser->in, (*last)->place);
        while (*last)
            last = &(*last)->next;
    } while (reader_accept(&parser->in, ";") && parser->in.next->kind != TOKEN_NEWLINE);
    const Token *next = parser->in.next;
    if (next->kind == TOKEN_NAME && token_is(next - 1, ")") && token_is(next + 1, "("))
        PY_SYNTAX_ERROR(parser, next->place, "put each command on a line of its own");
    if (!accept_kind(parser, TOKEN_NEWLINE))
        py_unexpected(parser, "the end of the line");
    return list;
}

PyStatement *py_parse_block(PyParser *parser, const Token *keyword) {
    TokenReader *in = &parser->in;
    if (reader_at(in, "{"))
        PY_SYNTAX_ERROR(parser, in->next->place,
                        "Python has a `:` and indented lines here, not `{` and `}`");
    if (reader_at(in, "="))
        PY_SYNTAX_ERROR(parser, in->next->place,
                        "`=` gives a variable a value; to compare, write `==`");
    if (reader_at(in, ";"))
        PY_SYNTAX_ERROR(parser, in->next->place, "this `%s` line must end with `:`, not with `;`",
                        keyword->name->text);
    if (in->next->kind != TOKEN_NEWLINE && !reader_at(in, ":"))
        py_unexpected(parser, "`:`");
    py_expect(parser, ":", format_label("at the end of this `%s` line", keyword->name->text).text);
    if (!accept_kind(parser, TOKEN_NEWLINE))
        return parse_simple_line(parser);
    if (!accept_kind(parser, TOKEN_INDENT)) {
        const Token *next = in->next;
        while (next->kind == TOKEN_DEDENT)
            next++;
        PY_SYNTAX_ERROR(parser, (next->kind == TOKEN_END ? keyword : next)->place,
                        "the `%s` on line %d needs indented lines after it; if it has nothing to "
                        "do yet, write `pass`",
                        keyword->name->text, keyword->place.line);
    }
    PyStatement *list = NULL;
    for (PyStatement **last = &list; !accept_kind(parser, TOKEN_DEDENT);)
        for (*last = parse_statement(parser); *last;)
            last = &(*last)->next;
    return list;
}

PyStatement *py_parse_else(PyParser *parser) {
    const Token *keyword = parser->in.next;
    if (!reader_accept(&parser->in, "else"))
        return NULL;
    if (reader_at(&parser->in, "if"))
        PY_SYNTAX_ERROR(parser, place_through(keyword->place, keyword[1].place),
                        "Python writes `else if` as `elif`");
    if (parser->in.next->kind == TOKEN_NAME)
        PY_SYNTAX_ERROR(parser, parser->in.next->place,
                        "`else` takes no condition; did you mean `elif`?");
    return py_parse_block(parser, keyword);
}

static PyStatement *parse_if(PyParser *parser) {
    PyStatement *first = NULL;
    PyStatement **last = &first;
    do {
        const Token *keyword = parser->in.next;
        *last = start_at_keyword(parser, PY_IF);
        (*last)->value = py_parse_expression(parser);
        (*last)->place = reader_since(&parser->in, keyword->place);
        (*last)->body = py_parse_block(parser, keyword);
        last = &(*last)->other;
    } while (reader_at(&parser->in, "elif"));
    *last = py_parse_else(parser);
    return first;
}

static void reject_java_for(PyParser *parser, const Token *keyword) {
    for (const Token *token = keyword; token_is(keyword + 1, "(") && token->kind != TOKEN_NEWLINE;
         token++)
        if (token_is(token, ";") && !token_is(token - 1, ")"))
            PY_SYNTAX_ERROR(parser, keyword->place,
                            "a `for` loop is written like `for i in range(4):`");
}

static void parse_loop_body(PyParser *parser, const Token *keyword, PyStatement *loop) {
    const bool in_loop = parser->in_loop;
    parser->in_loop = true;
    loop->body = py_parse_block(parser, keyword);
    parser->in_loop = in_loop;
    loop->other = py_parse_else(parser);
}

static PyStatement *parse_loop(PyParser *parser) {
    const Token *keyword = parser->in.next;
    PyStatement *loop = start_at_keyword(parser, token_is(keyword, "for") ? PY_FOR : PY_WHILE);
    if (loop->kind == PY_FOR) {
        reject_java_for(parser, keyword);
        loop->target = py_parse_loop_target(parser);
    }
    loop->value = loop->kind == PY_FOR ? py_parse_expressions(parser) : py_parse_expression(parser);
    loop->place = reader_since(&parser->in, keyword->place);
    parse_loop_body(parser, keyword, loop);
    return loop;
}

/* Reeborg's `repeat 4:`. */
static PyStatement *parse_repeat(PyParser *parser) {
    const Token *keyword = parser->in.next;
    PyStatement *loop = start_at_keyword(parser, PY_FOR);
    PyExpression *count = py_parse_number(parser);
    if (count->value.tag != VALUE_INTEGER)
        PY_SYNTAX_ERROR(parser, count->place, "`repeat` takes a whole number, as in `repeat 4:`");
    loop->target = py_name(parser, py_temporary(parser).text, keyword->place);
    loop->value = py_call_of(parser, py_name(parser, "range", keyword->place), count);
    loop->value->first->in_library = true;
    loop->place = reader_since(&parser->in, keyword->place);
    parse_loop_body(parser, keyword, loop);
    return loop;
}

static PyStatement *parse_statement(PyParser *parser) {
    static const Form forms[] = {{.keyword = "if", .parse = parse_if},
                                 {.keyword = "while", .parse = parse_loop},
                                 {.keyword = "for", .parse = parse_loop},
                                 {.keyword = "def", .parse = py_parse_definition},
                                 {.keyword = "class", .parse = py_parse_definition},
                                 {.keyword = "@", .parse = py_parse_definition},
                                 {.keyword = "try", .parse = py_parse_try},
                                 {.keyword = "with", .parse = py_parse_with},
                                 {.keyword = NULL, .parse = parse_simple_line}};
    const Token *token = parser->in.next;
    if (token->kind == TOKEN_INDENT)
        PY_SYNTAX_ERROR(parser, token[1].place,
                        "the indentation is uneven: this line starts further right than the one "
                        "before, which does not "
                        "end with `:`");
    if (token_is(token, "else") || token_is(token, "elif"))
        PY_SYNTAX_ERROR(parser, token->place,
                        "this `%s` has no `if`: it must line up with one, with only indented lines "
                        "between them",
                        token->name->text);
    if (token_is(token, "except") || token_is(token, "finally"))
        PY_SYNTAX_ERROR(parser, token->place,
                        "this `%s` has no `try`: it must line up with one, with only indented "
                        "lines between them",
                        token->name->text);
    if (token_is(token, "repeat") && token[1].kind == TOKEN_NUMBER)
        return parse_repeat(parser);
    if (token_is(token, "repeat") && token[1].kind == TOKEN_NAME)
        PY_SYNTAX_ERROR(
            parser, token->place,
            "`repeat` takes a number, as in `repeat 4:`; for a variable write `for i in "
            "range(%s):`",
            token[1].name->text);
    PyStatement *match = py_parse_match(parser);
    return match ? match : parse_by_keyword(parser, forms);
}

void py_parse_module(Compilation *compilation, int file, const char *text, PyModule *module) {
    Scanner scanner = scanner_for_file(compilation, file);
    if (text) {
        scanner.text = text;
        scanner.end = (int)strlen(text);
        scanner.here.offset = 0;
    }
    PyParser parser = {.in = py_tokenize(scanner),
                       .text = scanner.text,
                       .last_import = &module->imports,
                       .module = module};
    module->code = (PyFunction){.name = compilation_name(compilation, "<module>"),
                                .place = {.file = file, .line = 1, .column = 1}};
    for (PyStatement **last = &module->code.body; parser.in.next->kind != TOKEN_END;) {
        for (*last = parse_statement(&parser); *last; last = &(*last)->next) {
            if ((*last)->kind == PY_DEF)
                (*last)->value->function->early = parser.calls == 0;
            if ((*last)->kind == PY_DEF || (*last)->kind == PY_ASSIGN)
                module->last_definition = (*last)->place.offset;
        }
    }
}
