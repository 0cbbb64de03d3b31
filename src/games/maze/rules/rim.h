/* A maze's rim: the walls between it and the outside or a solid cell. `grid` is the maze's. */
#pragma once

#include "games/maze/rules/maze.h"

/* The sides of a cell that are on the rim; none for a solid one. */
unsigned maze_rim_sides(const Maze *maze, const Grid *grid, MazeCell cell);

/* The one of them that faces furthest away from the middle of the maze, or NO_SIDE. */
int maze_outward_side(const Maze *maze, const Grid *grid, MazeCell cell);

/* S nearest the top left and F nearest the bottom right; in a circle, S at the top and F nearest
 * the centre. */
void maze_place_usual_ends(Maze *maze);
