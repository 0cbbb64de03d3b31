/* A finished walk, replayed against the clock. A zeroed MazeGhost is no ghost; maze_ghost_free
 * releases one. */
#pragma once

#include "games/maze/rules/walk.h"

typedef struct {
    SquareList squares; /* the start, and the square after each step */
    TimeList times;     /* of each step */
} MazeGhost;

/* False, leaving no ghost, unless the moves lead through the maze from start to finish. There is a
 * time for each. */
bool maze_ghost_make(MazeGhost *ghost, const Maze *maze, const MazeRoute *moves,
                     const TimeList *times);
void maze_ghost_free(MazeGhost *ghost);

static inline bool maze_ghost_exists(const MazeGhost *ghost) {
    return ghost->times.count > 0;
}

/* How many steps it has taken by then. */
size_t maze_ghost_steps(const MazeGhost *ghost, int64_t clock_ms);
