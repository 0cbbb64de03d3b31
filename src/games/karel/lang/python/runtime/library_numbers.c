/* The built-in functions on numbers, and the modules math and random. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/hash.h"
#include "base/str.h"
#include "games/karel/lang/python/characters.h"
#include "games/karel/lang/tokens.h"

#include <math.h>

enum {
    LONGEST_NUMBER = 4096,
    MOST_WHOLE_DIGITS = 18,
};

static bool parse_whole(const char *digits, bool negative, unsigned base, Value *number,
                        bool *too_large) {
    uint64_t bits = 0;
    const DigitsResult result =
        strstr(digits, "__") ? DIGITS_MALFORMED : digits_parse(digits, strlen(digits), base, &bits);
    *too_large = result == DIGITS_TOO_LARGE ||
                 (result == DIGITS_GOOD && bits > (uint64_t)INT64_MAX + negative);
    *number = value_integer((int64_t)(negative ? 0 - bits : bits));
    return result == DIGITS_GOOD && !*too_large;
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

/* A base of 0 asks for a float. */
static bool parse(NativeCall *call, unsigned base) {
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
    const bool good = base ? parse_whole(digits, negative, base, &number, &too_large)
                           : parse_real(digits, negative, &number);
    buffer_free(&text);
    if (good)
        return native_return(call, number);
    if (too_large)
        return py_overflow(call);
    return native_fail(call, "%s is not a %snumber", py_quote(call, call->arguments[0]).text,
                       base ? "whole " : "");
}

enum { TOWARD_ZERO, DOWN, UP, NEAREST };

static bool make_whole(NativeCall *call, int way) {
    static double (*const ways[])(double) = {trunc, floor, ceil, rint};
    const Value x = call->arguments[0];
    return py_is_whole(x) ? native_return(call, value_integer(x.integer))
                          : py_whole_from_real(call, ways[way](x.real), &call->arguments[0]);
}

static bool rounded(NativeCall *call) {
    return make_whole(call, call->variant);
}

static bool convert(NativeCall *call) {
    const bool whole = call->variant == VALUE_INTEGER;
    if (!call->count)
        call->arguments[0] = value_integer(0);
    const Value x = call->arguments[0];
    const int64_t base = call->count > 1 ? call->arguments[1].integer : DECIMAL;
    if (base < 2 || base > HEXADECIMAL)
        return native_fail(call, "`int` reads bases from 2 to 16 in Karel programs");
    if (x.tag == VALUE_STRING)
        return parse(call, whole ? (unsigned)base : 0);
    if (!py_is_number(x) || call->count > 1)
        return native_fail(call, "%s cannot be turned into a number", py_a_type(x).text);
    return whole ? make_whole(call, TOWARD_ZERO) : native_return(call, value_double(py_real(x)));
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
    unsigned outcome;
    py_compare(call, left, value_integer(unit.integer / 2), true, &outcome);
    const bool odd = py_is_whole(below) ? below.integer % 2 != 0 : fmod(below.real, 2) != 0;
    const bool up = outcome == OUTCOME_GREATER || (outcome == OUTCOME_EQUAL && odd);
    return py_apply(call, PY_ADD, below, value_integer(up), &below) &&
           py_apply(call, PY_MULTIPLY, below, unit, result);
}

static bool round_number(NativeCall *call) {
    if (call->count == 1)
        return make_whole(call, NEAREST);
    const int64_t digits = CLAMP(call->arguments[1].integer, -LONGEST_NUMBER, LONGEST_NUMBER);
    Value *x = &call->arguments[0];
    if (py_is_whole(*x))
        x->tag = VALUE_INTEGER;
    else if (!isfinite(x->real))
        return true;
    if (digits < 0)
        return round_to_tens(call, *x, -digits, x);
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
    const bool negative = py_is_whole(x) ? x.integer < 0 : signbit(x.real);
    return py_apply(call, negative ? PY_NEGATE : PY_PLUS, x, x, &call->arguments[0]);
}

static bool power(NativeCall *call) {
    return py_apply(call, PY_POWER, call->arguments[0], call->arguments[1], &call->arguments[0]);
}

static bool divide_and_remainder(NativeCall *call) {
    Value pair[2];
    const Value x = call->arguments[0];
    const Value y = call->arguments[1];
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
    LOG,
    POW,
    HYPOT,
    ATAN2
};

