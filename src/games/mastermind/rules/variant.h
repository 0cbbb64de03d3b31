/* The options that make one kind of Mastermind, and the codes that each allows. A Variant is a plain value. */
#pragma once

#include "base/random.h"
#include "games/mastermind/rules/code.h"

enum { VARIANT_MIN_GUESSES = 1, VARIANT_MAX_GUESSES = 20 };

typedef struct {
    int pegs, colors, guesses;
    bool repeats; /* in the secret; a guess may always repeat colours */
} Variant;

/* Four different pegs out of six colours, in ten guesses. */
Variant variant_default(void);

/* Whether the options are within the limits and leave a secret to choose. The functions below assume that they do. */
bool variant_check(Variant variant, Error *error);

bool variant_parse_guess(Variant variant, const char *word, Code *guess, Error *error);
bool variant_allows_secret(Variant variant, Code secret);

/* Every allowed secret is equally likely. Saves and shared codes rely on a seed always dealing the same one. */
Code variant_deal(Variant variant, Random *random);
