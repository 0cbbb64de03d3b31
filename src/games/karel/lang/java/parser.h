/* What the parts of the Java parser share. */
#pragma once

#include "games/karel/lang/braces.h"
#include "games/karel/lang/java/tree.h"

typedef struct {
    TokenReader in;
    Braces braces;
    const Token *minus; /* the latest `-` that negates */
    JavaFile *file;
    JavaClass *class; /* being read */
    int class_count;
    int anonymous_count;
    int member_column; /* where the method being read starts */
    int open_closers;  /* what is left of a `>>` or `>>>` that has closed a list of types */
    int switch_values; /* how many `switch` expressions are open */
    bool made_up;      /* the text is not the student's */
} JavaParser;

/* A class being read, with the ends of its lists. */
typedef struct {
    JavaClass *class;
    JavaVariable **last_field;
    JavaStatement **last_static;
    JavaStatement **last_setup;
    const char *components; /* of a record: the text between its brackets */
} JavaOpenClass;

extern const Lexicon java_lexicon;

TokenReader java_tokenize(Compilation *compilation, int file);

/* For text that is not the student's. Every token gets the same place. */
TokenReader java_tokenize_text(Compilation *compilation, const char *text, size_t length,
                               SourcePlace place);

/* A parser for text that the compiler has written, in the class that `parser` is reading. It frees
 * the buffer. */
JavaParser java_made_up_parser(const JavaParser *parser, Buffer *text, SourcePlace place);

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
void java_explain_declaration(JavaParser *parser);
void java_explain_statement_start(JavaParser *parser);
void java_explain_statement_end(JavaParser *parser, const Token *first,
                                const JavaExpression *value);
void java_explain_member_in_method(JavaParser *parser);

/* Passes over an opening bracket or brace, and everything up to its partner. */
void java_skip_brackets(JavaParser *parser, const char *open, const char *close);

bool java_is_modifier(const Token *token);
JavaModifiers java_parse_modifiers(JavaParser *parser);

/* The token after the type that starts here, or NULL if none can. */
const Token *java_skip_type(const Token *token);
const Token *java_skip_type_arguments(const Token *token); /* likewise, from a `<` */
JavaType java_parse_type(JavaParser *parser);
JavaType java_parse_dimensions(JavaParser *parser, JavaType type);
JavaTypeVariables java_parse_type_variables(JavaParser *parser); /* `<K, V>`, if that is next */

JavaExpression *java_parse_expression(JavaParser *parser);
JavaExpression *java_parse_label(JavaParser *parser); /* of a case: it cannot be a lambda */
JavaExpression *java_parse_type_node(JavaParser *parser);
JavaExpression *java_parse_arguments(JavaParser *parser, JavaExpression *call);
JavaExpression *java_parse_initializer(JavaParser *parser); /* an expression, or items in braces */
JavaExpression *java_parse_path(JavaParser *parser);        /* names with dots between them */

JavaVariable *java_parse_variable(JavaParser *parser, JavaType type, JavaModifiers modifiers);
/* A list, with a statement for each variable. */
JavaStatement *java_parse_declarators(JavaParser *parser, SourcePlace first, JavaType type,
                                      JavaModifiers modifiers);
JavaStatement *java_parse_block(JavaParser *parser, const Token *owner);
JavaStatement *java_parse_statement(JavaParser *parser); /* a list, if it declares several */
JavaStatement *java_parse_switch(JavaParser *parser, JavaExpression *result);
JavaStatement *java_parse_try(JavaParser *parser);
JavaStatement *java_new_statement(JavaParser *parser, JavaStatementKind kind, SourcePlace place);
JavaStatement *java_parse_declaration(JavaParser *parser); /* without its `;` */

/* Whether a class, an interface, an enum or a record is declared here, after its modifiers. */
bool java_at_class(const Token *token);
JavaClass *java_parse_class(JavaParser *parser, const Token *first, JavaModifiers modifiers);
JavaClass *java_parse_anonymous_class(JavaParser *parser, const Token *first, Name *name);
JavaOpenClass java_open_class(JavaParser *parser, JavaClass *class);
void java_parse_member(JavaParser *parser, JavaOpenClass *open);
void java_parse_parameters(JavaParser *parser, JavaMethod *method);
void java_add_fields(JavaParser *parser, JavaOpenClass *open, JavaStatement *declarations);
_Noreturn void java_fail_outside(JavaParser *parser, const char *what);

/* parse_implied.c: the members that Java writes for the student. The first two are for the start of
 * an enum's body and a record's brackets. */
void java_parse_enum_constants(JavaParser *parser, JavaOpenClass *open);
void java_parse_components(JavaParser *parser, JavaOpenClass *open);
void java_complete_compact_constructor(JavaParser *parser, const JavaOpenClass *open,
                                       JavaMethod *constructor);
void java_add_implied_members(JavaParser *parser, JavaOpenClass *open);
