#include "games/mastermind/rules/variant.h"

static const Variant PRESETS[PRESET_COUNT] = {
    [PRESET_EASY] = {.pegs = 3, .colors = 5, .guesses = 10, .repeats = false},
    [PRESET_DEFAULT] = {.pegs = 4, .colors = 6, .guesses = 10, .repeats = false},
    [PRESET_HARD] = {.pegs = 5, .colors = 8, .guesses = 12, .repeats = true},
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
           a.repeats == b.repeats;
}

Label variant_label(Variant variant) {
    return format_label("%d pegs, %d colors, %s", variant.pegs, variant.colors,
                        variant.repeats ? "repeats allowed" : "no repeats");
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
    if (!code_parse(word, variant.colors, &code, error))
        return false;
    if (code.length != variant.pegs)
        return error_set(error, "\"%s\" has %d pegs, but this game has %d", word, code.length,
                         variant.pegs);
    *guess = code;
    return true;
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
