/* Math, Number, the methods of numbers, and reading numbers from strings. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "games/karel/lang/javascript/runtime/numbers.h"

#include <float.h>

enum {
    LARGEST_BASE = 36,
    MOST_DIGITS = 100,
    WORD_BITS = 32,
};

#define LARGEST_SAFE_INTEGER 9007199254740991.0

/* Halves go up, and what rounds to zero keeps its sign. */
static double round_half_up(double x) {
    const double below = floor(x);
    return copysign(x - below >= 0.5 ? below + 1 : below, x);
}

static double sign(double x) {
    return x == 0 || isnan(x) ? x : copysign(1, x);
}

static double single(double x) {
    return (double)(float)x;
}

static double leading_zeros(double x) {
    return js_low_bits(x) ? __builtin_clz(js_low_bits(x)) : WORD_BITS;
}

static double low_product(double x, double y) {
    return (int32_t)(js_low_bits(x) * js_low_bits(y));
}

/* These two tell the zeros apart, and let NaN win. */
static double larger(double x, double y) {
    return isnan(x) || x > y || (x == y && !signbit(x)) ? x : y;
}

static double smaller(double x, double y) {
    return -larger(-x, -y);
}

static bool of_one(NativeCall *call) {
    const JsBuiltin *builtin = call->arguments[JS_CALLEE].entry;
    double x;
    return js_to_number(call, js_argument(call, 0), &x) &&
           native_return(call, value_double(builtin->apply(x)));
}

typedef enum { POWER, ANGLE, LOW_PRODUCT } OfTwo;

static bool of_two(NativeCall *call) {
    static double (*const functions[])(double, double) = {js_power, atan2, low_product};
    double x;
    double y;
    return js_to_number(call, js_argument(call, 0), &x) &&
           js_to_number(call, js_argument(call, 1), &y) &&
           native_return(call, value_double(functions[call->variant](x, y)));
}

typedef enum { LARGEST, SMALLEST, LENGTH } OfMany;

static bool of_many(NativeCall *call) {
    static double (*const functions[])(double, double) = {larger, smaller, hypot};
    double result =
        call->variant == LENGTH ? 0 : copysign(HUGE_VAL, call->variant == LARGEST ? -1 : 1);
    for (int i = 0; i < js_argument_count(call); i++) {
        double x;
        if (!js_to_number(call, js_argument(call, i), &x))
            return false;
        result = functions[call->variant](result, x);
    }
    return native_return(call, value_double(result));
}

static bool draw_random(NativeCall *call) {
    return native_return(call, value_double(native_random(call)));
}

#define OF_ONE(text, function) \
    { .name = (text), .native = {.run = of_one}, .apply = (function) }

const JsBuiltin js_math[] = {
    OF_ONE("floor", floor),
    OF_ONE("ceil", ceil),
    OF_ONE("round", round_half_up),
    OF_ONE("trunc", trunc),
    OF_ONE("abs", fabs),
    OF_ONE("sqrt", sqrt),
    OF_ONE("sign", sign),
    OF_ONE("cbrt", cbrt),
    OF_ONE("sin", sin),
    OF_ONE("cos", cos),
    OF_ONE("tan", tan),
    OF_ONE("asin", asin),
    OF_ONE("acos", acos),
    OF_ONE("atan", atan),
    OF_ONE("sinh", sinh),
    OF_ONE("cosh", cosh),
    OF_ONE("tanh", tanh),
    OF_ONE("asinh", asinh),
    OF_ONE("acosh", acosh),
    OF_ONE("atanh", atanh),
    OF_ONE("exp", exp),
    OF_ONE("expm1", expm1),
    OF_ONE("log", log),
    OF_ONE("log2", log2),
    OF_ONE("log10", log10),
    OF_ONE("log1p", log1p),
    OF_ONE("fround", single),
    OF_ONE("clz32", leading_zeros),
    JS_BUILTIN("max", of_many, LARGEST),
    JS_BUILTIN("min", of_many, SMALLEST),
    JS_BUILTIN("hypot", of_many, LENGTH),
    JS_BUILTIN("random", draw_random, 0),
    JS_BUILTIN("pow", of_two, POWER),
    JS_BUILTIN("atan2", of_two, ANGLE),
    JS_BUILTIN("imul", of_two, LOW_PRODUCT),
    {.name = "PI", .number = 3.141592653589793},
    {.name = "E", .number = 2.718281828459045},
    {.name = "LN2", .number = 0.6931471805599453},
    {.name = "LN10", .number = 2.302585092994046},
    {.name = "LOG2E", .number = 1.4426950408889634},
    {.name = "LOG10E", .number = 0.4342944819032518},
    {.name = "SQRT2", .number = 1.4142135623730951},
    {.name = "SQRT1_2", .number = 0.7071067811865476},
    {0},
};

