#include "games/maze/rules/backtracker.h"
#include "mazes.h"

static void a_generated_maze_is_connected_and_closed_with_no_loops(void **state) {
    const int sizes[][2] = {{1, 1}, {1, 9}, {9, 1}, {2, 2}, {3, 8}, {7, 7}, {16, 9}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (uint64_t seed = 0; seed < 20; seed++) {
            Maze maze;
            assert_true(maze_generate(&maze, sizes[i][0], sizes[i][1], seed, NULL));
            assert_true(maze_check(&maze, NULL));
            assert_int_equal(count_links(&maze, maze.open), maze_squares(&maze) - 1);
            int *distances = distances_along(&maze, maze.open, 0);
            for (Square square = 0; square < maze_squares(&maze); square++) assert_true(distances[square] >= 0);
            free(distances);
            maze_free(&maze);
        }
    }
}

/* Share codes and the names of leader boards depend on this number. */
static void a_seed_gives_the_same_maze_everywhere(void **state) {
    Maze maze, other;
    assert_true(maze_generate(&maze, 32, 20, 1, NULL) && maze_generate(&other, 32, 20, 2, NULL));
    assert_int_equal(maze_fingerprint(&maze), UINT64_C(0x3F044325D18DE8A1));
    assert_int_not_equal(maze_fingerprint(&maze), maze_fingerprint(&other));
    maze_free(&maze);
    maze_free(&other);
}

static void carving_step_by_step_gives_the_same_maze(void **state) {
    Maze whole, stepped;
    MazeBacktracker carver;
    assert_true(maze_generate(&whole, 13, 6, 5, NULL) && maze_create(&stepped, 13, 6, NULL));
    assert_true(maze_backtracker_start(&carver, &stepped, 5, NULL));
    int steps = 0;
    while (!maze_backtracker_run(&carver, 1)) steps++;
    assert_int_equal(steps, 2 * (13 * 6 - 1));
    assert_memory_equal(whole.open.pairs, stepped.open.pairs, pairs_size(13 * 6));
    maze_backtracker_free(&carver);
    maze_free(&whole);
    maze_free(&stepped);
}

static void carving_goes_round_solid_squares(void **state) {
    Maze maze;
    MazeBacktracker carver;
    assert_true(maze_create(&maze, 5, 5, NULL));
    maze.solid = bits_new(25, NULL);
    for (int col = 1; col < 5; col++) bits_set(maze.solid, maze_square(&maze, col, 2));
    assert_true(maze_backtracker_start(&carver, &maze, 3, NULL) && maze_backtracker_run(&carver, UINT64_MAX));
    assert_true(maze_check(&maze, NULL));
    assert_int_equal(count_links(&maze, maze.open), 25 - 4 - 1);
    maze_backtracker_free(&carver);
    maze_free(&maze);
}

static void sizes_past_the_limit_are_refused(void **state) {
    Error error;
    assert_true(maze_check_size(10000, 10000, MAZE_MAX_SQUARES, &error));
    assert_false(maze_check_size(10000, 10001, MAZE_MAX_SQUARES, &error));
    assert_false(maze_check_size(INT64_MAX, INT64_MAX, MAZE_MAX_SQUARES, &error));
    assert_false(maze_check_size(2001, 2000, MAZE_MAX_PLAYED_SQUARES, &error));
    assert_contains(error.message, "the limit in the window is 4,000,000 squares");
}

static void the_flood_finds_a_shortest_way_through_openings(void **state) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Maze maze = maze_with_loops(11, 8, seed);
        const Square from = (Square)(seed * 7 % 88), to = (Square)(seed * 13 % 88);
        int *distances = distances_along(&maze, maze.open, from);
        MazeFlood flood;
        MazeRoute route;
        assert_true(maze_flood_start(&flood, &maze, from, to, NULL));
        while (!maze_flood_run(&flood, &maze, seed % 2 ? 1 : UINT64_MAX)) continue;
        assert_true(maze_flood_route(&flood, &maze, to, &route, NULL));
        assert_int_equal(route.count, distances[to]);
        Square square = from;
        for (size_t i = 0; i < route.count; i++) {
            assert_true(maze_is_open(&maze, square, maze_route_at(&route, i)));
            square = maze_neighbor(&maze, square, maze_route_at(&route, i));
        }
        assert_int_equal(square, to);
        free(distances);
        maze_route_free(&route);
        maze_flood_free(&flood);
        maze_free(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_maze_is_connected_and_closed_with_no_loops),
        cmocka_unit_test(a_seed_gives_the_same_maze_everywhere),
        cmocka_unit_test(carving_step_by_step_gives_the_same_maze),
        cmocka_unit_test(carving_goes_round_solid_squares),
        cmocka_unit_test(sizes_past_the_limit_are_refused),
        cmocka_unit_test(the_flood_finds_a_shortest_way_through_openings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
