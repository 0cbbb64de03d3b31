#include "games/maze/rules/route.h"

#include "base/array.h"

static size_t bytes_for(size_t count, bool wide) {
    return wide ? count + 1 : pairs_size(count);
}

bool maze_route_create(MazeRoute *route, const Maze *maze, size_t count, Error *error) {
    const bool wide = !maze_is_square(maze);
    const size_t bytes = bytes_for(count, wide);
    uint8_t *moves = memory_try(bytes, 1, error);
    *route = moves ? (MazeRoute){.moves = moves, .count = count, .capacity = bytes, .wide = wide}
                   : (MazeRoute){0};
    return moves != NULL;
}

void maze_route_free(MazeRoute *route) {
    free(route->moves);
    *route = (MazeRoute){0};
}

void maze_route_push(MazeRoute *route, const Maze *maze, Square from, MazeDirection direction) {
    route->wide = !maze_is_square(maze);
    const size_t bytes = bytes_for(route->count, route->wide);
    if (bytes > route->capacity)
        route->moves = array_grow(route->moves, &route->capacity, bytes, 1);
    if (route->wide) {
        maze_route_put(route, route->count++, direction, maze_grid_back(maze, from, direction));
        return;
    }
    if (route->count % PAIRS_PER_BYTE == 0)
        route->moves[bytes - 1] = 0;
    pairs_put(route->moves, route->count++, direction);
}

MazeDirection maze_route_pop(MazeRoute *route) {
    return maze_route_back_at(route, --route->count);
}

void maze_route_draw(const MazeRoute *route, const Maze *maze, MazeLinks links) {
    Square square = maze->start;
    for (size_t i = 0; i < route->count; i++) {
        bits_set(links.pairs, maze_link(maze, square, maze_route_at(route, i)));
        square = maze_neighbor(maze, square, maze_route_at(route, i));
    }
}

void maze_route_list(const MazeRoute *route, const Maze *maze, Square end, MazeWorkings *workings) {
    maze_workings_add(workings, end);
    for (size_t move = route->count; move > 0 && workings->count < MAZE_LISTED_CELLS; move--) {
        end = maze_neighbor(maze, end, maze_route_back_at(route, move - 1));
        maze_workings_add(workings, end);
    }
    workings->count = route->count + 1;
}
