/* Grapheme clusters: what a reader takes for one character, such as a letter with its accents, a
 * Korean syllable or a flag. Offsets are bytes of UTF-8. Nothing here allocates. */
#pragma once

#include "base/common.h"

/* The end of the one that starts at `offset`; `length` if that is the end already. */
size_t grapheme_next(const char *text, size_t length, size_t offset);

/* The start of the one that ends at `offset`, or 0. */
size_t grapheme_previous(const char *text, size_t offset);
