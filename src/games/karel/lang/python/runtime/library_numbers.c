/* The built-in functions on numbers, and the module math. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"
#include "games/karel/lang/python/characters.h"
#include "games/karel/lang/tokens.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

enum {
    LONGEST_NUMBER = 4096,
    MOST_WHOLE_DIGITS = 18,
    HIGHEST_BASE = 36,
    WHOLE_BITS = 64,
};

/* A base of 0 is told by the prefix, as in a literal. Underscores may stand between digits. */
static bool parse_whole(const char *digits, bool negative, unsigned base, Value *number,
                        bool *too_large) {
    const unsigned marked =
        *digits == '0' ? py_base_of(tolower((unsigned char)digits[1])) : DECIMAL;
    const bool prefixed = marked != DECIMAL && (base == 0 || base == marked);
    if (base == 0 && !prefixed && *digits == '0' && digits[strspn(digits, "0_")])
        return false;
    base = base ? base : marked;
    uint64_t bits = 0;
    bool overflows = false;
    for (const char *at = digits + (prefixed ? 2 : 0); at == digits + (prefixed ? 2 : 0) || *at;
         at++) {
        at += *at == '_' && at > digits;
        const int letter = tolower((unsigned char)*at);
        const unsigned digit = (unsigned)(isdigit(letter) ? letter - '0' : letter - 'a' + DECIMAL);
        if (!isalnum(letter) || digit >= base)
            return false;
        overflows |=
            __builtin_mul_overflow(bits, base, &bits) || __builtin_add_overflow(bits, digit, &bits);
    }
    *too_large = overflows || bits > (uint64_t)INT64_MAX + negative;
    *number = value_integer((int64_t)(negative ? 0 - bits : bits));
    return !*too_large;
}

static bool parse_real(const char *digits, bool negative, Value *number) {
    double real = string_equal_folded(digits, "nan") ? (double)NAN : (double)INFINITY;
    const bool named = isnan(real) || string_equal_folded(digits, "inf") ||
                       string_equal_folded(digits, "infinity");
    const bool good = named || (*digits != '-' && *digits != '+' &&
                                digits_parse_real(digits, strlen(digits), false, &real));
    *number = value_double(negative ? -real : real);
    return good;
}

static bool parse(NativeCall *call, bool whole, unsigned base) {
    const Units given = units_of(call->heap, call->arguments[0]);
    Buffer text = {0};
    if (given.length < LONGEST_NUMBER)
        units_write_digits(units_trim(given, py_is_space), SIZE_MAX, &text);
    const char *digits = buffer_text(&text);
    const bool negative = *digits == '-';
    if (negative || *digits == '+')
        digits++;
    Value number = value_null();
    bool too_large = false;
    const bool good = whole ? parse_whole(digits, negative, base, &number, &too_large)
                            : parse_real(digits, negative, &number);
    buffer_free(&text);
    if (good)
        return native_return(call, number);
    if (too_large)
        return py_overflow(call);
    const Label quoted = py_quote(call, call->arguments[0]);
    return py_raise(
        call, PY_VALUE_ERROR,
        whole ? PY_TEXT("invalid literal for int() with base %u: %.45s", base, quoted.text)
              : PY_TEXT("could not convert string to float: %.55s", quoted.text),
        "%s is not a %snumber", quoted.text, whole ? "whole " : "");
}

/* For a first argument that is no number: calls its method of that name with the others. */
static bool ask_object(NativeCall *call, PyName name, const char *text) {
    const Value object = call->arguments[0];
    const Value method = py_special(call->heap, object, name);
    if (py_is_set(method))
        return py_call_special(call, method, object, call->arguments + 1, call->count - 1,
                               &call->arguments[0]);
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("%.70s'%.20s'", text, py_type_name(call, object).text),
                    "a number is needed here, not %s", py_a_type(call, object).text);
}

enum { TOWARD_ZERO, DOWN, UP, NEAREST };

static bool make_whole(NativeCall *call, int way) {
    static double (*const ways[])(double) = {trunc, floor, ceil, rint};
    const Value x = call->arguments[0];
    return py_is_whole(x) ? native_return(call, value_integer(x.integer))
                          : py_whole_from_real(call, ways[way](x.real), &call->arguments[0]);
}

