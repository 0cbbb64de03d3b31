#include "games/karel/scene/files.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/scene/scene.h"

enum {
    PART_WORLD = LANGUAGE_COUNT,
    PART_COUNT,
    WORLD_BIT = 1 << PART_WORLD,
    DRAFT_BITS = WORLD_BIT - 1,
};
enum {
    WATCH_MS = 250,
    BACKGROUND_WATCH_MS = 1000,
};

static void guard_next(KarelScene *scene);
static void open_next(KarelScene *scene);

static void drop_first(KarelFiles *files) {
    free(files->waiting.items[0].path);
    free(files->waiting.items[0].text);
    ARRAY_REMOVE(&files->waiting, 0);
}

void karel_files_free(KarelFiles *files) {
    while (files->waiting.count > 0)
        drop_first(files);
    ARRAY_FREE(&files->waiting);
    free(files->folder);
    *files = (KarelFiles){0};
}

static void note_folder(KarelFiles *files, const char *path) {
    if (!file_exists(path))
        return;
    free(files->folder);
    files->folder = path_folder(path);
}

static void ask(KarelScene *scene, const Question *question) {
    scene->files.asking = true;
    host_ask(scene->base.host, question);
}

/* Every answer comes through here. */
static KarelScene *answered(Scene *base) {
    KarelScene *scene = (KarelScene *)base;
    scene->files.asking = false;
    return scene;
}

static void note_written(KarelScene *scene, const char *path) {
    note_folder(&scene->files, path);
    host_toast(scene->base.host, "Saved %s", path_name(path));
    guard_next(scene);
}

static bool write_draft(Scene *base, const char *path, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    const Language own = (Language)scene->files.part;
    Language named;
    if (language_of_file(path, &named) && named != own) {
        return error_set(error, "this is a %s program, so its name should end in %s",
                         language_name(own), language_extension(own));
    }
    if (!karel_draft_write(&scene->studio.drafts[own], path, error))
        return false;
    note_written(scene, scene->studio.drafts[own].name);
    return true;
}

static void save_draft_as(KarelScene *scene) {
    const Language language = (Language)scene->files.part;
    const KarelDraft *draft = &scene->studio.drafts[language];
    if (draft->on_disk)
        note_folder(&scene->files, draft->name);
    host_ask_file(scene->base.host, &(FileRequest){.purpose = FILE_TO_WRITE,
                                                   .title = "Save program",
                                                   .verb = "Save",
                                                   .extensions = language_extension(language),
                                                   .folder = scene->files.folder,
                                                   .chosen = write_draft});
}

static void write_in_place(KarelScene *scene) {
    Error error;
    if (!write_draft(&scene->base, scene->studio.drafts[scene->files.part].name, &error)) {
        host_alert(scene->base.host, "The program cannot be saved there", &error);
    }
}

static void overwrite_answered(Scene *base, int answer) {
    KarelScene *scene = answered(base);
    if (answer == 0)
        save_draft_as(scene);
    if (answer == 1)
        write_in_place(scene);
}

static void save_draft(KarelScene *scene) {
    KarelDraft *draft = &scene->studio.drafts[scene->files.part];
    karel_draft_watch(draft);
    if (!draft->on_disk)
        save_draft_as(scene);
    else if (draft->disk != DISK_CHANGED)
        write_in_place(scene);
    else {
        ask(scene,
            &(Question){
                .title = "The file has changed",
                .message =
                    "Another program has written to it. Saving there replaces what it wrote.",
                .answers = {"Save as…", "Replace"},
                .answered = overwrite_answered});
    }
}

/* An edited world that is on show as it starts becomes the file's; any other is a mere picture of
 * the moment. Before a sequel nothing changes, since that may count on the lesson. */
static bool write_world(Scene *base, const char *path, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    KarelStudio *studio = &scene->studio;
    const World *world = scene->files.sequel ? &studio->stage.start : karel_run_world(&studio->run);
    Buffer text = {0};
    karel_world_write(world, scene->files.dialect, &text);
    const bool written = file_write(path, text.chars, text.length, error);
    if (written && !scene->files.sequel && studio->stage.edited &&
        world_equal(world, &studio->stage.start)) {
        karel_studio_adopt_world(studio, path, text.chars);
        scene->control.playing = false;
    }
    buffer_free(&text);
    if (written)
        note_written(scene, path);
    return written;
}

static void dialect_answered(Scene *base, int answer) {
    KarelScene *scene = answered(base);
    if (answer == ANSWER_CANCEL)
        return;
    const WorldDialect own = language_dialect(scene->studio.language);
    scene->files.dialect = (WorldDialect)(((int)own + answer) % WORLD_DIALECT_COUNT);
    host_ask_file(base->host, &(FileRequest){.purpose = FILE_TO_WRITE,
                                             .title = "Save world",
                                             .verb = "Save",
                                             .extensions = WORLD_EXTENSION,
                                             .folder = scene->files.folder,
                                             .chosen = write_world});
}

