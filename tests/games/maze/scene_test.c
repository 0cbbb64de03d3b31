#include "base/assets.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/scene.h"
#include "games/maze/scene/sounds.h"
#include "mazes.h"
#include "support/player.h"

static MazeScene *scene_of(Player *player) { return (MazeScene *)player_scene(player); }
static Player *start_small(void) { return player_start(scratch_file("small.txt", SMALL_MAZE)); }
static Player *start_corridor(void) { return player_start("maze", "--cols", "30", "--rows", "1"); }

static Vec place_of(Player *player, Square square) {
    const MazeScene *scene = scene_of(player);
    return grid_view_to_screen(&scene->camera.grid, maze_middle(&scene->walk.maze, square));
}

static void arrows_walk_and_a_wall_only_makes_a_sound(void **state) {
    Player *player = start_small();
    player_press(player, "Right, Right");
    assert_string_equal(player_show(player, "player"), "[1,0]");
    assert_string_equal(player_show(player, "steps"), "1");
    assert_ptr_equal(player_last_sound(player), &MAZE_SOUND_BUMP);
    player_press(player, "U, U");
    assert_string_equal(player_show(player, "player"), "[0,0]");
    assert_sees(player, "NOT RANKED");
    player_quit(player);
}

static void a_held_arrow_keeps_walking_until_it_is_let_go(void **state) {
    Player *player = start_corridor();
    player_hold(player, "Right");
    player_wait(player, MAZE_STRIDE_DELAY_MS + 4 * MAZE_STRIDE_MS + 10);
    player_release(player, "Right");
    player_wait(player, 1000);
    assert_string_equal(player_show(player, "player"), "[6,0]");
    player_quit(player);
}

static void the_pointer_walks_along_a_corridor_but_not_through_a_wall(void **state) {
    Player *player = start_small();
    player_click(player, place_of(player, 2));
    assert_string_equal(player_show(player, "steps"), "0");
    player_drag(player, place_of(player, 1), place_of(player, 4));
    assert_string_equal(player_show(player, "player"), "[1,1]");
    player_quit(player);
}

static void a_pause_hides_the_maze_stops_the_clock_and_rests(void **state) {
    Player *player = start_corridor();
    player_wait(player, 5000);
    assert_true(player_is_at_rest(player));
    player_press(player, "Right");
    player_wait(player, 2000);
    assert_sees(player, "\nF\n");
    player_press(player, "Space, Right");
    player_wait(player, 5000);
    assert_false(player_sees(player, "\nF\n"));
    assert_sees(player, "0:02");
    assert_true(player_is_at_rest(player));
    player_press(player, "Space, Right");
    assert_string_equal(player_show(player, "steps"), "2");
    player_quit(player);
}

static void a_win_goes_on_the_board_for_its_size(void **state) {
    Player *player = player_start("maze", "--cols", "3", "--rows", "1");
    player_press(player, "Right");
    player_wait(player, 3000);
    player_press(player, "Right");
    assert_sees(player, "Solved");
    assert_sees(player, "No way is shorter.");
    player_wait(player, 3000);
    player_type(player, "Walker");
    player_press(player, "Enter, Esc, N");
    assert_string_equal(player_show(player, "won"), "false");
    player_resize(player, 1600, 1000);
    assert_sees(player, "Walker");
    player_press(player, "Esc");
    assert_sees(player, "Best 0:03 on 3 × 1");
    player_quit(player);
}

