/* The outlines that Quadrille draws itself. Seeds and share codes depend on every number in them.
 */
#pragma once

#include "games/maze/rules/outlines.h"

enum { SHAPE_HEIGHT = 100 };

/* For an outline from OUTLINE_HEART to OUTLINE_ROCKET. */
int maze_shape_width(MazeOutline outline);
int maze_shape_fewest_rows(MazeOutline outline);
bool maze_shape_contains(MazeOutline outline, MazePoint point);
