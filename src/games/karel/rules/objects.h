/* The kinds of object and tile, and the objects on a corner or in the bag. Beepers are one kind
 * among them here, although a World keeps them apart for speed. */
#pragma once

#include "games/karel/rules/world.h"

#define KIND_BEEPER "beeper"

enum {
    OBJECT_KINDS = 16,
    MAX_KINDS_AT_PLACE = 64,
};

extern const char *const object_kinds[OBJECT_KINDS];

/* One of those, a tile's name, or a kind that this world holds. */
bool world_knows_kind(const World *world, const char *kind);

typedef struct {
    const char *kind; /* good until the world changes */
    int32_t count;
    int32_t most; /* as in Item */
} Pile;

typedef struct {
    Pile items[MAX_KINDS_AT_PLACE];
    int count;
} Piles;

static const ItemPlace PLACE_BAG = {.layer = LAYER_BAG};

/* `place` is PLACE_BAG or in LAYER_OBJECTS. A kind with a count of 0 is left out. */
void world_piles(const World *world, ItemPlace place, Piles *piles);
int32_t world_count(const World *world, ItemPlace place, const char *kind);
int32_t world_total(const World *world, ItemPlace place); /* of all kinds */
void world_set_count(World *world, ItemPlace place, const char *kind, int32_t count);

static inline int32_t world_total_on(const World *world, int corner) {
    return world->items.count == 0 ? world->beepers[corner]
                                   : world_total(world, world_place(world, LAYER_OBJECTS, corner));
}

/* Gives the bag that many beepers or, in a Reeborg world, that many of each kind that it has, or
 * else of tokens. */
enum { BAG_AS_STATED = -1 }; /* changes nothing */
void world_fill_bag(World *world, int32_t count);

/* The name of what ends a run on entering the corner, or NULL. `detectable` may be NULL. */
const char *world_hazard(const World *world, int corner, bool *detectable);

/* Brings the sides of every corner up to date, after a change to tiles, obstacles or the goal. */
void world_mark_hazards(World *world);
