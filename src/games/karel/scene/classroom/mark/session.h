/* A class that is open in the window: its notes, which are written to their file as they change,
 * and its marks, which a worker makes. Set `host` and leave the rest zeroed. It must not move. */
#pragma once

#include "engine/job.h"
#include "games/karel/classroom/mark/cell.h"

typedef enum {
    CLASS_EMPTY, /* there are no hand-ins yet, or `problem` says why they cannot be marked */
    CLASS_DUE,   /* it waits for karel_session_restart */
    CLASS_COLLECTING,
    CLASS_MARKING, /* the room's students and marked rows can be read */
    CLASS_MARKED,
} ClassPhase;

typedef struct {
    Host *host;
    char *path; /* of the notes */
    ClassNotes notes;
    ClassNotes written; /* as this window last read or wrote them */
    int64_t due;        /* when to write them; 0 for no need */
    bool unsaved;       /* writing them has failed */

    ClassPhase phase;
    Job job;
    Course assignment;
    Classroom room;
    FileList unplaced; /* once it is marked */
    size_t accepted;   /* how many of the hand-ins were there before the latest were added */
    Error problem;     /* its message is empty if there is none */
} ClassSession;

/* `path` is an assignment, whose notes are kept in the profile, or a file of notes. On failure the
 * notes and their path are left empty. */
bool karel_session_read(const Profile *profile, const char *path, ClassNotes *notes,
                        char **notes_path, Error *error);

/* Takes over what karel_session_read gave. */
void karel_session_begin(ClassSession *session, ClassNotes *notes, char *notes_path);
void karel_session_free(ClassSession *session); /* writes the notes first */

/* Call before changing the notes' paths or placements. The class is then due to be marked again. */
void karel_session_interrupt(ClassSession *session);

/* Frees the room, so nothing may point into it any more. */
void karel_session_restart(ClassSession *session);

/* A zip, folder or program is a hand-in, and a table or a list of names is the roster. */
bool karel_session_add(ClassSession *session, const char *path, Error *error);
void karel_session_add_handins(ClassSession *session, const char *path);
bool karel_session_set_roster(ClassSession *session, const char *path, Error *error);

/* Takes the worker's results, writes notes that are due, and asks for frames meanwhile. */
void karel_session_poll(ClassSession *session);

void karel_session_note_change(ClassSession *session);
void karel_session_flush(ClassSession *session);
bool karel_session_write(ClassSession *session, const char *path, Error *error);

Label karel_session_name(const ClassSession *session);

static inline bool karel_session_has_rows(const ClassSession *session) {
    return session->phase >= CLASS_MARKING && karel_class_students(&session->room) > 0;
}
