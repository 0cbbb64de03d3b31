/* What the libraries of both languages do with strings and with numbers as text. A Units borrows
 * what it points to. */
#pragma once

#include "games/karel/machine/native.h"

typedef struct {
    const uint32_t *items;
    int64_t length;
} Units;

static inline Units units_of(const Heap *heap, Value string) {
    Object *object = heap_object(heap, string);
    return (Units){.items = object_units(object), .length = object->length};
}

static inline Units units_part(Units units, int64_t start, int64_t end) {
    return (Units){.items = units.items + start, .length = end - start};
}

/* The difference of the first units that differ, or else of the lengths. */
int64_t units_compare(Units a, Units b);
bool units_start_with(Units units, Units prefix);
bool units_end_with(Units units, Units suffix);

/* The first or last place from `from` on where `part` is, or -1. The work is charged to the call.
 */
int64_t units_find(NativeCall *call, Units units, Units part, int64_t from, bool last);

uint32_t unit_upper(uint32_t unit);
bool unit_is_letter(uint32_t unit);

/* Adds them as UTF-8, joining surrogate pairs, until `out` holds `enough` bytes. */
void units_write(Units units, size_t enough, Buffer *out);

/* The same between quotes, with escapes for the quote and for what cannot be seen. */
void units_write_quoted(Units units, char quote, size_t enough, Buffer *out);

/* Writes a character as UTF-16, and returns how many units that took. */
size_t unit_split(uint32_t codepoint, uint32_t out[2]);

/* These make a string and return it from the call. They are false if the run has failed for want of
 * memory. */
bool strings_return_joined(NativeCall *call, Units first, Units second);
bool strings_return_repeated(NativeCall *call, Units units, int64_t times);
bool strings_return_replaced(NativeCall *call, Units units, Units old, Units replacement);
bool strings_return_buffer(NativeCall *call, Buffer *text); /* frees the buffer */

/* Makes a string from UTF-8, in the encoding of the program's language. */
bool strings_make(NativeCall *call, const char *text, size_t length, Value *string);

/* The fewest decimal digits that read back as a finite number's magnitude: d.ddd times ten to the
 * `exponent`. */
enum { REAL_DIGITS_SIZE = 32 };

typedef struct {
    char digits[REAL_DIGITS_SIZE];
    int exponent;
} RealDigits;

RealDigits real_digits(Value real);

/* Adds them without an exponent, with at least one digit on each side of the point. */
void real_digits_write(const RealDigits *real, Buffer *out);