static bool rounded(NativeCall *call) {
    if (!py_is_number(call->arguments[0]))
        return ask_object(call, (PyName)(PY_NAME_TRUNC + call->variant),
                          "must be real number, not ");
    return make_whole(call, call->variant);
}

bool py_convert_number(NativeCall *call) {
    const bool whole = call->variant == VALUE_INTEGER;
    if (!call->count)
        call->arguments[0] = value_integer(0);
    const PyName name = whole ? PY_NAME_INT : PY_NAME_FLOAT;
    if (!py_is_set(py_special(call->heap, call->arguments[0], name)) &&
        !py_index(call, &call->arguments[0]))
        return false;
    const Value x = call->arguments[0];
    const int64_t base = py_optional_whole(call, 1, DECIMAL);
    if (base < 0 || base == 1 || base > HIGHEST_BASE)
        return py_raise(call, PY_VALUE_ERROR, "int() base must be >= 2 and <= 36, or 0",
                        "`int` reads bases from 2 to 36");
    if (x.tag == VALUE_STRING)
        return parse(call, whole, (unsigned)base);
    if (call->count > 1)
        return py_raise(call, PY_TYPE_ERROR, "int() can't convert non-string with explicit base",
                        "`int` takes a base only with a string");
    if (py_is_number(x))
        return whole ? make_whole(call, TOWARD_ZERO)
                     : native_return(call, value_double(py_real(x)));
    if (py_is_set(py_special(call->heap, x, name)))
        return ask_object(call, name, "");
    char text[2 * LABEL_SIZE];
    snprintf(text, sizeof text, "%s() argument must be a string%s or a real number, not '%.40s'",
             whole ? "int" : "float", whole ? ", a bytes-like object" : "",
             py_type_name(call, x).text);
    return py_raise(call, PY_TYPE_ERROR, text, "%s cannot be turned into a number",
                    py_a_type(call, x).text);
}

/* To a multiple of a power of ten, with ties going to the even one. */
static bool round_to_tens(NativeCall *call, Value x, int64_t zeros, Value *result) {
    Value unit;
    Value below;
    Value left;
    *result = value_of(x.tag, 0);
    if (zeros > MOST_WHOLE_DIGITS)
        return fabs(py_real(x)) < (double)INT64_MAX / 2 || py_overflow(call);
    if (!py_apply(call, PY_POWER, value_integer(DECIMAL), value_integer(zeros), &unit) ||
        !py_apply(call, PY_FLOOR_DIVIDE, x, unit, &below) ||
        !py_apply(call, PY_REMAINDER, x, unit, &left))
        return false;
    bool above;
    bool tied;
    py_holds(call, OUTCOME_GREATER, left, value_integer(unit.integer / 2), &above);
    py_holds(call, OUTCOME_EQUAL, left, value_integer(unit.integer / 2), &tied);
    const bool odd = py_is_whole(below) ? below.integer % 2 != 0 : fmod(below.real, 2) != 0;
    const bool up = above || (tied && odd);
    return py_apply(call, PY_ADD, below, value_integer(up), &below) &&
           py_apply(call, PY_MULTIPLY, below, unit, result);
}

static bool round_number(NativeCall *call) {
    if (!py_is_number(call->arguments[0]))
        return ask_object(call, PY_NAME_ROUND, "no __round__ method in type ");
    if (py_optional(call, 1).tag == VALUE_NULL)
        return make_whole(call, NEAREST);
    const int64_t digits = CLAMP(call->arguments[1].integer, -LONGEST_NUMBER, LONGEST_NUMBER);
    Value *x = &call->arguments[0];
    if (py_is_whole(*x))
        x->tag = VALUE_INTEGER;
    else if (!isfinite(x->real))
        return true;
    if (digits < 0) {
        const Value given = *x;
        const bool good = round_to_tens(call, given, -digits, x);
        if (given.tag == VALUE_DOUBLE)
            x->real = copysign(x->real, given.real);
        return good;
    }
    if (x->tag == VALUE_INTEGER)
        return true;
    /* printf rounds the exact binary value, as Python does. Scaling by ten would round twice. */
    char *text = string_printf("%.*f", (int)digits, x->real);
    x->real = strtod(text, NULL);
    native_charge(call, strlen(text) * sizeof(Value));
    free(text);
    return true;
}

