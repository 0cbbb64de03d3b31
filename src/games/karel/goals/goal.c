#include "games/karel/goals/goal.h"

#include "games/karel/formats/world_write.h"

#include <string.h>

static bool same_size(const World *a, const World *b) {
    return a->avenues == b->avenues && a->streets == b->streets;
}

static bool karel_misplaced(const KarelGoal *goal, const World *world) {
    return goal->places_karel && (world->robot.corner != goal->world.robot.corner ||
                                  world->robot.facing != goal->world.robot.facing);
}

bool karel_goal_met(const KarelGoal *goal, const World *world) {
    const size_t corners = (size_t)world_corners(world);
    return same_size(world, &goal->world) && !karel_misplaced(goal, world) &&
           memcmp(world->beepers, goal->world.beepers, corners * sizeof *world->beepers) == 0 &&
           memcmp(world->colors, goal->world.colors, corners * sizeof *world->colors) == 0;
}

bool karel_goal_differs_at(const KarelGoal *goal, const World *world, int corner) {
    return same_size(world, &goal->world) &&
           (world->beepers[corner] != goal->world.beepers[corner] ||
            world->colors[corner] != goal->world.colors[corner]);
}

static Label paint_label(CornerColor color) {
    Label label = karel_color_label(color);
    for (char *at = label.text; (at = strchr(at, '_'));)
        *at = ' ';
    return label;
}

static void describe_karel(const World *goal, const World *world, Buffer *out) {
    buffer_printf(
        out, "Karel is at %s facing %s, but should be at %s facing %s\n",
        karel_corner_label(world, world->robot.corner).text, karel_facing_name(world->robot.facing),
        karel_corner_label(goal, goal->robot.corner).text, karel_facing_name(goal->robot.facing));
}

static void describe_pile(const World *goal, const World *world, int corner, Buffer *out) {
    buffer_printf(out, "%s has %s, but should have %s\n", karel_corner_label(world, corner).text,
                  karel_beepers_label(world->beepers[corner]).text,
                  karel_beepers_label(goal->beepers[corner]).text);
}

static void describe_paint(const World *goal, const World *world, int corner, Buffer *out) {
    buffer_printf(out, "%s is %s, but should be %s\n", karel_corner_label(world, corner).text,
                  paint_label(world->colors[corner]).text, paint_label(goal->colors[corner]).text);
}

int karel_goal_describe(const KarelGoal *goal, const World *world, int most, Buffer *out) {
    const World *wanted = &goal->world;
    if (!same_size(world, wanted)) {
        buffer_printf(out, "The world is %d x %d, but its goal is %d x %d\n", world->avenues,
                      world->streets, wanted->avenues, wanted->streets);
        return 1;
    }
    int count = 0;
    if (karel_misplaced(goal, world) && count++ < most)
        describe_karel(wanted, world, out);
    for (int corner = 0; corner < world_corners(world); corner++) {
        const bool pile = world->beepers[corner] != wanted->beepers[corner];
        const bool paint = world->colors[corner] != wanted->colors[corner];
        if (pile && count++ < most)
            describe_pile(wanted, world, corner, out);
        if (paint && count++ < most)
            describe_paint(wanted, world, corner, out);
    }
    if (count > most)
        buffer_printf(out, "and %s\n",
                      format_counted(count - most, "more difference", "more differences").text);
    return count;
}
