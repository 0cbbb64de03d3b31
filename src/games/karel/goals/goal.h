/* Compares a world with its goal. Objects and colours must match. The bag does not count, nor
 * do walls, except those that Reeborg is to build. */
#pragma once

#include "base/buffer.h"
#include "games/karel/rules/world.h"

/* Its holder releases `world`. A zeroed one is no goal. */
typedef struct {
    World world;
    bool places_karel; /* Karel's corner and facing must match too */
    bool built_in; /* a world is judged by the goal that it carries; `world` is just a picture */
} KarelGoal;

/* The goal that a Reeborg world carries, or none. */
KarelGoal karel_goal_built_in(const World *world);

/* Whether a world's size lets it meet that goal. An open world's size does not matter. */
bool karel_goal_fits(const World *goal, const World *world);

static inline bool karel_goal_exists(const KarelGoal *goal) {
    return goal->world.avenues > 0;
}

bool karel_goal_met(const KarelGoal *goal, const World *world);

/* Whether a corner's pile or colour is wrong. False throughout if the two differ in size. */
bool karel_goal_differs_at(const KarelGoal *goal, const World *world, int corner);

/* Adds a line for each of the first `most` differences, and one that counts the rest. Returns how
 * many there are. */
int karel_goal_describe(const KarelGoal *goal, const World *world, int most, Buffer *out);
