/* Mazes for the tests, and an independent search to check answers against. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/rules/carver.h"
#include "games/maze/rules/walk.h"
#include "support/test.h"

#define SMALL_MAZE "3 2\n0 0\n2 0\nL-|\nL__\n"
#define LOOPS_MAZE "6 5\n0 0\n5 4\nL-_|_-\n|L--|_\n|-_-|_\n|L|L||\nL__L__\n"
#define SHUT_MAZE "2 1\n0 0\n1 0\nLL\n"

bool try_reading(const char *content, MazeOrder order, MazeReading *reading, Error *error);
bool try_maze(const char *content, Maze *maze, Error *error);
Maze maze_of(const char *letters);
MazeWalk walk_of(const char *letters);

Maze maze_from(MazeRecipe recipe);

/* Carved round solid squares that are strewn at random. */
Maze maze_with_shape(MazeRecipe recipe);

/* A generated maze with some more walls taken out at random. */
Maze maze_with_loops(int cols, int rows, uint64_t seed);

/* Steps as the letters E, S, W and N. Returns how many were taken. */
int walk_along(MazeWalk *walk, const char *moves);

/* Each square's distance along the links, or -1, by relaxing until nothing changes. The caller
 * frees them. */
int *distances_along(const Maze *maze, MazeLinks links, Square from);
int count_links(const Maze *maze, MazeLinks links);
