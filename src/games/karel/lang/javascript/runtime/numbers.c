#include "games/karel/lang/javascript/runtime/numbers.h"

#include "base/str.h"
#include "games/karel/machine/real_digits.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    OCTAL = 8,
    LARGEST_PLAIN_EXPONENT = 20,
    SMALLEST_PLAIN_EXPONENT = -6,
    EXACT_DIGITS = 800, /* more than the decimal expansion of any double has */
    EXACT_SIZE = EXACT_DIGITS + 16,
};

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
static const double EXACT_WHOLE_NUMBERS = 9007199254740992.0;
static const double FIRST_WITH_EXPONENT = 1e21;
static const double LOW_BITS_RANGE = 4294967296.0;

double js_parse_digits(const char *text, int base, size_t *used) {
    long double number = 0;
    size_t at = 0;
    for (const char *digit;
         (digit = memchr(DIGITS, tolower((unsigned char)text[at]), (size_t)base)); at++)
        number = number * base + (int)(digit - DIGITS);
    *used = at;
    if (at == 0 || base != DECIMAL)
        return at ? (double)number : (double)NAN;
    char *digits = memory_copy(text, at + 1);
    digits[at] = '\0';
    const double rounded = strtod(digits, NULL);
    free(digits);
    return rounded;
}

double js_parse_decimal(const char *text, size_t *used) {
    const size_t sign = *text == '+' || *text == '-';
    const char *rest = text + sign;
    const bool hexadecimal = rest[0] == '0' && tolower((unsigned char)rest[1]) == 'x';
    *used = 0;
    if (hexadecimal || string_starts_with(rest, "Infinity")) {
        *used = sign + (hexadecimal ? 1 : strlen("Infinity"));
        return copysign(hexadecimal ? 0 : HUGE_VAL, *text == '-' ? -1 : 1);
    }
    if (!isdigit((unsigned char)rest[*rest == '.']))
        return (double)NAN;
    char *end;
    const double number = strtod(text, &end);
    *used = (size_t)(end - text);
    return number;
}

double js_parse_number(const char *text) {
    if (!*text)
        return 0;
    const int prefix = *text == '0' ? tolower((unsigned char)text[1]) : 0;
    const int base = prefix == 'x' ? HEXADECIMAL : prefix == 'o' ? OCTAL : prefix == 'b' ? 2 : 0;
    size_t used;
    text += base ? 2 : 0;
    const double number = base ? js_parse_digits(text, base, &used) : js_parse_decimal(text, &used);
    return text[used] ? (double)NAN : number;
}

/* d.ddd times ten to the `exponent`, with zeros wherever the digits do not reach. */
static void write_plain(const char *digits, int exponent, int decimals, Buffer *out) {
    const int count = (int)strlen(digits);
    const int point = exponent + 1;
    for (int i = MIN(point - 1, 0); i < point + decimals; i++) {
        if (i == point)
            buffer_add_char(out, '.');
        buffer_add_bytes(out, i >= 0 && i < count ? &digits[i] : "0", 1);
    }
}

static void write_digits(const char *digits, int exponent, int largest_plain, Buffer *out) {
    const int decimals = (int)strlen(digits) - 1;
    const bool plain = exponent >= SMALLEST_PLAIN_EXPONENT && exponent <= largest_plain;
    write_plain(digits, plain ? exponent : 0, plain ? MAX(decimals - exponent, 0) : decimals, out);
    if (!plain)
        buffer_printf(out, "e%+d", exponent);
}

void js_write_number(double number, Buffer *out) {
    if (number < 0)
        buffer_add_char(out, '-');
    number = fabs(number);
    if (!isfinite(number)) {
        buffer_add(out, isnan(number) ? "NaN" : "Infinity");
    } else if (number < EXACT_WHOLE_NUMBERS && number == floor(number)) {
        buffer_printf(out, "%" PRId64, (int64_t)number);
    } else {
        const RealDigits shortest = real_digits(value_double(number));
        write_digits(shortest.digits, shortest.exponent, LARGEST_PLAIN_EXPONENT, out);
    }
}

