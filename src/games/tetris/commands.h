/* `quadrille tetris bot` and `quadrille tetris verify`. */
#pragma once

#include "engine/cli.h"

enum { TETRIS_COMMAND_COUNT = 2 };
extern const Command TETRIS_COMMANDS[TETRIS_COMMAND_COUNT];
