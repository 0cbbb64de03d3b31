/* A walk as the state of a save, and that state for `quadrille show`. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"
#include "games/maze/maze_file.h"
#include "games/maze/rules/walk.h"

void maze_save(const MazeWalk *walk, cJSON *state);

/* Walks the stored steps through the stored walls, so a state that contradicts itself is refused.
 * On success the caller owns the walk. */
bool maze_load(const cJSON *state, MazeWalk *walk, Error *error);

typedef enum { MODE_PLAY, MODE_WATCH, MODE_EDIT, MODE_COUNT } MazeMode;

/* The rest of the state. */
typedef struct {
    MazeMode mode;
    Maze draft;   /* the editor's maze while it differs from the walk's; else zeroed */
    bool unsaved; /* the maze has edits that no maze file has */
    MazeFile file;
} MazeEditing;

/* All but the file, which saves itself. `draft` may be NULL. */
void maze_save_editing(MazeMode mode, const Maze *draft, bool unsaved, cJSON *state);

/* On success the caller owns the draft and the file. */
bool maze_load_editing(const cJSON *state, const MazeWalk *walk, MazeEditing *editing,
                       Error *error);
void maze_editing_free(MazeEditing *editing);

bool maze_show(const cJSON *state, cJSON *json, Buffer *text, Error *error);
