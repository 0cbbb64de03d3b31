#include "games/karel/formats/world_write.h"

#include "base/escape.h"
#include "base/str.h"
#include "games/karel/formats/kwld.h"
#include "games/karel/formats/reeborg.h"
#include "games/karel/rules/objects.h"
#include "games/karel/rules/robot.h"

#include <ctype.h>

enum {
    PICTURE_MAX_AVENUES = 40,
    PICTURE_MAX_STREETS = 60,
    PICTURE_MAX_PILE = 99,
};

/* Every inner wall is the west or the south side of exactly one corner. */
static const KarelFacing OWN_SIDES[] = {KAREL_WEST, KAREL_SOUTH};

static bool has_inner_wall(const World *world, int corner, KarelFacing side) {
    return world_has_wall(world, corner, side) && !world_is_border(world, corner, side);
}

/* The corners are listed by avenue, then by street. */
static int listed_corner(const World *world, int index) {
    return world_corner(world, index / world->streets + 1, index % world->streets + 1);
}

Label karel_color_label(CornerColor color) {
    const char *name = corner_color_name(color);
    return name ? format_label("%s", name) : format_label("#%06x", (unsigned)color);
}

static Label plural_of(const char *noun) {
    static const char *const ODD[][2] = {
        {"strawberry", "strawberries"}, {"daisy", "daisies"}, {"leaf", "leaves"}, {"box", "boxes"}};
    for (int i = 0; i < COUNT_OF(ODD); i++) {
        if (string_equal(noun, ODD[i][0]))
            return format_label("%s", ODD[i][1]);
    }
    return format_label("%ss", noun);
}

Label karel_objects_label(const World *world, const char *kind, int32_t count) {
    Buffer noun = {0};
    escape_terminal(&noun, string_equal(kind, KIND_BEEPER) ? course_noun(world->course) : kind);
    const Label plural = plural_of(buffer_text(&noun));
    Label label = format_counted(count, buffer_text(&noun), plural.text);
    if (count == ITEM_COUNT_ALL)
        label = format_label("all the %s", plural.text);
    if (count == 0 || count == BEEPERS_INFINITE)
        label = format_label("%s %s", count == 0 ? "no" : "infinitely many", plural.text);
    buffer_free(&noun);
    return label;
}

Label karel_piles_label(const World *world, ItemPlace place) {
    Piles piles;
    world_piles(world, place, &piles);
    Label label =
        karel_objects_label(world, world->rules == RULES_REEBORG ? "object" : KIND_BEEPER, 0);
    for (int i = 0; i < piles.count; i++) {
        const Pile pile = piles.items[i];
        const bool ranges = pile.most > MAX(pile.count, 0);
        label = format_label(
            "%s%s%s%s", i > 0 ? label.text : "", i > 0 ? ", " : "",
            ranges ? format_label("%d to ", pile.count).text : "",
            karel_objects_label(world, pile.kind, ranges ? pile.most : pile.count).text);
    }
    return label;
}

Label karel_corner_label(const World *world, int corner) {
    return format_label("(%d, %d)", world_avenue(world, corner), world_street(world, corner));
}

/* "DARK_GRAY" for Java and "Dark Gray" for Python. Java's library reads any other as hex. */
static Label dialect_color(CornerColor color, WorldDialect dialect) {
    const char *name = corner_color_name(color);
    if (!name || (dialect == WORLD_DIALECT_JAVA && !corner_color_is_standard(color)))
        return format_label("0x%06x", (unsigned)color);
    Label label = format_label("%s", name);
    for (char *at = label.text; *at; at++) {
        if (dialect == WORLD_DIALECT_PYTHON && *at == '_')
            *at = ' ';
        if (dialect == WORLD_DIALECT_JAVA || at == label.text || at[-1] == ' ')
            *at = (char)toupper((unsigned char)*at);
    }
    return label;
}

static Label dialect_count(int32_t count, WorldDialect dialect) {
    if (count != BEEPERS_INFINITE)
        return format_label("%d", (int)count);
    return format_label("%s", dialect == WORLD_DIALECT_JAVA ? "INFINITE" : "INFINITY");
}

static void write_entry(const World *world, WorldDialect dialect, const char *key, int corner,
                        const char *value, Buffer *out) {
    buffer_printf(out, "%s: (%d, %d)%s %s\n", key, world_avenue(world, corner),
                  world_street(world, corner), dialect == WORLD_DIALECT_PYTHON ? ";" : "", value);
}

