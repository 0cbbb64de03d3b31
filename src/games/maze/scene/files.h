/* Maze files out of the window: saving, exporting, and handing a maze to Karel. */
#pragma once

#include "games/maze/scene/session.h"

/* The maze on the board as the player's own work, and saving it: see Document. */
Document maze_files_document(const MazeSession *session);
bool maze_files_save(MazeSession *session, const char *path, Error *error);

/* Saves or exports, as the path's extension says, and tells the player. */
bool maze_files_write(MazeSession *session, const char *path, Error *error);

/* Asks for a name. It is the name's extension that decides the kind, and this one is added where
 * there is none. */
void maze_files_export(MazeSession *session, MazeExportKind kind);
void maze_files_open_in_karel(MazeSession *session);
