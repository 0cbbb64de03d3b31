#include "app/shell.h"
#include "platform/painter.h"
#include "scenes.h"

static void a_generator_runs_at_its_speed_pauses_steps_and_ends_in_the_same_maze(void **state) {
    Player *player = player_start("maze", "--cols", "20", "--rows", "10", "--generator", "prim",
                                  "--loops", "20");
    const MazeSession *session = session_of(player);
    player_press(player, "2");
    player_wait(player, 500);
    player_press(player, "Space");
    assert_int_equal(session->watch.carver.trace.steps, 50);
    assert_sees(player, "Visited 51");
    assert_sees(player, "frontier");
    player_wait(player, 3000);
    assert_true(player_is_at_rest(player));
    player_press(player, "Right, Down, Space");
    player_wait(player, 200);
    player_press(player, "Space");
    assert_int_equal(session->watch.carver.trace.steps, 50 + 1 + 10);
    player_press(player, "End");
    assert_true(maze_equal(&session->watch.carved, &session->play.walk.maze));
    player_press(player, "1");
    assert_sees(player, "NOT RANKED");
    player_quit(player);
}

static void a_race_names_its_winner_and_a_circle(void **state) {
    Player *player = player_start(scratch_file("room.maze", "3 3 0 0 1 1 |-- |-- L__"));
    player_press(player, "2, V");
    player_menu(player, "Options/Rival/A*");
    player_press(player, "End");
    assert_sees(player, "Breadth first\nFound a way of 2 moves");
    assert_sees(player, "A*\nWon with a way of 2 moves");
    player_menu(player, "Options/Rival/Wall follower");
    player_wait(player, 3000);
    assert_sees(player, "Went round in a circle");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void a_race_in_the_smallest_window_gives_its_result_in_brief(void **state) {
    Player *player = player_start("maze", "--cols", "1500", "--rows", "1");
    player_resize(player, 960, 600);
    player_press(player, "2, V");
    player_menu(player, "Options/Solver/Dead-end filling");
    player_press(player, "End");
    assert_sees(player, "Won: 1,499 moves");
    assert_false(player_sees(player, "…"));
    player_quit(player);
}

static void the_path_of_a_depth_first_walk_counts_as_visited(void **state) {
    Player *player = player_start("maze", "--cols", "7", "--rows", "1");
    player_press(player, "2, R, Right, Right");
    assert_sees(player, "Visited 3\nFrontier 3");
    player_menu(player, "Options/Solver/Depth first");
    player_press(player, "End");
    assert_sees(player, "Visited 7\nFrontier 7");
    player_quit(player);
}

static void the_heat_map_shades_by_distance_and_leaves_out_what_is_cut_off(void **state) {
    Player *player = player_start(scratch_file("row.maze", "4 1 0 0 3 0 L__L"));
    player_press(player, "2, H");
    assert_memory_equal(session_of(player)->watch.heat.shades, ((uint8_t[]){1, 128, 255, 0}), 4);
    assert_sees(player, "No way\nMoves to F");
    player_quit(player);
}

static void with_reduced_motion_nothing_moves_by_itself(void **state) {
    Player *player = player_start("maze", "--cols", "3", "--rows", "1");
    player_app(player)->preferences.reduced_motion = true;
    player_stall(player, 0);
    player_press(player, "H, Shift+Right");
    assert_true(player_is_at_rest(player));
    player_press(player, "2");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

/* Small squares are painted pixel by pixel, and larger ones as shapes. */
static void at_every_zoom_ink_is_on_the_walls_and_nowhere_in_the_fog(void **state) {
    static uint32_t pixels[1280 * 720];
    Player *player =
        player_start("maze", "--cols", "150", "--rows", "120", "--loops", "30", "--seed", "1");
    const MazeSession *session = session_of(player);
    const Maze *maze = &session->play.walk.maze;
    const char *const keys[] = {"M", "-, -, -, -", "9", "F", "0"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Painter painter = {0};
        player_press(player, keys[i]);
        painter_compare(&painter, player_app(player)->draw);
        painter_paint(&painter, player_app(player)->draw, (Canvas){pixels, 1280});
        painter_free(&painter);
        for (int cell = 0; cell < 15 * 15 * 2; cell++) {
            const int col = 4 + cell / 2 % 15;
            const int row = 4 + cell / 30;
            const int south = cell % 2;
            const Square square = maze_square(maze, col, row);
            const Vec at =
                place_at(player, (float)col + (south ? 0.5F : 1), (float)row + (south ? 1 : 0.5F));
            const Color color =
                pixels[((int)at.y - south) * 1280 + (int)at.x - !south] | COLOR_BLACK;
            const bool wall = !maze_is_open(maze, square, south ? MAZE_SOUTH : MAZE_EAST);
            assert_int_equal(color == theme_get(THEME_PAPER)->ink,
                             wall && !session->play.walk.seen);
        }
    }
    player_quit(player);
}

static void the_thinnest_mazes_are_drawn_in_every_mode_and_zoom(void **state) {
    const char *const sizes[][2] = {{"1", "1"}, {"300000", "1"}, {"1", "300000"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Player *player = player_start("maze", "--cols", sizes[i][0], "--rows", sizes[i][1]);
        player_wait_for_text(player, i == 0 ? "Solved" : "Walk");
        player_press(player, "V, F, 9, +, Ctrl+Right, Ctrl+Down, 0, 2, End, V, End, H, 3, 9");
        assert_sees(player, i == 0 ? "Solvable in 0 moves" : "Solvable in 299,999 moves");
        player_quit(player);
    }
}

static void the_hint_bar_leaves_out_keys_that_do_nothing(void **state) {
    Player *player = player_start(scratch_file("pair.maze", "2 1  0 0  1 0  L_"));
    assert_sees(player, "Walk\n");
    player_press(player, "Right");
    assert_sees(player, "Enter\nNext\nN\nNew maze\nJ\nJourney\nCtrl+S\n");
    assert_false(player_sees(player, "Walk\n"));
    player_press(player, "2, S");
    assert_sees(player, "Run, pause");
    player_press(player, "H");
    assert_sees(player, "N\nNew maze\nJ\nJourney\nCtrl+S\n");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generator_runs_at_its_speed_pauses_steps_and_ends_in_the_same_maze),
        cmocka_unit_test(a_race_names_its_winner_and_a_circle),
        cmocka_unit_test(a_race_in_the_smallest_window_gives_its_result_in_brief),
        cmocka_unit_test(the_path_of_a_depth_first_walk_counts_as_visited),
        cmocka_unit_test(the_heat_map_shades_by_distance_and_leaves_out_what_is_cut_off),
        cmocka_unit_test(the_hint_bar_leaves_out_keys_that_do_nothing),
        cmocka_unit_test(with_reduced_motion_nothing_moves_by_itself),
        cmocka_unit_test(at_every_zoom_ink_is_on_the_walls_and_nowhere_in_the_fog),
        cmocka_unit_test(the_thinnest_mazes_are_drawn_in_every_mode_and_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
