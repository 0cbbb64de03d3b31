/* The subcommands of `quadrille maze`. */
#pragma once

#include "engine/cli.h"

enum { MAZE_COMMAND_COUNT = 7 };
extern const Command MAZE_COMMANDS[MAZE_COMMAND_COUNT];
