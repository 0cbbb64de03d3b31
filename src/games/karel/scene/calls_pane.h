/* At the foot of the program: the calls in progress, and the variables of the one that is chosen.
 * A zeroed CallsPane is ready; karel_calls_pane_free releases its lists and zeroes it. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "ui/scroll.h"

/* Calls of one function, each made by the one before. */
typedef struct {
    const char *function;
    /* levels */
    int first;
    int count;
} CallGroup;

typedef struct {
    int outward; /* how far the chosen call is from the innermost, at `chosen_at` */
    MachineMoment chosen_at;
    int rows;                /* only grows during a run, so that the program above does not jump */
    ARRAY(CallGroup) groups; /* from the innermost outwards */
    MachineVariables variables;
    Scroll calls_scroll;
    Scroll variables_scroll;
} CallsPane;

/* Cuts its room off the bottom of `rest`. */
void karel_calls_pane_draw(KarelScene *scene, Ui *ui, Rect *rest);
void karel_calls_pane_free(CallsPane *pane);

/* The chosen call's distance from the innermost. The choice lasts until the run moves. */
int karel_calls_pane_outward(const KarelScene *scene);
void karel_calls_pane_select(KarelScene *scene, int outward_by);
const char *karel_calls_pane_refusal(const KarelScene *scene, int outward_by);
