#include "games/karel/rules/objects.h"

#include "base/str.h"

const char *const object_kinds[OBJECT_KINDS] = {
    "token",  "star",      "triangle", "square", "strawberry", "banana", "apple",  "leaf",
    "carrot", "dandelion", "daisy",    "tulip",  KIND_BEEPER,  "box",    "bucket", "bulb"};

typedef struct {
    const char *name;
    bool deadly;
    bool detectable;
    bool bridged; /* a bridge makes it safe */
} TileKind;

static const TileKind TILES[] = {
    {.name = "water", .deadly = true, .detectable = true, .bridged = true},
    {.name = "mud", .deadly = true, .bridged = true},
    {.name = "bricks", .deadly = true, .detectable = true},
    {.name = "fire", .deadly = true, .detectable = true},
    {.name = "fence_left", .deadly = true, .detectable = true},
    {.name = "fence_right", .deadly = true, .detectable = true},
    {.name = "fence_double", .deadly = true, .detectable = true},
    {.name = "fence_vertical", .deadly = true, .detectable = true},
    {.name = "grass"},
    {.name = "pale_grass"},
    {.name = "gravel"},
    {.name = "soil"},
    {.name = "ice"},
    {.name = "bridge"},
};

static const TileKind *tile_named(const char *name) {
    static const TileKind fence = {.name = "fence", .deadly = true, .detectable = true};
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        if (string_equal(name, TILES[i].name))
            return &TILES[i];
    }
    return string_starts_with(name, fence.name) ? &fence : NULL;
}

bool world_knows_kind(const World *world, const char *kind) {
    for (int i = 0; i < OBJECT_KINDS; i++) {
        if (string_equal(kind, object_kinds[i]))
            return true;
    }
    for (size_t i = 0; i < world->items.count; i++) {
        const Item *item = &world->items.items[i];
        if (item->place.layer <= LAYER_BAG && string_equal(kind, item->kind))
            return true;
    }
    return tile_named(kind) != NULL;
}

static bool keeps_beepers(const World *world, ItemPlace place) {
    return place.layer == LAYER_BAG ||
           (place.layer == LAYER_OBJECTS && world_contains(world, place.avenue, place.street));
}

static int32_t beepers_at(const World *world, ItemPlace place) {
    if (!keeps_beepers(world, place))
        return 0;
    return place.layer == LAYER_BAG
               ? world->robot.bag
               : world->beepers[world_corner(world, place.avenue, place.street)];
}

void world_piles(const World *world, ItemPlace place, Piles *piles) {
    const int32_t beepers = beepers_at(world, place);
    piles->count = 0;
    if (beepers != 0)
        piles->items[piles->count++] = (Pile){.kind = KIND_BEEPER, .count = beepers};
    const ItemSpan span = items_at(&world->items, place);
    for (int i = 0; i < span.count && piles->count < MAX_KINDS_AT_PLACE; i++) {
        const Item *item = &span.items[i];
        piles->items[piles->count++] =
            (Pile){.kind = item->kind, .count = item->count, .most = item->most};
    }
}

int32_t world_count(const World *world, ItemPlace place, const char *kind) {
    const Item *item = items_find(&world->items, place, kind);
    if (item)
        return item->count;
    return string_equal(kind, KIND_BEEPER) ? beepers_at(world, place) : 0;
}

int32_t world_total(const World *world, ItemPlace place) {
    int64_t total = beepers_at(world, place);
    const ItemSpan span = items_at(&world->items, place);
    for (int i = 0; i < span.count; i++)
        total += span.items[i].count;
    return (int32_t)MIN(total, BEEPERS_INFINITE);
}

void world_set_count(World *world, ItemPlace place, const char *kind, int32_t count) {
    const bool apart = string_equal(kind, KIND_BEEPER) && keeps_beepers(world, place);
    if (apart && place.layer == LAYER_BAG)
        world->robot.bag = count;
    else if (apart)
        world->beepers[world_corner(world, place.avenue, place.street)] = count;

    if (count != 0 && !apart) {
        Item *item = items_add(&world->items, place, kind);
        item->count = count;
        item->most = 0;
        return;
    }
    const Item *stale = items_find(&world->items, place, kind);
    if (stale)
        items_remove(&world->items, stale);
}

void world_fill_bag(World *world, int32_t count) {
    if (count == BAG_AS_STATED)
        return;
    world->bag_unstated = false;
    Piles piles;
    world_piles(world, PLACE_BAG, &piles);
    if (piles.count == 0)
        world_set_count(world, PLACE_BAG,
                        world->rules == RULES_REEBORG ? object_kinds[0] : KIND_BEEPER, count);
    /* From the last back, since a kind that is emptied leaves the list. */
    for (int i = piles.count - 1; i >= 0; i--)
        world_set_count(world, PLACE_BAG, piles.items[i].kind, count);
}

const char *world_hazard(const World *world, int corner, bool *detectable) {
    const bool bridge = items_at(&world->items, world_place(world, LAYER_BRIDGES, corner)).count;
    const TileKind *worst = NULL;
    for (ItemLayer layer = LAYER_TILES; layer <= LAYER_OBSTACLES; layer++) {
        const ItemSpan span = items_at(&world->items, world_place(world, layer, corner));
        for (int i = 0; i < span.count; i++) {
            const TileKind *tile = tile_named(span.items[i].kind);
            if (tile && tile->deadly && !(bridge && tile->bridged) && (!worst || tile->detectable))
                worst = tile;
        }
    }
    if (detectable)
        *detectable = worst && worst->detectable;
    return worst ? worst->name : NULL;
}

static void mark_ways_into(World *world, int corner) {
    bool detectable;
    if (!world_hazard(world, corner, &detectable))
        return;
    const unsigned marks = SIDE_SPECIAL | (detectable ? SIDE_HAZARD : 0);
    for (KarelFacing side = 0; side < KAREL_FACINGS; side++) {
        if (!world_is_border(world, corner, side))
            world->walls[corner + world->stride[side]] |=
                (CornerSides)(marks << karel_turned(side, TURN_AROUND_QUARTERS));
    }
}

void world_mark_hazards(World *world) {
    if (world->rules != RULES_REEBORG)
        return;
    const CornerSides everywhere = world->goal.follows_wall ? SIDE_SPECIAL * EVERY_SIDE : 0;
    for (int corner = 0; corner < world_corners(world); corner++)
        world->walls[corner] = (world->walls[corner] & SIDE_WALL * EVERY_SIDE) | everywhere;
    for (size_t i = 0; i < world->items.count; i++) {
        const ItemPlace place = world->items.items[i].place;
        if ((place.layer == LAYER_TILES || place.layer == LAYER_OBSTACLES) &&
            world_contains(world, place.avenue, place.street))
            mark_ways_into(world, world_corner(world, place.avenue, place.street));
    }
}
