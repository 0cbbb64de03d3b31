#include "engine/save.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/save.h"
#include "support/command.h"

static const char *save_file(Round round) {
    const char *path = scratch_path("game.quadrille");
    cJSON *state = cJSON_CreateObject();
    mastermind_save(&(MastermindState){round}, state);
    cJSON *document = save_wrap("mastermind", "", state);
    assert_true(save_write(path, document, NULL));
    cJSON_Delete(document);
    return path;
}

static void score_prints_black_and_grey(void **state) {
    const Outcome outcome = quadrille("mastermind", "score", "royg", "ryob");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "1 black, 2 grey\n");
    assert_string_equal(quadrille("mastermind", "score", "ROYG", "4321").out, "0 black, 4 grey\n");
    assert_string_equal(quadrille("mastermind", "score", "rrkkw", "00119").out,
                        "1 black, 4 grey\n");
}

static void score_names_what_is_wrong_with_a_code(void **state) {
    const char *const cases[][3] = {{"royg", "roy", "the secret has 4 pegs, but the guess has 3"},
                                    {"royx", "royg", "\"x\" in \"royx\" is not a color"},
                                    {"royg", "", "3 to 6 pegs"},
                                    {"royg", NULL, "expected SECRET GUESS"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = quadrille("mastermind", "score", cases[i][0], cases[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, cases[i][2]);
    }
}

static void show_keeps_the_secret_while_the_game_goes_on(void **state) {
    Round round = round_of("royg");
    round_play(&round, "rroo!ro");
    const char *path = save_file(round);
    const char *json = quadrille("show", path, "--json").out;
    assert_string_equal(json_text_at(json, "game"), "\"mastermind\"");
    assert_string_equal(json_text_at(json, "state"), "\"playing\"");
    assert_string_equal(json_text_at(json, "current"), "\"ro\"");
    assert_string_equal(json_text_at(json, "guesses"),
                        "[{\"code\":\"rroo\",\"black\":1,\"grey\":1}]");
    assert_null(strstr(json, "royg"));
    assert_string_equal(quadrille("show", path).out,
                        "Mastermind: 4 pegs, 6 colors, no repeats in the secret\n"
                        " 1  rroo  1 black, 1 grey\n"
                        " 2  ro\n"
                        "9 guesses left.\n");
}

static void show_marks_a_gap_in_the_row_with_a_dot(void **state) {
    Round round = round_of("royg");
    round_set_frame(&round, 2, 5);
    assert_string_equal(json_text_at(quadrille("show", save_file(round), "--json").out, "current"),
                        "\"..v\"");
}

static void show_tells_how_a_game_ended(void **state) {
    Round won = round_of("royg");
    Round lost = won;
    round_play(&won, "royg!");
    assert_string_equal(json_text_at(quadrille("show", save_file(won), "--json").out, "state"),
                        "\"won\"");
    assert_contains(quadrille("show", save_file(won)).out, "Won in 1 guess.");
    for (int i = 0; i < 10; i++)
        round_play(&lost, "bbbb!");
    assert_string_equal(json_text_at(quadrille("show", save_file(lost), "--json").out, "state"),
                        "\"lost\"");
    assert_contains(quadrille("show", save_file(lost)).out, "The answer was royg.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(score_prints_black_and_grey),
        cmocka_unit_test(score_names_what_is_wrong_with_a_code),
        cmocka_unit_test(show_keeps_the_secret_while_the_game_goes_on),
        cmocka_unit_test(show_marks_a_gap_in_the_row_with_a_dot),
        cmocka_unit_test(show_tells_how_a_game_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
