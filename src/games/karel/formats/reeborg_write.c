#include "games/karel/formats/reeborg.h"

#include "base/format.h"
#include "base/json.h"
#include "base/str.h"
#include "games/karel/rules/objects.h"

#include <string.h>

static Label cell_key(ItemPlace place) {
    return format_label("%d,%d", place.avenue, place.street);
}

/* The entry for a place. Places come in order, so it is the last one or a new one; cJSON keeps the
 * last child before the first. */
static cJSON *cell_entry(cJSON *cells, ItemPlace place, bool is_list) {
    const Label key = cell_key(place);
    cJSON *last = cells->child ? cells->child->prev : NULL;
    if (last && string_equal(last->string, key.text))
        return last;
    return is_list ? cJSON_AddArrayToObject(cells, key.text)
                   : cJSON_AddObjectToObject(cells, key.text);
}

static void add_name(cJSON *cells, ItemPlace place, const char *name) {
    cJSON_AddItemToArray(cell_entry(cells, place, true), cJSON_CreateString(name));
}

static void add_pile(cJSON *piles, Pile pile) {
    if (pile.most > MAX(pile.count, 0))
        json_add_string(piles, pile.kind, format_label("%d-%d", pile.count, pile.most).text);
    else if (pile.count == ITEM_COUNT_ALL || pile.count == BEEPERS_INFINITE)
        json_add_string(piles, pile.kind, pile.count == ITEM_COUNT_ALL ? "all" : "infinite");
    else
        json_add_int(piles, pile.kind, pile.count);
}

static Pile pile_of(const Item *item) {
    return (Pile){.kind = item->kind, .count = item->count, .most = item->most};
}

static cJSON *layer_json(const World *world, ItemLayer layer) {
    cJSON *cells = cJSON_CreateObject();
    const ItemSpan span = items_in_layer(&world->items, layer);
    for (int i = 0; i < span.count; i++) {
        const Item *item = &span.items[i];
        if (layer == LAYER_GOAL_OBJECTS)
            add_pile(cell_entry(cells, item->place, false), pile_of(item));
        else
            add_name(cells, item->place, item->kind);
    }
    return cells;
}

static void add_choices(const World *world, ItemLayer layer, const char *key, cJSON *json) {
    const ItemSpan span = items_in_layer(&world->items, layer);
    cJSON *list = span.count > 0 ? cJSON_AddArrayToObject(json, key) : NULL;
    for (int i = 0; i < span.count; i++) {
        const int pair[] = {span.items[i].place.avenue, span.items[i].place.street};
        for (int times = 0; times < span.items[i].count; times++)
            cJSON_AddItemToArray(list, cJSON_CreateIntArray(pair, COUNT_OF(pair)));
    }
}

static cJSON *robots_json(const World *world) {
    cJSON *robot = cJSON_CreateObject();
    json_add_int(robot, "x", world_avenue(world, world->robot.corner));
    json_add_int(robot, "y", world_street(world, world->robot.corner));
    json_add_int(robot, "_orientation", world->chances.facing ? -1 : (int)world->robot.facing);
    cJSON *bag = cJSON_AddObjectToObject(robot, "objects");
    Piles piles;
    world_piles(world, PLACE_BAG, &piles);
    for (int i = 0; i < piles.count; i++)
        add_pile(bag, piles.items[i]);
    add_choices(world, LAYER_STARTS, "possible_initial_positions", robot);
    cJSON *robots = cJSON_CreateArray();
    cJSON_AddItemToArray(robots, robot);
    return robots;
}

static cJSON *walls_json(const World *world) {
    cJSON *cells = cJSON_CreateObject();
    for (int corner = 0; corner < world_corners(world); corner++) {
        for (KarelFacing side = KAREL_EAST; side <= KAREL_NORTH; side++) {
            if (world_has_wall(world, corner, side) && !world_is_border(world, corner, side))
                add_name(cells, world_place(world, LAYER_TILES, corner), karel_facing_name(side));
        }
    }
    return cells;
}

