/* JavaScript's statements and functions, with automatic semicolon insertion. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"

/* Where a statement stands decides what it may declare. */
typedef enum { IN_FUNCTION, IN_BLOCK, AS_BRANCH, AS_BODY } Position;

static JsNode *parse_statement(JsParser *parser, Position position, const Token *owner);

static void hoist(JsParser *parser, JsNode *node) {
    ARENA_PUSH(&parser->in.compilation->arena, &parser->function->hoisted, node);
}

/* A semicolon may be left out before a `}`, the end of the file, or a token on a later line that
 * cannot continue the statement. The expression has already taken all that can. */
static bool at_statement_end(const JsParser *parser) {
    return reader_at(&parser->in, ";") || reader_at(&parser->in, "}") ||
           parser->in.next->kind == TOKEN_END || js_at_new_line(parser);
}

static void end_statement(JsParser *parser, const Token *first, JsNode *node) {
    if (!at_statement_end(parser)) {
        js_explain_statement_end(parser, first);
        js_expect(parser, ";", "at the end of this statement");
    }
    reader_accept(&parser->in, ";");
    node->place = reader_since(&parser->in, first->place);
}

static JsNode *parse_statements(JsParser *parser, Position position) {
    JsNode *items = NULL;
    for (JsNode **tail = &items; !reader_at(&parser->in, "}") && parser->in.next->kind != TOKEN_END;
         tail = &(*tail)->next)
        *tail = parse_statement(parser, position, parser->in.next);
    return items;
}

static JsNode *parse_block(JsParser *parser, const Token *owner, Position position) {
    const Token *open = parser->in.next;
    JsNode *block = js_node(parser, JS_BLOCK, open->place);
    js_expect(parser, "{", "before the statements that belong here");
    block->items = parse_statements(parser, position);
    braces_close(&parser->braces, &parser->in, owner, open);
    return block;
}

static bool at_use_strict(const Token *token) {
    return token_is(token, "\"use strict\"") || token_is(token, "'use strict'");
}

static JsNode *parse_parameter(JsParser *parser) {
    const SourcePlace start = parser->in.next->place;
    const bool rest = reader_accept(&parser->in, "...");
    const Token *first = parser->in.next;
    if (first->kind != TOKEN_END && first->kind != TOKEN_SYMBOL && first[1].kind == TOKEN_NAME)
        JS_SYNTAX_ERROR(parser, first->place, "a parameter is only a name in JavaScript; remove %s",
                        token_describe(first).text);
    JsNode *pattern = js_parse_pattern(parser, "a parameter's name");
    parser->function->has_rest = rest;
    parser->function->parameter_count += !rest;
    if (parser->function->parameter_count > PROGRAM_MAX_ARGUMENTS)
        JS_SYNTAX_ERROR(parser, start, "a function may have up to %d parameters",
                        PROGRAM_MAX_ARGUMENTS);
    if (rest || !reader_accept(&parser->in, "="))
        return pattern;
    JsNode *node = js_node(parser, JS_ASSIGN, start);
    node->first = pattern;
    node->second = js_parse_assignment(parser);
    js_name_function(node->second, pattern->name);
    return node;
}

static void parse_parameters(JsParser *parser) {
    JsFunction *function = parser->function;
    if (function->arrow && !reader_at(&parser->in, "(")) {
        function->parameters = js_parse_name(parser, "a parameter's name");
        function->parameter_count = 1;
        return;
    }
    if (reader_at(&parser->in, "*"))
        compilation_unsupported(parser->in.compilation, parser->in.next->place, "generators");
    if (!reader_accept(&parser->in, "("))
        JS_SYNTAX_ERROR(parser, reader_gap(&parser->in), "%s",
                        parser->in.next->kind == TOKEN_NAME || reader_at(&parser->in, "-")
                            ? "a function's name is one word, such as `turnRight`"
                            : "a function needs `()` after its name");
    for (JsNode **tail = &function->parameters;
         !reader_at(&parser->in, ")") && !(reader_at(&parser->in, "{") && js_at_block(parser));
         tail = &(*tail)->next) {
        *tail = parse_parameter(parser);
        if (function->has_rest || !reader_accept(&parser->in, ","))
            break;
    }
    js_expect(parser, ")", "after the parameters");
}

