/* What a Mastermind player can ask for, when each is allowed, and what it does. */
#pragma once

#include "games/mastermind/scene/scene.h"

typedef enum {
    MASTERMIND_PICK, /* one for each colour, in order */
    MASTERMIND_PREVIOUS = MASTERMIND_PICK + CODE_MAX_COLORS,
    MASTERMIND_NEXT,
    MASTERMIND_PLACE,
    MASTERMIND_CLEAR,
    MASTERMIND_GUESS,
    MASTERMIND_PAUSE,
    MASTERMIND_NEW,
    MASTERMIND_GIVE_UP,
    MASTERMIND_LEADERS,
    MASTERMIND_REPEATS,
    MASTERMIND_ACTION_COUNT,
} MastermindAction;

extern const Action MASTERMIND_ACTIONS[MASTERMIND_ACTION_COUNT];

/* For the SceneVtable. The context has a bit for each colour in play. */
void mastermind_act(Scene *base, int action, bool pressed);
ActionState mastermind_action_state(const Scene *base, int action);
uint32_t mastermind_context(const Scene *base);

/* NULL, or why the current row cannot be guessed yet. The Guess action stays enabled then, to shake the row. */
const char *mastermind_row_shortfall(const Round *round);
