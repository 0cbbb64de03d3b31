/* Saves hold a seed and not the world drawn from it, so the order of the draws never changes. */
#include "games/karel/rules/chances.h"

#include "base/format.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/str.h"
#include "games/karel/rules/objects.h"

/* Keeps the world's draws apart from the program's own random numbers. */
static const uint64_t WORLD_STREAM = 0x5265656F72676273U;

static bool is_range(const Item *item) {
    return item->place.layer == LAYER_OBJECTS && item->most > item->count;
}

bool world_is_random(const World *world) {
    const WorldChances chances = world->chances;
    for (size_t i = 0; i < world->items.count; i++) {
        const Item *item = &world->items.items[i];
        if (is_range(item) || item->place.layer == LAYER_STARTS ||
            item->place.layer == LAYER_FINISHES)
            return true;
    }
    return chances.facing || chances.maze || chances.hurdle_height || chances.least_side;
}

static void draw_size(World *world, Random *random) {
    const int least = world->chances.least_side;
    const int avenues = random_between(random, MIN(least, world->avenues), world->avenues);
    const int streets = random_between(random, MIN(least, world->streets), world->streets);
    world_resize(world, avenues, streets, NULL);
    world_mark_hazards(world);
}

static void draw_hurdles(World *world, Random *random) {
    const int last = (world->goal.avenue ? world->goal.avenue : world->avenues) - 1;
    const int tallest = MIN(world->chances.hurdle_height, world->streets - 1);
    for (int avenue = 1; tallest > 0 && avenue <= last; avenue++) {
        const int height = random_below(random, 2) ? random_between(random, 1, tallest) : 0;
        for (int street = 1; street <= height; street++)
            world_set_wall(world, world_corner(world, avenue, street), KAREL_EAST, true);
    }
}

static bool is_walled_in(const World *world, int corner) {
    return (world->walls[corner] & SIDE_WALL * EVERY_SIDE) == SIDE_WALL * EVERY_SIDE;
}

/* A depth-first walk that breaks into each walled-in corner once, which leaves exactly one way
 * between any two corners. */
static void draw_maze(World *world, Random *random) {
    for (int corner = 0; corner < world_corners(world); corner++) {
        world_set_wall(world, corner, KAREL_EAST, true);
        world_set_wall(world, corner, KAREL_NORTH, true);
    }
    int *way = memory_new((size_t)world_corners(world), sizeof *way);
    way[0] = (int)random_below(random, (uint32_t)world_corners(world));
    for (int depth = 1; depth > 0;) {
        const int corner = way[depth - 1];
        KarelFacing sides[KAREL_FACINGS];
        uint32_t count = 0;
        for (KarelFacing side = 0; side < KAREL_FACINGS; side++) {
            if (!world_is_border(world, corner, side) &&
                is_walled_in(world, corner + world->stride[side]))
                sides[count++] = side;
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const KarelFacing side = sides[random_below(random, count)];
        world_set_wall(world, corner, side, false);
        way[depth++] = corner + world->stride[side];
    }
    free(way);
}

/* From the last item back, since one that draws 0 is removed. */
static void draw_ranges(World *world, Random *random) {
    for (size_t i = world->items.count; i-- > 0;) {
        const Item item = world->items.items[i];
        if (is_range(&item))
            world_set_count(world, item.place, item.kind,
                            random_between(random, item.count, item.most));
    }
}

static int32_t total_lying(const World *world, const char *kind) {
    int64_t total = 0;
    const int corners = string_equal(kind, KIND_BEEPER) ? world_corners(world) : 0;
    for (int corner = 0; corner < corners; corner++)
        total += world->beepers[corner];
    const ItemSpan objects = items_in_layer(&world->items, LAYER_OBJECTS);
    for (int i = 0; i < objects.count; i++)
        total += string_equal(objects.items[i].kind, kind) ? objects.items[i].count : 0;
    return (int32_t)MIN(total, BEEPERS_INFINITE);
}

static void count_all(World *world) {
    for (size_t i = world->items.count; i-- > 0;) {
        const Item item = world->items.items[i];
        if (item.place.layer == LAYER_GOAL_OBJECTS && item.count == ITEM_COUNT_ALL)
            world_set_count(world, item.place, item.kind, total_lying(world, item.kind));
    }
}

/* Takes the layer's choices away. A place that was listed twice is twice as likely. */
static bool draw_place(World *world, ItemLayer layer, Random *random, ItemPlace *place) {
    const ItemSpan choices = items_in_layer(&world->items, layer);
    if (choices.count == 0)
        return false;
    uint32_t total = 0;
    for (int i = 0; i < choices.count; i++)
        total += (uint32_t)choices.items[i].count;
    const Item *chosen = choices.items;
    for (int32_t left = (int32_t)random_below(random, total); left >= chosen->count; chosen++)
        left -= chosen->count;
    *place = chosen->place;
    items_remove_span(&world->items, choices);
    return true;
}

void world_prepare(World *world, KarelCourse course, uint64_t seed) {
    world->course = course;
    if (course == COURSE_CODEHS && world->bag_unstated) {
        world->robot.bag = BEEPERS_INFINITE;
        world->bag_unstated = false;
    }
    if (world->rules != RULES_REEBORG)
        return;

    const bool was_random = world_is_random(world);
    Random random = random_seeded(seed ^ WORLD_STREAM);
    if (world->chances.least_side)
        draw_size(world, &random);
    if (world->chances.maze)
        draw_maze(world, &random);
    if (world->chances.hurdle_height)
        draw_hurdles(world, &random);
    draw_ranges(world, &random);
    count_all(world);

    ItemPlace place;
    if (draw_place(world, LAYER_STARTS, &random, &place))
        world->robot.corner = world_corner(world, place.avenue, place.street);
    if (world->chances.facing)
        world->robot.facing = (KarelFacing)random_below(&random, KAREL_FACINGS);
    if (draw_place(world, LAYER_FINISHES, &random, &place)) {
        world->goal.avenue = place.avenue;
        world->goal.street = place.street;
    }
    world->chances = (WorldChances){0};
    if (was_random) {
        world->drawn = true;
        world->seed = seed;
    }
    if (!world->path.begun)
        world->path = (WorldPath){.heading = world->robot.facing, .start = world->robot.corner};
}
