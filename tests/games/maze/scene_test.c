#include "base/assets.h"
#include "base/path.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/scene/sounds.h"
#include "scenes.h"
#include "support/command.h"

static Player *start_small(void) {
    return player_start(scratch_file("small.txt", SMALL_MAZE));
}
static Player *start_corridor(void) {
    return player_start("maze", "--cols", "30", "--rows", "1");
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
    player_wait(player, MAZE_REPEAT_DELAY_MS + 4 * MAZE_REPEAT_MS + 10);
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
    player_press(player, "Enter, N");
    assert_string_equal(player_show(player, "won"), "false");
    player_resize(player, 1600, 1000);
    assert_sees(player, "Walker");
    assert_sees(player, "Best on this size\n");
    player_quit(player);
}

static void one_card_beside_the_maze_holds_the_result_the_place_and_the_name(void **state) {
    Player *player = player_start("maze", "--cols", "3", "--rows", "1");
    player_resize(player, 960, 600);
    walk_to_finish(player, 500);
    player_wait(player, 3000);
    const float board_right = rect_right(session_of(player)->camera.grid.rect);
    const char *const labels[] = {"Solved", "A new best! First place", "Your name", "Next maze"};
    for (int i = 0; i < COUNT_OF(labels); i++)
        assert_true(player_find_text(player, labels[i]).x > board_right);
    player_type(player, "Walker");
    player_click_text(player, "Add");
    assert_sees(player, "On the leader board as\nWalker");
    player_quit(player);
}

static void going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game(void **state) {
    Player *player = player_start("maze", "--cols", "9", "--rows", "9");
    walk_to_finish(player, 500);
    player_wait(player, 3000);
    player_type(player, "Walker");
    player_press(player, "Enter, N");
    const char *const ways_on[] = {"N", "Enter", "2, 1, N"};
    for (int i = 0; i < COUNT_OF(ways_on); i++) {
        walk_to_finish(player, 1000);
        player_press(player, ways_on[i]);
        player_wait(player, 3000);
        assert_false(player_sees(player, "Your name"));
        const MazeSession *session = session_of(player);
        const Board *board = maze_records_board(session->host, &session->play.walk);
        assert_int_equal(board->count, 2 + i);
        assert_string_equal(board->entries[1 + i].name, "Walker");
    }
    player_press(player, "D, S");
    assert_string_not_equal(player_show(player, "steps"), "0");
    player_quit(player);
}

static void a_win_with_help_is_not_ranked(void **state) {
    const char *const cases[][2] = {
        {"H", "a hint was used"}, {"V", "the way was shown"}, {"Right, U", "undone"}};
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
    assert_non_null(maze_action_state(session_of(player), MAZE_HINT).disabled);
    player_quit(player);
}

