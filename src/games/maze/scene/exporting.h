/* Writing a picture, text or world of a maze from the window: at once where that is quick, and
 * otherwise as a job on a copy of the maze. It tells the player how that ended. A zeroed
 * MazeExporting is idle. */
#pragma once

#include "engine/job.h"
#include "games/maze/formats/export.h"

typedef struct {
    Job job;
    Maze maze;
    MazeExportKind kind;
    bool with_solution;
    bool had_doors; /* which no file holds */
    char *path;
    FileWriter writer; /* its stream is NULL once it is released */
    bool solved;
    bool written;
} MazeExporting;

/* Carries on the sentence that says that the file is written. */
static const char MAZE_WITHOUT_DOORS[] = ", without its keys and doors";

/* The path's extension decides the kind of file. An earlier export is finished first. */
bool maze_exporting_start(MazeExporting *exporting, Host *host, const Maze *maze, bool had_doors,
                          bool with_solution, const char *path, Error *error);
void maze_exporting_poll(MazeExporting *exporting, Host *host);

/* Stops the work and releases what it holds. No part of a file is left behind. */
void maze_exporting_stop(MazeExporting *exporting);
