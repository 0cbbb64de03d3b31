/* A marked class as a table, as CSV and as JSON. Names and messages stay text in each. `notes` may
 * be NULL. */
#pragma once

#include "games/karel/classroom/mark/cell.h"

#define MARKS_CSV_START "name,id,late,"

/* For a terminal, with the similar pairs and the unplaced files below it. */
void karel_marks_table(const Classroom *room, const ClassNotes *notes, Buffer *out);
void karel_marks_csv(const Classroom *room, const ClassNotes *notes, Buffer *out);
cJSON *karel_marks_json(const Classroom *room,
                        const ClassNotes *notes); /* the caller releases it */

Label karel_cell_label(const Classroom *room, int student, int problem); /* "3 of 5", "missing" */

/* "line 4: `main` has 20 lines, ...". The caller frees it. */
char *karel_finding_text(const Classroom *room, const Cell *cell, const StyleFinding *finding);

/* The teacher's comments to a student, each on a line after its problem's title; or "". The caller
 * frees it. */
char *karel_student_comments(const Classroom *room, const ClassNotes *notes, int student);
