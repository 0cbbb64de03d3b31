#include "base/file.h"
#include "base/path.h"
#include "support/player.h"

static const char *in_saves(const Player *player, const char *name) {
    return keep_until_exit(path_join(player_saves_folder(player), name));
}

static Player *start_a_game(void) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "R, R, O, O, Enter, B");
    return player;
}

static void the_name_field_is_always_empty_and_an_empty_name_is_refused(void **state) {
    Player *player = start_a_game();
    player_save(player, "first");
    const char *const dialogs[] = {"Ctrl+S", "Ctrl+O"};
    for (int i = 0; i < COUNT_OF(dialogs); i++) {
        player_press(player, dialogs[i]);
        player_press(player, "Enter");
        assert_sees(player, "Type a name first.");
        player_type(player, "   \n");
        assert_sees(player, "Type a name first.");
        player_press(player, "Esc");
    }
    assert_string_equal(player_show(player, "current"), "\"b\"");
    player_quit(player);
}

static void a_name_is_stored_with_the_extension_once_in_any_script(void **state) {
    const char *const cases[][2] = {{"friday night", "friday night.quadrille"},
                                    {"typed.quadrille", "typed.quadrille"},
                                    {"v1.2", "v1.2.quadrille"},
                                    {"пятница 金曜日", "пятница 金曜日.quadrille"},
                                    {"100%s %n", "100%s %n.quadrille"}};
    Player *player = start_a_game();
    const char *saved = player_state(player);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player_save(player, cases[i][0]);
        assert_true(file_exists(in_saves(player, cases[i][1])));
        player_press(player, "N, Ctrl+1");
        player_load(player, cases[i][0]);
        assert_string_equal(player_state(player), saved);
    }
    player_quit(player);
}

static void a_name_with_a_separator_is_a_path(void **state) {
    Player *player = start_a_game();
    player_save(player, scratch_path("elsewhere"));
    assert_true(file_exists(scratch_path("elsewhere.quadrille")));
    player_quit(player);
}

static void a_failed_save_says_why_and_stays_open(void **state) {
    const char *const cases[][2] = {{"what?", "?"},
                                    {scratch_path("no folder/game"), "no such file or folder"}};
    Player *player = start_a_game();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player_press(player, "Ctrl+S");
        player_type(player, cases[i][0]);
        player_press(player, "Enter");
        assert_sees(player, "Save game");
        assert_sees(player, cases[i][1]);
        player_press(player, "Esc");
    }
    assert_false(file_exists(in_saves(player, "what?.quadrille")));
    player_quit(player);
}

static void saving_over_a_file_asks_first(void **state) {
    Player *player = start_a_game();
    player_save(player, "mine");
    const char *before = file_text(in_saves(player, "mine.quadrille"));
    player_press(player, "V, Ctrl+S");
    player_type(player, "mine\n");
    assert_sees(player, "Replace the file?");
    player_press(player, "Esc");
    assert_sees(player, "Save game");
    assert_string_equal(file_text(in_saves(player, "mine.quadrille")), before);
    player_press(player, "Enter, Enter");
    assert_string_equal(
        json_text_at(file_text(in_saves(player, "mine.quadrille")), "state.current"), "\"bv\"");
    player_quit(player);
}

static void saves_are_listed_narrowed_and_picked(void **state) {
    Player *player = start_a_game();
    player_save(player, "apples");
    player_press(player, "Ctrl+1");
    player_save(player, "pears");
    player_wait(player, 10000);
    player_press(player, "Ctrl+O");
    assert_sees(player, "pears\nMaze");
    assert_sees(player, "apples\nMastermind");
    player_type(player, "APP");
    assert_false(player_sees(player, "pears"));
    player_press(player, "Down, Enter");
    assert_string_equal(player_show(player, "current"), "\"b\"");
    player_quit(player);
}

