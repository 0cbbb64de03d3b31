/* What players of other Tetris games expect of the window. */
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene_helpers.h"
#include "platform/stroke.h"

static int column_of(Player *player) {
    return game_in(player)->falling.center.col;
}

static bool shows_color(Player *player, Color color) {
    const DrawList *list = player_scene(player)->host->ui->draw;
    for (size_t i = 0; i < list->strokes.count; i++) {
        if (list->strokes.items[i].color == color)
            return true;
    }
    return false;
}

static void bricks_have_the_usual_colors_or_the_original_ones(void **state) {
    static const struct {
        const char *bricks;
        Color usual;
        Color original;
    } CASES[] = {
        {"IIII", 0xFF22B8CF, 0xFFE5484D}, {"TTTT", 0xFF9B5CE0, 0xFF2FB6A3},
        {"SSSS", 0xFF4DB84B, 0xFF7C5CE0}, {"ZZZZ", 0xFFE5484D, 0xFF58B84B},
        {"LLLL", 0xFFF0803C, 0xFF3E8BF0}, {"JJJJ", 0xFF3E7BF0, 0xFFF0803C},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Player *player = player_start("tetris", "--bricks", CASES[i].bricks);
        assert_true(shows_color(player, CASES[i].usual));
        assert_false(shows_color(player, CASES[i].original));
        player_menu(player, "View/Original brick colors");
        assert_true(shows_color(player, CASES[i].original));
        assert_false(shows_color(player, CASES[i].usual));
        player_quit(player);
    }
}

static bool shows_a_brick(Player *player) {
    for (int i = 0; i < BRICK_KINDS; i++) {
        if (shows_color(player, TETRIS_BRICKS[i]->color))
            return true;
    }
    return false;
}

static void a_pause_or_a_menu_hides_the_bricks_of_a_ranked_game_only(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--seed", "1");
    player_press(player, "C, Enter, Space");
    assert_false(shows_a_brick(player));
    player_press(player, "Space");
    assert_true(shows_a_brick(player));
    player_press(player, "Alt+G");
    assert_false(shows_a_brick(player));
    player_press(player, "Escape, T, Space");
    assert_true(shows_a_brick(player));
    player_quit(player);
}

static void every_new_modern_game_counts_down_for_a_second_and_a_half(void **state) {
    static const char *const WAYS[] = {"N", "R", "F4"};
    Player *player = player_start("tetris", "--mode", "sprint");
    for (int i = 0; i <= COUNT_OF(WAYS); i++) {
        player_wait(player, 1500);
        assert_shows(player, "time_ms", "0");
        player_wait(player, 200);
        assert_shows(player, "time_ms", "200");
        if (i < COUNT_OF(WAYS))
            player_press(player, WAYS[i]);
    }
    player_press(player, "N, Z");
    player_wait(player, 100);
    assert_shows(player, "time_ms", "100");
    player_quit(player);
}

static void a_direction_held_into_a_new_game_has_served_its_delay(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "1");
    play_to_the_end(player);
    player_hold(player, "Left");
    assert_false(player_sees(player, "Move"));
    player_press(player, "N");
    player_wait(player, 1499);
    assert_int_equal(column_of(player), 4);
    player_wait(player, 1);
    assert_int_equal(column_of(player), 3);
    player_wait(player, 33);
    assert_int_equal(column_of(player), 2);
    player_release(player, "Left");
    assert_contains(player_state(player), "0+L33l");

    player_save(player, "early");
    player_press(player, "N");
    player_load(player, "early");
    assert_int_equal(column_of(player), 2);
    player_quit(player);
}

static void so_has_one_that_goes_down_in_a_pause(void **state) {
    Player *player = player_start("tetris", "--mode", "ultra", "--bricks", "T");
    player_press(player, "K, Tab, Tab, End, Escape, Down, Space");
    player_hold(player, "Right");
    player_press(player, "Space");
    assert_int_equal(column_of(player), 4);
    player_press(player, "Down");
    assert_int_equal(column_of(player), 8);
    player_quit(player);
}

static void a_turn_held_through_the_countdown_counts_only_as_an_option(void **state) {
    Player *player = player_start("tetris", "--mode", "ultra", "--bricks", "T");
    for (int on = 0; on <= 1; on++) {
        player_hold(player, "X");
        player_press(player, "R");
        player_wait(player, 1500);
        assert_int_equal(game_in(player)->falling.facing, on);
        player_release(player, "X");
        player_press(player, "K");
        player_click_text(player,
                          "IRS and IHS: a turn or hold key that is down acts on a new brick");
        player_press(player, "Escape");
    }
    player_quit(player);
}

static void a_player_who_has_given_r_another_job_keeps_it(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint");
    keymap_assign(&player_scene(player)->host->keys, TETRIS_DO_COACH, 'R');
    player_press(player, "Enter, R");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    assert_true(scene_in(player)->play.coached);
    player_quit(player);
}

static void shift_holds_once_it_is_asked_to(void **state) {
    Player *player = player_start("tetris", "--mode", "ultra", "--bricks", "T");
    player_press(player, "Shift, K");
    assert_shows(player, "hold", "null");
    player_click_text(player, "Shift holds too");
    player_press(player, "Escape, Shift");
    assert_shows(player, "hold", "\"T\"");
    player_quit(player);
}

static void a_mode_is_one_click_away_and_difficulty_leaves_a_dig_alone(void **state) {
    Player *player = player_start("tetris");
    player_click_text(player, "Dig");
    drop(player);
    player_click_text(player, "Options");
    player_click_text(player, "Difficulty");
    player_click_text(player, "Hard");
    assert_shows(player, "mode", "\"dig\"");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    player_quit(player);
}

