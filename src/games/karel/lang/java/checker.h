/* What the parts of the Java checker share. It resolves names, checks types, and lowers the tree
 * for the generator. Only one object ever exists, the Karel that runs, so fields are globals and
 * every call is resolved here. */
#pragma once

#include "games/karel/lang/java/tree.h"

typedef struct {
    Compilation *compilation;
    JavaClass *main;
    bool super_karel;
    ARRAY(JavaClass *) classes; /* those in use, each after the ones that its static fields need */
    ARRAY(JavaVariable *) locals;
    JavaMethod *method;
    JavaStatement *enclosing; /* the innermost loop, switch or label */
    int depth;
    int loaded_count;
} JavaChecker;

#define JAVA_ERROR(checker, ...) compilation_fail((checker)->compilation, __VA_ARGS__)

/* A class of the student's, from this file or one beside it, or NULL. */
JavaClass *java_find_class(JavaChecker *checker, Name *name, SourcePlace wanted_at);

/* Makes the class's members known, and checks its fields. */
void java_load_class(JavaChecker *checker, JavaClass *class);

/* Chooses the class that runs, and links it to those that it extends. */
void java_choose_main(JavaChecker *checker, JavaClass *classes);

/* Where `other` stands among the classes that `class` sees, nearest first, or -1. */
int java_class_distance(const JavaClass *class, const JavaClass *other);

/* The method that takes this one's place in the Karel that runs, or NULL. One of Karel's commands
 * has no owner. */
JavaMethod *java_overrider(const JavaChecker *checker, const JavaMethod *method);

/* The class of the library from which a static import brings in this name, or NULL. */
const char *java_imported_from(const JavaClass *class, const Name *member);

/* Reports errors and carries on. */
void java_check_method(JavaChecker *checker, JavaMethod *method);

/* What stands before a dot: one of the student's classes, a class of the library, or else a checked
 * value. */
typedef struct {
    JavaClass *class;
    const char *library;
    bool inherits; /* Karel's commands belong to it */
    bool exact;    /* `super`: overrides do not count */
} JavaScope;

/* `before_dot` is NULL for the current class. */
JavaScope java_check_scope(JavaChecker *checker, JavaExpression *before_dot);
void java_check_name(JavaChecker *checker, JavaExpression *name); /* a JAVA_NAME or JAVA_MEMBER */
void java_check_call(JavaChecker *checker, JavaExpression *call); /* a JAVA_INVOKE or JAVA_NEW */

/* A JAVA_UNARY or JAVA_BINARY, with checked operands. */
void java_check_operator(JavaChecker *checker, JavaExpression *operation);

_Noreturn void java_fail_unknown_method(JavaChecker *checker, const JavaExpression *call,
                                        JavaScope scope, bool on_value);

void java_check_expression(JavaChecker *checker, JavaExpression *expression);
void java_check_value(JavaChecker *checker, JavaExpression *expression); /* not void */
void java_check_condition(JavaChecker *checker, JavaExpression *expression);

/* Checks the expression and converts it as an assignment does. `role` starts the message: "`x`
 * holds". */
void java_check_as(JavaChecker *checker, JavaExpression *expression, JavaType type,
                   const char *role);

/* The same for an expression that is already checked. */
void java_assign_convert(JavaChecker *checker, JavaExpression *expression, JavaType type,
                         const char *role);

/* Converts a checked expression, in place, between types for which that is known to be allowed. */
void java_convert(JavaChecker *checker, JavaExpression *expression, JavaType type);

/* Moves the expression's content to a new node, which becomes its first part, and returns that. */
JavaExpression *java_wrap(JavaChecker *checker, JavaExpression *expression, JavaExpressionKind kind,
                          JavaType type);

void java_make_constant(JavaExpression *expression, JavaType type, Value value);

/* Whether it is an int constant that a narrower type can hold, and so needs no cast. */
bool java_constant_fits(const JavaExpression *expression, JavaType type);