/* The digits of a fraction, up to the first that tells it from the doubles on either side. Returns
 * the carry into the whole part. */
static int write_fraction(double magnitude, int base, Buffer *digits) {
    double fraction = magnitude - floor(magnitude);
    double margin = fmax((nextafter(magnitude, HUGE_VAL) - magnitude) / 2, nextafter(0, 1));
    while (fraction >= margin) {
        fraction *= base;
        margin *= base;
        int digit = (int)fraction;
        fraction -= digit;
        const bool up = (fraction > 0.5 || (fraction == 0.5 && digit % 2)) && fraction + margin > 1;
        while (up && ++digit == base) {
            if (!digits->length)
                return 1;
            digit = (int)(strchr(DIGITS, digits->chars[digits->length - 1]) - DIGITS);
            buffer_splice(digits, digits->length - 1, 1, "", 0);
        }
        buffer_add_char(digits, DIGITS[digit]);
        if (up)
            break;
    }
    return 0;
}

void js_write_in_base(double number, int base, Buffer *out) {
    Buffer fraction = {0};
    double whole = floor(fabs(number)) + write_fraction(fabs(number), base, &fraction);
    if (number < 0)
        buffer_add_char(out, '-');
    const size_t start = out->length;
    while (whole / base >= EXACT_WHOLE_NUMBERS) {
        buffer_add_char(out, '0');
        whole /= base;
    }
    do {
        const double digit = fmod(whole, base);
        buffer_splice(out, start, 0, &DIGITS[(int)digit], 1);
        whole = (whole - digit) / base;
    } while (whole > 0);
    if (fraction.length)
        buffer_printf(out, ".%s", fraction.chars);
    buffer_free(&fraction);
}

/* All the decimal digits of a number's magnitude. Returns the first one's power of ten. */
static int expand(double number, char digits[EXACT_SIZE]) {
    snprintf(digits, EXACT_SIZE, "%.*e", EXACT_DIGITS, fabs(number));
    char *exponent = strchr(digits, 'e');
    const int power = (int)strtol(exponent + 1, NULL, DECIMAL);
    *exponent = '\0';
    memmove(digits + 1, digits + 2, EXACT_DIGITS + 1);
    return power;
}

/* Keeps `count` digits. An exact half goes up, where printf would go to the even digit. Returns 1
 * if that has made the number a power of ten longer. */
static int round_half_up(char digits[EXACT_SIZE], int count) {
    const bool up = count >= 0 && digits[count] >= '5';
    digits[MAX(count, 0)] = '\0';
    if (!up)
        return 0;
    while (count > 0 && digits[count - 1] == '9')
        digits[--count] = '0';
    if (count > 0) {
        digits[count - 1]++;
        return 0;
    }
    if (!digits[0])
        digits[1] = '\0';
    digits[0] = '1';
    return 1;
}

void js_write_fixed(double number, int decimals, Buffer *out) {
    if (fabs(number) >= FIRST_WITH_EXPONENT) {
        js_write_number(number, out);
        return;
    }
    char digits[EXACT_SIZE];
    int exponent = expand(number, digits);
    exponent += round_half_up(digits, exponent + 1 + decimals);
    if (number < 0)
        buffer_add_char(out, '-');
    write_plain(digits, exponent, decimals, out);
}

void js_write_precision(double number, int precision, Buffer *out) {
    char digits[EXACT_SIZE];
    int exponent = expand(number, digits);
    exponent += round_half_up(digits, precision);
    if (number < 0)
        buffer_add_char(out, '-');
    write_digits(digits, exponent, precision - 1, out);
}

uint32_t js_low_bits(double number) {
    if (fabs(number) < EXACT_WHOLE_NUMBERS)
        return (uint32_t)(int64_t)number;
    return isfinite(number) ? (uint32_t)(int64_t)fmod(number, LOW_BITS_RANGE) : 0;
}

/* C makes 1 of any power of 1, and of an infinite power of -1. */
double js_power(double base, double exponent) {
    return fabs(base) == 1 && !isfinite(exponent) ? (double)NAN : pow(base, exponent);
}
