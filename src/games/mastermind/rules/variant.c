#include "games/mastermind/rules/variant.h"

#include <string.h>

static const Variant PRESETS[PRESET_COUNT] = {
    [PRESET_EASY] = {.pegs = 3, .colors = 5, .guesses = 10, .repeats = false},
    [PRESET_DEFAULT] = {.pegs = 4, .colors = 6, .guesses = 10, .repeats = false},
    [PRESET_HARD] = {.pegs = 5, .colors = 8, .guesses = 12, .repeats = true},
    [PRESET_BULLS] = {.pegs = 4, .colors = CODE_MAX_COLORS, .guesses = 10, .digits = true},
};

Variant variant_default(void) {
    return PRESETS[PRESET_DEFAULT];
}
Variant variant_preset(Preset preset) {
    return PRESETS[preset];
}

Preset variant_which_preset(Variant variant) {
    for (int preset = 0; preset < PRESET_COUNT; preset++)
        if (variant_equal(variant, PRESETS[preset]))
            return (Preset)preset;
    return PRESET_NONE;
}

bool variant_equal(Variant a, Variant b) {
    return a.pegs == b.pegs && a.colors == b.colors && a.guesses == b.guesses &&
           a.repeats == b.repeats && a.digits == b.digits;
}

Label variant_label(Variant variant) {
    if (variant.digits)
        return format_label("%d different digits", variant.pegs);
    return format_label("%d pegs, %d colors, %s", variant.pegs, variant.colors,
                        variant.repeats ? "repeats allowed" : "no repeats");
}

const char *variant_peg_name(Variant variant, int color) {
    static const char *const COLORS[CODE_MAX_COLORS] = {
        "red", "orange", "yellow", "green", "blue", "violet", "cyan", "pink", "white", "black",
    };
    static const char *const DIGITS[CODE_MAX_COLORS] = {
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    };
    return variant.digits ? DIGITS[color] : COLORS[color];
}

const char *variant_peg_noun(Variant variant) {
    return variant.digits ? "digit" : "color";
}

CodeWord variant_word(Variant variant, Code code) {
    CodeWord word = code_word(code);
    for (int i = 0; variant.digits && i < code.length; i++)
        word.text[i] = code_digit(code.pegs[i]);
    return word;
}

Label variant_hints_label(Variant variant, Hints hints) {
    if (!variant.digits)
        return hints_label(hints);
    return format_label("%s, %s", format_counted(hints.black, "bull", "bulls").text,
                        format_counted(hints.grey, "cow", "cows").text);
}

static bool check_count(int count, const char *things, int low, int high, Error *error) {
    return (count >= low && count <= high) ||
           error_set(error, "a game has %d to %d %s, not %d", low, high, things, count);
}

bool variant_check(Variant variant, Error *error) {
    if (!check_count(variant.pegs, "pegs", CODE_MIN_PEGS, CODE_MAX_PEGS, error) ||
        !check_count(variant.colors, "colors", CODE_MIN_COLORS, CODE_MAX_COLORS, error) ||
        !check_count(variant.guesses, "guesses", VARIANT_MIN_GUESSES, VARIANT_MAX_GUESSES, error))
        return false;
    const Variant bulls = PRESETS[PRESET_BULLS];
    if (variant.digits &&
        (variant.pegs != bulls.pegs || variant.colors != bulls.colors || variant.repeats))
        return error_set(error, "Bulls and Cows is always 4 different digits out of 10");
    if (variant.repeats || variant.pegs <= variant.colors)
        return true;
    return error_set(
        error, "%d different pegs cannot be chosen from %d colors; allow repeats or add colors",
        variant.pegs, variant.colors);
}

int variant_secret_count(Variant variant) {
    int count = 1;
    for (int peg = 0; peg < variant.pegs; peg++)
        count *= variant.colors - (variant.repeats ? 0 : peg);
    return count;
}

bool variant_parse_guess(Variant variant, const char *word, Code *guess, Error *error) {
    Code code;
    const size_t length = strlen(word);
    if (variant.digits && (length != (size_t)variant.pegs || strspn(word, "0123456789") < length))
        return error_set(error, "\"%s\" is not %d digits", format_label("%s", word).text,
                         variant.pegs);
    if (!code_parse(word, variant.colors, &code, error))
        return false;
    if (code.length != variant.pegs)
        return error_set(error, "\"%s\" has %d pegs, but this game has %d", word, code.length,
                         variant.pegs);
    if (!variant_allows_guess(variant, code))
        return error_set(error, "\"%s\" repeats a digit", word);
    *guess = code;
    return true;
}

bool variant_allows_guess(Variant variant, Code guess) {
    return !variant.digits || !code_has_repeats(guess);
}

bool variant_allows_secret(Variant variant, Code secret) {
    if (secret.length != variant.pegs)
        return false;
    for (int i = 0; i < secret.length; i++)
        if (secret.pegs[i] >= variant.colors)
            return false;
    return variant.repeats || !code_has_repeats(secret);
}

/* A partial Fisher-Yates shuffle. Seeds and share codes depend on this order of draws. */
Code variant_deal(Variant variant, Random *random) {
    uint8_t bag[CODE_MAX_COLORS];
    for (int color = 0; color < CODE_MAX_COLORS; color++)
        bag[color] = (uint8_t)color;
    uint32_t left = (uint32_t)variant.colors;
    Code secret = {.length = (uint8_t)variant.pegs};
    for (int i = 0; i < variant.pegs; i++) {
        const uint32_t drawn = random_below(random, left);
        secret.pegs[i] = bag[drawn];
        if (!variant.repeats)
            bag[drawn] = bag[--left];
    }
    return secret;
}
