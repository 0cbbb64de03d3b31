/* The file that a maze was opened from or last saved to. A zeroed MazeFile is no file. */
#pragma once

#include "base/file.h"
#include "base/json.h"
#include "games/maze/rules/maze.h"

typedef struct {
    char *path;    /* absolute, or NULL */
    bool drawing;  /* it holds a drawing, and saving keeps it one */
    FileInfo info; /* when it was last read or written */
} MazeFile;

void maze_file_free(MazeFile *file);

/* For a path that has just been read. Anything but a regular file, such as a pipe, is no file. */
void maze_file_set(MazeFile *file, const char *path, bool drawing);

/* From then on the path is the file's. */
bool maze_file_write(MazeFile *file, const Maze *maze, const char *path, Error *error);

/* Whether something else has written to it since. */
bool maze_file_has_changed(const MazeFile *file);

/* As the optional "file" of a save's state. The caller frees it either way. */
void maze_file_save(const MazeFile *file, cJSON *state);
bool maze_file_load(MazeFile *file, const cJSON *state, Error *error);
