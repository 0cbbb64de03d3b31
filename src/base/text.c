#include "base/text.h"

#include "base/file.h"
#include "base/utf8.h"

#include <limits.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
};
enum {
    SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
    FIRST_ASTRAL = 0x10000,
    WIDEST_GROWTH = 3,
    DOS_END_OF_FILE = 0x1A,
};

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

/* Where Windows-1252 differs from Latin-1: the bytes from 0x80. */
static const uint16_t WINDOWS_1252[] = {
    0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x8D,   0x017D, 0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

static uint32_t from_1252(unsigned char byte) {
    const int index = byte - ASCII_END;
    return index >= 0 && index < COUNT_OF(WINDOWS_1252) ? WINDOWS_1252[index] : byte;
}

/* The byte for a character, or -1 if there is none. */
static int to_1252(uint32_t codepoint) {
    if (codepoint < ASCII_END)
        return (int)codepoint;
    for (int byte = ASCII_END; byte <= UCHAR_MAX; byte++)
        if (from_1252((unsigned char)byte) == codepoint)
            return byte;
    return -1;
}

static uint32_t unit_at(const char *bytes, bool big_endian) {
    return (uint32_t)(unsigned char)bytes[!big_endian] << CHAR_BIT |
           (unsigned char)bytes[big_endian];
}

static Encoding detect_encoding(const char *bytes, size_t length) {
    if (length >= 2 && unit_at(bytes, false) == BYTE_ORDER_MARK)
        return ENCODING_UTF16_LE;
    if (length >= 2 && unit_at(bytes, true) == BYTE_ORDER_MARK)
        return ENCODING_UTF16_BE;
    return utf8_valid(bytes, length) ? ENCODING_UTF8 : ENCODING_1252;
}

static size_t convert_utf16(const char *bytes, size_t length, bool big_endian, char *out) {
    size_t written = 0;
    for (size_t at = 2; at + 1 < length; at += 2) {
        uint32_t codepoint = unit_at(bytes + at, big_endian);
        const uint32_t next = at + 2 + 1 < length ? unit_at(bytes + at + 2, big_endian) : 0;
        if ((codepoint & ~(uint32_t)SURROGATE_MASK) == HIGH_SURROGATE &&
            (next & ~(uint32_t)SURROGATE_MASK) == LOW_SURROGATE) {
            codepoint = FIRST_ASTRAL +
                        ((codepoint & SURROGATE_MASK) << SURROGATE_BITS | (next & SURROGATE_MASK));
            at += 2;
        }
        written += utf8_encode(codepoint, out + written);
    }
    return written;
}

static bool convert_to_utf8(Text *text, Error *error) {
    const Encoding encoding = text->form.encoding;
    if (encoding != ENCODING_1252 && text->length % 2 != 0)
        return error_set(error, "this UTF-16 file stops in the middle of a character");
    char *out = memory_try(text->length + 1, WIDEST_GROWTH, error);
    if (!out)
        return false;
    size_t written = 0;
    if (encoding == ENCODING_1252)
        for (size_t i = 0; i < text->length; i++)
            written += utf8_encode(from_1252((unsigned char)text->chars[i]), out + written);
    else
        written = convert_utf16(text->chars, text->length, encoding == ENCODING_UTF16_BE, out);
    free(text->chars);
    text->chars = out;
    text->length = written;
    return true;
}

static void normalise_line_ends(Text *text) {
    char *chars = text->chars;
    const char *first = strpbrk(chars, "\r\n");
    if (first && *first == '\r')
        text->form.line_end = first[1] == '\n' ? LINE_END_CRLF : LINE_END_CR;
    if (!memchr(chars, '\r', text->length))
        return;
    size_t written = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (chars[i] != '\r')
            chars[written++] = chars[i];
        else if (chars[i + 1] != '\n')
            chars[written++] = '\n';
    }
    chars[text->length = written] = '\0';
}

static bool decode_in_place(Text *text, Error *error) {
    const size_t mark = sizeof UTF8_MARK - 1;
    const bool marked = text->length >= mark && memcmp(text->chars, UTF8_MARK, mark) == 0;
    if (marked)
        memmove(text->chars, text->chars + mark, text->length -= mark);
    text->form.encoding = detect_encoding(text->chars, text->length);
    if (text->form.encoding != ENCODING_UTF8 && !convert_to_utf8(text, error))
        return false;
    if (marked)
        text->form.encoding = ENCODING_UTF8_MARKED;
    if (memchr(text->chars, '\0', text->length))
        return error_set(error, "this is not a plain text file; save it as text, in UTF-8");
    if (text->length > 0 && text->chars[text->length - 1] == DOS_END_OF_FILE)
        text->length--;
    text->chars[text->length] = '\0';
    normalise_line_ends(text);
    return true;
}