static void a_bad_file_names_its_cause_and_leaves_the_game_alone(void **state) {
    const char *const cases[][3] = {
        {"empty.quadrille", "", "empty"},
        {"cut.quadrille", "{\"format\":\"quadrille\",\"ver", "cut short"},
        {"new.quadrille", "{\"format\":\"quadrille\",\"version\":9}", "version 9"},
        {"chess.quadrille",
         "{\"format\":\"quadrille\",\"version\":1,\"game\":\"chess\",\"state\":{}}", "chess"},
        {"bare.quadrille",
         "{\"format\":\"quadrille\",\"version\":1,\"game\":\"mastermind\",\"state\":{}}",
         "missing"},
        {"cut.json", "{\"rows\": 3,\n\"robots\": [", "cut short"},
        {"other.json", "{\"name\": \"tool\"}", "not a"},
        {"letter.doc", "Dear reader,\n", "not a"},
        {"short.maze", "3 2\nXX\n", "line"},
        {"odd.w", "Dimension: (3, 3)\nKarel: (9, 9) east\n", "line 2"},
    };
    Player *player = start_a_game();
    const char *before = player_state(player);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_file(cases[i][0], cases[i][1]);
        player_load(player, path);
        assert_sees(player, "Load game");
        assert_sees(player, cases[i][2]);
        player_press(player, "Esc");
        player_drop(player, path);
        assert_sees(player, "That file cannot be opened");
        assert_sees(player, cases[i][0]);
        player_press(player, "Enter");
        assert_string_equal(player_state(player), before);
    }
    player_load(player, "never saved");
    assert_sees(player, "There is nothing called “never saved”");
    player_quit(player);
}

static void a_save_opens_by_argument_and_by_drop(void **state) {
    Player *player = start_a_game();
    const char *saved = player_state(player);
    player_save(player, "kept");
    const char *path = in_saves(player, "kept.quadrille");
    player_quit(player);

    player = player_start(path);
    assert_string_equal(player_state(player), saved);
    player_press(player, "N, Ctrl+2, F1");
    player_drop(player, path);
    assert_string_equal(player_state(player), saved);
    player_quit(player);
}

static void a_save_opens_under_any_name(void **state) {
    Player *player = start_a_game();
    const char *saved = player_state(player);
    player_save(player, "kept");
    const char *const names[] = {"kept", "kept.json", "kept.txt", "kept.py", "kept.maze"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        player_press(player, "N, Ctrl+2");
        player_drop(player, scratch_file(names[i], file_text(in_saves(player, "kept.quadrille"))));
        assert_string_equal(player_state(player), saved);
    }
    player_quit(player);
}

static void other_files_that_start_with_a_brace_reach_their_games(void **state) {
    const char *const cases[][4] = {
        {"world.json", "{\"rows\": 3, \"cols\": 4, \"robots\": [{\"x\": 2, \"y\": 3}]}",
         "world.karel", "[2,3,\"east\"]"},
        {"world.txt", "{\"robots\": [{\"x\": 3, \"y\": 1}], \"editor\": \"def hop():\\n  move()\"}",
         "world.karel", "[3,1,\"east\"]"},
        {"array.txt", "{{1,1,1,1,1},\n {0,0,1,0,1},\n {1,0,0,0,0},\n {1,1,1,1,1}};\n", "cols", "5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_file(cases[i][0], cases[i][1]);
        Player *const players[] = {player_start(path), start_a_game(), start_a_game()};
        player_drop(players[1], path);
        player_load(players[2], path);
        for (int way = 0; way < COUNT_OF(players); way++) {
            assert_string_equal(player_show(players[way], cases[i][2]), cases[i][3]);
            player_quit(players[way]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_name_field_is_always_empty_and_an_empty_name_is_refused),
        cmocka_unit_test(a_name_is_stored_with_the_extension_once_in_any_script),
        cmocka_unit_test(a_name_with_a_separator_is_a_path),
        cmocka_unit_test(a_failed_save_says_why_and_stays_open),
        cmocka_unit_test(saving_over_a_file_asks_first),
        cmocka_unit_test(saves_are_listed_narrowed_and_picked),
        cmocka_unit_test(a_bad_file_names_its_cause_and_leaves_the_game_alone),
        cmocka_unit_test(a_save_opens_by_argument_and_by_drop),
        cmocka_unit_test(a_save_opens_under_any_name),
        cmocka_unit_test(other_files_that_start_with_a_brace_reach_their_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
