/* When each action is allowed, ticked or called something else. */
#include "games/mastermind/rules/puzzles.h"
#include "games/mastermind/scene/actions.h"

const char *mastermind_why_row_refused(const Round *round) {
    static const char *const BY_PEGS[] = {
        "Pick all three colors first.",
        "Pick all four colors first.",
        "Pick all five colors first.",
        "Pick all six colors first.",
    };
    Code code;
    if (!round_row_code(round, &code))
        return round->variant.digits ? "Pick all four digits first."
                                     : BY_PEGS[round->variant.pegs - CODE_MIN_PEGS];
    if (!variant_allows_guess(round->variant, code))
        return "The four digits must all differ.";
    if (round_stage(round) == STAGE_SETTING && !variant_allows_secret(round->variant, code))
        return "This game's code repeats no color.";
    return NULL;
}

/* The coach would give the answer away. */
static const char *why_no_coach(const Round *round, int action) {
    const bool coachs =
        action == MASTERMIND_COACH || action == MASTERMIND_POSSIBLE || action == MASTERMIND_SUGGEST;
    if (coachs && puzzle_number(round) != NO_PUZZLE)
        return "The 60 puzzles have no coach. Ask for a hint.";
    const Clues clues = round_clues(round);
    if (action == MASTERMIND_SUGGEST && clues_count(&clues, 2) == 1)
        return "Only one code is left. Work it out, or ask for a hint.";
    return NULL;
}

static const char *why_no_move(const MastermindState *state, int action) {
    const Round *round = &state->round;
    if (round_state(round) != ROUND_PLAYING)
        return "This game is over.";
    if (action == MASTERMIND_PAUSE || action == MASTERMIND_GIVE_UP)
        return NULL;
    if (state->paused)
        return "The game is paused.";
    const int first_pick = mastermind_pick_action(round->variant, 0);
    const bool places =
        action_is_among(action, first_pick, CODE_MAX_COLORS) || action == MASTERMIND_PLACE;
    if (places && round_target(round) == NO_FRAME)
        return "The row is full.";
    if (action == MASTERMIND_CLEAR && round_last_filled(round) == NO_FRAME)
        return round->variant.digits ? "There is no digit to clear."
                                     : "There is no color to clear.";
    if (action == MASTERMIND_HOLD && round_frame_to_hold(round) == NO_FRAME)
        return "There is no peg to hold.";
    if (action == MASTERMIND_COPY && round->guess_count == 0)
        return "There is no earlier row yet.";
    if (action == MASTERMIND_ANSWER && round_next_empty(round) != NO_FRAME)
        return "The computer is still thinking.";
    if (action == MASTERMIND_HINT && round->guess_count == 0)
        return "Make any guess first: a hint reasons from the rows.";
    return why_no_coach(round, action);
}

static const char *label_now(const MastermindState *state, int action) {
    if (action == MASTERMIND_PAUSE && state->paused)
        return "Resume";
    if (action == MASTERMIND_CLEAR && state->round.variant.digits)
        return "Clear Digit";
    if (action == MASTERMIND_CROSS && state->round.variant.digits)
        return "Cross out the chosen digit";
    if (action == MASTERMIND_NEW && puzzle_number(&state->round) != NO_PUZZLE)
        return round_state(&state->round) == ROUND_PLAYING ? "Skip puzzle" : "Next puzzle";
    if (action == MASTERMIND_SET_CODE)
        return state->round.mode == ROUND_DUEL ? "Hide code" : "Show code";
    return NULL;
}

ActionState mastermind_action_state(const MastermindState *state, int action) {
    const Round *round = &state->round;
    const Variant variant = round->variant;
    const bool no_rows = round->guess_count == 0;
    const bool numbered = puzzle_number(round) != NO_PUZZLE;
    if (action_is_among(action, MASTERMIND_MODE, ROUND_MODE_COUNT))
        return (ActionState){.checked = !numbered && action == MASTERMIND_MODE + (int)round->mode};
    if (action_is_among(action, MASTERMIND_PRESET, PRESET_COUNT)) {
        const Preset preset = variant_which_preset(variant);
        return (ActionState){.checked = action == MASTERMIND_PRESET + preset};
    }
    switch (action) {
    case MASTERMIND_NEW: return (ActionState){.label = label_now(state, action)};
    case MASTERMIND_PUZZLES:
    case MASTERMIND_NEXT_PUZZLE:
    case MASTERMIND_WORKSHEETS:
    case MASTERMIND_OPTIONS:
    case MASTERMIND_STATISTICS:
    case MASTERMIND_LEADERS: return (ActionState){0};
    case MASTERMIND_COACH:
        return (ActionState){.disabled = why_no_coach(round, action), .checked = state->coach_on};
    case MASTERMIND_REVIEW: return (ActionState){.disabled = no_rows ? "No guess was made." : NULL};
    case MASTERMIND_TAKE_BACK:
        if (round->mode != ROUND_MAKER)
            return (ActionState){.disabled = "", .label = ""};
        if (state->paused)
            break;
        return (ActionState){.disabled = no_rows ? "No marks have been given yet." : NULL};
    case MASTERMIND_REPEATS:
        if (variant.digits)
            return (ActionState){.disabled = "Bulls and Cows has no repeats."};
        return (ActionState){
            .disabled = variant.pegs > variant.colors ? "There are more pegs than colors." : NULL,
            .checked = variant.repeats,
        };
    default: break;
    }
    return (ActionState){.disabled = why_no_move(state, action), .label = label_now(state, action)};
}