static bool absolute(NativeCall *call) {
    const Value x = call->arguments[0];
    if (!py_is_number(x))
        return ask_object(call, PY_NAME_ABS, "bad operand type for abs(): ");
    const bool negative = py_is_whole(x) ? x.integer < 0 : signbit(x.real);
    return py_apply(call, negative ? PY_NEGATE : PY_PLUS, x, x, &call->arguments[0]);
}

/* By doubling and adding, so that nothing passes 64 bits. Both factors are below the modulus. */
static uint64_t multiply_modulo(uint64_t x, uint64_t y, uint64_t modulus) {
    uint64_t product = 0;
    if (!__builtin_mul_overflow(x, y, &product))
        return product % modulus;
    for (product = 0; y; y /= 2, x = 2 * x % modulus)
        if (y % 2)
            product = (product + x) % modulus;
    return product;
}

/* The extended Euclidean algorithm. The result is the modulus if there is no inverse. */
static uint64_t inverse_modulo(uint64_t x, uint64_t modulus) {
    uint64_t rests[2] = {modulus, x};
    uint64_t factors[2] = {0, 1 % modulus};
    for (int old = 0;; old = !old) {
        if (rests[!old] == 0)
            return rests[old] == 1 ? factors[old] : modulus;
        const uint64_t taken =
            multiply_modulo(rests[old] / rests[!old] % modulus, factors[!old], modulus);
        factors[old] = (factors[old] + modulus - taken) % modulus;
        rests[old] %= rests[!old];
    }
}

static bool power(NativeCall *call) {
    const Value *given = call->arguments;
    if (py_optional(call, 2).tag == VALUE_NULL)
        return py_apply(call, PY_POWER, given[0], given[1], &call->arguments[0]);
    if (!py_is_whole(given[0]) || !py_is_whole(given[1]))
        return py_raise(call, PY_TYPE_ERROR,
                        "pow() 3rd argument not allowed unless all arguments are integers",
                        "`pow` with three arguments needs whole numbers");
    const uint64_t modulus = py_magnitude(given[2].integer);
    if (modulus == 0)
        return py_raise(call, PY_VALUE_ERROR, "pow() 3rd argument cannot be 0",
                        "the modulus of `pow` cannot be 0");
    uint64_t base = py_magnitude(given[0].integer) % modulus;
    if (given[0].integer < 0)
        base = (modulus - base) % modulus;
    if (given[1].integer < 0 && (base = inverse_modulo(base, modulus)) == modulus)
        return py_raise(call, PY_VALUE_ERROR, "base is not invertible for the given modulus",
                        "this number has no inverse for that modulus");
    uint64_t result = 1 % modulus;
    for (uint64_t exponent = py_magnitude(given[1].integer); exponent; exponent /= 2) {
        if (exponent % 2)
            result = multiply_modulo(result, base, modulus);
        base = multiply_modulo(base, base, modulus);
        native_charge(call, sizeof(Value));
    }
    return native_return(
        call, value_integer((int64_t)(given[2].integer < 0 && result ? result - modulus : result)));
}

