/* What can be seen from a cell of any grid: the cells along straight lines that cross no wall. */
#pragma once

#include "games/maze/rules/flood.h"

enum { MAZE_RAYS = 12 }; /* evenly round the compass */

/* One line of sight, followed a cell at a time. */
typedef struct {
    Grid grid;
    MazePoint origin;
    MazePoint direction;
    MazeCell cell;
    MazeDirection side; /* by which it left the cell before */
} MazeRay;

MazeRay maze_ray(const Maze *maze, MazeCell from, int number);
bool maze_ray_next(const Maze *maze, MazeRay *ray);

/* Adds the cell and all that is in sight from it, perhaps more than once. */
void maze_list_in_sight(const Maze *maze, MazeCell from, SquareList *cells);
