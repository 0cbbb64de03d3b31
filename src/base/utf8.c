#include "base/utf8.h"

#include <string.h>

enum {
    TAIL_BITS = 6,
    TAIL_MARK = 0x80,
    TAIL_MASK = 0x3F,
    LAST_CODEPOINT = 0x10FFFF,
};
enum {
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
};

/* By the number of bytes that follow the first. */
static const struct {
    uint32_t mark;
    uint32_t payload;
    uint32_t least;
} FORMS[UTF8_MAX_BYTES] = {{.mark = 0x00, .payload = 0x7F, .least = 0},
                           {.mark = 0xC0, .payload = 0x1F, .least = 0x80},
                           {.mark = 0xE0, .payload = 0x0F, .least = 0x800},
                           {.mark = 0xF0, .payload = 0x07, .least = 0x10000}};

static bool is_tail(char byte) {
    return ((unsigned char)byte & ~TAIL_MASK) == TAIL_MARK;
}

static bool is_scalar(uint32_t codepoint) {
    return codepoint <= LAST_CODEPOINT &&
           (codepoint < FIRST_SURROGATE || codepoint > LAST_SURROGATE);
}

/* Returns the character's length in bytes, or 0 if it is malformed. */
static size_t decode(const char *text, size_t length, uint32_t *codepoint) {
    const uint32_t first = (unsigned char)text[0];
    for (size_t tails = 0; tails < UTF8_MAX_BYTES && tails < length; tails++) {
        if ((first & ~FORMS[tails].payload) != FORMS[tails].mark)
            continue;
        *codepoint = first & FORMS[tails].payload;
        for (size_t i = 1; i <= tails; i++) {
            if (!is_tail(text[i]))
                return 0;
            *codepoint = *codepoint << TAIL_BITS | ((unsigned char)text[i] & (uint32_t)TAIL_MASK);
        }
        return *codepoint >= FORMS[tails].least && is_scalar(*codepoint) ? tails + 1 : 0;
    }
    return 0;
}

uint32_t utf8_next(const char *text, size_t length, size_t *offset) {
    uint32_t codepoint = 0;
    const size_t size = decode(text + *offset, length - *offset, &codepoint);
    *offset += MAX(size, 1);
    return size > 0 ? codepoint : CODEPOINT_INVALID;
}

size_t utf8_previous(const char *text, size_t offset) {
    if (offset > 0)
        offset--;
    while (offset > 0 && is_tail(text[offset]))
        offset--;
    return offset;
}

size_t utf8_encode(uint32_t codepoint, char out[UTF8_MAX_BYTES]) {
    if (!is_scalar(codepoint))
        codepoint = CODEPOINT_INVALID;
    size_t tails = UTF8_MAX_BYTES - 1;
    while (tails > 0 && codepoint < FORMS[tails].least)
        tails--;
    for (size_t i = tails; i > 0; i--, codepoint >>= TAIL_BITS)
        out[i] = (char)(TAIL_MARK | (codepoint & TAIL_MASK));
    out[0] = (char)(FORMS[tails].mark | codepoint);
    return tails + 1;
}

bool utf8_valid(const char *text, size_t length) {
    for (size_t offset = 0; offset < length;) {
        uint32_t codepoint = 0;
        const size_t size = (unsigned char)text[offset] < ASCII_END
                                ? 1
                                : decode(text + offset, length - offset, &codepoint);
        if (size == 0)
            return false;
        offset += size;
    }
    return true;
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += !is_tail(text[i]);
    return count;
}

void utf8_copy(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size)
        length = utf8_previous(text, size);
    memmove(out, text, length);
    out[length] = '\0';
}

void utf8_mend(char *text) {
    const size_t length = strlen(text);
    for (size_t offset = 0; offset < length;) {
        uint32_t codepoint = 0;
        const size_t size = decode(text + offset, length - offset, &codepoint);
        if (size == 0)
            text[offset] = '?';
        offset += MAX(size, 1);
    }
}

uint32_t utf8_lower(uint32_t codepoint) {
    static const struct {
        uint32_t first;
        uint32_t last;
        uint32_t stride;
        uint32_t shift;
    } CAPITALS[] = {{.first = 'A', .last = 'Z', .stride = 1, .shift = 32},
                    {.first = 0xC0, .last = 0xD6, .stride = 1, .shift = 32},
                    {.first = 0xD8, .last = 0xDE, .stride = 1, .shift = 32},
                    {.first = 0x100, .last = 0x136, .stride = 2, .shift = 1},
                    {.first = 0x139, .last = 0x147, .stride = 2, .shift = 1},
                    {.first = 0x14A, .last = 0x176, .stride = 2, .shift = 1},
                    {.first = 0x179, .last = 0x17D, .stride = 2, .shift = 1},
                    {.first = 0x391, .last = 0x3AB, .stride = 1, .shift = 32},
                    {.first = 0x400, .last = 0x40F, .stride = 1, .shift = 80},
                    {.first = 0x410, .last = 0x42F, .stride = 1, .shift = 32},
                    {.first = 0x490, .last = 0x4BE, .stride = 2, .shift = 1}};
    for (int i = 0; i < COUNT_OF(CAPITALS) && codepoint >= CAPITALS[i].first; i++)
        if (codepoint <= CAPITALS[i].last &&
            (codepoint - CAPITALS[i].first) % CAPITALS[i].stride == 0)
            return codepoint + CAPITALS[i].shift;
    return codepoint;
}

bool utf8_is_space(uint32_t codepoint) {
    static const uint32_t RANGES[][2] = {{'\t', '\r'},     {' ', ' '},       {0xA0, 0xA0},
                                         {0x2000, 0x200B}, {0x202F, 0x202F}, {0x205F, 0x2060},
                                         {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
    for (int i = 0; i < COUNT_OF(RANGES) && codepoint >= RANGES[i][0]; i++)
        if (codepoint <= RANGES[i][1])
            return true;
    return false;
}
