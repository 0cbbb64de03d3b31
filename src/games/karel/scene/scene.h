/* The studio as a scene. It owns the parts in state.h, and hands each its actions. */
#pragma once

#include "games/karel/scene/state.h"

/* `scene` is zeroed, and starts an allocation that the scene's `destroy` frees. A guest has no
 * lessons, and its studio is left for the caller to fill. */
void karel_scene_init(KarelScene *scene, Host *host, bool is_guest);
