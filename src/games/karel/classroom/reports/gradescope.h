/* One student's marks as the results.json of a Gradescope autograder. */
#pragma once

#include "games/karel/classroom/mark/cell.h"

/* A test for each world, and one for a problem's rules of style. Those of hidden worlds are shown
 * once the grades are published, and never say why they failed. A class without a student scores
 * 0. The caller releases the document. */
cJSON *karel_gradescope_results(const Classroom *room, const ClassNotes *notes);
