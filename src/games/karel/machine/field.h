/* A field of formatted text, such as `%-5d` or `{:>8.2f}`: reading it, and laying a value out in
 * it. */
#pragma once

#include "games/karel/machine/strings.h"

enum {
    FIELD_WIDEST = 10000,
    FIELD_GROUP_DIGITS = 3,
};

typedef struct {
    uint32_t fill;  /* 0 for a blank */
    char align;     /* one of < > ^, or = for after the sign; 0 for the right */
    char sign;      /* what stands before a number that is not negative, or 0 */
    char grouping;  /* between thousands, or 0 */
    bool alternate; /* # */
    /* a precision of -1 is none */
    int width;
    int precision;
    char conversion;
} FieldFormat;

/* Takes the first character if it is one of these, and returns it; else 0. */
uint32_t field_take_any(Units *text, const char *choices);

/* Takes digits from the front of the text. The number is at most FIELD_WIDEST. */
int field_take_number(Units *text);

/* Adds the text up to the next `%` field to `out`, and reads that field. False at the end. */
bool field_next_percent(Units *format, Buffer *out, FieldFormat *field);
void field_read_percent(Units *format, FieldFormat *field); /* from just after the `%` */

/* Adds the text with the field's padding. A number gets the sign and grouping; anything else is cut
 * to the precision. */
void field_lay_out(const FieldFormat *field, Buffer *text, bool number, Buffer *out);
