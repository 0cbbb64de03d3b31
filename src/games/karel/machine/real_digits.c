#include "games/karel/machine/real_digits.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

/* Prints with more and more digits until the text reads back as the number. For a normal number
 * the search can start at the precision that its type always keeps, where any shorter form shows
 * as trailing zeros. */
static void print_shortest(double magnitude, bool single, char text[REAL_DIGITS_SIZE]) {
    const bool subnormal = magnitude < (single ? (double)FLT_MIN : DBL_MIN);
    const int always_kept = single ? FLT_DIG : DBL_DIG;
    for (int digits = subnormal ? 1 : always_kept; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, REAL_DIGITS_SIZE, "%.*e", digits - 1, magnitude);
        const double read_back = single ? (double)strtof(text, NULL) : strtod(text, NULL);
        if (read_back == magnitude)
            return;
    }
}

RealDigits real_digits(Value real) {
    char text[REAL_DIGITS_SIZE];
    print_shortest(fabs(real.real), real.tag == VALUE_FLOAT, text);
    RealDigits result = {0};
    size_t count = 0;
    const char *at = text;
    for (; *at && *at != 'e'; at++)
        if (*at != '.')
            result.digits[count++] = *at;
    while (count > 1 && result.digits[count - 1] == '0')
        result.digits[--count] = '\0';
    result.exponent = *at ? (int)strtol(at + 1, NULL, DECIMAL) : 0;
    return result;
}

void real_digits_write(const RealDigits *real, Buffer *out) {
    const int count = (int)strlen(real->digits);
    const int point = real->exponent + 1;
    /* Positions before the first digit and after the last hold zeros. */
    for (int i = MIN(point - 1, 0); i < MAX(count, point + 1); i++) {
        if (i == point)
            buffer_add_char(out, '.');
        buffer_add_bytes(out, i >= 0 && i < count ? &real->digits[i] : "0", 1);
    }
}
