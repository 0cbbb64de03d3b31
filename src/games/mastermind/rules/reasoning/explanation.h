/* Steps of reasoning in plain words. The caller frees each text. */
#pragma once

#include "games/mastermind/rules/reasoning/step.h"

/* "Row 2 has 3 right colors. Red is out, so orange, yellow and green are in the code." */
char *explain_step(const Clues *clues, const Step *step);

/* Where to look for the step, without what it finds. */
char *explain_where_to_look(const Clues *clues, const Step *step);

/* What can still be said when `known` is all that is certain and `codes` fit. `rows` gets the rows
 * that it cites. */
char *explain_what_is_open(const Clues *clues, Facts known, int codes, RowSet *rows);
