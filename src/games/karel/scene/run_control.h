/* Paces a run by the clock: running, pausing, stepping either way and the speed. No call takes more
 * than a part of a frame, so an endless loop leaves the window alive. karel_control_free releases
 * its list of breakpoints. */
#pragma once

#include "games/karel/scene/actions.h"
#include "games/karel/scene/effects.h"
#include "games/karel/studio/breakpoints.h"
#include "games/karel/studio/studio.h"

typedef struct KarelScene KarelScene;

enum { SPEED_INSTANT = 10 }; /* the slowest is 0 */

typedef enum {
    ERRAND_PLAY,   /* at the chosen speed, to the end or a breakpoint */
    ERRAND_STEP,   /* at once, to the next statement or a breakpoint */
    ERRAND_ACTION, /* at once, to the next action */
    ERRAND_FINISH, /* at once, to the end */
} Errand;

typedef struct {
    bool playing;
    Errand errand;
    int max_depth;       /* of the statement that ends a step; 0 for any */
    MachineMoment shown; /* a statement that is lit already, and so does not end a step */
    int speed;
    int64_t wait_ms; /* until the next action */
    KarelBreakpoints breakpoints;
} RunControl;

void karel_control_init(RunControl *control, const Host *host);
void karel_control_free(RunControl *control);
void karel_control_set_speed(RunControl *control, Host *host, int speed);
Label karel_control_speed_label(const RunControl *control);

/* After the end of a run or an edit, running and stepping begin it again. With errors, they show
 * the first. */
void karel_control_act(KarelScene *scene, KarelAction action);
ActionState karel_control_state(const KarelScene *scene, KarelAction action);
void karel_control_finish(KarelScene *scene); /* past any breakpoints */

/* The timeline: NULL or why it cannot be used, where it stands or is heading, and going elsewhere.
 */
const char *karel_control_travel_refusal(const KarelScene *scene);
int64_t karel_control_action(const KarelScene *scene);
void karel_control_go_to(KarelScene *scene, int64_t action);

void karel_control_note_breakpoints(KarelScene *scene); /* they have changed */
void karel_control_advance(KarelScene *scene, int ms);

/* The bar with the buttons, the timeline and the speed. It asks for the frames that a run needs. */
void karel_run_bar_draw(KarelScene *scene, Ui *ui, Rect rect);
