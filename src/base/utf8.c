#include "base/utf8.h"

#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

/* Every byte of a character after its first has the form 10xxxxxx. */
enum {
    CONTINUATION_MASK = 0xC0,
    CONTINUATION_MARK = 0x80,
};

/* Not white space to Unicode, but as invisible, and left behind by word processors. */
enum {
    ZERO_WIDTH_SPACE = 0x200B,
    WORD_JOINER = 0x2060,
    ZERO_WIDTH_NO_BREAK_SPACE = 0xFEFF,
};

static bool is_continuation(char byte) {
    return ((unsigned char)byte & CONTINUATION_MASK) == CONTINUATION_MARK;
}

uint32_t utf8_next(const char *text, size_t length, size_t *offset) {
    const uint8_t *bytes = (const uint8_t *)text + *offset;
    if (bytes[0] < ASCII_END) {
        ++*offset;
        return bytes[0];
    }
    ucs4_t codepoint = 0;
    const int size = u8_mbtoucr(&codepoint, bytes, length - *offset);
    *offset += size > 0 ? (size_t)size : 1;
    return size > 0 ? codepoint : CODEPOINT_INVALID;
}

size_t utf8_previous(const char *text, size_t offset) {
    if (offset > 0)
        offset--;
    while (offset > 0 && is_continuation(text[offset]))
        offset--;
    return offset;
}

size_t utf8_encode(uint32_t codepoint, char out[UTF8_MAX_BYTES]) {
    int size = u8_uctomb((uint8_t *)out, codepoint, UTF8_MAX_BYTES);
    if (size < 0)
        size = u8_uctomb((uint8_t *)out, CODEPOINT_INVALID, UTF8_MAX_BYTES);
    return (size_t)size;
}

bool utf8_valid(const char *text, size_t length) {
    return length == 0 || !u8_check((const uint8_t *)text, length);
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += !is_continuation(text[i]);
    return count;
}

size_t utf8_ascii_length(const char *text, size_t length) {
    size_t count = 0;
    while (count < length && (uint8_t)text[count] < ASCII_END)
        count++;
    return count;
}

size_t utf8_width(const char *text, size_t length) {
    size_t width = 0;
    for (size_t offset = 0; offset < length;) {
        const int columns = uc_width(utf8_next(text, length, &offset), "UTF-8");
        width += columns < 0 ? 1 : (size_t)columns;
    }
    return width;
}

void utf8_copy(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size)
        length = utf8_previous(text, size);
    memmove(out, text, length);
    out[length] = '\0';
}

void utf8_mend(char *text) {
    const uint8_t *start = (const uint8_t *)text;
    const uint8_t *end = start + strlen(text);
    const uint8_t *malformed = u8_check(start, (size_t)(end - start));
    while (malformed) {
        text[malformed - start] = '?';
        malformed = u8_check(malformed, (size_t)(end - malformed));
    }
}

uint32_t utf8_lower(uint32_t codepoint) {
    return uc_tolower(codepoint);
}

bool utf8_is_space(uint32_t codepoint) {
    if (codepoint < ASCII_END)
        return codepoint == ' ' || (codepoint >= '\t' && codepoint <= '\r');
    return uc_is_property_white_space(codepoint) || codepoint == ZERO_WIDTH_SPACE ||
           codepoint == WORD_JOINER || codepoint == ZERO_WIDTH_NO_BREAK_SPACE;
}
