/* A problem as the files of its folder. */
#pragma once

#include "games/karel/archive/archive.h"
#include "games/karel/lessons/lesson.h"

typedef enum {
    FILES_FOR_STUDENTS, /* no solution and no hidden world */
    FILES_FOR_GRADER,   /* no solution */
    FILES_FOR_TEACHER,
} FilesFor;

/* Adds them below `folder`, which may be NULL. */
void karel_problem_files(const Lesson *problem, const char *folder, FilesFor reader,
                         PackedFiles *files);

/* The problem as it would be read back from its files. Free the copy whatever happens. */
bool karel_problem_copy(const Lesson *problem, Lesson *copy, Error *error);

/* The same, completed. The error's file is a path that begins with the problem's folder. */
bool karel_problem_complete(const Lesson *draft, Lesson *problem, Error *error);
