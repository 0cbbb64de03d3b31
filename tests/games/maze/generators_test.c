#include "mazes.h"

static const int SIZES[][2] = {{1, 1}, {1, 9}, {9, 1},  {2, 2},  {3, 8},
                               {7, 7}, {8, 5}, {16, 9}, {60, 2}, {2, 51}};

static int count_dead_ends(const Maze *maze) {
    int count = 0;
    for (Square square = 0; square < maze_squares(maze); square++) {
        count += __builtin_popcount(maze_links_at(maze, maze->open, square)) == 1;
    }
    return count;
}

/* The number of parts that the links join the open squares into. */
static int count_parts(const Maze *maze) {
    int parts = 0;
    bool *seen = memory_new(maze_squares(maze), sizeof *seen);
    for (Square first = 0; first < maze_squares(maze); first++) {
        if (seen[first] || maze_is_solid(maze, first))
            continue;
        int *distances = distances_along(maze, maze->open, first);
        for (Square square = 0; square < maze_squares(maze); square++)
            seen[square] |= distances[square] >= 0;
        free(distances);
        parts++;
    }
    free(seen);
    return parts;
}

static void every_generator_makes_a_connected_closed_maze_with_no_loops(void **state) {
    for (MazeGenerator generator = 0; generator < GENERATOR_COUNT; generator++) {
        for (int i = 0; i < COUNT_OF(SIZES) * 20; i++) {
            Maze maze =
                maze_from((MazeRecipe){SIZES[i / 20][0], SIZES[i / 20][1], (uint64_t)i, generator});
            assert_true(maze_check(&maze, NULL));
            assert_true(maze.start == 0 && maze.finish == maze_squares(&maze) - 1);
            assert_int_equal(count_links(&maze, maze.open), maze_squares(&maze) - 1);
            assert_int_equal(count_parts(&maze), 1);
            maze_free(&maze);
        }
    }
}

static void each_part_of_a_shape_becomes_one_maze_with_no_loops(void **state) {
    for (MazeGenerator generator = 0; generator < GENERATOR_COUNT; generator++) {
        for (uint64_t seed = 0; seed < 20; seed++) {
            Maze maze = maze_with_shape((MazeRecipe){9, 8, seed, generator});
            const int parts = count_parts(&maze);
            const int links = count_links(&maze, maze.open);
            int open_squares = 0;
            for (Square square = 0; square < 72; square++)
                open_squares += !maze_is_solid(&maze, square);
            assert_true(maze_check(&maze, NULL));
            assert_int_equal(links, open_squares - parts);
            maze_open_all(&maze);
            assert_int_equal(parts, count_parts(&maze));
            maze_free(&maze);
        }
    }
}

/* With 191 degrees of freedom, chi-squared passes 270 about once in 7,000 fair trials. */
static void wilsons_is_uniform_over_the_192_mazes_of_3_by_3(void **state) {
    enum {
        MAZES = 192,
        EACH = 500,
    };
    int *counts = memory_new(1 << 18, sizeof *counts);
    int kinds = 0;
    for (uint64_t seed = 0; seed < MAZES * EACH; seed++) {
        Maze maze = maze_from((MazeRecipe){3, 3, seed, GENERATOR_WILSON});
        counts[maze.open.pairs[0] | maze.open.pairs[1] << 8 | maze.open.pairs[2] << 16]++;
        maze_free(&maze);
    }
    double chi_squared = 0;
    for (int i = 0; i < 1 << 18; i++) {
        kinds += counts[i] > 0;
        if (counts[i] > 0)
            chi_squared += (double)(counts[i] - EACH) * (counts[i] - EACH) / EACH;
    }
    assert_int_equal(kinds, MAZES);
    assert_true(chi_squared < 270);
    free(counts);
}

/* A uniform tree on a long ladder has a given rung with the chance 1 / sqrt(3): the resistance
 * across it. */
static void wilsons_stays_uniform_and_quick_on_a_thin_strip(void **state) {
    Maze maze = maze_from((MazeRecipe){40000, 2, 1, GENERATOR_WILSON});
    int rungs = 0;
    for (Square square = 0; square < 40000; square++)
        rungs += maze_is_open(&maze, square, MAZE_SOUTH);
    assert_in_range(rungs, 23094 - 300, 23094 + 300);
    maze_free(&maze);
}

/* Dead ends in a thousand squares. Theory gives 295 for a uniform tree, 278 for sidewinder and 250
 * for binary tree; the others are as measured, and keep one generator from standing in for another.
 */
static void each_generator_has_its_own_texture(void **state) {
    const int shares[GENERATOR_COUNT] = {100, 295, 306, 357, 295, 94, 268, 278, 250, 180};
    for (MazeGenerator generator = 0; generator < GENERATOR_COUNT; generator++) {
        Maze maze = maze_from((MazeRecipe){251, 200, 1, generator});
        assert_int_equal(maze_count_dead_ends(&maze), count_dead_ends(&maze));
        assert_in_range(count_dead_ends(&maze) * 1000 / (251 * 200), shares[generator] - 6,
                        shares[generator] + 6);
        maze_free(&maze);
    }
}

