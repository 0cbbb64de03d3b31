#include "games/maze/rules/flood.h"

#include <string.h>

/* An entry of a wave is a square, shifted past the set of its sides that do not lead straight back. */
enum { MARKS = 3 };

static unsigned mark_for(uint32_t distance) { return 1 + distance % MARKS; }

static void list_onward(MazeFlood *flood, const Maze *maze) {
    for (unsigned exits = 0; exits <= ALL_DIRECTIONS; exits++) {
        int count = 0;
        for (unsigned left = exits; left != 0; left &= left - 1) {
            const MazeDirection way = maze_first_direction(left);
            const unsigned sides = ALL_DIRECTIONS ^ 1U << maze_opposite(way);
            flood->onward[exits][count++] = maze_neighbor(maze, 0, way) << MAZE_DIRECTIONS | sides;
        }
    }
}

bool maze_flood_start(MazeFlood *flood, const Maze *maze, Square origin, Square target, Error *error) {
    *flood = (MazeFlood){.origin = origin, .target = target, .marks = pairs_new(maze_squares(maze), error)};
    if (!flood->marks) return false;
    list_onward(flood, maze);
    ARRAY_PUSH(&flood->wave, origin << MAZE_DIRECTIONS | ALL_DIRECTIONS);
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

/* Explores from the current wave, and returns how many squares. A square's four entries are written whatever its
 * exits, and only the real ones kept: a branch on them would be guessed wrong at every junction. */
static uint32_t explore(MazeFlood *flood, const Maze *whole, uint32_t most) {
    const Maze maze = *whole; /* local copies, which the byte stores cannot alias */
    const uint32_t *entry = flood->wave.items + flood->next, *const end = flood->wave.items + flood->wave.count;
    const unsigned mark = mark_for(flood->distance);
    const Square target = flood->target;
    uint8_t *const marks = flood->marks;
    uint32_t *found = flood->next_wave.items + flood->next_wave.count, explored = 0;
    Square square = flood->last;
    while (entry < end && explored < most) {
        const uint32_t taken = *entry++;
        if (pairs_get(marks, taken >> MAZE_DIRECTIONS) != 0) continue;
        square = taken >> MAZE_DIRECTIONS;
        marks[square / PAIRS_PER_BYTE] |= (uint8_t)(mark << square % PAIRS_PER_BYTE * 2);
        const unsigned exits = maze_links_at(&maze, maze.open, square) & taken;
        uint32_t onward[MAZE_DIRECTIONS];
        for (int i = 0; i < MAZE_DIRECTIONS; i++) onward[i] = (square << MAZE_DIRECTIONS) + flood->onward[exits][i];
        memcpy(found, onward, sizeof onward);
        found += maze_count_directions(exits);
        explored++;
        if (square == target) break;
    }
    flood->next = (size_t)(entry - flood->wave.items);
    flood->next_wave.count = (size_t)(found - flood->next_wave.items);
    flood->last = square;
    flood->last_distance = explored > 0 ? flood->distance : flood->last_distance;
    flood->explored += explored;
    return explored;
}

static void begin_next_wave(MazeFlood *flood) {
    const SquareList spent = flood->wave;
    flood->wave = flood->next_wave;
    flood->next_wave = spent;
    flood->next_wave.count = flood->next = 0;
    flood->distance++;
}

bool maze_flood_run(MazeFlood *flood, const Maze *maze, uint64_t squares) {
    while (squares > 0 && !is_over(flood)) {
        const size_t room = MAZE_DIRECTIONS * flood->wave.count;
        if (room > flood->next_wave.capacity) ARRAY_RESERVE(&flood->next_wave, room);
        squares -= explore(flood, maze, (uint32_t)MIN(squares, UINT32_MAX));
        if (flood->next == flood->wave.count) begin_next_wave(flood);
    }
    return is_over(flood);
}

static inline unsigned ways_back(const MazeFlood *flood, const Maze *maze, Square square) {
    static const uint8_t NEARER[] = {0, 3, 1, 2};
    const uint8_t *marks = flood->marks;
    const unsigned nearer = NEARER[pairs_get(marks, square)];
    const Square cols = (Square)maze->cols, last = maze_squares(maze) - 1;
    const unsigned ways = (unsigned)(pairs_get(marks, MIN(square + 1, last)) == nearer) << MAZE_EAST |
                          (unsigned)(pairs_get(marks, MIN(square + cols, last)) == nearer) << MAZE_SOUTH |
                          (unsigned)(pairs_get(marks, MIN(square - 1, last)) == nearer) << MAZE_WEST |
                          (unsigned)(pairs_get(marks, MIN(square - cols, last)) == nearer) << MAZE_NORTH;
    return ways & maze_links_at(maze, maze->open, square);
}

bool maze_flood_leads_back(const MazeFlood *flood, const Maze *maze, Square square, MazeDirection direction) {
    return ways_back(flood, maze, square) >> direction & 1U;
}

MazeDirection maze_flood_way_back(const MazeFlood *flood, const Maze *maze, Square square) {
    return maze_first_direction(ways_back(flood, maze, square) | 1U << MAZE_NORTH);
}

uint32_t maze_flood_distance(const MazeFlood *flood, const Maze *maze, Square square) {
    if (square == flood->last) return flood->last_distance;
    uint32_t distance = 0;
    for (; square != flood->origin; distance++) {
        square = maze_neighbor(maze, square, maze_flood_way_back(flood, maze, square));
    }
    return distance;
}

bool maze_flood_route(const MazeFlood *flood, const Maze *maze, Square square, MazeRoute *route, Error *error) {
    if (!maze_route_create(route, maze_flood_distance(flood, maze, square), error)) return false;
    const Square cols = (Square)maze->cols, steps[] = {1, cols, 0U - 1, 0U - cols};
    for (size_t move = route->count; move > 0; move--) {
        const MazeDirection back = maze_first_direction(ways_back(flood, maze, square));
        pairs_put(route->moves, move - 1, maze_opposite(back));
        square += steps[back];
    }
    return true;
}
