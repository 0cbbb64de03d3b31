/* Which maze is made next, for each way in which a player asks for one. These tell the player of a
 * failure themselves. */
#pragma once

#include "games/maze/scene/session.h"

/* With the options and a fresh seed. */
void maze_make_new(MazeSession *session);

/* A level of the journey. If that one is being walked, the walk goes on. */
void maze_make_level(MazeSession *session, int level);

/* After a win: the next level, the map after the last of the journey, or a new maze. */
void maze_make_next(MazeSession *session);

void maze_make_in_draft(MazeSession *session);

/* The generator, loops or ends have changed: a generated maze is made again with them. */
void maze_make_again(MazeSession *session);

/* Asks for a size, and makes a new maze of it. */
void maze_make_custom(MazeSession *session);
