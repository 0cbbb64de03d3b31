/* UTF-8, the encoding of every string in the program. Nothing here allocates. */
#pragma once

#include "base/common.h"

enum {
    UTF8_MAX_BYTES = 4,
    ASCII_END = 0x80,
    CODEPOINT_NO_BREAK_SPACE = 0xA0,
    CODEPOINT_INVALID = 0xFFFD,
};

/* Reads the character at *offset (below `length`) and moves past it. A malformed byte reads as
 * CODEPOINT_INVALID. */
uint32_t utf8_next(const char *text, size_t length, size_t *offset);

/* The offset of the character before `offset`, or 0. */
size_t utf8_previous(const char *text, size_t offset);

/* Returns the number of bytes written. No NUL is added. */
size_t utf8_encode(uint32_t codepoint, char out[UTF8_MAX_BYTES]);

bool utf8_valid(const char *text, size_t length);
size_t utf8_count(const char *text, size_t length);        /* characters */
size_t utf8_ascii_length(const char *text, size_t length); /* before the first other byte */

/* The columns that text takes in a terminal: two for a Chinese character, none for a combining
 * accent. A control character takes one, as escape_terminal writes it. */
size_t utf8_width(const char *text, size_t length);

/* Copies as many whole characters as fit, with a NUL. */
void utf8_copy(char *out, size_t size, const char *text);

/* Turns each malformed byte into '?'. */
void utf8_mend(char *text);

/* A character's simple lower case, or the character itself if it has none. */
uint32_t utf8_lower(uint32_t codepoint);

/* A blank of any width, a line end, or an invisible mark that word processors leave behind. */
bool utf8_is_space(uint32_t codepoint);
