/* The goal that a Reeborg world carries within it. Each function takes the world as it stands. */
#pragma once

#include "games/karel/goals/differences.h"

void karel_built_in_differences(const World *world, Differences *differences);

/* Whether a corner's objects or walls are not as the goal has them. */
bool karel_built_in_differs_at(const World *world, int corner);

/* The world as it would be with its goal met, for a picture. The caller frees it. */
World karel_built_in_picture(const World *world);
