#include "games/mastermind/scene/moves.h"

#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/sounds.h"

enum { CONFETTI_COUNT = 120 };

static void play(MastermindScene *scene, const Sound *sound) {
    host_play(scene->base.host, sound);
}
static int64_t now(const MastermindScene *scene) {
    return scene->base.host->ui->now;
}

void mastermind_before_move(MastermindScene *scene) {
    mastermind_scene_book_time(scene);
    scene->passing.notice = (Label){.text = ""};
    scene->passing.copied = 0;
    scene->passing.just_asked = false;
}

static void show_placed(MastermindScene *scene, int frame) {
    if (frame == NO_FRAME)
        return;
    scene->passing.motions.placed[frame] = now(scene);
    play(scene, &MASTERMIND_PLACE_SOUNDS[frame]);
}

void mastermind_put(MastermindScene *scene, int frame, int color) {
    if (!round_set_frame(&scene->state.round, frame, color))
        return;
    if (color == FRAME_EMPTY)
        play(scene, &MASTERMIND_CLEAR_SOUND);
    else
        show_placed(scene, frame);
}

void mastermind_place(MastermindScene *scene, int color) {
    show_placed(scene, round_place(&scene->state.round, color));
}

void mastermind_clear(MastermindScene *scene) {
    if (round_clear(&scene->state.round) != NO_FRAME)
        play(scene, &MASTERMIND_CLEAR_SOUND);
}

void mastermind_fill(MastermindScene *scene, Code code) {
    if (!round_fill(&scene->state.round, code))
        return;
    for (int frame = 0; frame < code.length; frame++)
        scene->passing.motions.placed[frame] = now(scene);
    play(scene, &MASTERMIND_PLACE_SOUNDS[code.length - 1]);
}

void mastermind_swap(MastermindScene *scene, int from, int to) {
    if (!round_swap(&scene->state.round, from, to))
        return;
    scene->passing.motions.placed[from] = now(scene);
    show_placed(scene, to);
}

void mastermind_select(MastermindScene *scene, int frame) {
    if (round_select(&scene->state.round, frame))
        play(scene, &MASTERMIND_CHOOSE_SOUND);
}

void mastermind_hold(MastermindScene *scene, int frame) {
    if (round_toggle_hold(&scene->state.round, frame))
        play(scene, &MASTERMIND_NOTE_SOUND);
}

void mastermind_cross(MastermindScene *scene, int color) {
    if (round_toggle_cross(&scene->state.round, color))
        play(scene, &MASTERMIND_NOTE_SOUND);
}

void mastermind_set_hint(MastermindScene *scene, bool grey, int count) {
    MastermindState *state = &scene->state;
    const int pegs = state->round.variant.pegs;
    int *own = grey ? &state->answer.grey : &state->answer.black;
    int *other = grey ? &state->answer.black : &state->answer.grey;
    *own = CLAMP(count, 0, pegs);
    *other = MIN(*other, pegs - *own);
    state->answer_grey = grey;
    play(scene, &MASTERMIND_CHOOSE_SOUND);
}

void mastermind_take_back(MastermindScene *scene) {
    MastermindState *state = &scene->state;
    if (!round_take_back(&state->round))
        return;
    state->answer = state->round.guesses[state->round.guess_count].hints;
    state->answer_grey = false;
    scene->passing.motions = (MastermindMotions){0};
    play(scene, &MASTERMIND_CLEAR_SOUND);
}

static bool player_has_won(const Round *round) {
    if (round->mode != ROUND_MAKER)
        return round_state(round) == ROUND_WON;
    const Clues clues = round_clues(round);
    return round_state(round) == ROUND_LOST &&
           variant_allows_secret(round->variant, round->secret) &&
           clues_first_broken(&clues, round->secret) == NO_ROW;
}

static void finish(MastermindScene *scene) {
    Host *host = scene->base.host;
    const Round *round = &scene->state.round;
    MastermindMotions *motions = &scene->passing.motions;
    const bool won = player_has_won(round);
    scene->state.paused = false;
    motions->ended = now(scene);
    if (won)
        particles_burst(&motions->confetti, BURST_CONFETTI, (Rect){0, 0.5F, 1, 0}, CONFETTI_COUNT);
    play(scene, won ? &MASTERMIND_WIN_SOUND : &MASTERMIND_LOSS_SOUND);
    if (round->mode == ROUND_DUEL)
        match_score(&scene->state.match, round);
    lifetime_record(host->profile, round);
    mastermind_offer_result(host, round);
}

