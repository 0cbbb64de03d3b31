#include "games/karel/formats/reeborg.h"

#include "base/format.h"
#include "base/json.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/rules/objects.h"

#include <math.h>
#include <string.h>

enum {
    DEFAULT_COLS = 14,
    DEFAULT_ROWS = 12,
    RANDOM_FACING = -1,
    LARGEST_COUNT = BEEPERS_INFINITE - 1,
    PATH_NUMBERS = 4,
    TILE_NAME_BYTES = 24, /* a longer name is none that we know */
};

/* NULL for a key that is missing or null. */
static const cJSON *member(const cJSON *object, const char *key) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(found) ? NULL : found;
}

static bool parse_part(const char *text, size_t length, int64_t *value) {
    const Line part = line_trim((Line){.chars = text, .length = length});
    return string_to_int(part.chars, part.length, value);
}

/* Reeborg's editor stores some numbers as the strings that were typed. */
static bool whole_number(const cJSON *json, int64_t *value) {
    if (cJSON_IsString(json))
        return parse_part(json->valuestring, strlen(json->valuestring), value);
    if (!cJSON_IsNumber(json) || json->valuedouble != floor(json->valuedouble) ||
        fabs(json->valuedouble) > (double)JSON_MAX_INT)
        return false;
    *value = (int64_t)json->valuedouble;
    return true;
}

/* A missing value leaves `number` as it is. */
static bool get_number(const cJSON *json, const char *what, int low, int high, int *number,
                       Error *error) {
    int64_t value;
    if (!json)
        return true;
    if (!whole_number(json, &value) || value < low || value > high)
        return error_set(error, "%s should be a whole number from %d to %d", what, low, high);
    *number = (int)value;
    return true;
}

static bool parse_two(const char *text, char separator, int64_t *first, int64_t *second) {
    const char *middle = *text ? strchr(text + 1, separator) : NULL;
    return middle && parse_part(text, (size_t)(middle - text), first) &&
           parse_part(middle + 1, strlen(middle + 1), second);
}

static bool check_room(const World *world, ItemPlace place, const char *kind, Error *error) {
    if (world->items.count >= REEBORG_MAX_ITEMS)
        return error_set(error, "a world can have up to %s piles, tiles and parts of a goal",
                         format_count(REEBORG_MAX_ITEMS).text);
    if (items_at(&world->items, place).count >= MAX_KINDS_AT_PLACE - 1)
        return error_set(error, "one place can have up to %d kinds", MAX_KINDS_AT_PLACE - 1);
    return strlen(kind) < ITEM_KIND_SIZE ||
           error_set(error, "the name of a kind can be up to %d bytes long", ITEM_KIND_SIZE - 1);
}

static bool read_pile(World *world, ItemPlace place, const cJSON *pile, Error *error) {
    static const char *const INFINITE_WORDS[] = {"infinite", "infinity", "inf"};
    const char *typed = cJSON_IsString(pile) ? pile->valuestring : "";
    const Line words = line_trim((Line){.chars = typed, .length = strlen(typed)});
    const Label trimmed =
        format_label("%.*s", (int)MIN(words.length, (size_t)LABEL_SIZE), words.chars);
    const char *text = trimmed.text;
    int64_t count = -1;
    int64_t most = 0;
    if (!check_room(world, place, pile->string, error))
        return false;
    if (place.layer == LAYER_GOAL_OBJECTS && string_equal(text, "all")) {
        items_add(&world->items, place, pile->string)->count = ITEM_COUNT_ALL;
        return true;
    }
    if (string_index(text, INFINITE_WORDS, COUNT_OF(INFINITE_WORDS)) >= 0) {
        world_set_count(world, place, pile->string, BEEPERS_INFINITE);
        return true;
    }
    const bool ranges = place.layer == LAYER_OBJECTS;
    if (whole_number(pile, &count))
        most = count;
    else if (!ranges || !parse_two(text, '-', &count, &most))
        count = -1;
    if (count < 0 || most < count || most > LARGEST_COUNT)
        return error_set(error, "\"%.40s\" should have a count, or %s", pile->string,
                         ranges                     ? "a range such as \"1-3\""
                         : place.layer == LAYER_BAG ? "\"infinite\""
                                                    : "\"all\"");
    world_set_count(world, place, pile->string, most > count ? 0 : (int32_t)count);
    if (most > count) {
        Item *range = items_add(&world->items, place, pile->string);
        range->count = (int32_t)count;
        range->most = (int32_t)most;
    }
    return true;
}

