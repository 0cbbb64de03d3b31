/* What each action does, when it exists and when it is disabled: three members of the scene's
 * vtable. */
#pragma once

#include "engine/scene.h"

void tetris_perform(Scene *base, int action, bool pressed);
ActionState tetris_perform_state(const Scene *base, int action);
uint32_t tetris_perform_context(const Scene *base);

/* Of an action with a twin in the other key preset, whichever of the two exists now. Any other is
 * returned as it is. */
int tetris_perform_current(const Scene *base, int action);