/* bin(), oct() and hex(); the variant is the format's letter. */
static bool in_base(NativeCall *call) {
    const uint32_t format[] = {'#', (uint32_t)call->variant};
    Buffer text = {0};
    const bool good =
        py_add_formatted(call, call->arguments[0], 0, (Units){.items = format, .length = 2}, &text);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

static bool divide_and_remainder(NativeCall *call) {
    Value pair[2];
    const Value x = call->arguments[0];
    const Value y = call->arguments[1];
    if (py_is_custom(x))
        return ask_object(call, PY_NAME_DIVMOD, "unsupported operand type for divmod(): ");
    return py_apply(call, PY_FLOOR_DIVIDE, x, y, &pair[0]) &&
           py_apply(call, PY_REMAINDER, x, y, &pair[1]) &&
           py_new(call, VALUE_TUPLE, pair, 2, &call->arguments[0]);
}

static const double pi = 3.141592653589793;
static const double half_turn = 180;

static double to_radians(double degrees) {
    return degrees * (pi / half_turn);
}
static double to_degrees(double radians) {
    return radians * (half_turn / pi);
}
static double log_in_base(double x, double base) {
    return log(x) / log(base);
}

enum {
    SQRT,
    FABS,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    EXP,
    LOG2,
    LOG10,
    RADIANS,
    DEGREES,
    SINH,
    COSH,
    TANH,
    LOG,
    POW,
    ATAN2,
    COPYSIGN,
    FMOD
};

static bool of_reals(NativeCall *call) {
    static double (*const of_one[])(double) = {sqrt,       fabs, sin,  cos,  tan,   asin,
                                               acos,       atan, exp,  log2, log10, to_radians,
                                               to_degrees, sinh, cosh, tanh, log};
    static double (*const of_two[])(double, double) = {log_in_base, pow, atan2, copysign, fmod};
    const double x = py_real(call->arguments[0]);
    const double y = py_real(call->arguments[call->count - 1]);
    const double result =
        call->count == 1 ? of_one[call->variant](x) : of_two[call->variant - LOG](x, y);
    const bool undefined = (isnan(result) && !isnan(x) && !isnan(y)) ||
                           (call->variant == LOG && y <= 0) || (isinf(result) && x == 0);
    if (call->variant == LOG && call->count > 1 && y == 1 && x > 0)
        return py_raise(call, PY_ZERO_DIVISION_ERROR, "float division by zero",
                        "1 cannot be the base of a logarithm");
    if (undefined || (isinf(result) && isfinite(x) && isfinite(y)))
        return py_raise(call, undefined ? PY_VALUE_ERROR : PY_OVERFLOW_ERROR,
                        undefined ? "math domain error" : "math range error",
                        "this function of `math` has no result for %s",
                        py_quote(call, call->arguments[0]).text);
    return native_return(call, value_double(result));
}

static bool not_a_number(NativeCall *call, Value value) {
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("'%.40s' object cannot be interpreted as an integer",
                            py_type_name(call, value).text),
                    "this function of `math` cannot take %s", py_a_type(call, value).text);
}

/* gcd, by Euclid's algorithm; or lcm, if the variant is true. */
static bool common_divisor(NativeCall *call) {
    uint64_t result = (uint64_t)call->variant;
    for (int i = 0; i < call->count; i++) {
        if (!py_is_whole(call->arguments[i]))
            return not_a_number(call, call->arguments[i]);
        const uint64_t next = py_magnitude(call->arguments[i].integer);
        uint64_t divisor = result;
        for (uint64_t other = next; other != 0;) {
            const uint64_t left = divisor % other;
            divisor = other;
            other = left;
        }
        if (!call->variant || divisor == 0)
            result = divisor;
        else if (__builtin_mul_overflow(result / divisor, next, &result))
            return py_overflow(call);
    }
    return result <= INT64_MAX ? native_return(call, value_integer((int64_t)result))
                               : py_overflow(call);
}

/* The wider type keeps the rounding of the squares out of the result. */
static bool hypotenuse(NativeCall *call) {
    long double sum = 0;
    for (int i = 0; i < call->count; i++) {
        if (!py_is_number(call->arguments[i]))
            return not_a_number(call, call->arguments[i]);
        sum = hypotl(sum, (long double)py_real(call->arguments[i]));
    }
    return native_return(call, value_double((double)sum));
}

enum { IS_NAN, IS_INFINITE, IS_FINITE, IS_WHOLE };

static bool classify(NativeCall *call) {
    const double x = py_real(call->arguments[0]);
    const bool answers[] = {isnan(x), isinf(x), isfinite(x), isfinite(x) && x == floor(x)};
    return native_return(call, value_bool(answers[call->variant]));
}

/* The variant is true for `bit_count`. */
static bool count_bits(NativeCall *call) {
    const uint64_t bits = py_magnitude(call->arguments[0].integer);
    const int length = bits ? WHOLE_BITS - __builtin_clzll(bits) : 0;
    return native_return(call, value_integer(call->variant ? __builtin_popcountll(bits) : length));
}

static bool factorial(NativeCall *call) {
    int64_t product = 1;
    if (call->arguments[0].integer < 0)
        return py_raise(call, PY_VALUE_ERROR, "factorial() not defined for negative values",
                        "a negative number has no factorial");
    for (int64_t i = 2; i <= call->arguments[0].integer; i++)
        if (__builtin_mul_overflow(product, i, &product))
            return py_overflow(call);
    return native_return(call, value_integer(product));
}

