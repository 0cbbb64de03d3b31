#include "games/mastermind/coach/review.h"
#include "games/mastermind/moves.h"

#include <math.h>

static void add_row(Clues *clues, Code secret, Code guess) {
    clues->rows[clues->count++] = (Guess){guess, code_score(secret, guess)};
}

static Advice advice_for(const Clues *clues) {
    Advice advice;
    assert_true(coach_advise(clues, (Progress){0}, &advice));
    return advice;
}

static void the_solutions_are_the_allowed_codes_that_fit(void **state) {
    Random random = random_seeded(2);
    for (int trial = 0; trial < 40; trial++) {
        const Variant variant = {3 + trial % 3, 5 + trial % 2, 10, trial % 4 < 2};
        const Clues clues = random_clues(variant, trial % 4, &random);
        CodeList all =
            clues_solutions(&(Clues){{variant.pegs, variant.colors, 10, true}}, ALL_CODES);
        CodeList solutions = clues_solutions(&clues, ALL_CODES);
        assert_int_equal(all.count, pow(variant.colors, variant.pegs));
        size_t found = 0;
        for (size_t i = 0; i < all.count; i++) {
            if (variant_allows_secret(variant, all.items[i]) &&
                clues_first_broken(&clues, all.items[i]) == NO_ROW)
                assert_true(found < solutions.count &&
                            code_equal(solutions.items[found++], all.items[i]));
        }
        assert_int_equal(found, solutions.count);
        assert_int_equal(found, clues_count(&clues, ALL_CODES));
        ARRAY_FREE(&all);
        ARRAY_FREE(&solutions);
    }
}

static void a_puzzle_leaves_one_code_and_has_no_spare_row(void **state) {
    Random random = random_seeded(4);
    for (int trial = 0; trial < 72; trial++) {
        Variant variant = {3 + trial % 4, 2 + trial / 4 % 9, 1, trial >= 36};
        variant.repeats |= variant.pegs > variant.colors;
        const Code secret = variant_deal(variant, &random);
        const Clues clues = clues_for_puzzle(variant, secret, &random);
        assert_in_range(clues.count, 1, VARIANT_MAX_GUESSES - 1);
        assert_int_equal(clues_count(&clues, 2), 1);
        assert_int_equal(clues_first_broken(&clues, secret), NO_ROW);
        for (int row = 0; row < clues.count; row++) {
            Clues without = clues;
            without.rows[row] = without.rows[--without.count];
            assert_int_equal(clues_count(&without, 2), 2);
            assert_false(code_equal(clues.rows[row].code, secret));
        }
    }
}

/* Follows the advice to every secret. Returns the guesses in all, and counts the secrets found in
 * time. */
static int follow_advice(const Clues *clues, int *found) {
    const int remaining = clues_count(clues, ALL_CODES);
    if (remaining == 0 || clues->count == clues->variant.guesses)
        return 0;
    const Advice advice = advice_for(clues);
    assert_int_equal(advice.basis, BASIS_OPTIMAL);
    int total = remaining;
    *found += advice.possible;
    for (int black = 0; black < clues->variant.pegs; black++) {
        for (int grey = 0; black + grey <= clues->variant.pegs; grey++) {
            Clues next = *clues;
            next.rows[next.count++] = (Guess){advice.guess, {black, grey}};
            total += follow_advice(&next, found);
        }
    }
    return total;
}

static void following_the_coach_gives_the_optimal_total(void **state) {
    int found = 0;
    assert_int_equal(follow_advice(&(Clues){variant_default()}, &found), 1435);
    assert_int_equal(found, 360);
}

static void
the_coach_is_optimal_and_keeps_its_word_wherever_the_default_game_has_got_to(void **state) {
    const char *const openings[] = {"rrrr", "rrro", "rroo", "rroy", "royg"};
    for (int opening = 0; opening < 5; opening++) {
        for (int wasted = 1; wasted < 10; wasted += wasted == 1 ? 4 : 1) {
            Clues clues = {variant_default()};
            while (clues.count < wasted)
                add_row(&clues, code_of("yrgb"), code_of(openings[opening]));
            const Advice advice = advice_for(&clues);
            int found = 0;
            const int total = follow_advice(&clues, &found);
            assert_int_equal(found, advice.remaining - advice.out_of_reach);
            if (wasted == 1)
                assert_int_equal(total, lround(advice.expected * advice.remaining));
            if (wasted == 9)
                assert_true(advice.possible);
        }
    }
}

