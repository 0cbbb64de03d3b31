/* The one decoder for users' text files. Whatever was stored (UTF-8 with or without a byte-order
 * mark, UTF-16 with one, or Windows-1252; LF, CRLF or CR), a Text holds valid UTF-8 with LF line
 * ends and no NUL inside. A Text owns its characters: release it with text_free. A Line points into
 * its Text. */
#pragma once

#include "base/buffer.h"

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF8_MARKED,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_1252
} Encoding;

typedef enum { LINE_END_LF, LINE_END_CRLF, LINE_END_CR } LineEnd;

/* How a file was stored, so that it can be written back the same way. */
typedef struct {
    Encoding encoding;
    LineEnd line_end; /* the first one in the file */
} TextForm;

typedef struct {
    char *chars; /* NUL-terminated */
    size_t length;
    TextForm form;
} Text;

typedef struct {
    const char *chars; /* not NUL-terminated, and without the line end */
    size_t length;
    int number; /* from 1 */
} Line;

/* Fails on binary data. */
bool text_decode(const void *bytes, size_t length, Text *text, Error *error);

/* Reads and decodes a file of at most `limit` bytes. The error names the file. */
bool text_read_file(const char *path, size_t limit, Text *text, Error *error);

/* Decodes bytes that were allocated with one to spare, and takes them over whether or not it
 * succeeds. */
bool text_adopt(char *bytes, size_t length, Text *text, Error *error);

void text_free(Text *text);

/* Adds UTF-8 text to `out` in the given form. Text that Windows-1252 cannot hold is written as
 * UTF-8. */
void text_encode(const char *chars, size_t length, TextForm form, Buffer *out);

/* Steps through the lines: `for (Line line = {0}; text_next_line(text, &line);)`. */
bool text_next_line(const Text *text, Line *line);

/* Without blanks of any kind at either end, or at the right one. */
Line line_trim(Line line);
Line line_trim_end(Line line);

/* The column, in characters from 1, of a position inside the line. */
int line_column(const Line *line, const char *position);
