/* The player's own records: small JSON files in the profile folder, shared safely with other
 * running copies. A damaged file is set aside under another name; one from a newer version is left
 * alone. Either is reported to the player through `report`, as is a failed write, so callers need
 * not. */
#pragma once

#include "base/json.h"

typedef struct {
    char *folder; /* owned */
    void (*report)(void *context, const Error *error);
    void *context;
} Profile;

typedef struct {
    const char *name; /* below the profile folder, without ".json": "karel/progress" */
    bool (*check)(const cJSON *data,
                  Error *error); /* range-checks what was stored; not called for a new file */
} ProfileFile;

/* The file's data, or an empty object. The caller releases it. It reads the disk, so keep the
 * result between frames. */
cJSON *profile_read(const Profile *profile, const ProfileFile *file);

/* Reads the file, lets `change` edit its data and writes it back, with other copies kept out
 * meanwhile. */
bool profile_update(const Profile *profile, const ProfileFile *file,
                    void (*change)(cJSON *data, void *context), void *context);

/* The path of a file below the profile folder, which the caller frees. */
char *profile_path(const Profile *profile, const char *name, const char *extension);

/* Renames a damaged file out of the way, and tells the player. False if it is still there. */
bool profile_set_aside(const Profile *profile, const char *path, const Error *damage);
