/* What a Reeborg world holds besides walls, beepers and colours: objects of many kinds, tiles, and
 * the parts of its goal. Few corners have any, so they are one sorted list. A zeroed Items is
 * empty; release it with ARRAY_FREE. */
#pragma once

#include "base/array.h"

enum {
    ITEM_KIND_SIZE = 32,
    ITEM_COUNT_ALL = -1, /* in a goal: as many as lie in the world when the run starts */
};

typedef enum {
    LAYER_OBJECTS, /* one tossed over the edge lies outside the world */
    LAYER_BAG,     /* at (0, 0) */
    LAYER_TILES,
    LAYER_OBSTACLES,
    LAYER_BRIDGES,
    LAYER_DECORATIONS,
    LAYER_STARTS,   /* the corners that the robot's start is drawn from */
    LAYER_FINISHES, /* and those that the goal's position is drawn from */
    LAYER_GOAL_OBJECTS,
    LAYER_GOAL_WALLS, /* the kind is the side's name */
} ItemLayer;

typedef struct {
    ItemLayer layer;
    int avenue;
    int street;
} ItemPlace;

typedef struct {
    ItemPlace place;
    int32_t count;
    int32_t most; /* if above `count`, the count is still to be drawn from that range */
    char kind[ITEM_KIND_SIZE];
} Item;

/* By layer, street and avenue; the items of one place stay in the order that they came. */
typedef ARRAY(Item) Items;

/* A stretch of the list, good until the list changes. */
typedef struct {
    Item *items;
    int count;
} ItemSpan;

ItemSpan items_at(const Items *items, ItemPlace place);
ItemSpan items_in_layer(const Items *items, ItemLayer layer);
Item *items_find(const Items *items, ItemPlace place, const char *kind); /* or NULL */

/* The item of that kind and place, added with a count of 0 if there is none. */
NEVER_NULL Item *items_add(Items *items, ItemPlace place, const char *kind);
void items_remove(Items *items, const Item *item);
void items_remove_span(Items *items, ItemSpan span);

Items items_copy(const Items *items);
bool items_equal(const Items *a, const Items *b);
