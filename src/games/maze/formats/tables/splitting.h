/* Cuts a text into a MazeTable: by characters, by a spreadsheet's separators, as JSON, or as a
 * Moving AI map. */
#pragma once

#include "games/maze/formats/tables/table.h"

typedef enum { SPLIT_CHARACTERS, SPLIT_CELLS, SPLIT_JSON, SPLIT_MOVING_AI } Splitting;

/* Told from the start of the text. */
Splitting maze_table_splitting_of(const Text *text);

/* Fills an empty table, and trims it. The caller frees it either way. */
bool maze_table_split(MazeTable *table, const Text *text, Splitting splitting, Error *error);

/* Whole lines from the start of a text: enough to tell its form. It is not NUL-terminated. */
Text maze_table_sample(const Text *text);
