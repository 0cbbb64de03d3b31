/* Small helpers for NUL-terminated strings. Those that return `char *` allocate, and the caller
 * frees. */
#pragma once

#include "base/memory.h"

NEVER_NULL char *string_copy(const char *text);
NEVER_NULL char *string_copy_part(const char *text, size_t length);
NEVER_NULL char *string_printf(const char *format, ...) PRINTF_LIKE(1, 2);

/* Without leading and trailing blanks of any kind. */
NEVER_NULL char *string_trimmed(const char *text);

bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *text, const char *prefix);

/* These ignore letter case. */
int string_compare_folded(const char *a, const char *b);
bool string_equal_folded(const char *a, const char *b);
bool string_ends_with_folded(const char *text, const char *suffix);
bool string_contains_folded(const char *text, const char *part);

/* The position of `text` among `count` names, ignoring case, or -1. */
int string_index(const char *text, const char *const *names, int count);

/* Exactly `length` bytes of decimal digits, with an optional sign for the first. False on anything
 * else or overflow. */
bool string_to_int(const char *text, size_t length, int64_t *value);
bool string_to_u64(const char *text, size_t length, uint64_t *value);

/* How many letters must be added, dropped, changed or swapped to turn one word into the other,
 * ignoring ASCII case. Words over 64 bytes count as far apart. For "did you mean". */
int string_distance(const char *a, const char *b);
