/* A Reeborg world may leave things to chance: counts, the start, the goal, even its walls. These
 * are drawn from the run's seed before it starts. */
#pragma once

#include "games/karel/rules/world.h"

/* How many seeds a program is tried with before it counts as meeting such a world's goal. */
enum { WORLD_DRAWS = 200 };

bool world_is_random(const World *world);

/* Makes the world what a program of that course starts in. Nothing is then left to draw, so doing
 * it again changes nothing. */
void world_prepare(World *world, KarelCourse course, uint64_t seed);
