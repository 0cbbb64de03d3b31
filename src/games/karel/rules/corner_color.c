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
    {.name = "black", .color = 0x000000},      {.name = "blue", .color = 0x0000FF},
    {.name = "cyan", .color = 0x00FFFF},       {.name = "dark_gray", .color = 0x404040},
    {.name = "gray", .color = 0x808080},       {.name = "green", .color = 0x00FF00},
    {.name = "light_gray", .color = 0xC0C0C0}, {.name = "magenta", .color = 0xFF00FF},
    {.name = "orange", .color = 0xFFC800},     {.name = "pink", .color = 0xFFAFAF},
    {.name = "red", .color = 0xFF0000},        {.name = "white", .color = 0xFFFFFF},
    {.name = "yellow", .color = 0xFFFF00},
};

/* Of two names for one colour, the first is the one written. Python's library stores its three
 * greys as grayNN. */
static const NamedColor other_colors[] = {
    {.name = "blank", .color = CORNER_BLANK},
    {.name = "none", .color = CORNER_BLANK},
    {.name = "transparent", .color = CORNER_BLANK},
    {.name = "gray30", .color = 0x404040},
    {.name = "gray55", .color = 0x808080},
    {.name = "gray80", .color = 0xC0C0C0},
    {.name = "purple", .color = 0xA020F0},
    {.name = "brown", .color = 0xA52A2A},
    {.name = "gold", .color = 0xFFD700},
    {.name = "navy", .color = 0x000080},
    {.name = "teal", .color = 0x008080},
    {.name = "violet", .color = 0xEE82EE},
    {.name = "indigo", .color = 0x4B0082},
    {.name = "maroon", .color = 0x800000},
    {.name = "olive", .color = 0x808000},
    {.name = "salmon", .color = 0xFA8072},
    {.name = "coral", .color = 0xFF7F50},
    {.name = "crimson", .color = 0xDC143C},
    {.name = "turquoise", .color = 0x40E0D0},
    {.name = "tan", .color = 0xD2B48C},
    {.name = "beige", .color = 0xF5F5DC},
    {.name = "lavender", .color = 0xE6E6FA},
    {.name = "sky_blue", .color = 0x87CEEB},
    {.name = "light_blue", .color = 0xADD8E6},
    {.name = "dark_blue", .color = 0x00008B},
    {.name = "light_green", .color = 0x90EE90},
    {.name = "dark_green", .color = 0x006400},
    {.name = "dark_red", .color = 0x8B0000},
    {.name = "lime", .color = 0x00FF00},
    {.name = "aqua", .color = 0x00FFFF},
    {.name = "fuchsia", .color = 0xFF00FF},
    {.name = "silver", .color = 0xC0C0C0},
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
    if (name[0] != '#' && !string_starts_with(name, "0x"))
        return false;
    const char *digits = name + (name[0] == '#' ? 1 : 2);
    if (strlen(digits) != HEX_DIGITS || strspn(digits, "0123456789abcdef") != HEX_DIGITS)
        return false;
    *color = (CornerColor)strtol(digits, NULL, HEXADECIMAL);
    return true;
}

/* "gray0" to "gray100" give a percentage of white. Multiplying by 0x010101 copies the rounded level
 * into all three channels. */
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

bool corner_color_is_standard(CornerColor color) {
    for (int i = 0; i < WORLD_NAMED_COLORS; i++) {
        if (world_named_colors[i].color == color)
            return true;
    }
    return false;
}
