#include "games/mastermind/scene/actions.h"

#include "engine/keymap.h"
#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/dialogs.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/sounds.h"

static int frame_to_hold(const Round *round) {
    if (round->selected == NO_FRAME)
        return round_last_filled(round);
    return round->frames[round->selected] == FRAME_EMPTY ? NO_FRAME : round->selected;
}

static const char *move_refusal(const MastermindState *state, int action) {
    const Round *round = &state->round;
    if (round_state(round) != ROUND_PLAYING)
        return "This game is over.";
    if (action == MASTERMIND_PAUSE || action == MASTERMIND_GIVE_UP)
        return NULL;
    if (state->paused)
        return "The game is paused.";
    const bool places =
        action_is_among(action, MASTERMIND_PICK, CODE_MAX_COLORS) || action == MASTERMIND_PLACE;
    if (places && round_target(round) == NO_FRAME)
        return "The row is full.";
    if (action == MASTERMIND_CLEAR && round_last_filled(round) == NO_FRAME)
        return "There is no color to clear.";
    if (action == MASTERMIND_HOLD && frame_to_hold(round) == NO_FRAME)
        return "There is no peg to hold.";
    if (action == MASTERMIND_COPY && round->guess_count == 0)
        return "There is no earlier row yet.";
    if (action == MASTERMIND_ANSWER && round_next_empty(round) != NO_FRAME)
        return "The computer is still thinking.";
    return NULL;
}

static const char *label_now(const MastermindScene *scene, int action) {
    const Round *round = &scene->state.round;
    if (action == MASTERMIND_PAUSE && scene->state.paused)
        return "Resume";
    if (action == MASTERMIND_SET_CODE)
        return round->mode == ROUND_DUEL ? "Hide code" : "Show code";
    if (action == MASTERMIND_SUGGEST && mastermind_shows_suggestion(scene))
        return "Use this guess";
    return NULL;
}

ActionState mastermind_action_state(const Scene *base, int action) {
    const MastermindScene *scene = (const MastermindScene *)base;
    const MastermindState *state = &scene->state;
    const Round *round = &state->round;
    const Variant variant = round->variant;
    if (action_is_among(action, MASTERMIND_MODE, ROUND_MODE_COUNT))
        return (ActionState){.checked = (int)round->mode == action - MASTERMIND_MODE};
    if (action_is_among(action, MASTERMIND_PRESET, PRESET_COUNT))
        return (ActionState){.checked =
                                 variant_which_preset(variant) == action - MASTERMIND_PRESET};
    switch (action) {
    case MASTERMIND_NEW:
    case MASTERMIND_OPTIONS:
    case MASTERMIND_STATISTICS:
    case MASTERMIND_LEADERS: return (ActionState){0};
    case MASTERMIND_COACH: return (ActionState){.checked = state->coach_on};
    case MASTERMIND_REVIEW:
        return (ActionState){.disabled = round->guess_count == 0 ? "No guess was made." : NULL};
    case MASTERMIND_TAKE_BACK:
        if (state->paused)
            break;
        return (ActionState){.disabled =
                                 round->guess_count == 0 ? "No hints have been given yet." : NULL};
    case MASTERMIND_REPEATS:
        return (ActionState){
            .disabled = variant.pegs > variant.colors ? "There are more pegs than colors." : NULL,
            .checked = variant.repeats};
    default: break;
    }
    return (ActionState){.disabled = move_refusal(state, action),
                         .label = label_now(scene, action)};
}

static void move_cursor(MastermindScene *scene, int step) {
    const int colors = scene->state.round.variant.colors;
    scene->state.cursor = (scene->state.cursor + colors + step) % colors;
    host_play(scene->base.host, &MASTERMIND_CHOOSE_SOUND);
}

/* A full row has no target, which counts as a place between its last frame and its first. */
static void move_selection(MastermindScene *scene, int step) {
    const int pegs = scene->state.round.variant.pegs;
    const int target = round_target(&scene->state.round);
    const int from = target == NO_FRAME && step < 0 ? 0 : target;
    mastermind_select(scene, (from + pegs + step) % pegs);
}

/* Each press in a run goes one row further back. */
static void copy_row(MastermindScene *scene, int copied_before) {
    const Round *round = &scene->state.round;
    scene->passing.copied = copied_before % round->guess_count + 1;
    mastermind_fill(scene, round->guesses[round->guess_count - scene->passing.copied].code);
}

