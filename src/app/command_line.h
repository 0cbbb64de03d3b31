/* Reads the command line: runs a subcommand, prints help, or has the window opened. */
#pragma once

#include "engine/game.h"

/* What the window opens with: a game and its options, or files, or neither. */
typedef struct {
    int game; /* its position in the table, or -1 */
    const Args *args;
} Launch;

typedef ExitStatus (*OpenWindow)(const Launch *launch, Console *console);

/* `argv` is without the program's name. */
ExitStatus command_line_run(int argc, const char *const *argv, Console *console,
                            OpenWindow open_window);
