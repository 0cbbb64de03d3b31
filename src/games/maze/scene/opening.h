/* Opens a maze file of any form in the window, and asks about whatever the file leaves in doubt. */
#pragma once

#include "games/maze/scene/session.h"

/* Starts a walk on a file's maze, or leaves the game untouched and says why. A picture comes with
 * an empty text. */
bool maze_open_file(MazeSession *session, const char *path, const Text *text, Error *error);

/* Whether maze_open_file would check the text against the maze on the board, and leave that there.
 */
bool maze_is_output_to_check(const MazeSession *session, const char *path, const Text *text);

/* Asks for a file to check in that way. */
void maze_ask_for_output(MazeSession *session);

/* `id` is the name of a file in assets/mazes, without its extension. */
void maze_open_sample(MazeSession *session, const char *id, const char *name);
