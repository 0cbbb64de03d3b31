/* How Java's reference types relate: subtypes, boxes, and the inference of type arguments.
 *
 * As in Java, type arguments are erased. They decide what the checker accepts and which casts it
 * adds, and a cast is all that a running program relies on. */
#pragma once

#include "games/karel/lang/java/checker.h"

JavaType java_erase(const JavaChecker *checker, JavaType type);
JavaClass *java_class_of(JavaChecker *checker, JavaType reference);
JavaType java_unknown_type(const JavaChecker *checker);
JavaType java_own_type(JavaChecker *checker,
                       JavaClass *class); /* with its variables as arguments */

bool java_is_subclass(JavaChecker *checker, JavaClass *class, const JavaClass *ancestor);

/* Whether a value goes from one type to the other with no cast and no boxing. */
bool java_is_subtype(JavaChecker *checker, JavaType from, JavaType to);
bool java_is_assignable(JavaChecker *checker, JavaType from, JavaType to); /* with boxing */
bool java_is_castable(JavaChecker *checker, JavaType from, JavaType to);

/* Whether the type arguments of a subtype certainly do not suit, as in List<String> and
 * List<Integer>. */
bool java_arguments_clash(JavaChecker *checker, JavaType from, JavaType to);

/* Each gives any other type back as it is. */
JavaType java_boxed(JavaChecker *checker, JavaType type);
JavaType java_unboxed(const JavaChecker *checker, JavaType type);

/* The nearest type that two references have in common. */
JavaType java_common_type(JavaChecker *checker, JavaType a, JavaType b);

/* inference.c */

typedef struct {
    JavaTypeVariable *variable;
    JavaType type;
    enum {
        JAVA_FREE,
        JAVA_AT_MOST,  /* by `? super`: a value's own type replaces it */
        JAVA_AT_LEAST, /* by a value: further ones may widen it */
        JAVA_FIXED,
    } state;
} JavaBinding;

typedef ARRAY(JavaBinding) JavaBindings;

/* Adds the variables of `owner`, fixed as they are for a value of that type. */
void java_bind_class(JavaChecker *checker, JavaBindings *bindings, JavaType type, JavaClass *owner);
void java_bind_free(JavaChecker *checker, JavaBindings *bindings,
                    const JavaTypeVariables *variables);

/* A variable that is still free becomes its bound, marked as unknown. */
JavaType java_substitute(JavaChecker *checker, const JavaBindings *bindings, JavaType type);

/* A type that is declared in `owner`, as it is for a value of the type `receiver`. */
JavaType java_member_type(JavaChecker *checker, JavaType receiver, JavaClass *owner,
                          JavaType declared);

/* The type as one of its ancestors: ArrayList<String> as Iterable is Iterable<String>. */
JavaType java_as_ancestor(JavaChecker *checker, JavaType type, JavaClass *ancestor);

/* These learn from a value that is passed, and from the type that is wanted of a result. */
void java_infer_from_value(JavaChecker *checker, JavaBindings *bindings, JavaType declared,
                           JavaType given);
void java_infer_from_wanted(JavaChecker *checker, JavaBindings *bindings, JavaType declared,
                            JavaType wanted);
