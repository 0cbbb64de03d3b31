#include "games/karel/scene/state.h"

#include "engine/documents.h"

/* The world editor keeps its undo history for as long as the world is the one that it left. */
static void refresh_builder(WorldBuilder *builder, const World *start) {
    const WorldEdits *edits = &builder->edits;
    if (edits->worlds.count > 0 && world_equal(world_edits_current(edits), start))
        builder->active = false;
    else
        karel_builder_free(builder);
}

void karel_scene_refresh(KarelScene *scene) {
    karel_control_halt(&scene->control);
    scene->result = (ResultPane){0};
    scene->poller = (FilePoller){0};
    karel_calls_pane_free(&scene->calls);
    karel_world_pane_free(&scene->world);
    refresh_builder(&scene->builder, &scene->studio.stage.start);
}

void karel_scene_follow_code(KarelScene *scene, CodeChange change) {
    if (change == CODE_CHANGED_BREAKPOINTS)
        karel_control_update_breakpoints(&scene->control);
    if (change == CODE_CHANGED_LANGUAGE)
        karel_scene_refresh(scene);
}

void karel_scene_run(KarelScene *scene, KarelAction action) {
    if (!karel_control_act(&scene->control, action))
        karel_code_pane_show_errors(&scene->code);
}

/* A lesson's code counts as unsaved only once storing it has failed, so that is tried first. */
void karel_scene_check_unsaved(KarelScene *scene, DocumentSet documents,
                               void (*on_done)(void *context, bool go_on), void *context) {
    karel_autosave_store_now(&scene->lessons.autosave);
    const SaveCheck check = {.documents = documents, .on_done = on_done, .context = context};
    documents_check(scene->base.host, &check);
}