static JsNode *parse_function_body(JsParser *parser, const Token *first, bool no_in) {
    JsFunction *function = parser->function;
    if (function->arrow && js_at_new_line(parser))
        JS_SYNTAX_ERROR(parser, parser->in.next->place,
                        "`=>` must be on the same line as its parameters");
    if (function->arrow)
        js_expect(parser, "=>", "after the parameters");
    if (function->arrow && !reader_at(&parser->in, "{")) {
        parser->no_in = no_in;
        JsNode *result = js_parse_assignment(parser);
        JsNode *statement = js_node(parser, JS_RETURN, result->place);
        statement->first = result;
        return statement;
    }
    if (reader_at(&parser->in, ";"))
        JS_SYNTAX_ERROR(parser, parser->in.next->place, "%s",
                        token_is(parser->in.next + 1, "{")
                            ? "this `;` does not belong between a function's `)` and `{`; remove it"
                            : "a function needs its statements between `{` and `}`; to call it, "
                              "leave out the word `function`");
    function->strict |= at_use_strict(reader_peek(&parser->in, 1));
    return parse_block(parser, first, IN_FUNCTION)->items;
}

JsNode *js_parse_function(JsParser *parser, const Token *first, JsFunctionForm form) {
    JsFunction *function = ARENA_NEW(&parser->in.compilation->arena, JsFunction);
    *function = (JsFunction){.name = "",
                             .place = first->place,
                             .outer = parser->function,
                             .arrow = form == JS_ARROW_FUNCTION,
                             .method = form == JS_METHOD,
                             .strict = parser->function->strict};
    parser->last_function->next = function;
    parser->last_function = parser->function = function;
    const bool no_in = parser->no_in;
    parser->no_in = false;
    parse_parameters(parser);
    function->body = parse_function_body(parser, first, no_in);
    parser->no_in = no_in;
    parser->function = function->outer;
    JsNode *node = js_node(parser, JS_FUNCTION, reader_since(&parser->in, first->place));
    node->function = function;
    function->text = node->place;
    return node;
}

static JsNode *parse_definition(JsParser *parser, Position position) {
    const Token *first = reader_take(&parser->in);
    if (reader_at(&parser->in, "*"))
        compilation_unsupported(parser->in.compilation, parser->in.next->place, "generators");
    if (position == AS_BODY)
        JS_SYNTAX_ERROR(parser, first->place,
                        "a function cannot be the body of a loop; is a `{` or a statement missing "
                        "before it?");
    JsNode *name = js_parse_name(parser, "a function's name");
    JsNode *node = js_parse_function(parser, first, JS_PLAIN_FUNCTION);
    js_name_function(node, name->name);
    node->kind = JS_DEFINITION;
    node->first = name;
    node->place = node->function->place = place_through(first->place, name->place);
    if (position != IN_FUNCTION && !parser->function->strict)
        hoist(parser, node);
    if (position != AS_BRANCH)
        return node;
    JsNode *block = js_node(parser, JS_BLOCK, node->place);
    block->items = node;
    return block;
}

static bool at_declaration(const JsParser *parser) {
    static const char *const words[] = {"var", "let", "const", NULL};
    return token_is_any(parser->in.next, words);
}

static bool at_each(const JsParser *parser) {
    return parser->no_in && (reader_at(&parser->in, "of") || reader_at(&parser->in, "in"));
}

static JsNode *parse_declaration(JsParser *parser) {
    const Token *word = reader_take(&parser->in);
    if (token_is(word, "let") && parser->in.next->kind != TOKEN_NAME &&
        !reader_at(&parser->in, "[") && !reader_at(&parser->in, "{") &&
        parser->in.next->kind != TOKEN_KEYWORD)
        js_refuse_let(parser, word);
    JsNode *node = js_node(parser, JS_DECLARATION, word->place);
    node->binding = token_is(word, "var")   ? JS_BINDING_VAR
                    : token_is(word, "let") ? JS_BINDING_LET
                                            : JS_BINDING_CONST;
    JsNode **tail = &node->items;
    do {
        JsNode *pattern = js_parse_pattern(parser, "a variable's name");
        JsNode *item = *tail = js_node(parser, JS_ASSIGN, pattern->place);
        item->first = pattern;
        if (node->binding == JS_BINDING_VAR)
            hoist(parser, pattern);
        if (reader_accept(&parser->in, "=")) {
            item->second = js_parse_assignment(parser);
            js_name_function(item->second, pattern->name);
        } else if ((node->binding == JS_BINDING_CONST || !pattern->name) && !at_each(parser)) {
            JS_SYNTAX_ERROR(parser, pattern->place, "this needs its value at once, after an `=`");
        }
        tail = &item->next;
    } while (reader_accept(&parser->in, ","));
    node->place = reader_since(&parser->in, word->place);
    return node;
}

