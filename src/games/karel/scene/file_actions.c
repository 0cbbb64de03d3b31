#include "games/karel/scene/file_actions.h"

#include "base/str.h"
#include "engine/documents.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/check_actions.h"
#include "games/karel/scene/files/documents.h"
#include "games/karel/scene/files/open.h"
#include "games/karel/scene/files/worlds.h"
#include "games/karel/scene/lesson_actions.h"

/* A program that waits for an answer. The callback frees it. */
typedef struct {
    KarelScene *scene;
    char *path;
    char *text; /* NULL for one from a folder's list, which is read when it opens */
} PendingProgram;

static PendingProgram *pending_program(KarelScene *scene, const char *path, const char *text) {
    PendingProgram *pending = NEW(PendingProgram);
    *pending = (PendingProgram){
        .scene = scene, .path = string_copy(path), .text = text ? string_copy(text) : NULL};
    return pending;
}

static void open_pending(void *context, bool go_on) {
    PendingProgram *pending = context;
    KarelScene *scene = pending->scene;
    KarelStudio *studio = &scene->studio;
    Host *host = scene->base.host;
    if (go_on) {
        Error error;
        host_keep_for_undo(host);
        const bool opened =
            pending->text
                ? karel_open_text(studio, host, OPEN_PROGRAM, pending->path, pending->text, &error)
                : karel_open_path(studio, host, OPEN_ASSIGNMENT, pending->path, &error);
        karel_scene_refresh(scene);
        if (!opened)
            host_alert(host, "That file cannot be opened", &error);
        else if (!studio->source.program)
            karel_code_pane_show_errors(&scene->code);
    }
    free(pending->path);
    free(pending->text);
    free(pending);
}

static void open_if_agreed(void *context, int answer) {
    open_pending(context, answer != ANSWER_CANCEL);
}

/* False if it compiles, and so there is nothing to ask. */
static bool ask_about_errors(KarelScene *scene, const char *path, const char *text) {
    KarelSource source;
    Error error;
    char cause[ERROR_TEXT_SIZE];
    const bool compiles = karel_source_compile_file(&source, path, text, &error);
    karel_source_free(&source);
    if (compiles)
        return false;
    const Question question = {
        .title = "That program has an error",
        .message = error_sentence(&error, cause, sizeof cause),
        .answers = {"Open it anyway"},
        .on_answer = open_if_agreed,
        .context = pending_program(scene, path, text),
    };
    host_ask(scene->base.host, &question);
    return true;
}

bool karel_scene_open_file(KarelScene *scene, const char *path, const Text *text, Error *error) {
    if (karel_is_lesson_file(path))
        return karel_scene_open_lessons(scene, path, error);
    if (!karel_check_file(&scene->studio, path, text, error))
        return false;
    const OpenKind kind = karel_kind_of_file(path, text->chars);
    if (kind == OPEN_PROGRAM && ask_about_errors(scene, path, text->chars))
        return true;
    if (!karel_open_text(&scene->studio, scene->base.host, kind, path, text->chars, error))
        return false;
    karel_scene_refresh(scene);
    return true;
}

static bool draw_program_list(void *context, Ui *ui, Rect body) {
    (void)ui;
    KarelScene *scene = context;
    const char *chosen = NULL;
    const bool stays =
        karel_program_list_draw(&scene->program_list, scene->base.host, body, &chosen);
    if (chosen)
        karel_scene_check_unsaved(scene, ALL_DOCUMENTS, open_pending,
                                  pending_program(scene, chosen, NULL));
    return stays;
}

static bool list_programs(KarelScene *scene, const char *folder, Error *error) {
    Host *host = scene->base.host;
    const char *open_path = karel_studio_draft(&scene->studio)->name;
    if (!karel_program_list_read(&scene->program_list, host->settings, folder, open_path, error))
        return false;
    DialogRequest request = karel_program_list_dialog(&scene->program_list);
    request.on_draw = draw_program_list;
    request.context = scene;
    host_dialog(host, &request);
    return true;
}

bool karel_scene_open_folder(KarelScene *scene, const char *path, Error *error) {
    if (karel_folder_has_lessons(path))
        return karel_scene_open_lessons(scene, path, error);
    return list_programs(scene, path, error);
}

static void list_last_folder(KarelScene *scene) {
    Host *host = scene->base.host;
    Error error;
    if (!list_programs(scene, karel_program_list_folder(host->settings), &error))
        host_alert(host, "The folder cannot be listed", &error);
}

/* A fault shows in the dialog. A sound file goes the way of any other, which asks about unsaved
 * work. */