static bool of_reals(NativeCall *call) {
    static double (*const of_one[])(double) = {
        sqrt, fabs, sin, cos, tan, asin, acos, atan, exp, log2, log10, to_radians, to_degrees, log};
    static double (*const of_two[])(double, double) = {log_in_base, pow, hypot, atan2};
    const double x = py_real(call->arguments[0]);
    const double y = py_real(call->arguments[call->count - 1]);
    const double result =
        call->count == 1 ? of_one[call->variant](x) : of_two[call->variant - LOG](x, y);
    const bool undefined =
        (isnan(result) && !isnan(x) && !isnan(y)) || (call->variant == LOG && y <= 0);
    if (undefined || (isinf(result) && isfinite(x) && isfinite(y)))
        return native_fail(call, "this function of `math` has no result for %s",
                           py_quote(call, call->arguments[0]).text);
    return native_return(call, value_double(result));
}

/* Euclid's algorithm. -1 is set apart because INT64_MIN % -1 traps. */
static bool common_divisor(NativeCall *call) {
    int64_t x = call->arguments[0].integer;
    int64_t y = call->arguments[1].integer;
    while (y != 0) {
        const int64_t left = y == -1 ? 0 : x % y;
        x = y;
        y = left;
    }
    return native_return(call, value_integer(x)) && absolute(call);
}

static bool factorial(NativeCall *call) {
    int64_t product = 1;
    if (call->arguments[0].integer < 0)
        return native_fail(call, "a negative number has no factorial");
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
        return native_fail(call, "a negative number has no square root");
    int64_t root = (int64_t)sqrt((double)x) + 1;
    while (root > 0 && root > x / root)
        root--;
    return native_return(call, value_integer(root));
}

static int64_t below(NativeCall *call, int64_t bound) {
    Random *random = native_generator(call);
    return bound <= UINT32_MAX ? random_below(random, (uint32_t)bound)
                               : (int64_t)(random_next(random) % (uint64_t)bound);
}

static bool choice(NativeCall *call) {
    const int64_t count = py_length(call->heap, call->arguments[0]);
    if (count < 0)
        return py_no_items(call, call->arguments[0]);
    if (count == 0)
        return native_fail(call, "there is nothing to choose from: the %s is empty",
                           py_type_name(call->arguments[0]));
    return py_item_at(call, call->arguments[0], below(call, count), &call->arguments[0]);
}

/* The variant says whether the end is included. */
static bool random_whole(NativeCall *call) {
    const Value *given = call->arguments;
    const Value start = call->count > 1 ? given[0] : value_integer(0);
    const Value step = call->count > 2 ? given[2] : value_integer(1);
    Value stop = call->count > 1 ? given[1] : given[0];
    return py_apply(call, PY_ADD, stop, value_integer(call->variant), &stop) &&
           py_new_range(call, start, stop, step, &call->arguments[0]) && choice(call);
}

static bool random_real(NativeCall *call) {
    const double low = call->count ? py_real(call->arguments[0]) : 0;
    const double high = call->count ? py_real(call->arguments[1]) : 1;
    return native_return(call, value_double(low + (high - low) * native_random(call)));
}

static bool shuffle(NativeCall *call) {
    if (call->arguments[0].tag != VALUE_LIST)
        return native_fail(call, "only a list can be shuffled");
    Sequence *list = heap_sequence(call->heap, call->arguments[0]);
    random_shuffle(native_generator(call), list->items, (size_t)list->header.length, sizeof(Value));
    native_charge(call, (uint64_t)list->header.length * sizeof(Value));
    return native_return(call, value_null());
}

static bool sample(NativeCall *call) {
    Value made;
    const int64_t wanted = call->arguments[1].integer;
    Sequence *list = py_collect(call, VALUE_LIST, call->arguments[0], &made);
    if (!list)
        return false;
    if (wanted < 0 || wanted > list->header.length)
        return native_fail(call, "a sample cannot be larger than what it is taken from");
    random_shuffle(native_generator(call), list->items, (size_t)list->header.length, sizeof(Value));
    list->header.length = (int32_t)wanted;
    return native_return(call, made);
}

static bool seed(NativeCall *call) {
    const Value given = py_optional(call, 0);
    if (given.tag != VALUE_NULL)
        *native_generator(call) = random_seeded(hash_string(0, py_quote(call, given).text));
    return native_return(call, value_null());
}

