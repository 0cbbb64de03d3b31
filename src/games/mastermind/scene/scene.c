#include "games/mastermind/scene/scene.h"

#include "games/mastermind/options.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/views.h"

static const Round *round_in(const Scene *base) { return &((const MastermindScene *)base)->state.round; }

void mastermind_scene_begin(MastermindScene *scene, const MastermindState *state) {
    *scene = (MastermindScene){.base = scene->base, .state = *state};
}

void mastermind_scene_book_time(MastermindScene *scene) {
    Round *round = &scene->state.round;
    round->elapsed_ms = MIN(round->elapsed_ms + scene->thinking_ms, JSON_MAX_INT);
    scene->thinking_ms = 0;
}

static void destroy(Scene *base) { free(base); }

static void draw(Scene *base, Ui *ui, Rect area) {
    MastermindScene *scene = (MastermindScene *)base;
    const MastermindLayout layout = mastermind_layout(ui, area, scene->state.round.variant);
    mastermind_draw_palette(scene, ui, &layout);
    mastermind_draw_board(scene, ui, &layout);
    mastermind_draw_side(scene, ui, layout.side);
    particles_draw(&scene->motions.confetti, ui, layout.board);
}

static bool in_progress(const Scene *base) {
    return round_is_begun(round_in(base)) && round_state(round_in(base)) == ROUND_PLAYING;
}

static void advance(Scene *base, int ms) {
    MastermindScene *scene = (MastermindScene *)base;
    if (in_progress(base) && !scene->state.paused) scene->thinking_ms += ms;
}

static void suspend(Scene *base, bool suspended) {
    if (suspended) mastermind_scene_book_time((MastermindScene *)base);
}

static Label progress(const Scene *base) {
    const Round *round = round_in(base);
    switch (round_state(round)) {
    case ROUND_WON: return format_label("won in %d", round->guess_count);
    case ROUND_LOST: return format_label("lost");
    default: return format_label("guess %d of %d", round->guess_count + 1, round->variant.guesses);
    }
}

static void save(const Scene *base, cJSON *json) { mastermind_save(&((const MastermindScene *)base)->state, json); }

static bool load(Scene *base, const cJSON *json, Error *error) {
    MastermindState state;
    if (!mastermind_load(json, &state, error)) return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_args(base->host, args, &state.round, error)) return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_share(shared, &state.round, error)) return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static Share share(const Scene *base) { return mastermind_share(round_in(base)); }

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = mastermind_act,
    .action_state = mastermind_action_state,
    .context = mastermind_context,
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

Scene *mastermind_scene_create(Host *host) {
    MastermindScene *scene = NEW(MastermindScene);
    scene->base = (Scene){&VTABLE, host};
    scene->state.round = round_deal(mastermind_remembered_variant(host->settings), host_seed(host));
    return &scene->base;
}
