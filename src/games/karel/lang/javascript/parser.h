/* From JavaScript text to a tree. The lexer, the two halves of the descent and the explanations of
 * mistakes share this state. */
#pragma once

#include "games/karel/lang/braces.h"
#include "games/karel/lang/javascript/tree.h"

extern const Lexicon javascript_lexicon;

typedef struct {
    TokenReader in;
    Braces braces;
    JsScript *script;
    JsFunction *function;
    JsFunction *last_function;
    bool no_in; /* in the first part of a `for`, where `in` is no operator */
} JsParser;

#define JS_SYNTAX_ERROR(parser, ...) compilation_fail((parser)->in.compilation, __VA_ARGS__)

void js_parse(Compilation *compilation, JsScript *script);

bool js_recognize(const char *text); /* recognize.c */

/* lexer.c. A template is a TOKEN_STRING for each stretch of text, from "`" or "}" to "`" or "${".
 */
TokenReader js_tokenize(Compilation *compilation);
Value js_read_number(Compilation *compilation, const Token *token);
Value js_read_string(Compilation *compilation, const Token *token);
Value js_constant(Compilation *compilation, const char *text); /* a string, from UTF-8 */

/* parser.c */
JsNode *js_node(JsParser *parser, JsKind kind, SourcePlace place);
_Noreturn void js_unexpected(JsParser *parser, const char *wanted);
void js_expect(JsParser *parser, const char *symbol, const char *where);
_Noreturn void js_refuse_let(JsParser *parser, const Token *word);
JsNode *js_parse_name(JsParser *parser, const char *wanted);
bool js_at_new_line(const JsParser *parser);
const Token *js_after_brackets(const Token *open); /* past the `)`, or at the end of the file */
bool js_at_block(const JsParser *parser);          /* at a `{` that can open no object */
bool js_at_repeat(const JsParser *parser);         /* at CS106AJ's `repeat (4) {` */
/* Fails unless the expression can be assigned to or, if `declares`, can be declared. */
void js_check_pattern(JsParser *parser, const JsNode *node, bool declares);
/* Gives `value` that name, if it is a function without one. */
void js_name_function(JsNode *value, const Name *name);

/* parse_expression.c */
JsNode *js_parse_expression(JsParser *parser);
JsNode *js_parse_assignment(JsParser *parser);
JsNode *js_parse_pattern(JsParser *parser, const char *wanted);

/* parse_statement.c. From the parameters on; `first` is the function's first token. */
typedef enum { JS_PLAIN_FUNCTION, JS_ARROW_FUNCTION, JS_METHOD } JsFunctionForm;
JsNode *js_parse_function(JsParser *parser, const Token *first, JsFunctionForm form);

/* common_mistakes.c. Each returns if it knows of no mistake here. */
void js_explain_token(JsParser *parser);
void js_explain_declaration(JsParser *parser);
void js_explain_statement_start(JsParser *parser);
void js_explain_statement_end(JsParser *parser, const Token *first);
