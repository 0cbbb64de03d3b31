#include "app/app.h"
#include "support/player.h"

static void assert_title(Player *player, const char *title) {
    assert_string_equal(app_window_state(player_app(player)).title.text, title);
}

static void the_home_screen_opens_each_game_by_keys_and_by_pointer(void **state) {
    Player *player = player_start(NULL);
    assert_title(player, "Quadrille");
    player_press(player, "Right, Right, Enter");
    assert_title(player, "Mastermind - Quadrille");
    player_press(player, "Esc, Left, Enter");
    assert_title(player, "Tetris - Quadrille");
    player_click_text(player, "Home");
    player_click_text(player, "Find the way from S to F.");
    assert_title(player, "Maze - Quadrille");
    player_press(player, "Ctrl+4");
    assert_title(player, "Karel - Quadrille");
    player_press(player, "Ctrl+Q");
    assert_true(app_has_quit(player_app(player)));
    player_quit(player);
}

static void a_game_keeps_its_state_behind_another(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "R, R, O, O, Enter, B, Ctrl+1, Right, Down, Ctrl+3");
    assert_string_equal(player_show(player, "current"), "\"b\"");
    assert_string_equal(player_show(player, "guesses.0.code"), "\"rroo\"");
    player_quit(player);
}

static void time_stands_still_under_a_menu_a_dialog_another_game_or_no_focus(void **state) {
    const char *const covers[][2] = {
        {"Alt+G", "Esc"}, {"Ctrl+S", "Esc"}, {"F1", "F1"}, {"Ctrl+3", "Ctrl+2"}};
    Player *player = player_start("tetris", "--seed", "1");
    const char *start = player_show(player, "falling");
    for (int i = 0; i < COUNT_OF(covers); i++) {
        player_press(player, covers[i][0]);
        player_wait(player, 5000);
        player_press(player, covers[i][1]);
        assert_string_equal(player_show(player, "falling"), start);
    }
    player_send(player, (Event){EVENT_FOCUS_LOST});
    player_wait(player, 5000);
    player_send(player, (Event){EVENT_FOCUS_GAINED});
    assert_string_equal(player_show(player, "falling"), start);
    player_wait(player, 1000);
    assert_string_not_equal(player_show(player, "falling"), start);
    player_quit(player);
}

static void a_pause_of_the_players_own_outlasts_a_dialog(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    const char *start = player_show(player, "falling");
    player_press(player, "Space, F1, Esc");
    player_wait(player, 3000);
    assert_string_equal(player_show(player, "falling"), start);
    player_quit(player);
}

static void ctrl_z_brings_back_the_game_that_n_threw_away(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "R, R, O, O, Enter, N");
    assert_string_equal(player_show(player, "guesses"), "[]");
    player_press(player, "Ctrl+Z");
    assert_string_equal(player_show(player, "guesses.0.code"), "\"rroo\"");
    player_quit(player);
}

static void menus_work_by_pointer_and_show_their_keys(void **state) {
    Player *player = player_start("mastermind");
    player_click_text(player, "Game");
    assert_sees(player, "Ctrl+O");
    player_click_text(player, "Save game…");
    assert_sees(player, "File name");
    player_click_text(player, "Cancel");
    assert_false(player_sees(player, "File name"));
    player_menu(player, "View/Maze");
    assert_title(player, "Maze - Quadrille");
    player_quit(player);
}

static void every_game_has_a_help_sheet_with_its_keys(void **state) {
    Player *player = player_start(NULL);
    for (int game = 1; game <= 4; game++) {
        player_press(player, format_label("Ctrl+%d, F1", game).text);
        assert_sees(player, "KEYS");
        player_press(player, "End");
        assert_sees(player, "Ctrl+4");
        player_press(player, "Esc");
        assert_false(player_sees(player, "Close"));
    }
    player_quit(player);
}

static void a_screen_at_rest_asks_for_no_frames(void **state) {
    const char *const screens[] = {"Esc",           "Ctrl+1", "Ctrl+3",    "Ctrl+4",
                                   "Ctrl+2, Space", "Ctrl+S", "Esc, Alt+G"};
    Player *player = player_start(NULL);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        player_press(player, screens[i]);
        player_wait(player, 15000);
        if (!player_is_at_rest(player))
            fail_msg("still drawing after %s", screens[i]);
    }
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_home_screen_opens_each_game_by_keys_and_by_pointer),
        cmocka_unit_test(a_game_keeps_its_state_behind_another),
        cmocka_unit_test(time_stands_still_under_a_menu_a_dialog_another_game_or_no_focus),
        cmocka_unit_test(a_pause_of_the_players_own_outlasts_a_dialog),
        cmocka_unit_test(ctrl_z_brings_back_the_game_that_n_threw_away),
        cmocka_unit_test(menus_work_by_pointer_and_show_their_keys),
        cmocka_unit_test(every_game_has_a_help_sheet_with_its_keys),
        cmocka_unit_test(a_screen_at_rest_asks_for_no_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
