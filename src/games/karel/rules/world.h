/* Karel's world: corners with walls, piles and colours, and Karel with the bag. A World owns its
 * corners: release it with world_free. A zeroed World holds nothing, and may be freed or assigned
 * to.
 *
 * A corner is an index: world_corner makes one from (avenue, street), which count from 1 at the
 * bottom left. Piles, colours, Karel and the bag may be read and written directly; walls are
 * written through world_set_wall. */
#pragma once

#include "base/error.h"
#include "games/karel/rules/course.h"
#include "games/karel/rules/items.h"

enum { WORLD_MAX_SIDE = 500 };

/* A count of beepers that never runs out. A finite count that grows this far stays here. */
#define BEEPERS_INFINITE INT32_MAX

/* In the order of left turns. */
typedef enum { KAREL_EAST, KAREL_NORTH, KAREL_WEST, KAREL_SOUTH, KAREL_FACINGS } KarelFacing;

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
    int corner;
    KarelFacing facing;
    int32_t bag; /* beepers; other kinds are among the world's items */
} Robot;

typedef enum {
    RULES_STANFORD,
    RULES_OPEN, /* no border to the north or east: the world grows as Karel walks */
    RULES_REEBORG,
} WorldRules;

/* What lies on each side of a corner. Each of these is shifted left by the side's KarelFacing. */
typedef uint16_t CornerSides;
enum {
    SIDE_WALL = 0x1,
    SIDE_HAZARD = 0x10,   /* a deadly tile that the robot can see */
    SIDE_SPECIAL = 0x100, /* a move that way is more than a step: see robot_move */
    EVERY_SIDE = 0xF,     /* times one of those */
};

/* What a Reeborg world asks of the end of a run. Its objects and walls are among the items. */
typedef struct {
    bool present;
    bool counts_objects; /* the world's objects must be just those listed, even if that is none */
    bool follows_wall;   /* with its right hand, to the position or else once round */
    /* where the robot must stand; 0 for anywhere */
    int avenue;
    int street;
} WorldGoal;

/* How the robot has kept to the wall so far. */
typedef struct {
    bool begun;
    KarelFacing heading; /* of its last move */
    int start;           /* the corner where a lap ends */
    /* where it first went another way, or 0 */
    int left_avenue;
    int left_street;
} WorldPath;

/* What is still to be drawn at random, besides the ranges, starts and finishes among the items. */
typedef struct {
    bool facing;
    bool maze;
    int hurdle_height; /* if not 0, half of the avenues get a hurdle up to this high */
    int least_side;    /* if not 0, the world shrinks to a size from this up */
} WorldChances;

typedef struct {
    int avenues;
    int streets;
    Robot robot;
    int stride[KAREL_FACINGS]; /* what a move each way adds to a corner */
    int32_t *beepers; /* these three have an item for each corner, and share one allocation */
    CornerColor *colors;
    CornerSides *walls;
    WorldRules rules;
    KarelCourse course; /* whose words its messages use */
    bool bag_unstated;  /* the bag began empty only because the file does not mention it */
    bool has_script;    /* its file has code, which is not run */
    Items items;
    WorldGoal goal;
    WorldPath path;
    WorldChances chances;
    bool drawn; /* it had chances, which were drawn from this seed */
    uint64_t seed;
} World;

/* An empty world with Karel at (1, 1) facing east and an infinite bag. On failure `world` is
 * untouched. */
bool world_init(World *world, int avenues, int streets, Error *error);
void world_free(World *world);
World world_copy(const World *world);
void world_assign(World *world, const World *from); /* reuses the memory when the sizes match */
bool world_equal(const World *a, const World *b);
size_t world_bytes(const World *world);

/* Changes the size and keeps what still fits. Karel moves to the nearest corner that is left.
 * A world with tiles then needs world_mark_hazards. */
bool world_resize(World *world, int avenues, int streets, Error *error);

/* Takes away the north and east borders, for RULES_OPEN. */
void world_open(World *world);

/* Sets or clears a wall for the corners on both of its sides. A closed border does not change. */
void world_set_wall(World *world, int corner, KarelFacing side, bool present);
bool world_is_border(const World *world, int corner, KarelFacing side);
bool world_is_closed_border(const World *world, int corner, KarelFacing side);

const char *karel_facing_name(KarelFacing facing); /* "east" */
KarelFacing karel_facing_named(const char *name);  /* one of those four */

/* Reads a colour's name in any case, with or without blanks and underscores ("Dark Gray"): the
 * library's, other common ones ("purple"), "gray80", "0xff8000", "#ff8000", and "blank", "none" or
 * "transparent" for CORNER_BLANK. */
bool corner_color_parse(const char *text, size_t length, CornerColor *color);

/* The colour's name in lower case ("dark_gray", "purple", "blank"), or NULL if it has none. */
const char *corner_color_name(CornerColor color);

bool corner_color_is_standard(CornerColor color); /* one of the thirteen */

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

static inline ItemPlace world_place(const World *world, ItemLayer layer, int corner) {
    return (ItemPlace){.layer = layer,
                       .avenue = world_avenue(world, corner),
                       .street = world_street(world, corner)};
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

static inline bool world_is_blocked(const World *world, int corner, KarelFacing side) {
    return world->walls[corner] >> side & (SIDE_WALL | SIDE_HAZARD);
}

/* The side that is this many left turns from ahead. */
static inline KarelFacing world_side(const World *world, int left_turns) {
    return karel_turned(world->robot.facing, left_turns);
}

/* Short cuts for the commonest actions. One that returns false has changed nothing, and leaves the
 * matter to robot.h. */

static inline bool world_move(World *world) {
    if (world->walls[world->robot.corner] >> world->robot.facing & (SIDE_WALL | SIDE_SPECIAL))
        return false;
    world->robot.corner += world->stride[world->robot.facing];
    return true;
}

static inline void world_turn(World *world, int left_turns) {
    world->robot.facing = karel_turned(world->robot.facing, left_turns);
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

static inline bool world_pick(World *world) {
    return beepers_transfer(&world->beepers[world->robot.corner], &world->robot.bag);
}

static inline bool world_put(World *world) {
    return beepers_transfer(&world->robot.bag, &world->beepers[world->robot.corner]);
}

static inline void world_paint(World *world, CornerColor color) {
    world->colors[world->robot.corner] = color;
}
