/* The text form for any grid and outline: a header, the two ends, and a character for each cell.
 * docs/maze-files.md describes it. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

bool maze_grid_text_read(const Text *text, MazeReading *reading, Error *error);
MazeLikeness maze_grid_text_likeness(const Text *text);

/* `way` is NULL, or a solution to list after the cells. */
void maze_grid_text_write(const Maze *maze, const MazeRoute *way, MazeSink *sink);