static void a_win_with_help_is_not_ranked(void **state) {
    const char *const cases[][2] = {{"H", "a hint was used"}, {"V", "the way was shown"}, {"Right, U", "undone"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Player *player = start_small();
        player_press(player, cases[i][0]);
        player_press(player, "Right, Down, Right, Up");
        player_wait(player, 10000);
        assert_sees(player, cases[i][1]);
        assert_contains(player_state(player), "\"offered\":false");
        assert_true(player_is_at_rest(player));
        player_quit(player);
    }
}

static void a_save_comes_back_the_same_and_paused_after_a_restart(void **state) {
    Player *player = player_start(FIXTURES "/maze/loops.maze");
    player_press(player, "Right, Down, H");
    player_wait(player, 1500);
    player_save(player, "half way");
    const char *saved = player_state(player);
    player_press(player, "N");
    player_restart(player);
    player_load(player, "half way");
    player_wait(player, 1000);
    assert_string_equal(player_state(player), saved);
    assert_sees(player, "Paused");
    player_quit(player);
}

static void a_bad_file_is_explained_and_leaves_the_game_alone(void **state) {
    Player *player = start_small();
    player_press(player, "Right");
    const char *before = player_state(player);
    player_drop(player, scratch_file("bad.txt", "3 2\n0 0\n2 0\nL-|\nLx_\n"));
    assert_sees(player, "line 5, column 2");
    player_press(player, "Esc");
    player_drop(player, scratch_file("huge.maze", "2001 2000\n0 0\n2 0\n"));
    assert_sees(player, "4,000,000");
    player_press(player, "Esc");
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void a_maze_without_a_way_opens_and_says_so(void **state) {
    Player *player = player_start(scratch_file("shut.maze", SHUT_MAZE));
    assert_sees(player, "This maze has no solution");
    assert_non_null(maze_action_state(player_scene(player), MAZE_HINT).disabled);
    player_quit(player);
}

static void a_chosen_size_is_used_by_n_and_remembered(void **state) {
    Player *player = player_start("maze");
    for (int i = 0; i < MAZE_SIZE_COUNT; i++) {
        const Label label = maze_size_label(MAZE_SIZES[i]);
        player_menu(player, format_label("Options/Size/%s", label.text).text);
        player_press(player, "N");
        assert_int_equal(scene_of(player)->walk.maze.cols, MAZE_SIZES[i].cols);
    }
    player_restart(player);
    player_press(player, "Ctrl+1, N");
    assert_string_equal(player_show(player, "rows"), "125");
    player_quit(player);
}

static void a_custom_size_is_typed_and_can_be_taken_back(void **state) {
    Player *player = start_corridor();
    player_press(player, "Right");
    player_menu(player, "Options/Size/Custom…");
    player_type(player, "7");
    player_press(player, "Tab");
    player_type(player, "5");
    player_press(player, "Enter");
    assert_string_equal(player_show(player, "cols"), "7");
    assert_string_equal(player_show(player, "rows"), "5");
    player_press(player, "Ctrl+Z");
    assert_string_equal(player_show(player, "player"), "[1,0]");
    player_quit(player);
}

static void every_sample_is_in_the_menu_and_has_a_way(void **state) {
    Player *player = player_start("maze");
    int action = MAZE_FIRST_SAMPLE;
    for (const Asset *asset = asset_next("mazes/", NULL); asset; asset = asset_next("mazes/", asset), action++) {
        player_menu(player, format_label("Game/Sample mazes/%s", MAZE_ACTIONS[action].label).text);
        Maze maze = maze_of(asset->bytes);
        assert_true(maze_equal(&scene_of(player)->walk.maze, &maze));
        maze_free(&maze);
        assert_null(maze_action_state(player_scene(player), MAZE_HINT).disabled);
    }
    assert_int_equal(action, MAZE_FIRST_SAMPLE + MAZE_SAMPLE_COUNT);
    player_quit(player);
}

static void the_camera_keeps_the_player_in_view(void **state) {
    Player *player = player_start("maze", "--cols", "400", "--rows", "1");
    player_hold(player, "Right");
    player_wait(player, 6000);
    const MazeScene *scene = scene_of(player);
    assert_true(rect_contains(scene->camera.grid.rect, place_of(player, scene->walk.player)));
    assert_false(rect_contains(scene->camera.grid.rect, place_of(player, scene->walk.maze.start)));
    player_quit(player);
}

static void a_share_makes_the_same_maze_and_a_wrong_one_is_refused(void **state) {
    Player *player = player_start("maze", "--cols", "9", "--rows", "4", "--seed", "77");
    Scene *scene = player_scene(player);
    const char *first = player_state(player);
    const Share share = scene->vtable->share(scene);
    player_press(player, "N");
    assert_string_not_equal(player_state(player), first);
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    const Share wrong[] = {{{1, 0, 4}, 3}, {{1, 3000, 3000}, 3}, {{1, UINT64_C(1) << 32 | 5, 4}, 3}, {{1, 9}, 2}};
    for (int i = 0; i < COUNT_OF(wrong); i++) assert_false(scene->vtable->start_shared(scene, &wrong[i], NULL));
    assert_string_equal(player_state(player), first);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_walk_and_a_wall_only_makes_a_sound),
        cmocka_unit_test(a_held_arrow_keeps_walking_until_it_is_let_go),
        cmocka_unit_test(the_pointer_walks_along_a_corridor_but_not_through_a_wall),
        cmocka_unit_test(a_pause_hides_the_maze_stops_the_clock_and_rests),
        cmocka_unit_test(a_win_goes_on_the_board_for_its_size),
        cmocka_unit_test(a_win_with_help_is_not_ranked),
        cmocka_unit_test(a_save_comes_back_the_same_and_paused_after_a_restart),
        cmocka_unit_test(a_bad_file_is_explained_and_leaves_the_game_alone),
        cmocka_unit_test(a_maze_without_a_way_opens_and_says_so),
        cmocka_unit_test(a_chosen_size_is_used_by_n_and_remembered),
        cmocka_unit_test(a_custom_size_is_typed_and_can_be_taken_back),
        cmocka_unit_test(every_sample_is_in_the_menu_and_has_a_way),
        cmocka_unit_test(the_camera_keeps_the_player_in_view),
        cmocka_unit_test(a_share_makes_the_same_maze_and_a_wrong_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