static bool read_piles(World *world, ItemPlace place, const cJSON *piles, Error *error) {
    if (!cJSON_IsObject(piles))
        return error_set(error, "expected kinds and their counts, such as {\"token\": 1}");
    for (const cJSON *pile = piles->child; pile; pile = pile->next) {
        if (!read_pile(world, place, pile, error))
            return false;
    }
    return true;
}

/* A wall outside the world changes nothing. One in a goal is kept by its corner and side. */
static bool add_wall(World *world, ItemPlace place, const char *name, Error *error) {
    for (KarelFacing side = 0; side < KAREL_FACINGS; side++) {
        if (!string_equal_folded(name, karel_facing_name(side)))
            continue;
        if (!world_contains(world, place.avenue, place.street))
            return true;
        if (place.layer != LAYER_GOAL_WALLS)
            world_set_wall(world, world_corner(world, place.avenue, place.street), side, true);
        else if (check_room(world, place, name, error))
            items_add(&world->items, place, karel_facing_name(side))->count = 1;
        else
            return false;
        return true;
    }
    return error_set(error, "a wall is \"east\" or \"north\", not \"%.40s\"", name);
}

static bool add_tile(World *world, ItemPlace place, const char *name, Error *error) {
    if (!world_contains(world, place.avenue, place.street))
        return true;
    CornerColor *paint = &world->colors[world_corner(world, place.avenue, place.street)];
    if (place.layer == LAYER_TILES && corner_color_parse(name, strlen(name), paint))
        return true;
    const Label kind = format_label("%.*s", TILE_NAME_BYTES, name);
    if (!check_room(world, place, kind.text, error))
        return false;
    items_add(&world->items, place, kind.text)->count = 1;
    return true;
}

typedef bool (*NameReader)(World *world, ItemPlace place, const char *name, Error *error);

/* A list of names. Old files have one bare name, or an object with the names as its keys. */
static bool read_names(World *world, ItemPlace place, const cJSON *names, NameReader add,
                       Error *error) {
    if (cJSON_IsString(names))
        return add(world, place, names->valuestring, error);
    bool sound = cJSON_IsArray(names) || cJSON_IsObject(names);
    for (const cJSON *item = names->child; sound && item; item = item->next) {
        const char *name = item->string ? item->string : cJSON_GetStringValue(item);
        sound = name != NULL;
        if (name && !add(world, place, name, error))
            return false;
    }
    return sound || error_set(error, "expected a list of names");
}

/* An object from "x,y" to names or, without `add`, to piles. */
static bool read_cells(World *world, const cJSON *cells, ItemLayer layer, NameReader add,
                       Error *error) {
    if (!cells || (cJSON_IsArray(cells) && !cells->child))
        return true;
    if (!cJSON_IsObject(cells))
        return error_set(error, "\"%s\" should be an object with keys such as \"2,1\"",
                         cells->string);
    for (const cJSON *cell = cells->child; cell; cell = cell->next) {
        int64_t x;
        int64_t y;
        Error cause;
        if (!parse_two(cell->string, ',', &x, &y) || MIN(x, y) < INT16_MIN || MAX(x, y) > INT16_MAX)
            return error_set(error, "\"%s\" has the key \"%.40s\"; expected one such as \"2,1\"",
                             cells->string, cell->string);
        const ItemPlace place = {.layer = layer, .avenue = (int)x, .street = (int)y};
        if (!cJSON_IsNull(cell) && !(add ? read_names(world, place, cell, add, &cause)
                                         : read_piles(world, place, cell, &cause)))
            return error_set(error, "in \"%s\" at \"%.40s\": %s", cells->string, cell->string,
                             cause.message);
    }
    return true;
}

static bool get_place(const World *world, const cJSON *x, const cJSON *y, const char *whose,
                      ItemPlace *place, Error *error) {
    return get_number(x, format_label("%s x", whose).text, 1, world->avenues, &place->avenue,
                      error) &&
           get_number(y, format_label("%s y", whose).text, 1, world->streets, &place->street,
                      error);
}