typedef enum { NEXT_INT, NEXT_FLOAT, NEXT_BOOLEAN, NEXT_COLOR } Draw;

/* Two arguments are the ends of the range, both included for whole numbers. One is its size. */
static bool randomize(NativeCall *call) {
    enum { COLORS = 0x1000000 };
    const bool ranged = js_argument_count(call) > 1;
    double low = 0;
    double high = 0.5;
    if ((ranged && !js_to_number(call, js_argument(call, 0), &low)) ||
        (js_argument_count(call) && !js_to_number(call, js_argument(call, ranged), &high)))
        return false;
    const double unit = native_random(call);
    switch (call->variant) {
    case NEXT_INT:
        return native_return(call,
                             value_double(floor(low) + floor(unit * (high - floor(low) + ranged))));
    case NEXT_FLOAT: return native_return(call, value_double(low + unit * (high - low)));
    case NEXT_BOOLEAN: return native_return(call, value_bool(unit < high));
    default:
        return js_make_text(call, format_label("#%06x", (unsigned)(unit * COLORS)).text,
                            &call->arguments[0]);
    }
}

const JsBuiltin js_randomizer[] = {
    JS_BUILTIN("nextInt", randomize, NEXT_INT),
    JS_BUILTIN("nextFloat", randomize, NEXT_FLOAT),
    JS_BUILTIN("nextBoolean", randomize, NEXT_BOOLEAN),
    JS_BUILTIN("nextColor", randomize, NEXT_COLOR),
    {0},
};

static bool answer(JsNumberQuestion question, double x) {
    if (question == JS_IS_NAN)
        return isnan(x);
    return isfinite(x) && (question == JS_IS_FINITE || x == floor(x)) &&
           (question != JS_IS_SAFE_INTEGER || fabs(x) <= LARGEST_SAFE_INTEGER);
}

bool js_convert_to_number(NativeCall *call) {
    double x = 0;
    if ((call->variant != JS_TO_NUMBER || js_argument_count(call)) &&
        !js_to_number(call, js_argument(call, 0), &x))
        return false;
    return native_return(call, call->variant == JS_TO_NUMBER
                                   ? value_double(x)
                                   : value_bool(answer((JsNumberQuestion)call->variant, x)));
}

/* Number's own questions convert nothing. */
static bool ask(NativeCall *call) {
    const Value value = js_argument(call, 0);
    return native_return(call, value_bool(value.tag == VALUE_DOUBLE &&
                                          answer((JsNumberQuestion)call->variant, value.real)));
}

static bool read_text(NativeCall *call, Buffer *text) {
    Value string;
    if (!js_to_string(call, js_argument(call, 0), &string))
        return false;
    js_write_trimmed(units_of(call->heap, string), text);
    native_charge(call, (uint64_t)units_of(call->heap, string).length * sizeof(Value));
    return true;
}

