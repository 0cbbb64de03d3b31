#include "app/shell.h"
#include "base/file.h"
#include "base/path.h"
#include "support/player.h"

static const char *in_saves(const Player *player, const char *name) {
    return keep_until_exit(path_join(player_saves_folder(player), name));
}

/* Waits for the workers, without asking for anything more to be written. */
static void let_writes_end(Player *player) {
    App *app = player_app(player);
    for (GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        for (; resume_is_writing(&slot->resume); os_sleep(1))
            player_stall(player, 0);
    }
}

static const char *const MOVES[][2] = {{"Ctrl+1", "Right, Down, Left, Up, Space"},
                                       {"Ctrl+2", "Left, Enter, Space"},
                                       {"Ctrl+3", "R, O, Y, G, Left"},
                                       {"Ctrl+4", "Right, Up"}};

static void every_game_survives_a_quit(void **state) {
    Player *player = player_start(NULL);
    const char *states[COUNT_OF(MOVES)];
    assert_false(player_sees(player, "Continue"));
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        player_press(player, MOVES[i][0]);
        player_press(player, MOVES[i][1]);
        states[i] = player_show(player, "");
    }
    player_restart(player);
    int offers = 0;
    for (const char *at = player_screen(player); (at = strstr(at, "Continue\n")); at++)
        offers++;
    assert_int_equal(offers, 4);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        player_press(player, MOVES[i][0]);
        player_wait(player, 3000);
        assert_string_equal(player_show(player, ""), states[i]);
    }
    player_press(player, "Ctrl+S");
    assert_sees(player, "Nothing here yet");
    player_quit(player);
}

static void every_change_is_on_the_disk_within_two_seconds(void **state) {
    Player *player = player_start(NULL);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        player_press(player, MOVES[i][0]);
        player_press(player, MOVES[i][1]);
        for (int waited = 0; waited < 1900; waited += 100) {
            player_wait(player, 100);
            let_writes_end(player);
        }
        Player *after_a_crash =
            player_start_in(player_saves_folder(player), (const char *const[]){NULL});
        player_press(after_a_crash, MOVES[i][0]);
        assert_string_equal(player_show(after_a_crash, ""), player_show(player, ""));
        app_forget_changes(player_app(after_a_crash));
        player_quit(after_a_crash);
    }
    player_quit(player);
}

static void a_running_tetris_comes_back_paused(void **state) {
    Player *player = player_start("tetris", "--seed", "4");
    player_press(player, "Enter");
    player_wait(player, 2500);
    const char *falling = player_show(player, "falling");
    player_restart(player);
    player_press(player, "Ctrl+2");
    player_wait(player, 5000);
    assert_sees(player, "Paused");
    assert_string_equal(player_show(player, "falling"), falling);
    player_quit(player);
}

static void a_game_from_the_command_line_can_give_way_to_the_waiting_one(void **state) {
    Player *player =
        player_start_in(scratch_path("waiting"), (const char *const[]){"mastermind", NULL});
    player_press(player, "B, V");
    player_quit(player);
    player = player_start_in(scratch_path("waiting"), (const char *const[]){"mastermind", NULL});
    assert_string_equal(player_show(player, "current"), "\"\"");
    player_press(player, "Ctrl+Z");
    assert_string_equal(player_show(player, "current"), "\"bv\"");
    player_quit(player);
}

static void a_damaged_resume_file_is_set_aside(void **state) {
    const char *damaged =
        "{\"format\":\"quadrille\",\"version\":1,\"game\":\"maze\",\"state\":{\"co";
    scratch_file("damaged/profile/resume/maze.quadrille", damaged);
    Player *player = player_start_in(scratch_path("damaged"), (const char *const[]){NULL});
    player_press(player, "Ctrl+1");
    assert_sees(player, "set aside");
    assert_string_equal(file_text(in_saves(player, "profile/resume/maze.quadrille.damaged")),
                        damaged);
    player_quit(player);
}

static void one_from_a_newer_version_is_left_alone(void **state) {
    const char *newer =
        "{\"format\":\"quadrille\",\"version\":2,\"game\":\"mastermind\",\"state\":{}}";
    const char *path = scratch_file("newer/profile/resume/mastermind.quadrille", newer);
    Player *player = player_start_in(scratch_path("newer"), (const char *const[]){NULL});
    player_press(player, "Ctrl+3, R");
    assert_sees(player, "newer Quadrille");
    player_quit(player);
    assert_string_equal(file_text(path), newer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_survives_a_quit),
        cmocka_unit_test(every_change_is_on_the_disk_within_two_seconds),
        cmocka_unit_test(a_running_tetris_comes_back_paused),
        cmocka_unit_test(a_game_from_the_command_line_can_give_way_to_the_waiting_one),
        cmocka_unit_test(a_damaged_resume_file_is_set_aside),
        cmocka_unit_test(one_from_a_newer_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
