#include "games/mastermind/scene/play_input.h"

#include "games/mastermind/options.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/sounds.h"

static void move_cursor(MastermindPlay *play, int step) {
    const int colors = play->state.round.variant.colors;
    play->state.cursor = (play->state.cursor + colors + step) % colors;
    host_play(play->host, &MASTERMIND_CHOOSE_SOUND);
}

/* A full row has no target, which counts as a place between its last frame and its first. */
static void move_selection(MastermindPlay *play, int step) {
    const int pegs = play->state.round.variant.pegs;
    const int target = round_target(&play->state.round);
    const int from = target == NO_FRAME && step < 0 ? 0 : target;
    mastermind_select(play, (from + pegs + step) % pegs);
}

/* Each press in a run goes one row further back. */
static void copy_row(MastermindPlay *play, int last_copied_back) {
    const Round *round = &play->state.round;
    play->copied_back = last_copied_back % round->guess_count + 1;
    mastermind_fill(play, round->guesses[round->guess_count - play->copied_back].code);
}

static void step_hint(MastermindPlay *play, bool grey, int step) {
    const int count = grey ? play->state.answer.grey : play->state.answer.black;
    mastermind_set_hint(play, grey, count + step);
}

static void type_hint(MastermindPlay *play, int count) {
    mastermind_set_hint(play, play->state.answer_grey, count);
    play->state.answer_grey = !play->state.answer_grey;
}

/* The first press shows the suggestion, and the next takes it. */
static void suggest(MastermindPlay *play, CoachCache *coach, bool already_shown) {
    const Advice *advice = coach_cache_advice(coach, &play->state.round);
    mastermind_suggest(play, already_shown ? advice : NULL);
}

void mastermind_change_variant(MastermindPlay *play, Variant variant) {
    mastermind_remember_variant(play->host->settings, variant);
    mastermind_deal(play, variant, play->state.round.mode);
}

static void toggle_repeats(MastermindPlay *play) {
    Variant variant = play->state.round.variant;
    variant.repeats = !variant.repeats;
    mastermind_change_variant(play, variant);
}

/* A numbered puzzle's options were not the player's choice. */
static void change_mode(MastermindPlay *play, RoundMode mode) {
    const Round *round = &play->state.round;
    const bool numbered = puzzle_number(round) != NO_PUZZLE;
    mastermind_deal(play,
                    numbered ? mastermind_remembered_variant(play->host->settings) : round->variant,
                    mode);
    play->state.match = (Match){0};
}

/* With no other left to solve, the player picks one. */
static void go_to_puzzle_after(MastermindPlay *play, int number) {
    const PuzzleMarks marks = puzzle_marks_read(play->host->profile);
    const int next = puzzle_marks_next(&marks, number);
    if (next == NO_PUZZLE || next == number)
        host_trigger(play->host, MASTERMIND_PUZZLES);
    else
        mastermind_deal_puzzle(play, next);
}

static void deal_again(MastermindPlay *play) {
    const Round *round = &play->state.round;
    if (puzzle_number(round) == NO_PUZZLE)
        mastermind_deal(play, round->variant, round->mode);
    else
        go_to_puzzle_after(play, puzzle_number(round));
}

static void play_numbered_action(MastermindPlay *play, int action) {
    const int first_pick = mastermind_pick_action(play->state.round.variant, 0);
    if (action_is_among(action, first_pick, CODE_MAX_COLORS))
        mastermind_place(play, action - first_pick);
    else if (action_is_among(action, MASTERMIND_NUMBER, CODE_MAX_PEGS + 1))
        type_hint(play, action - MASTERMIND_NUMBER);
    else if (action_is_among(action, MASTERMIND_MODE, ROUND_MODE_COUNT))
        change_mode(play, (RoundMode)(action - MASTERMIND_MODE));
    else if (action_is_among(action, MASTERMIND_PRESET, PRESET_COUNT))
        mastermind_change_variant(play, variant_preset((Preset)(action - MASTERMIND_PRESET)));
}

void mastermind_play_action(MastermindPlay *play, CoachCache *coach, int action) {
    MastermindState *state = &play->state;
    const int last_copied_back = play->copied_back;
    const bool suggestion_shown = mastermind_shows_suggestion(play);
    mastermind_before_move(play);
    switch (action) {
    case MASTERMIND_MORE: step_hint(play, state->answer_grey, 1); break;
    case MASTERMIND_FEWER: step_hint(play, state->answer_grey, -1); break;
    case MASTERMIND_ON_BLACK: step_hint(play, false, 0); break;
    case MASTERMIND_ON_GREY: step_hint(play, true, 0); break;
    case MASTERMIND_CLEAR: mastermind_clear(play); break;
    case MASTERMIND_GUESS:
    case MASTERMIND_ANSWER:
    case MASTERMIND_SET_CODE: mastermind_submit(play); break;
    case MASTERMIND_TAKE_BACK: mastermind_take_back(play); break;
    case MASTERMIND_SUGGEST: suggest(play, coach, suggestion_shown); break;
    case MASTERMIND_FRAME_LEFT: move_selection(play, -1); break;
    case MASTERMIND_FRAME_RIGHT: move_selection(play, 1); break;
    case MASTERMIND_NEW: deal_again(play); break;
    case MASTERMIND_NEXT_PUZZLE: go_to_puzzle_after(play, NO_PUZZLE); break;
    case MASTERMIND_PREVIOUS: move_cursor(play, -1); break;
    case MASTERMIND_NEXT: move_cursor(play, 1); break;
    case MASTERMIND_PLACE: mastermind_place(play, state->cursor); break;
    case MASTERMIND_COPY: copy_row(play, last_copied_back); break;
    case MASTERMIND_HOLD: mastermind_hold(play, round_frame_to_hold(&state->round)); break;
    case MASTERMIND_CROSS: mastermind_cross_out(play, state->cursor); break;
    case MASTERMIND_PAUSE: state->paused = !state->paused; break;
    case MASTERMIND_GIVE_UP: mastermind_give_up(play); break;
    case MASTERMIND_COACH: mastermind_show_coach(play, !state->coach_on); break;
    case MASTERMIND_REPEATS: toggle_repeats(play); break;
    default: play_numbered_action(play, action);
    }
}

void mastermind_play_move(MastermindPlay *play, Move move) {
    if (move.kind == MOVE_NONE)
        return;
    mastermind_before_move(play);
    switch (move.kind) {
    case MOVE_PUT: mastermind_put(play, move.frame, move.color); break;
    case MOVE_SWAP: mastermind_swap(play, move.from, move.frame); break;
    case MOVE_FILL: mastermind_fill(play, move.code); break;
    case MOVE_SELECT: mastermind_select(play, move.frame); break;
    case MOVE_HOLD: mastermind_hold(play, move.frame); break;
    case MOVE_CROSS_OUT: mastermind_cross_out(play, move.color); break;
    case MOVE_SET_HINT: mastermind_set_hint(play, move.grey, move.count); break;
    default: break;
    }
}

void mastermind_let_computer_guess(MastermindPlay *play, CoachCache *coach) {
    const Round *round = &play->state.round;
    if (round_stage(round) != STAGE_HINTING || round_next_empty(round) == NO_FRAME)
        return;
    const Advice *advice = coach_cache_advice(coach, round);
    if (advice)
        mastermind_fill(play, advice->guess);
}
