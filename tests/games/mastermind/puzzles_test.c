/* Hints and the numbered puzzles, in the window. */
#include "base/str.h"
#include "games/mastermind/game.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/scene/scene.h"
#include "support/player.h"

static MastermindScene *scene_of(Player *player) {
    return (MastermindScene *)player_scene(player);
}

static const Round *round_in(Player *player) {
    return &scene_of(player)->play.state.round;
}

static Standing standing(Player *player) {
    return MASTERMIND_GAME.standing(player_scene(player)->host);
}

static void guess(Player *player, const char *word) {
    for (; *word; word++)
        player_press(player, (char[]){*word - 32, 0});
    player_press(player, "Enter");
}

static void solve(Player *player) {
    guess(player, code_word(round_in(player)->secret).text);
}

/* Waits for the work, whose panel has a title other than the one for waiting. */
static const Hint *ask(Player *player, const char *title) {
    player_press(player, "H");
    player_wait_for_text(player, title);
    return hinter_hint(&scene_of(player)->hinter, round_in(player));
}

static Player *start_with_marks(const char *folder, const char *text) {
    scratch_file(format_label("%s/profile/mastermind/puzzles.json", folder).text, text);
    return player_start_in(scratch_path(folder), (const char *const[]){"mastermind", NULL});
}

static void each_hint_is_the_next_step_and_none_is_told_twice(void **state) {
    Player *player = player_start("mastermind", "--secret", "ygbv");
    player_press(player, "H");
    assert_sees(player, "Make any guess first");
    assert_false(round_in(player)->coached);

    guess(player, "rroo");
    const Hint *hint = ask(player, "STEP 1");
    assert_string_equal(hint->text, "Row 1 has no right color, so red and orange are out.");
    assert_int_equal(hint->rows, 1);
    assert_true(round_in(player)->coached);
    assert_contains(ask(player, "STEP 2")->text, "yellow, green, blue and violet are in the code");
    player_click_text(player, "Back");
    assert_sees(player, "STEP 1");
    player_click_text(player, "Next step");
    assert_contains(ask(player, "HINT\n")->text, "24 codes fit");

    guess(player, "gyvb");
    assert_false(player_sees(player, "Next step"));
    hint = ask(player, "STEP 1");
    assert_contains(hint->text, "Row 2 has no peg in the right place");
    assert_int_equal(hint->rows, 2);
    player_click_text(player, "Hide");
    assert_false(player_sees(player, "STEP 1"));
    player_quit(player);
}

static void no_key_for_help_hands_over_the_answer(void **state) {
    Player *player = player_start("mastermind", "--mode", "puzzle", "--seed", "1");
    ask(player, "STEP 1");
    for (int i = 0; i < 20; i++)
        player_press(player, "H");
    assert_sees(player, "THE REST IS YOURS");
    assert_sees(player, "One more step would give the code away.");
    player_press(player, "T, T");
    assert_sees(player, "Only one code is left.");
    assert_string_equal(mastermind_current_word(round_in(player)).text, "");
    player_quit(player);
}

static void one_puzzle_leads_to_the_next_and_progress_is_kept(void **state) {
    Player *player = player_start("mastermind");
    assert_string_equal(standing(player).line.text, "");
    player_press(player, "Z, Enter");
    assert_sees(player, "Puzzle 1 of 60");
    solve(player);
    assert_sees(player, "A star");
    player_click_text(player, "Next puzzle");
    assert_sees(player, "Puzzle 2 of 60");
    ask(player, "STEP 1");
    player_restart(player);
    player_press(player, "Ctrl+3");
    assert_sees(player, "Puzzle 2 of 60");
    solve(player);
    assert_sees(player, "Solved with help.");

    const Standing now = standing(player);
    assert_string_equal(now.line.text, "Puzzle 3 of 60");
    assert_int_equal(now.done, 2);
    host_trigger(player_scene(player)->host, now.next_action);
    player_press(player, "Up");
    assert_int_equal(puzzle_number(round_in(player)), 3);
    player_menu(player, "Game/Mode/Break the code");
    assert_true(variant_equal(round_in(player)->variant, variant_default()));
    player_quit(player);
}

static void a_wrong_answer_is_explained_and_costs_the_star_for_good(void **state) {
    Player *player = player_start("mastermind");
    player_press(player, "Z, Enter");
    guess(player, "roy");
    assert_sees(player, "No: row ");
    assert_int_equal(round_state(round_in(player)), ROUND_PLAYING);
    player_press(player, "A");
    assert_sees(player, "The 60 puzzles have no coach.");
    player_press(player, "N, Z, Left, Enter");
    assert_int_equal(puzzle_number(round_in(player)), 1);
    solve(player);
    assert_sees(player, "Solved with help.");
    player_quit(player);
}

static void someone_elses_solved_save_solves_nothing(void **state) {
    Player *player = player_start("mastermind");
    player_press(player, "Z, Enter");
    solve(player);
    player_save(player, scratch_path("solved"));
    player_quit(player);

    player = player_start("mastermind");
    player_drop(player, scratch_path("solved.quadrille"));
    assert_sees(player, "You Win");
    player_press(player, "Z");
    assert_int_equal(standing(player).done, 0);
    assert_int_equal(puzzle_mark(&scene_of(player)->picker.marks, 1), MARK_TRIED);
    player_quit(player);
}

static void the_picker_shows_stored_progress_and_takes_keys_and_clicks(void **state) {
    Player *player =
        start_with_marks("stored", file_text(FIXTURES "/mastermind/puzzles-version-1.json"));
    assert_string_equal(standing(player).line.text, "Puzzle 12 of 60");
    player_press(player, "Z");
    assert_sees(player, "10 of 60 solved");
    assert_sees(player, "8 at the first try");
    player_press(player, "Down, Right, Up, Up");
    assert_sees(player, "Play puzzle 13");
    player_click_text(player, "60");
    assert_sees(player, "Puzzle 60 of 60");
    solve(player);
    player_press(player, "N");
    assert_sees(player, "Puzzle 10 of 60");
    player_quit(player);
}

static void after_the_last_puzzle_comes_the_picker(void **state) {
    Buffer text = {0};
    buffer_add(&text, "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{\"marks\":[0");
    for (int i = 1; i < PUZZLE_COUNT; i++)
        buffer_add(&text, ",2");
    buffer_add(&text, "]}}");
    Player *player = start_with_marks("last", keep_until_exit(buffer_take(&text)));
    player_press(player, "Z, Enter");
    solve(player);
    assert_string_equal(standing(player).line.text, "All 60 puzzles solved");
    player_press(player, "N");
    assert_sees(player, "60 of 60 solved");
    player_quit(player);
}

static void damaged_progress_is_set_aside(void **state) {
    Player *player = start_with_marks(
        "damaged", "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{\"marks\":[9]}}");
    assert_int_equal(standing(player).done, 0);
    assert_contains(file_text(scratch_path("damaged/profile/mastermind/puzzles.json.damaged")),
                    "[9]");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hint_is_the_next_step_and_none_is_told_twice),
        cmocka_unit_test(no_key_for_help_hands_over_the_answer),
        cmocka_unit_test(one_puzzle_leads_to_the_next_and_progress_is_kept),
        cmocka_unit_test(a_wrong_answer_is_explained_and_costs_the_star_for_good),
        cmocka_unit_test(someone_elses_solved_save_solves_nothing),
        cmocka_unit_test(the_picker_shows_stored_progress_and_takes_keys_and_clicks),
        cmocka_unit_test(after_the_last_puzzle_comes_the_picker),
        cmocka_unit_test(damaged_progress_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
