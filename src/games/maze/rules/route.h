/* A sequence of moves. Among plain squares each is two bits. On another grid it is a byte: the side
 * by which it leaves one cell, and above that the side by which it enters the next. A zeroed
 * MazeRoute is empty; maze_route_free releases it. */
#pragma once

#include "games/maze/rules/trace.h"

typedef struct {
    uint8_t *moves;
    size_t count;
    size_t capacity; /* bytes */
    bool wide;       /* a byte to a move */
} MazeRoute;

enum { ROUTE_BACK_SHIFT = 4 };

/* A route of `count` moves, to be filled in with maze_route_put. */
bool maze_route_create(MazeRoute *route, const Maze *maze, size_t count, Error *error);
void maze_route_free(MazeRoute *route);

/* Adds the move from a cell through one of its sides. */
void maze_route_push(MazeRoute *route, const Maze *maze, Square from, MazeDirection direction);

/* Takes the last move off, and returns the direction that undoes it. */
MazeDirection maze_route_pop(MazeRoute *route);

/* Sets the links of a route that begins at the maze's start. */
void maze_route_draw(const MazeRoute *route, const Maze *maze, MazeLinks links);

/* Lists the cells of a route as a stack, from `end`, which it leads to. */
void maze_route_list(const MazeRoute *route, const Maze *maze, Square end, MazeWorkings *workings);

static inline MazeDirection maze_route_at(const MazeRoute *route, size_t index) {
    return (MazeDirection)(route->wide ? route->moves[index] % (1U << ROUTE_BACK_SHIFT)
                                       : pairs_get(route->moves, index));
}

/* The direction that undoes a move. */
static inline MazeDirection maze_route_back_at(const MazeRoute *route, size_t index) {
    return route->wide ? (MazeDirection)(route->moves[index] >> ROUTE_BACK_SHIFT)
                       : maze_opposite(maze_route_at(route, index));
}

static inline void maze_route_put(MazeRoute *route, size_t index, MazeDirection direction,
                                  MazeDirection back) {
    if (route->wide)
        route->moves[index] = (uint8_t)(direction | back << ROUTE_BACK_SHIFT);
    else
        pairs_put(route->moves, index, direction);
}
