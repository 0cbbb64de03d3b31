/* What the parts of the Python generator share. A function here leaves the emitter's `top` as it
 * found it, unless it returns a register. */
#pragma once

#include "games/karel/lang/python/tree.h"

enum { PY_NO_TARGET = -1 };

typedef struct {
    JumpLabel exit;
    JumpLabel again;
} PyLoop;

typedef enum {
    EXIT_BY_BREAK,
    EXIT_BY_CONTINUE,
    EXIT_BY_RETURN,
    EXIT_BY_EXCEPTION,
    EXIT_KINDS
} PyExit;

/* A `finally` block that is waiting. */
typedef struct {
    const PyLoop *loop; /* around it */
    /* registers: the PyExit, and what is returned or thrown */
    int exit;
    int value;
    bool taken[EXIT_KINDS];
    JumpLabel start;
} PyCleanup;

typedef struct {
    /* registers: where to go on, counted from 1, and the generator itself */
    int point;
    int generator;
    ARRAY(int) addresses;
    JumpLabel table;
} PyYields;

/* A command that is used as a value, and so needs a function of its own. */
typedef struct {
    const KarelCommand *command;
    SourcePlace place;
    int number;
} PyWrapper;

typedef struct {
    Compilation *compilation;
    Emitter *emitter;
    PyModule *main;
    int main_called; /* a global */
    PyFunction *function;
    PyLoop *loop;
    PyCleanup *cleanup;
    PyYields yields;
    int handled; /* the register with the exception of the `except` around, or PY_NO_TARGET */
    int made;    /* the register with what an `__init__` returns */
    ARRAY(PyVariable *) initialized; /* the locals that have got values, in that order */
    ARRAY(PyWrapper) wrappers;
    int suggestions; /* worked out so far */
} PyGenerator;

/* Names */
PyPreset py_static_meaning(PyGenerator *generator,
                           const PyExpression *node); /* PRESET_NONE if only a run can tell */
bool py_means_builtin(PyGenerator *generator, const PyExpression *node, const char *name);
int py_global_slot(PyGenerator *generator, PyVariable *global);
/* Whether the attribute may exist: warns if no class or assignment gives it. */
void py_check_attribute(PyGenerator *generator, const PyExpression *node);
void py_generate_name(PyGenerator *generator, const PyExpression *node,
                      int target); /* or an attribute */
void py_generate_store(PyGenerator *generator, PyVariable *variable, int value);
void py_mark_initialized(PyGenerator *generator, PyVariable *variable);
void py_forget_initialized(PyGenerator *generator, size_t kept); /* after code that may not run */
bool py_is_plain_local(const PyExpression *node);
const char *py_function_named(PyGenerator *generator,
                              const PyExpression *node); /* if it is surely one; else NULL */

/* Warns now, and fails a run that gets here. */
void py_generate_failure(PyGenerator *generator, SourcePlace place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Expressions. `target` is written last, so it may be a variable that the expression reads. */
void py_generate_into(PyGenerator *generator, const PyExpression *node, int target);
int py_push(PyGenerator *generator, const PyExpression *node); /* into a new register */
int py_push_value(PyGenerator *generator, Value value);
int py_push_copy(PyGenerator *generator, int source);
int py_operand(PyGenerator *generator,
               const PyExpression *node); /* a local's own register, or a new one */
void py_generate_operation(PyGenerator *generator, unsigned operation, int target, int left,
                           int right);
void py_generate_branch(PyGenerator *generator, const PyExpression *node, bool when,
                        JumpLabel *label);

const Native *py_maker_of(ValueTag tag);
void py_generate_comprehension(PyGenerator *generator, const PyExpression *node, int target);
int py_push_display(PyGenerator *generator, const PyExpression *items, ValueTag tag,
                    SourcePlace place);
int py_push_name(PyGenerator *generator, const Name *name); /* as a string */

/* Runs the native on the registers from `first` up, and gives them back. */
void py_generate_native(PyGenerator *generator, const Native *native, int first, int target);

/* Calls. `target` may be PY_NO_TARGET. */
void py_generate_call(PyGenerator *generator, const PyExpression *call, int target);
bool py_generate_question(PyGenerator *generator, const PyExpression *node, bool when,
                          JumpLabel *label); /* if it is one of Karel's */
void py_generate_main_call(PyGenerator *generator, SourcePlace place,
                           bool required);          /* unless main has been called */
void py_generate_main_mark(PyGenerator *generator); /* notes that it has */
void py_generate_wrapper(PyGenerator *generator, const PyWrapper *wrapper);

/* Statements */
void py_generate_assignment(PyGenerator *generator, const PyExpression *target, int value);
void py_generate_function(PyGenerator *generator, PyFunction *function);
void py_generate_block(PyGenerator *generator, const PyStatement *list); /* code that may not run */
void py_jump(PyGenerator *generator, JumpLabel *label);
void py_generate_exit(PyGenerator *generator, PyExit exit, int value); /* `value` is for a return */
void py_generate_try(PyGenerator *generator, const PyStatement *statement);
void py_generate_finally(PyGenerator *generator, const PyStatement *statement);
void py_generate_raise(PyGenerator *generator, const PyStatement *statement);
void py_generate_assert(PyGenerator *generator, const PyStatement *statement);

/* Generators */
void py_begin_generator(PyGenerator *generator);
void py_end_generator(PyGenerator *generator);
void py_generate_yield(PyGenerator *generator, const PyExpression *node, int target);
void py_generate_suspension(PyGenerator *generator, int value, bool delegating, int target);

/* A loop over an iterable: the first is followed by the body, with each item in the target. */
typedef struct {
    const PyExpression *target;
    SourcePlace place;
    bool is_statement;
    bool counts;
    int state;
    int item;
    int start;
    JumpLabel body;
    JumpLabel test;
    PyLoop labels;
} PyIteration;

void py_begin_iteration(PyGenerator *generator, PyIteration *iteration,
                        const PyExpression *iterable);
void py_end_iteration(PyGenerator *generator, PyIteration *iteration);
