/* Whose a file is when no course system has named it: in a folder or zip for each student, in a
 * folder for each problem, or loose, as "ada_line.py". */
#pragma once

#include "games/karel/classroom/collect/problem_names.h"

/* What the files of one of the teacher's paths have in common. It borrows the files and names, and
 * owns `lone_name`. */
typedef struct {
    const ProblemNames *names;
    const char *assignment;
    size_t top;           /* the length of the folders round all the files, with the last slash */
    char *lone_name;      /* whose the files are if they are one student's */
    bool is_lone;         /* and whether they are */
    bool has_folders;     /* some programs lie in folders below the top */
    size_t folder_prefix; /* what GitHub Classroom puts in front of each student's folder */
} Layout;

/* There must be at least one file. */
Layout karel_layout_of(const HandinFile *files, size_t count, const ProblemNames *names,
                       const char *assignment, bool one_student);

typedef struct {
    char *name;    /* NULL if the file is nobody's; the caller frees it */
    size_t own;    /* where in the path the student's own part begins */
    bool numbered; /* the name ends as in "ada-1", which may be another student's second file */
    bool late;     /* it lies in a folder called "late" */
} PlainOwner;

PlainOwner karel_plain_owner(const Layout *layout, const HandinFile *file);

bool karel_is_package_name(const char *name); /* a zip's or a saved game's */
