/* Python's operators. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "games/karel/machine/arithmetic.h"

#include <string.h>

static bool divided_by_zero(NativeCall *call, const char *text) {
    return py_raise(call, PY_ZERO_DIVISION_ERROR, text, "a number cannot be divided by zero");
}

static bool real_power(NativeCall *call, double x, double y, double *result) {
    if (x == 0 && y < 0 && isfinite(y))
        return divided_by_zero(call, "0.0 cannot be raised to a negative power");
    *result = pow(x, y);
    if (isfinite(*result) || !isfinite(x) || !isfinite(y))
        return true;
    if (isnan(*result))
        return native_fail(call, "complex numbers are not supported in Karel programs");
    return py_raise(call, PY_OVERFLOW_ERROR, "(34, 'Numerical result out of range')",
                    "this power is too large for a float");
}

/* Python's `//` rounds down and its `%` takes the divisor's sign, where C's go toward zero. The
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
    static const char *const by_zero[] = {"float division by zero", "float floor division by zero",
                                          "float modulo"};
    if (y == 0 && operation >= PY_DIVIDE && operation <= PY_REMAINDER)
        return divided_by_zero(call, by_zero[operation - PY_DIVIDE]);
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
    static const char *const by_zero[] = {"division by zero", "integer division or modulo by zero",
                                          "integer modulo by zero"};
    if (y.integer == 0 && operation >= PY_DIVIDE && operation <= PY_REMAINDER)
        return divided_by_zero(call, by_zero[operation - PY_DIVIDE]);
    if (operation == PY_DIVIDE || (operation == PY_POWER && y.integer < 0))
        return on_reals(call, operation, py_real(x), py_real(y), result);

    if (y.integer < 0 && (operation == PY_SHIFT_LEFT || operation == PY_SHIFT_RIGHT))
        return py_raise(call, PY_VALUE_ERROR, "negative shift count",
                        "a shift cannot be by a negative number");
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
    if (total)
        memmove(made->items, source->items, (size_t)length * sizeof(Value));
    for (int64_t done = length; done < total; done *= 2)
        memcpy(made->items + done, made->items, (size_t)MIN(done, total - done) * sizeof(Value));
    made->header.length = (int32_t)total;
    return true;
}

static Label describe_mismatch(NativeCall *call, PyOperation operation, const char *symbol,
                               Value left, Value right) {
    const Label first = py_type_name(call, left);
    const Label second = py_type_name(call, right);
    const bool left_repeats = left.tag == VALUE_STRING || py_is_list_like(left);
    if (operation >= PY_NEGATE)
        return format_label("bad operand type for unary %.2s: '%.40s'", symbol, first.text);
    if (operation == PY_ADD && left_repeats)
        return format_label("can only concatenate %.5s (not \"%.40s\") to %.5s", first.text,
                            second.text, first.text);
    if (operation == PY_MULTIPLY &&
        (left_repeats || right.tag == VALUE_STRING || py_is_list_like(right)))
        return format_label("can't multiply sequence by non-int of type '%.40s'",
                            left_repeats ? second.text : first.text);
    return format_label("unsupported operand type(s) for %.11s: '%.20s' and '%.20s'", symbol,
                        first.text, second.text);
}

static bool fail_operands(NativeCall *call, PyOperation operation, bool in_place, Value left,
                          Value right) {
    static const char *const symbols[] = {"+",  "-", "*", "/", "//", "%", "**", "<<",
                                          ">>", "&", "|", "^", "-",  "+", "~"};
    const char *symbol = symbols[operation - PY_ADD];
    const char *suffix = operation == PY_POWER ? " or pow()" : "";
    const Label text = describe_mismatch(
        call, operation, PY_TEXT("%s%s", symbol, in_place ? "=" : suffix), left, right);
    if (operation >= PY_NEGATE)
        return py_raise(call, PY_TYPE_ERROR, text.text, "`%s` does not work on %s", symbol,
                        py_a_type(call, left).text);
    const char *hint = "";
    if (left.tag == VALUE_NULL || right.tag == VALUE_NULL)
        hint = "; a function without `return` gives None";
    else if (operation == PY_ADD && (left.tag == VALUE_STRING || right.tag == VALUE_STRING))
        hint = "; `str()` turns a value into a string";
    return py_raise(call, PY_TYPE_ERROR, text.text, "`%s` does not work on %s and %s%s", symbol,
                    py_a_type(call, left).text, py_a_type(call, right).text, hint);
}

/* Leaves `result` as it is unless the object has the method. */
static bool try_method(NativeCall *call, Value object, int name, const Value *other,
                       Value *result) {
    const Value method = py_special(call->heap, object, (PyName)name);
    return !py_is_set(method) || !py_identical(*result, py_singleton(PY_NOT_IMPLEMENTED)) ||
           py_call_special(call, method, object, other, other != NULL, result);
}

/* The left side is asked, and then the right for its reflected method. The right goes first if its
 * class is based on the left's and has its own. The result is NotImplemented if neither can. */
static bool ask_objects(NativeCall *call, PyOperation operation, bool in_place, Value left,
                        Value right, Value *result) {
    *result = py_singleton(PY_NOT_IMPLEMENTED);
    if (operation >= PY_NEGATE)
        return try_method(call, left, PY_NAME_NEG + (int)(operation - PY_NEGATE), NULL, result);
    const int plain = PY_NAME_ADD + (int)(operation - PY_ADD) * (PY_NAME_SUB - PY_NAME_ADD);
    const PyName reflected = (PyName)(plain + PY_NAME_RADD - PY_NAME_ADD);
    const Value left_type = py_type_of(call->heap, left);
    const Value right_type = py_type_of(call->heap, right);
    const bool differ = !py_identical(left_type, right_type);
    const bool right_first = differ && py_is_subclass(call->heap, right_type, left_type) &&
                             !py_identical(py_special(call->heap, left, reflected),
                                           py_special(call->heap, right, reflected));
    return (!in_place ||
            try_method(call, left, plain + PY_NAME_IADD - PY_NAME_ADD, &right, result)) &&
           (!right_first || try_method(call, right, (int)reflected, &left, result)) &&
           try_method(call, left, plain, &right, result) &&
           (!differ || right_first || try_method(call, right, (int)reflected, &left, result));
}

