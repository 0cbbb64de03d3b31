#include "games/tetris/scene_helpers.h"

/* In a well four wide a flat I is a whole row, and this seed deals one first in Classic, and
 * one more before the end. */
static Player *start_classic_with_a_row(void) {
    Player *player = player_start("tetris", "--rows", "6", "--cols", "4", "--seed", "3");
    drop(player);
    assert_int_equal(game_in(player)->rows_cleared, 1);
    return player;
}

static void top_out(Player *player) {
    while (!game_in(player)->over)
        drop(player);
}

static const Board *board_of(Player *player) {
    const BoardKind kind = tetris_ranking_board(&game_in(player)->setup.options);
    return boards_get(player_scene(player)->host->boards, &kind);
}

/* Hard drops score in Marathon, so a game of nothing else is ranked without clearing a row. */
static Player *start_marathon_known_as(const char *name) {
    Player *player = player_start("tetris", "--mode", "marathon", "--seed", "1");
    play_to_the_end(player);
    player_type(player, name);
    player_press(player, "Enter, N");
    return player;
}

static void classic_asks_for_a_name_on_the_card_with_the_result_and_the_place(void **state) {
    Player *player = start_classic_with_a_row();
    play_to_the_end(player);
    assert_sees(player, "Game over\n200 points, 2 rows\nA new best! First place\nYour name\n");
    assert_int_equal(board_of(player)->count, 0);
    player_type(player, "Nan");
    player_press(player, "Enter");
    assert_sees(player, "Game over");
    assert_false(player_sees(player, "Your name"));
    assert_int_equal(board_of(player)->count, 1);
    assert_string_equal(board_of(player)->entries[0].name, "Nan");
    assert_int_equal(board_of(player)->entries[0].score, 200);
    player_press(player, "N");
    assert_false(game_in(player)->over);
    assert_int_equal(board_of(player)->count, 1);
    player_quit(player);
}

static void going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game(void **state) {
    static const int WAITS_MS[] = {0, 250, 500};
    Player *player = start_marathon_known_as("Ada");
    for (int i = 0; i < COUNT_OF(WAITS_MS); i++) {
        top_out(player);
        player_wait(player, WAITS_MS[i]);
        player_press(player, "N");
        player_wait(player, 1500);
        player_press(player, "Z");
        assert_int_equal(game_in(player)->falling.facing, 3);
        player_press(player, "X");
        assert_int_equal(game_in(player)->falling.facing, 0);
        assert_false(player_sees(player, "Your name"));
        assert_int_equal(board_of(player)->count, i + 2);
    }
    for (int i = 0; i < board_of(player)->count; i++) {
        assert_string_equal(board_of(player)->entries[i].name, "Ada");
        assert_int_not_equal(board_of(player)->entries[i].replay, 0);
    }
    player_quit(player);
}

static void keys_meant_for_the_lost_game_do_not_answer_the_card(void **state) {
    Player *player = start_marathon_known_as("Ada");
    top_out(player);
    for (int i = 0; i < 10; i++) {
        player_wait(player, 200);
        player_press(player, "Z, X, Enter");
    }
    assert_sees(player, "Your name");
    assert_int_equal(board_of(player)->count, 1);
    player_quit(player);
}

static void a_game_with_no_rows_cleared_is_not_a_new_best(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--seed", "1");
    play_to_the_end(player);
    assert_int_equal(game_in(player)->rows_cleared, 0);
    assert_sees(player, "First place");
    assert_false(player_sees(player, "A new best"));
    player_quit(player);
}

static void a_skipped_game_stays_off_the_board(void **state) {
    Player *player = start_classic_with_a_row();
    play_to_the_end(player);
    player_click_text(player, "Skip");
    assert_false(player_sees(player, "This game"));
    player_press(player, "N");
    assert_int_equal(board_of(player)->count, 0);
    player_quit(player);
}

static void the_question_waits_behind_the_replay(void **state) {
    Player *player = start_classic_with_a_row();
    play_to_the_end(player);
    player_click_text(player, "Replay");
    player_press(player, "End");
    assert_sees(player, "Game over");
    assert_false(player_sees(player, "Your name"));
    player_press(player, "Escape");
    assert_sees(player, "Your name");
    player_quit(player);
}

static void leave_by_button(Player *player) {
    player_click_text(player, "New game");
}

/* The first press confirms the name. */
static void leave_by_controller(Player *player) {
    player_press(player, "Pad Start, Pad Start");
}

static void leave_by_options(Player *player) {
    player_click_text(player, "Easy…");
    player_click_text(player, "Start");
}

static void leave_by_loading(Player *player) {
    player_load(player, "earlier");
}

static void leave_by_taking_over(Player *player) {
    player_click_text(player, "Replay");
    player_press(player, "T");
}

static void leave_by_quitting(Player *player) {
    player_restart(player);
    player_press(player, "Ctrl+2");
}

static void every_way_on_enters_the_result_once(void **state) {
    static void (*const WAYS[])(Player *) = {
        leave_by_button,  leave_by_controller,  leave_by_options,
        leave_by_loading, leave_by_taking_over, leave_by_quitting,
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Player *player = start_classic_with_a_row();
        const BoardKind kind = tetris_ranking_board(&game_in(player)->setup.options);
        player_save(player, "earlier");
        play_to_the_end(player);
        player_type(player, "Grace");
        WAYS[i](player);
        player_wait(player, 100);
        const Board *board = boards_get(player_scene(player)->host->boards, &kind);
        assert_int_equal(board->count, 1);
        assert_string_equal(board->entries[0].name, "Grace");
        assert_false(player_sees(player, "Your name"));
        player_quit(player);
    }
}

static void the_versus_card_fits_the_smallest_window(void **state) {
    Player *player = player_start("tetris", "--mode", "versus", "--opponent", "human");
    play_to_the_end(player);
    assert_sees(player, "Singles");
    player_resize(player, 960, 600);
    assert_sees(player, "Rounds won");
    assert_sees(player, "Your name");
    assert_true(player_find_text(player, "Left wins").y > 110);
    assert_true(player_find_text(player, "Replay").y < 540);
    player_quit(player);
}

static void a_saved_replay_is_named_with_its_folder(void **state) {
    Player *player = player_start_in(scratch_path("kept"), (const char *const[]){"tetris", NULL});
    play_to_the_end(player);
    player_press(player, "Ctrl+Shift+S");
    player_type(player, "first try");
    player_press(player, "Enter");
    assert_sees(player, "Saved the replay as “first try.quadrille” in ");
    assert_sees(player, "Show in folder");
    assert_contains(file_text(scratch_path("kept/first try.quadrille")), "replay_at_ms");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_asks_for_a_name_on_the_card_with_the_result_and_the_place),
        cmocka_unit_test(going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game),
        cmocka_unit_test(keys_meant_for_the_lost_game_do_not_answer_the_card),
        cmocka_unit_test(a_game_with_no_rows_cleared_is_not_a_new_best),
        cmocka_unit_test(a_skipped_game_stays_off_the_board),
        cmocka_unit_test(the_question_waits_behind_the_replay),
        cmocka_unit_test(every_way_on_enters_the_result_once),
        cmocka_unit_test(the_versus_card_fits_the_smallest_window),
        cmocka_unit_test(a_saved_replay_is_named_with_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
