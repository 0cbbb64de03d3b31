/* Bytecode for a checked Java program. Each function for an expression leaves the emitter's `top`
 * as it found it, but java_operand. */
#pragma once

#include "games/karel/lang/java/checker.h"

enum { JAVA_NO_TARGET = -1 };

/* A `finally` block around the code being written. Every way out of its `try` notes in `selector`
 * where it was going, and goes there once the block has run. */
typedef struct JavaFinally {
    JumpLabel entry;
    int selector;
    int result; /* what a `return` gives */
    ARRAY(const JavaStatement *) exits;
    int depth; /* from 1 */
    struct JavaFinally *outer;
} JavaFinally;

typedef struct {
    Emitter *emitter;
    JavaChecker *checker;
    const JavaMethod *method;
    JavaFinally *finally;
    JavaMethods functions; /* the methods that have one, in the order of writing */
    JavaClasses started;   /* likewise, the classes that have a starter */
    int karel;             /* the global that holds the instance of the class that runs */
} JavaGenerator;

/* `run` may be NULL. */
void java_generate_program(JavaChecker *checker, JavaMethod *constructor, JavaMethod *run);

/* generate_class.c */

/* A class of the student's whose only instance is the Karel that runs. Its fields are globals, and
 * its methods are not given `this`, so a plain Karel program pays nothing for having objects. */
static inline bool java_is_singleton(const JavaClass *class) {
    return class->runs && !class->copied && !class->file->library;
}

static inline bool java_is_global(const JavaVariable *field) {
    return field->is.is_static || java_is_singleton(field->owner);
}

int java_function(JavaGenerator *generator, JavaMethod *method); /* it will be written */

/* What a call of the method runs, if that is known and needs no function; or NULL. */
JavaMethod *java_inline_target(const JavaMethod *called);

/* Whether calling it would do nothing: a setup method, or a constructor without parameters. */
bool java_is_idle(const JavaMethod *method);

/* Sets up the class's static fields, unless that is done. */
void java_start_class(JavaGenerator *generator, JavaClass *class);

/* generate_object.c */
void java_generate_this(JavaGenerator *generator, const JavaClass *class, int target);
void java_generate_local(JavaGenerator *generator, const JavaVariable *local, int target);
void java_generate_call(JavaGenerator *generator, JavaExpression *node, int target);
void java_generate_construct(JavaGenerator *generator, const JavaExpression *node, int target);
void java_generate_setup(JavaGenerator *generator, JavaClass *class, int object);

/* A command or a native whose receiver and arguments are in the registers from `first`. */
void java_generate_primitive(JavaGenerator *generator, const JavaMethod *method, int first);

/* The condition that a call certainly asks, if a jump can test that; or NULL. */
const KarelCommand *java_jump_command(const JavaExpression *node);

/* generate_expression.c. `target` is written last, so it may be a variable that the expression
 * reads. */
void java_generate_into(JavaGenerator *generator, JavaExpression *node, int target);
void java_generate_effect(JavaGenerator *generator, JavaExpression *node);
void java_generate_branch(JavaGenerator *generator, JavaExpression *node, bool when,
                          JumpLabel *label);

/* A register that holds the value: a local's own, or a new one. */
int java_operand(JavaGenerator *generator, JavaExpression *node);
int java_into_new_register(JavaGenerator *generator, JavaExpression *node);

/* generate_statement.c and generate_try.c */
void java_generate_method(JavaGenerator *generator, const JavaMethod *method);
void java_generate_statement(JavaGenerator *generator, JavaStatement *statement);
void java_generate_try(JavaGenerator *generator, const JavaStatement *statement);
void java_show_local(JavaGenerator *generator, const JavaVariable *local);

/* A `break`, `continue`, `yield` or `return`. `value` is the register that a `return` gives. */
void java_generate_exit(JavaGenerator *generator, const JavaStatement *exit, int value);