static void save_world(KarelScene *scene) {
    static const char *const ANSWERS[WORLD_DIALECT_COUNT] = {"For Java", "For Python"};
    const WorldDialect own = language_dialect(scene->studio.language);
    ask(scene,
        &(Question){
            .title = "Which dialect?",
            .message =
                "The Java and Python libraries each read only their own. Quadrille reads both.",
            .answers = {ANSWERS[own], ANSWERS[(own + 1) % WORLD_DIALECT_COUNT]},
            .answered = dialect_answered});
}

static bool is_unsaved(const KarelStudio *studio, int part) {
    return part == PART_WORLD ? studio->stage.edited != NULL
                              : karel_studio_is_unsaved(studio, (Language)part);
}

const char *karel_files_unsaved(const KarelScene *scene) {
    for (int part = 0; part < PART_COUNT; part++) {
        if (!is_unsaved(&scene->studio, part))
            continue;
        return part == PART_WORLD ? "Karel's world has edits that are not in a world file."
                                  : "Karel's program has changes that are not in a program file.";
    }
    return NULL;
}

static char *set_part_aside(const KarelStudio *studio, const Profile *profile, int part) {
    if (part == PART_WORLD)
        return karel_set_aside(profile, studio->stage.name, WORLD_EXTENSION, studio->stage.edited);
    const KarelDraft *draft = &studio->drafts[part];
    return karel_set_aside(profile, draft->name, language_extension((Language)part),
                           karel_draft_text(draft));
}

bool karel_files_set_aside(const KarelScene *scene) {
    for (int part = 0; part < PART_COUNT; part++) {
        if (!is_unsaved(&scene->studio, part))
            continue;
        char *path = set_part_aside(&scene->studio, scene->base.host->profile, part);
        if (!path)
            return false;
        free(path);
    }
    return true;
}

static void guard_answered(Scene *base, int answer) {
    KarelScene *scene = answered(base);
    if (answer == 1)
        guard_next(scene);
    else if (answer == 0 && scene->files.part == PART_WORLD)
        save_world(scene);
    else if (answer == 0)
        save_draft(scene);
}

static void guard_next(KarelScene *scene) {
    KarelFiles *files = &scene->files;
    const KarelSequel sequel = files->sequel;
    if (!sequel)
        return;
    for (int part = 0; part < PART_COUNT; part++) {
        if (!(files->at_risk >> part & 1) || !is_unsaved(&scene->studio, part))
            continue;
        files->at_risk &= ~(1U << part);
        files->part = part;
        char *message = string_printf(
            "Your changes to %s have not been saved.",
            part == PART_WORLD ? "the world" : path_name(scene->studio.drafts[part].name));
        ask(scene, &(Question){.title = "Save your changes?",
                               .message = message,
                               .answers = {"Save", "Discard"},
                               .answered = guard_answered});
        free(message);
        return;
    }
    files->sequel = NULL;
    sequel(scene);
}

static void guard(KarelScene *scene, unsigned parts, KarelSequel sequel) {
    scene->files.at_risk = parts;
    scene->files.sequel = sequel;
    guard_next(scene);
}

void karel_scene_guard(KarelScene *scene, KarelSequel sequel) {
    guard(scene, DRAFT_BITS | WORLD_BIT, sequel);
}
void karel_scene_guard_world(KarelScene *scene, KarelSequel sequel) {
    guard(scene, WORLD_BIT, sequel);
}

static bool open_now(KarelScene *scene, const char *path, const char *text, bool is_world,
                     Error *error) {
    if (!(is_world ? karel_studio_open_world : karel_studio_open_program)(&scene->studio, path,
                                                                          text, error))
        return false;
    note_folder(&scene->files, path);
    karel_scene_refresh(scene);
    if (is_world)
        return true;
    karel_files_watch_now(scene);
    if (!scene->studio.source.program)
        karel_scene_show_errors(scene);
    return true;
}

/* The file is read again, since the answer to the question may have been to save over it. */
static void open_first(KarelScene *scene) {
    const WaitingFile *file = &scene->files.waiting.items[0];
    Text text = {0};
    Error error;
    text_read_file(file->path, file->is_world ? WORLD_FILE_MAX_BYTES : PROGRAM_MAX_BYTES, &text,
                   NULL);
    if (!open_now(scene, file->path, text.chars ? text.chars : file->text, file->is_world,
                  &error)) {
        host_alert(scene->base.host, "That file cannot be opened", &error);
    }
    text_free(&text);
    drop_first(&scene->files);
    open_next(scene);
}

