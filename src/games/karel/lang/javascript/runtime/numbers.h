/* JavaScript's numbers to and from text. Every number is a double. */
#pragma once

#include "base/buffer.h"
#include "games/karel/machine/value.h"

/* As many digits in that base as there are; NaN if none. */
double js_parse_digits(const char *text, int base, size_t *used);

/* As `parseFloat` reads it: the longest decimal number or `Infinity` at the start; NaN if none. */
double js_parse_decimal(const char *text, size_t *used);

/* As `Number` reads it once the blanks around it are gone; NaN unless it is all one number. */
double js_parse_number(const char *text);

void js_write_number(double number, Buffer *out);

/* `toString(base)`, `toFixed` and `toPrecision`, for finite numbers and arguments in range. */
void js_write_in_base(double number, int base, Buffer *out);
void js_write_fixed(double number, int decimals, Buffer *out);
void js_write_precision(double number, int precision, Buffer *out);

/* The low 32 bits of the whole part, which the bitwise operators work on. */
uint32_t js_low_bits(double number);

double js_power(double base, double exponent);
