/* A maze of any grid as JSON for other programs: the centres of its cells, and its passages and
 * ends as positions among those. Solid cells are left out. */
#pragma once

#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

/* `way` is NULL, or the solution to add. Fails only for lack of memory. */
bool maze_graph_json_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error);
