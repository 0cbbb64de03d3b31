#include "games/karel/scene/scene.h"

#include "games/karel/scene/code/reference.h"
#include "games/karel/scene/file_actions.h"
#include "games/karel/scene/files/documents.h"
#include "games/karel/scene/files/open.h"
#include "games/karel/scene/layout.h"
#include "games/karel/scene/lesson_actions.h"
#include "games/karel/scene/run/manual.h"
#include "games/karel/scene/world/start.h"
#include "games/karel/studio/save.h"

static void destroy(Scene *base) {
    KarelScene *scene = (KarelScene *)base;
    karel_lessons_free(&scene->lessons);
    karel_program_list_free(&scene->program_list);
    karel_results_free(&scene->check_results);
    karel_builder_free(&scene->builder);
    karel_world_pane_free(&scene->world);
    karel_calls_pane_free(&scene->calls);
    karel_code_pane_free(&scene->code);
    karel_control_free(&scene->control);
    karel_studio_free(&scene->studio);
    free(scene);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    KarelScene *scene = (KarelScene *)base;
    karel_poll_files(&scene->poller, &scene->studio, base->host, scene->suspended);
    karel_layout_draw(scene, ui, area);
}

/* Undo and redo are the world editor's while it is open, unless the program has the keyboard. */
static KarelPart part_for(const KarelScene *scene, KarelAction action) {
    const bool undoes = action == KAREL_DO_UNDO || action == KAREL_DO_REDO;
    if (undoes && scene->builder.active && !scene->code.focused)
        return PART_BUILDER;
    return karel_action_part(action);
}

static void act(Scene *base, int action, bool pressed) {
    KarelScene *scene = (KarelScene *)base;
    const KarelRun *run = &scene->studio.run;
    const int outward = karel_calls_pane_outward(&scene->calls, run);
    if (!pressed)
        return;
    switch (part_for(scene, action)) {
    case PART_RUN: karel_scene_run(scene, action); break;
    case PART_MANUAL: karel_manual_act(&scene->control, action); break;
    case PART_CODE:
        karel_scene_follow_code(scene, karel_code_pane_act(&scene->code, action, outward));
        break;
    case PART_CALLS:
        scene->control.playing = false;
        karel_calls_pane_act(&scene->calls, run, action);
        break;
    case PART_WORLD: karel_world_pane_act(&scene->world, action); break;
    case PART_START:
        karel_control_halt(&scene->control);
        karel_start_act(&scene->studio, base->host, action);
        break;
    case PART_BUILDER:
        karel_control_halt(&scene->control);
        if (karel_checker_is_running(&scene->lessons.checker))
            karel_checker_stop(&scene->lessons.checker);
        karel_builder_act(&scene->builder, action);
        if (action == KAREL_DO_RUN_BUILT)
            karel_scene_run(scene, KAREL_DO_RUN);
        break;
    case PART_LESSONS: karel_scene_lesson_act(scene, action); break;
    case PART_FILES: karel_scene_file_act(scene, action); break;
    case PART_LAYOUT: karel_layout_act(scene); break;
    default: break;
    }
}

static ActionState action_state(const Scene *base, int action) {
    const KarelScene *scene = (const KarelScene *)base;
    switch (part_for(scene, action)) {
    case PART_RUN: return karel_control_state(&scene->control, action);
    case PART_MANUAL: return karel_manual_state(&scene->control, action);
    case PART_CODE: return karel_code_pane_state(&scene->code, action);
    case PART_CALLS: return karel_calls_pane_state(&scene->calls, &scene->studio.run, action);
    case PART_START: return karel_start_state(&scene->studio, action);
    case PART_BUILDER: return karel_builder_state(&scene->builder, action);
    case PART_LESSONS: return karel_lessons_state(&scene->lessons, action);
    case PART_FILES: return karel_scene_file_state(scene, action);
    case PART_LAYOUT: return karel_layout_state(scene);
    default: return (ActionState){0};
    }
}

static uint32_t context(const Scene *base) {
    const KarelScene *scene = (const KarelScene *)base;
    return (scene->builder.active ? KAREL_BUILDING : KAREL_RUNNING) |
           (scene->code.focused ? KAREL_TYPING : 0U);
}

static void advance(Scene *base, int ms) {
    KarelScene *scene = (KarelScene *)base;
    karel_poll_files(&scene->poller, &scene->studio, base->host, false);
    karel_control_advance(&scene->control, ms);
    karel_scene_advance_lesson(scene);
}