void karel_world_write(const World *world, WorldDialect dialect, Buffer *out) {
    if (world->rules == RULES_OPEN) {
        kwld_write(world, false, out);
        return;
    }
    if (world->rules == RULES_REEBORG) {
        reeborg_write(world, NULL, out);
        return;
    }
    buffer_printf(out, "Dimension: (%d, %d)\n", world->avenues, world->streets);
    for (int i = 0; i < world_corners(world); i++) {
        const int corner = listed_corner(world, i);
        for (int side = 0; side < COUNT_OF(OWN_SIDES); side++) {
            if (!has_inner_wall(world, corner, OWN_SIDES[side]))
                continue;
            write_entry(world, dialect, "Wall", corner, karel_facing_name(OWN_SIDES[side]), out);
        }
        if (world->beepers[corner] > 0) {
            write_entry(world, dialect, "Beeper", corner,
                        dialect_count(world->beepers[corner], dialect).text, out);
        }
        if (world->colors[corner] != CORNER_BLANK) {
            write_entry(world, dialect, "Color", corner,
                        dialect_color(world->colors[corner], dialect).text, out);
        }
    }
    write_entry(world, dialect, "Karel", world->robot.corner,
                karel_facing_name(world->robot.facing), out);
    buffer_printf(out, "BeeperBag: %s\n", dialect_count(world->robot.bag, dialect).text);
}

static cJSON *count_json(int32_t count) {
    return count == BEEPERS_INFINITE ? cJSON_CreateString("infinite") : cJSON_CreateNumber(count);
}

/* [avenue, street, value] */
static cJSON *place_json(ItemPlace place, cJSON *value) {
    const int numbers[] = {place.avenue, place.street};
    cJSON *item = cJSON_CreateIntArray(numbers, COUNT_OF(numbers));
    cJSON_AddItemToArray(item, value);
    return item;
}

static cJSON *corner_json(const World *world, int corner, cJSON *value) {
    return place_json(world_place(world, LAYER_OBJECTS, corner), value);
}

/* An open world's north and east edges have only the walls that were put there. */
static void add_open_edges(const World *world, cJSON *json) {
    cJSON *walls = cJSON_GetObjectItem(json, "walls");
    json_add_bool(json, "open", true);
    for (int corner = 0; corner < world_corners(world); corner++) {
        for (KarelFacing side = KAREL_EAST; side <= KAREL_NORTH; side++) {
            if (world_is_border(world, corner, side) && world_has_wall(world, corner, side))
                cJSON_AddItemToArray(
                    walls, corner_json(world, corner, cJSON_CreateString(karel_facing_name(side))));
        }
    }
}

static void add_objects(const World *world, ItemPlace place, cJSON *objects) {
    Piles piles;
    world_piles(world, place, &piles);
    for (int i = 0; i < piles.count; i++) {
        cJSON *item = place_json(place, cJSON_CreateString(piles.items[i].kind));
        cJSON_AddItemToArray(item, count_json(piles.items[i].count));
        cJSON_AddItemToArray(objects, item);
    }
}

static void add_reeborg_keys(const World *world, cJSON *json) {
    cJSON *objects = cJSON_AddArrayToObject(json, "objects");
    cJSON *carried = cJSON_AddObjectToObject(json, "carried");
    cJSON *tiles = cJSON_AddArrayToObject(json, "tiles");
    for (int i = 0; i < world_corners(world); i++)
        add_objects(world, world_place(world, LAYER_OBJECTS, listed_corner(world, i)), objects);
    for (size_t i = 0; i < world->items.count; i++) {
        const Item *item = &world->items.items[i];
        const ItemPlace place = item->place;
        if (place.layer >= LAYER_TILES && place.layer <= LAYER_BRIDGES)
            cJSON_AddItemToArray(tiles, place_json(place, cJSON_CreateString(item->kind)));
        if (place.layer != LAYER_OBJECTS || world_contains(world, place.avenue, place.street) ||
            items_at(&world->items, place).items != item)
            continue;
        add_objects(world, place, objects);
        cJSON_AddItemToArray(cJSON_GetObjectItem(json, "beepers"),
                             place_json(place, count_json(world_total(world, place))));
    }
    Piles piles;
    world_piles(world, PLACE_BAG, &piles);
    for (int i = 0; i < piles.count; i++)
        json_put(carried, piles.items[i].kind, count_json(piles.items[i].count));
    const int goal[] = {world->goal.avenue, world->goal.street};
    if (world->goal.avenue)
        json_add_ints(json, "goal", goal, COUNT_OF(goal));
}

