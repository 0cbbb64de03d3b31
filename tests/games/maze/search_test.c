#include "games/maze/rules/search.h"
#include "mazes.h"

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
        const Square from = (Square)(seed * 7 % 88);
        const Square to = (Square)(seed * 13 % 88);
        int *distances = distances_along(&maze, maze.open, from);
        MazeFlood flood;
        MazeRoute route;
        assert_true(maze_flood_start(&flood, &maze, from, to, NULL));
        while (!maze_flood_run(&flood, &maze, seed % 2 ? 1 : UINT64_MAX))
            continue;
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

static void assert_way_is_sound(const Maze *maze, const MazeRoute *way) {
    uint8_t *seen = bits_new(maze_squares(maze), NULL);
    Square square = maze->start;
    for (size_t i = 0; i < way->count; i++) {
        bits_set(seen, square);
        assert_true(maze_is_open(maze, square, maze_route_at(way, i)));
        square = maze_neighbor(maze, square, maze_route_at(way, i));
        assert_false(bits_get(seen, square));
    }
    assert_int_equal(square, maze->finish);
    free(seen);
}

/* Perfect, braided, shaped, or with walls at random; the ends are anywhere. */
static Maze any_maze(uint64_t seed) {
    Random random = random_seeded(seed);
    const MazeRecipe recipe = {random_between(&random, 1, 10), random_between(&random, 1, 10), seed,
                               (MazeGenerator)(seed / 4 % GENERATOR_COUNT), seed % 4 == 0 ? 0 : 60};
    Maze maze = seed % 4 == 2 ? maze_with_shape(recipe) : maze_from(recipe);
    if (seed % 4 == 2)
        return maze;
    maze.start = random_below(&random, maze_squares(&maze));
    maze.finish = random_below(&random, maze_squares(&maze));
    if (seed % 4 == 3)
        maze_open_all(&maze);
    for (size_t link = 0; seed % 4 == 3 && link < 2 * maze_squares(&maze); link++) {
        if (random_below(&random, 10) < seed % 7)
            bits_clear(maze.open.pairs, link);
    }
    return maze;
}

static void every_solver_ends_and_its_way_goes_only_through_openings(void **state) {
    int circles = 0;
    int unsolvable = 0;
    for (uint64_t seed = 0; seed < 800; seed++) {
        Maze maze = any_maze(seed);
        int *distances = distances_along(&maze, maze.open, maze.start);
        const int shortest = distances[maze.finish];
        unsolvable += shortest < 0;
        for (MazeSolver solver = 0; solver < SOLVER_COUNT; solver++) {
            MazeSearch search;
            assert_true(maze_search_start(&search, &maze, solver, false, NULL));
            const MazeOutcome outcome = maze_search_run(&search, 4 * maze_squares(&maze) + 1, NULL);
            if (outcome == SEARCH_CIRCLED) {
                assert_true(solver == SOLVER_WALL_FOLLOWER && seed % 4 != 0);
                circles += shortest >= 0;
            } else {
                assert_int_equal(outcome, shortest < 0 ? SEARCH_NO_WAY : SEARCH_FOUND);
            }
            if (outcome == SEARCH_FOUND)
                assert_way_is_sound(&maze, &search.way);
            if (outcome == SEARCH_FOUND && (solver == SOLVER_BFS || solver == SOLVER_A_STAR)) {
                assert_int_equal(search.way.count, shortest);
            }
            maze_search_free(&search);
        }
        free(distances);
        maze_free(&maze);
    }
    assert_true(circles > 10 && unsolvable > 10);
}

static void a_watched_search_finds_the_same_way_and_counts_its_marks(void **state) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Maze maze = any_maze(seed);
        for (MazeSolver solver = 0; solver < SOLVER_COUNT; solver++) {
            MazeSearch whole;
            MazeSearch watched;
            assert_true(maze_search_start(&whole, &maze, solver, false, NULL));
            assert_true(maze_search_start(&watched, &maze, solver, true, NULL));
            while (maze_search_run(&watched, 1, NULL) == SEARCH_GOING)
                continue;
            assert_int_equal(maze_search_run(&whole, UINT64_MAX, NULL), watched.outcome);
            assert_int_equal(whole.way.count, watched.way.count);
            for (size_t i = 0; i < whole.way.count; i++) {
                assert_int_equal(maze_route_at(&whole.way, i), maze_route_at(&watched.way, i));
            }
            uint32_t counts[MARK_COUNT] = {0};
            for (Square square = 0; square < maze_squares(&maze); square++)
                counts[pairs_get(watched.trace.marks, square)]++;
            assert_int_equal(watched.trace.frontier, counts[MARK_FRONTIER]);
            assert_int_equal(watched.trace.visited, counts[MARK_VISITED]);
            maze_search_free(&whole);
            maze_search_free(&watched);
        }
        maze_free(&maze);
    }
}

static void a_star_goes_straight_across_an_empty_room(void **state) {
    Maze maze;
    MazeSearch search;
    assert_true(maze_create(&maze, 30, 20, NULL));
    maze_open_all(&maze);
    assert_true(maze_search_start(&search, &maze, SOLVER_A_STAR, false, NULL));
    assert_int_equal(maze_search_run(&search, 29 + 19 + 1, NULL), SEARCH_FOUND);
    maze_search_free(&search);
    maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_past_the_limit_are_refused),
        cmocka_unit_test(the_flood_finds_a_shortest_way_through_openings),
        cmocka_unit_test(every_solver_ends_and_its_way_goes_only_through_openings),
        cmocka_unit_test(a_watched_search_finds_the_same_way_and_counts_its_marks),
        cmocka_unit_test(a_star_goes_straight_across_an_empty_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