static bool open_chosen(void *context, const char *path, Error *error) {
    KarelScene *scene = context;
    if (file_info(path).kind == FILE_FOLDER)
        return karel_scene_open_folder(scene, path, error);
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool sound = karel_check_file(&scene->studio, path, &text, error);
    text_free(&text);
    if (sound)
        host_open_path(scene->base.host, path);
    return sound || error_in_file(error, path);
}

/* Frees `folder`. */
static void ask_to_open(KarelScene *scene, FileRequest request, char *folder) {
    request.verb = "Open";
    request.folder = folder;
    request.on_choose = open_chosen;
    request.context = scene;
    host_ask_file(scene->base.host, &request);
    free(folder);
}

static void ask_for_program(KarelScene *scene) {
    const Label extensions = language_extensions();
    const FileRequest request = {.purpose = FILE_TO_OPEN,
                                 .title = "Open program",
                                 .extensions = extensions.text,
                                 .takes_folders = true};
    ask_to_open(scene, request, karel_folder_of_program(&scene->studio));
}

static bool write_chosen(void *context, const char *path, Error *error) {
    KarelScene *scene = context;
    return karel_write_by_extension(&scene->studio, scene->base.host, path, error);
}

static void ask_to_write_world(KarelScene *scene) {
    char *folder = karel_folder_of_worlds(&scene->studio);
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = "Save world",
        .verb = "Save",
        .extensions = karel_world_extensions(&scene->studio),
        .folder = folder,
        .on_choose = write_chosen,
        .context = scene,
    };
    host_ask_file(scene->base.host, &request);
    free(folder);
}

static void start_new_program(void *context, bool go_on) {
    KarelScene *scene = context;
    if (!go_on)
        return;
    host_keep_for_undo(scene->base.host);
    karel_studio_new_program(&scene->studio);
    karel_scene_refresh(scene);
    host_trigger(scene->base.host, KAREL_DO_EDIT);
}

static void start_new_world(void *context, bool go_on) {
    KarelScene *scene = context;
    Error error;
    if (!go_on)
        return;
    host_keep_for_undo(scene->base.host);
    if (!karel_studio_new_world(&scene->studio, &error)) {
        host_alert(scene->base.host, "Cannot make the world", &error);
        return;
    }
    karel_scene_refresh(scene);
    karel_builder_act(&scene->builder, KAREL_DO_BUILD);
}

void karel_scene_file_act(KarelScene *scene, KarelAction action) {
    static const FileRequest WORLD = {
        .purpose = FILE_TO_OPEN, .title = "Open world", .extensions = WORLD_EXTENSIONS};
    static const FileRequest FOLDER = {.purpose = FOLDER_TO_OPEN, .title = "Open a folder"};
    KarelStudio *studio = &scene->studio;
    Host *host = scene->base.host;
    switch (action) {
    case KAREL_DO_NEW_PROGRAM:
        karel_scene_check_unsaved(scene, ALL_PROGRAMS, start_new_program, scene);
        break;
    case KAREL_DO_NEW_WORLD:
        karel_scene_check_unsaved(scene, WORLD_ONLY, start_new_world, scene);
        break;
    case KAREL_DO_CHECK_FOLDER: karel_scene_check_folder(scene, true); break;
    case KAREL_DO_SAVE_PROGRAM: documents_save(host, (int)studio->language); break;
    case KAREL_DO_SAVE_PROGRAM_AS: documents_save_as(host, (int)studio->language); break;
    case KAREL_DO_RELOAD: karel_reload_program(studio, host); break;
    case KAREL_DO_SAVE_WORLD: ask_to_write_world(scene); break;
    case KAREL_DO_OPEN_PROGRAM: ask_for_program(scene); break;
    case KAREL_DO_OPEN_WORLD: ask_to_open(scene, WORLD, karel_folder_of_worlds(studio)); break;
    case KAREL_DO_OPEN_FOLDER: ask_to_open(scene, FOLDER, NULL); break;
    default: list_last_folder(scene); break;
    }
}

ActionState karel_scene_file_state(const KarelScene *scene, KarelAction action) {
    const KarelStudio *studio = &scene->studio;
    if (action == KAREL_DO_RELOAD && !studio->drafts[studio->language].on_disk)
        return (ActionState){.disabled = "This program has no file yet."};
    if (action == KAREL_DO_LIST_PROGRAMS && !karel_program_list_folder(scene->base.host->settings))
        return (ActionState){.disabled = "Open a folder of programs first."};
    return (ActionState){0};
}
