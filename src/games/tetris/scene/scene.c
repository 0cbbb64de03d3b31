#include "games/tetris/scene/scene.h"

#include "games/tetris/launch.h"
#include "games/tetris/outcome.h"
#include "games/tetris/remembered.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/perform.h"
#include "games/tetris/scene/screen.h"

#include <string.h>

static const char ROUNDS_KEY[] = "rounds_won";

const TetrisRecord *tetris_scene_record(const TetrisScene *scene) {
    return scene->viewer.open ? &scene->viewer.record : &scene->play.record;
}

const TetrisMatch *tetris_scene_match(const TetrisScene *scene) {
    return scene->viewer.open ? &scene->viewer.playback.match : &scene->play.record.match;
}

static void start(TetrisScene *scene, const TetrisSetup *setup) {
    tetris_viewer_close(&scene->viewer);
    tetris_play_start(&scene->play, setup);
}

void tetris_scene_start_new(TetrisScene *scene, TetrisOptions options) {
    TetrisSetup setup;
    tetris_setup_init(&setup, options, host_seed(scene->base.host));
    start(scene, &setup);
}

void tetris_scene_choose(TetrisScene *scene, TetrisOptions options) {
    tetris_remember_options(scene->base.host->settings, &options);
    tetris_scene_start_new(scene, options);
    tetris_play_go_on(&scene->play);
}

static void put_game_aside(TetrisScene *scene) {
    tetris_play_interrupt(&scene->play);
    scene->play.paused = !tetris_match_is_over(&scene->play.record.match);
}

void tetris_scene_watch(TetrisScene *scene, int32_t at_ms) {
    put_game_aside(scene);
    tetris_viewer_open(&scene->viewer, &scene->play.record, at_ms, false);
}

static void advance(Scene *base, int ms) {
    TetrisScene *scene = (TetrisScene *)base;
    if (scene->viewer.open)
        tetris_viewer_advance(&scene->viewer, ms);
    else
        tetris_play_advance(&scene->play, ms);
}

static void suspend(Scene *base, bool suspended) {
    TetrisScene *scene = (TetrisScene *)base;
    scene->suspended = suspended;
    if (suspended)
        tetris_play_interrupt(&scene->play);
    else
        tetris_play_go_on(&scene->play);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    tetris_screen_draw((TetrisScene *)base, ui, area);
}

static bool in_progress(const Scene *base) {
    return tetris_play_in_progress(&((const TetrisScene *)base)->play);
}

static Label progress(const Scene *base) {
    const TetrisScene *scene = (const TetrisScene *)base;
    return tetris_outcome_progress(&tetris_scene_record(scene)->match, scene->viewer.open);
}

static void save(const Scene *base, cJSON *state) {
    const TetrisScene *scene = (const TetrisScene *)base;
    if (!scene->viewer.open)
        tetris_save_write(&scene->play.record, state);
    else
        tetris_save_write_replay(&scene->viewer.record, tetris_viewer_time(&scene->viewer),
                                 in_progress(base) ? &scene->play.record : NULL, state);
    const int *rounds = scene->play.rounds_won;
    if ((rounds[0] || rounds[1]) && (!scene->viewer.open || in_progress(base)))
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
    tetris_viewer_close(&scene->viewer);
    if (!saved.is_replay || saved.has_waiting) {
        tetris_play_adopt(&scene->play, saved.is_replay ? &saved.waiting : &saved.record);
        memcpy(scene->play.rounds_won, rounds, sizeof rounds);
    }
    put_game_aside(scene);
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

static bool start_shared(Scene *base, const Share *code, Error *error) {
    TetrisSetup setup;
    if (!tetris_share_read(code, &setup, error))
        return false;
    start((TetrisScene *)base, &setup);
    return true;
}

static Share share(const Scene *base) {
    return tetris_share_write(tetris_match_setup(tetris_scene_match((const TetrisScene *)base)));
}

static void destroy(Scene *base) {
    TetrisScene *scene = (TetrisScene *)base;
    tetris_play_free(&scene->play);
    tetris_viewer_close(&scene->viewer);
    free(scene);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = tetris_perform,
    .action_state = tetris_perform_state,
    .context = tetris_perform_context,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .start_shared = start_shared,
    .share = share,
};

Scene *tetris_scene_create(Host *host) {
    TetrisScene *scene = NEW(TetrisScene);
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    scene->play.host = scene->viewer.host = host;
    tetris_scene_start_new(
        scene, tetris_recall_options(host->settings, tetris_recall_mode(host->settings)));
    tetris_play_go_on(&scene->play);
    return &scene->base;
}
