/* Keeps a game in progress in a resume file: an ordinary save in the profile folder, written on a
 * worker soon after any change. A zeroed Resume is ready; resume_free releases it. */
#pragma once

#include "app/resume_file.h"
#include "engine/host.h"

typedef struct ResumeWrite ResumeWrite;

typedef struct {
    ResumeFile file;
    int64_t due;        /* when the next look at the game is; 0 if nothing has happened */
    uint64_t kept_hash; /* of the save that is on the disk; 0 for none */
    ResumeWrite *write; /* under way */
    bool failing;       /* the last write failed, and the player has been told */
    Error failure;
    /* NULL, or the state of a game that has made way for a replay. The file goes on holding it
     * until another game is in progress. */
    cJSON *parked;

    /* What is known of a waiting game before its scene is made. */
    bool peeked;
    bool waiting;
    Label progress;
} Resume;

/* Loads the newest waiting game into the host's new scene. Those that other windows left go to the
 * Recovered folder. */
void resume_restore(Resume *resume, Host *host);

/* Whether there is a game to come back to, and where it stands, without loading it. */
bool resume_progress(Resume *resume, const Host *host, Label *progress);

void resume_note_change(Resume *resume, int64_t now);
bool resume_is_writing(const Resume *resume);

/* Returns when to call again. */
int64_t resume_step(Resume *resume, Host *host, int64_t now);

/* Writes at once whatever is left, and waits for it. False, with the cause in `failure`, if the
 * game as it stands would not be there at the next start. */
bool resume_flush(Resume *resume, Host *host);

/* Hands over the parked game, or NULL. */
cJSON *resume_unpark(Resume *resume);

void resume_free(Resume *resume);
