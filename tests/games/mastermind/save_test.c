#include "base/str.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/save.h"
#include "games/mastermind/seal.h"

static cJSON *saved(Round round) {
    cJSON *json = cJSON_CreateObject();
    mastermind_save(&(MastermindState){round}, json);
    return json;
}

static const char *saved_text(Round round) {
    cJSON *json = saved(round);
    const char *text = keep_until_exit(json_print(json, false));
    cJSON_Delete(json);
    return text;
}

static Round reloaded(Round round) {
    cJSON *json = saved(round);
    MastermindState state;
    Error error;
    assert_ok(mastermind_load(json, &state, &error), &error);
    cJSON_Delete(json);
    return state.round;
}

static void play_at_random(Round *round, Random *random) {
    const int color = random_between(random, 0, round->variant.colors - 1);
    const int frame = random_between(random, 0, round->variant.pegs - 1);
    if (round_stage(round) == STAGE_HINTING) {
        round_fill(round, variant_deal(round->variant, random));
        round_answer(round, (Hints){random_between(random, 0, frame + 1), color % 3});
        return;
    }
    switch (random_below(random, 16)) {
    case 0: round_clear(round); break;
    case 1: round_set_frame(round, frame, color); break;
    case 2: round_select(round, frame); break;
    case 3: round_swap(round, 0, frame); break;
    case 4: round_toggle_hold(round, frame); break;
    case 5: round_toggle_cross(round, color); break;
    case 6: round_take_back(round); break;
    case 7: round_fill(round, variant_deal(round->variant, random)); break;
    case 8:
    case 9:
    case 10: round_guess(round); break;
    default: round_place(round, color);
    }
}

static void a_game_reloaded_at_every_move_ends_like_one_left_alone(void **state) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Random random = random_seeded(seed);
        Variant variant = {random_between(&random, 3, 6), random_between(&random, 2, 10),
                           random_between(&random, 1, 20), seed % 2};
        variant.repeats |= variant.pegs > variant.colors;
        Round straight = round_start(variant, seed / 2 % ROUND_MODE_COUNT, random_next(&random));
        Round interrupted = straight;
        while (round_state(&straight) == ROUND_PLAYING) {
            Random same = random;
            play_at_random(&straight, &random);
            play_at_random(&interrupted, &same);
            interrupted = reloaded(interrupted);
            assert_memory_equal(straight.frames, interrupted.frames, sizeof straight.frames);
            assert_int_equal(round_stage(&straight), round_stage(&interrupted));
        }
        assert_true(code_equal(straight.secret, interrupted.secret));
        assert_true(straight.seed == interrupted.seed);
        assert_string_equal(saved_text(straight), saved_text(interrupted));
    }
}

static void a_code_that_a_player_is_setting_does_not_show(void **state) {
    Round round = round_start(variant_default(), ROUND_DUEL, 1);
    round_play(&round, "vbgy");
    assert_null(strstr(saved_text(round), "vbgy"));
    round = reloaded(round);
    round_play(&round, "!");
    assert_null(strstr(saved_text(round), "vbgy"));
    assert_string_equal(code_word(reloaded(round).secret).text, "vbgy");
}

static void a_save_shows_neither_secret_nor_seed(void **state) {
    const Round round = round_deal(variant_default(), 987654321);
    const char *text = saved_text(round);
    assert_null(strstr(text, code_word(round.secret).text));
    assert_null(strstr(text, "987654321"));
    assert_null(strstr(text, "3ade68b1"));
    const Round twin = round_with_secret(round.variant, 987654322, round.secret);
    int alike = 0;
    for (int i = 0; i < SEAL_DIGITS; i++)
        alike += mastermind_seal(&round).text[i] == mastermind_seal(&twin).text[i];
    assert_in_range(alike, 0, 8);
}

static void a_chosen_secret_and_giving_up_are_remembered(void **state) {
    Round round = round_of("vbgy");
    round_play(&round, "rroo!r");
    round_give_up(&round);
    round = reloaded(round);
    assert_true(round.chosen);
    assert_string_equal(code_word(round.secret).text, "vbgy");
    assert_int_equal(round_state(&round), ROUND_LOST);
}

