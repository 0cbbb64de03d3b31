/* The maze that a subcommand is given as its first operand, and the options that say how to read
 * it. */
#pragma once

#include "engine/cli.h"
#include "games/maze/formats/reading.h"

/* It has room for the largest maze as one column with CRLF line ends. */
enum { MAZE_FILE_LIMIT = 320 * MIB };

extern const char *const MAZE_ORDER_NAMES[2]; /* by MazeOrder */

#define MAZE_INPUT_OPTIONS                                                                      \
    {.name = "--order",                                                                         \
     .kind = OPTION_CHOICE,                                                                     \
     .value = "ORDER",                                                                          \
     .help = "how the header's pairs are written",                                              \
     .choices = MAZE_ORDER_NAMES,                                                               \
     .choice_count = 2},                                                                        \
        {.name = "--start",                                                                     \
         .kind = OPTION_TEXT,                                                                   \
         .value = "COL,ROW",                                                                    \
         .help = "put S there, counting from 0,0 at the top left"},                             \
        {.name = "--finish", .kind = OPTION_TEXT, .value = "COL,ROW", .help = "put F there"}, { \
        .name = "--walls", .kind = OPTION_TEXT, .value = "CHARACTERS",                          \
        .help = "those that are solid in a maze of blocks; all others are open"                 \
    }

/* Reports the warnings. `notation` may be NULL. */
bool maze_input_read(const Args *args, Console *console, Maze *maze, MazeNotation *notation,
                     Error *error);
