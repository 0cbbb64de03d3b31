#include "app/shell.h"
#include "base/file.h"
#include "base/path.h"
#include "support/player.h"

static const BoardKind KIND = {{"trial"}, {"Trial"}, SCORE_POINTS};

/* Mastermind's status panel shows whatever result its host has. */
static Player *start_in(const char *saves) {
    return player_start_in(saves, (const char *const[]){"mastermind", NULL});
}

static void finish_with(Player *player, int score) {
    host_begin_result(player_scene(player)->host, &(Result){KIND, score});
    player_stall(player, 0);
    player_stall(player, 2000);
}

static void enter(Player *player, int score, const char *name) {
    finish_with(player, score);
    player_type(player, name);
    player_press(player, "Enter");
    assert_sees(player, format_label("On the leader board as\n%s\n", name).text);
}

static const char *names_on_board(Player *player) {
    Buffer names = {0};
    boards_refresh(player_app(player)->boards);
    const Board *board = boards_get(player_app(player)->boards, &KIND);
    for (int i = 0; i < board->count; i++)
        buffer_printf(&names, "%s ", board->entries[i].name);
    return keep_until_exit(buffer_take(&names));
}

static void a_board_keeps_the_best_ten_in_order_over_a_restart(void **state) {
    const int scores[] = {50, 90, 10, 70, 30, 100, 20, 80, 60, 40, 55};
    Player *player = start_in(NULL);
    for (int i = 0; i < COUNT_OF(scores); i++)
        enter(player, scores[i], format_label("n%d", scores[i]).text);
    finish_with(player, 20);
    assert_false(player_sees(player, "Your name"));
    player_restart(player);
    assert_string_equal(names_on_board(player), "n100 n90 n80 n70 n60 n55 n50 n40 n30 n20 ");
    player_quit(player);
}

static void skipping_enters_nothing_but_quitting_loses_nothing(void **state) {
    Player *player = start_in(NULL);
    enter(player, 10, "Zoë");
    finish_with(player, 20);
    player_click_text(player, "Skip");
    finish_with(player, 30);
    player_restart(player);
    assert_string_equal(names_on_board(player), "Zoë Zoë ");
    player_quit(player);
}

static void the_card_names_the_place_and_calls_only_the_first_a_best(void **state) {
    Player *player = start_in(NULL);
    enter(player, 20, "one");
    assert_sees(player, "A new best! First place");
    enter(player, 20, "two");
    assert_sees(player, "Second place");
    assert_false(player_sees(player, "A new best"));
    player_quit(player);
}

static void a_blank_name_is_entered_as_player_and_not_remembered(void **state) {
    Player *player = start_in(NULL);
    enter(player, 30, "Ada");
    finish_with(player, 20);
    player_type(player, "  ");
    player_press(player, "Enter");
    finish_with(player, 10);
    player_press(player, "Enter");
    assert_string_equal(names_on_board(player), "Ada Player Ada ");
    player_quit(player);
}

static void two_copies_keep_each_others_entries(void **state) {
    Player *first = start_in(scratch_path("together"));
    Player *second = start_in(scratch_path("together"));
    assert_string_equal(names_on_board(second), "");
    enter(first, 10, "one");
    enter(second, 30, "two");
    enter(first, 20, "three");
    assert_string_equal(names_on_board(second), "two three one ");
    player_quit(first);
    player_quit(second);
}

static void a_damaged_board_is_set_aside(void **state) {
    scratch_file("damaged/profile/boards/trial.json", "{\"format\":\"quadrille-pro");
    Player *player = start_in(scratch_path("damaged"));
    enter(player, 10, "fresh");
    assert_string_equal(file_text(scratch_path("damaged/profile/boards/trial.json.damaged")),
                        "{\"format\":\"quadrille-pro");
    assert_string_equal(names_on_board(player), "fresh ");
    player_quit(player);
}

static void a_board_from_a_newer_version_is_left_alone(void **state) {
    const char *newer = "{\"format\":\"quadrille-profile\",\"version\":2,\"data\":{}}";
    const char *path = scratch_file("newer/profile/boards/trial.json", newer);
    Player *player = start_in(scratch_path("newer"));
    finish_with(player, 10);
    player_press(player, "Enter");
    assert_sees(player, "newer Quadrille");
    player_quit(player);
    assert_string_equal(file_text(path), newer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_keeps_the_best_ten_in_order_over_a_restart),
        cmocka_unit_test(skipping_enters_nothing_but_quitting_loses_nothing),
        cmocka_unit_test(the_card_names_the_place_and_calls_only_the_first_a_best),
        cmocka_unit_test(a_blank_name_is_entered_as_player_and_not_remembered),
        cmocka_unit_test(two_copies_keep_each_others_entries),
        cmocka_unit_test(a_damaged_board_is_set_aside),
        cmocka_unit_test(a_board_from_a_newer_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