static void a_large_game_is_sampled_and_still_solved(void **state) {
    const Code secret = code_of("pcrpvb");
    Clues clues = {{6, 8, 20, true}};
    bool sampled = false;
    for (Advice advice = {0}; !code_equal(advice.guess, secret);
         add_row(&clues, secret, advice.guess)) {
        assert_in_range(clues.count, 0, 8);
        advice = advice_for(&clues);
        char *reason = advice_reason(&advice);
        assert_int_equal(strstr(reason, "sample") != NULL, advice.basis == BASIS_SAMPLE);
        free(reason);
        sampled |= advice.basis == BASIS_SAMPLE;
    }
    assert_true(sampled);
}

static Review review_of(const Clues *clues) {
    Review review;
    assert_true(review_game(clues, (Progress){0}, &review));
    assert_float_equal(clues->count + review.still_needed, review.par + review.wasted - review.luck,
                       1e-6);
    return review;
}

static void a_review_tells_skill_from_luck(void **state) {
    const char *const guesses[] = {"rroo", "rroo", "rygg", "gbyo", "gvro"};
    const int left[] = {360, 48, 48, 16, 1, 1};
    Clues clues = {variant_default()};
    for (int i = 0; i < 5; i++)
        add_row(&clues, code_of("gvro"), code_of(guesses[i]));
    const Review review = review_of(&clues);
    assert_float_equal(review.par, 1435 / 360.0, 1e-6);
    for (int i = 0; i < 5; i++)
        assert_true(review.rows[i].before == left[i] && review.rows[i].after == left[i + 1]);
    /* Asking the same again wastes exactly one guess, and leaves nothing to chance. */
    assert_float_equal(review.rows[1].wasted, 1, 1e-6);
    assert_float_equal(review.rows[1].luck, 0, 1e-6);
    assert_int_equal(review.rows[1].contradicts, 0);
    assert_true(review.rows[4].wasted == 0 && review.rows[4].luck == 0 &&
                review.rows[4].contradicts == NO_ROW);
}

static void a_first_guess_that_wins_is_luck(void **state) {
    Clues clues = {variant_default()};
    add_row(&clues, code_of("royg"), code_of("royg"));
    const Review review = review_of(&clues);
    assert_true(review.luck > 2.98 && review.wasted < 0.2);
}

static void a_last_guess_that_cannot_win_is_never_the_best(void **state) {
    Clues clues = {{4, 6, 1, false}};
    add_row(&clues, code_of("gvro"),
            code_of("rroy")); /* the best opening, were there more guesses */
    assert_false(code_has_repeats(review_of(&clues).rows[0].best));
}

static void a_review_of_one_guess_in_a_large_game_is_an_estimate(void **state) {
    Clues clues = {{5, 8, 1, true}};
    add_row(&clues, code_of("roygb"), code_of("roygb"));
    assert_int_equal(review_of(&clues).basis, BASIS_ESTIMATE);
}

static void perfect_play_wastes_nothing_and_any_game_adds_up(void **state) {
    Random random = random_seeded(8);
    Clues clues = {variant_default()};
    const Code secret = code_of("vbgy");
    while (clues.count == 0 || clues.rows[clues.count - 1].hints.black < 4)
        add_row(&clues, secret, advice_for(&clues).guess);
    assert_true(review_of(&clues).wasted == 0);
    for (int rows = 0; rows <= 4; rows++) {
        clues = random_clues((Variant){4, 6, 4, false}, rows, &random);
        review_of(&clues);
    }
    clues = random_clues((Variant){5, 7, 12, true}, 3, &random);
    assert_int_not_equal(review_of(&clues).basis, BASIS_OPTIMAL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solutions_are_the_allowed_codes_that_fit),
        cmocka_unit_test(a_puzzle_leaves_one_code_and_has_no_spare_row),
        cmocka_unit_test(following_the_coach_gives_the_optimal_total),
        cmocka_unit_test(
            the_coach_is_optimal_and_keeps_its_word_wherever_the_default_game_has_got_to),
        cmocka_unit_test(a_large_game_is_sampled_and_still_solved),
        cmocka_unit_test(a_review_tells_skill_from_luck),
        cmocka_unit_test(a_first_guess_that_wins_is_luck),
        cmocka_unit_test(a_last_guess_that_cannot_win_is_never_the_best),
        cmocka_unit_test(a_review_of_one_guess_in_a_large_game_is_an_estimate),
        cmocka_unit_test(perfect_play_wastes_nothing_and_any_game_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
