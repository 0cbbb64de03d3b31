/* Which maze is made next, for each way in which a player asks for one. These tell the player of a
 * failure themselves. */
#pragma once

#include "games/maze/scene/session.h"

/* With the options and a fresh seed. `level` is 0 outside a run of ever larger mazes. */
void maze_make_new(MazeSession *session, int level);

/* The next level after a win in a run, and else a new maze or run. */
void maze_make_next(MazeSession *session);

void maze_make_in_draft(MazeSession *session);

/* The generator, loops or ends have changed: a generated maze is made again with them. */
void maze_make_again(MazeSession *session);

/* Asks for a size, and makes a new maze of it. */
void maze_make_custom(MazeSession *session);
