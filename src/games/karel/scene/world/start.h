/* The actions that change how the world starts, without editing it. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/actions.h"
#include "games/karel/studio/studio.h"

ActionState karel_start_state(const KarelStudio *studio, KarelAction action);
void karel_start_act(KarelStudio *studio, Host *host, KarelAction action);
