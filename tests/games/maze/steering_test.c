/* Walking by the arrows and by sight on grids whose passages run at other angles. */
#include "games/maze/rules/sight.h"
#include "games/maze/rules/steering.h"
#include "mazes.h"

/* With every wall taken away, and the player on a cell. The finish cannot be reached. */
static MazeWalk open_walk(GridKind kind, int cols, int rows) {
    Maze maze;
    MazeWalk walk;
    assert_true(maze_create_on(&maze, kind, cols, rows, NULL));
    maze_open_all(&maze);
    assert_true(maze_walk_start(&walk, &maze, &(MazeOrigin){0}, NULL));
    walk.maze.finish = NO_CELL;
    return walk;
}

/* As fingers do it: the second key goes down and comes up a little after the first. */
static size_t tap(MazeWalk *walk, MazeDirection first, MazeDirection second) {
    MazeSteering steering = {0};
    size_t steps = maze_steering_press(&steering, walk, first, false);
    steps += maze_steering_advance(&steering, walk, 40);
    if (second != first)
        steps += maze_steering_press(&steering, walk, second, false);
    steps += maze_steering_advance(&steering, walk, 80);
    steps += maze_steering_release(&steering, walk, first);
    steps += maze_steering_advance(&steering, walk, 30);
    steps += maze_steering_release(&steering, walk, second);
    return steps + maze_steering_advance(&steering, walk, 500);
}

/* The sides that some tap takes from a cell, whichever of two keys lands first. */
static unsigned sides_by_arrows(MazeWalk *walk, MazeCell cell) {
    unsigned taken = 0;
    for (int keys = 0; keys < 2 * MAZE_DIRECTIONS; keys++) {
        const MazeDirection arrows[] = {(MazeDirection)(keys / 2),
                                        maze_turned((MazeDirection)(keys / 2), keys % 2)};
        unsigned both_orders = ~0U;
        for (int first = 0; first < 2; first++) {
            walk->player = cell;
            walk->steps.count = 0;
            const size_t steps = tap(walk, arrows[first], arrows[!first]);
            assert_in_range(steps, 0, 1);
            both_orders &= steps == 1 ? 1U << maze_route_at(&walk->steps, 0) : 0;
        }
        taken |= both_orders;
    }
    return taken;
}

static void every_passage_can_be_walked_by_the_arrows_alone(void **state) {
    for (GridKind kind = GRID_HEX; kind <= GRID_CIRCLE; kind++) {
        for (int seed = 0; seed < 3; seed++) {
            MazeWalk walk = open_walk(kind, 8, seed == 0 ? 13 : 6);
            if (seed > 0) {
                maze_free(&walk.maze);
                walk.maze = maze_from(
                    (MazeRecipe){8, 6, (uint64_t)seed, GENERATOR_PRIM, 50 * seed - 50, kind});
                walk.maze.finish = NO_CELL;
            }
            for (MazeCell cell = 0; cell < maze_squares(&walk.maze); cell++)
                assert_int_equal(sides_by_arrows(&walk, cell),
                                 maze_links_at(&walk.maze, walk.maze.open, cell));
            maze_walk_free(&walk);
        }
    }
}

static void two_arrows_are_a_diagonal_and_one_is_taken_at_once_where_it_is_clear(void **state) {
    static const struct {
        MazeDirection first, second;
        MazeCell to;
    } MOVES[] = {{MAZE_EAST, MAZE_EAST, 13},  {MAZE_WEST, MAZE_WEST, 11},
                 {MAZE_NORTH, MAZE_EAST, 7},  {MAZE_WEST, MAZE_NORTH, 6},
                 {MAZE_EAST, MAZE_SOUTH, 17}, {MAZE_SOUTH, MAZE_WEST, 16}};
    MazeWalk walk = open_walk(GRID_HEX, 5, 5);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        walk.player = 12;
        assert_int_equal(tap(&walk, MOVES[i].first, MOVES[i].second), 1);
        assert_int_equal(walk.player, MOVES[i].to);
    }
    maze_close_all(&walk.maze);
    walk.player = 12;
    maze_carve(&walk.maze, 12, 5);
    MazeSteering steering = {0};
    assert_int_equal(maze_steering_press(&steering, &walk, MAZE_WEST, false), 0);
    assert_int_equal(maze_steering_release(&steering, &walk, MAZE_WEST), 0);
    assert_int_equal(maze_steering_press(&steering, &walk, MAZE_EAST, false), 1);
    assert_int_equal(walk.player, 7);
    maze_walk_free(&walk);
}

static void a_held_arrow_goes_on_and_always_comes_to_rest(void **state) {
    for (GridKind kind = GRID_HEX; kind <= GRID_CIRCLE; kind++) {
        MazeWalk walk;
        assert_true(
            maze_walk_generate(&walk, &(MazeRecipe){9, 7, 4, GENERATOR_KRUSKAL, 60, kind}, NULL));
        size_t most = 0;
        for (MazeCell i = 0; i < maze_squares(&walk.maze) * MAZE_DIRECTIONS; i++) {
            MazeSteering steering = {0};
            walk.player = i / MAZE_DIRECTIONS;
            maze_steering_press(&steering, &walk, (MazeDirection)(i % MAZE_DIRECTIONS), false);
            const size_t steps = maze_steering_advance(&steering, &walk, 10000);
            most = MAX(most, steps);
            assert_int_equal(maze_steering_due(&steering, &walk), -1);
        }
        assert_true(most >= 4);
        maze_walk_free(&walk);
    }
}

static void fog_lifts_down_a_row_of_triangles_but_not_through_a_wall(void **state) {
    MazeWalk walk = open_walk(GRID_TRIANGLE, 12, 1);
    maze_build_wall(&walk.maze, 8, MAZE_EAST);
    assert_true(maze_walk_set_fog(&walk, true, NULL));
    for (MazeCell cell = 0; cell < 12; cell++)
        assert_int_equal(bits_get(walk.seen, cell), cell <= 8);
    assert_false(maze_walk_can_approach(&walk, 9));
    assert_int_equal(maze_walk_approach(&walk, 8), 8);
    maze_walk_free(&walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_passage_can_be_walked_by_the_arrows_alone),
        cmocka_unit_test(two_arrows_are_a_diagonal_and_one_is_taken_at_once_where_it_is_clear),
        cmocka_unit_test(a_held_arrow_goes_on_and_always_comes_to_rest),
        cmocka_unit_test(fog_lifts_down_a_row_of_triangles_but_not_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