const PyBuiltin py_number_functions[] = {
    {.owner = "",
     .name = "int",
     .signature = "|oi",
     .native = {.run = convert, .variant = VALUE_INTEGER}},
    {.owner = "",
     .name = "float",
     .signature = "|o",
     .native = {.run = convert, .variant = VALUE_DOUBLE}},
    {.owner = "", .name = "abs", .signature = "n", .native = {.run = absolute}},
    {.owner = "", .name = "round", .signature = "n|i", .native = {.run = round_number}},
    {.owner = "", .name = "pow", .signature = "nn", .native = {.run = power}},
    {.owner = "", .name = "divmod", .signature = "nn", .native = {.run = divide_and_remainder}},
    {.owner = "math",
     .name = "floor",
     .signature = "n",
     .native = {.run = rounded, .variant = DOWN}},
    {.owner = "math", .name = "ceil", .signature = "n", .native = {.run = rounded, .variant = UP}},
    {.owner = "math",
     .name = "trunc",
     .signature = "n",
     .native = {.run = rounded, .variant = TOWARD_ZERO}},
    {.owner = "math",
     .name = "sqrt",
     .signature = "n",
     .native = {.run = of_reals, .variant = SQRT}},
    {.owner = "math",
     .name = "fabs",
     .signature = "n",
     .native = {.run = of_reals, .variant = FABS}},
    {.owner = "math", .name = "sin", .signature = "n", .native = {.run = of_reals, .variant = SIN}},
    {.owner = "math", .name = "cos", .signature = "n", .native = {.run = of_reals, .variant = COS}},
    {.owner = "math", .name = "tan", .signature = "n", .native = {.run = of_reals, .variant = TAN}},
    {.owner = "math",
     .name = "asin",
     .signature = "n",
     .native = {.run = of_reals, .variant = ASIN}},
    {.owner = "math",
     .name = "acos",
     .signature = "n",
     .native = {.run = of_reals, .variant = ACOS}},
    {.owner = "math",
     .name = "atan",
     .signature = "n",
     .native = {.run = of_reals, .variant = ATAN}},
    {.owner = "math", .name = "exp", .signature = "n", .native = {.run = of_reals, .variant = EXP}},
    {.owner = "math",
     .name = "log",
     .signature = "n|n",
     .native = {.run = of_reals, .variant = LOG}},
    {.owner = "math",
     .name = "log2",
     .signature = "n",
     .native = {.run = of_reals, .variant = LOG2}},
    {.owner = "math",
     .name = "log10",
     .signature = "n",
     .native = {.run = of_reals, .variant = LOG10}},
    {.owner = "math",
     .name = "radians",
     .signature = "n",
     .native = {.run = of_reals, .variant = RADIANS}},
    {.owner = "math",
     .name = "degrees",
     .signature = "n",
     .native = {.run = of_reals, .variant = DEGREES}},
    {.owner = "math",
     .name = "pow",
     .signature = "nn",
     .native = {.run = of_reals, .variant = POW}},
    {.owner = "math",
     .name = "hypot",
     .signature = "nn",
     .native = {.run = of_reals, .variant = HYPOT}},
    {.owner = "math",
     .name = "atan2",
     .signature = "nn",
     .native = {.run = of_reals, .variant = ATAN2}},
    {.owner = "math", .name = "gcd", .signature = "ii", .native = {.run = common_divisor}},
    {.owner = "math", .name = "factorial", .signature = "i", .native = {.run = factorial}},
    {.owner = "math", .name = "isqrt", .signature = "i", .native = {.run = whole_root}},
    {.owner = "random", .name = "random", .signature = "", .native = {.run = random_real}},
    {.owner = "random", .name = "uniform", .signature = "nn", .native = {.run = random_real}},
    {.owner = "random",
     .name = "randint",
     .signature = "ii",
     .native = {.run = random_whole, .variant = true}},
    {.owner = "random", .name = "randrange", .signature = "i|ii", .native = {.run = random_whole}},
    {.owner = "random", .name = "choice", .signature = "o", .native = {.run = choice}},
    {.owner = "random", .name = "shuffle", .signature = "o", .native = {.run = shuffle}},
    {.owner = "random", .name = "sample", .signature = "oi", .native = {.run = sample}},
    {.owner = "random", .name = "seed", .signature = "|o", .native = {.run = seed}},
    {0},
};
