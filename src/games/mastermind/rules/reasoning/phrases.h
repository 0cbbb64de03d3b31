/* Facts, rows and colours as parts of an English sentence. Each function adds to the caller's text,
 * in small letters and without a full stop. */
#pragma once

#include "base/buffer.h"
#include "games/mastermind/rules/reasoning/tally.h"

const char *phrase_peg_word(Variant variant); /* "peg", or "digit" */

void phrase_color(Buffer *text, Variant variant, int color); /* "red", or "7" */
void phrase_rows(Buffer *text, RowSet rows);                 /* "rows 1 and 3" */

/* Each takes a word of some Claims: "place 1 or 3"; "red, blue or a second green". */
void phrase_places(Buffer *text, uint64_t at, const char *joint);
void phrase_pegs(Buffer *text, Variant variant, uint64_t has, const char *joint);

/* "red and blue are out and green is in place 2" */
void phrase_facts(Buffer *text, Variant variant, Facts facts);

/* Keeps the lowest level of each colour: without a second red there is no third. */
uint64_t phrase_lowest_counts(uint64_t has);
