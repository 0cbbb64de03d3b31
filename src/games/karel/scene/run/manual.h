/* Moving Karel by hand. A run that follows starts from wherever that leaves the world. */
#pragma once

#include "games/karel/scene/run/control.h"

ActionState karel_manual_state(const RunControl *control, KarelAction action);
void karel_manual_act(RunControl *control, KarelAction action);