static void a_chosen_size_is_used_by_n_and_remembered(void **state) {
    Player *player = player_start("maze");
    for (int i = 0; i < MAZE_SIZE_COUNT; i++) {
        const Label label = maze_size_label(MAZE_SIZES[i]);
        player_menu(player, format_label("Options/Size/%s", label.text).text);
        player_press(player, "N");
        assert_int_equal(session_of(player)->play.walk.maze.cols, MAZE_SIZES[i].cols);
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
    for (const Asset *asset = asset_next("mazes/", NULL); asset;
         asset = asset_next("mazes/", asset), action++) {
        player_menu(player, format_label("Game/Sample mazes/%s", MAZE_ACTIONS[action].label).text);
        Maze maze = maze_of(asset->bytes);
        assert_true(maze_equal(&session_of(player)->play.walk.maze, &maze));
        maze_free(&maze);
        assert_null(maze_action_state(session_of(player), MAZE_HINT).disabled);
    }
    assert_int_equal(action, MAZE_FIRST_SAMPLE + MAZE_SAMPLE_COUNT);
    player_quit(player);
}

static void the_camera_keeps_the_player_in_view(void **state) {
    Player *player = player_start("maze", "--cols", "400", "--rows", "1");
    player_hold(player, "Right");
    player_wait(player, 6000);
    const MazeSession *session = session_of(player);
    assert_true(
        rect_contains(session->camera.grid.rect, place_of(player, session->play.walk.player)));
    assert_false(
        rect_contains(session->camera.grid.rect, place_of(player, session->play.walk.maze.start)));
    player_quit(player);
}

static void a_share_makes_the_same_maze_and_a_wrong_one_is_refused(void **state) {
    Player *player = player_start("maze", "--cols", "9", "--rows", "4", "--seed", "77",
                                  "--generator", "prim", "--loops", "40", "--fog");
    Scene *scene = player_scene(player);
    const char *first = player_state(player);
    const Share share = scene->vtable->share(scene);
    player_menu(player, "Options/Generator/Eller");
    player_menu(player, "Options/Loops/None");
    player_press(player, "F, N, 3");
    assert_string_not_equal(player_state(player), first);
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    const Share wrong[] = {
        {{1, 0, 4}, 3},     {{1, 3000, 3000}, 3},   {{1, UINT64_C(1) << 32 | 5, 4}, 3}, {{1, 9}, 2},
        {{1, 9, 4, 10}, 4}, {{1, 9, 4, 0, 101}, 5}, {{1, 9, 4, 0, 0, 0, 25}, 7}};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(scene->vtable->start_shared(scene, &wrong[i], NULL));
    assert_string_equal(player_state(player), first);
    player_quit(player);
}

static void shift_or_a_held_button_runs_to_the_next_junction(void **state) {
    Player *player = start_small();
    player_press(player, "Shift+Right");
    assert_string_equal(player_show(player, "player"), "[1,1]");
    player_hold(player, "Pad A");
    player_press(player, "Pad Right");
    player_release(player, "Pad A");
    assert_string_equal(player_show(player, "won"), "true");
    player_press(player, "Pad A");
    assert_contains(player_state(player), "\"difficulty\":\"easy\"");
    player_quit(player);
}

static void a_ghost_retraces_the_fastest_run_on_the_same_maze(void **state) {
    Player *player = player_start("maze", "--cols", "5", "--rows", "1");
    const int paces[] = {1000, 2000, 500};
    const char *const verdicts[] = {"No way is shorter.", "0:03.00 behind your ghost",
                                    "0:01.50 ahead of your ghost"};
    player_press(player, "H");
    for (int i = 0; i < COUNT_OF(paces); i++) {
        walk_to_finish(player, paces[i]);
        assert_sees(player, verdicts[i]);
        player_press(player, "R");
    }
    const MazeGhost *ghost = &session_of(player)->play.ghost;
    assert_int_equal(ghost->squares.items[maze_ghost_steps(ghost, 1200)], 3);
    player_menu(player, "Options/Size/11 × 7");
    assert_false(maze_ghost_exists(ghost));
    player_quit(player);
}

static void version_1_ghosts_and_a_version_1_draft_in_fog_load(void **state) {
    scratch_file("kept/profile/maze/ghosts.json", file_text(FIXTURES "/maze/ghosts.json"));
    Player *player = player_start_in(
        scratch_path("kept"), (const char *const[]){scratch_file("small.txt", SMALL_MAZE), NULL});
    assert_int_equal(ARRAY_LAST(&session_of(player)->play.ghost.times), 3000);
    player_drop(player, FIXTURES "/maze/version-1-draft.quadrille");
    assert_sees(player, "No way from S to F");
    player_press(player, "U, 1");
    assert_sees(player, "LEVEL 2");
    assert_true(session_of(player)->play.walk.always_in_fog);
    player_quit(player);
}

static void fog_has_its_own_board_only_if_it_never_lifted(void **state) {
    Player *player = player_start("maze", "--cols", "6", "--rows", "4", "--fog");
    player_resize(player, 1600, 1000);
    player_press(player, "O");
    assert_sees(player, "Best times on 6 × 4, fog");
    player_press(player, "F, F");
    assert_sees(player, "Best times on 6 × 4\n");
    player_press(player, "N");
    assert_sees(player, "Best times on 6 × 4, fog");
    player_quit(player);
}

static void a_seed_gives_the_maze_of_the_command_line(void **state) {
    Player *player =
        player_start("maze", "--cols", "9", "--rows", "7", "--seed", "5", "--generator", "wilson");
    Maze maze = maze_of(quadrille("maze", "generate", "--cols", "9", "--rows", "7", "--seed", "5",
                                  "--generator", "wilson")
                            .out);
    assert_true(maze_equal(&maze, &session_of(player)->play.walk.maze));
    maze_free(&maze);
    player_quit(player);
}

static void the_minimap_and_the_keys_move_the_view_and_a_step_brings_it_back(void **state) {
    Player *player =
        player_start("maze", "--cols", "300", "--rows", "300", "--generator", "sidewinder");
    const GridView *grid = &session_of(player)->camera.grid;
    player_click(player, (Vec){rect_right(grid->rect) - 88, grid->rect.y + 88});
    assert_true(fabsf(grid->center.x - 150) < 5 && fabsf(grid->center.y - 150) < 5);
    const float before = grid->center.x;
    player_press(player, "Ctrl+Right");
    assert_true(grid->center.x > before + 1);
    player_press(player, "Right");
    assert_true(rect_contains(grid->rect, place_of(player, 1)));
    player_press(player, "9");
    assert_true(grid_view_shows_all(grid));
    player_quit(player);
}

static void a_slow_maze_is_made_on_a_worker_and_can_be_cancelled(void **state) {
    Player *player = start_small();
    MazeSession *session = session_of(player);
    const char *before = player_state(player);
    const MazeRecipe slow = {.cols = 9000, .rows = 400, .seed = 1, .generator = GENERATOR_WILSON};
    const MazePlan plan = {.origin = {.generated = true, .recipe = slow}};
    assert_true(maze_session_make(session, &plan, NULL));
    player_stall(player, 16);
    assert_sees(player, "Making the maze");
    player_press(player, "Right, Esc");
    player_wait_for_text(player, "Undo");
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void the_other_reading_of_a_square_maze_is_offered(void **state) {
    Player *player = player_start(scratch_file("square.txt", "2 2  1 0  1 1  _7 *|"));
    assert_string_equal(player_show(player, "player"), "[1,0]");
    player_click_text(player, "Rows first");
    assert_string_equal(player_show(player, "player"), "[0,1]");
    player_drop(player, scratch_path("square.txt"));
    assert_sees(player, "Which way round?");
    player_press(player, "Enter");
    assert_false(player_sees(player, "Which way round?"));
    assert_string_equal(player_show(player, "player"), "[1,0]");
    player_quit(player);
}

static void the_menu_exports_and_hands_the_maze_to_karel(void **state) {
    Player *player = start_small();
    player_menu(player, "Game/Export/With the solution");
    player_menu(player, "Game/Export/Text…");
    player_type(player, "out");
    player_press(player, "Enter");
    assert_contains(file_text(scratch_path("out.txt")), "|  S     *  |  F  |");
    player_menu(player, "Game/Export/PNG picture…");
    player_type(player, "out");
    player_press(player, "Enter");
    player_wait_for_text(player, "Exported as “out.png”");
    assert_memory_equal(
        file_text(keep_until_exit(path_join(player_saves_folder(player), "out.png"))), "\x89PNG",
        4);
    player_press(player, "K");
    assert_string_equal(player_show(player, "world.beepers"), "[[3,2,1]]");
    player_quit(player);
}

static void a_long_kind_of_maze_is_not_cut_short(void **state) {
    Player *player = player_start("maze", "--cols", "3", "--rows", "1", "--generator",
                                  "hunt-and-kill", "--loops", "25", "--fog");
    player_resize(player, 1280, 1000);
    player_press(player, "O");
    assert_sees(player, "Best times on 3 × 1, Hunt and kill");
    assert_false(player_sees(player, "…"));
    player_quit(player);
}

static void a_maze_from_a_file_shows_its_name_and_size(void **state) {
    Player *player = player_start(scratch_file("week 3.maze", SMALL_MAZE));
    assert_sees(player, "3 × 2\nweek 3.maze");
    player_press(player, "N");
    assert_false(player_sees(player, "3 × 2\nweek 3.maze"));
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_kind_of_maze_is_not_cut_short),
        cmocka_unit_test(a_maze_from_a_file_shows_its_name_and_size),
        cmocka_unit_test(arrows_walk_and_a_wall_only_makes_a_sound),
        cmocka_unit_test(a_held_arrow_keeps_walking_until_it_is_let_go),
        cmocka_unit_test(the_pointer_walks_along_a_corridor_but_not_through_a_wall),
        cmocka_unit_test(a_pause_hides_the_maze_stops_the_clock_and_rests),
        cmocka_unit_test(a_win_goes_on_the_board_for_its_size),
        cmocka_unit_test(one_card_beside_the_maze_holds_the_result_the_place_and_the_name),
        cmocka_unit_test(going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game),
        cmocka_unit_test(a_win_with_help_is_not_ranked),
        cmocka_unit_test(a_save_comes_back_the_same_and_paused_after_a_restart),
        cmocka_unit_test(a_bad_file_is_explained_and_leaves_the_game_alone),
        cmocka_unit_test(a_maze_without_a_way_opens_and_says_so),
        cmocka_unit_test(a_chosen_size_is_used_by_n_and_remembered),
        cmocka_unit_test(a_custom_size_is_typed_and_can_be_taken_back),
        cmocka_unit_test(every_sample_is_in_the_menu_and_has_a_way),
        cmocka_unit_test(the_camera_keeps_the_player_in_view),
        cmocka_unit_test(a_share_makes_the_same_maze_and_a_wrong_one_is_refused),
        cmocka_unit_test(shift_or_a_held_button_runs_to_the_next_junction),
        cmocka_unit_test(a_ghost_retraces_the_fastest_run_on_the_same_maze),
        cmocka_unit_test(version_1_ghosts_and_a_version_1_draft_in_fog_load),
        cmocka_unit_test(fog_has_its_own_board_only_if_it_never_lifted),
        cmocka_unit_test(a_seed_gives_the_maze_of_the_command_line),
        cmocka_unit_test(the_minimap_and_the_keys_move_the_view_and_a_step_brings_it_back),
        cmocka_unit_test(a_slow_maze_is_made_on_a_worker_and_can_be_cancelled),
        cmocka_unit_test(the_other_reading_of_a_square_maze_is_offered),
        cmocka_unit_test(the_menu_exports_and_hands_the_maze_to_karel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
