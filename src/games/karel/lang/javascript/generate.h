/* From a resolved JavaScript tree to bytecode, for the generate_*.c files. */
#pragma once

#include "games/karel/lang/javascript/runtime/library.h"
#include "games/karel/lang/javascript/tree.h"

typedef struct JsTarget JsTarget;

typedef struct {
    Compilation *compilation;
    Emitter *emitter;
    JsScript *script;
    JsFunction *function;
    int first_capture;   /* the register of the function's first captured cell */
    JsTarget *targets;   /* what a jump may leave, from the innermost out */
    JumpLabel *chain;    /* where a `?.` goes when there is nothing before it */
    int started;         /* the global that says whether `start` has been called */
    JsVariables wrapped; /* Karel's commands that are used as values */
} JsGenerator;

/* generate_name.c */
void js_bind_globals(JsGenerator *generator);
void js_emit_do(JsGenerator *generator, JsInstruction instruction, int first, int count);
int js_push_constant(JsGenerator *generator, Value value);
void js_emit_failure(JsGenerator *generator, JsInstruction kind, const char *message);
/* The register that is the variable itself, with no check needed; otherwise NO_REGISTER. */
int js_plain_register(const JsGenerator *generator, const JsNode *name);
void js_generate_name(JsGenerator *generator, const JsNode *name, int target);
void js_generate_name_for_typeof(JsGenerator *generator, const JsNode *name, int target);
void js_initialize(JsGenerator *generator, const JsVariable *variable, int source);
void js_assign(JsGenerator *generator, const JsNode *name, int source);
/* Gives a scope's variables their registers and cells, and its functions their values. */
void js_open_scope(JsGenerator *generator, const JsVariables *variables);
void js_define_functions(JsGenerator *generator, const JsVariables *variables);
void js_renew_cells(JsGenerator *generator, const JsVariables *variables);
int js_push_closure(JsGenerator *generator, const JsFunction *function);
bool js_needs_array(const JsNode *items); /* arguments with a `...`, or very many */
const KarelCommand *js_called_command(const JsNode *call); /* or NULL */
void js_emit_command(JsGenerator *generator, const KarelCommand *command, int slot, bool given);
void js_generate_wrappers(JsGenerator *generator); /* the functions... */
void js_store_wrappers(JsGenerator *generator);    /* ...and the code that puts them in place */

/* generate_expression.c. The first leaves the value in a new register, and the second may give a
 * variable's own, unless `later`, which is worked out before it is used, could change that. */
int js_push_value(JsGenerator *generator, const JsNode *node);
int js_operand(JsGenerator *generator, const JsNode *node, const JsNode *later);
void js_generate_into(JsGenerator *generator, const JsNode *node, int target);
void js_generate_effect(JsGenerator *generator, const JsNode *node);
void js_generate_branch(JsGenerator *generator, const JsNode *node, bool when, JumpLabel *label);
void js_emit_operation(JsGenerator *generator, JsOperation operation, int target, int left,
                       int right);
void js_emit_get(JsGenerator *generator, const JsNode *member, int target, int object, int key);
void js_emit_optional(JsGenerator *generator, const JsNode *node, int value);
/* Jumps if `value` settles an `&&`, `||` or `??`. */
void js_emit_short_circuit(JsGenerator *generator, JsOperation operation, int value,
                           JumpLabel *settled);

/* generate_call.c. With `wanted`, each leaves its result in a new register. */
void js_generate_call(JsGenerator *generator, const JsNode *node, bool wanted);
int js_push_array(JsGenerator *generator, const JsNode *items);
int js_push_object(JsGenerator *generator, const JsNode *node);
int js_push_template(JsGenerator *generator, const JsNode *node);
void js_emit_call_value(JsGenerator *generator, int first, int count);

/* generate_assignment.c */
void js_generate_assignment(JsGenerator *generator, const JsNode *node, bool wanted);
/* Takes a value apart into a pattern. `source` may be changed if the pattern has a default. */
void js_generate_pattern(JsGenerator *generator, const JsNode *pattern, int source, bool declares);

/* generate_statement.c */
void js_generate_function(JsGenerator *generator, JsFunction *function);

/* warnings.c: what is legal, but hardly meant. */
void js_warn_of_statement(JsGenerator *generator, const JsNode *statement);
void js_warn_of_member(JsGenerator *generator, const JsNode *member);
void js_warn_of_truth(JsGenerator *generator, const JsNode *value);
void js_warn_of_comparison(JsGenerator *generator, const JsNode *binary);
void js_warn_of_arguments(JsGenerator *generator, const JsNode *call, const KarelCommand *command);