static JsNode *parse_condition(JsParser *parser, const Token *word) {
    if (!reader_accept(&parser->in, "("))
        JS_SYNTAX_ERROR(parser, parser->in.next->place,
                        "the condition goes in brackets: `%s (frontIsClear()) {`",
                        word->name->text);
    if (reader_at(&parser->in, ")"))
        JS_SYNTAX_ERROR(parser, parser->in.next->place,
                        "`%s` needs a condition between its brackets", word->name->text);
    JsNode *condition = js_parse_expression(parser);
    js_expect(parser, ")", "after the condition");
    return condition;
}

/* A chain of `else if` is read in a loop, so that it does not count as nesting. */
static JsNode *parse_if(JsParser *parser) {
    JsNode *chain = NULL;
    for (JsNode **tail = &chain;; tail = &(*tail)->third) {
        const Token *word = reader_take(&parser->in);
        JsNode *node = *tail = js_node(parser, JS_IF, word->place);
        node->first = parse_condition(parser, word);
        node->place = reader_since(&parser->in, word->place);
        node->second = parse_statement(parser, AS_BRANCH, word);
        const Token *otherwise = parser->in.next;
        if (!reader_accept(&parser->in, "else"))
            return chain;
        if (!reader_at(&parser->in, "if")) {
            node->third = parse_statement(parser, AS_BRANCH, otherwise);
            return chain;
        }
    }
}

static JsNode *parse_while(JsParser *parser, JsKind kind) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, kind, word->place);
    node->second = parse_condition(parser, word);
    node->place = reader_since(&parser->in, word->place);
    node->body = parse_statement(parser, AS_BODY, word);
    return node;
}

static JsNode *parse_do(JsParser *parser) {
    const Token *first = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_DO, first->place);
    node->body = parse_statement(parser, AS_BODY, first);
    const Token *word = parser->in.next;
    js_expect(parser, "while", "after the body of `do`");
    node->second = parse_condition(parser, word);
    node->place = reader_since(&parser->in, word->place);
    reader_accept(&parser->in, ";");
    return node;
}

static void parse_each(JsParser *parser, JsNode *node) {
    const JsNode *first = node->first;
    if (first->kind != JS_DECLARATION)
        js_check_pattern(parser, first, false);
    else if (first->items->next || first->items->second)
        JS_SYNTAX_ERROR(parser, first->place, "this loop takes one variable, without a value");
    node->kind = JS_FOR_EACH;
    node->operation = token_is(reader_take(&parser->in), "of") ? JS_OF : JS_IN;
    node->second =
        node->operation == JS_OF ? js_parse_assignment(parser) : js_parse_expression(parser);
}

static void end_for_part(JsParser *parser) {
    if (reader_accept(&parser->in, ";"))
        return;
    js_explain_token(parser);
    JS_SYNTAX_ERROR(parser, reader_gap(&parser->in),
                    "a `;` is missing: a `for` loop has three parts, as in "
                    "`for (let i = 0; i < 4; i++)`");
}

static JsNode *parse_for(JsParser *parser) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_FOR, word->place);
    if (!reader_accept(&parser->in, "("))
        JS_SYNTAX_ERROR(parser, parser->in.next->place,
                        "a `for` loop is written `for (let i = 0; i < 4; i++) {`");
    js_explain_declaration(parser);
    parser->no_in = true;
    if (!reader_at(&parser->in, ";"))
        node->first =
            at_declaration(parser) ? parse_declaration(parser) : js_parse_expression(parser);
    const bool each = node->first && at_each(parser);
    parser->no_in = false;
    if (each) {
        parse_each(parser, node);
    } else {
        end_for_part(parser);
        node->second = reader_at(&parser->in, ";") ? NULL : js_parse_expression(parser);
        end_for_part(parser);
        node->third = reader_at(&parser->in, ")") ? NULL : js_parse_expression(parser);
    }
    js_expect(parser, ")", "after the parts of the `for` loop");
    node->place = reader_since(&parser->in, word->place);
    node->body = parse_statement(parser, AS_BODY, word);
    return node;
}

