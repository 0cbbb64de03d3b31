/* Python's operators. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "games/karel/machine/arithmetic.h"

#include <string.h>

static bool divided_by_zero(NativeCall *call) {
    return native_fail(call, "a number cannot be divided by zero");
}

static bool real_power(NativeCall *call, double x, double y, double *result) {
    if (x == 0 && y < 0 && isfinite(y))
        return divided_by_zero(call);
    *result = pow(x, y);
    if (isfinite(*result) || !isfinite(x) || !isfinite(y))
        return true;
    return native_fail(call, "%s",
                       isnan(*result) ? "complex numbers are not supported in Karel programs"
                                      : "this power is too large for a float");
}

/* Python's `//` rounds down and its `%` takes the divisor's symbol, where C's go toward zero. The
 * quotient comes from the exact remainder, so that the two agree. */
static double real_divide_down(double x, double y, bool remainder_wanted) {
    const double left = fmod(x, y);
    const bool adjust = left != 0 && (left < 0) != (y < 0);
    if (remainder_wanted && left == 0)
        return copysign(0, y);
    if (remainder_wanted)
        return adjust ? left + y : left;
    const double quotient = (x - left) / y - adjust;
    const double whole = floor(quotient);
    return quotient == 0 ? copysign(0, x / y) : whole + (quotient - whole > 0.5);
}

static bool on_reals(NativeCall *call, PyOperation operation, double x, double y, Value *result) {
    if (y == 0 && operation >= PY_DIVIDE && operation <= PY_REMAINDER)
        return divided_by_zero(call);
    *result = value_double(0);
    switch (operation) {
    case PY_ADD: result->real = x + y; break;
    case PY_SUBTRACT: result->real = x - y; break;
    case PY_MULTIPLY: result->real = x * y; break;
    case PY_DIVIDE: result->real = x / y; break;
    case PY_POWER: return real_power(call, x, y, &result->real);
    case PY_NEGATE: result->real = -x; break;
    case PY_PLUS: result->real = x; break;
    default: result->real = real_divide_down(x, y, operation == PY_REMAINDER);
    }
    return true;
}

/* By repeated squaring. The last square is skipped: it is not used, and might overflow. */
static bool power_overflows(int64_t base, int64_t exponent, int64_t *result) {
    for (*result = 1; exponent; exponent /= 2) {
        if (exponent % 2 && __builtin_mul_overflow(*result, base, result))
            return true;
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base))
            return true;
    }
    return false;
}

static bool whole_overflows(PyOperation operation, int64_t x, int64_t y, int64_t *result) {
    const int64_t shift = MIN(y, INTEGER_BITS - 1);
    switch (operation) {
    case PY_ADD: return __builtin_add_overflow(x, y, result);
    case PY_SUBTRACT: return __builtin_sub_overflow(x, y, result);
    case PY_MULTIPLY: return __builtin_mul_overflow(x, y, result);
    case PY_POWER: return power_overflows(x, y, result);
    case PY_NEGATE: return __builtin_sub_overflow(0, x, result);
    case PY_SHIFT_LEFT:
        *result = (int64_t)((uint64_t)x << shift);
        return x != 0 && (y > shift || *result >> shift != x);
    case PY_SHIFT_RIGHT: *result = x >> shift; return false;
    case PY_BIT_AND: *result = x & y; return false;
    case PY_BIT_OR: *result = x | y; return false;
    case PY_BIT_XOR: *result = x ^ y; return false;
    case PY_PLUS: *result = x; return false;
    case PY_INVERT: *result = ~x; return false;
    default: break;
    }
    /* `//` or `%`. INT64_MIN / -1 would trap, and C rounds toward zero where Python rounds down. */
    if (y == -1)
        return __builtin_mul_overflow(x, operation == PY_REMAINDER ? 0 : -1, result);
    const bool adjust = x % y != 0 && (x < 0) != (y < 0);
    *result = operation == PY_REMAINDER ? x % y + adjust * y : x / y - adjust;
    return false;
}

static bool on_wholes(NativeCall *call, PyOperation operation, Value x, Value y, Value *result) {
    if (operation == PY_DIVIDE || (operation == PY_POWER && y.integer < 0))
        return on_reals(call, operation, py_real(x), py_real(y), result);
    if (y.integer == 0 && (operation == PY_FLOOR_DIVIDE || operation == PY_REMAINDER))
        return divided_by_zero(call);
    if (y.integer < 0 && (operation == PY_SHIFT_LEFT || operation == PY_SHIFT_RIGHT))
        return native_fail(call, "a shift cannot be by a negative number");
    const bool logical = x.tag == VALUE_BOOL && y.tag == VALUE_BOOL && operation >= PY_BIT_AND &&
                         operation <= PY_BIT_XOR;
    *result = value_of(logical ? VALUE_BOOL : VALUE_INTEGER, 0);
    return !whole_overflows(operation, x.integer, y.integer, &result->integer) || py_overflow(call);
}

/* The string functions put their result over the first argument, which may still be needed. */
static bool on_strings(NativeCall *call, PyOperation operation, Value text, Value other,
                       Value *result) {
    const Value first = call->arguments[0];
    const Units units = units_of(call->heap, text);
    const bool good = operation == PY_ADD
                          ? strings_return_joined(call, units, units_of(call->heap, other))
                          : strings_return_repeated(call, units, other.integer);
    const Value made = call->arguments[0];
    call->arguments[0] = first;
    *result = made;
    return good;
}

