/* Choosing among the methods or constructors that a call may mean, and fitting its arguments to the
 * one chosen. */
#pragma once

#include "games/karel/lang/java/relations.h"

typedef struct JavaChoice {
    JavaMethod *method;
    JavaBindings bindings;
    JavaType result; /* as declared */
    bool spread;     /* the last arguments go into an array, for a `...` parameter */
    bool waits;      /* some argument is a lambda, or has one that waits */
} JavaChoice;

/* What the methods belong to. With `diamond`, the class's type arguments are to be inferred. */
typedef struct {
    JavaType type;
    bool diamond;
} JavaReceiver;

/* Checks the arguments, apart from lambdas, and sets the call's `choice`. */
void java_choose_overload(JavaChecker *checker, JavaExpression *call, const JavaMethods *candidates,
                          JavaReceiver receiver);

/* Checks the lambdas and converts the arguments, using the call's `wanted`. Returns the result's
 * type. */
JavaType java_fit_arguments(JavaChecker *checker, JavaExpression *call);

/* A call or a `new` is checked in two halves, so that one that is an argument can wait for its
 * parameter's type. The first half sets its `choice`. */
void java_begin_call(JavaChecker *checker, JavaExpression *call);
void java_begin_new(JavaChecker *checker, JavaExpression *node);
