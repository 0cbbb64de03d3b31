/* A maze as a drawing in text: corners of +, and squares of 5 by 3 characters, the solid ones
 * filled with #. */
#pragma once

#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

/* Characters from one wall to the next. */
enum { PRINTED_WIDTH = 6, PRINTED_HEIGHT = 4 };

/* One character of the printing with no way marked. The line and the column count from 0. */
char maze_printed_at(const Maze *maze, int line, int column);

/* `starred` is NULL, or a bit for each square to mark with *. `player` is marked with @, or is
 * NO_SQUARE. */
void maze_print(const Maze *maze, const uint8_t *starred, Square player, MazeSink *sink);

/* The squares of a route from the start, for `starred`. The caller frees them. */
uint8_t *maze_route_squares(const Maze *maze, const MazeRoute *route, Error *error);
