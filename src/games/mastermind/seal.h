/* Hides a round's seed and secret from someone who opens its save. It is a disguise and a check,
 * not encryption. */
#pragma once

#include "games/mastermind/rules/round.h"

enum { SEAL_DIGITS = 32 };

typedef struct {
    char text[SEAL_DIGITS + 1];
} Seal;

Seal mastermind_seal(const Round *round);

/* The round as it began, with as much of the code as a player had set. False if the seal was
 * altered, or is not of this variant and mode. */
bool mastermind_unseal(const char *text, Variant variant, RoundMode mode, Round *round);
