/* Codes and moves written as words, for Mastermind's tests. */
#pragma once

#include "games/mastermind/rules/row.h"
#include "support/test.h"

Code code_of(const char *word);

/* The default game with this secret. */
Round round_of(const char *secret);

/* Places each letter, and guesses at each '!': "rroo!gb". Fails the test if a move is refused. */
void round_play(Round *round, const char *moves);

/* Guesses at random against a secret dealt at random. */
Clues random_clues(Variant variant, int rows, Random *random);
