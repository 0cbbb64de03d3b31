/* Paces a run by the clock: running, pausing, stepping and the speed. No call takes more than a part of a frame, so an
 * endless loop leaves the window alive. It holds no memory. */
#pragma once

#include "games/karel/scene/effects.h"
#include "games/karel/studio/studio.h"

typedef struct KarelScene KarelScene;

enum { SPEED_INSTANT = 10 }; /* the slowest is 0 */

typedef struct {
    bool playing;
    int speed;
    int64_t wait_ms; /* until the next action */
} RunControl;

void karel_control_init(RunControl *control, const Host *host);
void karel_control_set_speed(RunControl *control, Host *host, int speed);
Label karel_control_speed_label(const RunControl *control);

/* After the end of a run, these two begin it again. */
void karel_control_toggle(KarelScene *scene);
void karel_control_step(KarelScene *scene); /* to the next statement */

void karel_control_advance(KarelScene *scene, int ms);

/* The bar with the buttons and the speed. It asks for the frames that a run needs. */
void karel_run_bar_draw(KarelScene *scene, Ui *ui, Rect rect);
