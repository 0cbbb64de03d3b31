/* A maze as text: corners of +, and squares of 5 by 3 characters. It is handed over piece by piece as it is made, so
 * printing needs no memory to speak of, however large or wide the maze. */
#pragma once

#include "games/maze/rules/route.h"

typedef struct {
    const uint8_t *starred; /* NULL, or a bit for each square to mark with * */
    Square player;          /* marked with @, or NO_SQUARE */
    bool (*write)(void *context, const char *bytes, size_t length, double share_done); /* false stops the printing */
    void *context;
} MazePrinting;

void maze_print(const Maze *maze, const MazePrinting *printing);

/* The squares of a route from the start, for `starred`. The caller frees them. */
uint8_t *maze_route_squares(const Maze *maze, const MazeRoute *route, Error *error);