static void broken_answered(Scene *base, int answer) {
    KarelScene *scene = answered(base);
    if (answer == 0) {
        guard(scene, DRAFT_BITS, open_first);
        return;
    }
    drop_first(&scene->files);
    open_next(scene);
}

static bool compiles(const char *path, const char *text, Error *error) {
    KarelSource source;
    const bool compiled = karel_source_compile_file(&source, path, text, error);
    karel_source_free(&source);
    return compiled;
}

static void open_next(KarelScene *scene) {
    if (scene->files.waiting.count == 0)
        return;
    const WaitingFile *file = &scene->files.waiting.items[0];
    Error error;
    char cause[ERROR_TEXT_SIZE];
    if (file->is_world || compiles(file->path, file->text, &error)) {
        guard(scene, file->is_world ? WORLD_BIT : DRAFT_BITS, open_first);
    } else {
        ask(scene, &(Question){.title = "That program has an error",
                               .message = error_sentence(&error, cause, sizeof cause),
                               .answers = {"Open it anyway"},
                               .answered = broken_answered});
    }
}

static bool check_world(const KarelScene *scene, const char *path, const char *text, Error *error) {
    KarelStage stage = {0};
    const bool sound =
        karel_stage_open(&stage, path, text, language_dialect(scene->studio.language), error);
    karel_stage_free(&stage);
    return sound;
}

bool karel_files_open(KarelScene *scene, const char *path, const Text *text, Error *error) {
    KarelFiles *files = &scene->files;
    const bool is_world =
        string_ends_with_folded(path, WORLD_EXTENSION) || karel_world_recognize(text->chars);
    const size_t limit = is_world ? WORLD_FILE_MAX_BYTES : PROGRAM_MAX_BYTES;
    if (text->length > limit) {
        return error_set(error, "a %s can be at most %d MB", is_world ? "world" : "program",
                         (int)(limit / MIB));
    }
    if (!files->asking && !karel_files_unsaved(scene) &&
        (is_world || compiles(path, text->chars, NULL))) {
        return open_now(scene, path, text->chars, is_world, error);
    }
    if (is_world && !check_world(scene, path, text->chars, error))
        return false;
    while (!files->asking && files->waiting.count > 0)
        drop_first(files); /* left by a dialog that was cancelled */
    ARRAY_PUSH(&files->waiting,
               (WaitingFile){string_copy(path), string_copy(text->chars), is_world});
    if (!files->asking)
        open_next(scene);
    return true;
}

static void new_program(KarelScene *scene) {
    host_keep_for_undo(scene->base.host);
    karel_studio_new_program(&scene->studio);
    karel_scene_refresh(scene);
    host_trigger(scene->base.host, KAREL_DO_EDIT);
}

static void reload(KarelScene *scene) {
    Error error;
    if (karel_draft_reload(karel_studio_draft(&scene->studio), &error)) {
        host_toast(scene->base.host, "Reloaded. Undo brings your own text back.");
    } else {
        host_alert(scene->base.host, "The program cannot be reloaded", &error);
    }
}

void karel_files_act(KarelScene *scene, KarelAction action) {
    scene->files.sequel = NULL;
    scene->files.part = (int)scene->studio.language;
    switch (action) {
    case KAREL_DO_NEW_PROGRAM: guard(scene, DRAFT_BITS, new_program); break;
    case KAREL_DO_SAVE_PROGRAM: save_draft(scene); break;
    case KAREL_DO_SAVE_PROGRAM_AS: save_draft_as(scene); break;
    case KAREL_DO_RELOAD: reload(scene); break;
    default: save_world(scene); break;
    }
}

ActionState karel_files_state(const KarelScene *scene, KarelAction action) {
    const bool on_disk = scene->studio.drafts[scene->studio.language].on_disk;
    return (ActionState){
        .disabled = action == KAREL_DO_RELOAD && !on_disk ? "This program has no file yet." : NULL};
}

void karel_files_watch_now(KarelScene *scene) {
    KarelDraft *draft = karel_studio_draft(&scene->studio);
    if (!karel_draft_watch(draft))
        return;
    karel_studio_compile(&scene->studio);
    host_toast(scene->base.host, "%s was changed by another program, and has been reloaded.",
               path_name(draft->name));
}

/* Another editor writes while this window lacks the focus, so only then are frames asked for. */
void karel_files_watch(KarelScene *scene, Ui *ui) {
    if (!karel_studio_draft(&scene->studio)->on_disk)
        return;
    if (scene->suspended)
        ui_wake_in(ui, BACKGROUND_WATCH_MS);
    if (scene->files.watched_at != 0 && ui->now < scene->files.watched_at + WATCH_MS)
        return;
    scene->files.watched_at = ui->now;
    karel_files_watch_now(scene);
}