/* Adds the places to the layer if there are several. `only` gets the place if there is one. */
static bool read_choices(World *world, const cJSON *list, ItemLayer layer, ItemPlace *only,
                         Error *error) {
    if (!list)
        return true;
    const Label whose = format_label("in \"%s\", each", list->string);
    bool sound = cJSON_IsArray(list);
    for (const cJSON *pair = list->child; sound && pair; pair = pair->next) {
        ItemPlace place = {.layer = layer};
        sound = cJSON_IsArray(pair) && cJSON_GetArraySize(pair) == 2;
        if (!sound)
            break;
        if (!get_place(world, pair->child, pair->child->next, whose.text, &place, error) ||
            !check_room(world, place, "", error))
            return false;
        if (list->child->next)
            items_add(&world->items, place, "")->count++;
        else
            *only = place;
    }
    return sound ||
           error_set(error, "\"%s\" should be a list such as [[1, 1], [2, 1]]", list->string);
}

static bool read_robot(WorldFile *file, const cJSON *robots, Error *error) {
    World *world = &file->world;
    world->robot.bag = 0;
    if (robots && (!cJSON_IsArray(robots) || (robots->child && !cJSON_IsObject(robots->child))))
        return error_set(error, "\"robots\" should be a list such as [{\"x\": 1, \"y\": 1}]");
    const cJSON *robot = robots ? robots->child : NULL;
    if (!robot)
        return true;
    const cJSON *old_facing = member(robot, "orientation");
    const cJSON *starts = member(robot, "possible_initial_positions");
    const cJSON *bag = member(robot, "objects");
    ItemPlace place = {.avenue = 1, .street = 1};
    int facing = KAREL_EAST;
    Error cause;
    const bool placed =
        get_place(world, member(robot, "x"), member(robot, "y"), "the robot's", &place, error);
    if ((!placed && !(starts && starts->child)) ||
        !read_choices(world, starts, LAYER_STARTS, &place, error) ||
        !get_number(old_facing ? old_facing : member(robot, "_orientation"),
                    "the robot's orientation", RANDOM_FACING, KAREL_FACINGS - 1, &facing, error))
        return false;
    if (bag && !read_piles(world, PLACE_BAG, bag, &cause))
        return error_set(error, "in the robot's \"objects\": %s", cause.message);
    world->robot.corner = world_corner(world, place.avenue, place.street);
    world->robot.facing = (KarelFacing)MAX(facing, 0);
    world->chances.facing = facing == RANDOM_FACING;
    file->places_karel = true;
    return true;
}

static bool read_goal(World *world, const cJSON *goal, Error *error) {
    if (!goal)
        return true;
    if (!cJSON_IsObject(goal))
        return error_set(error, "\"goal\" should be an object");
    const cJSON *position = member(goal, "position");
    ItemPlace place = {0};
    ItemPlace only;
    if (position && (!member(position, "x") || !member(position, "y")))
        return error_set(error, "the goal's \"position\" should have an \"x\" and a \"y\"");
    if (!get_place(world, member(position, "x"), member(position, "y"), "the goal's", &place,
                   error))
        return false;
    world->goal = (WorldGoal){.present = true,
                              .counts_objects = member(goal, "objects") != NULL,
                              .avenue = place.avenue,
                              .street = place.street};
    return read_choices(world, member(goal, "possible_final_positions"), LAYER_FINISHES, &only,
                        error) &&
           read_cells(world, member(goal, "objects"), LAYER_GOAL_OBJECTS, NULL, error) &&
           read_cells(world, member(goal, "walls"), LAYER_GOAL_WALLS, add_wall, error);
}

static bool read_own_keys(World *world, const cJSON *own, Error *error) {
    WorldChances *chances = &world->chances;
    chances->maze = cJSON_IsTrue(member(own, "maze"));
    world->goal.follows_wall = cJSON_IsTrue(member(own, "follow_wall"));
    world->goal.present |= world->goal.follows_wall;
    if (member(own, "followed")) {
        int path[PATH_NUMBERS];
        if (!json_get_ints(own, "followed", 0, WORLD_MAX_SIDE * WORLD_MAX_SIDE, path, PATH_NUMBERS,
                           error))
            return false;
        world->path = (WorldPath){.begun = true,
                                  .heading = (KarelFacing)(path[0] % KAREL_FACINGS),
                                  .start = path[1] % world_corners(world),
                                  .left_avenue = path[2],
                                  .left_street = path[PATH_NUMBERS - 1]};
    }
    return get_number(member(own, "hurdles"), "\"hurdles\"", 0, WORLD_MAX_SIDE,
                      &chances->hurdle_height, error) &&
           get_number(member(own, "least_side"), "\"least_side\"", 0, WORLD_MAX_SIDE,
                      &chances->least_side, error);
}

