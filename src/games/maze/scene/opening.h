/* Opens a maze file of any form in the window, and asks about whatever the file leaves in doubt. */
#pragma once

#include "games/maze/scene/session.h"

/* Starts a walk on a file's maze, or leaves the game untouched and says why. A picture comes with
 * an empty text. */
bool maze_open_file(MazeSession *session, const char *path, const Text *text, Error *error);

/* `id` is the name of a file in assets/mazes, without its extension. */
void maze_open_sample(MazeSession *session, const char *id, const char *name);
