/* Every grid's geometry, generators, solvers, outlines and difficulties. */
#include "games/maze/rules/bridges.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/rules/rim.h"
#include "games/maze/rules/search.h"
#include "games/maze/rules/strokes.h"
#include "mazes.h"

#include <math.h>

static const MazeGenerator GENERAL[] = {GENERATOR_BACKTRACKER,   GENERATOR_WILSON,
                                        GENERATOR_KRUSKAL,       GENERATOR_PRIM,
                                        GENERATOR_HUNT_AND_KILL, GENERATOR_GROWING_TREE};

static double apart(MazePoint a, MazePoint b) {
    return hypot(a.x - b.x, a.y - b.y);
}

/* A plain search of its own. Returns the distances, -1 for what is not reached. */
static int *distances_from(const Maze *maze, MazeCell origin) {
    int *distances = memory_new(maze_squares(maze), sizeof *distances);
    MazeCell *queue = memory_new(maze_squares(maze), sizeof *queue);
    memset(distances, -1, maze_squares(maze) * sizeof *distances);
    size_t count = 1;
    queue[0] = origin;
    distances[origin] = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned exits = maze_links_at(maze, maze->open, queue[i]);
        for (; exits != 0; exits &= exits - 1) {
            const MazeCell next = maze_neighbor(maze, queue[i], maze_first_direction(exits));
            if (distances[next] < 0) {
                distances[next] = distances[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return distances;
}

static void assert_perfect(const Maze *maze) {
    int *distances = distances_from(maze, maze->start);
    uint32_t ends = 0;
    assert_true(maze_check(maze, NULL));
    for (MazeCell cell = 0; cell < maze_squares(maze); cell++) {
        assert_int_equal(distances[cell] >= 0, !maze_is_solid(maze, cell));
        ends += maze_count_directions(maze_links_at(maze, maze->open, cell));
    }
    assert_int_equal(ends, 2 * (maze_count_cells(maze) - 1));
    free(distances);
}

static void a_circle_has_the_known_rings(void **state) {
    static const uint32_t COUNTS[] = {1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96};
    const Grid grid = grid_make(GRID_CIRCLE, 0, 12);
    for (int ring = 0; ring <= 12; ring++)
        assert_int_equal(grid_row_start(&grid, ring + 1) - grid_row_start(&grid, ring),
                         COUNTS[ring]);
    assert_int_equal(grid.cells, 475);
    assert_false(grid_check_size(GRID_CIRCLE, 0, INT32_MAX, MAZE_MAX_SQUARES, NULL));
    assert_false(grid_check_size(GRID_TRIANGLE, 1, 3, MAZE_MAX_SQUARES, NULL));
}

static void note_cell(void *context, MazeCell cell) {
    bits_set(context, cell);
}

static void neighbors_share_a_wall_and_points_find_their_cell(void **state) {
    for (GridKind kind = GRID_SQUARE; kind < GRID_WEAVE; kind++) {
        const Grid grid = grid_make(kind, 7, kind == GRID_CIRCLE ? 25 : 6);
        for (MazeCell cell = 0; cell < grid.cells; cell++) {
            GridNeighbors around;
            grid.vtable->neighbors(&grid, cell, &around);
            assert_int_equal(
                grid_cell(&grid, grid_place(&grid, cell).col, grid_place(&grid, cell).row), cell);
            for (unsigned sides = around.sides; sides != 0; sides &= sides - 1) {
                const int side = __builtin_ctz(sides);
                const MazeSegment wall = grid.vtable->wall(&grid, cell, side);
                const MazeSegment inward = {.from = wall.from, .to = grid_center(&grid, cell)};
                const MazePoint at = segment_point(&inward, 0.1);
                uint8_t visited[400] = {0};
                grid.vtable->visit(&grid, (MazeArea){at.x, at.y, at.x + 0.01, at.y + 0.01},
                                   note_cell, visited);
                assert_true(bits_get(visited, cell));
                assert_int_equal(grid.vtable->cell_at(&grid, at), cell);
                if (!((around.inner >> side) & 1))
                    continue;
                const MazeCell next = around.cells[side];
                const MazeSegment other = grid.vtable->wall(&grid, next, around.backs[side]);
                assert_true(apart(wall.from, other.to) + apart(wall.to, other.from) < 1e-9);
                assert_true((side < grid.vtable->links_per_cell) !=
                            (around.backs[side] < grid.vtable->links_per_cell));
                assert_true(abs((int)grid.vtable->distance(&grid, cell, 9) -
                                (int)grid.vtable->distance(&grid, next, 9)) <= 1);
            }
        }
    }
}

static void every_maze_is_connected_and_has_no_loop(void **state) {
    static const int SIZES[][2] = {{1, 1}, {2, 1}, {1, 2},  {2, 2},  {3, 3},
                                   {2, 7}, {1, 5}, {60, 1}, {2, 50}, {9, 6}};
    for (GridKind kind = GRID_HEX; kind < GRID_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(SIZES) * COUNT_OF(GENERAL) * 12; i++) {
            const int *size = SIZES[i % COUNT_OF(SIZES)];
            if ((kind == GRID_TRIANGLE && size[0] == 1 && size[1] > 2) ||
                (kind == GRID_CIRCLE && size[1] > 7))
                continue;
            Maze maze = maze_from((MazeRecipe){size[0], size[1], (uint64_t)i,
                                               GENERAL[i / COUNT_OF(SIZES) % COUNT_OF(GENERAL)],
                                               .grid = kind});
            assert_perfect(&maze);
            maze_free(&maze);
        }
    }
}

static void generators_for_squares_say_so(void **state) {
    static const MazeGenerator SQUARE[] = {GENERATOR_ELLER, GENERATOR_DIVISION,
                                           GENERATOR_SIDEWINDER, GENERATOR_BINARY_TREE};
    for (int i = 0; i < COUNT_OF(SQUARE); i++) {
        Maze maze;
        Error error;
        assert_false(maze_generate(
            &maze, &(MazeRecipe){4, 4, 1, SQUARE[i], .grid = (GridKind)(GRID_HEX + i)}, &error));
        assert_contains(error.message, "is for square cells only");
    }
}

static void every_generator_weaves(void **state) {
    for (int i = 0; i < COUNT_OF(GENERAL); i++) {
        Maze maze = maze_from((MazeRecipe){30, 30, 5, GENERAL[i], .grid = GRID_WEAVE});
        int bridges = 0;
        for (MazeCell cell = 0; cell < maze_squares(&maze); cell++)
            bridges += maze_under(&maze, cell) != UNDER_NONE;
        assert_in_range(bridges, 25, 250);
        assert_perfect(&maze);
        maze_free(&maze);
    }
}

static void watching_gives_the_same_maze(void **state) {
    for (int i = 0; i < GRID_KINDS * COUNT_OF(GENERAL); i++) {
        const MazeRecipe recipe = {9,
                                   7,
                                   3,
                                   GENERAL[i / GRID_KINDS],
                                   30,
                                   (GridKind)(i % GRID_KINDS),
                                   i % 2 ? OUTLINE_HEART : OUTLINE_PLAIN,
                                   true};
        Maze maze = maze_from(recipe);
        Maze again;
        MazeCarver carver;
        assert_true(maze_copy(&again, &maze, NULL));
        maze_close_all(&again);
        assert_true(maze_carver_start(&carver, &again, &recipe, true, NULL));
        while (maze_carver_run(&carver, 7, NULL) == CARVING) {
        }
        assert_true(maze_equal(&maze, &again));
        maze_carver_free(&carver);
        maze_free(&again);
        maze_free(&maze);
    }
}

typedef ARRAY(MazeSegment) Chords;

static void add_chords(void *context, const MazeSegment *segment, MazeStrokeKind kind) {
    const int parts = segment->radius > 0 ? 3 : 1;
    for (int i = 0; i < parts; i++) {
        ARRAY_PUSH((Chords *)context, (MazeSegment){segment_point(segment, (double)i / parts),
                                                    segment_point(segment, (i + 1.0) / parts)});
    }
}

static double turn_of(MazePoint a, MazePoint b, MazePoint c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Touching counts, as a way is drawn in halves that end where a wall would stand. */
static bool meet(const MazeSegment *a, const MazeSegment *b) {
    if (fabs(a->from.x - b->from.x) > 3 || fabs(a->from.y - b->from.y) > 3)
        return false;
    const MazePoint from = segment_point(a, -0.05);
    const MazePoint to = segment_point(a, 1.05);
    return turn_of(from, to, b->from) * turn_of(from, to, b->to) < -1e-12 &&
           turn_of(b->from, b->to, from) * turn_of(b->from, b->to, to) < -1e-12;
}

static int count_crossings(const Maze *walled, const Maze *maze, const MazeRoute *way) {
    Chords walls = {0};
    Chords moves = {0};
    int count = 0;
    maze_stroke_walls(walled, true, (MazePen){add_chords, &walls});
    maze_stroke_way(maze, way, (MazePen){add_chords, &moves});
    for (size_t move = 0; move < moves.count; move++) {
        for (size_t wall = 0; wall < walls.count; wall++)
            count += meet(&moves.items[move], &walls.items[wall]);
    }
    ARRAY_FREE(&walls);
    ARRAY_FREE(&moves);
    return count;
}

static void every_solver_finds_a_way_that_crosses_no_wall(void **state) {
    for (int i = 0; i < GRID_KINDS * 12; i++) {
        const int loops = i % 2 ? 60 : 0;
        Maze maze = maze_from((MazeRecipe){8, 6, (uint64_t)i, GENERAL[i / GRID_KINDS / 2], loops,
                                           (GridKind)(i % GRID_KINDS)});
        int *distances = distances_from(&maze, maze.start);
        for (MazeSolver solver = SOLVER_BFS; solver < SOLVER_COUNT; solver++) {
            MazeSearch search;
            assert_true(maze_solve(&search, &maze, solver, (Progress){0}, NULL));
            if (search.outcome != SEARCH_FOUND) {
                assert_true(solver == SOLVER_WALL_FOLLOWER && loops > 0);
                maze_search_free(&search);
                continue;
            }
            MazeCell cell = maze.start;
            for (size_t move = 0; move < search.way.count; move++) {
                assert_true(maze_is_open(&maze, cell, maze_route_at(&search.way, move)));
                cell = maze_neighbor(&maze, cell, maze_route_at(&search.way, move));
            }
            assert_int_equal(cell, maze.finish);
            if (loops == 0 || solver == SOLVER_BFS || solver == SOLVER_A_STAR ||
                solver == SOLVER_DEAD_END_FILL)
                assert_int_equal(search.way.count, distances[maze.finish]);
            assert_int_equal(count_crossings(&maze, &maze, &search.way), 0);
            if (solver == SOLVER_BFS) {
                Maze shut;
                assert_true(maze_copy(&shut, &maze, NULL));
                maze_close_all(&shut);
                assert_true(count_crossings(&shut, &maze, &search.way) >= (int)search.way.count);
                maze_free(&shut);
            }
            maze_search_free(&search);
        }
        free(distances);
        maze_free(&maze);
    }
}

static void the_hardest_ends_are_the_furthest_rim_cells(void **state) {
    for (int i = 0; i < GRID_KINDS * 8; i++) {
        Maze maze = maze_from((MazeRecipe){9, 5, (uint64_t)i, GENERAL[i % 6], i % 2 * 70,
                                           (GridKind)(i % GRID_KINDS), .hardest_ends = true});
        const Grid grid = maze_grid(&maze);
        int most = 0;
        int chosen = -1;
        for (MazeCell from = 0; from < grid.cells; from++) {
            if (maze_rim_sides(&maze, &grid, from) == 0)
                continue;
            int *distances = distances_from(&maze, from);
            for (MazeCell to = 0; to < grid.cells; to++)
                most = maze_rim_sides(&maze, &grid, to) ? MAX(most, distances[to]) : most;
            chosen = from == maze.start ? distances[maze.finish] : chosen;
            free(distances);
        }
        assert_int_not_equal(maze_rim_sides(&maze, &grid, maze.finish), 0);
        assert_int_equal(chosen, most);
        maze_free(&maze);
    }
}

static void every_outline_is_one_maze(void **state) {
    uint8_t dots[] = {0x05, 0xA0}; /* four pixels of 4 x 4 that do not touch */
    const MazeStencil stencil = {4, 4, dots, 1};
    for (int i = 0; i < GRID_KINDS * OUTLINE_WORD * 3; i++) {
        const int side = 6 + i % 3 * 7;
        const MazeRecipe recipe = {side,
                                   side,
                                   (uint64_t)i,
                                   GENERAL[i / 7 % 6],
                                   0,
                                   (GridKind)(i % GRID_KINDS),
                                   (MazeOutline)(1 + i % OUTLINE_WORD)};
        Maze maze;
        assert_true(maze_generate_in(&maze, &recipe, &stencil, NULL));
        assert_in_range(maze_count_cells(&maze), 2, maze_squares(&maze) - 1);
        assert_int_not_equal(maze.start, maze.finish);
        assert_perfect(&maze);
        maze_free(&maze);
    }
}

static void a_measure_counts_moves_and_turns_that_lead_on(void **state) {
    Maze maze = maze_of("4 3\n0 0\n3 0\n|-__\n|L|_\nL_L_\n");
    MazeMeasure measure;
    assert_true(maze_measure(&maze, &measure, NULL));
    assert_int_equal(measure.moves, 3);
    assert_int_equal(measure.wrong_turns, 1);
    maze_free(&maze);
}

static void a_maze_is_made_in_its_difficulty(void **state) {
    for (int i = 0; i < GRID_KINDS * COUNT_OF(GENERAL) * 3 + GRID_KINDS; i++) {
        MazeRecipe recipe = {.seed = (uint64_t)i,
                             .generator = GENERAL[i / GRID_KINDS % 6],
                             .grid = (GridKind)(i % GRID_KINDS),
                             .difficulty = (MazeDifficulty)(1 + i / GRID_KINDS / 6)};
        MazeMeasure measure;
        assert_true(maze_recipe_fit(&recipe, NULL, NULL));
        Maze maze = maze_from(recipe);
        assert_true(maze_measure(&maze, &measure, NULL));
        assert_int_equal(maze_difficulty_of(measure), recipe.difficulty);
        if (recipe.difficulty == DIFFICULTY_EASY)
            assert_true(measure.moves <= 46 && measure.wrong_turns >= 3);
        maze_free(&maze);
    }
}

/* Share codes that people keep, and print on worksheets, depend on this. */
static void seeds_keep_their_mazes(void **state) {
    uint64_t sum = 0;
    for (int i = 0; i < GRID_KINDS * COUNT_OF(GENERAL) * 2; i++) {
        Maze maze = maze_from((MazeRecipe){14, 11, 77, GENERAL[i / 10], i % 2 * 20,
                                           (GridKind)(i % GRID_KINDS),
                                           (MazeOutline)(i % OUTLINE_WORD), i % 3 == 0});
        sum += maze_fingerprint(&maze);
        maze_free(&maze);
    }
    assert_int_equal(sum, 0xB2DA46547A0CCF06U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_has_the_known_rings),
        cmocka_unit_test(neighbors_share_a_wall_and_points_find_their_cell),
        cmocka_unit_test(every_maze_is_connected_and_has_no_loop),
        cmocka_unit_test(generators_for_squares_say_so),
        cmocka_unit_test(every_generator_weaves),
        cmocka_unit_test(seeds_keep_their_mazes),
        cmocka_unit_test(watching_gives_the_same_maze),
        cmocka_unit_test(every_solver_finds_a_way_that_crosses_no_wall),
        cmocka_unit_test(the_hardest_ends_are_the_furthest_rim_cells),
        cmocka_unit_test(every_outline_is_one_maze),
        cmocka_unit_test(a_measure_counts_moves_and_turns_that_lead_on),
        cmocka_unit_test(a_maze_is_made_in_its_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
