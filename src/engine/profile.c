#include "engine/profile.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"

#include <string.h>

enum {
    PROFILE_VERSION = 1,
    PROFILE_MAX_BYTES = 32 * MIB,
};
static const char FORMAT[] = "quadrille-profile";

/* KEPT is a file that may be sound but cannot be used here, so it must not be replaced. */
typedef enum { STORED_READ, STORED_DAMAGED, STORED_KEPT } Stored;

char *profile_path(const Profile *profile, const char *name, const char *extension) {
    return string_printf("%s/%s%s", profile->folder, name, extension);
}

static Stored take_data(cJSON *document, const ProfileFile *file, cJSON **data, Error *error) {
    const char *const formats[] = {FORMAT};
    const cJSON *inside = NULL;
    int format = 0;
    int version = 0;
    if (!json_get_choice(document, "format", formats, 1, &format, error) ||
        !json_get_int(document, "version", 1, INT32_MAX, &version, error)) {
        return STORED_DAMAGED;
    }
    if (version > PROFILE_VERSION) {
        error_set(error, "this is version %d, from a newer Quadrille, so it is left as it is",
                  version);
        return STORED_KEPT;
    }
    if (!json_get_object(document, "data", &inside, error) ||
        (file->check && !file->check(inside, error)))
        return STORED_DAMAGED;
    *data = cJSON_DetachItemFromObjectCaseSensitive(document, "data");
    return STORED_READ;
}

static Stored read_data(const char *path, const ProfileFile *file, cJSON **data, Error *error) {
    size_t length = 0;
    Text text;
    *data = NULL;
    if (!file_exists(path))
        return STORED_READ;
    char *bytes = file_read(path, PROFILE_MAX_BYTES, &length, error);
    if (!bytes)
        return file_info(path).size > PROFILE_MAX_BYTES ? STORED_DAMAGED : STORED_KEPT;
    if (!text_adopt(bytes, length, &text, error))
        return STORED_DAMAGED;
    cJSON *document = json_parse(text.chars, text.length, error);
    const Stored stored = document ? take_data(document, file, data, error) : STORED_DAMAGED;
    cJSON_Delete(document);
    text_free(&text);
    return stored;
}

static void report(const Profile *profile, const char *path, Error *error) {
    error_in_file(error, path);
    if (profile->report)
        profile->report(profile->context, error);
}

bool profile_set_aside(const Profile *profile, const char *path, const Error *damage) {
    Error error;
    char *aside = file_set_aside(path, &error);
    if (aside)
        error_set(&error, "it is damaged (%s), and was set aside as %s", damage->message,
                  path_name(aside));
    report(profile, path, &error);
    free(aside);
    return aside != NULL;
}

/* With the lock held. NULL if the file must be left alone. */
static cJSON *read_or_set_aside(const Profile *profile, const char *path, const ProfileFile *file) {
    Error error;
    cJSON *data = NULL;
    const Stored stored = read_data(path, file, &data, &error);
    if (stored == STORED_KEPT)
        report(profile, path, &error);
    if (stored == STORED_KEPT ||
        (stored == STORED_DAMAGED && !profile_set_aside(profile, path, &error)))
        return NULL;
    return data ? data : cJSON_CreateObject();
}

static FILE *lock_profile(const Profile *profile, const char *path) {
    Error error;
    char *folder = path_folder(path);
    char *lock_path = profile_path(profile, ".lock", "");
    FILE *lock = file_make_folders(folder, &error) ? file_lock(lock_path, &error) : NULL;
    if (!lock) {
        error_set(&error, "%s", error.message);
        report(profile, path, &error);
    }
    free(lock_path);
    free(folder);
    return lock;
}

cJSON *profile_read(const Profile *profile, const ProfileFile *file) {
    char *path = profile_path(profile, file->name, ".json");
    cJSON *data = NULL;
    if (read_data(path, file, &data, NULL) != STORED_READ) {
        /* Looked at again under the lock, since another copy may have mended it meanwhile. */
        FILE *lock = lock_profile(profile, path);
        if (lock) {
            data = read_or_set_aside(profile, path, file);
            file_unlock(lock);
        }
    }
    free(path);
    return data ? data : cJSON_CreateObject();
}

static bool write_data(const Profile *profile, const char *path, cJSON *data) {
    Error error;
    cJSON *document = cJSON_CreateObject();
    json_add_string(document, "format", FORMAT);
    json_add_int(document, "version", PROFILE_VERSION);
    json_put(document, "data", data);
    char *text = json_print(document, true);
    const size_t length = strlen(text);
    const bool written = length <= PROFILE_MAX_BYTES
                             ? file_write(path, text, length, &error)
                             : error_set(&error, "it would be over %d MB", PROFILE_MAX_BYTES / MIB);
    if (!written)
        report(profile, path, &error);
    free(text);
    cJSON_Delete(document);
    return written;
}

bool profile_update(const Profile *profile, const ProfileFile *file,
                    void (*change)(cJSON *data, void *context), void *context) {
    char *path = profile_path(profile, file->name, ".json");
    FILE *lock = lock_profile(profile, path);
    cJSON *data = lock ? read_or_set_aside(profile, path, file) : NULL;
    if (data)
        change(data, context);
    const bool written = data && write_data(profile, path, data);
    if (lock)
        file_unlock(lock);
    free(path);
    return written;
}
