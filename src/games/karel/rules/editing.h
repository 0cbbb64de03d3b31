/* The changes that a world editor makes, in a world of any rules. */
#pragma once

#include "base/format.h"
#include "games/karel/rules/objects.h"

/* The kind that a change to that place is about: the first that is there, or else the world's. */
Label world_usual_kind(const World *world, ItemPlace place);

/* Adds one of that kind, or for -1 takes one away, or all of an infinite pile. */
void world_add_usual(World *world, int corner, int change);

/* Takes away the objects, paint and tiles. Walls and the goal stay. */
void world_clear_corner(World *world, int corner);

/* Makes that square the one where Reeborg must end, no longer left to chance; or, if it already is,
 * lets Reeborg end anywhere. */
void world_toggle_finish(World *world, int corner);

/* The start is then no longer left to chance. */
void world_place_robot(World *world, int corner);