static void any_changed_digit_breaks_the_seal(void **state) {
    Round round = round_of("royg");
    const Seal seal = mastermind_seal(&round);
    for (int i = 0; i < SEAL_DIGITS; i++) {
        for (const char *digit = "0123456789abcdefg- "; *digit; digit++) {
            Seal changed = seal;
            changed.text[i] = *digit;
            assert_int_equal(mastermind_unseal(changed.text, round.variant, ROUND_SOLO, &round),
                             *digit == seal.text[i]);
        }
    }
}

/* Saves the game after `moves`, gives `key` another value or none, and returns why that does not
 * load. */
static const char *refusal(const char *moves, const char *key, const char *value) {
    Round round = round_of("royg");
    round_play(&round, moves);
    cJSON *json = saved(round);
    if (value)
        json_put(json, key, cJSON_Parse(value));
    else
        cJSON_DeleteItemFromObject(json, key);
    MastermindState untouched = {.cursor = 5};
    Error error;
    assert_false(mastermind_load(json, &untouched, &error));
    assert_int_equal(untouched.cursor, 5);
    cJSON_Delete(json);
    return keep_until_exit(string_copy(error.message));
}

static void every_key_is_needed_and_has_a_type(void **state) {
    cJSON *json = saved(round_of("royg"));
    for (const cJSON *item = json->child; item; item = item->next) {
        assert_contains(refusal("", item->string, NULL), item->string);
        assert_contains(refusal("", item->string, "1.5"), item->string);
    }
    cJSON_Delete(json);
}

static void values_out_of_range_are_refused(void **state) {
    assert_contains(refusal("", "pegs", "7"), "from 3 to 6");
    assert_contains(refusal("", "pegs", "5"), "\"seal\"");
    assert_contains(refusal("", "colors", "3"), "4 different pegs");
    assert_contains(refusal("", "max_guesses", "21"), "from 1 to 20");
    assert_contains(refusal("", "cursor", "6"), "from 0 to 5");
    assert_contains(refusal("", "mode", "\"puzzle\""), "\"seal\"");
    assert_contains(refusal("", "selected", "4"), "from -1 to 3");
    assert_contains(refusal("r", "held", "2"), "frame 2, where there is no peg");
    assert_contains(refusal("", "crossed", "64"), "from 0 to 63");
    assert_contains(refusal("", "elapsed_ms", "-1"), "elapsed_ms");
    assert_contains(refusal("", "seal", "\"12\""), "\"seal\" is damaged");
    assert_contains(refusal("", "current", "\"roygb\""), "longer");
    assert_contains(refusal("", "current", "\"rk\""), "peg 2 is not a color");
    assert_contains(refusal("", "current", "\"?\""), "peg 1 is not a color");
}

static void a_game_that_could_not_have_happened_is_refused(void **state) {
    assert_contains(refusal("", "guesses", "[{\"code\":\"rroo\",\"black\":2,\"grey\":0}]"),
                    "guess 1: its hints");
    assert_contains(refusal("", "guesses", "[{\"code\":\"rro\",\"black\":1,\"grey\":1}]"),
                    "has 3 pegs");
    assert_contains(refusal("", "guesses", "[7]"), "guess 1: \"code\" is missing");
    assert_contains(refusal("", "guesses",
                            "[{\"code\":\"royg\",\"black\":4,\"grey\":0},{\"code\":\"rrrr\","
                            "\"black\":1,\"grey\":0}]"),
                    "guess 2: it comes after the end");
    assert_contains(refusal("rrrr!oooo!", "max_guesses", "1"), "has 2 items");
    assert_contains(refusal("royg!", "current", "\"r\""), "the game is over");
    assert_contains(refusal("royg!", "paused", "true"), "the game is over");
    assert_contains(refusal("royg!", "given_up", "true"), "ended the game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_reloaded_at_every_move_ends_like_one_left_alone),
        cmocka_unit_test(a_code_that_a_player_is_setting_does_not_show),
        cmocka_unit_test(a_save_shows_neither_secret_nor_seed),
        cmocka_unit_test(a_chosen_secret_and_giving_up_are_remembered),
        cmocka_unit_test(any_changed_digit_breaks_the_seal),
        cmocka_unit_test(every_key_is_needed_and_has_a_type),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(a_game_that_could_not_have_happened_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
