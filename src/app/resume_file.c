#include "app/resume_file.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

#include <time.h>

ResumeFile resume_file_of(const Profile *profile, const char *game, int number) {
    const Label name =
        number == 1 ? format_label("resume/%s", game) : format_label("resume/%s-%d", game, number);
    return (ResumeFile){.number = number, .path = profile_path(profile, name.text, SAVE_EXTENSION)};
}

static bool is_newer(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

int resume_files_list(const Profile *profile, const char *game, int numbers[MAX_RESUME_FILES]) {
    struct timespec times[MAX_RESUME_FILES];
    int count = 0;
    for (int number = 1; number <= MAX_RESUME_FILES; number++) {
        ResumeFile file = resume_file_of(profile, game, number);
        const FileInfo info = file_info(file.path);
        resume_file_release(&file);
        if (info.kind == FILE_MISSING)
            continue;
        const struct timespec time = {.tv_sec = info.modified, .tv_nsec = info.modified_ns};
        int at = count++;
        for (; at > 0 && is_newer(time, times[at - 1]); at--) {
            times[at] = times[at - 1];
            numbers[at] = numbers[at - 1];
        }
        times[at] = time;
        numbers[at] = number;
    }
    return count;
}

/* The lock is a file of its own, since every write replaces the resume file by another. */
LockOutcome resume_file_lock(ResumeFile *file, Error *error) {
    if (file->lock)
        return LOCK_TAKEN;
    char *folder = path_folder(file->path);
    char *lock_path = string_printf("%s/.%s.lock", folder, path_name(file->path));
    LockOutcome outcome = LOCK_FAILED;
    if (file_make_folders(folder, error))
        outcome = file_try_lock(lock_path, &file->lock, error);
    free(lock_path);
    free(folder);
    return outcome;
}

bool resume_file_claim_new(ResumeFile *file, const Profile *profile, const char *game,
                           Error *error) {
    for (int number = 1; number <= MAX_RESUME_FILES; number++) {
        ResumeFile next = resume_file_of(profile, game, number);
        const LockOutcome outcome = resume_file_lock(&next, error);
        if (outcome == LOCK_TAKEN && !file_exists(next.path)) {
            *file = next;
            return true;
        }
        resume_file_release(&next);
        if (outcome == LOCK_FAILED)
            return false;
    }
    return error_set(error, "%d other windows have this game open", MAX_RESUME_FILES);
}

void resume_file_release(ResumeFile *file) {
    if (file->lock)
        file_unlock(file->lock);
    free(file->path);
    *file = (ResumeFile){0};
}
