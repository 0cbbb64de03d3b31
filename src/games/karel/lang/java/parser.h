/* What the parts of the Java parser share. */
#pragma once

#include "games/karel/lang/java/tree.h"
#include "games/karel/lang/tokens.h"

typedef struct {
    TokenReader in;
    const Token *unclosed; /* the first `{` whose `}` stands further left than it should */
    const Token *early;    /* the first `}` that stands further right than it should */
    const Token *minus;    /* the latest `-` that negates */
    JavaClass *classes;
    JavaClass **last_class;
    JavaExpression *imports; /* see JavaClass */
    int class_count;
    int import_count;
    int member_column; /* where the method being read starts */
} JavaParser;

extern const Lexicon java_lexicon;

TokenReader java_tokenize(Compilation *compilation, int file);

/* Gives the expression the type and value of a number or a string. `negated` says that a minus
 * stands before it. */
void java_read_literal(Compilation *compilation, const Token *token, bool negated,
                       JavaExpression *literal);

#define JAVA_NODE(parser, Type) ARENA_NEW(&(parser)->in.compilation->arena, Type)
#define JAVA_SYNTAX_ERROR(parser, ...) compilation_fail((parser)->in.compilation, __VA_ARGS__)

/* Fail with "`;` is missing ..." and with "expected `wanted`, but ...", or with something more to
 * the point. */
void java_expect(JavaParser *parser, const char *symbol, const char *where);
_Noreturn void java_unexpected(JavaParser *parser, const char *wanted);
const Token *java_expect_name(JavaParser *parser, const char *wanted);

/* For where the text cannot be Java. Each fails if it can name the mistake, and otherwise returns.
 */
void java_explain_token(JavaParser *parser);
void java_explain_type(JavaParser *parser, const Token *name);
void java_explain_statement_start(JavaParser *parser);
void java_explain_statement_end(JavaParser *parser, const Token *first,
                                const JavaExpression *value);
void java_explain_member_in_method(JavaParser *parser);

/* How far the token's line is indented, or -1 if the token is too far along it for that to mean
 * much. */
int java_indentation(const JavaParser *parser, const Token *token);

/* Takes the `}` for this `{`, noting whether the two line up. `owner` starts what the braces belong
 * to. */
void java_close_brace(JavaParser *parser, const Token *owner, const Token *open);
_Noreturn void java_missing_brace(JavaParser *parser, const Token *open);

/* Passes over an opening bracket or brace, and everything up to its partner. */
void java_skip_brackets(JavaParser *parser, const char *open, const char *close);

typedef struct {
    bool is_public;
    bool is_private;
    bool is_static;
    bool final;
} JavaModifiers;

bool java_is_modifier(const Token *token);
JavaModifiers java_parse_modifiers(JavaParser *parser);

/* The token after the type that starts here, or NULL if none can. */
const Token *java_skip_type(const Token *token);
JavaType java_parse_type(JavaParser *parser);
JavaType java_parse_dimensions(JavaParser *parser, JavaType type);

JavaExpression *java_parse_expression(JavaParser *parser);
JavaExpression *java_parse_initializer(JavaParser *parser); /* an expression, or items in braces */
JavaExpression *java_parse_class_name(JavaParser *parser);  /* without its package */

JavaVariable *java_parse_variable(JavaParser *parser, JavaType type, bool final);
/* A list, with a statement for each variable. */
JavaStatement *java_parse_declarators(JavaParser *parser, SourcePlace first, JavaType type,
                                      bool final);
JavaStatement *java_parse_block(JavaParser *parser, const Token *owner);
