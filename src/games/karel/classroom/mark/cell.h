/* One cell of a marked class in full: its points with the teacher's changes, and any of its runs.
 */
#pragma once

#include "games/karel/classroom/mark/classroom.h"
#include "games/karel/classroom/mark/passages.h"
#include "games/karel/lessons/lesson_world.h"

typedef struct {
    double points;
    bool changed;        /* by the teacher */
    bool stale;          /* and for another program than the one that is there now */
    const char *comment; /* or "" */
} CellScore;

/* `notes` may be NULL. */
CellScore karel_cell_score(const Classroom *room, const ClassNotes *notes, int student,
                           int problem);
double karel_student_points(const Classroom *room, const ClassNotes *notes, int student);

void karel_cell_comment(const Classroom *room, ClassNotes *notes, int student, int problem,
                        const char *comment);

/* Negative points bring back the marked ones. */
void karel_cell_set_points(const Classroom *room, ClassNotes *notes, int student, int problem,
                           double points);

/* Over the rows that have been marked so far. */
typedef struct {
    int marked;
    int handed_in;
    double mean; /* of those who handed in */
} ClassSummary;

ClassSummary karel_class_summary(const Classroom *room, const ClassNotes *notes);

/* The share of those who handed in the problem that passed every world, from 0 to 1; negative if
 * nobody did. */
double karel_class_pass_rate(const Classroom *room, int problem);

/* A run made again, which ends just as it did when it was marked. The debugger repeats it from the
 * program's files, the world's text, and the classroom's seed. Release it with karel_cell_run_free.
 */
typedef struct {
    KarelSource source; /* with its diagnostics; zeroed if the cell has no text */
    ReadyWorld ready;
    Machine *machine;      /* at the end, for its world, fault and calls; NULL if nothing ran */
    const KarelGoal *goal; /* the nearest */
    Grade outcome;
    char *reason; /* "" if it passed; NULL if nothing ran */
} CellRun;

/* Compiles the program. Each karel_cell_run then replaces the run before. */
void karel_cell_open(CellRun *run, const Classroom *room, const Cell *cell);
void karel_cell_run(CellRun *run, const Classroom *room, int problem, int world, Progress progress);
void karel_cell_run_free(CellRun *run);

/* For a side-by-side view: the passages that the pair shares, in the order of the first student's.
 * A range's file is a position in its cell's `files`. ARRAY_FREE the list. */
SimilarPassages karel_pair_passages(const Classroom *room, const SimilarPair *pair);
