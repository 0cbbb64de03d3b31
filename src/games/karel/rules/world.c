#include "games/karel/rules/world.h"

#include "base/memory.h"

#include <string.h>

static size_t bytes_for(int corners) {
    return (size_t)corners * (sizeof(int32_t) + sizeof(CornerColor) + sizeof(uint8_t));
}

/* The piles, colours and walls share one allocation, widest items first to keep them aligned. A
 * world is then copied with one memcpy and compared with one memcmp. */
static void adopt_block(World *world, int32_t *block) {
    world->beepers = block;
    world->colors = block + world_corners(world);
    world->walls = (uint8_t *)(world->colors + world_corners(world));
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
                     .bag = BEEPERS_INFINITE,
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
    *world = (World){0};
}

size_t world_bytes(const World *world) {
    return bytes_for(world_corners(world));
}

World world_copy(const World *world) {
    World copy = *world;
    if (world->beepers)
        adopt_block(&copy, memory_copy(world->beepers, world_bytes(world)));
    return copy;
}

void world_assign(World *world, const World *from) {
    if (world == from)
        return;
    int32_t *block = world->beepers;
    if (block && world_corners(world) == world_corners(from)) {
        *world = *from;
        adopt_block(world, memcpy(block, from->beepers, world_bytes(from)));
    } else {
        free(block);
        *world = world_copy(from);
    }
}

bool world_equal(const World *a, const World *b) {
    return a->avenues == b->avenues && a->streets == b->streets && a->karel == b->karel &&
           a->facing == b->facing && a->bag == b->bag &&
           (!a->beepers || memcmp(a->beepers, b->beepers, world_bytes(a)) == 0);
}

static void copy_corner(World *world, const World *from, int avenue, int street) {
    const int target = world_corner(world, avenue, street);
    const int source = world_corner(from, avenue, street);
    world->beepers[target] = from->beepers[source];
    world->colors[target] = from->colors[source];
    world_set_wall(world, target, KAREL_WEST, world_has_wall(from, source, KAREL_WEST));
    world_set_wall(world, target, KAREL_SOUTH, world_has_wall(from, source, KAREL_SOUTH));
}

bool world_resize(World *world, int avenues, int streets, Error *error) {
    World resized = {0};
    if (!world_init(&resized, avenues, streets, error))
        return false;
    for (int street = 1; street <= MIN(streets, world->streets); street++)
        for (int avenue = 1; avenue <= MIN(avenues, world->avenues); avenue++)
            copy_corner(&resized, world, avenue, street);
    resized.karel = world_corner(&resized, MIN(world_avenue(world, world->karel), avenues),
                                 MIN(world_street(world, world->karel), streets));
    resized.facing = world->facing;
    resized.bag = world->bag;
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

static void set_side(uint8_t *walls, KarelFacing side, bool present) {
    *walls = (uint8_t)(present ? *walls | 1U << side : *walls & ~(1U << side));
}

/* Both corners beside a wall hold it, so that looking ahead never reads a neighbour. */
void world_set_wall(World *world, int corner, KarelFacing side, bool present) {
    if (world_is_border(world, corner, side))
        return;
    set_side(&world->walls[corner], side, present);
    set_side(&world->walls[corner + world->stride[side]], karel_turned(side, TURN_AROUND_QUARTERS),
             present);
}

const char *karel_facing_name(KarelFacing facing) {
    static const char *const names[KAREL_FACINGS] = {"east", "north", "west", "south"};
    return names[facing];
}

bool world_describe_crash(const World *world, KarelCrash crash, Error *error) {
    const int avenue = world_avenue(world, world->karel);
    const int street = world_street(world, world->karel);
    if (crash == CRASH_NO_BEEPER)
        return error_set(error, "there is no beeper to pick up at (%d, %d)", avenue, street);
    if (crash == CRASH_EMPTY_BAG)
        return error_set(error,
                         "Karel's bag is empty, so there is no beeper to put down at (%d, %d)",
                         avenue, street);
    return error_set(error, "Karel is blocked by a wall at (%d, %d), facing %s", avenue, street,
                     karel_facing_name(world->facing));
}