static JsNode *parse_case(JsParser *parser, bool *has_default) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_CASE, word->place);
    if (token_is(word, "case"))
        node->first = js_parse_expression(parser);
    else if (*has_default)
        JS_SYNTAX_ERROR(parser, word->place, "this `switch` has a `default` already");
    *has_default |= !node->first;
    js_expect(parser, ":", "after the case");
    return node;
}

static JsNode *parse_switch(JsParser *parser) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_SWITCH, word->place);
    node->first = parse_condition(parser, word);
    node->place = reader_since(&parser->in, word->place);
    const Token *open = parser->in.next;
    js_expect(parser, "{", "before the cases");
    bool has_default = false;
    for (JsNode **tail = &node->items;
         !reader_at(&parser->in, "}") && parser->in.next->kind != TOKEN_END;
         tail = &(*tail)->next) {
        if (reader_at(&parser->in, "case") || reader_at(&parser->in, "default"))
            *tail = parse_case(parser, &has_default);
        else if (node->items)
            *tail = parse_statement(parser, IN_BLOCK, parser->in.next);
        else
            js_unexpected(parser, "`case`");
    }
    braces_close(&parser->braces, &parser->in, word, open);
    return node;
}

static JsNode *parse_try(JsParser *parser) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_TRY, word->place);
    node->first = parse_block(parser, word, IN_BLOCK);
    const Token *next = parser->in.next;
    if (reader_accept(&parser->in, "catch")) {
        node->second = js_node(parser, JS_CATCH, next->place);
        if (reader_accept(&parser->in, "(")) {
            js_explain_declaration(parser);
            node->second->first = js_parse_pattern(parser, "a name for the error");
            js_expect(parser, ")", "after the error's name");
        }
        node->second->body = parse_block(parser, next, IN_BLOCK);
    }
    next = parser->in.next;
    if (reader_accept(&parser->in, "finally"))
        node->third = parse_block(parser, next, IN_BLOCK);
    if (!node->second && !node->third)
        JS_SYNTAX_ERROR(parser, word->place, "this `try` needs a `catch` or a `finally` after it");
    return node;
}

/* `break`, `continue`, `return` and `throw`. What they take must start on their own line. */
static JsNode *parse_jump(JsParser *parser, JsKind kind) {
    const Token *word = reader_take(&parser->in);
    JsNode *node = js_node(parser, kind, word->place);
    const bool bare = at_statement_end(parser);
    if (kind == JS_RETURN && !parser->function->outer)
        JS_SYNTAX_ERROR(parser, word->place, "`return` belongs inside a function%s",
                        parser->braces.early ? "; a `}` above may have ended one too soon" : "");
    if (kind == JS_THROW && bare)
        JS_SYNTAX_ERROR(parser, word->place, "`throw` needs a value after it, on the same line");
    if (!bare && (kind == JS_RETURN || kind == JS_THROW))
        node->first = js_parse_expression(parser);
    else if (!bare && parser->in.next->kind == TOKEN_NAME)
        node->name = reader_take(&parser->in)->name;
    end_statement(parser, word, node);
    return node;
}

static JsNode *parse_import(JsParser *parser) {
    static const char *const libraries[] = {"turns", "extensions", "karel", NULL};
    const Token *word = reader_take(&parser->in);
    const Token *name = reader_take(&parser->in);
    if (name->kind != TOKEN_STRING)
        compilation_unsupported(parser->in.compilation, word->place,
                                "modules (Karel's commands need no import)");
    Token library = {.name = names_intern(&parser->in.compilation->names,
                                          &parser->in.compilation->arena, name->name->text + 1,
                                          strcspn(name->name->text + 1, ".'\"`"))};
    if (!token_is_any(&library, libraries))
        JS_SYNTAX_ERROR(parser, name->place,
                        "only \"turns\" and \"extensions\" can be imported; copy the functions of "
                        "another library into this file");
    parser->script->stanford = true;
    JsNode *node = js_node(parser, JS_EMPTY, word->place);
    end_statement(parser, word, node);
    return node;
}

