/* The value of --well: a file of rows, or a fumen as a code, an address or in a file. */
#pragma once

#include "engine/console.h"
#include "games/tetris/rules/setup.h"

/* Reads it into a setup that has its size already. Of a fumen it takes the first page's field. */
bool tetris_well_option_read(const char *value, Console *console, TetrisSetup *setup, Error *error);
