/* A walk as the state of a save, and that state for `quadrille show`. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/maze/rules/walk.h"

void maze_save(const MazeWalk *walk, cJSON *state);

/* Walks the stored steps through the stored walls, so a state that contradicts itself is refused. On success the
 * caller owns the walk. */
bool maze_load(const cJSON *state, MazeWalk *walk, Error *error);

bool maze_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
