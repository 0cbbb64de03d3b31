#include "base/text.h"

#include "base/file.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum {
    DOS_END_OF_FILE = 0x1A,
    UTF16_UNIT_SIZE = 2,
    /* No conversion here grows more than the euro sign, from one byte to three. */
    WIDEST_GROWTH = 3,
};

static const struct {
    const char *iconv_name;
    const char *mark; /* the byte-order mark that opens a file */
} ENCODINGS[] = {
    [ENCODING_UTF8] = {.iconv_name = "UTF-8", .mark = ""},
    [ENCODING_UTF8_MARKED] = {.iconv_name = "UTF-8", .mark = "\xEF\xBB\xBF"},
    [ENCODING_UTF16_LE] = {.iconv_name = "UTF-16LE", .mark = "\xFF\xFE"},
    [ENCODING_UTF16_BE] = {.iconv_name = "UTF-16BE", .mark = "\xFE\xFF"},
    [ENCODING_1252] = {.iconv_name = "CP1252", .mark = ""},
};

/* Windows-1252 gives these bytes no meaning. Windows and browsers read each as the control
 * character of the same number, so that a file survives being opened and saved; iconv stops. */
static const char UNDEFINED_IN_1252[] = "\x81\x8D\x8F\x90\x9D";

/* What is left to read, and the room left to write in. */
typedef struct {
    const char *in;
    size_t in_left;
    char *out;
    size_t out_left;
} Conversion;

static void advance(Conversion *conversion, size_t read, size_t written) {
    conversion->in += read;
    conversion->in_left -= read;
    conversion->out += written;
    conversion->out_left -= written;
}

/* Converts the unit at which iconv has stopped, if it is an undefined byte of Windows-1252 or half
 * of a UTF-16 pair without its partner. False for a character that `to` cannot hold. */
static bool substitute(Conversion *conversion, Encoding from, Encoding to) {
    if (to == ENCODING_1252) {
        size_t size = 0;
        const uint32_t codepoint = utf8_next(conversion->in, conversion->in_left, &size);
        if (codepoint > UINT8_MAX || !strchr(UNDEFINED_IN_1252, (int)codepoint))
            return false;
        *conversion->out = (char)codepoint;
        advance(conversion, size, 1);
    } else if (from == ENCODING_1252) {
        advance(conversion, 1, utf8_encode((unsigned char)*conversion->in, conversion->out));
    } else {
        advance(conversion, UTF16_UNIT_SIZE, utf8_encode(CODEPOINT_INVALID, conversion->out));
    }
    return true;
}

/* Converts to or from valid UTF-8, into new bytes with one to spare. NULL on failure. */
static char *convert(const char *bytes, size_t *length, Encoding from, Encoding to, Error *error) {
    iconv_t converter = iconv_open(ENCODINGS[to].iconv_name, ENCODINGS[from].iconv_name);
    if ((intptr_t)converter == -1) {
        error_set(error, "this system cannot convert %s text: %s", ENCODINGS[from].iconv_name,
                  strerror(errno));
        return NULL;
    }
    char *converted = memory_try(*length + 1, WIDEST_GROWTH, error);
    Conversion conversion = {
        .in = bytes, .in_left = *length, .out = converted, .out_left = *length * WIDEST_GROWTH};
    while (converted && conversion.in_left > 0) {
        /* Libraries disagree on whether iconv's input is const; a void pointer suits them all. */
        iconv(converter, (void *)&conversion.in, &conversion.in_left, &conversion.out,
              &conversion.out_left);
        if (conversion.in_left > 0 && !substitute(&conversion, from, to)) {
            error_set(error, "%s cannot hold this text", ENCODINGS[to].iconv_name);
            free(converted);
            converted = NULL;
        }
    }
    iconv_close(converter);
    if (converted)
        *length = (size_t)(conversion.out - converted);
    return converted;
}

/* Removes that encoding's byte-order mark, if the text opens with it. */
static bool take_mark(Text *text, Encoding encoding) {
    const size_t size = strlen(ENCODINGS[encoding].mark);
    if (text->length < size || memcmp(text->chars, ENCODINGS[encoding].mark, size) != 0)
        return false;
    text->length -= size;
    memmove(text->chars, text->chars + size, text->length);
    return true;
}

static Encoding take_encoding(Text *text) {
    if (take_mark(text, ENCODING_UTF16_LE))
        return ENCODING_UTF16_LE;
    if (take_mark(text, ENCODING_UTF16_BE))
        return ENCODING_UTF16_BE;
    return utf8_valid(text->chars, text->length) ? ENCODING_UTF8 : ENCODING_1252;
}

static bool convert_to_utf8(Text *text, Error *error) {
    const Encoding encoding = text->form.encoding;
    if (encoding != ENCODING_1252 && text->length % UTF16_UNIT_SIZE != 0)
        return error_set(error, "this UTF-16 file stops in the middle of a character");
    char *converted = convert(text->chars, &text->length, encoding, ENCODING_UTF8, error);
    if (!converted)
        return false;
    free(text->chars);
    text->chars = converted;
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
    chars[written] = '\0';
    text->length = written;
}

static bool decode_in_place(Text *text, Error *error) {
    const bool marked = take_mark(text, ENCODING_UTF8_MARKED);
    text->form.encoding = take_encoding(text);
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

/* The text as valid UTF-8 with the given line ends. */
static Buffer with_line_ends(const char *chars, size_t length, LineEnd line_end) {
    static const char *const ENDS[] = {
        [LINE_END_LF] = "\n", [LINE_END_CRLF] = "\r\n", [LINE_END_CR] = "\r"};
    Buffer lines = {0};
    for (size_t offset = 0; offset < length;) {
        const uint32_t codepoint = utf8_next(chars, length, &offset);
        if (codepoint == '\n')
            buffer_add(&lines, ENDS[line_end]);
        else
            buffer_add_codepoint(&lines, codepoint);
    }
    return lines;
}

void text_encode(const char *chars, size_t length, TextForm form, Buffer *out) {
    Buffer lines = with_line_ends(chars, length, form.line_end);
    size_t size = lines.length;
    char *converted = convert(buffer_text(&lines), &size, ENCODING_UTF8, form.encoding, NULL);
    if (converted) {
        buffer_add(out, ENCODINGS[form.encoding].mark);
        buffer_add_bytes(out, converted, size);
    } else {
        buffer_add_bytes(out, buffer_text(&lines), lines.length);
    }
    free(converted);
    buffer_free(&lines);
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
