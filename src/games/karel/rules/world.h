/* Karel's world: corners with walls, piles and colours, and Karel with the bag. A World owns its
 * corners: release it with world_free. A zeroed World holds nothing, and may be freed or assigned
 * to.
 *
 * A corner is an index: world_corner makes one from (avenue, street), which count from 1 at the
 * bottom left. Piles, colours, Karel and the bag may be read and written directly; walls are
 * written through world_set_wall. */
#pragma once

#include "base/error.h"

enum { WORLD_MAX_SIDE = 500 };

/* A count of beepers that never runs out. A finite count that grows this far stays here. */
#define BEEPERS_INFINITE INT32_MAX

/* In the order of left turns. */
typedef enum { KAREL_EAST, KAREL_NORTH, KAREL_WEST, KAREL_SOUTH, KAREL_FACINGS } KarelFacing;

typedef enum { CRASH_NONE, CRASH_BLOCKED, CRASH_NO_BEEPER, CRASH_EMPTY_BAG } KarelCrash;

/* 0xRRGGBB, or CORNER_BLANK. */
typedef int32_t CornerColor;
enum {
    CORNER_BLANK = -1,
    CORNER_COLOR_MAX = 0xFFFFFF,
};

typedef struct {
    const char *name; /* "dark_gray" */
    CornerColor color;
} NamedColor;

/* The library's thirteen colours, with the values of java.awt.Color. */
enum { WORLD_NAMED_COLORS = 13 };
extern const NamedColor world_named_colors[WORLD_NAMED_COLORS];

typedef struct {
    int avenues;
    int streets;
    int karel; /* a corner */
    KarelFacing facing;
    int32_t bag;
    int stride[KAREL_FACINGS]; /* what a move each way adds to a corner */
    int32_t *beepers; /* these three have an item for each corner, and share one allocation */
    CornerColor *colors;
    uint8_t *walls; /* bit `facing` is set where that side is closed; the border always is */
} World;

/* An empty world with Karel at (1, 1) facing east and an infinite bag. On failure `world` is
 * untouched. */
bool world_init(World *world, int avenues, int streets, Error *error);
void world_free(World *world);
World world_copy(const World *world);
void world_assign(World *world, const World *from); /* reuses the memory when the sizes match */
bool world_equal(const World *a, const World *b);
size_t world_bytes(const World *world);

/* Changes the size and keeps what still fits. Karel moves to the nearest corner that is left. */
bool world_resize(World *world, int avenues, int streets, Error *error);

/* Sets or clears a wall for the corners on both of its sides. The border does not change. */
void world_set_wall(World *world, int corner, KarelFacing side, bool present);
bool world_is_border(const World *world, int corner, KarelFacing side);

const char *karel_facing_name(KarelFacing facing); /* "east" */

/* Reads a colour's name in any case, with or without blanks and underscores ("Dark Gray"): the
 * library's, other common ones ("purple"), "gray80", "0xff8000", "#ff8000", and "blank", "none" or
 * "transparent" for CORNER_BLANK. */
bool corner_color_parse(const char *text, size_t length, CornerColor *color);

/* The colour's name in lower case ("dark_gray", "purple", "blank"), or NULL if it has none. */
const char *corner_color_name(CornerColor color);

static inline int world_corners(const World *world) {
    return world->avenues * world->streets;
}
static inline int world_corner(const World *world, int avenue, int street) {
    return (street - 1) * world->avenues + avenue - 1;
}
static inline int world_avenue(const World *world, int corner) {
    return corner % world->avenues + 1;
}
static inline int world_street(const World *world, int corner) {
    return corner / world->avenues + 1;
}
static inline bool world_contains(const World *world, int avenue, int street) {
    return avenue >= 1 && avenue <= world->avenues && street >= 1 && street <= world->streets;
}

enum {
    TURN_LEFT_QUARTERS = 1,
    TURN_AROUND_QUARTERS = 2,
    TURN_RIGHT_QUARTERS = 3,
};

static inline KarelFacing karel_turned(KarelFacing facing, int left_turns) {
    return (KarelFacing)(((unsigned)facing + (unsigned)left_turns) % KAREL_FACINGS);
}

static inline bool world_has_wall(const World *world, int corner, KarelFacing side) {
    return world->walls[corner] >> side & 1;
}

/* The actions. One that crashes changes nothing. */

static inline KarelCrash world_move(World *world) {
    if (world_has_wall(world, world->karel, world->facing))
        return CRASH_BLOCKED;
    world->karel += world->stride[world->facing];
    return CRASH_NONE;
}

static inline void world_turn(World *world, int left_turns) {
    world->facing = karel_turned(world->facing, left_turns);
}

static inline bool beepers_transfer(int32_t *from, int32_t *to) {
    if (*from == 0)
        return false;
    if (*from != BEEPERS_INFINITE)
        --*from;
    if (*to != BEEPERS_INFINITE)
        ++*to;
    return true;
}

static inline KarelCrash world_pick(World *world) {
    return beepers_transfer(&world->beepers[world->karel], &world->bag) ? CRASH_NONE
                                                                        : CRASH_NO_BEEPER;
}

static inline KarelCrash world_put(World *world) {
    return beepers_transfer(&world->bag, &world->beepers[world->karel]) ? CRASH_NONE
                                                                        : CRASH_EMPTY_BAG;
}

static inline void world_paint(World *world, CornerColor color) {
    world->colors[world->karel] = color;
}

/* Says what went wrong and where, such as "Karel is blocked by a wall at (3, 1), facing east".
 * Returns false. */
bool world_describe_crash(const World *world, KarelCrash crash, Error *error);
