#include "games/maze/rules/key_repeat.h"
#include "games/maze/rules/levels.h"
#include "mazes.h"

#define CORRIDOR "12 1 0 0 11 0 L___________"

static void walking_into_a_wall_is_not_a_step(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    assert_int_equal(walk_along(&walk, "NWS"), 0);
    maze_walk_advance(&walk, 500);
    assert_int_equal(walk.clock_ms, 0);
    assert_int_equal(walk_along(&walk, "EEN"), 1);
    assert_int_equal(walk.steps.count, 1);
    maze_walk_free(&walk);
}

static void the_finish_stops_the_clock_and_the_player(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    walk_along(&walk, "ES");
    maze_walk_advance(&walk, 700);
    assert_int_equal(walk_along(&walk, "ENS"), 2);
    maze_walk_advance(&walk, 700);
    assert_true(maze_walk_is_won(&walk));
    assert_int_equal(walk.clock_ms, 700);
    assert_false(maze_walk_undo(&walk));
    assert_int_equal(walk.aid, AID_NONE);
    maze_walk_free(&walk);
}

static void turning_back_winds_the_trail_in_but_counts_as_steps(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    walk_along(&walk, "ESWE");
    assert_int_equal(walk.steps.count, 4);
    assert_int_equal(count_links(&walk.maze, walk.trail), 2);
    assert_true(maze_walk_undo(&walk));
    assert_int_equal(walk.player, maze_square(&walk.maze, 0, 1));
    assert_int_equal(walk.steps.count, 3);
    assert_int_equal(count_links(&walk.maze, walk.trail), 3);
    assert_int_equal(walk.aid, AID_UNDO);
    maze_walk_free(&walk);
}

static void the_shown_way_stays_a_shortest_one_wherever_the_player_goes(void **state) {
    Maze maze = maze_with_loops(9, 7, 3);
    MazeWalk walk;
    Random random = random_seeded(1);
    assert_true(maze_walk_start(&walk, &maze, &(MazeOrigin){0}, NULL));
    int *distances = distances_along(&walk.maze, walk.maze.open, walk.maze.finish);
    for (int i = 0; i < 3000; i++) {
        if (maze_walk_is_won(&walk))
            maze_walk_restart(&walk);
        if (!walk.guide.way_shown)
            assert_true(maze_walk_show_way(&walk, true, NULL));
        if (i % 7 == 0)
            maze_walk_undo(&walk);
        else
            maze_walk_step(&walk, (MazeDirection)random_below(&random, MAZE_DIRECTIONS));
        int *along = distances_along(&walk.maze, walk.guide.way, walk.player);
        assert_int_equal(along[walk.maze.finish], distances[walk.player]);
        assert_int_equal(count_links(&walk.maze, walk.guide.way), distances[walk.player]);
        free(along);
    }
    free(distances);
    maze_walk_free(&walk);
}

static void a_hint_shrinks_as_it_is_followed_and_ends_when_it_is_not(void **state) {
    MazeWalk walk = walk_of(CORRIDOR);
    assert_true(maze_walk_hint(&walk, NULL));
    walk_along(&walk, "EE");
    assert_int_equal(walk.guide.hint, MAZE_HINT_SQUARES - 2);
    walk_along(&walk, "W");
    assert_int_equal(walk.guide.hint, 0);
    assert_int_equal(walk.aid, AID_HINT);
    maze_walk_free(&walk);
}

static void there_is_no_hint_without_a_way(void **state) {
    MazeWalk walk = walk_of(SHUT_MAZE);
    Error error;
    assert_false(maze_walk_hint(&walk, &error));
    assert_string_equal(error.message, "This maze has no solution.");
    assert_false(maze_walk_show_way(&walk, true, &error));
    assert_int_equal(walk.aid, AID_NONE);
    maze_walk_free(&walk);
}

static void a_second_try_is_ranked_only_on_a_maze_from_a_file(void **state) {
    MazeWalk file = walk_of(SMALL_MAZE);
    MazeWalk generated;
    assert_true(maze_walk_generate(&generated, &(MazeRecipe){5, 1, 1}, NULL));
    assert_int_equal(walk_along(&file, "E") + walk_along(&generated, "E"), 2);
    maze_walk_restart(&file);
    maze_walk_restart(&generated);
    assert_int_equal(file.aid, AID_NONE);
    assert_int_equal(generated.aid, AID_SECOND_TRY);
    assert_int_equal(generated.player + generated.steps.count +
                         count_links(&generated.maze, generated.trail),
                     0);
    maze_walk_free(&file);
    maze_walk_free(&generated);
}

static void a_held_arrow_walks_alike_however_time_is_sliced(void **state) {
    const int slices[] = {1, 16, 100, 2000};
    for (int i = 0; i < COUNT_OF(slices); i++) {
        MazeWalk walk = walk_of(CORRIDOR);
        MazeKeyRepeat repeat = {0};
        assert_true(maze_key_repeat_press(&repeat, &walk, MAZE_EAST));
        for (int ms = 0; ms < 2000; ms += slices[i])
            maze_key_repeat_advance(&repeat, &walk, slices[i]);
        assert_true(maze_walk_is_won(&walk));
        assert_int_equal(walk.clock_ms, 190 + 9 * 85);
        maze_walk_free(&walk);
    }
}

