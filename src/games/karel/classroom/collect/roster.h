/* The list of a class: Canvas's gradebook, Moodle's grading worksheet, any table with a column of
 * names, or a name on each line. A zeroed Roster is none. Release it with karel_roster_free. */
#pragma once

#include "games/karel/classroom/collect/collection.h"
#include "games/karel/classroom/collect/sheet.h"

#define ROSTER_EXTENSIONS ".csv .tsv" /* a bare list may be a .txt */
enum { ROSTER_MAX_BYTES = 16 * MIB };

typedef enum { ROSTER_NONE, ROSTER_PLAIN, ROSTER_CANVAS, ROSTER_MOODLE } RosterKind;

/* Each string is "" if the roster lacks it. */
typedef struct {
    char *name;
    char *id;
    char *other_id; /* the school's, in Canvas */
    char *login;
    char *email;
    bool late;
    bool is_made_up; /* Canvas's student for the teacher to try things as */
    int row;         /* of the sheet */
} RosterEntry;

typedef struct {
    RosterKind kind;
    Sheet sheet;
    int header;   /* its row, or -1 for a bare list */
    int maximums; /* Canvas's row of "Points Possible", or -1 */
    bool marked;  /* Excel needs a byte-order mark to read it back as it was */
    ARRAY(RosterEntry) entries;
} Roster;

/* Free the roster whatever happens. */
bool karel_roster_parse(const Text *text, Roster *roster, Error *error);
bool karel_roster_read(const char *path, Roster *roster, Error *error);
void karel_roster_free(Roster *roster);

int karel_roster_students(const Roster *roster); /* how many real ones it has */

/* The column with that heading, whatever its case and punctuation; or -1. */
int karel_roster_column(const Roster *roster, const char *heading);

/* Gives each student the roster's name for them, found by id, login, email or a name that only one
 * has. Adds those who sent nothing, if they are real. */
bool karel_roster_apply(const Roster *roster, Collection *collection, Error *error);