static cJSON *objects_json(const World *world) {
    cJSON *cells = cJSON_CreateObject();
    for (int corner = 0; corner < world_corners(world); corner++) {
        const ItemPlace place = world_place(world, LAYER_OBJECTS, corner);
        Piles piles;
        world_piles(world, place, &piles);
        for (int i = 0; i < piles.count; i++)
            add_pile(cell_entry(cells, place, false), piles.items[i]);
    }
    const ItemSpan span = items_in_layer(&world->items, LAYER_OBJECTS);
    for (int i = 0; i < span.count; i++) {
        const Item *item = &span.items[i];
        if (!world_contains(world, item->place.avenue, item->place.street))
            add_pile(cell_entry(cells, item->place, false), pile_of(item));
    }
    return cells;
}

static cJSON *tiles_json(const World *world) {
    cJSON *cells = cJSON_CreateObject();
    for (int corner = 0; corner < world_corners(world); corner++) {
        const ItemPlace place = world_place(world, LAYER_TILES, corner);
        const ItemSpan span = items_at(&world->items, place);
        if (world->colors[corner] != CORNER_BLANK)
            add_name(cells, place, format_label("#%06x", (unsigned)world->colors[corner]).text);
        for (int i = 0; i < span.count; i++)
            add_name(cells, place, span.items[i].kind);
    }
    return cells;
}

/* An empty value takes the key away. */
static void put_filled(cJSON *json, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(json, key);
    if (value->child)
        json_put(json, key, value);
    else
        cJSON_Delete(value);
}

static cJSON *goal_json(const World *world, const cJSON *old) {
    const cJSON *old_position = cJSON_GetObjectItem(cJSON_GetObjectItem(old, "goal"), "position");
    const char *image = cJSON_GetStringValue(cJSON_GetObjectItem(old_position, "image"));
    cJSON *goal = cJSON_CreateObject();
    if (world->goal.avenue) {
        cJSON *position = cJSON_AddObjectToObject(goal, "position");
        json_add_string(position, "image", image ? image : "house");
        json_add_int(position, "x", world->goal.avenue);
        json_add_int(position, "y", world->goal.street);
    }
    add_choices(world, LAYER_FINISHES, "possible_final_positions", goal);
    if (world->goal.counts_objects)
        json_put(goal, "objects", layer_json(world, LAYER_GOAL_OBJECTS));
    put_filled(goal, "walls", layer_json(world, LAYER_GOAL_WALLS));
    return goal;
}

static cJSON *own_keys_json(const World *world) {
    cJSON *json = cJSON_CreateObject();
    const WorldPath path = world->path;
    const int followed[] = {(int)path.heading, path.start, path.left_avenue, path.left_street};
    if (world->chances.maze)
        json_add_bool(json, "maze", true);
    if (world->chances.hurdle_height)
        json_add_int(json, "hurdles", world->chances.hurdle_height);
    if (world->chances.least_side)
        json_add_int(json, "least_side", world->chances.least_side);
    if (world->goal.follows_wall)
        json_add_bool(json, "follow_wall", true);
    if (path.begun)
        json_add_ints(json, "followed", followed, COUNT_OF(followed));
    return json;
}

void reeborg_write(const World *world, const char *old, Buffer *out) {
    cJSON *json = old ? json_parse(old, strlen(old), NULL) : NULL;
    if (!cJSON_IsObject(json)) {
        cJSON_Delete(json);
        json = cJSON_CreateObject();
    }
    json_put(json, "rows", cJSON_CreateNumber(world->streets));
    json_put(json, "cols", cJSON_CreateNumber(world->avenues));
    json_put(json, "robots", robots_json(world));
    json_put(json, "walls", walls_json(world));
    put_filled(json, "objects", objects_json(world));
    put_filled(json, "tiles", tiles_json(world));
    put_filled(json, "obstacles", layer_json(world, LAYER_OBSTACLES));
    put_filled(json, "bridges", layer_json(world, LAYER_BRIDGES));
    put_filled(json, "decorative_objects", layer_json(world, LAYER_DECORATIONS));
    cJSON_DeleteItemFromObjectCaseSensitive(json, "top_tiles");
    cJSON_DeleteItemFromObjectCaseSensitive(json, "solid_objects");
    if (world->goal.present)
        json_put(json, "goal", goal_json(world, json));
    else
        cJSON_DeleteItemFromObjectCaseSensitive(json, "goal");
    put_filled(json, REEBORG_OWN_KEY, own_keys_json(world));
    char *text = json_print(json, true);
    buffer_add(out, text);
    free(text);
    cJSON_Delete(json);
}
