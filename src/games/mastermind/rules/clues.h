/* What rows of guesses and hints say about the secret. The caller owns every CodeList. */
#pragma once

#include "base/array.h"
#include "games/mastermind/rules/variant.h"

enum {
    NO_ROW = -1,
    ALL_CODES = INT32_MAX,
};

typedef struct {
    Code code;
    Hints hints;
} Guess;

typedef struct {
    Variant variant;
    Guess rows[VARIANT_MAX_GUESSES];
    int count;
} Clues;

typedef ARRAY(Code) CodeList;

/* Whether `secret` would have earned this row its hints. */
bool clue_fits(Guess row, Code secret);

/* The first row that `secret` does not fit, or NO_ROW. */
int clues_first_broken(const Clues *clues, Code secret);

/* The first `most` allowed secrets that fit every row, in the order of "roygbvcpwk". */
CodeList clues_solutions(const Clues *clues, int most);

/* How many there are, counting no further than `most`. */
int clues_count(const Clues *clues, int most);

/* The same with only the first `count` rows. */
Clues clues_before(const Clues *clues, int count);

/* How many rows the two start with in common, or -1 for different variants. */
int clues_in_common(const Clues *a, const Clues *b);

/* Rows that leave `secret` alone, none of them the secret itself and none spare. There is room for
 * one more. Saves and shared codes rely on the same Random always giving the same rows. */
Clues clues_for_puzzle(Variant variant, Code secret, Random *random);
