/* Reads a practice position into a setup that has its size already. Letters may be of either case.
 * On failure the setup is left as it was. */
#pragma once

#include "base/text.h"
#include "games/tetris/rules/setup.h"

/* The bottom rows of the well, one on each line, the lowest last. Blank lines are passed over. */
bool tetris_practice_read_well(TetrisSetup *setup, const Text *text, Error *error);

/* The letters of the first bricks. Blanks and commas between them are passed over. */
bool tetris_practice_read_bricks(TetrisSetup *setup, const char *letters, Error *error);
