/* Paces a run by the clock: running, pausing, stepping either way and the speed. No call takes more
 * than a part of a frame, so an endless loop leaves the window alive. A RunControl borrows its host
 * and studio; karel_control_free releases its list of breakpoints. */
#pragma once

#include "games/karel/scene/actions.h"
#include "games/karel/scene/run/effects.h"
#include "games/karel/studio/breakpoints.h"
#include "games/karel/studio/studio.h"

/* The slowest speed is 0. */
enum { SPEED_INSTANT = 10 };

typedef enum {
    RUN_PLAY,      /* at the chosen speed, to the end or a breakpoint */
    RUN_STEP,      /* at once, to the next statement or a breakpoint */
    RUN_TO_ACTION, /* at once, to the next action */
    RUN_TO_END,    /* at once, past any breakpoints */
} RunMode;

typedef struct {
    Host *host;
    KarelStudio *studio;
    KarelEffects effects;
    bool playing;
    RunMode mode;
    int max_depth;       /* of the statement that ends a step; 0 for any */
    MachineMoment shown; /* a statement that is lit already, and so does not end a step */
    int speed;
    int64_t wait_ms; /* until the next action */
    KarelBreakpoints breakpoints;
} RunControl;

void karel_control_init(RunControl *control, Host *host, KarelStudio *studio);
void karel_control_free(RunControl *control);

void karel_control_set_speed(RunControl *control, int speed);
Label karel_control_speed_label(const RunControl *control);

/* After the end of a run or an edit, running and stepping begin it again. False if the program's
 * errors prevent that. */
bool karel_control_act(RunControl *control, KarelAction action);
ActionState karel_control_state(const RunControl *control, KarelAction action);

/* Pauses, and ends any motion on the screen. */
void karel_control_halt(RunControl *control);

/* The timeline: NULL, or why it cannot be used. */
const char *karel_timeline_refusal(const KarelStudio *studio);

/* The action that the run stands at, or is heading for. */
int64_t karel_timeline_action(const KarelRun *run);
void karel_control_go_to(RunControl *control, int64_t action);

/* Call after a breakpoint has been set or cleared. */
void karel_control_update_breakpoints(RunControl *control);

void karel_control_advance(RunControl *control, int ms);
