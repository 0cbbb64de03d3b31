/* The bridges of a weave: cells where one straight passage runs under another. */
#pragma once

#include "games/maze/rules/maze.h"

/* Whether a cell could be one: it and the four beside it are in the maze, and none of those four is
 * a bridge. */
bool maze_can_bridge(const Maze *maze, MazeCell cell);

/* Opens both passages through such a cell. With UNDER_NONE they meet at a crossroads. */
void maze_set_bridge(Maze *maze, MazeCell cell, GridUnder under);

/* The bridge at a cell or on that side of it, or NO_CELL. There cannot be both. */
MazeCell maze_bridge_at(const Maze *maze, MazeCell cell, MazeDirection side);

/* Whether the passage under a cell is open. Only while a maze is being made can it be shut. */
bool maze_is_open_under(const Maze *maze, MazeCell cell);

/* For arrays that were filled from outside: each bridge can be one, and has both passages. */
bool maze_check_bridges(const Maze *maze, Error *error);
