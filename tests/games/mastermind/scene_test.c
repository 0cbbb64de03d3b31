#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/scene.h"
#include "support/player.h"

/* Seed 7 deals this secret. */
#define WIN_SEED_7 "Y, R, G, O, Enter"

static Player *start_royg(void) {
    return player_start("mastermind", "--secret", "royg");
}

static const MastermindState *state_of(Player *player) {
    return &((MastermindScene *)player_scene(player))->play.state;
}

static void assert_current(Player *player, const char *word) {
    assert_string_equal(player_show(player, "current"), format_label("\"%s\"", word).text);
}

static const Board *default_board(Player *player) {
    const BoardKind kind = mastermind_board(variant_default());
    return boards_get(player_scene(player)->host->boards, &kind);
}

static void letters_digits_and_arrows_fill_the_row(void **state) {
    Player *player = start_royg();
    player_press(player, "Backspace, Left, C, 7, V, 5");
    assert_current(player, "vb");
    player_press(player, "Down, Right, Up, Up, Right");
    assert_current(player, "vbov");
    player_press(player, "R, Right");
    assert_current(player, "vbov");
    player_press(player, "Left, Backspace");
    assert_current(player, "vb");
    player_quit(player);
}

static void the_mouse_alone_wins_a_game(void **state) {
    Player *player = start_royg();
    const Vec red = player_find_text(player, "R");
    const Vec orange = player_find_text(player, "O");
    const Vec yellow = player_find_text(player, "Y");
    const Vec green = player_find_text(player, "G");
    player_click_text(player, "Clear Color");
    const Vec clicks[] = {red, orange, yellow, yellow, green};
    for (int i = 0; i < COUNT_OF(clicks); i++)
        player_click(player, clicks[i]);
    assert_current(player, "royy");
    player_click_text(player, "Clear Color");
    player_click(player, green);
    player_click(player,
                 (Vec){red.x, player_find_text(player, "Clear Color").y + CONTROL_HEIGHT + SPACE});
    assert_sees(player, "You Win");
    player_quit(player);
}

static void a_short_row_says_so_and_costs_no_turn(void **state) {
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        Player *player = start_royg();
        const Vec clear = player_find_text(player, "Clear Color");
        player_press(player, "R, O, Y");
        if (by_mouse)
            player_click(player, (Vec){clear.x, clear.y + CONTROL_HEIGHT + SPACE});
        else
            player_press(player, "Enter");
        assert_sees(player, "Pick all four colors first.");
        assert_string_equal(player_show(player, "guesses"), "[]");
        assert_current(player, "roy");
        player_press(player, "G");
        assert_false(player_sees(player, "Pick all"));
        player_quit(player);
    }
}

static void the_tenth_wrong_guess_shows_the_answer(void **state) {
    Player *player = start_royg();
    for (int i = 0; i < 9; i++)
        player_press(player, "R, R, O, O, Enter");
    assert_string_equal(player_show(player, "guesses.8"),
                        "{\"code\":\"rroo\",\"black\":1,\"grey\":1}");
    assert_false(player_sees(player, "Sorry"));
    player_press(player, "R, R, O, O, Enter, R, Space");
    assert_sees(player, "Sorry! Answer was:\nR\nO\nY\nG\n");
    assert_current(player, "");
    assert_false(state_of(player)->paused);
    player_press(player, "N");
    assert_string_equal(player_show(player, "state"), "\"playing\"");
    player_press(player, "Ctrl+Z");
    assert_sees(player, "Sorry! Answer was:");
    player_quit(player);
}

static void giving_up_shows_the_answer(void **state) {
    Player *player = start_royg();
    player_press(player, "B, Space");
    player_menu(player, "Game/Give up");
    assert_sees(player, "Sorry! Answer was:\nR\nO\nY\nG\n");
    assert_string_equal(player_show(player, "state"), "\"lost\"");
    player_quit(player);
}

static void the_clock_runs_from_the_first_peg_and_not_in_a_pause(void **state) {
    Player *player = start_royg();
    player_wait(player, 30000);
    player_press(player, "R");
    player_wait(player, 5000);
    player_press(player, "Space, O, Backspace");
    assert_sees(player, "Paused");
    assert_current(player, "r");
    player_wait(player, 60000);
    player_press(player, "Space");
    player_wait(player, 2000);
    player_press(player, "O, Y, G, Enter");
    player_wait(player, 9000);
    assert_sees(player, "1 guess in 0:07");
    player_quit(player);
}