static void a_turn_can_be_asked_for_early(void **state) {
    MazeWalk walk = walk_of("6 2 0 0 0 1 L__-__ L_____");
    MazeKeyRepeat repeat = {0};
    maze_key_repeat_press(&repeat, &walk, MAZE_EAST);
    assert_false(maze_key_repeat_press(&repeat, &walk, MAZE_SOUTH));
    assert_int_equal(maze_key_repeat_advance(&repeat, &walk, 190 + 2 * 85), 3);
    assert_int_equal(walk.player, maze_square(&walk.maze, 3, 1));
    maze_walk_free(&walk);
}

static void opposite_arrows_do_not_shuttle(void **state) {
    MazeWalk walk = walk_of(CORRIDOR);
    MazeKeyRepeat repeat = {0};
    maze_key_repeat_press(&repeat, &walk, MAZE_EAST);
    maze_key_repeat_press(&repeat, &walk, MAZE_WEST);
    assert_int_equal(maze_key_repeat_advance(&repeat, &walk, 1000), 0);
    assert_int_equal(maze_key_repeat_due(&repeat, &walk), -1);
    maze_walk_free(&walk);
}

static void a_run_goes_round_bends_and_stops_at_a_junction_or_where_it_began(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    MazeWalk ring = walk_of("3 2 0 0 2 0 |-L L_L");
    assert_int_equal(maze_walk_run(&walk, MAZE_SOUTH), 0);
    assert_int_equal(maze_walk_run(&walk, MAZE_EAST), 2);
    assert_int_equal(maze_walk_run(&walk, MAZE_WEST), 1);
    assert_int_equal(maze_walk_run(&ring, MAZE_EAST), 4);
    maze_walk_free(&walk);
    maze_walk_free(&ring);
}

static void an_approach_turns_corners_but_never_goes_round_a_wall(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    assert_int_equal(maze_walk_approach(&walk, 3), 0);
    assert_int_equal(maze_walk_approach(&walk, 2), 0);
    assert_int_equal(maze_walk_approach(&walk, 5), 3);
    maze_walk_free(&walk);
}

static void fog_remembers_just_what_was_in_a_straight_line(void **state) {
    Maze maze = maze_with_loops(9, 7, 3);
    MazeWalk walk;
    Random random = random_seeded(2);
    bool seen[9 * 7] = {false};
    assert_true(maze_walk_start(&walk, &maze, &(MazeOrigin){0}, NULL) &&
                maze_walk_set_fog(&walk, true, NULL));
    for (int i = 0; i < 300; i++) {
        seen[walk.player] = true;
        for (MazeDirection way = MAZE_EAST; way < MAZE_DIRECTIONS; way++) {
            for (Square at = walk.player; maze_is_open(&walk.maze, at, way);)
                seen[at = maze_neighbor(&walk.maze, at, way)] = true;
        }
        for (Square square = 0; square < 9 * 7; square++)
            assert_int_equal(bits_get(walk.seen, square), seen[square]);
        if (i % 9 == 0)
            maze_walk_undo(&walk);
        else
            maze_walk_step(&walk, (MazeDirection)random_below(&random, MAZE_DIRECTIONS));
    }
    maze_walk_free(&walk);
}

static void the_rating_falls_with_detours_and_with_help(void **state) {
    static const struct {
        const char *moves;
        MazeAid aid;
        int percent;
        int stars;
    } CASES[] = {{"ESEN", AID_NONE, 100, 3},
                 {"ESWEEN", AID_NONE, 66, 2},
                 {"EWESWEEN", AID_NONE, 50, 1},
                 {"ESEN", AID_UNDO, 100, 2},
                 {"ESEN", AID_WAY, 100, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MazeWalk walk = walk_of(SMALL_MAZE);
        maze_walk_note_aid(&walk, CASES[i].aid);
        walk_along(&walk, CASES[i].moves);
        assert_int_equal(maze_rate(&walk, 4).percent, CASES[i].percent);
        assert_int_equal(maze_rate(&walk, 4).stars, CASES[i].stars);
        maze_walk_free(&walk);
    }
    const MazeRecipe last = maze_level_recipe((MazeRecipe){0}, MAZE_LAST_LEVEL);
    assert_true(maze_check_size(last.cols, last.rows, MAZE_MAX_PLAYED_SQUARES, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_into_a_wall_is_not_a_step),
        cmocka_unit_test(the_finish_stops_the_clock_and_the_player),
        cmocka_unit_test(turning_back_winds_the_trail_in_but_counts_as_steps),
        cmocka_unit_test(the_shown_way_stays_a_shortest_one_wherever_the_player_goes),
        cmocka_unit_test(a_hint_shrinks_as_it_is_followed_and_ends_when_it_is_not),
        cmocka_unit_test(there_is_no_hint_without_a_way),
        cmocka_unit_test(a_second_try_is_ranked_only_on_a_maze_from_a_file),
        cmocka_unit_test(a_held_arrow_walks_alike_however_time_is_sliced),
        cmocka_unit_test(a_turn_can_be_asked_for_early),
        cmocka_unit_test(opposite_arrows_do_not_shuttle),
        cmocka_unit_test(a_run_goes_round_bends_and_stops_at_a_junction_or_where_it_began),
        cmocka_unit_test(an_approach_turns_corners_but_never_goes_round_a_wall),
        cmocka_unit_test(fog_remembers_just_what_was_in_a_straight_line),
        cmocka_unit_test(the_rating_falls_with_detours_and_with_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
