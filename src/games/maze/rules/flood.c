#include "games/maze/rules/flood.h"

enum { MARKS = 3 };

static unsigned mark_for(uint32_t distance) { return 1 + distance % MARKS; }

bool maze_flood_start(MazeFlood *flood, const Maze *maze, Square origin, Square target, Error *error) {
    *flood = (MazeFlood){.origin = origin, .target = target, .marks = pairs_new(maze_squares(maze), error)};
    if (!flood->marks) return false;
    pairs_put(flood->marks, origin, mark_for(0));
    ARRAY_PUSH(&flood->wave, origin);
    return true;
}

void maze_flood_free(MazeFlood *flood) {
    free(flood->marks);
    ARRAY_FREE(&flood->wave);
    ARRAY_FREE(&flood->next_wave);
    *flood = (MazeFlood){0};
}

static bool is_over(const MazeFlood *flood) {
    return flood->wave.count == 0 || (flood->target != NO_SQUARE && maze_flood_reached(flood, flood->target));
}

static void explore(MazeFlood *flood, const Maze *maze, Square square) {
    SquareList *found = &flood->next_wave;
    const unsigned mark = mark_for(flood->distance + 1);
    if (found->count + MAZE_DIRECTIONS > found->capacity) ARRAY_RESERVE(found, found->count + MAZE_DIRECTIONS);
    for (unsigned exits = maze_links_at(maze, maze->open, square); exits != 0; exits &= exits - 1) {
        const Square neighbor = maze_neighbor(maze, square, (MazeDirection)__builtin_ctz(exits));
        if (maze_flood_reached(flood, neighbor)) continue;
        pairs_put(flood->marks, neighbor, mark);
        found->items[found->count++] = neighbor;
    }
    flood->explored++;
}

static void begin_next_wave(MazeFlood *flood) {
    const SquareList spent = flood->wave;
    flood->wave = flood->next_wave;
    flood->next_wave = spent;
    flood->next_wave.count = flood->next = 0;
    flood->distance++;
}

bool maze_flood_run(MazeFlood *flood, const Maze *maze, uint64_t squares) {
    for (; squares > 0 && !is_over(flood); squares--) {
        explore(flood, maze, flood->wave.items[flood->next++]);
        if (flood->next == flood->wave.count) begin_next_wave(flood);
    }
    return is_over(flood);
}

bool maze_flood_leads_back(const MazeFlood *flood, const Maze *maze, Square square, MazeDirection direction) {
    if (!maze_is_open(maze, square, direction)) return false;
    const unsigned mark = pairs_get(flood->marks, square), nearer = mark == 1 ? MARKS : mark - 1;
    return pairs_get(flood->marks, maze_neighbor(maze, square, direction)) == nearer;
}

MazeDirection maze_flood_way_back(const MazeFlood *flood, const Maze *maze, Square square) {
    MazeDirection direction = MAZE_EAST;
    while (direction < MAZE_NORTH && !maze_flood_leads_back(flood, maze, square, direction)) direction++;
    return direction;
}

uint32_t maze_flood_distance(const MazeFlood *flood, const Maze *maze, Square square) {
    uint32_t distance = 0;
    for (; square != flood->origin; distance++) {
        square = maze_neighbor(maze, square, maze_flood_way_back(flood, maze, square));
    }
    return distance;
}

bool maze_flood_route(const MazeFlood *flood, const Maze *maze, Square square, MazeRoute *route, Error *error) {
    if (!maze_route_create(route, maze_flood_distance(flood, maze, square), error)) return false;
    for (size_t move = route->count; move > 0; move--) {
        const MazeDirection back = maze_flood_way_back(flood, maze, square);
        pairs_put(route->moves, move - 1, maze_opposite(back));
        square = maze_neighbor(maze, square, back);
    }
    return true;
}
