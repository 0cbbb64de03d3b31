/* Keeps each game in progress in a resume file: an ordinary save in the profile folder, written on
 * a worker soon after any change. A zeroed Resume is ready. */
#pragma once

#include "base/error.h"
#include "base/format.h"
#include "platform/task.h"

typedef struct Seat Seat;
typedef struct ResumeWrite ResumeWrite;

typedef struct {
    int64_t due;        /* when the next look at the game is; 0 if nothing has happened */
    uint64_t kept_hash; /* of what the file holds */
    ResumeWrite *write; /* under way */
    bool failing;       /* the player has been told */
    bool foreign;       /* the file can be neither used nor set aside, so it is left alone */
    bool peeked;
    bool waiting;
    Label progress; /* of a game that waits in its file */
} Resume;

/* Loads the file into the seat's new scene. */
void resume_restore(Seat *seat);

/* Whether there is a game to come back to, and where it stands, without loading it. */
bool resume_progress(Seat *seat, Label *progress);

void resume_note_change(Seat *seat);
bool resume_is_writing(const Seat *seat);

/* Returns when to call again. */
int64_t resume_step(Seat *seat, int64_t now);

/* Writes at once whatever is left, and waits for it. */
void resume_finish(Seat *seat);
