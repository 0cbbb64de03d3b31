#include "games/karel/scene/check_actions.h"

#include "games/karel/scene/files/documents.h"
#include "games/karel/scene/files/open.h"
#include "games/karel/scene/files/worlds.h"

static void open_run(void *context, bool go_on) {
    KarelScene *scene = context;
    KarelStudio *studio = &scene->studio;
    const CheckResults *results = &scene->check_results;
    const WorldResult *result = &results->check.results.items[results->selected];
    Error error;
    if (!go_on)
        return;
    host_keep_for_undo(scene->base.host);
    if (!result->is_open &&
        !karel_open_path(studio, scene->base.host, OPEN_WORLD, result->path, &error)) {
        host_alert(scene->base.host, "Cannot open the world", &error);
        return;
    }
    const bool was_run = (size_t)results->selected < results->check.done;
    karel_studio_set_seed(studio, was_run ? result->seed : results->check.seed);
    karel_scene_refresh(scene);
    karel_scene_run(scene, KAREL_DO_TO_END);
}

static bool draw_results(void *context, Ui *ui, Rect body) {
    KarelScene *scene = context;
    const ResultsChoice choice = karel_results_draw(&scene->check_results, ui, body);
    const CheckResults *results = &scene->check_results;
    if (choice == RESULTS_OPEN_RUN && results->check.results.items[results->selected].is_open)
        open_run(scene, true);
    else if (choice == RESULTS_OPEN_RUN)
        karel_scene_check_unsaved(scene, WORLD_ONLY, open_run, scene);
    if (choice == RESULTS_OTHER_FOLDER)
        host_trigger(scene->base.host, KAREL_DO_CHECK_FOLDER);
    return choice == RESULTS_STAY;
}

/* A folder that the player has chosen is checked whole. */
static bool show_results(KarelScene *scene, const char *folder, bool chosen, Error *error) {
    KarelStudio *studio = &scene->studio;
    CheckResults *results = &scene->check_results;
    if (!karel_folder_check_start(&results->check, folder, karel_studio_draft(studio),
                                  studio->run.seed, error))
        return false;
    const char *own_file = studio->world_file.path;
    const bool is_used = own_file && karel_studio_world_differs(studio) &&
                         karel_folder_check_use(&results->check, own_file, &studio->stage);
    if (!is_used && karel_studio_world_is_unsaved(studio))
        host_toast(scene->base.host, "The open world is checked once you save it in this folder.");
    if (!chosen && karel_studio_draft(studio)->on_disk)
        karel_folder_check_narrow(&results->check);
    DialogRequest request = karel_results_begin(results);
    request.on_draw = draw_results;
    request.context = scene;
    host_dialog(scene->base.host, &request);
    return true;
}

static bool check_chosen(void *scene, const char *folder, Error *error) {
    return show_results(scene, folder, true, error);
}

void karel_scene_check_folder(KarelScene *scene, bool ask) {
    scene->control.playing = false;
    if (!karel_studio_compile(&scene->studio)) {
        karel_code_pane_show_errors(&scene->code);
        return;
    }
    char *folder = karel_folder_of_worlds(&scene->studio);
    const FileRequest request = {
        .purpose = FOLDER_TO_OPEN,
        .title = "Check in a folder of worlds",
        .verb = "Check",
        .folder = folder,
        .on_choose = check_chosen,
        .context = scene,
    };
    if (ask || !folder || !show_results(scene, folder, false, NULL))
        host_ask_file(scene->base.host, &request);
    free(folder);
}
