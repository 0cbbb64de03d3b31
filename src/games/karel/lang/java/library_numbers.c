/* Math, and the classes of numbers. */
#include "games/karel/lang/java/library.h"

#include "games/karel/lang/tokens.h"
#include "games/karel/machine/arithmetic.h"

static const double pi = 3.141592653589793;
static const double half_turn = 180;

static double to_radians(double degrees) {
    return degrees * (pi / half_turn);
}
static double to_degrees(double radians) {
    return radians * (half_turn / pi);
}
/* The C library's is a little off even for 27. */
static double cube_root(double x) {
    const double root = cbrt(x);
    const double whole = rint(root);
    return whole * whole * whole == x ? whole : root;
}

static double signum(double x) {
    return x == 0 || isnan(x) ? x : copysign(1, x);
}
/* C gives 1 for a power of 1 even to NaN or infinity, where Java gives NaN. */
static double power(double x, double y) {
    return isnan(y) || (fabs(x) == 1 && isinf(y)) ? (double)NAN : pow(x, y);
}
/* Unlike fmax, it keeps a NaN, and takes 0.0 over -0.0. */
static double larger(double x, double y) {
    return isnan(x) || x > y || (x == y && signbit(y)) ? x : y;
}
static double smaller(double x, double y) {
    return -larger(-x, -y);
}

enum {
    ABS,
    SQRT,
    CBRT,
    FLOOR,
    CEIL,
    RINT,
    SIGNUM,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    EXP,
    LOG,
    LOG10,
    RADIANS,
    DEGREES,
    SINH,
    COSH,
    TANH,
    LOG1P,
    EXPM1
};
enum { POWER, HYPOT, ATAN2, LARGER, SMALLER, COPY_SIGN };

static bool of_one_real(NativeCall *call) {
    static double (*const functions[])(double) = {
        fabs, sqrt, cube_root, floor, ceil,       rint,       signum, sin,  cos,  tan,   asin, acos,
        atan, exp,  log,       log10, to_radians, to_degrees, sinh,   cosh, tanh, log1p, expm1};
    const Value x = call->arguments[0];
    return native_return(call, value_real(x.tag, functions[call->variant](x.real)));
}

static bool of_two_reals(NativeCall *call) {
    static double (*const functions[])(double, double) = {power,  hypot,   atan2,
                                                          larger, smaller, copysign};
    const Value x = call->arguments[0];
    const Value y = call->arguments[1];
    return native_return(call, value_real(x.tag, functions[call->variant](x.real, y.real)));
}

static bool whole_abs(NativeCall *call) {
    const Value x = call->arguments[0];
    const Value negated =
        arithmetic_apply(OP_SUBTRACT, (unsigned)call->variant, value_integer(0), x);
    return native_return(call, x.integer < 0 ? negated : x);
}

static bool whole_extreme(NativeCall *call) {
    const int64_t x = call->arguments[0].integer;
    const int64_t y = call->arguments[1].integer;
    const bool second = (x < y) == (call->variant == LARGER);
    return native_return(call, call->arguments[second ? 1 : 0]);
}

static bool whole_compare(NativeCall *call) {
    const int64_t x = call->arguments[0].integer;
    const int64_t y = call->count > 1 ? call->arguments[1].integer : 0;
    return native_return(call, value_integer((x > y) - (x < y)));
}

static bool divide_down(NativeCall *call, bool remainder_wanted) {
    const Value x = call->arguments[0];
    const Value y = call->arguments[1];
    if (y.integer == 0)
        return java_throw(call, "ArithmeticException", "/ by zero",
                          "a whole number cannot be divided by zero");
    const int64_t quotient = arithmetic_apply(OP_DIVIDE, (unsigned)call->variant, x, y).integer;
    const int64_t left = arithmetic_apply(OP_REMAINDER, (unsigned)call->variant, x, y).integer;
    const bool adjust = left != 0 && (left < 0) != (y.integer < 0);
    return native_return(
        call, value_integer(remainder_wanted ? left + adjust * y.integer : quotient - adjust));
}

