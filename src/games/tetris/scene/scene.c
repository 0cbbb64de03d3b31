#include "games/tetris/scene/scene.h"

#include "engine/keymap.h"
#include "games/tetris/launch.h"
#include "games/tetris/outcome.h"
#include "games/tetris/preferences.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/handling_dialog.h"
#include "games/tetris/scene/mode_bar.h"
#include "games/tetris/scene/options_dialog.h"
#include "games/tetris/scene/play/play_actions.h"
#include "games/tetris/scene/play/play_screen.h"
#include "games/tetris/scene/replay/replay_actions.h"
#include "games/tetris/scene/replay/replay_file.h"
#include "games/tetris/scene/replay/replay_screen.h"
#include "games/tetris/scene/train/train_actions.h"
#include "games/tetris/scene/train/train_screen.h"
#include "games/tetris/train/training_save.h"

#include <string.h>

static const char ROUNDS_KEY[] = "rounds_won";

const TetrisMatch *tetris_scene_match(const TetrisScene *scene) {
    return scene->viewer.open ? &scene->viewer.playback.match : &scene->play.record.match;
}

static const TetrisRecord *shown_record(const TetrisScene *scene) {
    return scene->viewer.open ? &scene->viewer.record : &scene->play.record;
}

static const TetrisOptions *shown_options(const TetrisScene *scene) {
    return tetris_match_options(tetris_scene_match(scene));
}

static void start(TetrisScene *scene, const TetrisSetup *setup) {
    tetris_viewer_close(&scene->viewer);
    tetris_trainer_close(&scene->trainer);
    tetris_play_start(&scene->play, setup);
}

/* The options may be those of an old save or code, but a new game has the newest rules. */
static void start_with_new_seed(TetrisScene *scene, TetrisOptions options) {
    options.revision = tetris_mode_newest_revision(options.mode);
    TetrisSetup setup;
    tetris_setup_init(&setup, options, host_seed(scene->base.host));
    start(scene, &setup);
}

/* Unlike a plain new game, this remembers the options. */
static void choose_options(TetrisScene *scene, TetrisOptions options) {
    tetris_prefs_set_options(scene->base.host->settings, &options);
    start_with_new_seed(scene, options);
}

/* From training, a game of that mode which was left for it comes back. */
static void choose_mode(TetrisScene *scene, TetrisMode mode) {
    if (scene->trainer.open && shown_options(scene)->mode == mode &&
        tetris_play_in_progress(&scene->play))
        tetris_trainer_close(&scene->trainer);
    else
        choose_options(scene, tetris_prefs_options(scene->base.host->settings, mode));
}

static void choose_difficulty(TetrisScene *scene, int difficulty) {
    TetrisOptions options = *shown_options(scene);
    options.choices[TETRIS_DIFFICULTY] = difficulty;
    choose_options(scene, options);
}

static void open_replay(TetrisScene *scene, int32_t at_ms) {
    tetris_play_set_aside(&scene->play);
    tetris_viewer_open(&scene->viewer, &scene->play.record, at_ms, false);
}

static void take_over(TetrisScene *scene) {
    tetris_play_take_over(&scene->play, &scene->viewer.record, &scene->viewer.playback);
    tetris_viewer_close(&scene->viewer);
}

static void make_way_for_training(TetrisScene *scene) {
    tetris_viewer_close(&scene->viewer);
    tetris_play_set_aside(&scene->play);
}

static void open_training(TetrisScene *scene) {
    make_way_for_training(scene);
    tetris_trainer_open(&scene->trainer);
}

static bool open_fumen(TetrisScene *scene, const char *text, Error *error) {
    if (!tetris_trainer_open_fumen(&scene->trainer, text, error))
        return false;
    make_way_for_training(scene);
    return true;
}

static void paste_fumen(TetrisScene *scene) {
    Host *host = scene->base.host;
    const char *text = ui_clipboard(host->ui);
    Error error;
    if (!fumen_recognize(text))
        host_toast(host, "There is no fumen to paste: copy a code or address with v115@ in it");
    else if (!open_fumen(scene, text, &error))
        host_alert(host, "The fumen cannot be opened", &error);
}

