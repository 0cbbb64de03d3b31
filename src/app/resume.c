#include "app/resume.h"

#include "app/recovery.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/documents.h"
#include "engine/save.h"
#include "platform/task.h"

enum {
    DELAY_MS = 1000,
    RETRY_MS = 100,
    /* For a file whose text is not known: it differs from every save's hash. */
    UNKNOWN_HASH = 1,
};

/* Beside the state of a resume file whose documents have edits. */
static const char EDITED_KEY[] = "edited";

/* The worker's own until its task is done. */
struct ResumeWrite {
    Task *task;
    const char *path;
    cJSON *save;   /* NULL to remove the file */
    uint64_t hash; /* before: of the file; after: of what should be in it */
    bool failed;
    Error error;
};

static cJSON *make_save(const Host *host) {
    cJSON *save = host_save(host);
    if (documents_edited(host))
        json_add_bool(save, EDITED_KEY, true);
    return save;
}

static bool load(Host *host, const Save *save, Error *error) {
    if (!string_equal(save->game, host->game->id))
        return error_set(error, "it holds another game");
    return host->scene->vtable->load(host->scene, save->state, error);
}

/* A file that cannot be used is set aside if it is damaged, and otherwise left alone. */
static bool restore_from(Host *host, const char *path) {
    Error error;
    Save save;
    const bool restored = save_read(path, &save, &error) && load(host, &save, &error);
    if (save.newer)
        host_toast(host, "The waiting game is left as it is: %s", error.message);
    else if (!restored)
        profile_set_aside(host->profile, path, &error);
    save_free(&save);
    return restored;
}

/* If it cannot be moved it stays, for the next start to try again. */
static void recover(Host *host, const char *path) {
    Save save;
    if (save_read(path, &save, NULL) &&
        recovery_keep(host, save.document, "The game that another window left", NULL))
        file_remove(path);
    save_free(&save);
}

/* A second window starts from where the first one stands, but takes none of its unsaved edits:
 * they would then be in two places, and be asked about twice. */
static void follow_other_window(Resume *resume, Host *host, int number) {
    ResumeFile file = resume_file_of(host->profile, host->game->id, number);
    Save save;
    if (save_read(file.path, &save, NULL) && !json_has(save.document, EDITED_KEY) &&
        load(host, &save, NULL)) {
        cJSON *own = make_save(host);
        char *text = json_print(own, false);
        resume->kept_hash = hash_string(0, text);
        free(text);
        cJSON_Delete(own);
    }
    save_free(&save);
    resume_file_release(&file);
}

void resume_restore(Resume *resume, Host *host) {
    int numbers[MAX_RESUME_FILES];
    const int count = resume_files_list(host->profile, host->game->id, numbers);
    int newest_busy = 0;
    for (int i = 0; i < count; i++) {
        ResumeFile file = resume_file_of(host->profile, host->game->id, numbers[i]);
        if (resume_file_lock(&file, NULL) == LOCK_BUSY) {
            newest_busy = newest_busy ? newest_busy : numbers[i];
        } else if (resume->file.path) {
            recover(host, file.path);
        } else if (restore_from(host, file.path)) {
            resume->file = file;
            resume->kept_hash = UNKNOWN_HASH;
            continue;
        }
        resume_file_release(&file);
    }
    if (!resume->file.path && newest_busy)
        follow_other_window(resume, host, newest_busy);
}

static void peek(Resume *resume, const Host *host) {
    int numbers[MAX_RESUME_FILES];
    resume->peeked = true;
    if (resume_files_list(host->profile, host->game->id, numbers) == 0)
        return;
    Label game;
    ResumeFile file = resume_file_of(host->profile, host->game->id, numbers[0]);
    resume->waiting = save_peek(file.path, &game, &resume->progress);
    resume_file_release(&file);
}

bool resume_progress(Resume *resume, const Host *host, Label *progress) {
    const Scene *scene = host->scene;
    if (scene) {
        *progress = scene->vtable->progress(scene);
        return scene->vtable->in_progress(scene);
    }
    if (!resume->peeked)
        peek(resume, host);
    *progress = resume->progress;
    return resume->waiting;
}

void resume_note_change(Resume *resume, int64_t now) {
    if (!resume->due)
        resume->due = now + DELAY_MS;
}

bool resume_is_writing(const Resume *resume) {
    return resume->write != NULL;
}

static void write_file(void *context) {
    ResumeWrite *write = context;
    const uint64_t before = write->hash;
    char *text = write->save ? json_print(write->save, false) : NULL;
    write->hash = text ? hash_string(0, text) : 0;
    if (!text) {
        file_remove(write->path);
    } else if (write->hash != before) {
        char *folder = path_folder(write->path);
        write->failed = !file_make_folders(folder, &write->error) ||
                        !save_write_text(write->path, text, &write->error);
        free(folder);
    }
    free(text);
    cJSON_Delete(write->save);
}

static void note_failure(Resume *resume, Host *host, const Error *error) {
    if (!resume->failing) {
        host_toast(host, "%s cannot be kept for next time: %s. Ctrl+S can save it elsewhere.",
                   host->game->title, error->message);
    }
    resume->failing = true;
    resume->failure = *error;
}

/* A file that was read from a folder where no lock could be made may have been taken since. */
static bool hold_file(Resume *resume, const Host *host, Error *error) {
    if (resume->file.path) {
        const LockOutcome outcome = resume_file_lock(&resume->file, error);
        if (outcome != LOCK_BUSY)
            return outcome == LOCK_TAKEN;
        resume_file_release(&resume->file);
    }
    return resume_file_claim_new(&resume->file, host->profile, host->game->id, error);
}

cJSON *resume_unpark(Resume *resume) {
    cJSON *state = resume->parked;
    resume->parked = NULL;
    return state;
}

static void start_write(Resume *resume, Host *host) {
    Error error;
    const bool in_progress = host->scene->vtable->in_progress(host->scene);
    resume->due = 0;
    if (in_progress)
        cJSON_Delete(resume_unpark(resume));
    if (resume->parked)
        return;
    if (!in_progress && !(resume->file.path && resume->kept_hash)) {
        resume->failing = false;
        return;
    }
    if (!hold_file(resume, host, &error)) {
        note_failure(resume, host, &error);
        return;
    }
    resume->write = NEW(ResumeWrite);
    *resume->write = (ResumeWrite){
        .path = resume->file.path,
        .save = in_progress ? make_save(host) : NULL,
        .hash = resume->kept_hash,
    };
    resume->write->task = task_start(write_file, resume->write);
}

static void finish_write(Resume *resume, Host *host) {
    ResumeWrite *write = resume->write;
    task_finish(write->task);
    if (write->failed) {
        note_failure(resume, host, &write->error);
    } else {
        resume->kept_hash = write->hash;
        resume->failing = false;
    }
    resume->write = NULL;
    free(write);
}

int64_t resume_step(Resume *resume, Host *host, int64_t now) {
    if (resume->write && task_is_done(resume->write->task))
        finish_write(resume, host);
    if (resume->due && now >= resume->due && !resume->write)
        start_write(resume, host);
    if (!resume->due)
        return INT64_MAX;
    return MAX(resume->due, now + (resume->write ? RETRY_MS : 0));
}

bool resume_flush(Resume *resume, Host *host) {
    if (resume->write)
        finish_write(resume, host);
    if (host->scene && (resume->due || resume->failing))
        start_write(resume, host);
    if (resume->write)
        finish_write(resume, host);
    return !resume->failing;
}

void resume_free(Resume *resume) {
    cJSON_Delete(resume->parked);
    resume_file_release(&resume->file);
}