static JsNode *parse_labelled(JsParser *parser, Position position) {
    const Token *label = reader_take(&parser->in);
    JsNode *node = js_node(parser, JS_LABELLED, label->place);
    node->name = label->name;
    reader_take(&parser->in);
    if (reader_at(&parser->in, "function") && position <= IN_BLOCK)
        return parse_definition(parser, position);
    node->body = parse_statement(parser, AS_BODY, label);
    return node;
}

static JsNode *parse_simple(JsParser *parser, Position position) {
    const Token *first = parser->in.next;
    JsNode *node;
    js_explain_statement_start(parser);
    if (at_declaration(parser)) {
        if (position > IN_BLOCK && !token_is(first, "var"))
            JS_SYNTAX_ERROR(parser, first->place, "`%s` needs `{` and `}` around it here",
                            first->name->text);
        node = parse_declaration(parser);
    } else if (reader_accept(&parser->in, "debugger") || reader_at(&parser->in, ";")) {
        node = js_node(parser, JS_EMPTY, first->place);
    } else {
        node = js_node(parser, JS_EXPRESSION, first->place);
        node->first = js_parse_expression(parser);
    }
    end_statement(parser, first, node);
    return node;
}

static JsNode *choose_statement(JsParser *parser, Position position, const Token *owner) {
    static const struct {
        const char *word;
        JsNode *(*parse)(JsParser *parser);
    } compound[] = {{.word = "if", .parse = parse_if},   {.word = "for", .parse = parse_for},
                    {.word = "do", .parse = parse_do},   {.word = "switch", .parse = parse_switch},
                    {.word = "try", .parse = parse_try}, {.word = "import", .parse = parse_import}};
    static const struct {
        const char *word;
        JsKind kind;
    } jumps[] = {{.word = "break", .kind = JS_BREAK},
                 {.word = "continue", .kind = JS_CONTINUE},
                 {.word = "return", .kind = JS_RETURN},
                 {.word = "throw", .kind = JS_THROW}};
    const Token *token = parser->in.next;
    for (int i = 0; i < COUNT_OF(compound); i++)
        if (token_is(token, compound[i].word))
            return compound[i].parse(parser);
    for (int i = 0; i < COUNT_OF(jumps); i++)
        if (token_is(token, jumps[i].word))
            return parse_jump(parser, jumps[i].kind);
    if (token_is(token, "{"))
        return parse_block(parser, owner, IN_BLOCK);
    if (token_is(token, "function"))
        return parse_definition(parser, position);
    if (token_is(token, "while"))
        return parse_while(parser, JS_WHILE);
    if (js_at_repeat(parser))
        return parse_while(parser, JS_REPEAT);
    if (token->kind == TOKEN_NAME && token_is(token + 1, ":"))
        return parse_labelled(parser, position);
    return parse_simple(parser, position);
}

/* `owner` starts the statement that a block here would belong to. */
static JsNode *parse_statement(JsParser *parser, Position position, const Token *owner) {
    reader_descend(&parser->in);
    JsNode *node = choose_statement(parser, position, owner);
    reader_ascend(&parser->in);
    return node;
}

void js_parse(Compilation *compilation, JsScript *script) {
    JsParser parser = {.in = js_tokenize(compilation), .script = script};
    script->stanford = string_ends_with_folded(program_file_name(compilation->program, 0), ".k");
    JsFunction *top = ARENA_NEW(&compilation->arena, JsFunction);
    *top = (JsFunction){.name = "(top level)",
                        .place = parser.in.next->place,
                        .strict = at_use_strict(parser.in.next)};
    script->top = parser.function = parser.last_function = top;
    top->body = parse_statements(&parser, IN_FUNCTION);
    if (parser.in.next->kind == TOKEN_END)
        return;
    if (parser.braces.early)
        JS_SYNTAX_ERROR(&parser, parser.braces.early->place,
                        "this `}` seems to be one too many, or its `{` is missing: the `}` on line "
                        "%d has nothing left to close",
                        parser.in.next->place.line);
    JS_SYNTAX_ERROR(&parser, parser.in.next->place, "this `}` has no `{` to close");
}
