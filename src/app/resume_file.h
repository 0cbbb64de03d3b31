/* Which resume file is this copy's. A game's usual one is resume/GAME.quadrille in the profile. A
 * running copy holds a lock on the file that it uses, and a second copy takes GAME-2.quadrille and
 * so on, so none ever writes over another's work. A zeroed ResumeFile is none. */
#pragma once

#include "base/file.h"
#include "engine/profile.h"

enum { MAX_RESUME_FILES = 16 };

typedef struct {
    int number; /* from 1 */
    char *path;
    FILE *lock; /* NULL while it is not held */
} ResumeFile;

/* The numbers of the game's files that exist, the newest first. Returns their count. */
int resume_files_list(const Profile *profile, const char *game, int numbers[MAX_RESUME_FILES]);

/* Names the file, without locking it. */
ResumeFile resume_file_of(const Profile *profile, const char *game, int number);
LockOutcome resume_file_lock(ResumeFile *file, Error *error);

/* Locks the first name that is in no use and has no file. */
bool resume_file_claim_new(ResumeFile *file, const Profile *profile, const char *game,
                           Error *error);

void resume_file_release(ResumeFile *file);
