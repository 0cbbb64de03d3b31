#include "games/maze/rules/flood.h"

#include <string.h>

/* An entry of the queue holds, from the top: a distance, a square, and its sides that do not lead
 * straight back. */
enum {
    MARKS = 3,
    DISTANCE_SHIFT = 32,
    SHORTEST_QUEUE = 512,
};

/* The fields of an entry do not overlap, so one addition makes a neighbour's entry from a
 * square's: it adds one to the distance, moves the square, and fills in the sides. The additions
 * for a set of exits are packed at the front of its row. */
static void list_onward(MazeFlood *flood, const Maze *maze) {
    for (unsigned exits = 0; exits <= ALL_DIRECTIONS; exits++) {
        int count = 0;
        for (unsigned left = exits; left != 0; left &= left - 1) {
            const MazeDirection way = maze_first_direction(left);
            const int64_t step = maze_dx(way) + (int64_t)maze_dy(way) * maze->cols;
            const unsigned sides = ALL_DIRECTIONS ^ (1U << maze_opposite(way));
            flood->onward[exits][count++] =
                (UINT64_C(1) << DISTANCE_SHIFT) + ((uint64_t)step << MAZE_DIRECTIONS) + sides;
        }
    }
}

bool maze_flood_start(MazeFlood *flood, const Maze *maze, Square origin, Square target,
                      Error *error) {
    *flood = (MazeFlood){
        .origin = origin, .target = target, .marks = pairs_new(maze_squares(maze), error)};
    if (!flood->marks)
        return false;
    if (maze_is_square(maze))
        list_onward(flood, maze);
    ARRAY_RESERVE(&flood->queue, SHORTEST_QUEUE);
    ARRAY_PUSH(&flood->queue, origin << MAZE_DIRECTIONS | ALL_DIRECTIONS);
    return true;
}

void maze_flood_free(MazeFlood *flood) {
    free(flood->marks);
    ARRAY_FREE(&flood->queue);
    *flood = (MazeFlood){0};
}

Square maze_flood_waiting(const MazeFlood *flood, size_t position) {
    return (uint32_t)flood->queue.items[flood->next + position] >> MAZE_DIRECTIONS;
}

static bool is_over(const MazeFlood *flood) {
    return flood->next == flood->queue.count ||
           (flood->target != NO_SQUARE && maze_flood_reached(flood, flood->target));
}

/* Returns how many squares can be explored before the queue might be full. */
static size_t make_room(MazeFlood *flood) {
    if (flood->queue.count > flood->queue.capacity / 2) {
        flood->queue.count -= flood->next;
        memmove(flood->queue.items, flood->queue.items + flood->next,
                flood->queue.count * sizeof *flood->queue.items);
        flood->next = 0;
        ARRAY_RESERVE(&flood->queue, MAZE_DIRECTIONS * flood->queue.count);
    }
    return (flood->queue.capacity - flood->queue.count) / MAZE_DIRECTIONS;
}

/* Returns how many squares it explored. A square's four entries are written whatever its exits, and
 * only the real ones kept: a branch on them would be guessed wrong at every junction. */
static size_t explore(MazeFlood *flood, const Maze *whole, size_t most) {
    const Maze maze = *whole; /* local copies, which the byte stores cannot alias */
    const Square target = flood->target;
    uint8_t *const marks = flood->marks;
    uint64_t *head = flood->queue.items + flood->next;
    uint64_t *tail = flood->queue.items + flood->queue.count;
    uint64_t last = 0;
    size_t left = most;
    while (head < tail && left > 0) {
        const uint64_t entry = *head++;
        const Square square = (uint32_t)entry >> MAZE_DIRECTIONS;
        if (pairs_get(marks, square) != 0)
            continue;
        const unsigned mark = 1 + (uint32_t)(entry >> DISTANCE_SHIFT) % MARKS;
        const unsigned exits = maze_square_links_at(&maze, maze.open, square) & (unsigned)entry;
        marks[square / PAIRS_PER_BYTE] |= (uint8_t)(mark << (square % PAIRS_PER_BYTE * 2));
        last = entry & ~(uint64_t)ALL_DIRECTIONS;
#pragma GCC unroll 4
        for (int i = 0; i < MAZE_DIRECTIONS; i++)
            tail[i] = last + flood->onward[exits][i];
        tail += maze_count_directions(exits);
        left--;
        if (square == target)
            break;
    }
    flood->next = (size_t)(head - flood->queue.items);
    flood->queue.count = (size_t)(tail - flood->queue.items);
    if (left == most)
        return 0;
    flood->last = (uint32_t)last >> MAZE_DIRECTIONS;
    flood->last_distance = (uint32_t)(last >> DISTANCE_SHIFT);
    flood->explored += (uint32_t)(most - left);
    return most - left;
}