const char *mastermind_row_shortfall(const Round *round) {
    static const char *const BY_PEGS[] = {
        "Pick all three colors first.", "Pick all four colors first.",
        "Pick all five colors first.", "Pick all six colors first."};
    Code code;
    if (!round_row_code(round, &code))
        return BY_PEGS[round->variant.pegs - CODE_MIN_PEGS];
    const bool refused =
        round_stage(round) == STAGE_SETTING && !variant_allows_secret(round->variant, code);
    return refused ? "This game's code repeats no color." : NULL;
}

/* Before the first guess the coach only says how many codes there are, which is no help. */
static void note_coaching(MastermindState *state) {
    state->round.coached |= state->coach_on && round_stage(&state->round) == STAGE_GUESSING &&
                            state->round.guess_count > 0;
}

static Label hand_in(MastermindState *state) {
    Round *round = &state->round;
    Error error;
    if (round_stage(round) != STAGE_HINTING)
        return format_label("%s", round_guess(round) ? "" : mastermind_row_shortfall(round));
    if (!hints_check(state->answer, round->variant.pegs, &error))
        return format_label("Look again: %s.", error.message);
    round_answer(round, state->answer);
    state->answer = (Hints){0};
    state->answer_grey = false;
    return (Label){.text = ""};
}

void mastermind_submit(MastermindScene *scene) {
    MastermindPassing *passing = &scene->passing;
    const int rows = scene->state.round.guess_count;
    passing->notice = hand_in(&scene->state);
    if (passing->notice.text[0]) {
        passing->motions.refused = now(scene);
        play(scene, &MASTERMIND_REFUSE_SOUND);
        return;
    }
    scene->has_guessed = true;
    passing->suggesting = false;
    passing->motions =
        (MastermindMotions){.guessed = scene->state.round.guess_count > rows ? now(scene) : 0};
    note_coaching(&scene->state);
    if (round_state(&scene->state.round) != ROUND_PLAYING)
        finish(scene);
    else
        play(scene, scene->state.round.stuck ? &MASTERMIND_REFUSE_SOUND : &MASTERMIND_GUESS_SOUND);
}

void mastermind_give_up(MastermindScene *scene) {
    round_give_up(&scene->state.round);
    finish(scene);
}

void mastermind_show_coach(MastermindScene *scene, bool shown) {
    scene->state.coach_on = shown;
    scene->passing.suggesting &= shown;
    note_coaching(&scene->state);
}

void mastermind_suggest(MastermindScene *scene, bool take) {
    const Advice *advice = mastermind_scene_advice(scene);
    if (take && advice)
        mastermind_fill(scene, advice->guess);
    else
        play(scene, &MASTERMIND_NOTE_SOUND);
    scene->state.coach_on = scene->state.round.coached = scene->passing.suggesting =
        scene->passing.just_asked = true;
}

int mastermind_warned_row(const MastermindScene *scene) {
    const Round *round = &scene->state.round;
    Code code;
    if (!scene->state.coach_on || scene->passing.just_asked ||
        round_stage(round) != STAGE_GUESSING || !round_row_code(round, &code))
        return NO_ROW;
    const Clues clues = round_clues(round);
    return clues_first_broken(&clues, code);
}

bool mastermind_shows_suggestion(const MastermindScene *scene) {
    return scene->passing.suggesting && mastermind_warned_row(scene) == NO_ROW;
}

void mastermind_let_computer_guess(MastermindScene *scene) {
    const Round *round = &scene->state.round;
    if (round_stage(round) != STAGE_HINTING || round_next_empty(round) == NO_FRAME)
        return;
    const Advice *advice = mastermind_scene_advice(scene);
    if (advice)
        mastermind_fill(scene, advice->guess);
}

void mastermind_deal(MastermindScene *scene, Variant variant, RoundMode mode) {
    const MastermindState *old = &scene->state;
    MastermindState state = {.round = round_start(variant, mode, host_seed(scene->base.host)),
                             .coach_on = old->coach_on};
    if (mode == ROUND_DUEL && old->round.mode == mode &&
        variant_equal(variant, old->round.variant)) {
        state.match = old->match;
        state.match.setter ^= round_stage(&old->round) == STAGE_OVER;
    }
    note_coaching(&state);
    mastermind_scene_begin(scene, &state);
    play(scene, &MASTERMIND_DEAL_SOUND);
}
