/* Nodes, names, patterns and syntax errors: what both halves of the JavaScript parser need. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"

JsNode *js_node(JsParser *parser, JsKind kind, SourcePlace place) {
    JsNode *node = ARENA_NEW(&parser->in.compilation->arena, JsNode);
    node->kind = kind;
    node->place = place;
    return node;
}

void js_unexpected(JsParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    js_explain_token(parser);
    JS_SYNTAX_ERROR(parser, token->kind == TOKEN_END ? reader_gap(&parser->in) : token->place,
                    "expected %s here, but found %s", wanted, token_describe(token).text);
}

void js_expect(JsParser *parser, const char *symbol, const char *where) {
    if (reader_accept(&parser->in, symbol))
        return;
    js_explain_token(parser);
    if (string_equal(symbol, ")") && reader_at(&parser->in, ";") &&
        token_is(parser->in.next + 1, ")"))
        JS_SYNTAX_ERROR(parser, parser->in.next->place,
                        "this `;` does not belong before the `)`; remove it");
    JS_SYNTAX_ERROR(parser, reader_gap(&parser->in), "a `%s` is missing %s", symbol, where);
}

void js_refuse_let(JsParser *parser, const Token *word) {
    JS_SYNTAX_ERROR(
        parser, word->place,
        "`let` starts a statement such as `let count = 0;`, and is not supported as a name");
}

JsNode *js_parse_name(JsParser *parser, const char *wanted) {
    const Token *token = parser->in.next;
    if (token_is(token, "let"))
        js_refuse_let(parser, token);
    if (token->kind == TOKEN_KEYWORD)
        JS_SYNTAX_ERROR(parser, token->place,
                        "`%s` is one of JavaScript's own words, so it cannot be %s",
                        token->name->text, wanted);
    if (token->kind != TOKEN_NAME)
        js_unexpected(parser, wanted);
    JsNode *node = js_node(parser, JS_NAME, token->place);
    node->name = reader_take(&parser->in)->name;
    return node;
}

bool js_at_new_line(const JsParser *parser) {
    return reader_gap(&parser->in).line < parser->in.next->place.line;
}

const Token *js_after_brackets(const Token *open) {
    const Token *token = open;
    for (int depth = 0; token->kind != TOKEN_END;) {
        depth += token_is(token, "(") - token_is(token, ")");
        token++;
        if (depth <= 0)
            break;
    }
    return token;
}

bool js_at_block(const JsParser *parser) {
    static const char *const after_key[] = {",", ":", "}", "=", NULL};
    const Token *inside = reader_peek(&parser->in, 1);
    return inside->kind != TOKEN_SYMBOL && !token_is_any(reader_peek(&parser->in, 2), after_key);
}

bool js_at_repeat(const JsParser *parser) {
    const Token *token = parser->in.next;
    return parser->script->stanford && token_is(token, "repeat") && token_is(token + 1, "(") &&
           token_is(js_after_brackets(token + 1), "{");
}

static void check_parts(JsParser *parser, const JsNode *node, bool declares) {
    for (const JsNode *item = node->items; item; item = item->next) {
        const JsNode *part = item->kind == JS_PROPERTY ? item->second : item;
        if (part->kind == JS_SPREAD && item->next)
            JS_SYNTAX_ERROR(parser, part->place, "`...` takes all the rest, so it must come last");
        if (part->kind == JS_SPREAD || (part->kind == JS_ASSIGN && !part->operation))
            part = part->first;
        if (part->kind != JS_LITERAL || part->value.tag != VALUE_UNSET)
            js_check_pattern(parser, part, declares);
    }
}

void js_check_pattern(JsParser *parser, const JsNode *node, bool declares) {
    if ((node->kind == JS_ARRAY || node->kind == JS_OBJECT) && !node->bracketed) {
        check_parts(parser, node, declares);
        return;
    }
    if ((node->kind == JS_NAME && !node->name->reserved) || (node->kind == JS_MEMBER && !declares))
        return;
    if (declares)
        JS_SYNTAX_ERROR(parser, node->place, "expected a variable's name here");
    JS_SYNTAX_ERROR(parser, node->place, "only a variable or a property can be given a value%s",
                    reader_at(&parser->in, "=") ? "; to compare two values, write `==`" : "");
}

void js_name_function(JsNode *value, const Name *name) {
    if (name && value->kind == JS_FUNCTION && !*value->function->name)
        value->function->name = name->text;
}