/* A double's root may be one off for a number beyond 53 bits, so start above it and come down.
 * Dividing avoids a square that could overflow. */
static bool whole_root(NativeCall *call) {
    const int64_t x = call->arguments[0].integer;
    if (x < 0)
        return py_raise(call, PY_VALUE_ERROR, "isqrt() argument must be nonnegative",
                        "a negative number has no square root");
    int64_t root = (int64_t)sqrt((double)x) + 1;
    while (root > 0 && root > x / root)
        root--;
    return native_return(call, value_integer(root));
}

const PyBuiltin py_number_functions[] = {
    PY_NATIVE("abs", "o", absolute),
    PY_NATIVE("round", "o|I", round_number, .parameters = "number ndigits "),
    PY_NATIVE("pow", "oo|I", power, .parameters = "base exp mod "),
    PY_NATIVE("divmod", "oo", divide_and_remainder),
    PY_NATIVE("bin", "i", in_base, .variant = 'b'),
    PY_NATIVE("oct", "i", in_base, .variant = 'o'),
    PY_NATIVE("hex", "i", in_base, .variant = 'x'),
    {0},
};

const PyBuiltin py_number_methods[] = {
    PY_NATIVE("is_integer", ".f", classify, .variant = IS_WHOLE),
    PY_NATIVE("bit_length", ".i", count_bits),
    PY_NATIVE("bit_count", ".i", count_bits, .variant = true),
    {0},
};

const PyBuiltin py_math_functions[] = {
    PY_NATIVE("floor", "o", rounded, .variant = DOWN),
    PY_NATIVE("ceil", "o", rounded, .variant = UP),
    PY_NATIVE("trunc", "o", rounded, .variant = TOWARD_ZERO),
    PY_NATIVE("sqrt", "n", of_reals, .variant = SQRT),
    PY_NATIVE("fabs", "n", of_reals, .variant = FABS),
    PY_NATIVE("sin", "n", of_reals, .variant = SIN),
    PY_NATIVE("cos", "n", of_reals, .variant = COS),
    PY_NATIVE("tan", "n", of_reals, .variant = TAN),
    PY_NATIVE("asin", "n", of_reals, .variant = ASIN),
    PY_NATIVE("acos", "n", of_reals, .variant = ACOS),
    PY_NATIVE("atan", "n", of_reals, .variant = ATAN),
    PY_NATIVE("exp", "n", of_reals, .variant = EXP),
    PY_NATIVE("log2", "n", of_reals, .variant = LOG2),
    PY_NATIVE("log10", "n", of_reals, .variant = LOG10),
    PY_NATIVE("radians", "n", of_reals, .variant = RADIANS),
    PY_NATIVE("degrees", "n", of_reals, .variant = DEGREES),
    PY_NATIVE("sinh", "n", of_reals, .variant = SINH),
    PY_NATIVE("cosh", "n", of_reals, .variant = COSH),
    PY_NATIVE("tanh", "n", of_reals, .variant = TANH),
    PY_NATIVE("log", "n|n", of_reals, .variant = LOG),
    PY_NATIVE("pow", "nn", of_reals, .variant = POW),
    PY_NATIVE("atan2", "nn", of_reals, .variant = ATAN2),
    PY_NATIVE("copysign", "nn", of_reals, .variant = COPYSIGN),
    PY_NATIVE("fmod", "nn", of_reals, .variant = FMOD),
    PY_NATIVE("hypot", "*", hypotenuse),
    PY_NATIVE("gcd", "*", common_divisor),
    PY_NATIVE("lcm", "*", common_divisor, .variant = true),
    PY_NATIVE("factorial", "i", factorial),
    PY_NATIVE("isqrt", "i", whole_root),
    PY_NATIVE("isnan", "n", classify, .variant = IS_NAN),
    PY_NATIVE("isinf", "n", classify, .variant = IS_INFINITE),
    PY_NATIVE("isfinite", "n", classify, .variant = IS_FINITE),
    PY_IN_PYTHON("isclose", "", IS_CLOSE),
    PY_IN_PYTHON("prod", "", PRODUCT),
    PY_IN_PYTHON("comb", "", COMBINATIONS),
    PY_IN_PYTHON("perm", "", PERMUTATIONS),
    PY_IN_PYTHON("dist", "", DISTANCE),
    {0},
};
