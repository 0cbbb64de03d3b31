#include "games/mastermind/moves.h"

static Code numbered_code(int number) {
    Code code = {.length = 4};
    for (int i = 0; i < 4; i++, number /= 6)
        code.pegs[i] = (uint8_t)(number % 6);
    return code;
}

static int code_number(Code code) {
    return code.pegs[0] + 6 * (code.pegs[1] + 6 * (code.pegs[2] + 6 * code.pegs[3]));
}

static void assert_hints(const char *secret, const char *guess, int black, int grey) {
    const Hints hints = code_score(code_of(secret), code_of(guess));
    assert_int_equal(hints.black, black);
    assert_int_equal(hints.grey, grey);
}

static void each_peg_earns_at_most_one_hint(void **state) {
    assert_hints("royg", "rroo", 1, 1);
    assert_hints("royg", "rrrr", 1, 0);
    assert_hints("royg", "gyor", 0, 4);
    assert_hints("royg", "bbvv", 0, 0);
    assert_hints("royg", "royg", 4, 0);
    assert_hints("rroo", "orrr", 1, 2);
    assert_hints("kwpcvb", "kpwcrr", 2, 2);
}

/* The sizes of the groups into which the guess 1122 splits the 1296 codes, by black and then grey.
 */
static void the_first_guess_splits_the_codes_into_the_known_groups(void **state) {
    const int known[5][5] = {{256, 256, 96, 16, 1}, {256, 208, 36}, {114, 32, 4}, {20}, {1}};
    int groups[5][5] = {{0}};
    for (int number = 0; number < 1296; number++) {
        const Hints hints = code_score(numbered_code(number), code_of("1122"));
        groups[hints.black][hints.grey]++;
    }
    assert_memory_equal(groups, known, sizeof groups);
}

static void a_code_is_letters_of_either_case_or_digits(void **state) {
    assert_string_equal(code_word(code_of("RoYg")).text, "royg");
    assert_string_equal(code_word(code_of("123456")).text, "roygbv");
    assert_string_equal(code_word(code_of("7890")).text, "cpwk");
}

static void a_bad_code_is_refused_with_its_cause(void **state) {
    const char *const cases[][2] = {{"", "has 0"},        {"ro", "has 2"},
                                    {"roygbvr", "has 7"}, {"royx", "\"x\" in"},
                                    {"royc", "\"c\" in"}, {"1237", "digits 123456"},
                                    {"roég", "\"é\" in"}, {"ro yg", "\" \" in"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Code code;
        Error error;
        assert_false(code_parse(cases[i][0], 6, &code, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void options_outside_the_limits_are_refused(void **state) {
    const Variant bad[] = {{2, 6, 10}, {7, 10, 10}, {4, 1, 10, true}, {4, 11, 10},
                           {4, 6, 0},  {4, 6, 21},  {5, 4, 10}};
    Error error;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(variant_check(bad[i], &error));
    assert_contains(error.message, "5 different pegs cannot be chosen from 4 colors");
    assert_true(variant_check((Variant){6, 2, 1, true}, NULL));
    assert_true(variant_check((Variant){3, 3, 20, false}, NULL));
}

/* The chi-square statistic has a mean of secrets - 1 and twice that variance; five deviations are
 * allowed. */
static void assert_even_deal(bool repeats, int secrets) {
    const int each = 100;
    int dealt[1296] = {0};
    int seen = 0;
    for (int seed = 0; seed < secrets * each; seed++) {
        const Code secret = round_deal((Variant){4, 6, 10, repeats}, (uint64_t)seed).secret;
        assert_true(repeats || !code_has_repeats(secret));
        seen += dealt[code_number(secret)]++ == 0;
    }
    assert_int_equal(seen, secrets);
    double excess = 1 - secrets;
    for (int i = 0; i < 1296; i++)
        if (dealt[i])
            excess += (double)(dealt[i] - each) * (dealt[i] - each) / each;
    assert_true(excess * excess < 25.0 * 2 * secrets);
}

static void every_secret_is_equally_likely(void **state) {
    assert_even_deal(false, 360);
    assert_even_deal(true, 1296);
}

static void a_full_row_takes_no_peg_and_an_empty_one_loses_none(void **state) {
    Round round = round_of("royg");
    assert_int_equal(round_clear(&round), NO_FRAME);
    assert_int_equal(round_place(&round, 6), NO_FRAME);
    assert_false(round_is_begun(&round));
    round_play(&round, "bbvv");
    assert_int_equal(round_place(&round, 0), NO_FRAME);
    assert_int_equal(round_clear(&round), 3);
    round_play(&round, "r!");
    assert_string_equal(code_word(round.guesses[0].code).text, "bbvr");
}

static void a_short_row_costs_no_turn(void **state) {
    Round round = round_of("royg");
    round_play(&round, "roy");
    assert_false(round_guess(&round));
    assert_int_equal(round.guess_count, 0);
    assert_int_equal(round_next_empty(&round), 3);
}

static void frames_can_be_set_in_any_order(void **state) {
    Round round = round_of("royg");
    assert_true(round_set_frame(&round, 3, 3));
    assert_true(round_set_frame(&round, 1, 1));
    assert_false(round_set_frame(&round, 4, 1));
    assert_false(round_guess(&round));
    round_play(&round, "ry!");
    assert_int_equal(round_state(&round), ROUND_WON);
}

static void the_tenth_guess_wins_or_loses(void **state) {
    Round losing = round_of("royg");
    for (int i = 0; i < 9; i++)
        round_play(&losing, "rrrr!");
    assert_int_equal(round_state(&losing), ROUND_PLAYING);
    Round winning = losing;
    round_play(&winning, "royg!");
    round_play(&losing, "royb!");
    assert_int_equal(round_state(&winning), ROUND_WON);
    assert_int_equal(round_state(&losing), ROUND_LOST);
    assert_int_equal(round_place(&losing, 0), NO_FRAME);
}

static void a_finished_game_takes_no_moves(void **state) {
    Round round = round_of("royg");
    round_play(&round, "royg!");
    assert_int_equal(round_place(&round, 0), NO_FRAME);
    assert_false(round_guess(&round));
    round_give_up(&round);
    assert_false(round.given_up);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_peg_earns_at_most_one_hint),
        cmocka_unit_test(the_first_guess_splits_the_codes_into_the_known_groups),
        cmocka_unit_test(a_code_is_letters_of_either_case_or_digits),
        cmocka_unit_test(a_bad_code_is_refused_with_its_cause),
        cmocka_unit_test(options_outside_the_limits_are_refused),
        cmocka_unit_test(every_secret_is_equally_likely),
        cmocka_unit_test(a_full_row_takes_no_peg_and_an_empty_one_loses_none),
        cmocka_unit_test(a_short_row_costs_no_turn),
        cmocka_unit_test(frames_can_be_set_in_any_order),
        cmocka_unit_test(the_tenth_guess_wins_or_loses),
        cmocka_unit_test(a_finished_game_takes_no_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
