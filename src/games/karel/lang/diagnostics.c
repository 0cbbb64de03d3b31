#include "games/karel/lang/diagnostics.h"

#include "base/escape.h"
#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

enum {
    EXCERPT_BEFORE = 100,
    EXCERPT_AFTER = 100,
    TAB_COLUMNS = 4,
};

/* Tabs become spaces, so that the carets line up in any terminal. */
static void add_character(const char *text, size_t length, char mark, Buffer *line,
                          Buffer *carets) {
    const bool tab = *text == '\t';
    for (int i = 0; i < (tab ? TAB_COLUMNS : 1); i++) {
        buffer_add_bytes(line, tab ? " " : text, length);
        if (mark)
            buffer_add_char(carets, mark);
    }
}

void diagnostic_excerpt(const char *text, SourcePlace place, Buffer *out) {
    if (place.line == 0)
        return;
    const size_t offset = (size_t)place.offset;
    const size_t line_end = offset + strcspn(text + offset, "\n");
    size_t at = offset;
    for (int i = 0; i < EXCERPT_BEFORE && at > 0 && text[at - 1] != '\n'; i++)
        at = utf8_previous(text, at);
    Buffer carets = {0};
    while (at < line_end && at < offset + EXCERPT_AFTER) {
        const size_t start = at;
        utf8_next(text, line_end, &at);
        char mark = '\0';
        if (start < offset)
            mark = ' ';
        else if (start < offset + (size_t)place.length)
            mark = '^';
        add_character(text + start, at - start, mark, out, &carets);
    }
    if (!strchr(buffer_text(&carets), '^'))
        buffer_add_char(&carets, '^');
    buffer_printf(out, "\n%s\n", buffer_text(&carets));
    buffer_free(&carets);
}

void diagnostics_add(Diagnostics *list, DiagnosticLevel level, const char *file, const char *text,
                     SourcePlace place, const char *message) {
    Buffer excerpt = {0};
    diagnostic_excerpt(text, place, &excerpt);
    ARRAY_PUSH(list, (Diagnostic){.level = level,
                                  .place = place,
                                  .file = string_copy(file),
                                  .message = string_copy(message),
                                  .excerpt = buffer_take(&excerpt)});
}

void diagnostics_drop_last(Diagnostics *list) {
    const Diagnostic last = ARRAY_POP(list);
    free(last.file);
    free(last.message);
    free(last.excerpt);
}

void diagnostics_free(Diagnostics *list) {
    while (list->count)
        diagnostics_drop_last(list);
    ARRAY_FREE(list);
}

const Diagnostic *diagnostics_first_error(const Diagnostics *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].level == DIAGNOSTIC_ERROR)
            return &list->items[i];
    return NULL;
}

bool diagnostic_to_error(const Diagnostic *diagnostic, Error *error) {
    error_at_column(error, diagnostic->place.line, diagnostic->place.column, "%s",
                    diagnostic->message);
    return error_in_file(error, diagnostic->file);
}

static void print_line(const char *indent, const char *text, size_t length, Buffer *out) {
    char *line = string_copy_part(text, length);
    buffer_add(out, indent);
    escape_terminal(out, line);
    buffer_add_char(out, '\n');
    free(line);
}

void diagnostic_print(const Diagnostic *diagnostic, Buffer *out) {
    Error error;
    char heading[ERROR_TEXT_SIZE];
    diagnostic_to_error(diagnostic, &error);
    if (diagnostic->level == DIAGNOSTIC_WARNING) {
        error_at_column(&error, error.line, error.column, "warning: %s", diagnostic->message);
        error_in_file(&error, diagnostic->file);
    }
    error_format(&error, heading, sizeof heading);
    print_line("", heading, strlen(heading), out);
    for (const char *line = diagnostic->excerpt; *line; line += strcspn(line, "\n") + 1)
        print_line("    ", line, strcspn(line, "\n"), out);
}
