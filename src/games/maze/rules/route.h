/* A sequence of moves, in two bits each. A zeroed MazeRoute is empty; maze_route_free releases it.
 */
#pragma once

#include "games/maze/rules/maze.h"

typedef struct {
    uint8_t *moves;
    size_t count;
    size_t capacity; /* bytes */
} MazeRoute;

/* A route of `count` moves, to be filled in with pairs_put. */
bool maze_route_create(MazeRoute *route, size_t count, Error *error);
void maze_route_free(MazeRoute *route);

void maze_route_push(MazeRoute *route, MazeDirection direction);
MazeDirection maze_route_pop(MazeRoute *route);

/* Sets the links of a route that begins at the maze's start. */
void maze_route_draw(const MazeRoute *route, const Maze *maze, MazeLinks links);

static inline MazeDirection maze_route_at(const MazeRoute *route, size_t index) {
    return (MazeDirection)pairs_get(route->moves, index);
}
