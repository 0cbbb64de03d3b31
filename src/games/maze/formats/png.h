/* A maze as a PNG picture, with pixels enough for a page at 300 to the inch. A very large one is in
 * greys. */
#pragma once

#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

/* Whether the picture would be of a size that can be written and opened; if not, says why. */
bool maze_png_check(const Maze *maze, Error *error);

/* For a maze that passes that check. `way` is NULL, or the solution to show. */
bool maze_png_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error);
