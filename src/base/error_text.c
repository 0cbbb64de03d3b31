/* An Error written out for people. This stands apart from error.c because it uses paths and
 * buffers, which themselves report Errors. */
#include "base/error.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *error_format(const Error *error, char *out, size_t size) {
    const bool named = error->file[0] != '\0';
    if (error->line > 0)
        snprintf(out, size, "%s%s%d:%d: %s", error->file, named ? ":" : "", error->line,
                 MAX(error->column, 1), error->message);
    else
        snprintf(out, size, "%s%s%s", error->file, named ? ": " : "", error->message);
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

/* A backquote without a partner stays as it is. */
static void add_with_quotation_marks(Buffer *out, const char *message) {
    bool quoting = false;
    for (const char *at = message; *at; at++) {
        if (*at == '`' && (quoting || strchr(at + 1, '`'))) {
            buffer_add(out, quoting ? "”" : "“");
            quoting = !quoting;
        } else {
            buffer_add_char(out, *at);
        }
    }
}

const char *error_sentence(const Error *error, char *out, size_t size) {
    char plain[ERROR_TEXT_SIZE];
    error_describe(error, plain, sizeof plain);
    if (!path_name(error->file)[0])
        plain[0] = (char)toupper((unsigned char)plain[0]);
    const size_t place_length = strlen(plain) - strlen(error->message);
    Buffer text = {0};
    buffer_add_bytes(&text, plain, place_length);
    add_with_quotation_marks(&text, plain + place_length);
    if (text.length > 0 && !strchr(".?!", text.chars[text.length - 1]))
        buffer_add_char(&text, '.');
    utf8_copy(out, size, buffer_text(&text));
    buffer_free(&text);
    return out;
}
