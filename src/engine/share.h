/* A game's seed and options as a short code, such as "TS-4F2K-9QX1-7B", that survives being read
 * out and retyped: case, blanks and dashes mean nothing, O is 0, I and L are 1, and a check catches
 * slips. */
#pragma once

#include "engine/scene.h"

/* `game` is the game's id, whose first and last letters open the code. Empty if the share is, or is
 * too long. */
Label share_write(const char *game, const Share *share);

bool share_is_for(const char *game, const char *code);
bool share_read(const char *game, const char *code, Share *share, Error *error);
