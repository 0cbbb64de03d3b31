#include "games/tetris/scene/perform.h"

#include "base/path.h"
#include "engine/keymap.h"
#include "engine/save.h"
#include "games/tetris/outcome.h"
#include "games/tetris/remembered.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/dialogs.h"

enum { SEEK_MS = 5000 };

static bool write_replay(Scene *base, const char *path, Error *error) {
    const TetrisRecord *record = tetris_scene_record((TetrisScene *)base);
    cJSON *state = cJSON_CreateObject();
    tetris_save_write_replay(record, 0, NULL, state);
    cJSON *document =
        save_wrap(base->host->game->id, tetris_outcome_progress(&record->match, true).text, state);
    const bool written = save_write(path, document, error);
    cJSON_Delete(document);
    char *name = path_stem(path);
    if (written)
        host_toast(base->host, "Saved the replay as “%s”", name);
    free(name);
    return written;
}

static void show_board(TetrisScene *scene) {
    const BoardKind kind = tetris_ranking_board(tetris_match_options(tetris_scene_match(scene)));
    host_show_board(scene->base.host, &kind);
}

static void choose_difficulty(TetrisScene *scene, int difficulty) {
    const TetrisOptions *present = tetris_match_options(&scene->play.record.match);
    TetrisOptions options = present->mode == TETRIS_CLASSIC
                                ? *present
                                : tetris_recall_options(scene->base.host->settings, TETRIS_CLASSIC);
    options.choices[TETRIS_DIFFICULTY] = difficulty;
    tetris_scene_choose(scene, options);
}

static void steer_replay(TetrisScene *scene, int action) {
    TetrisViewer *viewer = &scene->viewer;
    switch (action) {
    case TETRIS_DO_PAUSE: tetris_viewer_toggle_pause(viewer); break;
    case TETRIS_DO_EARLIER: tetris_viewer_seek(viewer, tetris_viewer_time(viewer) - SEEK_MS); break;
    case TETRIS_DO_LATER: tetris_viewer_seek(viewer, tetris_viewer_time(viewer) + SEEK_MS); break;
    case TETRIS_DO_LAST_BRICK: tetris_viewer_step_brick(viewer, -1); break;
    case TETRIS_DO_NEXT_BRICK: tetris_viewer_step_brick(viewer, 1); break;
    case TETRIS_DO_TO_START: tetris_viewer_seek(viewer, 0); break;
    case TETRIS_DO_TO_END: tetris_viewer_seek(viewer, TETRIS_MAX_MS); break;
    case TETRIS_DO_QUICKER: tetris_viewer_change_speed(viewer, 1); break;
    case TETRIS_DO_SLOWER: tetris_viewer_change_speed(viewer, -1); break;
    case TETRIS_DO_TAKE_OVER:
        tetris_play_take_over(&scene->play, &viewer->record, &viewer->playback);
        tetris_viewer_close(viewer);
        break;
    case TETRIS_DO_CLOSE_REPLAY: tetris_viewer_close(viewer); break;
    default: break;
    }
}

static void steer_game(TetrisScene *scene, int action) {
    TetrisPlay *play = &scene->play;
    switch (action) {
    case TETRIS_DO_PAUSE:
    case TETRIS_DO_P_PAUSE: tetris_play_toggle_pause(play); break;
    case TETRIS_DO_COACH: tetris_play_toggle_coach(play); break;
    case TETRIS_DO_PRACTISE: tetris_play_make_practice(play); break;
    case TETRIS_DO_UNDO: tetris_play_undo(play); break;
    case TETRIS_DO_RETRY: tetris_play_retry(play); break;
    case TETRIS_DO_WATCH:
    case TETRIS_DO_WATCH_SO_FAR: tetris_scene_watch(scene, 0); break;
    default: break;
    }
}

static void command(TetrisScene *scene, int action) {
    Host *host = scene->base.host;
    switch (action) {
    case TETRIS_DO_NEW:
    case TETRIS_DO_PLAY_AGAIN:
        tetris_scene_start_new(scene, *tetris_match_options(tetris_scene_match(scene)));
        break;
    case TETRIS_DO_SAVE_REPLAY:
        host_ask_file(host, &(FileRequest){.purpose = FILE_TO_WRITE,
                                           .title = "Save replay",
                                           .verb = "Save",
                                           .extensions = SAVE_EXTENSION,
                                           .folder = NULL,
                                           .chosen = write_replay});
        break;
    case TETRIS_DO_BOARD: show_board(scene); break;
    case TETRIS_DO_GHOST:
        tetris_remember_switch(host->settings, TETRIS_SHOW_GHOST,
                               !tetris_recall_switch(host->settings, TETRIS_SHOW_GHOST));
        break;
    case TETRIS_DO_OPTIONS: tetris_open_options_dialog(scene); break;
    case TETRIS_DO_HANDLING: tetris_open_handling_dialog(scene); break;
    default: (scene->viewer.open ? steer_replay : steer_game)(scene, action); break;
    }
}