cJSON *karel_world_json(const World *world) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "avenues", world->avenues);
    json_add_int(json, "streets", world->streets);
    json_put(json, "karel",
             corner_json(world, world->robot.corner,
                         cJSON_CreateString(karel_facing_name(world->robot.facing))));
    json_put(json, "bag", count_json(world_total(world, PLACE_BAG)));
    cJSON *beepers = cJSON_AddArrayToObject(json, "beepers");
    cJSON *walls = cJSON_AddArrayToObject(json, "walls");
    cJSON *colors = cJSON_AddArrayToObject(json, "colors");
    for (int i = 0; i < world_corners(world); i++) {
        const int corner = listed_corner(world, i);
        const int32_t total = world_total_on(world, corner);
        if (total > 0)
            cJSON_AddItemToArray(beepers, corner_json(world, corner, count_json(total)));
        for (int side = 0; side < COUNT_OF(OWN_SIDES); side++) {
            if (!has_inner_wall(world, corner, OWN_SIDES[side]))
                continue;
            cJSON *name = cJSON_CreateString(karel_facing_name(OWN_SIDES[side]));
            cJSON_AddItemToArray(walls, corner_json(world, corner, name));
        }
        if (world->colors[corner] != CORNER_BLANK) {
            cJSON *name = cJSON_CreateString(karel_color_label(world->colors[corner]).text);
            cJSON_AddItemToArray(colors, corner_json(world, corner, name));
        }
    }
    if (world->rules == RULES_OPEN)
        add_open_edges(world, json);
    if (world->rules == RULES_REEBORG)
        add_reeborg_keys(world, json);
    return json;
}

/* Three characters: Karel's arrow, then the pile, or a sign for the goal, a hazard or paint, or a
 * dot. */
static void picture_corner(const World *world, int corner, Buffer *out) {
    const int32_t pile = world_total_on(world, corner);
    const bool karel = corner == world->robot.corner;
    const char arrow = karel ? ">^<v"[world->robot.facing] : ' ';
    if (pile > PICTURE_MAX_PILE)
        buffer_printf(out, "%c**", arrow);
    else if (pile > 0)
        buffer_printf(out, "%c%-2d", arrow, (int)pile);
    else if (world->goal.avenue == world_avenue(world, corner) &&
             world->goal.street == world_street(world, corner))
        buffer_printf(out, "%cG ", arrow);
    else if (world_hazard(world, corner, NULL))
        buffer_printf(out, "%c~ ", arrow);
    else if (world->colors[corner] != CORNER_BLANK)
        buffer_printf(out, "%c# ", arrow);
    else
        buffer_printf(out, " %c ", karel ? arrow : '.');
}

static void picture_walls(const World *world, int street, KarelFacing side, Buffer *out) {
    buffer_add(out, "   +");
    for (int avenue = 1; avenue <= world->avenues; avenue++) {
        buffer_add(out, world_has_wall(world, world_corner(world, avenue, street), side) ? "---+"
                                                                                         : "   +");
    }
    buffer_add_char(out, '\n');
}

static void picture_grid(const World *world, Buffer *out) {
    picture_walls(world, world->streets, KAREL_NORTH, out);
    for (int street = world->streets; street >= 1; street--) {
        buffer_printf(out, "%2d |", street);
        for (int avenue = 1; avenue <= world->avenues; avenue++) {
            const int corner = world_corner(world, avenue, street);
            picture_corner(world, corner, out);
            buffer_add_char(out, world_has_wall(world, corner, KAREL_EAST) ? '|' : ' ');
        }
        buffer_add_char(out, '\n');
        picture_walls(world, street, KAREL_SOUTH, out);
    }
    buffer_add(out, "  ");
    for (int avenue = 1; avenue <= world->avenues; avenue++)
        buffer_printf(out, "%4d", avenue);
    buffer_add_char(out, '\n');
}

void karel_world_picture(const World *world, Buffer *out) {
    if (world->avenues <= PICTURE_MAX_AVENUES && world->streets <= PICTURE_MAX_STREETS)
        picture_grid(world, out);
    else
        buffer_printf(out, "The world is %d x %d, too large to draw here.\n", world->avenues,
                      world->streets);
    buffer_printf(out, "%s is at %s, facing %s, with %s in the bag.\n", robot_name(world),
                  karel_corner_label(world, world->robot.corner).text,
                  karel_facing_name(world->robot.facing), karel_piles_label(world, PLACE_BAG).text);
}
