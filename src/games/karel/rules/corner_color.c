/* The names of colours, as declared in world.h. */
#include "games/karel/rules/world.h"

#include "base/str.h"

#include <ctype.h>
#include <string.h>

enum {
    NAME_SIZE = 32,
    HEX_DIGITS = 6,
    CHANNEL_MAX = 255,
    GRAY_UNIT = 0x010101,
};

const NamedColor world_named_colors[WORLD_NAMED_COLORS] = {
    {"black", 0x000000},  {"blue", 0x0000FF},  {"cyan", 0x00FFFF},       {"dark_gray", 0x404040},
    {"gray", 0x808080},   {"green", 0x00FF00}, {"light_gray", 0xC0C0C0}, {"magenta", 0xFF00FF},
    {"orange", 0xFFC800}, {"pink", 0xFFAFAF},  {"red", 0xFF0000},        {"white", 0xFFFFFF},
    {"yellow", 0xFFFF00},
};

/* Of two names for one colour, the first is the one written. Python's library stores its three
 * greys as grayNN. */
static const NamedColor other_colors[] = {
    {"blank", CORNER_BLANK}, {"none", CORNER_BLANK},    {"transparent", CORNER_BLANK},
    {"gray30", 0x404040},    {"gray55", 0x808080},      {"gray80", 0xC0C0C0},
    {"purple", 0xA020F0},    {"brown", 0xA52A2A},       {"gold", 0xFFD700},
    {"navy", 0x000080},      {"teal", 0x008080},        {"violet", 0xEE82EE},
    {"indigo", 0x4B0082},    {"maroon", 0x800000},      {"olive", 0x808000},
    {"salmon", 0xFA8072},    {"coral", 0xFF7F50},       {"crimson", 0xDC143C},
    {"turquoise", 0x40E0D0}, {"tan", 0xD2B48C},         {"beige", 0xF5F5DC},
    {"lavender", 0xE6E6FA},  {"sky_blue", 0x87CEEB},    {"light_blue", 0xADD8E6},
    {"dark_blue", 0x00008B}, {"light_green", 0x90EE90}, {"dark_green", 0x006400},
    {"dark_red", 0x8B0000},  {"lime", 0x00FF00},        {"aqua", 0x00FFFF},
    {"fuchsia", 0xFF00FF},   {"silver", 0xC0C0C0},
};

/* Lower case, without blanks and underscores, and with "grey" spelt "gray". */
static bool normalise(const char *text, size_t length, char name[NAME_SIZE]) {
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == ' ' || text[i] == '_')
            continue;
        if (used + 1 == NAME_SIZE || text[i] == '\0')
            return false;
        name[used++] = (char)tolower((unsigned char)text[i]);
    }
    name[used] = '\0';
    char *grey = strstr(name, "grey");
    if (grey)
        grey[2] = 'a';
    return true;
}

static bool same_name(const char *listed, const char *name) {
    for (; *listed; listed++)
        if (*listed != '_' && *listed != *name++)
            return false;
    return *name == '\0';
}

static bool find_name(const NamedColor *colors, int count, const char *name, CornerColor *color) {
    for (int i = 0; i < count; i++) {
        if (!same_name(colors[i].name, name))
            continue;
        *color = colors[i].color;
        return true;
    }
    return false;
}

static bool parse_hex(const char *name, CornerColor *color) {
    const size_t prefix = name[0] == '#' ? 1 : string_starts_with(name, "0x") ? 2 : 0;
    const char *digits = name + prefix;
    if (!prefix || strlen(digits) != HEX_DIGITS || strspn(digits, "0123456789abcdef") != HEX_DIGITS)
        return false;
    *color = (CornerColor)strtol(digits, NULL, HEXADECIMAL);
    return true;
}

static bool parse_gray(const char *name, CornerColor *color) {
    if (!string_starts_with(name, "gray"))
        return false;
    const char *digits = name + strlen("gray");
    uint64_t percent = 0;
    if (!string_to_u64(digits, strlen(digits), &percent) || percent > PERCENT)
        return false;
    *color = (CornerColor)((percent * CHANNEL_MAX + PERCENT / 2) / PERCENT) * GRAY_UNIT;
    return true;
}

bool corner_color_parse(const char *text, size_t length, CornerColor *color) {
    char name[NAME_SIZE] = "";
    return normalise(text, length, name) &&
           (find_name(world_named_colors, WORLD_NAMED_COLORS, name, color) ||
            find_name(other_colors, COUNT_OF(other_colors), name, color) ||
            parse_hex(name, color) || parse_gray(name, color));
}

const char *corner_color_name(CornerColor color) {
    for (int i = 0; i < WORLD_NAMED_COLORS; i++)
        if (world_named_colors[i].color == color)
            return world_named_colors[i].name;
    for (int i = 0; i < COUNT_OF(other_colors); i++)
        if (other_colors[i].color == color)
            return other_colors[i].name;
    return NULL;
}
