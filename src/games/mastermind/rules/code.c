#include "games/mastermind/rules/code.h"

#include "base/utf8.h"

#include <string.h>

enum { QUOTED_BYTES = 40 };

static const char LETTERS[CODE_MAX_COLORS + 1] = "roygbvcpwk";
static const char DIGITS[CODE_MAX_COLORS + 1] = "1234567890";

char code_letter(int color) {
    return LETTERS[color];
}

char code_digit(int color) {
    return DIGITS[color];
}

int code_color(char character) {
    for (int color = 0; color < CODE_MAX_COLORS; color++)
        if (character == DIGITS[color] ||
            utf8_lower((unsigned char)character) == (uint32_t)LETTERS[color])
            return color;
    return -1;
}

static bool refuse_character(const char *word, size_t offset, int colors, Error *error) {
    size_t end = offset;
    utf8_next(word, strlen(word), &end);
    return error_set(
        error, "\"%.*s\" in \"%.*s\" is not a color; use the letters %.*s or the digits %.*s",
        (int)(end - offset), word + offset, QUOTED_BYTES, word, colors, LETTERS, colors, DIGITS);
}

bool code_parse(const char *word, int colors, Code *code, Error *error) {
    const size_t length = strlen(word);
    Code parsed = {0};
    for (size_t i = 0; i < length; i++) {
        const int color = code_color(word[i]);
        if (color < 0 || color >= colors)
            return refuse_character(word, i, colors, error);
        if (i < CODE_MAX_PEGS)
            parsed.pegs[parsed.length++] = (uint8_t)color;
    }
    if (length < CODE_MIN_PEGS || length > CODE_MAX_PEGS) {
        return error_set(error, "a code has %d to %d pegs, but \"%.*s\" has %zu", CODE_MIN_PEGS,
                         CODE_MAX_PEGS, QUOTED_BYTES, word, length);
    }
    *code = parsed;
    return true;
}

CodeWord code_word(Code code) {
    CodeWord word = {.text = {0}};
    for (int i = 0; i < code.length; i++)
        word.text[i] = code_letter(code.pegs[i]);
    return word;
}

bool code_equal(Code a, Code b) {
    return a.length == b.length && memcmp(a.pegs, b.pegs, a.length) == 0;
}

bool code_has_repeats(Code code) {
    for (size_t i = 1; i < code.length; i++)
        if (memchr(code.pegs, code.pegs[i], i))
            return true;
    return false;
}

unsigned code_color_set(Code code) {
    unsigned set = 0;
    for (int i = 0; i < code.length; i++)
        set |= 1U << code.pegs[i];
    return set;
}

/* A colour earns as many hints as the code with fewer of it has, so no peg counts twice. Those that
 * are not black are grey. */
Hints code_score(Code secret, Code guess) {
    int in_secret[CODE_MAX_COLORS] = {0};
    int in_guess[CODE_MAX_COLORS] = {0};
    int black = 0;
    int shared = 0;
    for (int i = 0; i < secret.length; i++) {
        black += secret.pegs[i] == guess.pegs[i];
        in_secret[secret.pegs[i]]++;
        in_guess[guess.pegs[i]]++;
    }
    for (int color = 0; color < CODE_MAX_COLORS; color++)
        shared += MIN(in_secret[color], in_guess[color]);
    return (Hints){.black = black, .grey = shared - black};
}

bool hints_equal(Hints a, Hints b) {
    return a.black == b.black && a.grey == b.grey;
}

Label hints_label(Hints hints) {
    return format_label("%d black, %d grey", hints.black, hints.grey);
}

bool hints_check(Hints hints, int pegs, Error *error) {
    if (hints.black < 0 || hints.grey < 0 || hints.black > pegs - hints.grey)
        return error_set(error, "%d pegs cannot earn %s", pegs, hints_label(hints).text);
    if (hints.black == pegs - 1 && hints.grey == 1)
        return error_set(error, "with %d in place, the last peg has nowhere else to go",
                         hints.black);
    return true;
}
