#include "games/karel/lang/commands.h"

#include <string.h>

const KarelCommand karel_commands[] = {
    {.names = {"move", "move"}, .op = OP_MOVE},
    {.names = {"turnLeft", "turn_left"}, .op = OP_TURN, .operand = TURN_LEFT_QUARTERS},
    {.names = {"pickBeeper", "pick_beeper"}, .op = OP_PICK},
    {.names = {"putBeeper", "put_beeper"}, .op = OP_PUT},
    {.names = {"frontIsClear", "front_is_clear"},
     .op = OP_JUMP_WALL,
     .operand = 0,
     .negated = true},
    {.names = {"frontIsBlocked", "front_is_blocked"}, .op = OP_JUMP_WALL, .operand = 0},
    {.names = {"leftIsClear", "left_is_clear"},
     .op = OP_JUMP_WALL,
     .operand = TURN_LEFT_QUARTERS,
     .negated = true},
    {.names = {"leftIsBlocked", "left_is_blocked"},
     .op = OP_JUMP_WALL,
     .operand = TURN_LEFT_QUARTERS},
    {.names = {"rightIsClear", "right_is_clear"},
     .op = OP_JUMP_WALL,
     .operand = TURN_RIGHT_QUARTERS,
     .negated = true},
    {.names = {"rightIsBlocked", "right_is_blocked"},
     .op = OP_JUMP_WALL,
     .operand = TURN_RIGHT_QUARTERS},
    {.names = {"beepersPresent", "beepers_present"}, .op = OP_JUMP_BEEPERS},
    {.names = {NULL, "on_beeper"}, .op = OP_JUMP_BEEPERS},
    {.names = {"noBeepersPresent", "no_beepers_present"},
     .op = OP_JUMP_BEEPERS,
     .operand = 0,
     .negated = true},
    {.names = {"beepersInBag", "beepers_in_bag"}, .op = OP_JUMP_BAG},
    {.names = {"noBeepersInBag", "no_beepers_in_bag"},
     .op = OP_JUMP_BAG,
     .operand = 0,
     .negated = true},
    {.names = {"facingNorth", "facing_north"}, .op = OP_JUMP_FACING, .operand = KAREL_NORTH},
    {.names = {"facingEast", "facing_east"}, .op = OP_JUMP_FACING, .operand = KAREL_EAST},
    {.names = {"facingSouth", "facing_south"}, .op = OP_JUMP_FACING, .operand = KAREL_SOUTH},
    {.names = {"facingWest", "facing_west"}, .op = OP_JUMP_FACING, .operand = KAREL_WEST},
    {.names = {"notFacingNorth", "not_facing_north"},
     .op = OP_JUMP_FACING,
     .operand = KAREL_NORTH,
     .negated = true},
    {.names = {"notFacingEast", "not_facing_east"},
     .op = OP_JUMP_FACING,
     .operand = KAREL_EAST,
     .negated = true},
    {.names = {"notFacingSouth", "not_facing_south"},
     .op = OP_JUMP_FACING,
     .operand = KAREL_SOUTH,
     .negated = true},
    {.names = {"notFacingWest", "not_facing_west"},
     .op = OP_JUMP_FACING,
     .operand = KAREL_WEST,
     .negated = true},
    {.names = {"turnRight", NULL},
     .op = OP_TURN,
     .operand = TURN_RIGHT_QUARTERS,
     .super_only = true},
    {.names = {"turnAround", NULL},
     .op = OP_TURN,
     .operand = TURN_AROUND_QUARTERS,
     .super_only = true},
    {.names = {"paintCorner", "paint_corner"},
     .op = OP_PAINT,
     .argument = TAKES_COLOR,
     .super_only = true},
    {.names = {"cornerColorIs", "corner_color_is"},
     .op = OP_JUMP_COLOR,
     .argument = TAKES_COLOR,
     .super_only = true},
    {.names = {"pause", NULL}, .op = OP_PAUSE, .argument = TAKES_NUMBER, .super_only = true},
    {.names = {"random", "random"}, .op = OP_RANDOM, .super_only = true},
    {.names = {"random", "random"}, .op = OP_RANDOM, .argument = TAKES_NUMBER, .super_only = true},
};

const int karel_command_count = COUNT_OF(karel_commands);

static bool is_spelt(const char *word, const char *name, size_t length) {
    return word && word[0] == name[0] && strncmp(word, name, length) == 0 && !word[length];
}

const KarelCommand *karel_command_find(CommandSpelling spelling, const char *name, size_t length) {
    for (int i = 0; i < karel_command_count; i++)
        if (is_spelt(karel_commands[i].names[spelling], name, length))
            return &karel_commands[i];
    return NULL;
}

const char *const *karel_color_names(CommandSpelling spelling) {
    static const char *const names[] = {"BLANK", "BLACK", "BLUE",       "CYAN",    "DARK_GRAY",
                                        "GRAY",  "GREEN", "LIGHT_GRAY", "MAGENTA", "ORANGE",
                                        "PINK",  "RED",   "WHITE",      "YELLOW",  NULL};
    return spelling == SPELLING_CAMEL_CASE ? names + 1 : names; /* Java says null for BLANK */
}

bool karel_color_find(CommandSpelling spelling, const char *name, size_t length,
                      CornerColor *color) {
    for (const char *const *known = karel_color_names(spelling); *known; known++)
        if (is_spelt(*known, name, length))
            return corner_color_parse(name, length, color);
    return false;
}
