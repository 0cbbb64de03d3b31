/* Bulls and Cows: four different digits, in guesses too. */
#include "games/mastermind/coach/advice.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/scene.h"
#include "games/mastermind/solver/guesses.h"
#include "games/mastermind/solver/solver.h"
#include "support/command.h"
#include "support/player.h"

#define BULLS_SAVE FIXTURES "/mastermind/bulls-version-1.quadrille"

enum { CODES = 10 * 9 * 8 * 7 };

static Variant bulls(void) {
    return variant_preset(PRESET_BULLS);
}

static const Round *round_in(Player *player) {
    return &((MastermindScene *)player_scene(player))->play.state.round;
}

/* By counting: no bulls and no cows is four of the six other digits, 6 x 5 x 4 x 3, and four cows
 * are the 9 derangements of four. */
static void a_first_guess_divides_the_codes_as_counting_says(void **state) {
    static const int SIZES[5][5] = {
        {360, 1440, 1260, 264, 9}, {480, 720, 216, 8}, {180, 72, 6}, {24}, {1}};
    Clues clues = {.variant = bulls(), .count = 1};
    for (int black = 0; black <= 4; black++) {
        for (int grey = 0; grey <= 4; grey++) {
            clues.rows[0] = (Guess){code_of("1234"), {black, grey}};
            assert_int_equal(clues_count(&clues, ALL_CODES), SIZES[black][grey]);
        }
    }
    GuessList all = guesses_all(bulls(), 0, NULL);
    assert_int_equal(all.count, CODES);
    guesses_free(&all);
}

static int largest_group(const CodeList *secrets, Code guess) {
    int sizes[5][5] = {{0}};
    int largest = 0;
    for (size_t i = 0; i < secrets->count; i++) {
        const Hints hints = code_score(secrets->items[i], guess);
        sizes[hints.black][hints.grey]++;
        largest = MAX(largest, sizes[hints.black][hints.grey]);
    }
    return largest;
}

static void the_solver_and_the_coach_choose_among_all_legal_guesses_only(void **state) {
    Random random = random_seeded(4);
    CodeList legal = clues_solutions(&(Clues){.variant = bulls()}, ALL_CODES);
    for (int game = 0; game < 25; game++) {
        const Code secret = variant_deal(bulls(), &random);
        Clues clues = {.variant = bulls()};
        while (clues_count(&clues, ALL_CODES) > 60) {
            const Code guess = variant_deal(bulls(), &random);
            clues.rows[clues.count++] = (Guess){guess, code_score(secret, guess)};
        }
        CodeList secrets = clues_solutions(&clues, ALL_CODES);
        int least = CODES;
        for (size_t i = 0; i < legal.count; i++) {
            const int largest = largest_group(&secrets, legal.items[i]);
            least = MIN(least, largest);
        }
        for (int strategy = 0; strategy < STRATEGY_NAMED_COUNT; strategy++) {
            Code guess;
            assert_true(
                solver_next(&clues, &secrets, (Strategy)strategy, (Progress){0}, &guess, NULL));
            assert_false(code_has_repeats(guess));
            if (strategy == STRATEGY_KNUTH)
                assert_int_equal(largest_group(&secrets, guess), least);
        }
        Advice advice;
        assert_true(coach_advise(&clues, (Progress){0}, &advice));
        assert_false(code_has_repeats(advice.guess));
        ARRAY_FREE(&secrets);
    }
    ARRAY_FREE(&legal);
}

static void a_puzzle_has_legal_rows_and_one_answer(void **state) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Round round = round_start(bulls(), ROUND_PUZZLE, seed);
        const Clues clues = round_clues(&round);
        assert_int_equal(clues_count(&clues, 2), 1);
        for (int row = 0; row < clues.count; row++)
            assert_false(code_has_repeats(clues.rows[row].code));
    }
}

