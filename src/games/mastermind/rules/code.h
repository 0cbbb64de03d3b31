/* A row of coloured pegs, its written form, and the hints that one row earns against another. All
 * are plain values. */
#pragma once

#include "base/error.h"
#include "base/format.h"

enum {
    CODE_MIN_PEGS = 3,
    CODE_MAX_PEGS = 6,
    CODE_MIN_COLORS = 2,
    CODE_MAX_COLORS = 10,
};

typedef struct {
    uint8_t pegs[CODE_MAX_PEGS]; /* colours from 0, in the order of "roygbvcpwk" */
    uint8_t length;
} Code;

typedef struct {
    int black; /* right colour, right place */
    int grey;  /* right colour, wrong place */
} Hints;

typedef struct {
    char text[CODE_MAX_PEGS + 1];
} CodeWord;

char code_letter(int color); /* a small letter */
char code_digit(int color);

/* The colour that a letter of either case or a digit stands for, or -1. */
int code_color(char character);

/* Reads a word of 3 to 6 letters or digits, all among the first `colors` colours. */
bool code_parse(const char *word, int colors, Code *code, Error *error);
CodeWord code_word(Code code);

bool code_equal(Code a, Code b);
bool code_has_repeats(Code code);

unsigned code_color_set(Code code); /* a bit for each colour in it */

/* The two must be equally long. */
Hints code_score(Code secret, Code guess);

bool hints_equal(Hints a, Hints b);
Label hints_label(Hints hints); /* "1 black, 2 grey" */

/* Whether any guess of that many pegs can earn these hints. */
bool hints_check(Hints hints, int pegs, Error *error);
