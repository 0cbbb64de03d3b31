/* Editing by pointer where walls do not run along rows and columns. Points are on the grid. */
#pragma once

#include "games/maze/scene/edit/edit.h"

/* The side of a cell whose middle is nearest to a point. */
MazeDirection maze_edit_nearest_side(const Maze *maze, MazeCell cell, Vec point);

/* Carries the editor's drag along a straight line. */
void maze_edit_drag_on_grid(MazeEdit *edit, Vec from, Vec to);