static void step_hint(MastermindScene *scene, bool grey, int step) {
    mastermind_set_hint(scene, grey,
                        (grey ? scene->state.answer.grey : scene->state.answer.black) + step);
}

static void type_hint(MastermindScene *scene, int count) {
    mastermind_set_hint(scene, scene->state.answer_grey, count);
    scene->state.answer_grey = !scene->state.answer_grey;
}

static void change_variant(MastermindScene *scene, Variant variant) {
    mastermind_remember_variant(scene->base.host->settings, variant);
    mastermind_deal(scene, variant, scene->state.round.mode);
}

static void toggle_repeats(MastermindScene *scene) {
    Variant variant = scene->state.round.variant;
    variant.repeats = !variant.repeats;
    change_variant(scene, variant);
}

static void change_mode(MastermindScene *scene, RoundMode mode) {
    mastermind_deal(scene, scene->state.round.variant, mode);
    scene->state.match = (Match){0};
}

static void show_leaders(MastermindScene *scene) {
    const BoardKind kind = mastermind_board(scene->state.round.variant);
    host_show_board(scene->base.host, &kind);
}

static void act_in_series(MastermindScene *scene, int action) {
    if (action >= MASTERMIND_PRESET)
        change_variant(scene, variant_preset((Preset)(action - MASTERMIND_PRESET)));
    else if (action >= MASTERMIND_MODE)
        change_mode(scene, (RoundMode)(action - MASTERMIND_MODE));
    else if (action >= MASTERMIND_NUMBER)
        type_hint(scene, action - MASTERMIND_NUMBER);
    else
        mastermind_place(scene, action - MASTERMIND_PICK);
}

void mastermind_act(Scene *base, int action, bool pressed) {
    MastermindScene *scene = (MastermindScene *)base;
    MastermindState *state = &scene->state;
    /* A button's action arrives after its pass, by when the stage may have changed. */
    if (!pressed || !action_exists(&MASTERMIND_ACTIONS[action], mastermind_context(base)))
        return;
    const int copied_before = scene->passing.copied;
    const bool suggestion_showed = mastermind_shows_suggestion(scene);
    mastermind_before_move(scene);
    switch (action) {
    case MASTERMIND_MORE: step_hint(scene, state->answer_grey, 1); break;
    case MASTERMIND_FEWER: step_hint(scene, state->answer_grey, -1); break;
    case MASTERMIND_ON_BLACK: step_hint(scene, false, 0); break;
    case MASTERMIND_ON_GREY: step_hint(scene, true, 0); break;
    case MASTERMIND_CLEAR: mastermind_clear(scene); break;
    case MASTERMIND_GUESS:
    case MASTERMIND_ANSWER:
    case MASTERMIND_SET_CODE: mastermind_submit(scene); break;
    case MASTERMIND_TAKE_BACK: mastermind_take_back(scene); break;
    case MASTERMIND_SUGGEST: mastermind_suggest(scene, suggestion_showed); break;
    case MASTERMIND_FRAME_LEFT: move_selection(scene, -1); break;
    case MASTERMIND_FRAME_RIGHT: move_selection(scene, 1); break;
    case MASTERMIND_REVIEW: mastermind_open_review(scene); break;
    case MASTERMIND_NEW: mastermind_deal(scene, state->round.variant, state->round.mode); break;
    case MASTERMIND_PREVIOUS: move_cursor(scene, -1); break;
    case MASTERMIND_NEXT: move_cursor(scene, 1); break;
    case MASTERMIND_PLACE: mastermind_place(scene, state->cursor); break;
    case MASTERMIND_COPY: copy_row(scene, copied_before); break;
    case MASTERMIND_HOLD: mastermind_hold(scene, frame_to_hold(&state->round)); break;
    case MASTERMIND_CROSS: mastermind_cross(scene, state->cursor); break;
    case MASTERMIND_PAUSE: state->paused = !state->paused; break;
    case MASTERMIND_GIVE_UP: mastermind_give_up(scene); break;
    case MASTERMIND_COACH: mastermind_show_coach(scene, !state->coach_on); break;
    case MASTERMIND_POSSIBLE: mastermind_open_possible(scene); break;
    case MASTERMIND_STATISTICS: mastermind_open_lifetime(scene); break;
    case MASTERMIND_LEADERS: show_leaders(scene); break;
    case MASTERMIND_REPEATS: toggle_repeats(scene); break;
    case MASTERMIND_OPTIONS: mastermind_open_options(scene); break;
    default: act_in_series(scene, action);
    }
}
