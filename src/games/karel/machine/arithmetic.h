/* What the arithmetic instructions compute. The interpreter and the compilers' constant folding
 * share it. */
#pragma once

#include "games/karel/machine/bytecode.h"

#include <math.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    INTEGER_BITS = 64,
    SPARE_BITS_OF_INT8 = 56,
    SPARE_BITS_OF_INT16 = 48,
};

/* Cuts a result to a narrower type, which leaves `spare` of the 64 bits unused. Shifting up drops
 * those bits, and the signed shift back down fills them with the new sign. */
ALWAYS_INLINE Value arithmetic_wrap(uint64_t bits, unsigned spare) {
    return value_integer((int64_t)(bits << spare) >> spare);
}

ALWAYS_INLINE bool arithmetic_divides_by_zero(Opcode op, Value right) {
    return (op == OP_DIVIDE || op == OP_REMAINDER) && right.integer == 0;
}

/* Many processors divide 32 bits several times as fast as 64. */
ALWAYS_INLINE bool arithmetic_are_small(uint64_t x, uint64_t y) {
    return (x | y) <= UINT32_MAX;
}

/* For OP_ADD to OP_REAL_REMAINDER, unless arithmetic_divides_by_zero. For integers `mode` is the
 * count of spare bits, so a shift's distance is masked to 31 or 63, as in Java. The sums are
 * unsigned, where overflow is defined, and a divisor of -1 is set apart because INT64_MIN / -1
 * traps. */
ALWAYS_INLINE Value arithmetic_apply(Opcode op, unsigned mode, Value left, Value right) {
    const uint64_t x = (uint64_t)left.integer;
    const uint64_t y = (uint64_t)right.integer;
    const uint64_t shift = y & (INTEGER_BITS - 1 - mode);
    switch (op) {
    case OP_ADD: return arithmetic_wrap(x + y, mode);
    case OP_SUBTRACT: return arithmetic_wrap(x - y, mode);
    case OP_MULTIPLY: return arithmetic_wrap(x * y, mode);
    case OP_DIVIDE:
        if (arithmetic_are_small(x, y))
            return value_integer((uint32_t)x / (uint32_t)y);
        return arithmetic_wrap(
            right.integer == -1 ? 0 - x : (uint64_t)(left.integer / right.integer), mode);
    case OP_REMAINDER:
        if (arithmetic_are_small(x, y))
            return value_integer((uint32_t)x % (uint32_t)y);
        return value_integer(right.integer == -1 ? 0 : left.integer % right.integer);
    case OP_SHIFT_LEFT: return arithmetic_wrap(x << shift, mode);
    case OP_SHIFT_RIGHT: return value_integer(left.integer >> shift);
    case OP_SHIFT_UNSIGNED: return arithmetic_wrap((x << mode >> mode) >> shift, mode);
    case OP_AND: return value_of((ValueTag)mode, (int64_t)(x & y));
    case OP_OR: return value_of((ValueTag)mode, (int64_t)(x | y));
    case OP_XOR: return value_of((ValueTag)mode, (int64_t)(x ^ y));
    case OP_REAL_ADD: return value_real((ValueTag)mode, left.real + right.real);
    case OP_REAL_SUBTRACT: return value_real((ValueTag)mode, left.real - right.real);
    case OP_REAL_MULTIPLY: return value_real((ValueTag)mode, left.real * right.real);
    case OP_REAL_DIVIDE: return value_real((ValueTag)mode, left.real / right.real);
    default: return value_real((ValueTag)mode, fmod(left.real, right.real));
    }
}

/* Less, equal and greater are bits 0, 1 and 2. An instruction holds the outcomes that it accepts,
 * so one AND decides any of the six comparisons, with no branch. */
ALWAYS_INLINE unsigned arithmetic_compare(int64_t left, int64_t right) {
    return 1U << ((left >= right) + (left > right));
}

ALWAYS_INLINE unsigned arithmetic_compare_real(double left, double right) {
    if (isunordered(left, right))
        return OUTCOME_UNORDERED;
    return 1U << ((left >= right) + (left > right));
}

/* Toward zero, stopping at the ends of the range; not-a-number gives 0. */
static inline int64_t arithmetic_truncate(double real, int64_t lowest, int64_t highest) {
    if (isnan(real))
        return 0;
    if (real <= (double)lowest)
        return lowest;
    return real >= (double)highest ? highest : (int64_t)real;
}

static inline Value arithmetic_convert(Value value, NumberKind kind) {
    const bool real = value_is_real(value);
    if (kind == AS_DOUBLE)
        return value_double(real ? value.real : (double)value.integer);
    if (kind == AS_FLOAT)
        return value_real(VALUE_FLOAT, real ? value.real : (double)(float)value.integer);
    if (kind == AS_INT64)
        return value_integer(real ? arithmetic_truncate(value.real, INT64_MIN, INT64_MAX)
                                  : value.integer);
    const uint64_t bits =
        (uint64_t)(real ? arithmetic_truncate(value.real, INT32_MIN, INT32_MAX) : value.integer);
    if (kind == AS_CHAR)
        return value_of(VALUE_CHAR, (uint16_t)bits);
    if (kind == AS_INT32)
        return arithmetic_wrap(bits, WIDTH_32);
    return arithmetic_wrap(bits, kind == AS_INT16 ? SPARE_BITS_OF_INT16 : SPARE_BITS_OF_INT8);
}
