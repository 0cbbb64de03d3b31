#include "games/karel/goals/goal.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/goals/built_in.h"
#include "games/karel/rules/chances.h"
#include "games/karel/rules/robot.h"

#include <string.h>

KarelGoal karel_goal_built_in(const World *world) {
    if (!world->goal.present)
        return (KarelGoal){0};
    World drawn = world_copy(world);
    world_prepare(&drawn, world->course, 0);
    const KarelGoal goal = {.world = karel_built_in_picture(&drawn),
                            .places_karel = drawn.goal.avenue || drawn.goal.follows_wall,
                            .built_in = true};
    world_free(&drawn);
    return goal;
}

static bool same_size(const World *a, const World *b) {
    return a->avenues == b->avenues && a->streets == b->streets;
}

bool karel_goal_fits(const World *goal, const World *world) {
    return same_size(goal, world) || world->rules == RULES_OPEN || world->chances.least_side;
}

static bool karel_misplaced(const KarelGoal *goal, const World *world) {
    const ItemPlace at = world_place(world, LAYER_OBJECTS, world->robot.corner);
    const ItemPlace wanted = world_place(&goal->world, LAYER_OBJECTS, goal->world.robot.corner);
    return goal->places_karel && (at.avenue != wanted.avenue || at.street != wanted.street ||
                                  world->robot.facing != goal->world.robot.facing);
}

static CornerColor paint_at(const World *world, ItemPlace place) {
    return world_contains(world, place.avenue, place.street)
               ? world->colors[world_corner(world, place.avenue, place.street)]
               : CORNER_BLANK;
}

static Label paint_label(CornerColor color) {
    Label label = karel_color_label(color);
    for (char *at = label.text; (at = strchr(at, '_'));)
        *at = ' ';
    return label;
}

/* Only Reeborg builds walls, so only there do they count. */
static void compare_walls(const World *wanted, const World *world, int corner,
                          Differences *differences) {
    for (KarelFacing side = KAREL_EAST; side <= KAREL_NORTH; side++) {
        if (world_has_wall(wanted, corner, side) && !world_has_wall(world, corner, side) &&
            differences_note(differences))
            buffer_printf(differences->out, "%s should have a wall on its %s side\n",
                          karel_corner_label(world, corner).text, karel_facing_name(side));
    }
}

static void compare_place(const World *wanted, const World *world, ItemPlace place,
                          Differences *differences) {
    differences_in_objects(differences, world, wanted, place);
    if (paint_at(world, place) != paint_at(wanted, place) && differences_note(differences))
        buffer_printf(differences->out, "(%d, %d) is %s, but should be %s\n", place.avenue,
                      place.street, paint_label(paint_at(world, place)).text,
                      paint_label(paint_at(wanted, place)).text);
    if (world->rules == RULES_REEBORG && same_size(wanted, world))
        compare_walls(wanted, world, world_corner(world, place.avenue, place.street), differences);
}

/* Whether two worlds hold nothing but the piles and colours of the same corners. */
static bool are_plain(const World *a, const World *b) {
    return same_size(a, b) && a->rules != RULES_REEBORG && b->rules != RULES_REEBORG;
}

static void compare(const KarelGoal *goal, const World *world, Differences *differences) {
    const World *wanted = &goal->world;
    if (goal->built_in) {
        karel_built_in_differences(world, differences);
        return;
    }
    if (!karel_goal_fits(wanted, world)) {
        differences->most = differences->out ? MAX(differences->most, 1) : 0;
        if (differences_note(differences))
            buffer_printf(differences->out, "The world is %d x %d, but its goal is %d x %d\n",
                          world->avenues, world->streets, wanted->avenues, wanted->streets);
        return;
    }
    if (karel_misplaced(goal, world) && differences_note(differences))
        buffer_printf(differences->out, "%s is at %s facing %s, but should be at %s facing %s\n",
                      robot_name(world), karel_corner_label(world, world->robot.corner).text,
                      karel_facing_name(world->robot.facing),
                      karel_corner_label(wanted, wanted->robot.corner).text,
                      karel_facing_name(wanted->robot.facing));
    const bool plain = are_plain(wanted, world);
    ItemPlace place = {.layer = LAYER_OBJECTS};
    for (place.street = 1; place.street <= MAX(world->streets, wanted->streets); place.street++) {
        for (place.avenue = 1; place.avenue <= MAX(world->avenues, wanted->avenues);
             place.avenue++) {
            if (!plain ||
                karel_goal_differs_at(goal, world, world_corner(world, place.avenue, place.street)))
                compare_place(wanted, world, place, differences);
        }
    }
}

bool karel_goal_met(const KarelGoal *goal, const World *world) {
    const World *wanted = &goal->world;
    const size_t corners = (size_t)world_corners(world);
    if (are_plain(wanted, world))
        return !karel_misplaced(goal, world) &&
               memcmp(world->beepers, wanted->beepers, corners * sizeof *world->beepers) == 0 &&
               memcmp(world->colors, wanted->colors, corners * sizeof *world->colors) == 0;
    if (!karel_goal_exists(goal))
        return false;
    Differences differences = {0};
    compare(goal, world, &differences);
    return differences.count == 0;
}

bool karel_goal_differs_at(const KarelGoal *goal, const World *world, int corner) {
    const World *wanted = &goal->world;
    if (goal->built_in)
        return karel_built_in_differs_at(world, corner);
    if (are_plain(wanted, world))
        return world->beepers[corner] != wanted->beepers[corner] ||
               world->colors[corner] != wanted->colors[corner];
    Differences differences = {0};
    if (karel_goal_fits(wanted, world))
        compare_place(wanted, world, world_place(world, LAYER_OBJECTS, corner), &differences);
    return differences.count > 0;
}

int karel_goal_describe(const KarelGoal *goal, const World *world, int most, Buffer *out) {
    Differences differences = {.most = most, .out = out};
    compare(goal, world, &differences);
    const int rest = differences.count - differences.most;
    if (rest > 0)
        buffer_printf(out, "and %s\n",
                      format_counted(rest, "more difference", "more differences").text);
    return differences.count;
}
