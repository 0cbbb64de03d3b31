/* Bytecode for checked Java expressions. Each function leaves the emitter's `top` as it found it,
 * but java_operand. */
#pragma once

#include "games/karel/lang/java/tree.h"

/* `target` is written last, so it may be a variable that the expression reads. */
void java_generate_into(Emitter *emitter, JavaExpression *node, int target);
void java_generate_effect(Emitter *emitter, JavaExpression *node);
void java_generate_branch(Emitter *emitter, JavaExpression *node, bool when, JumpLabel *label);

/* A register that holds the value: a local's own, or a new one. */
int java_operand(Emitter *emitter, JavaExpression *node);
