/* A maze as an SVG picture, sized to fit both A4 and Letter paper. */
#pragma once

#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

/* `way` is NULL, or the solution to show. */
void maze_svg_write(const Maze *maze, const MazeRoute *way, MazeSink *sink);
