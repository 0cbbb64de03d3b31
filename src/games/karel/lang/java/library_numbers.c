/* Math, and the classes of numbers and characters. */
#include "games/karel/lang/java/library.h"

#include "base/utf8.h"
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
    return x > 0 ? 1 : x < 0 ? -1 : x;
}
static double power(double x, double y) {
    return isnan(y) || (fabs(x) == 1 && isinf(y)) ? (double)NAN : pow(x, y);
}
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
    return native_return(call, value_real(call->arguments[0].tag,
                                          functions[call->variant](call->arguments[0].real)));
}

static bool of_two_reals(NativeCall *call) {
    static double (*const functions[])(double, double) = {power,  hypot,   atan2,
                                                          larger, smaller, copysign};
    return native_return(call, value_real(call->arguments[0].tag,
                                          functions[call->variant](call->arguments[0].real,
                                                                   call->arguments[1].real)));
}

static bool whole_abs(NativeCall *call) {
    const Value x = call->arguments[0];
    return native_return(
        call, x.integer < 0
                  ? arithmetic_apply(OP_SUBTRACT, (unsigned)call->variant, value_integer(0), x)
                  : x);
}

static bool whole_extreme(NativeCall *call) {
    const Value *x = call->arguments;
    return native_return(call, x[(x[0].integer < x[1].integer) == (call->variant == LARGER)]);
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
        return native_fail(call, "a whole number cannot be divided by zero");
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
    const bool overflow = call->variant == OP_MULTIPLY   ? __builtin_mul_overflow(x, y, &result)
                          : call->variant == OP_SUBTRACT ? __builtin_sub_overflow(x, y, &result)
                                                         : __builtin_add_overflow(x, y, &result);
    if (overflow || result < lowest || result > highest)
        return native_fail(call, "the exact result is too large for its type");
    return native_return(call, value_integer(result));
}

static bool exact_int(NativeCall *call) {
    return exact(call, INT32_MIN, INT32_MAX);
}
static bool exact_long(NativeCall *call) {
    return exact(call, INT64_MIN, INT64_MAX);
}

static bool round_half_up(NativeCall *call) {
    const double x = call->arguments[0].real;
    const double below = floor(x);
    return native_return(call, arithmetic_convert(value_double(below + (x - below >= 0.5)),
                                                  (NumberKind)call->variant));
}

static bool is_nan(NativeCall *call) {
    return native_return(call, value_bool(isnan(call->arguments[0].real)));
}
static bool unchanged(NativeCall *call) {
    return native_return(call, call->arguments[0]);
}
static bool math_random(NativeCall *call) {
    return native_return(call, value_double(native_random(call)));
}

static bool parse_number(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    Buffer buffer = {0};
    const Units units = units_of(call->heap, call->arguments[0]);
    units_write(call->variant == AS_DOUBLE ? java_trim(units) : units, KIB, &buffer);
    const char *text = buffer_text(&buffer);
    const bool negative = *text == '-';
    const size_t sign = negative || *text == '+';
    const uint64_t highest = call->variant == AS_INT32 ? INT32_MAX : INT64_MAX;
    uint64_t bits = 0;
    double real = 0;
    const bool good =
        !strchr(text, '_') &&
        (call->variant == AS_DOUBLE
             ? digits_parse_real(text, buffer.length, false, &real)
             : digits_parse(text + sign, buffer.length - sign, DECIMAL, &bits) == DIGITS_GOOD &&
                   bits <= highest + negative);
    if (!good)
        native_fail(call, "\"%s\" is not a number of that kind", format_label("%s", text).text);
    buffer_free(&buffer);
    return good && native_return(call, call->variant == AS_DOUBLE
                                           ? value_double(real)
                                           : value_integer((int64_t)(negative ? 0 - bits : bits)));
}

enum { IS_DIGIT, IS_LETTER, IS_LETTER_OR_DIGIT, IS_UPPER, IS_LOWER, IS_BLANK, TO_UPPER, TO_LOWER };

static bool of_character(NativeCall *call) {
    const uint32_t unit = (uint32_t)call->arguments[0].integer;
    if (call->variant >= TO_UPPER)
        return native_return(
            call,
            value_of(VALUE_CHAR, call->variant == TO_UPPER ? unit_upper(unit) : utf8_lower(unit)));
    const bool digit = unit >= '0' && unit <= '9';
    const bool answers[] = {digit,
                            unit_is_letter(unit),
                            digit || unit_is_letter(unit),
                            utf8_lower(unit) != unit,
                            unit_upper(unit) != unit,
                            utf8_is_space(unit)};
    return native_return(call, value_bool(answers[call->variant]));
}

