/* A page's comment: its escaped form, and the queue that it may give. */
#include "games/tetris/fumen/page.h"

#include "base/str.h"

#include <ctype.h>
#include <string.h>
#include <unistr.h>

enum {
    BYTE_DIGITS = 2,
    UNIT_DIGITS = 4,
    LAST_BYTE = 0xFF,
    FIRST_NOT_ASCII = 0x80,
    REPLACEMENT = 0xFFFD,
};

static const char QUEUE_START[] = "#Q=[";
static const char BRICK_LETTERS[] = "IOTSZLJiotszlj";

char *fumen_escape(const char *text) {
    Buffer out = {0};
    size_t count = 0;
    uint16_t *units = u8_to_u16((const uint8_t *)text, strlen(text), NULL, &count);
    for (size_t i = 0; units && i < count; i++) {
        const unsigned unit = units[i];
        if (unit < FIRST_NOT_ASCII && (isalnum((int)unit) || strchr("@*_+-./", (int)unit)))
            buffer_add_char(&out, (char)unit);
        else if (unit <= LAST_BYTE)
            buffer_printf(&out, "%%%02X", unit);
        else
            buffer_printf(&out, "%%u%04X", unit);
    }
    free(units);
    return buffer_take(&out);
}

/* A percent sign that starts no escape stands for itself. */
static uint16_t take_unit(const char **text) {
    const char *start = *text;
    const bool wide = start[0] == '%' && start[1] == 'u';
    const char *digits = start + 1 + wide;
    const size_t count = wide ? UNIT_DIGITS : BYTE_DIGITS;
    if (start[0] != '%' || strspn(digits, "0123456789abcdefABCDEF") < count)
        return (uint8_t) * (*text)++;
    char number[UNIT_DIGITS + 1] = {0};
    memcpy(number, digits, count);
    *text = digits + count;
    return (uint16_t)strtoul(number, NULL, HEXADECIMAL);
}

char *fumen_unescape(const char *text) {
    uint16_t *units = memory_new(strlen(text) + 1, sizeof *units);
    size_t count = 0;
    while (*text)
        units[count++] = take_unit(&text);
    Buffer out = {0};
    for (size_t i = 0; i < count;) {
        ucs4_t codepoint = 0;
        i += (size_t)u16_mbtouc(&codepoint, units + i, count - i);
        buffer_add_codepoint(&out, codepoint ? codepoint : REPLACEMENT);
    }
    free(units);
    return buffer_take(&out);
}

static char take_letter(const char **text) {
    if (!**text || !strchr(BRICK_LETTERS, **text))
        return 0;
    return (char)toupper((unsigned char)*(*text)++);
}

bool fumen_queue_read(const char *comment, FumenQueue *queue) {
    *queue = (FumenQueue){0};
    if (!string_starts_with(comment, QUEUE_START))
        return false;
    const char *text = comment + strlen(QUEUE_START);
    queue->hold = take_letter(&text);
    if (!string_starts_with(text, "]("))
        return false;
    text += 2;
    queue->bricks[0] = take_letter(&text);
    if (*text++ != ')')
        return false;
    for (size_t count = strlen(queue->bricks); count < FUMEN_MAX_QUEUE; count++)
        queue->bricks[count] = take_letter(&text);
    return true;
}

char *fumen_queue_write(const FumenQueue *queue) {
    const char *next = queue->bricks + (queue->bricks[0] != 0);
    return string_printf("%s%.1s](%.1s)%s", QUEUE_START, &queue->hold, queue->bricks, next);
}