static bool floor_div(NativeCall *call) {
    return divide_down(call, false);
}
static bool floor_mod(NativeCall *call) {
    return divide_down(call, true);
}

static bool exact(NativeCall *call, int64_t lowest, int64_t highest) {
    const int64_t x = call->arguments[0].integer;
    const int64_t y = call->count > 1 ? call->arguments[1].integer : 0;
    int64_t result;
    bool overflow;
    switch (call->variant) {
    case OP_MULTIPLY: overflow = __builtin_mul_overflow(x, y, &result); break;
    case OP_SUBTRACT: overflow = __builtin_sub_overflow(x, y, &result); break;
    default: overflow = __builtin_add_overflow(x, y, &result);
    }
    if (overflow || result < lowest || result > highest)
        return java_throw(call, "ArithmeticException",
                          highest == INT32_MAX ? "integer overflow" : "long overflow",
                          "the exact result is too large for its type");
    return native_return(call, value_integer(result));
}

static bool exact_int(NativeCall *call) {
    return exact(call, INT32_MIN, INT32_MAX);
}
static bool exact_long(NativeCall *call) {
    return exact(call, INT64_MIN, INT64_MAX);
}

/* Not floor(x + 0.5): that sum may itself round up, as it does for 0.49999999999999994. */
static bool round_half_up(NativeCall *call) {
    const double x = call->arguments[0].real;
    const double below = floor(x);
    return native_return(call, arithmetic_convert(value_double(below + (x - below >= 0.5)),
                                                  (NumberKind)call->variant));
}

static bool is_nan(NativeCall *call) {
    return native_return(call, value_bool(isnan(call->arguments[0].real)));
}
/* Every NaN gives the same bits. */
static bool bits_of(NativeCall *call) {
    const double real = isnan(call->arguments[0].real) ? (double)NAN : call->arguments[0].real;
    const float single = (float)real;
    int32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return native_return(
        call, value_integer(call->variant == AS_FLOAT ? bits : value_double(real).integer));
}
static bool from_bits(NativeCall *call) {
    return native_return(call, value_of(VALUE_DOUBLE, call->arguments[0].integer));
}
static bool math_random(NativeCall *call) {
    return native_return(call, value_double(native_random(call)));
}

static bool parse_whole(const char *text, size_t length, uint64_t highest, Value *number) {
    const bool negative = *text == '-';
    const size_t sign = negative || *text == '+';
    uint64_t bits = 0;
    if (digits_parse(text + sign, length - sign, DECIMAL, &bits) != DIGITS_GOOD)
        return false;
    *number = value_integer((int64_t)(negative ? 0 - bits : bits));
    return bits <= highest + negative;
}

static bool fail_number(NativeCall *call, const char *text) {
    Error message;
    error_set(&message, "For input string: \"%s\"", text);
    return java_throw(call, "NumberFormatException",
                      call->variant == AS_DOUBLE && !*text ? "empty String" : message.message,
                      format_label("\"%.60s\" is not a number of that kind", text).text);
}

static bool parse_number(NativeCall *call) {
    if (call->arguments[0].tag == VALUE_NULL && call->variant != AS_DOUBLE)
        return java_throw(call, "NumberFormatException", "Cannot parse null string",
                          "`null` is not a number");
    if (!java_require_objects(call, 1))
        return false;
    Buffer buffer = {0};
    const Units units = units_of(call->heap, call->arguments[0]);
    Value number = value_double(0);
    bool good;
    if (call->variant == AS_DOUBLE) {
        units_write(java_trim(units), KIB, &buffer);
        good = digits_parse_real(buffer_text(&buffer), buffer.length, false, &number.real);
    } else {
        const uint64_t highest = call->variant == AS_INT32 ? INT32_MAX : INT64_MAX;
        units_write_digits(units, KIB, &buffer);
        good = parse_whole(buffer_text(&buffer), buffer.length, highest, &number);
    }
    const char *text = buffer_text(&buffer);
    good = good && !strchr(text, '_'); /* which only a literal may hold */
    if (!good)
        fail_number(call, text);
    buffer_free(&buffer);
    return good && native_return(call, number);
}

