#include "games/mastermind/scene/scene.h"

#include "games/mastermind/options.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/drag.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/views.h"

static const Round *round_in(const Scene *base) {
    return &((const MastermindScene *)base)->state.round;
}

void mastermind_scene_begin(MastermindScene *scene, const MastermindState *state) {
    counsel_stop(&scene->counsel);
    scene->state = *state;
    scene->passing = (MastermindPassing){0};
}

void mastermind_scene_book_time(MastermindScene *scene) {
    Round *round = &scene->state.round;
    round->elapsed_ms = MIN(round->elapsed_ms + scene->passing.thinking_ms, JSON_MAX_INT);
    scene->passing.thinking_ms = 0;
}

const Advice *mastermind_scene_advice(MastermindScene *scene) {
    const Clues clues = round_clues(&scene->state.round);
    return counsel_advice(&scene->counsel, &clues);
}

const Review *mastermind_scene_review(MastermindScene *scene) {
    const Clues clues = round_clues(&scene->state.round);
    return counsel_review(&scene->counsel, &clues);
}

const int *mastermind_scene_counts(MastermindScene *scene) {
    const Clues clues = round_clues(&scene->state.round);
    return counsel_counts(&scene->counsel, &clues);
}

static void destroy(Scene *base) {
    MastermindScene *scene = (MastermindScene *)base;
    counsel_stop(&scene->counsel);
    ARRAY_FREE(&scene->dialog.codes);
    free(scene);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    MastermindScene *scene = (MastermindScene *)base;
    const Round *round = &scene->state.round;
    const MastermindLayout layout = mastermind_layout(ui, area, round_clues(round).variant);
    mastermind_let_computer_guess(scene);
    scene->drag.active = false;
    if (mastermind_submit_action(round) == MASTERMIND_ANSWER)
        mastermind_draw_hint_picker(scene, ui, &layout);
    else
        mastermind_draw_palette(scene, ui, &layout);
    mastermind_draw_board(scene, ui, &layout);
    mastermind_draw_notices(scene, ui, &layout);
    mastermind_draw_side(scene, ui, layout.side);
    mastermind_draw_drag(scene, ui, &layout);
}

/* Two players' score is worth coming back to, even between rounds. */
static bool in_progress(const Scene *base) {
    const MastermindState *state = &((const MastermindScene *)base)->state;
    return (round_is_begun(&state->round) && round_state(&state->round) == ROUND_PLAYING) ||
           state->match.points[0] + state->match.points[1] > 0;
}

static void advance(Scene *base, int ms) {
    MastermindScene *scene = (MastermindScene *)base;
    const Round *round = &scene->state.round;
    if (round_is_begun(round) && round_stage(round) == STAGE_GUESSING && !scene->state.paused)
        scene->passing.thinking_ms += ms;
}

static void suspend(Scene *base, bool suspended) {
    if (suspended)
        mastermind_scene_book_time((MastermindScene *)base);
}

static Label progress(const Scene *base) {
    const Round *round = round_in(base);
    const Match *match = &((const MastermindScene *)base)->state.match;
    if (round->mode == ROUND_DUEL)
        return format_label("two players, %d to %d", match->points[0], match->points[1]);
    if (round->mode == ROUND_MAKER)
        return format_label("your code, %s",
                            format_counted(round->guess_count, "guess", "guesses").text);
    if (round->mode == ROUND_PUZZLE)
        return format_label("puzzle%s", round_state(round) == ROUND_WON ? " solved" : "");
    switch (round_state(round)) {
    case ROUND_WON: return format_label("won in %d", round->guess_count);
    case ROUND_LOST: return format_label("lost");
    default: return format_label("guess %d of %d", round->guess_count + 1, round->variant.guesses);
    }
}

static void save(const Scene *base, cJSON *json) {
    mastermind_save(&((const MastermindScene *)base)->state, json);
}

static bool load(Scene *base, const cJSON *json, Error *error) {
    MastermindState state;
    if (!mastermind_load(json, &state, error))
        return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_args(base->host, args, &state.round, error))
        return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    MastermindState state = {0};
    if (!mastermind_round_from_share(shared, &state.round, error))
        return false;
    mastermind_scene_begin((MastermindScene *)base, &state);
    return true;
}

static Share share(const Scene *base) {
    return mastermind_share(round_in(base));
}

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
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    scene->state.round = round_deal(mastermind_remembered_variant(host->settings), host_seed(host));
    return &scene->base;
}
