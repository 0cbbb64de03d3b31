/* A page for each student, with their marks, comments, failures and source. It shows nothing of
 * anyone else, and of the hidden worlds only how many passed. It needs no other file and runs no
 * script. `notes` may be NULL. */
#pragma once

#include "games/karel/classroom/mark/cell.h"

void karel_feedback_page(const Classroom *room, const ClassNotes *notes, int student, Buffer *out);

/* Writes NAME.html or NAME_ID.html for each student, and makes the folder if need be. It replaces
 * earlier pages, and writes nothing if any other file is in the way. */
bool karel_feedback_write(const Classroom *room, const ClassNotes *notes, const char *folder,
                          Progress progress, Error *error);
