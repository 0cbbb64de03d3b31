/* Floating-point numbers as the short decimal text that both languages print. */
#pragma once

#include "base/buffer.h"
#include "games/karel/machine/value.h"

enum { REAL_DIGITS_SIZE = 32 };

/* d.ddd times ten to the `exponent`. */
typedef struct {
    char digits[REAL_DIGITS_SIZE];
    int exponent;
} RealDigits;

/* The fewest decimal digits that read back as a finite number's magnitude. */
RealDigits real_digits(Value real);

/* Adds them without an exponent, with at least one digit on each side of the point. */
void real_digits_write(const RealDigits *real, Buffer *out);
