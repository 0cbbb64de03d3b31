#include "base/escape.h"

#include "base/utf8.h"

#include <string.h>

enum {
    DELETE = 0x7F,
    LAST_CONTROL = 0x9F,
    FIRST_NON_CHARACTER = 0xFFFE,
    LAST_NON_CHARACTER = 0xFFFF,
};

static bool is_control(uint32_t codepoint) {
    return codepoint < ' ' || (codepoint >= DELETE && codepoint <= LAST_CONTROL) ||
           (codepoint >= FIRST_NON_CHARACTER && codepoint <= LAST_NON_CHARACTER);
}

void escape_markup(Buffer *out, const char *text) {
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    const size_t length = strlen(text);
    for (size_t at = 0; at < length;) {
        const uint32_t codepoint = utf8_next(text, length, &at);
        const char *special = codepoint < ASCII_END ? strchr(SPECIAL, (int)codepoint) : NULL;
        const bool allowed = !is_control(codepoint) || codepoint == '\n' || codepoint == '\t';
        if (special)
            buffer_add(out, ENTITIES[special - SPECIAL]);
        else
            buffer_add_codepoint(out, allowed ? codepoint : CODEPOINT_INVALID);
    }
}

void escape_csv(Buffer *out, const char *text) {
    const char first = text[strspn(text, " ")];
    const bool formula = first != '\0' && strchr("=+-@\t\r\n", first);
    const bool quoted = formula || strpbrk(text, ",;\t\"\r\n");
    const size_t length = strlen(text);
    if (quoted)
        buffer_add_char(out, '"');
    if (formula)
        buffer_add_char(out, '\'');
    for (size_t at = 0; at < length;) {
        const uint32_t codepoint = utf8_next(text, length, &at);
        if (codepoint == '"')
            buffer_add_char(out, '"');
        const bool allowed = !is_control(codepoint) || codepoint == '\n' || codepoint == '\t';
        buffer_add_codepoint(out, allowed ? codepoint : '?');
    }
    if (quoted)
        buffer_add_char(out, '"');
}

void escape_terminal(Buffer *out, const char *text) {
    const size_t length = strlen(text);
    for (size_t at = 0; at < length;) {
        const uint32_t codepoint = utf8_next(text, length, &at);
        buffer_add_codepoint(out, is_control(codepoint) ? '?' : codepoint);
    }
}
