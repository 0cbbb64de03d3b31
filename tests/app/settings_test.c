#include "app/shell.h"
#include "base/file.h"
#include "support/player.h"

static void settings_apply_at_once_and_are_remembered(void **state) {
    Player *player = player_start(NULL);
    player_resize(player, 1920, 1200);
    player_press(player, "Ctrl+Comma");
    player_click_text(player, "Night");
    player_click_text(player, "Reduced motion");
    player_click_text(player, "Patterns on bricks");
    player_click_text(player, "200%");
    for (int run = 0; run < 2; run++) {
        const App *app = player_app(player);
        assert_int_equal(app->ui.theme->page, 0xFF12161F);
        assert_true(app->ui.reduced_motion && app->ui.patterns);
        assert_float_equal(app->ui.screen.w, 960, 0.01);
        player_restart(player);
        player_resize(player, 1920, 1200);
    }
    player_quit(player);
}

static void muting_silences_the_games(void **state) {
    Player *player = player_start("tetris");
    player_press(player, "Left");
    assert_int_equal(player_sounds(player), 1);
    player_press(player, "Ctrl+M, Right, Enter");
    assert_int_equal(player_sounds(player), 1);
    player_quit(player);
}

static void remap_first_action(Player *player, const char *key) {
    player_menu(player, "Options/Change keys");
    player_press(player, "Enter");
    player_press(player, key);
}

static void a_changed_key_plays_shows_and_is_remembered(void **state) {
    Player *player = player_start("mastermind");
    remap_first_action(player, "F7");
    player_press(player, "Esc");
    player_restart(player);
    player_press(player, "Ctrl+3, R, F7");
    assert_string_equal(player_show(player, "current"), "\"r\"");
    assert_sees(player, "F7");
    player_menu(player, "Options/Change keys");
    player_click_text(player, "Restore defaults");
    player_press(player, "Esc, F7, R, F1");
    assert_string_equal(player_show(player, "current"), "\"rr\"");
    assert_false(player_sees(player, "F7"));
    player_quit(player);
}

static void a_clash_is_shown_and_the_shells_keys_are_refused(void **state) {
    Player *player = player_start("mastermind");
    remap_first_action(player, "Ctrl+S");
    assert_sees(player, "Ctrl+S is kept for Save game. Press");
    player_press(player, "O");
    assert_sees(player, "Clashes with Orange");
    assert_sees(player, "Clashes with Red");
    player_quit(player);
}

/* The first release let players choose these. */
static void a_stored_key_comes_before_a_newer_shortcut_or_default(void **state) {
    scratch_file("older/profile/settings.json",
                 "{\"format\": \"quadrille-profile\", \"version\": 1, \"data\": {"
                 "\"keys.mastermind.red\": \"Ctrl+J\", \"keys.mastermind.orange\": \"Ctrl+D\","
                 "\"keys.mastermind.yellow\": \"Ctrl+Shift+D\", \"keys.mastermind.green\": \"Z\","
                 "\"keys.mastermind.clear\": \"Ctrl+V\"}}");
    Player *player =
        player_start_in(scratch_path("older"), (const char *const[]){"mastermind", NULL});
    player_press(player, "Ctrl+K, Ctrl+J, Ctrl+D, Ctrl+Shift+D, Z");
    assert_string_equal(player_show(player, "current"), "\"royg\"");
    player_press(player, "Ctrl+V");
    assert_string_equal(player_show(player, "current"), "\"roy\"");

    const ShellActions *shell = &player_app(player)->actions;
    assert_int_equal(shell_action_key(shell, SHELL_PROGRESS), KEY_NONE);
    player_menu(player, "View/Progress");
    assert_sees(player, "TOTALS");
    player_press(player, "Esc, Ctrl+1, Ctrl+D");
    assert_sees(player, "Your first try counts.");
    assert_int_equal(shell_action_key(shell, SHELL_PROGRESS), KEY_CTRL | 'J');
    player_quit(player);
}

