#include "games/karel/goals/built_in.h"

#include "games/karel/formats/world_write.h"
#include "games/karel/rules/objects.h"

#include <string.h>

/* A path with no position to end at is a lap. Or -1, if the robot may end anywhere. */
static int goal_corner(const World *world) {
    if (world->goal.avenue)
        return world_corner(world, world->goal.avenue, world->goal.street);
    return world->goal.follows_wall ? world->path.start : -1;
}

static void check_robot(const World *world, Differences *differences) {
    const WorldPath path = world->path;
    const int corner = goal_corner(world);
    if (path.left_avenue && differences_note(differences))
        buffer_printf(differences->out, "Reeborg left the path along the wall at (%d, %d)\n",
                      path.left_avenue, path.left_street);
    if (corner >= 0 && corner != world->robot.corner && differences_note(differences))
        buffer_printf(differences->out, "Reeborg is at %s, but should be at %s\n",
                      karel_corner_label(world, world->robot.corner).text,
                      karel_corner_label(world, corner).text);
    const bool is_lap = world->goal.follows_wall && !world->goal.avenue;
    if (is_lap && !path.begun && differences_note(differences))
        buffer_add(differences->out, "Reeborg has not gone round\n");
}

static void check_corner(const World *world, int corner, Differences *differences) {
    if (world->goal.counts_objects)
        differences_in_objects(differences, world, world,
                               world_place(world, LAYER_GOAL_OBJECTS, corner));
    const ItemSpan walls = items_at(&world->items, world_place(world, LAYER_GOAL_WALLS, corner));
    for (int i = 0; i < walls.count; i++) {
        const char *side = walls.items[i].kind;
        if (!world_has_wall(world, corner, karel_facing_named(side)) &&
            differences_note(differences))
            buffer_printf(differences->out, "%s should have a wall on its %s side\n",
                          karel_corner_label(world, corner).text, side);
    }
}

/* Each place beyond the edge that has objects, or else wants some. */
static void check_outside(const World *world, ItemLayer layer, Differences *differences) {
    const ItemSpan span = items_in_layer(&world->items, layer);
    for (int i = 0; i < span.count; i += items_at(&world->items, span.items[i].place).count) {
        ItemPlace place = span.items[i].place;
        place.layer = LAYER_OBJECTS;
        if (world_contains(world, place.avenue, place.street) ||
            (layer != LAYER_OBJECTS && items_at(&world->items, place).count > 0))
            continue;
        place.layer = LAYER_GOAL_OBJECTS;
        differences_in_objects(differences, world, world, place);
    }
}

void karel_built_in_differences(const World *world, Differences *differences) {
    check_robot(world, differences);
    for (int corner = 0; corner < world_corners(world); corner++)
        check_corner(world, corner, differences);
    if (!world->goal.counts_objects)
        return;
    check_outside(world, LAYER_OBJECTS, differences);
    check_outside(world, LAYER_GOAL_OBJECTS, differences);
}

bool karel_built_in_differs_at(const World *world, int corner) {
    Differences differences = {0};
    check_corner(world, corner, &differences);
    return differences.count > 0 || (world->path.left_avenue == world_avenue(world, corner) &&
                                     world->path.left_street == world_street(world, corner));
}

World karel_built_in_picture(const World *world) {
    World picture = world_copy(world);
    if (world->goal.counts_objects) {
        memset(picture.beepers, 0, (size_t)world_corners(world) * sizeof *picture.beepers);
        items_remove_span(&picture.items, items_in_layer(&picture.items, LAYER_OBJECTS));
    }
    for (size_t i = 0; i < world->items.count; i++) {
        const Item *item = &world->items.items[i];
        const int avenue = item->place.avenue;
        const int street = item->place.street;
        if (item->place.layer == LAYER_GOAL_OBJECTS)
            world_set_count(&picture,
                            (ItemPlace){.layer = LAYER_OBJECTS, .avenue = avenue, .street = street},
                            item->kind, MAX(item->count, 1));
        if (item->place.layer == LAYER_GOAL_WALLS)
            world_set_wall(&picture, world_corner(world, avenue, street),
                           karel_facing_named(item->kind), true);
    }
    if (goal_corner(world) >= 0)
        picture.robot.corner = goal_corner(world);
    return picture;
}