static bool combines(PyOperation operation, bool in_place, Value left, Value right) {
    if (left.tag == VALUE_DICT && operation == PY_BIT_OR && (in_place || right.tag == VALUE_DICT))
        return true;
    return (operation == PY_SUBTRACT || (operation >= PY_BIT_AND && operation <= PY_BIT_XOR)) &&
           ((left.tag == VALUE_SET && right.tag == VALUE_SET) || left.tag == VALUE_VIEW ||
            right.tag == VALUE_VIEW);
}

static bool on_containers(NativeCall *call, PyOperation operation, bool in_place, Value left,
                          Value right, Value *result) {
    if (operation == PY_MULTIPLY && !py_index(call, left.tag == VALUE_INSTANCE ? &left : &right))
        return false;
    if (operation == PY_MULTIPLY && py_is_whole(left) &&
        (right.tag == VALUE_STRING || py_is_list_like(right)))
        return on_containers(call, operation, false, right, left, result);
    const bool joins = operation == PY_ADD && left.tag == right.tag;
    const bool repeats = operation == PY_MULTIPLY && py_is_whole(right);
    if (left.tag == VALUE_STRING && (joins || repeats))
        return on_strings(call, operation, left, right, result);
    if (py_is_list_like(left) && repeats)
        return repeat(call, left, right.integer, in_place && left.tag == VALUE_LIST, result);
    if (in_place && left.tag == VALUE_LIST && operation == PY_ADD) {
        *result = left;
        return py_gather(call, &right) && py_extend(call, heap_sequence(call->heap, left), right);
    }
    if (py_is_list_like(left) && joins) {
        Sequence *joined = py_collect(call, left.tag, left, result);
        return joined && py_extend(call, joined, right);
    }
    if (operation == PY_BIT_OR && (py_is_type(left) || left.tag == VALUE_NULL) &&
        (py_is_type(right) || py_is_type(left)))
        return native_fail(call, "unions of types are not supported in Karel programs; write a "
                                 "tuple such as `(int, float)`");
    if (!combines(operation, in_place, left, right))
        return fail_operands(call, operation, in_place, left, right);
    const int64_t which = operation == PY_SUBTRACT ? 0 : 1 + operation - PY_BIT_AND;
    const Value arguments[] = {left, right, value_integer(which), value_bool(in_place)};
    return py_call_helper(call, PY_HELPER_COMBINE, arguments, COUNT_OF(arguments), result);
}

static bool test(NativeCall *call, unsigned operation, Value left, Value right, Value *result) {
    bool holds = py_identical(left, right);
    if (operation < PY_IN && !py_holds(call, operation, left, right, &holds))
        return false;
    if ((operation == PY_IN || operation == PY_NOT_IN) && !py_contains(call, right, left, &holds))
        return false;
    if (operation == PY_TRUTH && !py_truth(call, left, &holds))
        return false;
    *result = value_bool(holds != (operation == PY_NOT_IN || operation == PY_IS_NOT));
    return true;
}

bool py_apply(NativeCall *call, unsigned mode, Value left, Value right, Value *result) {
    const PyOperation operation = (PyOperation)(mode % PY_IN_PLACE);
    const bool in_place = mode & PY_IN_PLACE;
    if (mode < PY_IN)
        return py_compare(call, mode, left, right, result);
    if (operation < PY_ADD || operation == PY_TRUTH)
        return test(call, operation, left, right, result);
    if (py_is_whole(left) && py_is_whole(right))
        return on_wholes(call, operation, left, right, result);
    if (py_is_number(left) && py_is_number(right) &&
        (operation <= PY_POWER || operation == PY_NEGATE || operation == PY_PLUS))
        return on_reals(call, operation, py_real(left), py_real(right), result);
    if (left.tag == VALUE_STRING && operation == PY_REMAINDER &&
        !(right.tag == VALUE_INSTANCE && py_is_a(call->heap, right, PY_TUPLE)))
        return py_format_percent(call, left, right, result);
    if (py_is_custom(left) || py_is_custom(right)) {
        if (!ask_objects(call, operation, in_place, left, right, result))
            return false;
        if (!py_identical(*result, py_singleton(PY_NOT_IMPLEMENTED)))
            return true;
    }
    return on_containers(call, operation, in_place, left, right, result);
}

bool py_operate(NativeCall *call) {
    const Value left = call->arguments[0];
    const Value right = call->arguments[1];
    const Value stored = value_load(&call->arguments[2]);
    Value result = stored;
    bool good;
    switch (call->variant) {
    case PY_GET_ITEM: good = py_get_item(call, left, right, &result); break;
    case PY_SET_ITEM: good = py_change_item(call, left, right, stored); break;
    case PY_GET_ATTRIBUTE: good = py_get_attribute(call, left, right, &result); break;
    case PY_SET_ATTRIBUTE: good = py_change_attribute(call, left, right, stored); break;
    default: good = py_apply(call, (unsigned)call->variant, left, right, &result);
    }
    return good && native_return(call, value_load(&result));
}
