#include "games/karel/lang/lexicon.h"

#include "base/utf8.h"

#include <string.h>

enum {
    TRIPLE = 3,
    LONGEST_PREFIX = 2,
};

/* Beyond ASCII, everything but these blocks of punctuation and signs counts as a letter. */
static const struct {
    uint32_t first;
    uint32_t last;
} signs[] = {{.first = 0x80, .last = 0xA9},      {.first = 0xAB, .last = 0xB4},
             {.first = 0xB6, .last = 0xB9},      {.first = 0xBB, .last = 0xBF},
             {.first = 0xD7, .last = 0xD7},      {.first = 0xF7, .last = 0xF7},
             {.first = 0x37E, .last = 0x37E},    {.first = 0x2000, .last = 0x2BFF},
             {.first = 0x3000, .last = 0x3004},  {.first = 0x3008, .last = 0x3020},
             {.first = 0xE000, .last = 0xF8FF},  {.first = 0xFE00, .last = 0xFE6F},
             {.first = 0xFEFF, .last = 0xFF20},  {.first = 0xFF3B, .last = 0xFF40},
             {.first = 0xFF5B, .last = 0xFF65},  {.first = 0xFFE0, .last = 0xFFFF},
             {.first = 0x1F000, .last = 0x1FFFF}};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_ascii_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_' || character == '$';
}

static size_t letter_length(const char *text, size_t length) {
    if ((unsigned char)*text < ASCII_END)
        return is_ascii_letter(*text) || is_digit(*text);
    size_t size = 0;
    const uint32_t codepoint = utf8_next(text, length, &size);
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (codepoint >= signs[i].first && codepoint <= signs[i].last)
            return 0;
    return size;
}

size_t lexicon_word(const char *text, size_t length) {
    size_t at = 0;
    if (length == 0 || is_digit(*text))
        return 0;
    for (size_t size; at < length && (size = letter_length(text + at, length - at));)
        at += size;
    return at;
}

size_t lexicon_number(const char *text, size_t length) {
    if (length == 0 || !(is_digit(*text) || (*text == '.' && length > 1 && is_digit(text[1]))))
        return 0;
    const bool hexadecimal = length > 1 && (text[1] == 'x' || text[1] == 'X');
    size_t at = 1;
    for (; at < length; at++) {
        const bool after_e = !hexadecimal && (text[at - 1] == 'e' || text[at - 1] == 'E');
        const bool sign = after_e && (text[at] == '+' || text[at] == '-');
        if (!sign && !is_digit(text[at]) && !is_ascii_letter(text[at]) && text[at] != '.')
            break;
    }
    return at;
}

static bool is_among(char character, const char *set) {
    return character && strchr(set, character);
}

size_t lexicon_symbol(const Lexicon *lexicon, const char *text, size_t length) {
    if (length == 0)
        return 0;
    if (!is_among(*text, "(){};,")) {
        for (const char *const *symbol = lexicon->long_symbols; *symbol; symbol++)
            if (**symbol == *text && strlen(*symbol) <= length &&
                memcmp(text, *symbol, strlen(*symbol)) == 0)
                return strlen(*symbol);
    }
    return is_among(*text, lexicon->short_symbols);
}

size_t lexicon_blank(const char *text, size_t length) {
    if (length == 0)
        return 0;
    if ((unsigned char)*text < ASCII_END)
        return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\r';
    size_t size = 0;
    return utf8_is_space(utf8_next(text, length, &size)) ? size : 0;
}

size_t lexicon_string_opening(const Lexicon *lexicon, const char *text, size_t length,
                              size_t *quotes) {
    size_t at = 0;
    while (at < length && at < LONGEST_PREFIX && is_among(text[at], lexicon->string_prefixes))
        at++;
    if (at == length || (text[at] != '"' && text[at] != '\''))
        return 0;
    *quotes =
        length - at >= TRIPLE && text[at + 1] == text[at] && text[at + 2] == text[at] ? TRIPLE : 1;
    return at + *quotes;
}

size_t lexicon_string_rest(const char *text, size_t length, char quote, size_t quotes,
                           bool *closed) {
    size_t at = 0;
    size_t run = 0;
    for (; at < length && run < quotes && (quotes > 1 || text[at] != '\n'); at++) {
        run = text[at] == quote ? run + 1 : 0;
        if (text[at] == '\\' && at + 1 < length)
            at++;
    }
    *closed = run == quotes;
    return at;
}
