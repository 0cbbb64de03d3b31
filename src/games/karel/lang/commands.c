#include "games/karel/lang/commands.h"

#include <string.h>

const KarelCommand karel_commands[] = {
    {{"move", "move"}, OP_MOVE},
    {{"turnLeft", "turn_left"}, OP_TURN, TURN_LEFT_QUARTERS},
    {{"pickBeeper", "pick_beeper"}, OP_PICK},
    {{"putBeeper", "put_beeper"}, OP_PUT},
    {{"frontIsClear", "front_is_clear"}, OP_JUMP_WALL, 0, true},
    {{"frontIsBlocked", "front_is_blocked"}, OP_JUMP_WALL, 0},
    {{"leftIsClear", "left_is_clear"}, OP_JUMP_WALL, TURN_LEFT_QUARTERS, true},
    {{"leftIsBlocked", "left_is_blocked"}, OP_JUMP_WALL, TURN_LEFT_QUARTERS},
    {{"rightIsClear", "right_is_clear"}, OP_JUMP_WALL, TURN_RIGHT_QUARTERS, true},
    {{"rightIsBlocked", "right_is_blocked"}, OP_JUMP_WALL, TURN_RIGHT_QUARTERS},
    {{"beepersPresent", "beepers_present"}, OP_JUMP_BEEPERS},
    {{NULL, "on_beeper"}, OP_JUMP_BEEPERS},
    {{"noBeepersPresent", "no_beepers_present"}, OP_JUMP_BEEPERS, 0, true},
    {{"beepersInBag", "beepers_in_bag"}, OP_JUMP_BAG},
    {{"noBeepersInBag", "no_beepers_in_bag"}, OP_JUMP_BAG, 0, true},
    {{"facingNorth", "facing_north"}, OP_JUMP_FACING, KAREL_NORTH},
    {{"facingEast", "facing_east"}, OP_JUMP_FACING, KAREL_EAST},
    {{"facingSouth", "facing_south"}, OP_JUMP_FACING, KAREL_SOUTH},
    {{"facingWest", "facing_west"}, OP_JUMP_FACING, KAREL_WEST},
    {{"notFacingNorth", "not_facing_north"}, OP_JUMP_FACING, KAREL_NORTH, true},
    {{"notFacingEast", "not_facing_east"}, OP_JUMP_FACING, KAREL_EAST, true},
    {{"notFacingSouth", "not_facing_south"}, OP_JUMP_FACING, KAREL_SOUTH, true},
    {{"notFacingWest", "not_facing_west"}, OP_JUMP_FACING, KAREL_WEST, true},
    {{"turnRight", NULL}, OP_TURN, TURN_RIGHT_QUARTERS, .super_only = true},
    {{"turnAround", NULL}, OP_TURN, TURN_AROUND_QUARTERS, .super_only = true},
    {{"paintCorner", "paint_corner"}, OP_PAINT, .argument = TAKES_COLOR, .super_only = true},
    {{"cornerColorIs", "corner_color_is"},
     OP_JUMP_COLOR,
     .argument = TAKES_COLOR,
     .super_only = true},
    {{"pause", NULL}, OP_PAUSE, .argument = TAKES_NUMBER, .super_only = true},
    {{"random", "random"}, OP_RANDOM, .super_only = true},
    {{"random", "random"}, OP_RANDOM, .argument = TAKES_NUMBER, .super_only = true},
};

const int karel_command_count = COUNT_OF(karel_commands);

static bool is_spelt(const char *word, const char *name, size_t length) {
    return word && word[0] == name[0] && strncmp(word, name, length) == 0 && !word[length];
}

const KarelCommand *karel_command_find(Language language, const char *name, size_t length) {
    for (int i = 0; i < karel_command_count; i++)
        if (is_spelt(karel_commands[i].names[language], name, length))
            return &karel_commands[i];
    return NULL;
}

const char *const *karel_color_names(Language language) {
    static const char *const names[] = {"BLANK", "BLACK", "BLUE",       "CYAN",    "DARK_GRAY",
                                        "GRAY",  "GREEN", "LIGHT_GRAY", "MAGENTA", "ORANGE",
                                        "PINK",  "RED",   "WHITE",      "YELLOW",  NULL};
    return language == LANGUAGE_JAVA ? names + 1 : names; /* Java says null for BLANK */
}

bool karel_color_find(Language language, const char *name, size_t length, CornerColor *color) {
    for (const char *const *known = karel_color_names(language); *known; known++)
        if (is_spelt(*known, name, length))
            return corner_color_parse(name, length, color);
    return false;
}
