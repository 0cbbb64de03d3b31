#include "games/maze/rules/backtracker.h"

/* Twelve lots share out evenly among one, two, three or four directions. */
enum { LOTS = 12, DIRECTION_SETS = 1 << MAZE_DIRECTIONS, ALL_DIRECTIONS = DIRECTION_SETS - 1 };

/* For each set of directions, its members in turn. */
static const uint8_t DRAWN[DIRECTION_SETS][LOTS] = {
    {0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
    {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1},
    {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
    {0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2},
    {1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2},
    {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2},
    {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3},
    {0, 3, 0, 3, 0, 3, 0, 3, 0, 3, 0, 3},
    {1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3},
    {0, 1, 3, 0, 1, 3, 0, 1, 3, 0, 1, 3},
    {2, 3, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3},
    {0, 2, 3, 0, 2, 3, 0, 2, 3, 0, 2, 3},
    {1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3},
    {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3},
};

/* A row of `visited` has one bit of rim, which also serves the row after it. */
static uint32_t rim_width(const Maze *maze) { return (uint32_t)maze->cols + 1; }

static uint32_t rim_index(const Maze *maze, Square square) {
    return rim_width(maze) + square + (uint32_t)maze_row(maze, square);
}

static void mark_out_of_bounds(const Maze *maze, uint8_t *visited) {
    const uint32_t width = rim_width(maze), rows = (uint32_t)maze->rows;
    for (uint32_t col = 0; col < width; col++) {
        bits_set(visited, col);
        bits_set(visited, (rows + 1) * width + col);
    }
    for (uint32_t row = 1; row <= rows; row++) bits_set(visited, (row + 1) * width - 1);
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        if (maze_is_solid(maze, square)) bits_set(visited, rim_index(maze, square));
    }
}

bool maze_backtracker_start(MazeBacktracker *carver, Maze *maze, uint64_t seed, Error *error) {
    *carver = (MazeBacktracker){.maze = maze, .random = random_seeded(seed), .here = maze->start};
    carver->visited = bits_new((size_t)rim_width(maze) * ((size_t)maze->rows + 2), error);
    if (!carver->visited || !maze_route_create(&carver->stack, maze_squares(maze), error)) return false;
    carver->stack.count = 0;
    mark_out_of_bounds(maze, carver->visited);
    bits_set(carver->visited, rim_index(maze, maze->start));
    return true;
}

void maze_backtracker_free(MazeBacktracker *carver) {
    free(carver->visited);
    maze_route_free(&carver->stack);
    *carver = (MazeBacktracker){0};
}

static unsigned unvisited_around(const uint8_t *visited, uint32_t at, uint32_t width) {
    return ALL_DIRECTIONS ^ (bits_get(visited, at + 1) << MAZE_EAST | bits_get(visited, at + width) << MAZE_SOUTH |
                             bits_get(visited, at - 1) << MAZE_WEST | bits_get(visited, at - width) << MAZE_NORTH);
}

bool maze_backtracker_run(MazeBacktracker *carver, uint64_t steps) {
    MazeBacktracker now = *carver; /* local copies, which the byte stores below cannot alias */
    Maze maze = *now.maze;
    const uint32_t width = rim_width(&maze), cols = (uint32_t)maze.cols;
    const uint32_t rim_step[] = {1, width, 0U - 1, 0U - width}, square_step[] = {1, cols, 0U - 1, 0U - cols};
    uint32_t at = rim_index(&maze, now.here);
    for (; steps > 0 && !now.done; steps--) {
        const unsigned choices = unvisited_around(now.visited, at, width);
        MazeDirection direction;
        if (choices != 0) {
            direction = (MazeDirection)DRAWN[choices][random_below(&now.random, LOTS)];
            maze_carve(&maze, now.here, direction);
            bits_set(now.visited, at + rim_step[direction]);
            pairs_put(now.stack.moves, now.stack.count++, direction);
        } else if (now.stack.count > 0) {
            direction = maze_opposite(maze_route_at(&now.stack, --now.stack.count));
        } else {
            now.done = true;
            break;
        }
        at += rim_step[direction];
        now.here += square_step[direction];
    }
    *carver = now;
    return now.done;
}

bool maze_generate(Maze *maze, int cols, int rows, uint64_t seed, Error *error) {
    MazeBacktracker carver = {0};
    const bool made = maze_create(maze, cols, rows, error) && maze_backtracker_start(&carver, maze, seed, error) &&
                      maze_backtracker_run(&carver, UINT64_MAX);
    maze_backtracker_free(&carver);
    if (!made) maze_free(maze);
    return made;
}
