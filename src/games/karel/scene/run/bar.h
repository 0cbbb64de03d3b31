/* The bar below the world, with the buttons, the timeline and the speed. */
#pragma once

#include "games/karel/scene/run/control.h"

void karel_run_bar_draw(RunControl *control, Ui *ui, Rect rect);

/* Asks for the frames that the run needs to go on. */
void karel_run_bar_wake(const RunControl *control, Ui *ui);
