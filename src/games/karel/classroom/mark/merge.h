/* Keeps the notes of several windows in one file: each writes only what it has changed. */
#pragma once

#include "games/karel/classroom/mark/notes.h"

/* Makes in `target` the changes that turned `before` into `after`. */
void karel_notes_apply(ClassNotes *target, const ClassNotes *before, const ClassNotes *after);

/* Applies them to the file, read again under its lock. A file that cannot be read is left alone. */
bool karel_notes_update(const char *path, const ClassNotes *before, const ClassNotes *after,
                        Error *error);
