/* A class's marks: a row for each student and a cell for each problem.
 *
 * Collect, then mark; both suit a worker thread. While marking runs, the window may read the
 * students, and the cells and files of each row that karel_class_row_is_marked vouches for. Similar
 * pairs and the counts of like failures come at its end. To take in late work or a placement,
 * collect and mark a new Classroom with the same notes.
 *
 * A Classroom borrows the assignment, and owns the rest: release it with karel_class_free. */
#pragma once

#include "base/progress.h"
#include "games/karel/classroom/collect/place.h"
#include "games/karel/classroom/collect/roster.h"
#include "games/karel/classroom/mark/notes.h"
#include "games/karel/classroom/mark/similar.h"
#include "games/karel/goals/grade.h"

#include <stdatomic.h>

typedef enum { CELL_MISSING, CELL_INVALID, CELL_GRADED } CellStatus;

typedef struct {
    CellStatus status;
    FileList files;    /* none if it is missing; else the program, then those that it uses */
    bool is_starter;   /* handed in unchanged */
    uint8_t *outcomes; /* a Grade for each world, if it is graded */
    int passed;
    int first_failure; /* a world, as karel_lesson_world counts; or -1 */
    char *reason;      /* why that failed, or why it is invalid; or NULL */
    StyleFindings findings;
    double points;    /* before any change of the teacher's */
    uint64_t failure; /* 0, or what cells that fail in the same way share */
    int alike;        /* how many others do */
} Cell;

typedef struct {
    const char *const *handins; /* zips, folders or files; later ones hold later work */
    size_t handin_count;
    const char *roster;      /* or NULL */
    const ClassNotes *notes; /* or NULL; only its placements are read, and only while collecting */
    bool one_student;        /* see karel_find_owners */
    int64_t max_steps;       /* for each run; 0 for no limit */
    uint64_t seed;
} ClassRequest;

typedef struct {
    atomic_bool marked;
} RowState;

typedef struct {
    const Course *assignment;
    Collection collection;
    Roster roster;
    int64_t max_steps;
    uint64_t seed;
    Cell *cells;
    RowState *rows;       /* for each student */
    SimilarPairs similar; /* the most alike first */
} Classroom;

/* `assignment` must be complete. Free the classroom whatever happens. */
bool karel_class_collect(Classroom *room, const Course *assignment, const ClassRequest *request,
                         Progress progress, Error *error);

/* Once for each collecting. False only if it is cancelled: no hand-in can make it fail. */
bool karel_class_mark(Classroom *room, Progress progress);
void karel_class_free(Classroom *room);

static inline int karel_class_students(const Classroom *room) {
    return (int)room->collection.students.count;
}

static inline int karel_class_problems(const Classroom *room) {
    return (int)room->assignment->count;
}

static inline const Student *karel_class_student(const Classroom *room, int student) {
    return &room->collection.students.items[student];
}

static inline bool karel_class_row_is_marked(const Classroom *room, int student) {
    return atomic_load(&room->rows[student].marked);
}

static inline const Cell *karel_class_cell(const Classroom *room, int student, int problem) {
    return &room->cells[student * karel_class_problems(room) + problem];
}

/* The program, or the zip that could not be opened; NULL if the cell is missing. */
static inline const HandinFile *karel_cell_file(const Classroom *room, const Cell *cell) {
    return cell->files.count > 0 ? &room->collection.files.items[cell->files.items[0]] : NULL;
}

const char *karel_cell_status_name(CellStatus status); /* "missing", "invalid", "graded" */

/* The files that are in no mark, once marking has ended; karel_unplaced_reason says why. ARRAY_FREE
 * the list. */
FileList karel_class_unplaced(const Classroom *room);
