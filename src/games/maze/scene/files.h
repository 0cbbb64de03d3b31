/* Maze files in and out of the window: opening any form, exporting, and handing a maze to Karel. */
#pragma once

#include "games/maze/formats/export.h"
#include "games/maze/scene/scene.h"

/* Starts a walk on a file's maze, or leaves the game untouched and says why. */
bool maze_files_open(MazeScene *scene, const char *name, const Text *text, Error *error);

/* `id` is the name of a file in assets/mazes, without its extension. */
void maze_files_open_sample(MazeScene *scene, const char *id, const char *name);

/* Asks for a name. It is the name's extension that decides the kind, and this one is added where
 * there is none. */
void maze_files_export(MazeScene *scene, MazeExportKind kind);
void maze_files_open_in_karel(MazeScene *scene);
