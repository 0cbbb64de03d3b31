/* JavaScript's operators, as the `mode` of a dynamic instruction. */
#pragma once

#include "games/karel/machine/bytecode.h"

/* The comparisons are also the Outcomes for which they are true of two numbers, so that the
 * machine's short cut can read them. The loose ones add a bit that no Outcome has. */
typedef enum {
    JS_NO_OPERATION = 0,
    JS_LESS = OUTCOME_LESS,
    JS_AT_MOST = OUTCOME_LESS | OUTCOME_EQUAL,
    JS_GREATER = OUTCOME_GREATER,
    JS_AT_LEAST = OUTCOME_GREATER | OUTCOME_EQUAL,
    JS_SAME = OUTCOME_EQUAL,
    JS_NOT_SAME = OUTCOME_DIFFERENT,
    JS_EQUAL = (OUTCOME_ANY + 1) | OUTCOME_EQUAL,
    JS_NOT_EQUAL = (OUTCOME_ANY + 1) | OUTCOME_DIFFERENT,
    JS_ADD,
    JS_SUBTRACT,
    JS_MULTIPLY,
    JS_DIVIDE,
    JS_REMAINDER,
    JS_POWER,
    JS_SHIFT_LEFT,
    JS_SHIFT_RIGHT,
    JS_SHIFT_UNSIGNED,
    JS_BIT_AND,
    JS_BIT_OR,
    JS_BIT_XOR,
    JS_IN,
    JS_INSTANCE_OF,
    JS_GET,
    JS_STORE, /* with a third operand, the value */
    JS_STORE_STRICTLY,
    JS_DELETE,
    JS_NEGATE, /* from here to JS_TYPE_OF, the second operand is ignored */
    JS_PLUS,
    JS_INVERT,
    JS_INCREMENT,
    JS_DECREMENT,
    JS_TYPE_OF,
    JS_NOT, /* from here on, the generator does the work */
    JS_VOID,
    JS_AND,
    JS_OR,
    JS_COALESCE,
    JS_OF,
} JsOperation;

/* `undefined` is the machine's own null, which a function without a result gives. `null` has the
 * same tag and other bits. */
static inline Value js_undefined(void) {
    return value_null();
}
static inline Value js_null(void) {
    return value_of(VALUE_NULL, NULL_BITS - 1);
}
static inline bool js_is_undefined(Value value) {
    return value.tag == VALUE_NULL && value.integer == NULL_BITS;
}
