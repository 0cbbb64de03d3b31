#include "games/karel/formats/world_write.h"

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

Label karel_beepers_label(int32_t count) {
    if (count == 0)
        return format_label("no beepers");
    if (count == BEEPERS_INFINITE)
        return format_label("infinitely many beepers");
    return format_counted(count, "beeper", "beepers");
}

Label karel_corner_label(const World *world, int corner) {
    return format_label("(%d, %d)", world_avenue(world, corner), world_street(world, corner));
}

/* "DARK_GRAY" for Java and "Dark Gray" for Python. */
static Label dialect_color(CornerColor color, WorldDialect dialect) {
    const char *name = corner_color_name(color);
    if (!name)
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
static cJSON *corner_json(const World *world, int corner, cJSON *value) {
    const int place[] = {world_avenue(world, corner), world_street(world, corner)};
    cJSON *item = cJSON_CreateIntArray(place, COUNT_OF(place));
    cJSON_AddItemToArray(item, value);
    return item;
}

cJSON *karel_world_json(const World *world) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "avenues", world->avenues);
    json_add_int(json, "streets", world->streets);
    json_put(json, "karel",
             corner_json(world, world->robot.corner,
                         cJSON_CreateString(karel_facing_name(world->robot.facing))));
    json_put(json, "bag", count_json(world->robot.bag));
    cJSON *beepers = cJSON_AddArrayToObject(json, "beepers");
    cJSON *walls = cJSON_AddArrayToObject(json, "walls");
    cJSON *colors = cJSON_AddArrayToObject(json, "colors");
    for (int i = 0; i < world_corners(world); i++) {
        const int corner = listed_corner(world, i);
        if (world->beepers[corner] > 0) {
            cJSON_AddItemToArray(beepers,
                                 corner_json(world, corner, count_json(world->beepers[corner])));
        }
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
    return json;
}

/* Three characters: Karel's arrow, then the pile, or '#' for paint, or a dot. */
static void picture_corner(const World *world, int corner, Buffer *out) {
    const int32_t pile = world->beepers[corner];
    const bool karel = corner == world->robot.corner;
    const char arrow = karel ? ">^<v"[world->robot.facing] : ' ';
    if (pile > PICTURE_MAX_PILE)
        buffer_printf(out, "%c**", arrow);
    else if (pile > 0)
        buffer_printf(out, "%c%-2d", arrow, (int)pile);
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
    buffer_printf(out, "Karel is at %s, facing %s, with %s in the bag.\n",
                  karel_corner_label(world, world->robot.corner).text,
                  karel_facing_name(world->robot.facing),
                  karel_beepers_label(world->robot.bag).text);
}