static void copy_position(const TetrisScene *scene) {
    const TrainPosition position = scene->trainer.open
                                       ? scene->trainer.training->now
                                       : train_position_of_game(tetris_scene_match(scene)->games);
    tetris_copy_fumen(scene->base.host, &position, NULL);
}

static bool draw_options_dialog(void *context, Ui *ui, Rect body) {
    TetrisScene *scene = context;
    Host *host = scene->base.host;
    const Reply reply = tetris_options_dialog_draw(&scene->draft, host->settings, ui, body);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(host);
        choose_options(scene, scene->draft);
    }
    return reply == REPLY_NONE;
}

static void open_options_dialog(TetrisScene *scene) {
    scene->draft = *shown_options(scene);
    DialogRequest request = TETRIS_OPTIONS_DIALOG;
    request.on_draw = draw_options_dialog;
    request.context = scene;
    host_dialog(scene->base.host, &request);
}

static bool write_replay(void *context, const char *path, Error *error) {
    const TetrisScene *scene = context;
    return tetris_replay_file_write(scene->base.host, shown_record(scene), path, error);
}

static void ask_for_replay_file(TetrisScene *scene) {
    FileRequest request = TETRIS_REPLAY_FILE_REQUEST;
    request.on_choose = write_replay;
    request.context = scene;
    host_ask_file(scene->base.host, &request);
}

static void show_board(const TetrisScene *scene) {
    const BoardKind kind = tetris_ranking_board(shown_options(scene));
    host_show_board(scene->base.host, &kind);
}

/* The switch that an action turns, or TETRIS_SWITCH_COUNT. */
static TetrisSwitch switch_of(int action) {
    switch (action) {
    case TETRIS_DO_GHOST: return TETRIS_SHOW_GHOST;
    case TETRIS_DO_COLORS: return TETRIS_ORIGINAL_COLORS;
    case TETRIS_DO_SIGNAL: return TETRIS_FINESSE_SIGNAL;
    case TETRIS_DO_BUTTONS: return TETRIS_MORE_BUTTONS;
    default: return TETRIS_SWITCH_COUNT;
    }
}

/* False if the action is one for the part in front. */
static bool run_own_action(TetrisScene *scene, int action) {
    if (action_is_among(action, TETRIS_DO_MODE, TETRIS_MODE_COUNT)) {
        choose_mode(scene, (TetrisMode)(action - TETRIS_DO_MODE));
        return true;
    }
    if (action_is_among(action, TETRIS_DO_DIFFICULTY, TETRIS_DIFFICULTY_COUNT)) {
        choose_difficulty(scene, action - TETRIS_DO_DIFFICULTY);
        return true;
    }
    const TetrisSwitch which = switch_of(action);
    if (which != TETRIS_SWITCH_COUNT) {
        Settings *settings = scene->base.host->settings;
        tetris_prefs_set_switch(settings, which, !tetris_prefs_switch(settings, which));
        return true;
    }
    switch (action) {
    case TETRIS_DO_NEW:
    case TETRIS_DO_RESTART:
    case TETRIS_DO_PLAY_AGAIN: start_with_new_seed(scene, *shown_options(scene)); break;
    case TETRIS_DO_WATCH:
    case TETRIS_DO_WATCH_SO_FAR: open_replay(scene, 0); break;
    case TETRIS_DO_TAKE_OVER: take_over(scene); break;
    case TETRIS_DO_CLOSE_REPLAY: tetris_viewer_close(&scene->viewer); break;
    case TETRIS_DO_SAVE_REPLAY: ask_for_replay_file(scene); break;
    case TETRIS_DO_BOARD: show_board(scene); break;
    case TETRIS_DO_OPTIONS: open_options_dialog(scene); break;
    case TETRIS_DO_HANDLING: tetris_handling_dialog_open(scene->base.host); break;
    case TETRIS_DO_TRAIN: open_training(scene); break;
    case TETRIS_DO_PASTE: paste_fumen(scene); break;
    case TETRIS_DO_COPY: copy_position(scene); break;
    default: return false;
    }
    return true;
}