const JavaFunction java_number_functions[] = {
    {.class = "Math",
     .name = "abs",
     .signature = "I>I",
     .native = {.run = whole_abs, .variant = WIDTH_32}},
    {.class = "Math",
     .name = "abs",
     .signature = "J>J",
     .native = {.run = whole_abs, .variant = WIDTH_64}},
    {.class = "Math",
     .name = "abs",
     .signature = "F>F",
     .native = {.run = of_one_real, .variant = ABS}},
    {.class = "Math",
     .name = "abs",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = ABS}},
    {.class = "Math",
     .name = "max",
     .signature = "II>I",
     .native = {.run = whole_extreme, .variant = LARGER}},
    {.class = "Math",
     .name = "max",
     .signature = "JJ>J",
     .native = {.run = whole_extreme, .variant = LARGER}},
    {.class = "Math",
     .name = "max",
     .signature = "FF>F",
     .native = {.run = of_two_reals, .variant = LARGER}},
    {.class = "Math",
     .name = "max",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = LARGER}},
    {.class = "Math",
     .name = "min",
     .signature = "II>I",
     .native = {.run = whole_extreme, .variant = SMALLER}},
    {.class = "Math",
     .name = "min",
     .signature = "JJ>J",
     .native = {.run = whole_extreme, .variant = SMALLER}},
    {.class = "Math",
     .name = "min",
     .signature = "FF>F",
     .native = {.run = of_two_reals, .variant = SMALLER}},
    {.class = "Math",
     .name = "min",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = SMALLER}},
    {.class = "Math",
     .name = "floorDiv",
     .signature = "II>I",
     .native = {.run = floor_div, .variant = WIDTH_32}},
    {.class = "Math",
     .name = "floorDiv",
     .signature = "JJ>J",
     .native = {.run = floor_div, .variant = WIDTH_64}},
    {.class = "Math",
     .name = "floorMod",
     .signature = "II>I",
     .native = {.run = floor_mod, .variant = WIDTH_32}},
    {.class = "Math",
     .name = "floorMod",
     .signature = "JI>I",
     .native = {.run = floor_mod, .variant = WIDTH_64}},
    {.class = "Math",
     .name = "floorMod",
     .signature = "JJ>J",
     .native = {.run = floor_mod, .variant = WIDTH_64}},
    {.class = "Math",
     .name = "addExact",
     .signature = "II>I",
     .native = {.run = exact_int, .variant = OP_ADD}},
    {.class = "Math",
     .name = "addExact",
     .signature = "JJ>J",
     .native = {.run = exact_long, .variant = OP_ADD}},
    {.class = "Math",
     .name = "subtractExact",
     .signature = "II>I",
     .native = {.run = exact_int, .variant = OP_SUBTRACT}},
    {.class = "Math",
     .name = "subtractExact",
     .signature = "JJ>J",
     .native = {.run = exact_long, .variant = OP_SUBTRACT}},
    {.class = "Math",
     .name = "multiplyExact",
     .signature = "II>I",
     .native = {.run = exact_int, .variant = OP_MULTIPLY}},
    {.class = "Math",
     .name = "multiplyExact",
     .signature = "JJ>J",
     .native = {.run = exact_long, .variant = OP_MULTIPLY}},
    {.class = "Math",
     .name = "toIntExact",
     .signature = "J>I",
     .native = {.run = exact_int, .variant = OP_ADD}},
    {.class = "Math",
     .name = "round",
     .signature = "F>I",
     .native = {.run = round_half_up, .variant = AS_INT32}},
    {.class = "Math",
     .name = "round",
     .signature = "D>J",
     .native = {.run = round_half_up, .variant = AS_INT64}},
    {.class = "Math",
     .name = "signum",
     .signature = "F>F",
     .native = {.run = of_one_real, .variant = SIGNUM}},
    {.class = "Math",
     .name = "signum",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = SIGNUM}},
    {.class = "Math",
     .name = "sqrt",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = SQRT}},
    {.class = "Math",
     .name = "cbrt",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = CBRT}},
    {.class = "Math",
     .name = "floor",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = FLOOR}},
    {.class = "Math",
     .name = "ceil",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = CEIL}},
    {.class = "Math",
     .name = "rint",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = RINT}},
    {.class = "Math",
     .name = "sin",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = SIN}},
    {.class = "Math",
     .name = "cos",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = COS}},
    {.class = "Math",
     .name = "tan",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = TAN}},
    {.class = "Math",
     .name = "asin",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = ASIN}},
    {.class = "Math",
     .name = "acos",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = ACOS}},
    {.class = "Math",
     .name = "atan",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = ATAN}},
    {.class = "Math",
     .name = "exp",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = EXP}},
    {.class = "Math",
     .name = "log",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = LOG}},
    {.class = "Math",
     .name = "log10",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = LOG10}},
    {.class = "Math",
     .name = "toRadians",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = RADIANS}},
    {.class = "Math",
     .name = "toDegrees",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = DEGREES}},
    {.class = "Math",
     .name = "sinh",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = SINH}},
    {.class = "Math",
     .name = "cosh",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = COSH}},
    {.class = "Math",
     .name = "tanh",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = TANH}},
    {.class = "Math",
     .name = "log1p",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = LOG1P}},
    {.class = "Math",
     .name = "expm1",
     .signature = "D>D",
     .native = {.run = of_one_real, .variant = EXPM1}},
    {.class = "Math",
     .name = "copySign",
     .signature = "FF>F",
     .native = {.run = of_two_reals, .variant = COPY_SIGN}},
    {.class = "Math",
     .name = "copySign",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = COPY_SIGN}},
    {.class = "Math",
     .name = "pow",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = POWER}},
    {.class = "Math",
     .name = "hypot",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = HYPOT}},
    {.class = "Math",
     .name = "atan2",
     .signature = "DD>D",
     .native = {.run = of_two_reals, .variant = ATAN2}},
    {.class = "Math", .name = "random", .signature = ">D", .native = {.run = math_random}},
    {.class = "Integer",
     .name = "max",
     .signature = "II>I",
     .native = {.run = whole_extreme, .variant = LARGER}},
    {.class = "Integer",
     .name = "min",
     .signature = "II>I",
     .native = {.run = whole_extreme, .variant = SMALLER}},
    {.class = "Integer", .name = "compare", .signature = "II>I", .native = {.run = whole_compare}},
    {.class = "Integer", .name = "signum", .signature = "I>I", .native = {.run = whole_compare}},
    {.class = "Integer",
     .name = "parseInt",
     .signature = "S>I",
     .native = {.run = parse_number, .variant = AS_INT32}},
    {.class = "Long",
     .name = "parseLong",
     .signature = "S>J",
     .native = {.run = parse_number, .variant = AS_INT64}},
    {.class = "Double",
     .name = "parseDouble",
     .signature = "S>D",
     .native = {.run = parse_number, .variant = AS_DOUBLE}},
    {.class = "Double", .name = "isNaN", .signature = "D>Z", .native = {.run = is_nan}},
    {.class = "Double",
     .name = "doubleToLongBits",
     .signature = "D>J",
     .native = {.run = bits_of, .variant = AS_DOUBLE}},
    {.class = "Double",
     .name = "longBitsToDouble",
     .signature = "J>D",
     .native = {.run = from_bits}},
    {.class = "Float",
     .name = "floatToIntBits",
     .signature = "F>I",
     .native = {.run = bits_of, .variant = AS_FLOAT}},
    {0},
};