bool text_adopt(char *bytes, size_t length, Text *text, Error *error) {
    Text decoded = {.length = length};
    decoded.chars = bytes;
    if (!decode_in_place(&decoded, error)) {
        text_free(&decoded);
        return false;
    }
    *text = decoded;
    return true;
}

bool text_decode(const void *bytes, size_t length, Text *text, Error *error) {
    char *copy = memory_try(length + 1, 1, error);
    if (!copy)
        return false;
    if (length > 0)
        memcpy(copy, bytes, length);
    return text_adopt(copy, length, text, error);
}

bool text_read_file(const char *path, size_t limit, Text *text, Error *error) {
    size_t length = 0;
    char *bytes = file_read(path, limit, &length, error);
    return (bytes && text_adopt(bytes, length, text, error)) || error_in_file(error, path);
}

void text_free(Text *text) {
    free(text->chars);
    *text = (Text){0};
}

static void add_unit(Buffer *out, uint32_t unit, bool big_endian) {
    char bytes[2];
    bytes[!big_endian] = (char)(unit >> CHAR_BIT);
    bytes[big_endian] = (char)(unit & UCHAR_MAX);
    buffer_add_bytes(out, bytes, sizeof bytes);
}

static void add_encoded(Buffer *out, uint32_t codepoint, Encoding encoding) {
    const bool big_endian = encoding == ENCODING_UTF16_BE;
    if (encoding == ENCODING_1252)
        buffer_add_char(out, (char)to_1252(codepoint));
    else if (encoding == ENCODING_UTF8 || encoding == ENCODING_UTF8_MARKED)
        buffer_add_codepoint(out, codepoint);
    else if (codepoint < FIRST_ASTRAL)
        add_unit(out, codepoint, big_endian);
    else {
        add_unit(out, HIGH_SURROGATE | (codepoint - FIRST_ASTRAL) >> SURROGATE_BITS, big_endian);
        add_unit(out, LOW_SURROGATE | (codepoint & SURROGATE_MASK), big_endian);
    }
}

void text_encode(const char *chars, size_t length, TextForm form, Buffer *out) {
    for (size_t offset = 0; form.encoding == ENCODING_1252 && offset < length;)
        if (to_1252(utf8_next(chars, length, &offset)) < 0)
            form.encoding = ENCODING_UTF8;
    if (form.encoding != ENCODING_UTF8 && form.encoding != ENCODING_1252)
        add_encoded(out, BYTE_ORDER_MARK, form.encoding);
    for (size_t offset = 0; offset < length;) {
        const uint32_t codepoint = utf8_next(chars, length, &offset);
        if (codepoint == '\n' && form.line_end != LINE_END_LF)
            add_encoded(out, '\r', form.encoding);
        if (codepoint != '\n' || form.line_end != LINE_END_CR)
            add_encoded(out, codepoint, form.encoding);
    }
}

bool text_next_line(const Text *text, Line *line) {
    const size_t start =
        line->number == 0 ? 0 : (size_t)(line->chars - text->chars) + line->length + 1;
    if (start >= text->length)
        return false;
    const char *chars = text->chars + start;
    const char *end = memchr(chars, '\n', text->length - start);
    *line = (Line){.chars = chars,
                   .length = end ? (size_t)(end - chars) : text->length - start,
                   .number = line->number + 1};
    return true;
}

Line line_trim_end(Line line) {
    while (line.length > 0) {
        const size_t last = utf8_previous(line.chars, line.length);
        size_t offset = last;
        if (!utf8_is_space(utf8_next(line.chars, line.length, &offset)))
            break;
        line.length = last;
    }
    return line;
}

Line line_trim(Line line) {
    line = line_trim_end(line);
    while (line.length > 0) {
        size_t offset = 0;
        if (!utf8_is_space(utf8_next(line.chars, line.length, &offset)))
            break;
        line.chars += offset;
        line.length -= offset;
    }
    return line;
}

int line_column(const Line *line, const char *position) {
    return (int)utf8_count(line->chars, (size_t)(position - line->chars)) + 1;
}