static void act(Scene *base, int action, bool pressed) {
    TetrisScene *scene = (TetrisScene *)base;
    if (pressed && run_own_action(scene, action))
        return;
    /* A release goes to every part, since the press may have gone to one that has been left. */
    if (pressed ? scene->trainer.open : scene->trainer.training != NULL)
        tetris_train_act(&scene->trainer, action, pressed);
    if (!pressed || (!scene->viewer.open && !scene->trainer.open))
        tetris_play_act(&scene->play, action, pressed);
    else if (scene->viewer.open)
        tetris_replay_act(&scene->viewer, action);
}

static uint32_t action_context(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    if (scene->viewer.open)
        return tetris_actions_context((TetrisSituation){.watching = true});
    if (scene->trainer.open)
        return tetris_train_context(&scene->trainer);
    return tetris_play_context(&scene->play);
}

static bool is_checked(const TetrisScene *scene, int action) {
    const TetrisOptions *options = shown_options(scene);
    if (switch_of(action) != TETRIS_SWITCH_COUNT)
        return tetris_prefs_switch(scene->base.host->settings, switch_of(action));
    if (scene->trainer.open)
        return false;
    if (action == TETRIS_DO_DIFFICULTY + options->choices[TETRIS_DIFFICULTY])
        return options->mode == TETRIS_CLASSIC;
    return action == TETRIS_DO_MODE + (int)options->mode;
}

static ActionState part_state(const TetrisScene *scene, int action) {
    if (scene->trainer.open)
        return tetris_train_action_state(&scene->trainer, action);
    return scene->viewer.open ? tetris_replay_action_state(&scene->viewer, action)
                              : tetris_play_action_state(&scene->play, action);
}

static ActionState action_state(const Scene *base, int action) {
    const TetrisScene *scene = (const TetrisScene *)base;
    ActionState state = part_state(scene, action);
    state.checked |= is_checked(scene, action);
    const TetrisOptions *options =
        scene->trainer.open ? tetris_trainer_options(&scene->trainer) : shown_options(scene);
    if (action_is_among(action, TETRIS_DO_DIFFICULTY, TETRIS_DIFFICULTY_COUNT) &&
        options->mode != TETRIS_CLASSIC)
        state.disabled = "Only Classic has a difficulty. See Mode and well.";
    if (action == TETRIS_DO_GHOST && options->mode == TETRIS_RETRO)
        state.disabled = "Retro does not show where a brick lands.";
    if (action == TETRIS_DO_COPY && options->cols != FUMEN_COLS)
        state.disabled = "A fumen holds only a well of ten columns.";
    /* An action can cease to exist between a click on its button and its turn, as when the game
     * ends meanwhile. */
    if (!action_exists(&TETRIS_ACTIONS[action], action_context(base)))
        state.disabled = "That cannot be done just now.";
    return state;
}

static void advance(Scene *base, int ms) {
    TetrisScene *scene = (TetrisScene *)base;
    if (scene->viewer.open)
        tetris_viewer_advance(&scene->viewer, ms);
    else if (scene->trainer.open)
        tetris_trainer_advance(&scene->trainer, ms);
    else
        tetris_play_advance(&scene->play, ms);
}

static void suspend(Scene *base, bool suspended) {
    TetrisScene *scene = (TetrisScene *)base;
    scene->viewer.suspended = suspended;
    tetris_play_suspend(&scene->play, suspended);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    TetrisScene *scene = (TetrisScene *)base;
    tetris_ranking_follow_best(&scene->best, base->host->boards, tetris_scene_match(scene));
    if (scene->viewer.open) {
        tetris_replay_screen_draw(&scene->viewer, scene->best.split_ms, ui, area);
        return;
    }
    if (scene->trainer.open) {
        const Rect chooser = tetris_mode_bar_draw(base->host, ui, &area, NULL, false);
        tetris_train_screen_draw(&scene->trainer, ui, area, chooser);
        return;
    }
    tetris_mode_bar_draw(base->host, ui, &area, shown_options(scene),
                         !tetris_play_in_progress(&scene->play));
    const int32_t watch_ms = tetris_play_screen_draw(&scene->play, scene->best.split_ms, ui, area);
    if (watch_ms != TETRIS_NO_MOMENT)
        open_replay(scene, watch_ms);
}

static bool has_trained(const TetrisScene *scene) {
    return scene->trainer.training && training_is_touched(scene->trainer.training);
}