void tetris_perform(Scene *base, int action, bool pressed) {
    TetrisScene *scene = (TetrisScene *)base;
    int player = 0;
    const TetrisKey key = tetris_action_key(action, &player);
    if (key != TETRIS_KEY_COUNT)
        tetris_play_key(&scene->play, player, key, pressed);
    else if (!pressed)
        return;
    else if (action_is_among(action, TETRIS_DO_MODE, TETRIS_MODE_COUNT))
        tetris_scene_choose(scene, tetris_recall_options(base->host->settings,
                                                         (TetrisMode)(action - TETRIS_DO_MODE)));
    else if (action_is_among(action, TETRIS_DO_DIFFICULTY, TETRIS_DIFFICULTY_COUNT))
        choose_difficulty(scene, action - TETRIS_DO_DIFFICULTY);
    else
        command(scene, action);
}

uint32_t tetris_perform_context(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    const TetrisRecord *record = &scene->play.record;
    const TetrisOptions *options = tetris_match_options(&record->match);
    return tetris_actions_context((TetrisSituation){
        .watching = scene->viewer.open,
        .over = tetris_match_is_over(&record->match),
        .two_people = tetris_options_have_two_people(options),
        .modern = options->mode != TETRIS_CLASSIC,
        .practice = tetris_record_is_practice(record),
        .space_drops = tetris_recall_switch(base->host->settings, TETRIS_SPACE_DROPS),
    });
}

static bool exists(const Scene *base, int action) {
    return action_exists(&TETRIS_ACTIONS[action], tetris_perform_context(base));
}

int tetris_perform_current(const Scene *base, int action) {
    if (action == TETRIS_DO_HARD_DROP && exists(base, TETRIS_DO_SPACE_DROP))
        return TETRIS_DO_SPACE_DROP;
    return action == TETRIS_DO_PAUSE && exists(base, TETRIS_DO_P_PAUSE) ? TETRIS_DO_P_PAUSE
                                                                        : action;
}

static const char *why_not(const TetrisScene *scene, int action) {
    const TetrisGame *game = &tetris_scene_match(scene)->games[0];
    int player = 0;
    if (scene->play.paused && tetris_action_key(action, &player) != TETRIS_KEY_COUNT)
        return "The game is paused.";
    switch (action) {
    case TETRIS_DO_FASTER: return game->speed == TETRIS_MAX_SPEED ? "This is the top speed." : NULL;
    case TETRIS_DO_UNDO: return game->bricks_frozen == 0 ? "No brick has landed yet." : NULL;
    case TETRIS_DO_TAKE_OVER:
        return game->over ? "The game is over by now. Go back a little first." : NULL;
    case TETRIS_DO_QUICKER:
        return tetris_viewer_can_change_speed(&scene->viewer, 1) ? NULL : "This is the top speed.";
    case TETRIS_DO_SLOWER:
        return tetris_viewer_can_change_speed(&scene->viewer, -1) ? NULL
                                                                  : "This is the lowest speed.";
    default: return NULL;
    }
}

static bool is_checked(const TetrisScene *scene, int action) {
    const TetrisOptions *options = tetris_match_options(tetris_scene_match(scene));
    if (action == TETRIS_DO_GHOST)
        return tetris_recall_switch(scene->base.host->settings, TETRIS_SHOW_GHOST);
    if (action == TETRIS_DO_COACH)
        return scene->play.coached;
    return action == TETRIS_DO_MODE + (int)options->mode ||
           (options->mode == TETRIS_CLASSIC &&
            action == TETRIS_DO_DIFFICULTY + options->choices[TETRIS_DIFFICULTY]);
}

static const char *label_now(const TetrisScene *scene, int action) {
    if (action == TETRIS_DO_SPACE_DROP)
        return TETRIS_ACTIONS[TETRIS_DO_HARD_DROP].label;
    if (action != TETRIS_DO_PAUSE && action != TETRIS_DO_P_PAUSE)
        return NULL;
    if (scene->viewer.open)
        return tetris_viewer_is_running(&scene->viewer) ? "Pause" : "Play";
    return scene->play.paused ? "Resume" : "Pause";
}

/* An action can cease to exist between a click on its button and its turn, as when the game ends
 * meanwhile. */
ActionState tetris_perform_state(const Scene *base, int action) {
    const TetrisScene *scene = (const TetrisScene *)base;
    return (ActionState){.disabled = exists(base, action) ? why_not(scene, action)
                                                          : "That cannot be done just now.",
                         .checked = is_checked(scene, action),
                         .label = label_now(scene, action)};
}
