#include "games/tetris/scene/scene.h"

#include "games/tetris/launch.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/effects.h"
#include "games/tetris/scene/options.h"
#include "games/tetris/scene/screen.h"

static const char GHOST_SETTING[] = "tetris.ghost";

static const TetrisGame *game_of(const Scene *base) { return &((const TetrisScene *)base)->record.game; }

static TetrisOptions options_of(const TetrisScene *scene) { return tetris_setup_options(&scene->record.game.setup); }

/* The rules' key for an action, or TETRIS_KEY_COUNT if it is none of theirs. */
static TetrisKey key_for(int action) {
    switch (action) {
    case TETRIS_DO_LEFT: return TETRIS_LEFT;
    case TETRIS_DO_RIGHT: return TETRIS_RIGHT;
    case TETRIS_DO_TURN: return TETRIS_TURN;
    case TETRIS_DO_DOWN: return TETRIS_DOWN;
    case TETRIS_DO_HARD_DROP: return TETRIS_HARD_DROP;
    case TETRIS_DO_SONIC_DROP: return TETRIS_SONIC_DROP;
    case TETRIS_DO_FASTER: return TETRIS_FASTER;
    default: return TETRIS_KEY_COUNT;
    }
}

static void start(TetrisScene *scene, const TetrisSetup *setup) {
    tetris_record_start(&scene->record, setup);
    scene->paused = false;
    scene->particles = (Particles){0};
}

static void start_new(TetrisScene *scene, TetrisOptions options) {
    TetrisSetup setup;
    tetris_setup_init(&setup, options, host_seed(scene->base.host));
    start(scene, &setup);
}

static void choose(TetrisScene *scene, TetrisOptions options) {
    tetris_options_remember(scene->base.host->settings, options);
    start_new(scene, options);
}

static void offer_result(TetrisScene *scene) {
    const TetrisGame *game = &scene->record.game;
    if (game->score == 0 || tetris_setup_is_practice(&game->setup)) return;
    host_offer_result(scene->base.host, &(Result){.board = tetris_options_board(options_of(scene)),
                                                  .score = game->score,
                                                  .tiebreak = game->time_ms,
                                                  .detail = format_counted(game->rows_cleared, "row", "rows")});
}

/* A game reports its end once, and a loaded game has nothing to report, so no result is offered twice. */
static void answer_events(TetrisScene *scene) {
    const TetrisEvents events = tetris_game_take_events(&scene->record.game);
    tetris_effects_play(scene->base.host, &events);
    tetris_effects_burst(&scene->particles, &scene->record.game.well, &events.clear);
    if (events.happened & TETRIS_ENDED) offer_result(scene);
}

static void toggle_pause(TetrisScene *scene) {
    scene->paused = !scene->paused;
    tetris_record_release_all(&scene->record);
    tetris_effects_play_pause(scene->base.host, scene->paused);
}

static void toggle_ghost(TetrisScene *scene) {
    scene->ghost = !scene->ghost;
    settings_set_bool(scene->base.host->settings, GHOST_SETTING, scene->ghost);
}

static bool draw_options(Scene *base, Ui *ui, Rect body) {
    TetrisScene *scene = (TetrisScene *)base;
    const Reply reply = tetris_options_edit(ui, body, &scene->draft);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(base->host);
        choose(scene, scene->draft);
    }
    return reply == REPLY_NONE;
}

static void open_options(TetrisScene *scene) {
    scene->draft = options_of(scene);
    host_dialog(scene->base.host, &(DialogRequest){"Well size and difficulty", TETRIS_OPTIONS_WIDTH,
                                                   TETRIS_OPTIONS_HEIGHT, draw_options});
}

static void show_board(TetrisScene *scene) {
    const BoardKind kind = tetris_options_board(options_of(scene));
    host_show_board(scene->base.host, &kind);
}

static void choose_difficulty(TetrisScene *scene, TetrisDifficulty difficulty) {
    TetrisOptions options = options_of(scene);
    options.difficulty = difficulty;
    choose(scene, options);
}

