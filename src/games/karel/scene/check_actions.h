/* What checking a folder of worlds does to the scene: its dialogs, and opening one of its runs. */
#pragma once

#include "games/karel/scene/state.h"

/* Checks the program in the folder that its world is from. Where there is none, or with `ask`, the
 * player chooses one. */
void karel_scene_check_folder(KarelScene *scene, bool ask);
