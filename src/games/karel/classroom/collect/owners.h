/* Works out whose each gathered file is, from a course system's names or from plain folders. */
#pragma once

#include "games/karel/classroom/collect/problem_names.h"

/* Adds the students, and sets each file's student, own path and order. With `one_student`, files
 * that no system has named are all one person's. Fails if there are too many students. */
bool karel_find_owners(Collection *collection, const ProblemNames *names, const char *assignment,
                       bool one_student, Error *error);
