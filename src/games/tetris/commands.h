/* The subcommands of `quadrille tetris`. */
#pragma once

#include "engine/cli.h"

enum { TETRIS_COMMAND_COUNT = 5 };
extern const Command TETRIS_COMMANDS[TETRIS_COMMAND_COUNT];