static void loops_open_that_share_of_the_dead_ends(void **state) {
    for (MazeGenerator generator = 0; generator < GENERATOR_COUNT; generator++) {
        Maze perfect = maze_from((MazeRecipe){31, 20, 5, generator});
        for (int loops = 10; loops <= 100; loops += 15) {
            Maze maze = maze_from((MazeRecipe){31, 20, 5, generator, loops});
            const int before = count_dead_ends(&perfect);
            const int left = before - (before * loops + 50) / 100;
            assert_true(maze_check(&maze, NULL));
            assert_in_range(count_dead_ends(&maze), left, left + (loops < 100));
            for (size_t i = 0; i < pairs_size(31 * 20); i++)
                assert_int_equal(perfect.open.pairs[i] & ~maze.open.pairs[i], 0);
            maze_free(&maze);
        }
        maze_free(&perfect);
    }
    Maze corridor = maze_from((MazeRecipe){7, 1, 1, GENERATOR_PRIM, 100});
    assert_true(maze_check(&corridor, NULL));
    maze_free(&corridor);
}

/* Share codes and ghosts depend on these numbers. */
static void a_seed_gives_the_same_maze_everywhere(void **state) {
    const uint64_t prints[GENERATOR_COUNT] = {
        0x1C70C95F785298E4, 0x8BF5AE7CEE6B7200, 0x48B78FE751D8F487, 0xC026277ECD2DD863,
        0x2C6FDD13D89163D6, 0x68ECA5D41EAFD9B7, 0xADA3B0758D1F5F18, 0xE4D579F6854EBF2E,
        0x904039C63357F5B0, 0x839F4E60A4057FC0,
    };
    for (MazeGenerator generator = 0; generator < GENERATOR_COUNT; generator++) {
        Maze maze = maze_from((MazeRecipe){32, 20, 1, generator, generator * 5});
        assert_int_equal(maze_fingerprint(&maze), prints[generator]);
        maze_free(&maze);
    }
}

static void a_watched_generator_makes_the_same_maze_and_visits_every_square(void **state) {
    for (int i = 0; i < GENERATOR_COUNT * COUNT_OF(SIZES); i++) {
        const MazeRecipe recipe = {SIZES[i / 10][0], SIZES[i / 10][1], (uint64_t)i,
                                   (MazeGenerator)(i % 10), i % 3 * 40};
        Maze whole = maze_from(recipe);
        Maze stepped;
        MazeCarver carver;
        assert_true(maze_create(&stepped, recipe.cols, recipe.rows, NULL));
        assert_true(maze_carver_start(&carver, &stepped, &recipe, true, NULL));
        while (maze_carver_run(&carver, 1, NULL) == CARVING)
            continue;
        assert_true(maze_equal(&whole, &stepped));
        if (maze_squares(&whole) > 1)
            assert_int_equal(carver.trace.visited, maze_squares(&whole));
        assert_int_equal(carver.trace.frontier, 0);
        maze_carver_free(&carver);
        maze_free(&whole);
        maze_free(&stepped);
    }
}

/* Past one tile of 128 x 128, Kruskal's takes a short cut when nobody watches. */
static void kruskal_by_tiles_makes_the_same_maze_as_wall_by_wall(void **state) {
    const int sizes[][2] = {{129, 128}, {300, 257}, {256, 256}, {1, 20000}, {9000, 2}};
    for (int i = 0; i < GRID_KINDS * COUNT_OF(sizes); i++) {
        const GridKind grid = (GridKind)(i % GRID_KINDS);
        const int *size = sizes[i / GRID_KINDS];
        const int rings = 70 + 8 * i;
        const MazeRecipe recipe = {grid == GRID_CIRCLE ? rings : size[0] + (grid == GRID_TRIANGLE),
                                   grid == GRID_CIRCLE ? rings : size[1], (uint64_t)i,
                                   GENERATOR_KRUSKAL, .grid = grid};
        Maze whole = maze_from(recipe);
        Maze watched;
        MazeCarver carver;
        assert_true(maze_lay_out(&watched, &recipe, NULL, NULL));
        assert_true(maze_carver_start(&carver, &watched, &recipe, true, NULL));
        maze_carver_run(&carver, UINT64_MAX, NULL);
        assert_true(maze_equal(&whole, &watched));
        maze_carver_free(&carver);
        maze_free(&whole);
        maze_free(&watched);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_makes_a_connected_closed_maze_with_no_loops),
        cmocka_unit_test(each_part_of_a_shape_becomes_one_maze_with_no_loops),
        cmocka_unit_test(wilsons_is_uniform_over_the_192_mazes_of_3_by_3),
        cmocka_unit_test(wilsons_stays_uniform_and_quick_on_a_thin_strip),
        cmocka_unit_test(each_generator_has_its_own_texture),
        cmocka_unit_test(loops_open_that_share_of_the_dead_ends),
        cmocka_unit_test(a_seed_gives_the_same_maze_everywhere),
        cmocka_unit_test(a_watched_generator_makes_the_same_maze_and_visits_every_square),
        cmocka_unit_test(kruskal_by_tiles_makes_the_same_maze_as_wall_by_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
