/* What a teacher adds to a class's marks: comments, changed points and files placed by hand, with
 * where the class's files are. They are kept by student and problem, not by position, so they hold
 * when the class is marked again. Zeroed notes are empty: release them with karel_notes_free. */
#pragma once

#include "base/file.h"
#include "base/json.h"
#include "base/table.h"
#include "games/karel/classroom/collect/collection.h"

#define NOTES_EXTENSION ".marks"
enum {
    NOTES_VERSION = 1,
    NOTES_MAX_BYTES = 64 * MIB,
};

typedef struct {
    char *student; /* a Student's key */
    char *problem; /* its name */
    char *comment; /* or "" */
    bool has_points;
    double points;
    uint32_t checksum; /* of the program that the points were given for */
} CellNote;

typedef struct {
    char *file; /* its inner path */
    uint32_t checksum;
    char *student; /* a key */
    char *name;    /* for a student who is not in the class otherwise */
    char *problem; /* "" if the file is only the student's, for a program of theirs to use */
} Placement;

typedef struct {
    /* Paths, to mark the class again from. The owner sets them; the first and last may be NULL. */
    char *assignment;
    FileNames handins;
    char *roster;
    ARRAY(CellNote *) cells;
    Table index; /* of the cells */
    ARRAY(Placement) placements;
} ClassNotes;

/* NULL if there is none. */
const CellNote *karel_notes_find(const ClassNotes *notes, const Student *student,
                                 const char *problem);

/* The note to change, which is made if need be. */
CellNote *karel_notes_edit(ClassNotes *notes, const Student *student, const char *problem);

/* Both take effect when the class is next collected. Without a `student`, `name` makes a new one.
 */
void karel_notes_place(ClassNotes *notes, const HandinFile *file, const Student *student,
                       const char *name, const char *problem);
void karel_notes_unplace(ClassNotes *notes, const HandinFile *file);
const Placement *karel_notes_placement(const ClassNotes *notes, const HandinFile *file);

/* Reading fills empty notes, which are to be freed whatever happens. */
bool karel_notes_parse(const char *text, size_t length, ClassNotes *notes, Error *error);
bool karel_notes_read(const char *path, ClassNotes *notes, Error *error);
bool karel_notes_write(const ClassNotes *notes, const char *path, Error *error);
void karel_notes_free(ClassNotes *notes);
