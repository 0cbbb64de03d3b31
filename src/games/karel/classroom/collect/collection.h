/* What a class handed in: every file, and the student that it belongs to. A Collection owns all of
 * it: release it with karel_collection_free. */
#pragma once

#include "base/array.h"
#include "games/karel/languages/table.h"

enum {
    CLASS_MAX_STUDENTS = 5000,
    NOBODY = -1,
    NO_PROBLEM = -1,
};

typedef enum {
    HANDIN_PROGRAM, /* `text` is NULL if it cannot be read */
    HANDIN_PACKAGE, /* a zip or saved game that cannot be read; those that can are their files */
    HANDIN_OTHER,   /* a text file keeps its text, so that it can be placed by hand */
    HANDIN_SUPPORT, /* a world, or a copy of Karel's library: to be expected, and not marked */
    HANDIN_RECORD,  /* a system's receipt or list, which says whose the other files are */
} HandinKind;

typedef struct {
    char *path; /* "submissions.zip/ada_1_2_work.zip/line.py" */
    /* Both point into `path`. */
    const char *inner_path; /* within what the teacher gave: "ada_1_2_work.zip/line.py" */
    const char *own_path;   /* as the student named it: "work.zip/line.py" */
    int source;             /* which of the teacher's paths it came from */
    HandinKind kind;
    char *text;
    Language language;
    char *fault;  /* NULL, or why it cannot be read */
    char *lesson; /* NULL, or the lesson that its saved game was on */
    int student;  /* or NOBODY */
    int placed;   /* the problem that the teacher placed it on, or NO_PROBLEM */
    /* Which of two files is the later, in the order of their weight. */
    int64_t attempt;
    int copy;
    int64_t serial;
    int64_t modified;
    /* Marking sets these. */
    bool used;    /* as a problem's program, or by one */
    char *reason; /* NULL, or why it is unplaced */
} HandinFile;

typedef struct {
    char *name;
    char *id;    /* the system's, or "" */
    char *email; /* or "" */
    /* What the teacher's notes are kept under: by the hand-in, and by the roster. One may be NULL.
     */
    char *key;
    char *roster_key;
    int roster_row; /* or -1 */
    bool late;
    ARRAY(int) files; /* none for a student who is only on the roster */
} Student;

typedef struct {
    ARRAY(HandinFile) files;
    ARRAY(Student) students;
} Collection;

/* Adds a student who has no files yet, and gives the position. Takes over `key`. */
int karel_collection_add_student(Collection *collection, const char *name, const char *id,
                                 char *key);

/* "id:101", or "name:ada lovelace" if there is no id. The caller frees it. */
char *karel_student_key(const char *name, const char *id);

/* Puts the students in the order of their names, and lists each one's files. */
void karel_collection_sort(Collection *collection);
void karel_student_free(Student *student);
void karel_collection_free(Collection *collection);