bool js_parse_integer(NativeCall *call) {
    Buffer text = {0};
    double radix = 0;
    const bool read = read_text(call, &text) && js_to_number(call, js_argument(call, 1), &radix);
    int base = (int32_t)js_low_bits(radix);
    const char *digits = buffer_text(&text);
    const double direction = *digits == '-' ? -1 : 1;
    digits += *digits == '-' || *digits == '+';
    if ((base == 0 || base == HEXADECIMAL) && digits[0] == '0' &&
        (digits[1] == 'x' || digits[1] == 'X')) {
        base = HEXADECIMAL;
        digits += 2;
    }
    size_t used;
    const bool known = base == 0 || (base >= 2 && base <= LARGEST_BASE);
    const double number =
        known ? js_parse_digits(digits, base ? base : DECIMAL, &used) : (double)NAN;
    buffer_free(&text);
    return read && native_return(call, value_double(direction * number));
}

bool js_parse_float(NativeCall *call) {
    Buffer text = {0};
    size_t used;
    const bool read = read_text(call, &text);
    const double number = js_parse_decimal(buffer_text(&text), &used);
    buffer_free(&text);
    return read && native_return(call, value_double(number));
}

const JsBuiltin js_number_functions[] = {
    JS_BUILTIN("isInteger", ask, JS_IS_INTEGER),
    JS_BUILTIN("isSafeInteger", ask, JS_IS_SAFE_INTEGER),
    JS_BUILTIN("isFinite", ask, JS_IS_FINITE),
    JS_BUILTIN("isNaN", ask, JS_IS_NAN),
    JS_BUILTIN("parseInt", js_parse_integer, 0),
    JS_BUILTIN("parseFloat", js_parse_float, 0),
    {.name = "MAX_SAFE_INTEGER", .number = LARGEST_SAFE_INTEGER},
    {.name = "MIN_SAFE_INTEGER", .number = -LARGEST_SAFE_INTEGER},
    {.name = "MAX_VALUE", .number = DBL_MAX},
    {.name = "MIN_VALUE", .number = DBL_TRUE_MIN},
    {.name = "EPSILON", .number = DBL_EPSILON},
    {.name = "POSITIVE_INFINITY", .number = (double)INFINITY},
    {.name = "NEGATIVE_INFINITY", .number = -(double)INFINITY},
    {.name = "NaN", .number = (double)NAN},
    {0},
};

typedef enum { IN_BASE, FIXED, PRECISION } Notation;

static bool write_number(NativeCall *call) {
    static const struct {
        int lowest;
        int highest;
        void (*write)(double number, int argument, Buffer *out);
    } notations[] = {
        [IN_BASE] = {.lowest = 2, .highest = LARGEST_BASE, .write = js_write_in_base},
        [FIXED] = {.lowest = 0, .highest = MOST_DIGITS, .write = js_write_fixed},
        [PRECISION] = {.lowest = 1, .highest = MOST_DIGITS, .write = js_write_precision},
    };
    const Value receiver = call->arguments[JS_RECEIVER];
    const Notation notation = (Notation)call->variant;
    double argument;
    if (receiver.tag != VALUE_DOUBLE)
        return js_wrong_receiver(call, "numbers");
    if (!js_to_whole(call, js_argument(call, 0), notation == IN_BASE ? DECIMAL : 0, &argument))
        return false;
    const bool plain = (notation == IN_BASE && argument == DECIMAL) ||
                       (notation == PRECISION &&
                        (js_is_undefined(js_argument(call, 0)) || !isfinite(receiver.real)));
    if (!plain && (argument < notations[notation].lowest || argument > notations[notation].highest))
        return native_raise(call, "RangeError", "`%s` needs a number from %d to %d",
                            js_code_here(call).text, notations[notation].lowest,
                            notations[notation].highest);
    Buffer text = {0};
    if (plain || !isfinite(receiver.real))
        js_write_number(receiver.real, &text);
    else
        notations[notation].write(receiver.real, (int)argument, &text);
    native_charge(call, KIB);
    return strings_return_buffer(call, &text);
}

const JsBuiltin js_number_methods[] = {
    JS_BUILTIN("toString", write_number, IN_BASE),
    JS_BUILTIN("toFixed", write_number, FIXED),
    JS_BUILTIN("toPrecision", write_number, PRECISION),
    {0},
};
