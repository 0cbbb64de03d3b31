/* A complete assignment as a zip, for students or for Gradescope. Each adds the zip to `out`. */
#pragma once

#include "games/karel/classroom/set/assignment.h"

/* With every goal, and with no solution and no hidden world. */
bool karel_pack_for_students(const Course *assignment, Buffer *out, Error *error);

/* The running executable if it is the portable build for Linux, or else NULL. */
const char *karel_own_portable(void);

/* An autograder. `portable` is the path of the portable executable, or of its .tar.gz or .zip. */
bool karel_pack_for_gradescope(const Course *assignment, const char *portable, Buffer *out,
                               Error *error);
