/* Generating mazes for the scene: at once where that is quick, and otherwise as a job. */
#pragma once

#include "games/maze/scene/scene.h"

/* Starts a walk on the origin's maze. On failure the game in progress is untouched. */
bool maze_make(MazeScene *scene, const MazeOrigin *origin, bool fog, Error *error);

/* These tell the player of a failure themselves. A new maze has the options and a fresh seed, and
 * `level` is 0 outside a run. */
void maze_make_new(MazeScene *scene, int level);
void maze_make_this(MazeScene *scene, const MazeOrigin *origin);
void maze_make_in_draft(MazeScene *scene);

/* The generator or the loops have changed: a generated maze is made again with them. */
void maze_make_again(MazeScene *scene);