static bool read_scenery(World *world, const cJSON *json, Error *error) {
    static const struct {
        const char *key;
        ItemLayer layer;
    } LAYERS[] = {
        {.key = "tiles", .layer = LAYER_TILES},
        {.key = "obstacles", .layer = LAYER_OBSTACLES},
        {.key = "top_tiles", .layer = LAYER_OBSTACLES},
        {.key = "solid_objects", .layer = LAYER_OBSTACLES},
        {.key = "bridges", .layer = LAYER_BRIDGES},
    };
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        if (!read_cells(world, member(json, LAYERS[i].key), LAYERS[i].layer, add_tile, error))
            return false;
    }
    /* These never matter, so neither does a fault in them. */
    read_cells(world, member(json, "decorative_objects"), LAYER_DECORATIONS, add_tile, NULL);
    return true;
}

static bool has_text(const cJSON *script) {
    if (cJSON_IsString(script))
        return script->valuestring[strspn(script->valuestring, " \t\r\n")] != '\0';
    for (const cJSON *line = script ? script->child : NULL; line; line = line->next) {
        if (cJSON_IsString(line) && has_text(line))
            return true;
    }
    return false;
}

static void note_omissions(WorldFile *file, const cJSON *json) {
    static const char *const SCRIPTS[] = {"onload", "pre", "post"};
    Buffer notice = {0};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        if (has_text(member(json, SCRIPTS[i])))
            buffer_printf(&notice, "%s\"%s\"", notice.length ? ", " : "this world's script (",
                          SCRIPTS[i]);
    }
    file->world.has_script = notice.length > 0;
    if (notice.length)
        buffer_add(&notice, ") was not run, so whatever it builds or checks is missing");
    const cJSON *pushables = member(json, "pushables");
    if (pushables && pushables->child)
        buffer_printf(&notice, "%sboxes to push are not supported, and were left out",
                      notice.length ? "; " : "");
    if (cJSON_GetArraySize(member(json, "robots")) > 1)
        buffer_printf(&notice, "%sonly the first robot is used", notice.length ? "; " : "");
    error_set(&file->notice, "%s", buffer_text(&notice));
    buffer_free(&notice);
}

static bool has_world_keys(const cJSON *json) {
    static const char *const KEYS[] = {"robots", "walls",  "small_tiles", "blank_canvas",
                                       "goal",   "onload", "tiles"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (member(json, KEYS[i]))
            return true;
    }
    return cJSON_IsNumber(member(json, "rows")) && cJSON_IsNumber(member(json, "cols")) &&
           !member(json, "cells");
}

static bool read_world(WorldFile *file, const cJSON *json, Error *error) {
    World *world = &file->world;
    int cols = DEFAULT_COLS;
    int rows = DEFAULT_ROWS;
    if (json->child && !has_world_keys(json) && !member(json, "objects") && !member(json, "rows") &&
        !member(json, "cols") && !member(json, "description"))
        return error_set(error, "this JSON has none of the keys of a Reeborg world, such as "
                                "\"robots\", \"walls\" or \"rows\"");
    if (!get_number(member(json, "cols"), "\"cols\"", 1, WORLD_MAX_SIDE, &cols, error) ||
        !get_number(member(json, "rows"), "\"rows\"", 1, WORLD_MAX_SIDE, &rows, error) ||
        !world_init(world, cols, rows, error))
        return false;
    world->rules = RULES_REEBORG;
    if (!read_robot(file, member(json, "robots"), error) ||
        !read_cells(world, member(json, "walls"), LAYER_TILES, add_wall, error) ||
        !read_cells(world, member(json, "objects"), LAYER_OBJECTS, NULL, error) ||
        !read_goal(world, member(json, "goal"), error) ||
        !read_own_keys(world, member(json, REEBORG_OWN_KEY), error) ||
        !read_scenery(world, json, error))
        return false;
    world_mark_hazards(world);
    note_omissions(file, json);
    return true;
}

bool reeborg_read(const char *text, WorldFile *file, Error *error) {
    cJSON *json = json_parse(text, strlen(text), error);
    WorldFile read = {0};
    const bool sound = json && read_world(&read, json, error);
    cJSON_Delete(json);
    if (sound)
        *file = read;
    else
        world_free(&read.world);
    return sound;
}

bool reeborg_recognize(const char *text) {
    cJSON *json = json_parse(text, strlen(text), NULL);
    const bool is_world = cJSON_IsObject(json) && has_world_keys(json);
    cJSON_Delete(json);
    return is_world;
}
