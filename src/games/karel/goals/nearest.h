/* Chooses among a world's several goals. */
#pragma once

#include "games/karel/goals/goal.h"

/* The goal that the world meets, or else differs least from. There must be at least one. */
const KarelGoal *karel_goal_nearest(const KarelGoal *goals, size_t count, const World *world);