static void suspend(Scene *base, bool suspended) {
    KarelScene *scene = (KarelScene *)base;
    scene->suspended = suspended;
    scene->poller = (FilePoller){0};
    if (!suspended)
        return;
    karel_autosave_store_now(&scene->lessons.autosave);
    karel_lessons_note_solved(&scene->lessons);
}

static bool in_progress(const Scene *base) {
    const KarelScene *scene = (const KarelScene *)base;
    const KarelStudio *studio = &scene->studio;
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const KarelDraft *draft = &studio->drafts[i];
        if (draft->on_disk || karel_draft_is_changed(draft) ||
            karel_breakpoints_exist(&draft->document))
            return true;
    }
    return !karel_lessons_at_start(&scene->lessons) || studio->stage.edited ||
           studio->run.machine || studio->run.driven;
}

static Label progress(const Scene *base) {
    return karel_lessons_progress(&((const KarelScene *)base)->lessons);
}

static void save(const Scene *base, cJSON *state) {
    karel_studio_save(&((const KarelScene *)base)->studio, state);
}

static bool load(Scene *base, const cJSON *state, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    if (!karel_studio_load_promptly(&scene->studio, state, &scene->lessons.courses, error))
        return false;
    karel_autosave_note_load(&scene->lessons.autosave);
    karel_checker_stop(&scene->lessons.checker);
    karel_scene_refresh(scene);
    return true;
}

static bool start_afresh(KarelScene *scene, uint64_t seed, Error *error) {
    if (!karel_lessons_open(&scene->lessons, karel_lessons_first(&scene->lessons), error))
        return false;
    scene->studio.choice = STAGE_GIVEN;
    karel_studio_set_seed(&scene->studio, seed);
    karel_scene_refresh(scene);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    return start_afresh((KarelScene *)base, args_seed(args, "--seed", host_seed(base->host)),
                        error);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    return karel_scene_open_file((KarelScene *)base, path, text, error);
}

static bool open_folder(Scene *base, const char *path, Error *error) {
    return karel_scene_open_folder((KarelScene *)base, path, error);
}

/* A lesson asks for itself, once it has been read. A file that will be refused replaces nothing. */
static DocumentSet replaced_by(const Scene *base, const char *path, const Text *text) {
    const KarelStudio *studio = &((const KarelScene *)base)->studio;
    if (karel_is_lesson_file(path) || !karel_check_file(studio, path, text, NULL))
        return 0;
    return karel_kind_of_file(path, text->chars) == OPEN_WORLD ? WORLD_ONLY : ALL_PROGRAMS;
}

static int list_documents(const Scene *base, Document documents[MAX_DOCUMENTS]) {
    const KarelScene *scene = (const KarelScene *)base;
    return karel_documents_list(&scene->studio, base->host->settings, scene->builder.active,
                                documents);
}

static bool write_document(Scene *base, int document, const char *path, Error *error) {
    KarelStudio *studio = &((KarelScene *)base)->studio;
    return karel_document_write(studio, base->host, document, path, error);
}

static bool write_file(Scene *base, const char *path, Error *error) {
    return karel_write_by_extension(&((KarelScene *)base)->studio, base->host, path, error);
}

static void reference(const Scene *base, Buffer *out) {
    karel_write_reference(&((const KarelScene *)base)->studio, out);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = act,
    .action_state = action_state,
    .context = context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .open = open_file,
    .open_folder = open_folder,
    .documents = list_documents,
    .write_document = write_document,
    .replaced_by = replaced_by,
    .write_file = write_file,
    .reference = reference,
};

void karel_scene_init(KarelScene *scene, Host *host, bool is_guest) {
    KarelStudio *studio = &scene->studio;
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    scene->builder = (WorldBuilder){.host = host, .studio = studio};
    karel_control_init(&scene->control, host, studio);
    karel_code_pane_init(&scene->code, host, studio);
    scene->is_guest = is_guest;
    if (is_guest) {
        scene->lessons = (KarelLessons){
            .host = host, .studio = studio, .autosave = {.host = host, .studio = studio}};
        return;
    }
    Error error;
    /* The lessons are compiled in and tested, so no user's file can make this fail. */
    if (!karel_lessons_init(&scene->lessons, host, studio, &error) ||
        !start_afresh(scene, host_seed(host), &error)) {
        fprintf(stderr, "quadrille: this build's Karel lessons are damaged: %s\n", error.message);
        abort();
    }
}
