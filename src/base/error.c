#include "base/error.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static void fill(Error *error, int line, int column, const char *format, va_list arguments) {
    if (!error)
        return;
    Error filled = {.line = line, .column = column};
    vsnprintf(filled.message, sizeof filled.message, format, arguments);
    utf8_mend(filled.message);
    *error = filled;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, 0, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, line, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at_column(Error *error, int line, int column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, line, column, format, arguments);
    va_end(arguments);
    return false;
}

bool error_in_file(Error *error, const char *path) {
    if (error && !error->file[0])
        utf8_copy(error->file, sizeof error->file, path);
    return false;
}

const char *error_format(const Error *error, char *out, size_t size) {
    const char *colon = error->file[0] ? ":" : "";
    if (error->line > 0)
        snprintf(out, size, "%s%s%d:%d: %s", error->file, colon, error->line, MAX(error->column, 1),
                 error->message);
    else
        snprintf(out, size, "%s%s%s", error->file, error->file[0] ? ": " : "", error->message);
    return out;
}

const char *error_describe(const Error *error, char *out, size_t size) {
    const char *name = path_name(error->file);
    const char *line = name[0] ? ", line" : "Line";
    if (error->line > 0 && error->column > 0)
        snprintf(out, size, "%s%s %d, column %d: %s", name, line, error->line, error->column,
                 error->message);
    else if (error->line > 0)
        snprintf(out, size, "%s%s %d: %s", name, line, error->line, error->message);
    else
        snprintf(out, size, "%s%s%s", name, name[0] ? ": " : "", error->message);
    return out;
}

const char *error_sentence(const Error *error, char *out, size_t size) {
    char plain[ERROR_TEXT_SIZE];
    Buffer text = {0};
    bool quoting = false;
    error_describe(error, plain, sizeof plain);
    if (!path_name(error->file)[0])
        plain[0] = (char)toupper((unsigned char)plain[0]);
    const char *message = plain + strlen(plain) - strlen(error->message);
    for (const char *at = plain; *at; at++) {
        const bool mark = *at == '`' && at >= message && (quoting || strchr(at + 1, '`'));
        if (mark)
            buffer_add(&text, quoting ? "”" : "“");
        else
            buffer_add_char(&text, *at);
        quoting ^= mark;
    }
    if (text.length > 0 && !strchr(".?!", text.chars[text.length - 1]))
        buffer_add_char(&text, '.');
    utf8_copy(out, size, buffer_text(&text));
    buffer_free(&text);
    return out;
}
