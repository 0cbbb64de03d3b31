/* The table of students by problems. A zeroed ClassTable is at its first cell. */
#pragma once

#include "games/karel/scene/classroom/mark/session.h"
#include "ui/scroll.h"

typedef struct {
    int student;
    int problem;
    Scroll scroll;
    int first_column; /* in view, when the problems do not all fit */
    int page;         /* rows in view */
    bool reveal;      /* scroll to the chosen cell */
} ClassTable;

/* The session must have rows. Returns whether a cell was double-clicked. */
bool karel_table_draw(ClassTable *table, const ClassSession *session, Ui *ui, Rect rect);

/* The nearest cell that there is. */
void karel_table_choose(ClassTable *table, const Classroom *room, int student, int problem);

/* Goes down the problem's column and on to the next, to a cell that fails or breaks a rule; with
 * `alike`, to one that fails as the chosen one does. False if there is no other. */
bool karel_table_next_failure(ClassTable *table, const Classroom *room, bool alike);
