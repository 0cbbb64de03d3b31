/* Returns a class's marks: the dialog of choices, and the writing of each. Set `session` and leave
 * the rest zeroed. While its job runs, the session's notes and room must not change. */
#pragma once

#include "games/karel/scene/classroom/mark/session.h"
#include "ui/scroll.h"

typedef struct {
    ClassSession *session;
    List list;
    int column;   /* among Canvas's assignments, after "a new one" */
    Job job;      /* writes the feedback pages */
    char *folder; /* for them */
} MarksExport;

/* The session must be marked. */
void karel_export_dialog(MarksExport *export);

/* Tells the player when the pages are written. Returns whether they are still being written. */
bool karel_export_poll(MarksExport *export);
void karel_export_stop(MarksExport *export);