const JavaFunction java_number_functions[] = {
    {"Math", "abs", "I>I", {whole_abs, WIDTH_32}},
    {"Math", "abs", "J>J", {whole_abs, WIDTH_64}},
    {"Math", "abs", "F>F", {of_one_real, ABS}},
    {"Math", "abs", "D>D", {of_one_real, ABS}},
    {"Math", "max", "II>I", {whole_extreme, LARGER}},
    {"Math", "max", "JJ>J", {whole_extreme, LARGER}},
    {"Math", "max", "FF>F", {of_two_reals, LARGER}},
    {"Math", "max", "DD>D", {of_two_reals, LARGER}},
    {"Math", "min", "II>I", {whole_extreme, SMALLER}},
    {"Math", "min", "JJ>J", {whole_extreme, SMALLER}},
    {"Math", "min", "FF>F", {of_two_reals, SMALLER}},
    {"Math", "min", "DD>D", {of_two_reals, SMALLER}},
    {"Math", "floorDiv", "II>I", {floor_div, WIDTH_32}},
    {"Math", "floorDiv", "JJ>J", {floor_div, WIDTH_64}},
    {"Math", "floorMod", "II>I", {floor_mod, WIDTH_32}},
    {"Math", "floorMod", "JI>I", {floor_mod, WIDTH_64}},
    {"Math", "floorMod", "JJ>J", {floor_mod, WIDTH_64}},
    {"Math", "addExact", "II>I", {exact_int, OP_ADD}},
    {"Math", "addExact", "JJ>J", {exact_long, OP_ADD}},
    {"Math", "subtractExact", "II>I", {exact_int, OP_SUBTRACT}},
    {"Math", "subtractExact", "JJ>J", {exact_long, OP_SUBTRACT}},
    {"Math", "multiplyExact", "II>I", {exact_int, OP_MULTIPLY}},
    {"Math", "multiplyExact", "JJ>J", {exact_long, OP_MULTIPLY}},
    {"Math", "toIntExact", "J>I", {exact_int, OP_ADD}},
    {"Math", "round", "F>I", {round_half_up, AS_INT32}},
    {"Math", "round", "D>J", {round_half_up, AS_INT64}},
    {"Math", "signum", "F>F", {of_one_real, SIGNUM}},
    {"Math", "signum", "D>D", {of_one_real, SIGNUM}},
    {"Math", "sqrt", "D>D", {of_one_real, SQRT}},
    {"Math", "cbrt", "D>D", {of_one_real, CBRT}},
    {"Math", "floor", "D>D", {of_one_real, FLOOR}},
    {"Math", "ceil", "D>D", {of_one_real, CEIL}},
    {"Math", "rint", "D>D", {of_one_real, RINT}},
    {"Math", "sin", "D>D", {of_one_real, SIN}},
    {"Math", "cos", "D>D", {of_one_real, COS}},
    {"Math", "tan", "D>D", {of_one_real, TAN}},
    {"Math", "asin", "D>D", {of_one_real, ASIN}},
    {"Math", "acos", "D>D", {of_one_real, ACOS}},
    {"Math", "atan", "D>D", {of_one_real, ATAN}},
    {"Math", "exp", "D>D", {of_one_real, EXP}},
    {"Math", "log", "D>D", {of_one_real, LOG}},
    {"Math", "log10", "D>D", {of_one_real, LOG10}},
    {"Math", "toRadians", "D>D", {of_one_real, RADIANS}},
    {"Math", "toDegrees", "D>D", {of_one_real, DEGREES}},
    {"Math", "sinh", "D>D", {of_one_real, SINH}},
    {"Math", "cosh", "D>D", {of_one_real, COSH}},
    {"Math", "tanh", "D>D", {of_one_real, TANH}},
    {"Math", "log1p", "D>D", {of_one_real, LOG1P}},
    {"Math", "expm1", "D>D", {of_one_real, EXPM1}},
    {"Math", "copySign", "FF>F", {of_two_reals, COPY_SIGN}},
    {"Math", "copySign", "DD>D", {of_two_reals, COPY_SIGN}},
    {"Math", "pow", "DD>D", {of_two_reals, POWER}},
    {"Math", "hypot", "DD>D", {of_two_reals, HYPOT}},
    {"Math", "atan2", "DD>D", {of_two_reals, ATAN2}},
    {"Math", "random", ">D", {math_random}},
    {"Integer", "max", "II>I", {whole_extreme, LARGER}},
    {"Integer", "min", "II>I", {whole_extreme, SMALLER}},
    {"Integer", "compare", "II>I", {whole_compare}},
    {"Integer", "signum", "I>I", {whole_compare}},
    {"Integer", "valueOf", "I>I", {unchanged}},
    {"Integer", "valueOf", "S>I", {parse_number, AS_INT32}},
    {"Integer", "parseInt", "S>I", {parse_number, AS_INT32}},
    {"Long", "parseLong", "S>J", {parse_number, AS_INT64}},
    {"Double", "parseDouble", "S>D", {parse_number, AS_DOUBLE}},
    {"Double", "isNaN", "D>Z", {is_nan}},
    {"Character", "isDigit", "C>Z", {of_character, IS_DIGIT}},
    {"Character", "isLetter", "C>Z", {of_character, IS_LETTER}},
    {"Character", "isLetterOrDigit", "C>Z", {of_character, IS_LETTER_OR_DIGIT}},
    {"Character", "isUpperCase", "C>Z", {of_character, IS_UPPER}},
    {"Character", "isLowerCase", "C>Z", {of_character, IS_LOWER}},
    {"Character", "isWhitespace", "C>Z", {of_character, IS_BLANK}},
    {"Character", "toUpperCase", "C>C", {of_character, TO_UPPER}},
    {"Character", "toLowerCase", "C>C", {of_character, TO_LOWER}},
    {0},
};