static void command(TetrisScene *scene, int action) {
    switch (action) {
    case TETRIS_DO_PAUSE: toggle_pause(scene); break;
    case TETRIS_DO_NEW: start_new(scene, options_of(scene)); break;
    case TETRIS_DO_RETRY: start(scene, &scene->record.game.setup); break;
    case TETRIS_DO_BOARD: show_board(scene); break;
    case TETRIS_DO_GHOST: toggle_ghost(scene); break;
    case TETRIS_DO_EASY: choose_difficulty(scene, TETRIS_EASY); break;
    case TETRIS_DO_NORMAL: choose_difficulty(scene, TETRIS_NORMAL); break;
    case TETRIS_DO_HARD: choose_difficulty(scene, TETRIS_HARD); break;
    case TETRIS_DO_OPTIONS: open_options(scene); break;
    default: break;
    }
}

static void act(Scene *base, int action, bool pressed) {
    TetrisScene *scene = (TetrisScene *)base;
    const TetrisKey key = key_for(action);
    if (key != TETRIS_KEY_COUNT) tetris_record_input(&scene->record, key, pressed);
    else if (pressed) command(scene, action);
    answer_events(scene);
}

static const char *why_not(const TetrisScene *scene, int action) {
    const TetrisGame *game = &scene->record.game;
    const bool is_move = key_for(action) != TETRIS_KEY_COUNT;
    if (game->over && (is_move || action == TETRIS_DO_PAUSE)) return "The game is over.";
    if (scene->paused && is_move) return "The game is paused.";
    if (action == TETRIS_DO_FASTER && game->speed == TETRIS_MAX_SPEED) return "This is the top speed.";
    return NULL;
}

static ActionState action_state(const Scene *base, int action) {
    const TetrisScene *scene = (const TetrisScene *)base;
    return (ActionState){
        .disabled = why_not(scene, action),
        .checked = action == TETRIS_DO_GHOST ? scene->ghost
                                             : action == TETRIS_DO_EASY + (int)scene->record.game.setup.difficulty,
        .label = action == TETRIS_DO_PAUSE && scene->paused ? "Resume" : NULL,
    };
}

static uint32_t context(const Scene *base) {
    return tetris_setup_is_practice(&game_of(base)->setup) ? TETRIS_IN_PRACTICE : TETRIS_IN_RANKED;
}

static void advance(Scene *base, int ms) {
    TetrisScene *scene = (TetrisScene *)base;
    if (scene->paused) return;
    tetris_game_advance(&scene->record.game, ms);
    answer_events(scene);
}

static void suspend(Scene *base, bool suspended) {
    TetrisScene *scene = (TetrisScene *)base;
    scene->suspended = suspended;
    if (suspended) tetris_record_release_all(&scene->record);
}

static void draw(Scene *base, Ui *ui, Rect area) { tetris_screen_draw((TetrisScene *)base, ui, area); }

static bool in_progress(const Scene *base) {
    const TetrisRecord *record = &((const TetrisScene *)base)->record;
    return !record->game.over && (record->inputs.count > 0 || record->game.time_ms > 0);
}

static Label progress(const Scene *base) { return format_count(game_of(base)->score); }

static void save(const Scene *base, cJSON *state) { tetris_save_write(&((const TetrisScene *)base)->record, state); }

static bool load(Scene *base, const cJSON *state, Error *error) {
    TetrisScene *scene = (TetrisScene *)base;
    if (!tetris_save_read(state, &scene->record, error)) return false;
    tetris_record_release_all(&scene->record);
    scene->paused = !scene->record.game.over;
    scene->particles = (Particles){0};
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    TetrisSetup setup;
    const TetrisOptions remembered = tetris_options_recall(base->host->settings);
    if (!tetris_launch_setup(args, remembered, host_seed(base->host), &setup, error)) return false;
    start((TetrisScene *)base, &setup);
    return true;
}

static bool start_shared(Scene *base, const Share *code, Error *error) {
    TetrisSetup setup;
    if (!tetris_share_read(code, &setup, error)) return false;
    start((TetrisScene *)base, &setup);
    return true;
}

static Share share(const Scene *base) { return tetris_share_write(&game_of(base)->setup); }

static void destroy(Scene *base) {
    tetris_record_free(&((TetrisScene *)base)->record);
    free(base);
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
    .start_shared = start_shared,
    .share = share,
};

Scene *tetris_scene_create(Host *host) {
    TetrisScene *scene = NEW(TetrisScene);
    scene->base = (Scene){&VTABLE, host};
    scene->ghost = settings_bool(host->settings, GHOST_SETTING, true);
    start_new(scene, tetris_options_recall(host->settings));
    return &scene->base;
}
