/* All that the robot can do in a world, by that world's rules. world.h has short cuts for the
 * commonest cases. An action that crashes says why in `error` and changes nothing, except that a
 * move onto a deadly corner is made.
 *
 * A `kind` is the name of a kind of object, or NULL for the only kind there is. */
#pragma once

#include "games/karel/rules/world.h"

typedef enum {
    CRASH_NONE,
    CRASH_BLOCKED,
    CRASH_NO_BEEPER,
    CRASH_EMPTY_BAG,
    CRASH_OTHER,
    CRASH_TOO_FAR, /* off the largest size that an open world can grow to */
} KarelCrash;

KarelCrash robot_move(World *world, Error *error);

KarelCrash robot_pick_beeper(World *world, Error *error);
KarelCrash robot_put_beeper(World *world, Error *error);

KarelCrash robot_take(World *world, const char *kind, Error *error);
KarelCrash robot_put(World *world, const char *kind, Error *error);
KarelCrash robot_toss(World *world, const char *kind, Error *error);
KarelCrash robot_build_wall(World *world, Error *error);

/* False if the world's goal has no position. */
bool robot_at_goal(const World *world, bool *answer, Error *error);

/* The place one step ahead, which may be outside the world. */
ItemPlace robot_place_ahead(const World *world);

const char *robot_name(const World *world); /* "Karel" or "Reeborg" */
