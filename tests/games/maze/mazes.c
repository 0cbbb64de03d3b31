#include "mazes.h"

#include "games/maze/formats/read.h"

bool try_reading(const char *content, MazeOrder order, MazeReading *reading, Error *error) {
    Text text;
    *reading = (MazeReading){MAZE_MAX_SQUARES, order};
    assert_ok(text_decode(content, strlen(content), &text, error), error);
    const bool read = maze_read(&text, reading, error);
    text_free(&text);
    return read;
}

bool try_maze(const char *content, Maze *maze, Error *error) {
    MazeReading reading;
    const bool read = try_reading(content, ORDER_UNSTATED, &reading, error);
    *maze = reading.maze;
    return read;
}

Maze maze_from(MazeRecipe recipe) {
    Maze maze;
    assert_true(maze_generate(&maze, &recipe, NULL));
    return maze;
}

Maze maze_with_shape(MazeRecipe recipe) {
    Maze maze;
    MazeCarver carver;
    Random random = random_seeded(~recipe.seed);
    assert_true(maze_create(&maze, recipe.cols, recipe.rows, NULL));
    for (Square square = 1; square < maze.finish; square++) {
        if (random_below(&random, 10) < 3)
            assert_true(maze_make_solid(&maze, square, NULL));
    }
    assert_true(maze_carver_start(&carver, &maze, &recipe, false, NULL));
    assert_int_equal(maze_carver_run(&carver, UINT64_MAX, NULL), CARVED);
    maze_carver_free(&carver);
    return maze;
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
    Maze maze = maze_from((MazeRecipe){cols, rows, seed});
    Random random = random_seeded(seed);
    for (int i = 0; i < cols * rows / 3; i++) {
        const int col = random_between(&random, 0, cols - 2);
        const int row = random_between(&random, 0, rows - 2);
        maze_carve(&maze, maze_square(&maze, col, row), i % 2 ? MAZE_EAST : MAZE_SOUTH);
    }
    return maze;
}

int walk_along(MazeWalk *walk, const char *moves) {
    static const char LETTERS[] = "ESWN";
    int taken = 0;
    for (; *moves; moves++)
        taken += maze_walk_step(walk, (MazeDirection)(strchr(LETTERS, *moves) - LETTERS));
    return taken;
}

int *distances_along(const Maze *maze, MazeLinks links, Square from) {
    int *distances = memory_new(maze_squares(maze), sizeof *distances);
    for (Square square = 0; square < maze_squares(maze); square++)
        distances[square] = square == from ? 0 : -1;
    for (bool changed = true; changed;) {
        changed = false;
        for (Square square = 0; square < maze_squares(maze); square++) {
            for (MazeDirection way = MAZE_EAST; distances[square] >= 0 && (int)way < GRID_MAX_SIDES;
                 way++) {
                if (!maze_is_linked(maze, links, square, way))
                    continue;
                int *next = &distances[maze_neighbor(maze, square, way)];
                if (*next >= 0 && *next <= distances[square] + 1)
                    continue;
                *next = distances[square] + 1;
                changed = true;
            }
        }
    }
    return distances;
}

int count_links(const Maze *maze, MazeLinks links) {
    int count = 0;
    for (size_t link = 0; link < maze_link_count(maze); link++)
        count += (int)bits_get(links.pairs, link);
    return count;
}
