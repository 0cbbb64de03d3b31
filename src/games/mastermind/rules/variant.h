/* The options that make one kind of Mastermind, and the codes that each allows. A Variant is a
 * plain value. */
#pragma once

#include "base/random.h"
#include "games/mastermind/rules/code.h"

enum {
    VARIANT_MIN_GUESSES = 1,
    VARIANT_MAX_GUESSES = 20,
};

typedef struct {
    int pegs;
    int colors;
    int guesses;
    bool repeats; /* in the secret; a guess of colours may always repeat them */
    /* Bulls and Cows: the ten colours are the digits 1234567890, and no guess repeats one. */
    bool digits;
} Variant;

typedef enum {
    PRESET_EASY,
    PRESET_DEFAULT,
    PRESET_HARD,
    PRESET_BULLS,
    PRESET_COUNT,
    PRESET_NONE = -1
} Preset;

/* The default is four different pegs out of six colours, in ten guesses. */
Variant variant_default(void);
Variant variant_preset(Preset preset);
Preset variant_which_preset(Variant variant);

bool variant_equal(Variant a, Variant b);
Label variant_label(Variant variant); /* "4 pegs, 6 colors, no repeats" */

/* The variant's own words. */
const char *variant_peg_name(Variant variant, int color); /* "red", or "1" */
const char *variant_peg_noun(Variant variant);            /* "color", or "digit" */
CodeWord variant_word(Variant variant, Code code);        /* "royg", or "1234" */
Label variant_hints_label(Variant variant, Hints hints);  /* "1 black, 2 grey"; "1 bull, 2 cows" */

/* Whether the options are within the limits and leave a secret to choose. The functions below
 * assume that they do. */
bool variant_check(Variant variant, Error *error);

int variant_secret_count(Variant variant);
bool variant_parse_guess(Variant variant, const char *word, Code *guess, Error *error);
bool variant_allows_guess(Variant variant, Code guess); /* of its length and colours */
bool variant_allows_secret(Variant variant, Code secret);

/* Every allowed secret is equally likely. Saves and shared codes rely on a seed always dealing the
 * same one. */
Code variant_deal(Variant variant, Random *random);
