#include "games/karel/rules/world.h"

#include "base/memory.h"
#include "base/str.h"

#include <string.h>

static size_t bytes_for(int corners) {
    return (size_t)corners * (sizeof(int32_t) + sizeof(CornerColor) + sizeof(CornerSides));
}

/* The piles, colours and walls share one allocation, widest items first to keep them aligned. A
 * world is then copied with one memcpy and compared with one memcmp. */
static void adopt_block(World *world, int32_t *block) {
    world->beepers = block;
    world->colors = block + world_corners(world);
    world->walls = (CornerSides *)(world->colors + world_corners(world));
}

/* A corner's walls are a bit for each facing. The border is stored as walls too, so that a move
 * tests one bit and needs no check of bounds. */
static void close_border(World *world) {
    for (int avenue = 1; avenue <= world->avenues; avenue++) {
        world->walls[world_corner(world, avenue, 1)] |= 1U << KAREL_SOUTH;
        world->walls[world_corner(world, avenue, world->streets)] |= 1U << KAREL_NORTH;
    }
    for (int street = 1; street <= world->streets; street++) {
        world->walls[world_corner(world, 1, street)] |= 1U << KAREL_WEST;
        world->walls[world_corner(world, world->avenues, street)] |= 1U << KAREL_EAST;
    }
}

bool world_init(World *world, int avenues, int streets, Error *error) {
    if (avenues < 1 || streets < 1 || avenues > WORLD_MAX_SIDE || streets > WORLD_MAX_SIDE) {
        error_set(error, "a world has 1 to %d avenues and streets, not %d x %d", WORLD_MAX_SIDE,
                  avenues, streets);
        return false;
    }
    int32_t *block = memory_try(bytes_for(avenues * streets), 1, error);
    if (!block)
        return false;
    *world = (World){.avenues = avenues,
                     .streets = streets,
                     .robot = {.bag = BEEPERS_INFINITE},
                     .course = COURSE_STANFORD,
                     .stride = {[KAREL_EAST] = 1,
                                [KAREL_NORTH] = avenues,
                                [KAREL_WEST] = -1,
                                [KAREL_SOUTH] = -avenues}};
    adopt_block(world, block);
    for (int corner = 0; corner < avenues * streets; corner++)
        world->colors[corner] = CORNER_BLANK;
    close_border(world);
    return true;
}

void world_free(World *world) {
    free(world->beepers);
    ARRAY_FREE(&world->items);
    *world = (World){0};
}

size_t world_bytes(const World *world) {
    return bytes_for(world_corners(world)) + world->items.count * sizeof(Item);
}

World world_copy(const World *world) {
    World copy = *world;
    if (world->beepers)
        adopt_block(&copy, memory_copy(world->beepers, bytes_for(world_corners(world))));
    copy.items = items_copy(&world->items);
    return copy;
}

void world_assign(World *world, const World *from) {
    if (world == from)
        return;
    int32_t *block = world->beepers;
    ARRAY_FREE(&world->items);
    if (block && world_corners(world) == world_corners(from)) {
        *world = *from;
        adopt_block(world, memcpy(block, from->beepers, bytes_for(world_corners(from))));
        world->items = items_copy(&from->items);
    } else {
        free(block);
        *world = world_copy(from);
    }
}

static bool goals_equal(WorldGoal a, WorldGoal b) {
    return a.present == b.present && a.counts_objects == b.counts_objects &&
           a.follows_wall == b.follows_wall && a.avenue == b.avenue && a.street == b.street;
}

static bool chances_equal(WorldChances a, WorldChances b) {
    return a.facing == b.facing && a.maze == b.maze && a.hurdle_height == b.hurdle_height &&
           a.least_side == b.least_side;
}

bool world_equal(const World *a, const World *b) {
    return a->avenues == b->avenues && a->streets == b->streets && a->rules == b->rules &&
           a->robot.corner == b->robot.corner && a->robot.facing == b->robot.facing &&
           a->robot.bag == b->robot.bag && items_equal(&a->items, &b->items) &&
           goals_equal(a->goal, b->goal) && chances_equal(a->chances, b->chances) &&
           (!a->beepers || memcmp(a->beepers, b->beepers, bytes_for(world_corners(a))) == 0);
}

