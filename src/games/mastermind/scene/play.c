#include "games/mastermind/scene/play.h"

#include "games/mastermind/outcome.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/pieces.h"
#include "games/mastermind/scene/sounds.h"

enum { CONFETTI_COUNT = 120 };

static int64_t now(const MastermindPlay *play) {
    return play->host->ui->now;
}

/* Before the first guess the coach only says how many codes there are, which is no help. */
static void note_coaching(MastermindState *state) {
    Round *round = &state->round;
    if (state->coach_on && round_stage(round) == STAGE_GUESSING && round->guess_count > 0)
        round->coached = true;
}

/* A puzzle that is loaded already finished shows its answer. That is help, and solves nothing. */
static void open_marks(MastermindPlay *play) {
    const int number = puzzle_number(&play->state.round);
    if (number == NO_PUZZLE)
        return;
    Round opened = puzzle_round(number);
    opened.coached = round_state(&play->state.round) != ROUND_PLAYING;
    play->marks = puzzle_marks_read(play->host->profile);
    if (puzzle_marks_are_behind(&play->marks, &opened))
        play->marks = puzzle_marks_record(play->host->profile, &opened);
}

void mastermind_begin(MastermindPlay *play, const MastermindState *state) {
    mastermind_record_leave(&play->record, play->host, &play->state, &state->round);
    *play = (MastermindPlay){.host = play->host, .state = *state, .has_guessed = play->has_guessed};
    play->record = mastermind_record_open(play->host, &play->state.round);
    open_marks(play);
}

void mastermind_deal(MastermindPlay *play, Variant variant, RoundMode mode) {
    const MastermindState *old = &play->state;
    MastermindState state = {
        .round = round_start(variant, mode, host_seed(play->host)),
        .coach_on = old->coach_on,
    };
    const bool same_kind = old->round.mode == mode && variant_equal(variant, old->round.variant);
    if (mode == ROUND_DUEL && same_kind) {
        state.match = old->match;
        if (round_stage(&old->round) == STAGE_OVER)
            state.match.setter = match_guesser(&old->match);
    }
    note_coaching(&state);
    mastermind_begin(play, &state);
    host_play(play->host, &MASTERMIND_DEAL_SOUND);
}

void mastermind_deal_puzzle(MastermindPlay *play, int number) {
    const Round *old = &play->state.round;
    if (puzzle_number(old) == number && round_state(old) == ROUND_PLAYING)
        return;
    mastermind_begin(play, &(MastermindState){.round = puzzle_round(number)});
    host_play(play->host, &MASTERMIND_DEAL_SOUND);
}

void mastermind_mark_puzzle(MastermindPlay *play) {
    if (puzzle_marks_are_behind(&play->marks, &play->state.round))
        play->marks = puzzle_marks_record(play->host->profile, &play->state.round);
}

void mastermind_update_clock(MastermindPlay *play) {
    Round *round = &play->state.round;
    round->elapsed_ms = MIN(round->elapsed_ms + play->thinking_ms, JSON_MAX_INT);
    play->thinking_ms = 0;
}

void mastermind_before_move(MastermindPlay *play) {
    mastermind_update_clock(play);
    play->notice = (Label){0};
    play->copied_back = 0;
    play->just_asked = false;
}

static void show_placed(MastermindPlay *play, int frame) {
    if (frame == NO_FRAME)
        return;
    play->motions.placed[frame] = now(play);
    host_play(play->host, &MASTERMIND_PLACE_SOUNDS[frame]);
}

void mastermind_put(MastermindPlay *play, int frame, int color) {
    if (!round_set_frame(&play->state.round, frame, color))
        return;
    if (color == FRAME_EMPTY)
        host_play(play->host, &MASTERMIND_CLEAR_SOUND);
    else
        show_placed(play, frame);
}

static void refuse(MastermindPlay *play, Label why) {
    play->notice = why;
    play->motions.refused = now(play);
    host_play(play->host, &MASTERMIND_REFUSE_SOUND);
}

/* A chosen frame takes any digit, so that two can change places one after the other. */
static bool is_digit_taken(const Round *round, int color) {
    if (!round->variant.digits || round->selected != NO_FRAME)
        return false;
    for (int frame = 0; frame < round->variant.pegs; frame++)
        if (round->frames[frame] == color)
            return true;
    return false;
}

void mastermind_place(MastermindPlay *play, int color) {
    Round *round = &play->state.round;
    if (is_digit_taken(round, color))
        refuse(play, format_label("This row already has the %c.", code_digit(color)));
    else
        show_placed(play, round_place(round, color));
}

void mastermind_clear(MastermindPlay *play) {
    if (round_clear(&play->state.round) != NO_FRAME)
        host_play(play->host, &MASTERMIND_CLEAR_SOUND);
}

void mastermind_fill(MastermindPlay *play, Code code) {
    if (!round_fill(&play->state.round, code))
        return;
    for (int frame = 0; frame < code.length; frame++)
        play->motions.placed[frame] = now(play);
    host_play(play->host, &MASTERMIND_PLACE_SOUNDS[code.length - 1]);
}

void mastermind_swap(MastermindPlay *play, int from, int to) {
    if (!round_swap(&play->state.round, from, to))
        return;
    play->motions.placed[from] = now(play);
    show_placed(play, to);
}

