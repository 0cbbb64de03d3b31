#include "games/mastermind/scene/actions.h"

#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/sounds.h"

enum { CONFETTI_COUNT = 120 };

#define PICK(color, id, label, keys) \
    [MASTERMIND_PICK + (color)] = {id, label, keys, "Game/Pick a color", "Pick", ACTION_QUIET, 1U << (color)}

const Action MASTERMIND_ACTIONS[MASTERMIND_ACTION_COUNT] = {
    PICK(0, "red", "Red", "R, 1"),
    PICK(1, "orange", "Orange", "O, 2"),
    PICK(2, "yellow", "Yellow", "Y, 3"),
    PICK(3, "green", "Green", "G, 4"),
    PICK(4, "blue", "Blue", "B, 5"),
    PICK(5, "violet", "Violet", "V, 6"),
    PICK(6, "cyan", "Cyan", "C, 7"),
    PICK(7, "pink", "Pink", "P, 8"),
    PICK(8, "white", "White", "W, 9"),
    PICK(9, "black", "Black", "K, 0"),
    [MASTERMIND_PREVIOUS] = {"previous", "Choose the color above", "Up", "Game/Pick a color", "Choose",
                             ACTION_REPEATS | ACTION_QUIET | ACTION_DIVIDER},
    [MASTERMIND_NEXT] = {"next", "Choose the color below", "Down", "Game/Pick a color", "Choose",
                         ACTION_REPEATS | ACTION_QUIET},
    [MASTERMIND_PLACE] = {"place", "Place the chosen color", "Right", "Game/Pick a color", "Place", ACTION_QUIET},
    [MASTERMIND_CLEAR] = {"clear", "Clear Color", "Backspace, Left", "Game", "Clear color",
                          ACTION_REPEATS | ACTION_QUIET},
    [MASTERMIND_GUESS] = {"guess", "Guess", "Enter", "Game", "Guess"},
    [MASTERMIND_PAUSE] = {"pause", "Pause", "Space, Pad Start", "Game", "Pause", ACTION_QUIET | ACTION_DIVIDER},
    [MASTERMIND_NEW] = {"new", "New game", "N, Ctrl+N, Pad Y", "Game", "New game", ACTION_REPLACES},
    [MASTERMIND_GIVE_UP] = {"give-up", "Give up", NULL, "Game"},
    [MASTERMIND_LEADERS] = {"leaders", "Leader board…", NULL, "View"},
    [MASTERMIND_REPEATS] = {"repeats", "Repeats in the secret", NULL, "Options", NULL, ACTION_REPLACES | ACTION_CHECK},
};

uint32_t mastermind_context(const Scene *base) {
    return (1U << ((const MastermindScene *)base)->state.round.variant.colors) - 1;
}

const char *mastermind_row_shortfall(const Round *round) {
    static const char *const BY_PEGS[] = {"Pick all three colors first.", "Pick all four colors first.",
                                          "Pick all five colors first.", "Pick all six colors first."};
    return round_next_empty(round) == NO_FRAME ? NULL : BY_PEGS[round->variant.pegs - CODE_MIN_PEGS];
}

static const char *move_refusal(const MastermindState *state, int action) {
    const Round *round = &state->round;
    if (round_state(round) != ROUND_PLAYING) return "This game is over.";
    if (action == MASTERMIND_PAUSE || action == MASTERMIND_GIVE_UP) return NULL;
    if (state->paused) return "The game is paused.";
    const bool places = action < MASTERMIND_PREVIOUS || action == MASTERMIND_PLACE;
    if (places && round_next_empty(round) == NO_FRAME) return "The row is full.";
    if (action == MASTERMIND_CLEAR && round_last_filled(round) == NO_FRAME) return "There is no color to clear.";
    return NULL;
}

