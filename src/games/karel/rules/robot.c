#include "games/karel/rules/robot.h"

#include "base/format.h"
#include "base/str.h"
#include "games/karel/rules/objects.h"

const char *robot_name(const World *world) {
    return world->rules == RULES_REEBORG ? "Reeborg" : "Karel";
}

static ItemPlace place_here(const World *world) {
    return world_place(world, LAYER_OBJECTS, world->robot.corner);
}

static Label here(const World *world) {
    const ItemPlace place = place_here(world);
    return format_label("(%d, %d)", place.avenue, place.street);
}

ItemPlace robot_place_ahead(const World *world) {
    const KarelFacing facing = world->robot.facing;
    ItemPlace place = place_here(world);
    place.avenue += (facing == KAREL_EAST) - (facing == KAREL_WEST);
    place.street += (facing == KAREL_NORTH) - (facing == KAREL_SOUTH);
    return place;
}

static bool is_at_goal(const World *world) {
    const ItemPlace place = place_here(world);
    return place.avenue == world->goal.avenue && place.street == world->goal.street;
}

/* With a hand on the wall to the right, the way on is the first open one of right, ahead, left and
 * back. The path ends on coming to the goal. */
static void follow_path(World *world) {
    WorldPath *path = &world->path;
    const bool at_end = world->goal.avenue ? is_at_goal(world) : world->robot.corner == path->start;
    KarelFacing wanted = karel_turned(path->heading, TURN_RIGHT_QUARTERS);
    for (int i = 0; i < KAREL_FACINGS && world_is_blocked(world, world->robot.corner, wanted); i++)
        wanted = karel_turned(wanted, TURN_LEFT_QUARTERS);
    if (!path->left_avenue && (wanted != world->robot.facing || (path->begun && at_end))) {
        path->left_avenue = place_here(world).avenue;
        path->left_street = place_here(world).street;
    }
    path->heading = world->robot.facing;
    path->begun = true;
}

static bool grow_ahead(World *world) {
    const ItemPlace ahead = robot_place_ahead(world);
    return world_contains(world, ahead.avenue, ahead.street) ||
           world_resize(world, MAX(world->avenues, ahead.avenue), MAX(world->streets, ahead.street),
                        NULL);
}

KarelCrash robot_move(World *world, Error *error) {
    const char *facing = karel_facing_name(world->robot.facing);
    if (world_has_wall(world, world->robot.corner, world->robot.facing)) {
        error_set(error, "%s is blocked by a wall at %s, facing %s", robot_name(world),
                  here(world).text, facing);
        return CRASH_BLOCKED;
    }
    if (!grow_ahead(world)) {
        error_set(error,
                  "Karel has walked to %s and is still going %s: this world is open to the north "
                  "and east, so no wall will come",
                  here(world).text, facing);
        return CRASH_TOO_FAR;
    }
    if (world->goal.follows_wall)
        follow_path(world);
    world->robot.corner += world->stride[world->robot.facing];
    bool detectable;
    const char *hazard = world_hazard(world, world->robot.corner, &detectable);
    if (!hazard)
        return CRASH_NONE;
    error_set(error, "%s has moved into the %s at %s%s", robot_name(world),
              string_starts_with(hazard, "fence") ? "fence" : hazard, here(world).text,
              detectable ? "" : ", which no condition can detect");
    return CRASH_OTHER;
}

KarelCrash robot_pick_beeper(World *world, Error *error) {
    if (world_pick(world))
        return CRASH_NONE;
    error_set(error, "there is no %s to pick up at %s", course_noun(world->course),
              here(world).text);
    return CRASH_NO_BEEPER;
}

KarelCrash robot_put_beeper(World *world, Error *error) {
    if (world_put(world))
        return CRASH_NONE;
    error_set(error, "%s's bag is empty, so there is no %s to put down at %s%s", robot_name(world),
              course_noun(world->course), here(world).text,
              world->bag_unstated ? "; the world's file has no BeeperBag line, which means an "
                                    "empty bag"
                                  : "");
    return CRASH_EMPTY_BAG;
}

static KarelCrash refuse_missing(const World *world, bool from_bag, const char *kind,
                                 Error *error) {
    if (from_bag) {
        error_set(error, "%s carries no %s to put down at %s", robot_name(world),
                  kind ? kind : "object", here(world).text);
        return CRASH_EMPTY_BAG;
    }
    error_set(error, "there is no %s to take at %s", kind ? kind : "object", here(world).text);
    return CRASH_NO_BEEPER;
}

static KarelCrash transfer(World *world, ItemPlace from, ItemPlace to, const char *kind,
                           Error *error) {
    const bool from_bag = from.layer == LAYER_BAG;
    if (kind && !world_knows_kind(world, kind)) {
        error_set(error, "\"%s\" is not a kind of object; try one such as \"token\" or \"apple\"",
                  kind);
        return CRASH_OTHER;
    }
    Piles piles;
    world_piles(world, from, &piles);
    if (!kind && piles.count > 1) {
        error_set(error, "there are several kinds of object %s %s: name one, such as \"%s\"",
                  from_bag ? "in the bag at" : "at", here(world).text, piles.items[0].kind);
        return CRASH_OTHER;
    }
    if (piles.count == 0 || (kind && world_count(world, from, kind) == 0))
        return refuse_missing(world, from_bag, kind, error);

    const Label name = format_label("%s", kind ? kind : piles.items[0].kind);
    int32_t source = world_count(world, from, name.text);
    int32_t target = world_count(world, to, name.text);
    beepers_transfer(&source, &target);
    world_set_count(world, from, name.text, source);
    world_set_count(world, to, name.text, target);
    return CRASH_NONE;
}

KarelCrash robot_take(World *world, const char *kind, Error *error) {
    return transfer(world, place_here(world), PLACE_BAG, kind, error);
}

KarelCrash robot_put(World *world, const char *kind, Error *error) {
    return transfer(world, PLACE_BAG, place_here(world), kind, error);
}

KarelCrash robot_toss(World *world, const char *kind, Error *error) {
    return transfer(world, PLACE_BAG, robot_place_ahead(world), kind, error);
}

KarelCrash robot_build_wall(World *world, Error *error) {
    const Robot robot = world->robot;
    if (world_has_wall(world, robot.corner, robot.facing)) {
        error_set(error, "there is a wall already on the %s side of %s",
                  karel_facing_name(robot.facing), here(world).text);
        return CRASH_OTHER;
    }
    world_set_wall(world, robot.corner, robot.facing, true);
    return CRASH_NONE;
}

bool robot_at_goal(const World *world, bool *answer, Error *error) {
    if (world->goal.avenue == 0) {
        return error_set(error, "%s, so %s cannot be at it",
                         world->goal.present ? "this world's goal is not a position"
                                             : "this world has no goal",
                         robot_name(world));
    }
    *answer = is_at_goal(world);
    return true;
}
