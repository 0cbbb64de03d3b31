/* Which of an assignment's problems a name stands for. Case, "_", "-" and blanks mean nothing. A
 * ProblemNames owns its table: release it with karel_problem_names_free. */
#pragma once

#include "base/table.h"
#include "games/karel/classroom/collect/collection.h"
#include "games/karel/lessons/lesson.h"

typedef struct {
    Table table;
    size_t problems;
} ProblemNames;

/* From each problem's "File:", starters, folder and title. Where two problems have one name, the
 * earlier kind of name wins; if it is the same kind, the name stands for neither. */
ProblemNames karel_problem_names(const Course *assignment);
void karel_problem_names_free(ProblemNames *names);

/* These give NO_PROBLEM if there is none. */
int karel_problem_named(const ProblemNames *names, const char *name);
int karel_problem_of_file(const ProblemNames *names, const char *file_name); /* "Line-1.java.txt" */
int karel_problem_of_class(const ProblemNames *names, const char *text);     /* by "class Line" */

/* Looks among the words of a name such as "ada_beeper_line". Unless `rest` is NULL, it gets the
 * words before the problem's, or if there are none those after; the caller frees them. */
int karel_problem_within(const ProblemNames *names, const char *name, char **rest);

/* The next class that a program declares, from *at on, which it moves; or NULL. The caller frees
 * it. */
char *karel_next_class(const char **at);