ActionState mastermind_action_state(const Scene *base, int action) {
    const MastermindState *state = &((const MastermindScene *)base)->state;
    const Variant variant = state->round.variant;
    switch (action) {
    case MASTERMIND_NEW:
    case MASTERMIND_LEADERS: return (ActionState){0};
    case MASTERMIND_REPEATS:
        return (ActionState){variant.pegs > variant.colors ? "There are more pegs than colors." : NULL,
                             variant.repeats};
    case MASTERMIND_PAUSE: return (ActionState){move_refusal(state, action), .label = state->paused ? "Resume" : NULL};
    default: return (ActionState){move_refusal(state, action)};
    }
}

static void place(MastermindScene *scene, int color) {
    const int frame = round_place(&scene->state.round, color);
    if (frame == NO_FRAME) return;
    scene->motions.placed[frame] = scene->base.host->ui->now;
    host_play(scene->base.host, &MASTERMIND_PLACE_SOUNDS[frame]);
}

static void clear(MastermindScene *scene) {
    if (round_clear(&scene->state.round) != NO_FRAME) host_play(scene->base.host, &MASTERMIND_CLEAR_SOUND);
}

static void move_cursor(MastermindScene *scene, int step) {
    const int colors = scene->state.round.variant.colors;
    scene->state.cursor = (scene->state.cursor + colors + step) % colors;
    host_play(scene->base.host, &MASTERMIND_CHOOSE_SOUND);
}

static void finish(MastermindScene *scene) {
    Host *host = scene->base.host;
    const bool won = round_state(&scene->state.round) == ROUND_WON;
    scene->state.paused = false;
    scene->motions.ended = host->ui->now;
    if (won) particles_burst(&scene->motions.confetti, BURST_CONFETTI, (Rect){0, 0.5F, 1, 0}, CONFETTI_COUNT);
    host_play(host, won ? &MASTERMIND_WIN_SOUND : &MASTERMIND_LOSS_SOUND);
    mastermind_offer_result(host, &scene->state.round);
}

static void guess(MastermindScene *scene) {
    Host *host = scene->base.host;
    Round *round = &scene->state.round;
    if (!round_guess(round)) {
        scene->motions.refused = host->ui->now;
        host_play(host, &MASTERMIND_REFUSE_SOUND);
        scene->notice = mastermind_row_shortfall(round);
        return;
    }
    scene->motions = (MastermindMotions){.guessed = host->ui->now};
    if (round_state(round) == ROUND_PLAYING) host_play(host, &MASTERMIND_GUESS_SOUND);
    else finish(scene);
}

static void give_up(MastermindScene *scene) {
    round_give_up(&scene->state.round);
    finish(scene);
}

static void deal(MastermindScene *scene, Variant variant) {
    mastermind_scene_begin(scene, &(MastermindState){round_deal(variant, host_seed(scene->base.host))});
    host_play(scene->base.host, &MASTERMIND_DEAL_SOUND);
}

static void toggle_repeats(MastermindScene *scene) {
    Variant variant = scene->state.round.variant;
    variant.repeats = !variant.repeats;
    mastermind_remember_variant(scene->base.host->settings, variant);
    deal(scene, variant);
}

static void show_leaders(MastermindScene *scene) {
    const BoardKind kind = mastermind_board(scene->state.round.variant);
    host_show_board(scene->base.host, &kind);
}

void mastermind_act(Scene *base, int action, bool pressed) {
    MastermindScene *scene = (MastermindScene *)base;
    if (!pressed) return;
    mastermind_scene_book_time(scene);
    scene->notice = NULL;
    switch (action) {
    case MASTERMIND_PREVIOUS: move_cursor(scene, -1); break;
    case MASTERMIND_NEXT: move_cursor(scene, 1); break;
    case MASTERMIND_PLACE: place(scene, scene->state.cursor); break;
    case MASTERMIND_CLEAR: clear(scene); break;
    case MASTERMIND_GUESS: guess(scene); break;
    case MASTERMIND_PAUSE: scene->state.paused = !scene->state.paused; break;
    case MASTERMIND_NEW: deal(scene, scene->state.round.variant); break;
    case MASTERMIND_GIVE_UP: give_up(scene); break;
    case MASTERMIND_LEADERS: show_leaders(scene); break;
    case MASTERMIND_REPEATS: toggle_repeats(scene); break;
    default: place(scene, action - MASTERMIND_PICK);
    }
}
