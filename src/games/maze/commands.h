/* The subcommands of `quadrille maze`. */
#pragma once

#include "engine/cli.h"
#include "games/maze/rules/carver.h"

enum { MAZE_COMMAND_COUNT = 4 };
extern const Command MAZE_COMMANDS[MAZE_COMMAND_COUNT];

/* Options that opening the window takes too. */
#define MAZE_GENERATOR_OPTION                                                              \
    {                                                                                      \
        .name = "--generator", .kind = OPTION_CHOICE, .value = "NAME",                     \
        .help = "how to carve; backtracker unless given", .choices = MAZE_GENERATOR_NAMES, \
        .choice_count = GENERATOR_COUNT                                                    \
    }
#define MAZE_LOOPS_OPTION                                          \
    {                                                              \
        .name = "--loops", .kind = OPTION_INT, .value = "PERCENT", \
        .help = "the share of dead ends to open", .high = PERCENT  \
    }