static void digits_are_typed_once_each_and_saved_as_digits(void **state) {
    Player *player = player_start("mastermind", "--bulls", "--secret", "9012");
    assert_sees(player, "bull: right digit, right place");
    player_press(player, "R, 0, 1, 0");
    assert_sees(player, "This row already has the 0.");
    player_press(player, "Enter");
    assert_sees(player, "Pick all four digits first.");
    player_press(player, "3, 2, Shift+Left, 3, Enter");
    assert_sees(player, "The four digits must all differ.");
    player_press(player, "Backspace, 2, Enter, 9");
    player_save(player, "bulls");
    player_restart(player);
    player_load(player, "bulls");
    assert_string_equal(player_show(player, "guesses"),
                        "[{\"code\":\"0132\",\"black\":1,\"grey\":2}]");
    assert_string_equal(player_show(player, "current"), "\"9\"");
    player_press(player, "0, 1, 2, Enter");
    assert_string_equal(player_show(player, "answer"), "\"9012\"");
    player_quit(player);
}

static void it_is_remembered_and_has_its_own_code_and_board(void **state) {
    Player *player = player_start("mastermind");
    player_menu(player, "Options/Bulls and Cows");
    const Share share = mastermind_share(round_in(player));
    Round shared;
    assert_true(mastermind_round_from_share(&share, &shared, NULL));
    assert_true(variant_equal(shared.variant, bulls()));
    assert_true(code_equal(shared.secret, round_in(player)->secret));
    assert_true(mastermind_remembered_variant(player_scene(player)->host->settings).digits);
    assert_string_equal(mastermind_board(bulls()).id.text, "mastermind-bulls-10");
    player_menu(player, "Options/Difficulty/Default");
    assert_sees(player, "Clear Color");
    player_quit(player);
}

static void the_stored_game_loads_unless_a_guess_repeats(void **state) {
    cJSON *save = json_parse(file_text(BULLS_SAVE), strlen(file_text(BULLS_SAVE)), NULL);
    cJSON *json = cJSON_GetObjectItem(save, "state");
    MastermindState loaded;
    Error error;
    assert_ok(mastermind_load(json, &loaded, &error), &error);
    assert_string_equal(variant_word(loaded.round.variant, loaded.round.guesses[0].code).text,
                        "1234");
    json_put(cJSON_GetObjectItem(json, "guesses")->child, "code", cJSON_CreateString("1123"));
    assert_false(mastermind_load(json, &loaded, &error));
    assert_contains(error.message, "repeats a digit");
    cJSON_Delete(save);
}

static void the_commands_speak_in_digits(void **state) {
    assert_string_equal(quadrille("mastermind", "score", "--bulls", "1234", "1320").out,
                        "1 bull, 2 cows\n");
    assert_string_equal(quadrille("mastermind", "next", "--bulls", "--json", "1230=4,0").out,
                        "{\"remaining\":1,\"guess\":\"1230\"}\n");
    assert_contains(quadrille("mastermind", "next", "--bulls", "1123=1,0").err, "repeats a digit");
    assert_contains(quadrille("mastermind", "next", "--bulls", "royg=1,0").err, "is not 4 digits");
    const Outcome repeats = quadrille("mastermind", "analyze", "--bulls", "--repeats");
    assert_int_equal(repeats.status, 2);
    assert_contains(repeats.err, "always 4 different digits");
}

/* An estimate of perfect play should not stray far below what a real strategy takes. */
static void the_coach_expects_about_what_good_play_takes(void **state) {
    Advice advice;
    Analysis good;
    assert_true(coach_advise(&(Clues){.variant = bulls()}, (Progress){0}, &advice));
    assert_true(solver_analyze(bulls(), STRATEGY_ENTROPY, (Progress){0}, &good, NULL));
    assert_int_equal(good.secrets, CODES);
    assert_float_equal(advice.expected, (double)good.total / CODES, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_guess_divides_the_codes_as_counting_says),
        cmocka_unit_test(the_solver_and_the_coach_choose_among_all_legal_guesses_only),
        cmocka_unit_test(a_puzzle_has_legal_rows_and_one_answer),
        cmocka_unit_test(digits_are_typed_once_each_and_saved_as_digits),
        cmocka_unit_test(it_is_remembered_and_has_its_own_code_and_board),
        cmocka_unit_test(the_stored_game_loads_unless_a_guess_repeats),
        cmocka_unit_test(the_commands_speak_in_digits),
        cmocka_unit_test(the_coach_expects_about_what_good_play_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