static void an_idle_game_rests_and_saves_the_same_text(void **state) {
    Player *player = start_royg();
    const int sounds = player_sounds(player);
    player_press(player, "R, R, O, O, Enter, B");
    assert_int_equal(player_sounds(player), sounds + 6);
    const char *before = player_state(player);
    player_wait(player, 10000);
    assert_true(player_is_at_rest(player));
    player_send(player, (Event){EVENT_POINTER_MOVE, .position = {5, 300}});
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void a_win_goes_on_the_leader_board_once(void **state) {
    Player *player = player_start("mastermind", "--seed", "7");
    player_press(player, "R, R, R, R, Enter");
    player_wait(player, 3000);
    player_press(player, WIN_SEED_7);
    player_wait(player, 5000);
    player_type(player, "Player");
    player_press(player, "Enter");
    player_save(player, "won");
    player_load(player, "won");
    player_wait(player, 5000);
    assert_false(ui_is_typing(player_scene(player)->host->ui));
    assert_int_equal(default_board(player)->count, 1);
    player_press(player, "Esc");
    assert_sees(player, "Best 2 guesses");
    player_quit(player);
}

static void one_card_holds_the_win_the_place_and_the_name(void **state) {
    Player *player = player_start("mastermind", "--seed", "7");
    player_resize(player, 960, 600);
    player_press(player, WIN_SEED_7);
    player_wait(player, 1000);
    assert_sees(player, "You Win\n1 guess in 0:00\nA new best! First place\nYour name\n");
    assert_sees(player, "Each guess…");
    player_type(player, "Nan");
    player_click_text(player, "New game");
    assert_string_equal(player_show(player, "state"), "\"playing\"");
    assert_int_equal(default_board(player)->count, 1);
    assert_string_equal(default_board(player)->entries[0].name, "Nan");
    player_quit(player);
}

static void going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game(void **state) {
    Player *player = player_start("mastermind", "--seed", "7");
    player_press(player, WIN_SEED_7);
    player_wait(player, 1000);
    player_type(player, "Ada");
    player_press(player, "Enter, N");
    for (int peg = 0; peg < 4; peg++)
        player_press(player, format_label("%d", state_of(player)->round.secret.pegs[peg] + 1).text);
    player_press(player, "Enter");
    player_wait(player, 500);
    player_press(player, "N");
    player_wait(player, 2000);
    player_press(player, "R, O");
    assert_current(player, "ro");
    assert_false(player_sees(player, "Your name"));
    assert_int_equal(default_board(player)->count, 2);
    assert_string_equal(default_board(player)->entries[1].name, "Ada");
    player_quit(player);
}

static void a_chosen_secret_is_not_ranked(void **state) {
    Player *player = start_royg();
    player_press(player, "R, O, Y, G, Enter");
    player_wait(player, 5000);
    assert_sees(player, "not ranked");
    assert_true(player_is_at_rest(player));
    player_press(player, "N");
    assert_string_equal(player_show(player, "state"), "\"playing\"");
    assert_false(state_of(player)->round.chosen);
    player_quit(player);
}

static void the_repeats_option_starts_a_game_and_is_remembered(void **state) {
    Player *player = player_start("mastermind");
    player_press(player, "R");
    player_menu(player, "Options/Repeats in the secret");
    assert_current(player, "");
    bool repeated = false;
    for (int i = 0; i < 40 && !repeated; i++) {
        player_press(player, "N");
        repeated = code_has_repeats(state_of(player)->round.secret);
    }
    assert_true(repeated);
    player_restart(player);
    player_press(player, "Ctrl+3, N");
    assert_sees(player, "repeats allowed");
    player_quit(player);
}

static void a_secret_with_repeats_turns_the_option_on(void **state) {
    Player *player = player_start("mastermind", "--secret", "RR22");
    assert_string_equal(player_show(player, "repeats"), "true");
    player_press(player, "R, R, O, O, Enter");
    assert_sees(player, "You Win");
    player_quit(player);
}

static void a_game_survives_a_restart_under_a_typed_name(void **state) {
    Player *player = player_start("mastermind", "--seed", "7");
    player_press(player, "R, R, O, O, Enter, Down, B");
    player_wait(player, 4000);
    player_save(player, "friday night");
    const char *before = player_state(player);
    player_press(player, "N");
    player_restart(player);
    player_load(player, "friday night");
    assert_string_equal(player_state(player), before);
    player_press(player, "Backspace, " WIN_SEED_7);
    assert_sees(player, "2 guesses in 0:04");
    player_quit(player);
}

static void a_version_1_save_loads_and_a_bad_one_changes_nothing(void **state) {
    Player *player = player_start(FIXTURES "/mastermind/version-1.quadrille");
    assert_current(player, "gv");
    player_drop(player,
                scratch_file("bad.quadrille", "{\"format\":\"quadrille\",\"version\":1,"
                                              "\"game\":\"mastermind\",\"state\":{\"pegs\":9}}"));
    assert_sees(player, "\"pegs\" is 9");
    player_press(player, "Esc, Left, Left, " WIN_SEED_7);
    assert_sees(player, "3 guesses in 0:41");
    player_quit(player);
}

static void a_shared_code_deals_the_same_secret(void **state) {
    Player *player = player_start("mastermind", "--seed", "99", "--repeats");
    Scene *scene = player_scene(player);
    const char *before = player_state(player);
    Share share = scene->vtable->share(scene);
    player_menu(player, "Options/Repeats in the secret");
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    assert_string_equal(player_state(player), before);
    share.values[0] += 1ULL << 32;
    assert_false(scene->vtable->start_shared(scene, &share, NULL));
    assert_false(scene->vtable->start_shared(scene, &(Share){{1}, 1}, NULL));
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void the_largest_game_has_keys_for_all_ten_colours(void **state) {
    Player *player = start_royg();
    Scene *scene = player_scene(player);
    assert_true(scene->vtable->start_shared(scene, &(Share){{6, 10, 20, 0, 1}, 5}, NULL));
    player_press(player, "C, P, W, K, 0, Up, Right");
    assert_current(player, "cpwkkk");
    player_quit(player);
}

static bool holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

static void assert_fits(const Ui *ui, Rect area, Variant variant) {
    const MastermindLayout layout = mastermind_layout(ui, area, variant);
    const Rect last = mastermind_row_rect(&layout, (float)variant.guesses - 1);
    const Rect peg = mastermind_frame_rect(&layout, last, variant.pegs - 1);
    assert_true(holds(area, layout.palette) && holds(area, layout.side));
    assert_true(holds(layout.board, layout.rows) && holds(layout.board, layout.secret_row));
    assert_true(holds(last, peg) && holds(last, mastermind_hint_rect(&layout, last, HINT_GREY)));
    assert_true(rect_right(peg) < mastermind_hint_rect(&layout, last, HINT_BLACK).x);
    assert_true(rect_bottom(last) < layout.secret_row.y && peg.w >= 16);
}

static void every_variant_fits_every_window(void **state) {
    const Rect areas[] = {
        {0, 44, 960, 524}, {0, 44, 1280, 644}, {0, 44, 960, 2000}, {0, 44, 3840, 2084}};
    Player *player = start_royg();
    for (int i = 0; i < COUNT_OF(areas); i++)
        for (int pegs = CODE_MIN_PEGS; pegs <= CODE_MAX_PEGS; pegs++)
            for (int guesses = VARIANT_MIN_GUESSES; guesses <= VARIANT_MAX_GUESSES; guesses++)
                assert_fits(player_scene(player)->host->ui, areas[i], (Variant){pegs, 10, guesses});
    player_quit(player);
}

static Vec guess_button(Player *player) {
    const Vec clear = player_find_text(player, "Clear Color");
    return (Vec){clear.x, clear.y + CONTROL_HEIGHT + SPACE};
}

static void point_at(Player *player, Vec at) {
    player_send(player, (Event){.kind = EVENT_POINTER_MOVE, .position = at});
    player_wait(player, 2000);
}

static void a_button_that_has_just_worked_does_not_complain(void **state) {
    Player *player = start_royg();
    const Vec guess = guess_button(player);
    player_press(player, "R, R, O, O");
    player_click(player, guess);
    player_send(player, (Event){.kind = EVENT_POINTER_DOWN, .position = guess, .clicks = 2});
    player_send(player, (Event){.kind = EVENT_POINTER_UP, .position = guess, .clicks = 2});
    point_at(player, (Vec){guess.x + 3, guess.y});
    assert_string_equal(player_show(player, "guesses.0.code"), "\"rroo\"");
    assert_false(player_sees(player, "Pick all"));
    point_at(player, (Vec){1, guess.y});
    point_at(player, guess);
    assert_sees(player, "Pick all four colors first.");

    player_press(player, "R");
    player_click_text(player, "Clear Color");
    player_wait(player, 2000);
    assert_false(player_sees(player, "There is no color"));
    player_click_text(player, "Clear Color");
    assert_sees(player, "There is no color to clear.");

    point_at(player, player_find_text(player, "V"));
    player_press(player, "R, O, Y, G, Enter");
    player_wait(player, 2000);
    assert_false(player_sees(player, "This game is over."));
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_digits_and_arrows_fill_the_row),
        cmocka_unit_test(the_mouse_alone_wins_a_game),
        cmocka_unit_test(a_short_row_says_so_and_costs_no_turn),
        cmocka_unit_test(the_tenth_wrong_guess_shows_the_answer),
        cmocka_unit_test(giving_up_shows_the_answer),
        cmocka_unit_test(the_clock_runs_from_the_first_peg_and_not_in_a_pause),
        cmocka_unit_test(an_idle_game_rests_and_saves_the_same_text),
        cmocka_unit_test(a_win_goes_on_the_leader_board_once),
        cmocka_unit_test(one_card_holds_the_win_the_place_and_the_name),
        cmocka_unit_test(going_on_at_once_enters_the_last_name_and_leaves_the_keys_to_the_game),
        cmocka_unit_test(a_chosen_secret_is_not_ranked),
        cmocka_unit_test(the_repeats_option_starts_a_game_and_is_remembered),
        cmocka_unit_test(a_secret_with_repeats_turns_the_option_on),
        cmocka_unit_test(a_game_survives_a_restart_under_a_typed_name),
        cmocka_unit_test(a_version_1_save_loads_and_a_bad_one_changes_nothing),
        cmocka_unit_test(a_shared_code_deals_the_same_secret),
        cmocka_unit_test(the_largest_game_has_keys_for_all_ten_colours),
        cmocka_unit_test(every_variant_fits_every_window),
        cmocka_unit_test(a_button_that_has_just_worked_does_not_complain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