void mastermind_select(MastermindPlay *play, int frame) {
    if (round_select(&play->state.round, frame))
        host_play(play->host, &MASTERMIND_CHOOSE_SOUND);
}

void mastermind_hold(MastermindPlay *play, int frame) {
    if (round_toggle_hold(&play->state.round, frame))
        host_play(play->host, &MASTERMIND_NOTE_SOUND);
}

void mastermind_cross_out(MastermindPlay *play, int color) {
    if (round_toggle_cross(&play->state.round, color))
        host_play(play->host, &MASTERMIND_NOTE_SOUND);
}

void mastermind_set_hint(MastermindPlay *play, bool grey, int count) {
    MastermindState *state = &play->state;
    const int pegs = state->round.variant.pegs;
    int *own = grey ? &state->answer.grey : &state->answer.black;
    int *other = grey ? &state->answer.black : &state->answer.grey;
    *own = CLAMP(count, 0, pegs);
    *other = MIN(*other, pegs - *own);
    state->answer_grey = grey;
    host_play(play->host, &MASTERMIND_CHOOSE_SOUND);
}

void mastermind_take_back(MastermindPlay *play) {
    MastermindState *state = &play->state;
    if (!round_take_back(&state->round))
        return;
    state->answer = state->round.guesses[state->round.guess_count].hints;
    state->answer_grey = false;
    play->motions = (Motions){0};
    host_play(play->host, &MASTERMIND_CLEAR_SOUND);
}

static void finish(MastermindPlay *play) {
    const Round *round = &play->state.round;
    const Rect across_the_middle = {0, 0.5F, 1, 0};
    const bool won = mastermind_player_has_won(round);
    play->state.paused = false;
    play->motions.ended = now(play);
    if (won)
        particles_burst(&play->motions.confetti, BURST_CONFETTI, across_the_middle, CONFETTI_COUNT);
    host_play(play->host, won ? &MASTERMIND_WIN_SOUND : &MASTERMIND_LOSS_SOUND);
    if (round->mode == ROUND_DUEL)
        match_score(&play->state.match, round);
}

/* A numbered puzzle comes only once, so a wrong answer does not end it and show the code. It is
 * turned down with the reason, which counts as help. Returns that, or an empty label. */
static Label turn_down_wrong_answer(Round *round) {
    Code code;
    if (puzzle_number(round) == NO_PUZZLE || !round_row_code(round, &code) ||
        code_equal(code, round->secret))
        return (Label){0};
    if (!variant_allows_secret(round->variant, code))
        return format_label("This code repeats no color.");
    round->coached = true;
    const Clues clues = round_clues(round);
    const int row = clues_first_broken(&clues, code);
    return format_label(
        "No: row %d would have got %s.", row + 1,
        mastermind_marks_label(clues.variant, code_score(code, clues.rows[row].code)).text);
}

/* Returns why not, or an empty label. */
static Label hand_in(MastermindState *state) {
    Round *round = &state->round;
    if (round_stage(round) != STAGE_HINTING) {
        const Label wrong = turn_down_wrong_answer(round);
        if (wrong.text[0])
            return wrong;
        if (!round_guess(round))
            return format_label("%s", mastermind_why_row_refused(round));
        return (Label){0};
    }
    Error error;
    if (!hints_check(state->answer, round->variant.pegs, &error))
        return format_label("Look again: %s.", error.message);
    round_answer(round, state->answer);
    state->answer = (Hints){0};
    state->answer_grey = false;
    return (Label){0};
}

void mastermind_submit(MastermindPlay *play) {
    const Round *round = &play->state.round;
    const int rows_before = round->guess_count;
    const Label refusal = hand_in(&play->state);
    if (refusal.text[0]) {
        refuse(play, refusal);
        return;
    }
    play->has_guessed = true;
    play->suggesting = false;
    play->motions = (Motions){0};
    if (round->guess_count > rows_before)
        play->motions.guessed = now(play);
    note_coaching(&play->state);
    if (round_state(round) != ROUND_PLAYING)
        finish(play);
    else
        host_play(play->host, round->stuck ? &MASTERMIND_REFUSE_SOUND : &MASTERMIND_GUESS_SOUND);
}

void mastermind_give_up(MastermindPlay *play) {
    round_give_up(&play->state.round);
    finish(play);
}

void mastermind_show_coach(MastermindPlay *play, bool shown) {
    play->state.coach_on = shown;
    if (!shown)
        play->suggesting = false;
    note_coaching(&play->state);
}

void mastermind_suggest(MastermindPlay *play, const Advice *taken) {
    if (taken)
        mastermind_fill(play, taken->guess);
    else
        host_play(play->host, &MASTERMIND_NOTE_SOUND);
    play->state.coach_on = true;
    play->state.round.coached = true;
    play->suggesting = true;
    play->just_asked = true;
}

int mastermind_warned_row(const MastermindPlay *play) {
    const Round *round = &play->state.round;
    if (!play->state.coach_on || play->just_asked || round_stage(round) != STAGE_GUESSING)
        return NO_ROW;
    Code code;
    if (!round_row_code(round, &code))
        return NO_ROW;
    const Clues clues = round_clues(round);
    return clues_first_broken(&clues, code);
}

bool mastermind_shows_suggestion(const MastermindPlay *play) {
    return play->suggesting && mastermind_warned_row(play) == NO_ROW;
}