static void the_game_menu_has_no_moves(void **state) {
    Player *player = player_start("tetris");
    drop(player);
    player_press(player, "Alt+G");
    assert_false(player_sees(player, "Move left"));
    player_press(player, "Enter");
    assert_int_equal(game_in(player)->bricks_frozen, 0);
    player_quit(player);
}

static void a_new_game_after_an_old_code_has_the_newest_rules(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+Shift+K");
    player_type(player, "TS-40M1-A91E");
    player_press(player, "Enter");
    assert_shows(player, "revision", "1");
    player_press(player, "N");
    assert_shows(player, "revision", "2");
    player_quit(player);
}

static void attack_is_counted_in_every_modern_mode(void **state) {
    const char *well = scratch_file("four.txt", "X.........\nXXXXX.XXXX\nXXXXX.XXXX\n"
                                                "XXXXX.XXXX\nXXXXX.XXXX\n");
    Player *player = player_start("tetris", "--mode", "ultra", "--well", well, "--bricks", "I");
    player_press(player, "Up");
    player_wait(player, 2000);
    player_press(player, "Enter");
    assert_sees(player, "0.50\nPPS\n120.0\nAPM");
    player_quit(player);
}

static void retro_is_ranked_by_its_first_level_with_a_replay(void **state) {
    Player *player = player_start("tetris", "--mode", "retro", "--start", "19", "--seed", "1");
    assert_sees(player, "0%\nTetris rate\n0\nDrought");
    player_hold(player, "Down");
    player_wait(player, 12000);
    const int64_t score = game_in(player)->score;
    assert_true(score > 0);
    assert_sees(player, "Longest drought");
    player_type(player, "Ada");
    player_press(player, "Enter, N, L");
    assert_sees(player, "Retro, from level 19, 20 × 10");
    player_click_text(player, "Ada");
    player_click_text(player, "Watch replay");
    player_press(player, "End");
    assert_int_equal(game_in(player)->score, score);
    player_quit(player);
}

static void the_coach_and_undo_work_in_retro_to_its_end(void **state) {
    Player *player = player_start("tetris", "--mode", "retro", "--start", "29", "--seed", "2");
    player_press(player, "H");
    player_wait(player, 9000);
    assert_shows(player, "over", "true");
    player_press(player, "U, U");
    assert_shows(player, "over", "false");
    player_quit(player);
}

static void the_first_screen_has_a_score_its_rows_and_one_button(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    assert_sees(player, "Easy…\nSCORE\n0\n0\nRows\nNEXT\nPause\nTS-");
    player_press(player, "+");
    assert_sees(player, "2  (× 2)\nSpeed\n");
    player_quit(player);
}

static void a_look_at_the_first_brick_leaves_no_game_to_continue(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    player_wait(player, 2000);
    player_press(player, "Esc");
    assert_false(player_sees(player, "Continue"));
    player_press(player, "Ctrl+2, Left, Esc");
    assert_sees(player, "Continue");
    player_quit(player);
}

static void a_tab_explains_its_mode_but_never_over_a_game_under_way(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    const Vec tab = player_find_text(player, "Ultra");
    player_send(player, (Event){.kind = EVENT_POINTER_MOVE, .position = tab});
    player_wait(player, 1000);
    assert_sees(player, "in two minutes");
    player_press(player, "Left");
    player_wait(player, 1000);
    assert_false(player_sees(player, "in two minutes"));
    player_quit(player);
}

static void a_code_can_be_pasted_in_every_game_though_some_paste_other_things(void **state) {
    for (int game = 1; game <= 4; game++) {
        Player *player = player_start("tetris", "--mode", "ultra", "--seed", "77");
        player_press(player, "Ctrl+K");
        player_click_text(player, "Classic");
        player_press(player, format_label("Ctrl+%d, Ctrl+V, Enter", game).text);
        assert_string_equal(json_text_at(player_state(player), "seed"), "\"77\"");
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bricks_have_the_usual_colors_or_the_original_ones),
        cmocka_unit_test(a_pause_or_a_menu_hides_the_bricks_of_a_ranked_game_only),
        cmocka_unit_test(every_new_modern_game_counts_down_for_a_second_and_a_half),
        cmocka_unit_test(a_direction_held_into_a_new_game_has_served_its_delay),
        cmocka_unit_test(so_has_one_that_goes_down_in_a_pause),
        cmocka_unit_test(a_turn_held_through_the_countdown_counts_only_as_an_option),
        cmocka_unit_test(a_player_who_has_given_r_another_job_keeps_it),
        cmocka_unit_test(shift_holds_once_it_is_asked_to),
        cmocka_unit_test(a_mode_is_one_click_away_and_difficulty_leaves_a_dig_alone),
        cmocka_unit_test(the_first_screen_has_a_score_its_rows_and_one_button),
        cmocka_unit_test(a_look_at_the_first_brick_leaves_no_game_to_continue),
        cmocka_unit_test(a_tab_explains_its_mode_but_never_over_a_game_under_way),
        cmocka_unit_test(a_code_can_be_pasted_in_every_game_though_some_paste_other_things),
        cmocka_unit_test(the_game_menu_has_no_moves),
        cmocka_unit_test(a_new_game_after_an_old_code_has_the_newest_rules),
        cmocka_unit_test(attack_is_counted_in_every_modern_mode),
        cmocka_unit_test(retro_is_ranked_by_its_first_level_with_a_replay),
        cmocka_unit_test(the_coach_and_undo_work_in_retro_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