static void open_side(CornerSides *sides, KarelFacing side) {
    *sides = (CornerSides)((*sides & ~(SIDE_WALL << side)) | SIDE_SPECIAL << side);
}

void world_open(World *world) {
    world->rules = RULES_OPEN;
    for (int avenue = 1; avenue <= world->avenues; avenue++)
        open_side(&world->walls[world_corner(world, avenue, world->streets)], KAREL_NORTH);
    for (int street = 1; street <= world->streets; street++)
        open_side(&world->walls[world_corner(world, world->avenues, street)], KAREL_EAST);
}

static void copy_corner(World *world, const World *from, int avenue, int street) {
    const int target = world_corner(world, avenue, street);
    const int source = world_corner(from, avenue, street);
    world->beepers[target] = from->beepers[source];
    world->colors[target] = from->colors[source];
    for (KarelFacing side = KAREL_EAST; side <= KAREL_NORTH; side++) {
        if (world_has_wall(from, source, side) && !world_is_closed_border(from, source, side))
            world_set_wall(world, target, side, true);
    }
}

static void copy_items(World *world, const World *from) {
    for (size_t i = 0; i < from->items.count; i++) {
        const Item *item = &from->items.items[i];
        if (item->place.layer == LAYER_BAG ||
            world_contains(world, item->place.avenue, item->place.street))
            ARRAY_PUSH(&world->items, *item);
    }
    world->goal = from->goal;
    world->goal.avenue = MIN(from->goal.avenue, world->avenues);
    world->goal.street = MIN(from->goal.street, world->streets);
}

bool world_resize(World *world, int avenues, int streets, Error *error) {
    World resized = {0};
    if (!world_init(&resized, avenues, streets, error))
        return false;
    resized.rules = world->rules;
    if (world->rules == RULES_OPEN)
        world_open(&resized);
    for (int street = 1; street <= MIN(streets, world->streets); street++)
        for (int avenue = 1; avenue <= MIN(avenues, world->avenues); avenue++)
            copy_corner(&resized, world, avenue, street);
    copy_items(&resized, world);
    resized.robot = world->robot;
    resized.robot.corner =
        world_corner(&resized, MIN(world_avenue(world, world->robot.corner), avenues),
                     MIN(world_street(world, world->robot.corner), streets));
    resized.course = world->course;
    resized.bag_unstated = world->bag_unstated;
    resized.has_script = world->has_script;
    resized.path = world->path;
    resized.chances = world->chances;
    world_free(world);
    *world = resized;
    return true;
}

bool world_is_border(const World *world, int corner, KarelFacing side) {
    switch (side) {
    case KAREL_EAST: return world_avenue(world, corner) == world->avenues;
    case KAREL_NORTH: return world_street(world, corner) == world->streets;
    case KAREL_WEST: return world_avenue(world, corner) == 1;
    default: return world_street(world, corner) == 1;
    }
}

bool world_is_closed_border(const World *world, int corner, KarelFacing side) {
    return world_is_border(world, corner, side) &&
           (world->rules != RULES_OPEN || side == KAREL_WEST || side == KAREL_SOUTH);
}

static void set_side(CornerSides *walls, KarelFacing side, bool present) {
    *walls = (CornerSides)(present ? *walls | 1U << side : *walls & ~(1U << side));
}

/* Both corners beside a wall hold it, so that looking ahead never reads a neighbour. */
void world_set_wall(World *world, int corner, KarelFacing side, bool present) {
    if (world_is_closed_border(world, corner, side))
        return;
    set_side(&world->walls[corner], side, present);
    if (!world_is_border(world, corner, side))
        set_side(&world->walls[corner + world->stride[side]],
                 karel_turned(side, TURN_AROUND_QUARTERS), present);
}

const char *karel_facing_name(KarelFacing facing) {
    static const char *const names[KAREL_FACINGS] = {"east", "north", "west", "south"};
    return names[facing];
}

KarelFacing karel_facing_named(const char *name) {
    KarelFacing facing = KAREL_EAST;
    while (facing < KAREL_SOUTH && !string_equal(name, karel_facing_name(facing)))
        facing++;
    return facing;
}
