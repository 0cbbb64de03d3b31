/* What a Mastermind player can ask for, and when each action exists and is allowed. */
#pragma once

#include "engine/action.h"
#include "games/mastermind/save.h"

typedef enum {
    MASTERMIND_PICK,                                        /* one for each colour, in order */
    MASTERMIND_DIGIT = MASTERMIND_PICK + CODE_MAX_COLORS,   /* the same for Bulls and Cows */
    MASTERMIND_NUMBER = MASTERMIND_DIGIT + CODE_MAX_COLORS, /* one for each hint from 0 */
    MASTERMIND_MORE = MASTERMIND_NUMBER + CODE_MAX_PEGS + 1,
    MASTERMIND_FEWER,
    MASTERMIND_ON_BLACK,
    MASTERMIND_ON_GREY,
    MASTERMIND_CLEAR,
    MASTERMIND_GUESS,
    MASTERMIND_ANSWER,
    MASTERMIND_SET_CODE,
    MASTERMIND_TAKE_BACK,
    MASTERMIND_HINT,
    MASTERMIND_HINT_BACK,
    MASTERMIND_HINT_HIDE,
    MASTERMIND_SUGGEST,
    MASTERMIND_FRAME_LEFT,
    MASTERMIND_FRAME_RIGHT,
    MASTERMIND_REVIEW,
    MASTERMIND_NEW,
    MASTERMIND_PREVIOUS,
    MASTERMIND_NEXT,
    MASTERMIND_PLACE,
    MASTERMIND_COPY,
    MASTERMIND_HOLD,
    MASTERMIND_CROSS,
    MASTERMIND_MODE, /* one for each mode, in order */
    MASTERMIND_PUZZLES = MASTERMIND_MODE + ROUND_MODE_COUNT,
    MASTERMIND_NEXT_PUZZLE,
    MASTERMIND_WORKSHEETS,
    MASTERMIND_PAUSE,
    MASTERMIND_GIVE_UP,
    MASTERMIND_COACH,
    MASTERMIND_POSSIBLE,
    MASTERMIND_STATISTICS,
    MASTERMIND_LEADERS,
    MASTERMIND_PRESET, /* one for each preset, in order */
    MASTERMIND_REPEATS = MASTERMIND_PRESET + PRESET_COUNT,
    MASTERMIND_OPTIONS,
    MASTERMIND_ACTION_COUNT,
} MastermindAction;

extern const Action MASTERMIND_ACTIONS[MASTERMIND_ACTION_COUNT];

static const char MASTERMIND_COACH_TIP[] =
    "Counts the possible codes, and warns of a guess that cannot be right. A coached game is not "
    "ranked.";

/* Which actions exist: see Action.contexts. */
uint32_t mastermind_context(const Round *round);

/* Which of the actions on Enter exists just now. */
MastermindAction mastermind_submit_action(const Round *round);

/* The action that places this colour or digit. */
int mastermind_pick_action(Variant variant, int color);

ActionState mastermind_action_state(const MastermindState *state, int action);

/* NULL, or why the current row cannot be handed in yet. Guess stays enabled then, so that it can
 * shake the row and say this. */
const char *mastermind_why_row_refused(const Round *round);
