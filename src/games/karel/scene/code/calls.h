/* At the foot of the program: the calls in progress, and the variables of the one that is chosen.
 * A zeroed CallsPane is ready; karel_calls_pane_free releases its lists and zeroes it. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/code/variables.h"
#include "games/karel/studio/run.h"
#include "ui/scroll.h"

/* Calls of one function, each made by the one before. */
typedef struct {
    const char *function;
    int first; /* the level of the outermost */
    int count;
} CallGroup;

typedef struct {
    int outward; /* how far the chosen call is from the innermost, at `chosen_at` */
    MachineMoment chosen_at;
    int rows;                /* only grows during a run, so that the program above does not jump */
    ARRAY(CallGroup) groups; /* from the innermost outwards */
    VariableTree variables;
    Scroll calls_scroll;
} CallsPane;

/* Cuts its room off the bottom of `rest`. True if the player chose a call. */
bool karel_calls_pane_draw(CallsPane *pane, Host *host, const KarelRun *run, Rect *rest);
void karel_calls_pane_free(CallsPane *pane);

/* The chosen call's distance from the innermost, or 0 for the innermost that is not in the
 * language's library. The choice lasts until the run moves. */
int karel_calls_pane_outward(const CallsPane *pane, const KarelRun *run);

void karel_calls_pane_act(CallsPane *pane, const KarelRun *run, KarelAction action);
ActionState karel_calls_pane_state(const CallsPane *pane, const KarelRun *run, KarelAction action);