/* The same for one cell of any grid, whose entries leave their sides empty. */
static size_t explore_on_grid(MazeFlood *flood, const Maze *maze) {
    const uint64_t entry = flood->queue.items[flood->next++];
    const MazeCell cell = (uint32_t)entry >> MAZE_DIRECTIONS;
    if (maze_flood_reached(flood, cell))
        return 0;
    flood->last = cell;
    flood->last_distance = (uint32_t)(entry >> DISTANCE_SHIFT);
    flood->explored++;
    pairs_put(flood->marks, cell, 1 + flood->last_distance % MARKS);
    GridNeighbors around;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    const uint64_t further = (uint64_t)(flood->last_distance + 1) << DISTANCE_SHIFT;
    for (unsigned exits = maze_links_among(maze, maze->open, cell, &around); exits != 0;
         exits &= exits - 1) {
        const MazeCell next = around.cells[maze_first_direction(exits)];
        if (!maze_flood_reached(flood, next))
            ARRAY_PUSH(&flood->queue, further | next << MAZE_DIRECTIONS);
    }
    return 1;
}

bool maze_flood_run(MazeFlood *flood, const Maze *maze, uint64_t squares) {
    while (squares > 0 && !is_over(flood)) {
        const size_t room = make_room(flood);
        squares -= maze_is_square(maze) ? explore(flood, maze, (size_t)MIN(squares, room))
                                        : explore_on_grid(flood, maze);
    }
    return is_over(flood);
}

static unsigned exits_to_mark(const MazeFlood *flood, const Maze *maze, MazeCell cell,
                              unsigned mark) {
    GridNeighbors around;
    unsigned found = 0;
    maze->grid.vtable->neighbors(&maze->grid, cell, &around);
    for (unsigned exits = maze_links_among(maze, maze->open, cell, &around); exits != 0;
         exits &= exits - 1) {
        const MazeDirection side = maze_first_direction(exits);
        found |= (unsigned)(pairs_get(flood->marks, around.cells[side]) == mark) << side;
    }
    return found;
}

/* The open sides whose neighbour is one nearer to the origin. Marks go round 1, 2, 3, so NEARER
 * gives the one before each. A neighbour outside the maze is clamped into it rather than tested
 * for: that side is a wall, so whatever is read there is masked away. */
static inline unsigned ways_back(const MazeFlood *flood, const Maze *maze, Square square) {
    static const uint8_t NEARER[] = {0, 3, 1, 2};
    const uint8_t *marks = flood->marks;
    const unsigned nearer = NEARER[pairs_get(marks, square)];
    if (!maze_is_square(maze))
        return exits_to_mark(flood, maze, square, nearer);
    const Square cols = (Square)maze->cols;
    const Square last = maze_squares(maze) - 1;
    const unsigned ways =
        (unsigned)(pairs_get(marks, MIN(square + 1, last)) == nearer) << MAZE_EAST |
        (unsigned)(pairs_get(marks, MIN(square + cols, last)) == nearer) << MAZE_SOUTH |
        (unsigned)(pairs_get(marks, MIN(square - 1, last)) == nearer) << MAZE_WEST |
        (unsigned)(pairs_get(marks, MIN(square - cols, last)) == nearer) << MAZE_NORTH;
    return ways & maze_square_links_at(maze, maze->open, square);
}

bool maze_flood_leads_back(const MazeFlood *flood, const Maze *maze, Square square,
                           MazeDirection direction) {
    return maze_has_direction(ways_back(flood, maze, square), direction);
}

MazeDirection maze_flood_way_back(const MazeFlood *flood, const Maze *maze, Square square) {
    const unsigned ways = ways_back(flood, maze, square);
    return ways != 0 ? maze_first_direction(ways) : MAZE_NORTH;
}

uint32_t maze_flood_distance(const MazeFlood *flood, const Maze *maze, Square square) {
    if (square == flood->last)
        return flood->last_distance;
    uint32_t distance = 0;
    for (; square != flood->origin; distance++) {
        square = maze_neighbor(maze, square, maze_flood_way_back(flood, maze, square));
    }
    return distance;
}

bool maze_flood_route(const MazeFlood *flood, const Maze *maze, Square square, MazeRoute *route,
                      Error *error) {
    if (!maze_route_create(route, maze, maze_flood_distance(flood, maze, square), error))
        return false;
    const Square cols = (Square)maze->cols;
    const Square steps[] = {1, cols, 0U - 1, 0U - cols};
    for (size_t move = route->count; move > 0; move--) {
        const MazeDirection back = maze_first_direction(ways_back(flood, maze, square));
        maze_route_put(route, move - 1, maze_back(maze, square, back), back);
        square = maze_is_square(maze) ? square + steps[back] : maze_neighbor(maze, square, back);
    }
    return true;
}
