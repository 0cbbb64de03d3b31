/* Karel driven by hand. A run that follows starts from wherever that leaves the world. */
#pragma once

#include "games/karel/scene/actions.h"
#include "games/karel/scene/run_control.h"

/* For the actions from KAREL_DO_WEST to KAREL_DO_PAINT: NULL or why it cannot be done now, and
 * doing it. */
const char *karel_drive_refusal(const KarelScene *scene, KarelAction action);
void karel_drive(KarelScene *scene, KarelAction action);
