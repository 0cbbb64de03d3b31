/* Cuts a text into a Table: by characters, by a spreadsheet's separators, as JSON, or as a Moving
 * AI map. */
#pragma once

#include "games/maze/formats/tables/table.h"

typedef enum { SPLIT_CHARACTERS, SPLIT_CELLS, SPLIT_JSON, SPLIT_MOVING_AI } Splitting;

/* Told from the start of the text. */
Splitting table_splitting_of(const Text *text);

/* Fills an empty table, and trims it. The caller frees it either way. */
bool table_split(Table *table, const Text *text, Splitting splitting, Error *error);

/* Whole lines from the start of a text: enough to tell its form. It is not NUL-terminated. */
Text table_sample(const Text *text);