static bool repeat(NativeCall *call, Value items, int64_t times, bool in_place, Value *result) {
    Sequence *source = heap_sequence(call->heap, items);
    const int64_t length = source->header.length;
    const int64_t total = length * CLAMP(times, 0, PY_MOST_ITEMS + 1);
    *result = items;
    Sequence *made =
        in_place ? source : (Sequence *)native_allocate(call, items.tag, total, result);
    if (!made || !native_reserve(call, made, total))
        return false;
    for (int64_t at = 0; at < total; at += length)
        memmove(made->items + at, source->items, (size_t)length * sizeof(Value));
    made->header.length = (int32_t)total;
    return true;
}

static bool fail_operands(NativeCall *call, PyOperation operation, Value left, Value right) {
    static const char *const symbols[] = {"+",  "-", "*", "/", "//", "%", "**", "<<",
                                          ">>", "&", "|", "^", "-",  "+", "~"};
    const char *symbol = symbols[operation - PY_ADD];
    if (operation >= PY_NEGATE)
        return native_fail(call, "`%s` does not work on %s", symbol, py_a_type(left).text);
    const char *hint = "";
    if (left.tag == VALUE_NULL || right.tag == VALUE_NULL)
        hint = "; a function without `return` gives None";
    else if (operation == PY_ADD && (left.tag == VALUE_STRING || right.tag == VALUE_STRING))
        hint = "; `str()` turns a value into a string";
    return native_fail(call, "`%s` does not work on %s and %s%s", symbol, py_a_type(left).text,
                       py_a_type(right).text, hint);
}

static bool on_containers(NativeCall *call, PyOperation operation, bool in_place, Value left,
                          Value right, Value *result) {
    if (operation == PY_MULTIPLY && py_is_whole(left) &&
        (right.tag == VALUE_STRING || py_is_list_like(right)))
        return on_containers(call, operation, false, right, left, result);
    const bool joins = operation == PY_ADD && left.tag == right.tag;
    const bool repeats = operation == PY_MULTIPLY && py_is_whole(right);
    if (left.tag == VALUE_STRING && (joins || repeats))
        return on_strings(call, operation, left, right, result);
    if (left.tag == VALUE_STRING && operation == PY_REMAINDER)
        return py_format_percent(call, left, right, result);
    if (py_is_list_like(left) && repeats)
        return repeat(call, left, right.integer, in_place && left.tag == VALUE_LIST, result);
    const bool sets = left.tag == VALUE_SET && right.tag == VALUE_SET;
    const bool extends =
        (left.tag == VALUE_LIST && operation == PY_ADD) || (sets && operation == PY_BIT_OR);
    if (in_place && extends) {
        *result = left;
        return py_extend(call, heap_sequence(call->heap, left), right);
    }
    if (py_is_list_like(left) && joins) {
        Sequence *joined = py_collect(call, left.tag, left, result);
        return joined && py_extend(call, joined, right);
    }
    const bool bitwise = operation >= PY_BIT_AND && operation <= PY_BIT_XOR;
    if (!sets || (operation != PY_SUBTRACT && !bitwise))
        return fail_operands(call, operation, left, right);
    if (!py_combine_sets(call, operation, left, right, result))
        return false;
    if (!in_place)
        return true;
    const Value combined = *result;
    *result = left;
    return py_clear(call, heap_sequence(call->heap, left)) &&
           py_extend(call, heap_sequence(call->heap, left), combined);
}

static bool test(NativeCall *call, PyOperation operation, Value left, Value right, Value *result) {
    bool holds = left.tag == right.tag && left.integer == right.integer;
    unsigned outcome = 0;
    if (operation < PY_IN) {
        const bool ordering =
            (unsigned)operation != OUTCOME_EQUAL && (unsigned)operation != OUTCOME_DIFFERENT;
        if (!py_compare(call, left, right, ordering, &outcome))
            return false;
        holds = outcome & (unsigned)operation;
    } else if (operation < PY_IS && !py_contains(call, right, left, &holds)) {
        return false;
    }
    *result = value_bool(holds != (operation == PY_NOT_IN || operation == PY_IS_NOT));
    return true;
}

bool py_apply(NativeCall *call, PyOperation operation, Value left, Value right, Value *result) {
    const bool in_place = operation >= PY_IN_PLACE;
    if (in_place)
        operation -= PY_IN_PLACE;
    if (operation < PY_ADD)
        return test(call, operation, left, right, result);
    if (operation == PY_GET_ITEM)
        return py_get_item(call, left, right, result);
    if (py_is_whole(left) && py_is_whole(right))
        return on_wholes(call, operation, left, right, result);
    if (py_is_number(left) && py_is_number(right) &&
        (operation <= PY_POWER || operation == PY_NEGATE || operation == PY_PLUS))
        return on_reals(call, operation, py_real(left), py_real(right), result);
    return on_containers(call, operation, in_place, left, right, result);
}

bool py_operate(NativeCall *call) {
    Value result;
    return py_apply(call, (PyOperation)call->variant, call->arguments[0], call->arguments[1],
                    &result) &&
           native_return(call, result);
}
