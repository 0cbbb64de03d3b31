/* Finding one's way round a course's folder: the dialogs that open its programs and worlds, and
 * going from one of its worlds to the next. It keeps no state. */
#pragma once

#include "games/karel/scene/run_control.h"

void karel_browse_programs(KarelScene *scene);
void karel_browse_worlds(KarelScene *scene);

/* Opens the next world of the folder (1) or the one before (-1), passing over goals and files that
 * cannot be read. */
void karel_browse_turn_world(KarelScene *scene, int by);