static bool in_progress(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    return tetris_play_in_progress(&scene->play) || has_trained(scene);
}

static Label progress(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    if (scene->trainer.open)
        return training_progress(scene->trainer.training);
    return tetris_outcome_progress(&shown_record(scene)->match, scene->viewer.open);
}

/* Behind a replay, the game is saved only if it is in progress. */
static void save(const Scene *base, cJSON *state) {
    const TetrisScene *scene = (const TetrisScene *)base;
    const TetrisViewer *viewer = &scene->viewer;
    const bool saves_game = !viewer->open || tetris_play_in_progress(&scene->play);
    if (viewer->open) {
        const TetrisRecord *waiting = saves_game ? &scene->play.record : NULL;
        tetris_save_write_replay(&viewer->record, tetris_viewer_time(viewer), waiting, state);
    } else {
        tetris_save_write(&scene->play.record, state);
    }
    if (scene->trainer.open || has_trained(scene))
        training_save_write(scene->trainer.training, scene->trainer.open, state);
    const int *rounds = scene->play.rounds_won;
    if (saves_game && (rounds[0] || rounds[1]))
        json_add_ints(state, ROUNDS_KEY, rounds, TETRIS_MAX_PLAYERS);
}

/* A replay that is opened at its start is there to be watched, so it runs. */
static bool load(Scene *base, const cJSON *state, Error *error) {
    TetrisScene *scene = (TetrisScene *)base;
    TetrisSave saved;
    int rounds[TETRIS_MAX_PLAYERS] = {0};
    if (json_has(state, ROUNDS_KEY) &&
        !json_get_ints(state, ROUNDS_KEY, 0, TETRIS_MOST_ROUNDS, rounds, TETRIS_MAX_PLAYERS, error))
        return false;
    if (!tetris_save_read(state, &saved, error))
        return false;
    const bool trains = json_has(state, TRAINING_KEY);
    Training *training = trains ? training_save_read(state, error) : NULL;
    if (trains && !training) {
        tetris_save_free(&saved);
        return false;
    }
    tetris_viewer_close(&scene->viewer);
    if (training)
        tetris_trainer_adopt(&scene->trainer, training);
    if (!training || saved.is_replay || !training_save_is_in_front(state))
        tetris_trainer_close(&scene->trainer);
    if (!saved.is_replay || saved.has_waiting) {
        tetris_play_adopt(&scene->play, saved.is_replay ? &saved.waiting : &saved.record);
        memcpy(scene->play.rounds_won, rounds, sizeof rounds);
    }
    tetris_play_set_aside(&scene->play);
    if (saved.is_replay)
        tetris_viewer_open(&scene->viewer, &saved.record, saved.at_ms, saved.at_ms > 0);
    tetris_save_free(&saved);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    TetrisSetup setup;
    if (!tetris_launch_setup(args, base->host->settings, host_seed(base->host), &setup, error))
        return false;
    start((TetrisScene *)base, &setup);
    return true;
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    return open_fumen((TetrisScene *)base, text->chars, error) || error_in_file(error, path);
}

static bool start_shared(Scene *base, const Share *code, Error *error) {
    TetrisSetup setup;
    if (!tetris_share_read(code, &setup, error))
        return false;
    start((TetrisScene *)base, &setup);
    return true;
}

static Share share(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    if (scene->trainer.open)
        return (Share){0};
    return tetris_share_write(tetris_match_setup(tetris_scene_match(scene)));
}

static void destroy(Scene *base) {
    TetrisScene *scene = (TetrisScene *)base;
    tetris_play_free(&scene->play);
    tetris_viewer_close(&scene->viewer);
    tetris_trainer_free(&scene->trainer);
    free(scene);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = act,
    .action_state = action_state,
    .context = action_context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .open = open_file,
    .start_shared = start_shared,
    .share = share,
};

Scene *tetris_scene_create(Host *host) {
    TetrisScene *scene = NEW(TetrisScene);
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    scene->play.host = host;
    scene->viewer.host = host;
    scene->trainer.host = host;
    const TetrisMode mode = tetris_prefs_mode(host->settings);
    start_with_new_seed(scene, tetris_prefs_options(host->settings, mode));
    return &scene->base;
}