static void no_game_uses_a_key_that_the_shell_keeps(void **state) {
    Player *player = player_start(NULL);
    const App *app = player_app(player);
    for (const GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        for (int action = 0; action < slot->host.keys.count; action++) {
            const Binding *binding = &slot->host.keys.bindings[action];
            for (int i = 0; i < binding->count; i++) {
                const int shell = keymap_find(&app->actions.keys, binding->keys[i], UINT32_MAX);
                const bool shared = shell < 0 || shell == SHELL_BRING_BACK || shell == SHELL_HOME;
                if (!shared || binding->keys[i] == KEY_PAD_BACK)
                    fail_msg("%s", slot->host.keys.actions[action].id);
            }
        }
    }
    player_quit(player);
}

static void a_code_gives_another_player_the_same_game(void **state) {
    const char *const games[] = {"maze", "tetris", "mastermind"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Player *first = player_start(games[i]);
        Player *second = player_start(NULL);
        player_press(first, "Ctrl+K");
        assert_sees(first, ui_clipboard(&player_app(first)->ui));
        ui_set_clipboard(&player_app(second)->ui, ui_clipboard(&player_app(first)->ui));
        player_press(second, "Ctrl+V, Enter");
        assert_string_equal(player_state(second), player_state(first));
        player_quit(first);
        player_quit(second);
    }
}

static void a_mistyped_code_is_refused(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+Shift+K");
    player_type(player, "TS-1G2H-2\n");
    assert_sees(player, "mistyped or cut short");
    player_quit(player);
}

static void damaged_settings_are_set_aside_and_unfit_values_ignored(void **state) {
    scratch_file("broken/profile/settings.json", "\x01\x02 not json");
    Player *player = player_start_in(scratch_path("broken"), (const char *const[]){NULL});
    assert_sees(player, "set aside");
    assert_true(file_exists(scratch_path("broken/profile/settings.json.damaged")));
    player_quit(player);

    scratch_file("unfit/profile/settings.json",
                 "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{\"zoom\":9000,"
                 "\"theme\":3,\"volume\":20}}");
    player = player_start_in(scratch_path("unfit"), (const char *const[]){NULL});
    assert_int_equal(player_app(player)->preferences.zoom, 100);
    assert_int_equal(player_app(player)->preferences.theme, THEME_PAPER);
    assert_int_equal(player_app(player)->preferences.volume, 20);
    player_quit(player);
}

static void a_version_1_profile_opens_whole(void **state) {
    scratch_file("old/profile/settings.json", file_text(FIXTURES "/profile/settings-1.json"));
    scratch_file("old/profile/boards/trial.json", file_text(FIXTURES "/profile/board-1.json"));
    Player *player =
        player_start_in(scratch_path("old"), (const char *const[]){"mastermind", NULL});
    const App *app = player_app(player);
    const Preferences *now = &app->preferences;
    assert_true(now->theme == THEME_CONTRAST && now->zoom == 125 && now->volume == 35);
    assert_true(now->muted && now->reduced_motion && now->patterns && now->use_gpu);
    const WindowPlace place = preferences_read_place(app->settings);
    assert_true(place.x == -20 && place.y == 40 && place.width == 1400 && place.height == 800 &&
                place.maximized);
    player_press(player, "F7");
    assert_string_equal(player_show(player, "current"), "\"r\"");
    const Board *board = boards_get(app->boards, &(BoardKind){{"trial"}});
    assert_int_equal(board->count, 2);
    assert_string_equal(board->entries[0].name, "Игрок");
    assert_true(board->entries[0].score == 12400 && board->entries[0].replay == UINT64_MAX);
    assert_string_equal(board->entries[1].detail.text, "9 rows");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_apply_at_once_and_are_remembered),
        cmocka_unit_test(muting_silences_the_games),
        cmocka_unit_test(a_changed_key_plays_shows_and_is_remembered),
        cmocka_unit_test(a_clash_is_shown_and_the_shells_keys_are_refused),
        cmocka_unit_test(a_stored_key_comes_before_a_newer_shortcut_or_default),
        cmocka_unit_test(no_game_uses_a_key_that_the_shell_keeps),
        cmocka_unit_test(a_code_gives_another_player_the_same_game),
        cmocka_unit_test(a_mistyped_code_is_refused),
        cmocka_unit_test(damaged_settings_are_set_aside_and_unfit_values_ignored),
        cmocka_unit_test(a_version_1_profile_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
