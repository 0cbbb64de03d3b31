#include "mazes.h"

#include "games/maze/formats/letters.h"
#include "games/maze/rules/backtracker.h"

bool try_maze(const char *letters, Maze *maze, Error *error) {
    Text text;
    assert_ok(text_decode(letters, strlen(letters), &text, error), error);
    const bool read = maze_letters_read(&text, MAZE_MAX_SQUARES, maze, error);
    text_free(&text);
    return read;
}

Maze maze_of(const char *letters) {
    Maze maze;
    Error error;
    assert_ok(try_maze(letters, &maze, &error), &error);
    return maze;
}

MazeWalk walk_of(const char *letters) {
    Maze maze = maze_of(letters);
    MazeWalk walk;
    assert_true(maze_walk_start(&walk, &maze, &(MazeOrigin){.name = {"test.maze"}}, NULL));
    return walk;
}

Maze maze_with_loops(int cols, int rows, uint64_t seed) {
    Maze maze;
    Random random = random_seeded(seed);
    assert_true(maze_generate(&maze, cols, rows, seed, NULL));
    for (int i = 0; i < cols * rows / 3; i++) {
        const int col = random_between(&random, 0, cols - 2), row = random_between(&random, 0, rows - 2);
        maze_carve(&maze, maze_square(&maze, col, row), i % 2 ? MAZE_EAST : MAZE_SOUTH);
    }
    return maze;
}

int walk_along(MazeWalk *walk, const char *moves) {
    static const char LETTERS[] = "ESWN";
    int taken = 0;
    for (; *moves; moves++) taken += maze_walk_step(walk, (MazeDirection)(strchr(LETTERS, *moves) - LETTERS));
    return taken;
}

int *distances_along(const Maze *maze, MazeLinks links, Square from) {
    int *distances = memory_new(maze_squares(maze), sizeof *distances);
    for (Square square = 0; square < maze_squares(maze); square++) distances[square] = square == from ? 0 : -1;
    for (bool changed = true; changed;) {
        changed = false;
        for (Square square = 0; square < maze_squares(maze); square++) {
            for (MazeDirection way = MAZE_EAST; distances[square] >= 0 && way < MAZE_DIRECTIONS; way++) {
                if (!maze_is_linked(maze, links, square, way)) continue;
                int *next = &distances[maze_neighbor(maze, square, way)];
                if (*next >= 0 && *next <= distances[square] + 1) continue;
                *next = distances[square] + 1;
                changed = true;
            }
        }
    }
    return distances;
}

int count_links(const Maze *maze, MazeLinks links) {
    int count = 0;
    for (size_t link = 0; link < 2 * (size_t)maze_squares(maze); link++) count += (int)bits_get(links.pairs, link);
    return count;
}
