#include "games/maze/rules/route.h"

#include "base/array.h"

bool maze_route_create(MazeRoute *route, size_t count, Error *error) {
    uint8_t *moves = pairs_new(count, error);
    *route = moves ? (MazeRoute){.moves = moves, .count = count, .capacity = pairs_size(count)}
                   : (MazeRoute){0};
    return moves != NULL;
}

void maze_route_free(MazeRoute *route) {
    free(route->moves);
    *route = (MazeRoute){0};
}

void maze_route_push(MazeRoute *route, MazeDirection direction) {
    if (pairs_size(route->count) > route->capacity) {
        route->moves = array_grow(route->moves, &route->capacity, pairs_size(route->count), 1);
    }
    if (route->count % PAIRS_PER_BYTE == 0)
        route->moves[route->count / PAIRS_PER_BYTE] = 0;
    pairs_put(route->moves, route->count++, direction);
}

MazeDirection maze_route_pop(MazeRoute *route) {
    return maze_route_at(route, --route->count);
}

void maze_route_draw(const MazeRoute *route, const Maze *maze, MazeLinks links) {
    Square square = maze->start;
    for (size_t i = 0; i < route->count; i++) {
        bits_set(links.pairs, maze_link(maze, square, maze_route_at(route, i)));
        square = maze_neighbor(maze, square, maze_route_at(route, i));
    }
}
