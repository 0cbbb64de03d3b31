/* The depth-first generator: carve to a random unvisited neighbour, and back up when there is none. It runs for any
 * number of steps at a time, with the same result. A MazeBacktracker borrows its maze and owns three bits a square of
 * its own: release it with maze_backtracker_free, whether or not it started. */
#pragma once

#include "base/random.h"
#include "games/maze/rules/route.h"

typedef struct {
    Maze *maze;
    Random random;
    Square here;
    MazeRoute stack;  /* from the start to `here` */
    uint8_t *visited; /* with a rim of set bits round the maze, so that no step checks bounds */
    bool done;
} MazeBacktracker;

/* The maze must have all its walls. Every square that can be reached from the start round solid ones is joined. */
bool maze_backtracker_start(MazeBacktracker *carver, Maze *maze, uint64_t seed, Error *error);
void maze_backtracker_free(MazeBacktracker *carver);

/* Takes at most that many steps, each one square on or back. Returns true once the maze is complete. */
bool maze_backtracker_run(MazeBacktracker *carver, uint64_t steps);

/* A new maze in one go. */
bool maze_generate(Maze *maze, int cols, int rows, uint64_t seed, Error *error);
