/* What the libraries of both languages do with strings. A Units borrows what it points to. */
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

/* The first or last place from `from` on where `part` is, or -1. The call is charged the work. */
int64_t units_find(NativeCall *call, Units units, Units part, int64_t from, bool last);

/* Reads the character at *at and moves past it. With `utf16`, a surrogate pair is one character. */
uint32_t units_next(Units units, bool utf16, int64_t *at);

/* Without the characters at either end that `is_blank` accepts. */
Units units_trim(Units units, bool (*is_blank)(uint32_t unit));

/* Adds them as UTF-8, joining surrogate pairs, until `out` holds `enough` bytes. */
void units_write(Units units, size_t enough, Buffer *out);

/* The same for reading a number, with the decimal digits of every script as 0 to 9. */
void units_write_digits(Units units, size_t enough, Buffer *out);

/* The same between quotes, with escapes for the quote and for what cannot be seen. */
void units_write_quoted(Units units, char quote, size_t enough, Buffer *out);

/* Whether a character shows as itself between quotes: the space, and all that is neither a
 * separator, a control, a format mark, private nor unassigned. */
bool unit_is_printable(uint32_t codepoint);

/* Adds a character as \xe9, \u03a3 or \U0001f600. */
void unit_write_escaped(uint32_t codepoint, Buffer *out);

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
