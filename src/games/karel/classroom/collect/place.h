/* Which of a student's files is the program for each problem, and compiling it with that student's
 * other files and nobody else's. Threads may do this for different students at once. */
#pragma once

#include "games/karel/classroom/collect/problem_names.h"
#include "games/karel/languages/source.h"

enum { NO_FILE = -1 };

typedef ARRAY(int) FileList; /* positions among a collection's files */

/* Fills `chosen` with a file or NO_FILE for each problem. Files that lose to another get that as
 * their reason. */
void karel_place_files(Collection *collection, const Student *student, const Course *assignment,
                       const ProblemNames *names, int *chosen);

/* As karel_source_compile, for a file that has text. `used`, which may be NULL, gets the file and
 * then those that it imports or extends. */
bool karel_compile_handin(const Collection *collection, int file, KarelSource *source,
                          FileList *used, Error *error);

/* Why a file is in no mark, or NULL if it is in one or is a system's record. Ask once its student
 * has been marked. */
const char *karel_unplaced_reason(const HandinFile *file);
