/* A walk as the state of a save, and that state for `quadrille show`. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/maze/rules/walk.h"

void maze_save(const MazeWalk *walk, cJSON *state);

/* Walks the stored steps through the stored walls, so a state that contradicts itself is refused.
 * On success the caller owns the walk. */
bool maze_load(const cJSON *state, MazeWalk *walk, Error *error);

/* The rest of the state: the screen that is in front, and the editor's maze while it differs from
 * the walk's. */
typedef enum { MODE_PLAY, MODE_WATCH, MODE_EDIT, MODE_COUNT } MazeMode;

void maze_save_mode(MazeMode mode, const Maze *draft, cJSON *state); /* `draft` may be NULL */

/* The draft is left zeroed if there is none; the caller frees it either way. */
bool maze_load_mode(const cJSON *state, const MazeWalk *walk, MazeMode *mode, Maze *draft,
                    Error *error);

bool maze_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
