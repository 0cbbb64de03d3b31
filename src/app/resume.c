#include "app/shell.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

enum {
    DELAY_MS = 1000,
    RETRY_MS = 100,
};

/* The worker's own until its task is done. */
struct ResumeWrite {
    Task *task;
    char *path;
    cJSON *document; /* NULL to remove the file */
    uint64_t hash;   /* before: of the file; after: of what should be in it */
    bool failed;
    Error error;
};

static char *resume_path(const Seat *seat) {
    return profile_path(seat->host.profile, format_label("resume/%s", seat->host.game->id).text,
                        SAVE_EXTENSION);
}

void resume_restore(Seat *seat) {
    Scene *scene = seat->host.scene;
    char *path = resume_path(seat);
    Error error;
    Save save = {0};
    if (file_exists(path)) {
        const bool restored = save_read(path, &save, &error) &&
                              (string_equal(save.game, seat->host.game->id) ||
                               error_set(&error, "it holds another game")) &&
                              scene->vtable->load(scene, save.state, &error);
        if (restored)
            seat->resume.kept_hash = 1;
        else
            seat->resume.foreign =
                save.newer || !profile_set_aside(seat->host.profile, path, &error);
        if (save.newer)
            host_toast(&seat->host, "The waiting game is left as it is: %s", error.message);
    }
    save_free(&save);
    free(path);
}

bool resume_progress(Seat *seat, Label *progress) {
    const Scene *scene = seat->host.scene;
    Resume *resume = &seat->resume;
    if (scene) {
        *progress = scene->vtable->progress(scene);
        return scene->vtable->in_progress(scene);
    }
    if (!resume->peeked) {
        Label game;
        char *path = resume_path(seat);
        resume->waiting = save_peek(path, &game, &resume->progress);
        resume->peeked = true;
        free(path);
    }
    *progress = resume->progress;
    return resume->waiting;
}

void resume_note_change(Seat *seat) {
    if (seat != seat->app->home && !seat->resume.due)
        seat->resume.due = seat->app->ui.now + DELAY_MS;
}

bool resume_is_writing(const Seat *seat) {
    return seat->resume.write != NULL;
}

static void write_file(Task *task, void *context) {
    (void)task;
    ResumeWrite *write = context;
    const uint64_t before = write->hash;
    char *text = write->document ? json_print(write->document, false) : NULL;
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
    cJSON_Delete(write->document);
}

static void start_write(Seat *seat) {
    Resume *resume = &seat->resume;
    const Scene *scene = seat->host.scene;
    const bool in_progress = scene->vtable->in_progress(scene);
    resume->due = 0;
    if (resume->foreign || (!in_progress && !resume->kept_hash))
        return;
    resume->write = NEW(ResumeWrite);
    *resume->write = (ResumeWrite){.path = resume_path(seat),
                                   .document = in_progress ? seat_save(seat) : NULL,
                                   .hash = resume->kept_hash};
    resume->write->task = task_start(write_file, resume->write);
}

static void finish_write(Seat *seat) {
    Resume *resume = &seat->resume;
    ResumeWrite *write = resume->write;
    task_finish(write->task);
    if (!write->failed)
        resume->kept_hash = write->hash;
    if (write->failed && !resume->failing) {
        host_toast(&seat->host,
                   "%s cannot be kept for next time: %s. Ctrl+S can save it elsewhere.",
                   seat->host.game->title, write->error.message);
    }
    resume->failing = write->failed;
    resume->write = NULL;
    free(write->path);
    free(write);
}

int64_t resume_step(Seat *seat, int64_t now) {
    const Resume *resume = &seat->resume;
    if (resume->write && task_is_done(resume->write->task))
        finish_write(seat);
    if (resume->due && now >= resume->due && !resume->write)
        start_write(seat);
    return resume->due ? MAX(resume->due, now + (resume->write ? RETRY_MS : 0)) : INT64_MAX;
}

void resume_finish(Seat *seat) {
    if (seat->resume.write)
        finish_write(seat);
    if (seat->host.scene && (seat->resume.due || seat->resume.failing))
        start_write(seat);
    if (seat->resume.write)
        finish_write(seat);
}
