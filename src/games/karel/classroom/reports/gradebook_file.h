/* The roster written back with the marks filled in, for the system that it came from. */
#pragma once

#include "games/karel/classroom/mark/cell.h"

typedef struct {
    Label column;   /* the heading of the one that was filled */
    double maximum; /* 0, or the column's own maximum, to which the points were scaled */
    int left_out;   /* students who handed in but are not on the roster */
} GradebookSummary;

/* `column` is a heading, with or without Canvas's number; one that is not there is added. NULL
 * stands for Moodle's "Grade", Canvas's only assignment, or else a new column. An excused student
 * stays so, and one who sent nothing keeps any mark that is there. */
bool karel_gradebook_fill(const Classroom *room, const ClassNotes *notes, const char *column,
                          Buffer *out, GradebookSummary *summary, Error *error);

/* The headings of a Canvas gradebook's assignments, which the roster owns. ARRAY_FREE the list. */
typedef ARRAY(const char *) GradebookColumns;
GradebookColumns karel_gradebook_columns(const Roster *roster);
