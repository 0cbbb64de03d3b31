#include "base/buffer.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/rules/puzzles.h"
#include "games/mastermind/rules/reasoning/explanation.h"
#include "games/mastermind/rules/reasoning/reasoning.h"

static const Facts NOTHING;

/* "rroo 1 0, yygg 0 2" */
static Clues clues_of(Variant variant, const char *rows) {
    Clues clues = {.variant = variant};
    for (; *rows; rows += strspn(rows, ", ")) {
        char word[CODE_MAX_PEGS + 1] = "";
        memcpy(word, rows, (size_t)variant.pegs);
        rows += variant.pegs;
        clues.rows[clues.count++] = (Guess){code_of(word), {rows[1] - '0', rows[3] - '0'}};
        rows += 4;
    }
    return clues;
}

static Reasoning work_out(const Clues *clues) {
    Reasoning reasoning = {0};
    assert_true(reasoning_work_out(&reasoning, clues, NOTHING, TECHNIQUE_CASES, (Progress){0}));
    return reasoning;
}

/* A line for each step. */
static const char *words_for(Variant variant, const char *rows) {
    const Clues clues = clues_of(variant, rows);
    Reasoning reasoning = work_out(&clues);
    Buffer text = {0};
    for (size_t i = 0; i < reasoning.steps.count; i++) {
        char *words = explain_step(&clues, &reasoning.steps.items[i]);
        buffer_printf(&text, "%s\n", words);
        free(words);
    }
    reasoning_free(&reasoning);
    char *all = buffer_take(&text);
    keep_until_exit(all);
    return all;
}

static Variant with_repeats(void) {
    Variant variant = variant_default();
    variant.repeats = true;
    return variant;
}

static void one_row_is_read_in_plain_words(void **state) {
    assert_string_equal(words_for(variant_default(), "rroo 0 0"),
                        "Row 1 has no right color, so red and orange are out.\n"
                        "The code has 4 different colors. Red and orange are out, so yellow, "
                        "green, blue and violet are in the code.\n");
    assert_string_equal(words_for(variant_default(), "royg 0 3"),
                        "Row 1 has no peg in the right place, so each of its colors is ruled out "
                        "where it stands.\n");
    assert_contains(words_for(variant_default(), "royg 1 1"),
                    "Row 1 accounts for 2 of the 4 pegs, which leaves 2 from outside it, so blue "
                    "and violet are in the code.");
    assert_contains(words_for(variant_default(), "ogbb 0 3, yrgr 2 0"),
                    "Row 2 has no right color in a wrong place. Green is in the code, so green is "
                    "in place 3.");
    assert_string_equal(words_for(variant_default(), "royg 1 2"), "");
}

static void two_rows_are_compared(void **state) {
    assert_contains(words_for(with_repeats(), "ooyy 1 1, ggbb 1 1"),
                    "Rows 1 and 2 share no color, and together account for all 4 pegs, so there is "
                    "no room for red, ");
    assert_contains(words_for(with_repeats(), "royg 1 1, orbg 1 2"),
                    "Row 2 has the colors of row 1, but with blue instead of yellow, and gets 1 "
                    "more right color, so blue is in the code and yellow is out.");
}

static void digits_are_called_digits(void **state) {
    const char *words = words_for(variant_preset(PRESET_BULLS), "royg 0 0");
    assert_string_equal(words, "Row 1 has no right digit, so 1, 2, 3 and 4 are out.\n");
}

static void hints_that_contradict_give_no_steps(void **state) {
    const Clues clues = clues_of(variant_default(), "rroo 0 0, rrrr 1 0");
    Reasoning reasoning = {0};
    assert_false(reasoning_work_out(&reasoning, &clues, NOTHING, TECHNIQUE_CASES, (Progress){0}));
    assert_int_equal(reasoning.steps.count, 0);
}

/* The meaning of a claim, written out again without the engine's bit sets. */
static bool holds(Facts facts, Code code) {
    for (uint64_t bits = facts.yes.at | facts.no.at | facts.yes.has | facts.no.has; bits;
         bits &= bits - 1) {
        const int bit = __builtin_ctzll(bits);
        const int level = bit / 10;
        int copies = 0;
        for (int i = 0; i < code.length; i++)
            copies += code.pegs[i] == bit % 10;
        if ((code.pegs[level] == bit % 10 ? facts.no.at : facts.yes.at) >> bit & 1)
            return false;
        if ((copies > level ? facts.no.has : facts.yes.has) >> bit & 1)
            return false;
    }
    return true;
}

static RowSet rows_that_fit(const Clues *clues, Code code) {
    RowSet rows = 0;
    for (int row = 0; row < clues->count; row++)
        rows |= (RowSet)clue_fits(clues->rows[row], code) << row;
    return rows;
}

/* Goes through every secret there is. Counts each step's technique in `met`. */
static void check_by_brute_force(const Clues *clues, const CodeList *all, int *met) {
    Reasoning reasoning = work_out(clues);
    const int steps = (int)reasoning.steps.count;
    int fitting = 0;
    int after_safe_steps = 0;
    int after_all_steps = 0;
    for (size_t c = 0; c < all->count; c++) {
        const Code code = all->items[c];
        const RowSet fits = rows_that_fit(clues, code);
        int agreed = 0; /* how many steps, from the first, say only what is true of this code */
        for (int i = 0; i < steps; i++) {
            const Step *step = &reasoning.steps.items[i];
            if (agreed < i && step->rows & ~fits)
                continue;
            const bool given = holds(step->inference.given, code);
            const bool found = holds(step->inference.found, code);
            assert_true(given || agreed < i); /* it relies only on earlier steps */
            assert_true(found || !given || step->rows & ~fits); /* and on the rows that it cites */
            agreed += agreed == i && found;
        }
        fitting += rows_count(fits) == clues->count;
        after_safe_steps += agreed >= reasoning.safe_steps;
        after_all_steps += agreed == steps;
    }
    assert_int_equal(reasoning.codes, fitting);
    assert_true(after_safe_steps > 1);
    assert_true(fitting > 1 || after_all_steps == 1);
    for (int i = 0; i < steps; i++) {
        const Step *step = &reasoning.steps.items[i];
        char *texts[] = {explain_step(clues, step), explain_where_to_look(clues, step)};
        for (int t = 0; t < 2; t++) {
            assert_in_range(strlen(texts[t]), 20, 420);
            assert_null(strstr(texts[t], "  "));
            assert_null(strstr(texts[t], " ,"));
            assert_null(strstr(texts[t], " ."));
            free(texts[t]);
        }
        met[step->technique]++;
    }
    reasoning_free(&reasoning);
}

static void every_step_follows_from_what_it_cites(void **state) {
    const Variant variants[] = {
        {3, 2, 10, true},  {3, 3, 10, false}, {3, 5, 10, false}, {3, 10, 10, true},
        {4, 6, 10, false}, {4, 6, 10, true},  {5, 7, 10, false}, {5, 5, 10, true},
        {6, 3, 10, true},  {6, 6, 10, false}, {6, 4, 10, true},  variant_preset(PRESET_BULLS),
    };
    Random random = random_seeded(19);
    int met[TECHNIQUE_COUNT] = {0};
    for (int v = 0; v < COUNT_OF(variants); v++) {
        CodeList all = clues_solutions(&(Clues){.variant = variants[v]}, ALL_CODES);
        assert_int_equal(all.count, variant_secret_count(variants[v]));
        for (int i = 0; i < 10; i++) {
            const Round puzzle = round_start(variants[v], ROUND_PUZZLE, random_next(&random));
            const Clues clues[] = {round_clues(&puzzle),
                                   random_clues(variants[v], 1 + i % 5, &random)};
            check_by_brute_force(&clues[0], &all, met);
            check_by_brute_force(&clues[1], &all, met);
        }
        ARRAY_FREE(&all);
    }
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        assert_true(met[technique] > 0);
}

static void the_largest_game_is_worked_out_too(void **state) {
    const Round round = round_start((Variant){6, 10, 20, true}, ROUND_PUZZLE, 3);
    const Clues clues = round_clues(&round);
    Reasoning reasoning = work_out(&clues);
    uint64_t places = 0;
    for (size_t i = 0; i < reasoning.steps.count; i++) {
        assert_true(holds(reasoning.steps.items[i].inference.found, round.secret));
        places |= reasoning.steps.items[i].inference.found.yes.at;
    }
    assert_int_equal(__builtin_popcountll(places), 6);
    reasoning_free(&reasoning);
}

static void the_puzzles_have_one_answer_and_rise(void **state) {
    int last_effort = 0;
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        const Round round = puzzle_round(number);
        const Clues clues = round_clues(&round);
        Reasoning reasoning = work_out(&clues);
        assert_int_equal(puzzle_number(&round), number);
        assert_int_equal(clues_count(&clues, ALL_CODES), 1);
        assert_int_equal(reasoning_technique(&reasoning), puzzle_chapter(number)->technique);
        assert_true(reasoning_effort(&reasoning) > last_effort);
        assert_true(reasoning.safe_steps >= 2);
        last_effort = reasoning_effort(&reasoning);
        reasoning_free(&reasoning);
    }
    const Round solo = round_deal(puzzle_variant(1), puzzle_round(1).seed);
    assert_int_equal(puzzle_number(&solo), NO_PUZZLE);
}

static void the_puzzles_never_change(void **state) {
    Buffer text = {0};
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        const Round round = puzzle_round(number);
        buffer_printf(&text, "%d: %d colors%s;", number, round.variant.colors,
                      round.variant.repeats ? ", repeats" : "");
        for (int i = 0; i < round.given; i++)
            buffer_printf(&text, " %s=%d,%d", code_word(round.guesses[i].code).text,
                          round.guesses[i].hints.black, round.guesses[i].hints.grey);
        buffer_printf(&text, "; %s\n", code_word(round.secret).text);
    }
    assert_string_equal(buffer_text(&text), file_text(FIXTURES "/mastermind/puzzles.txt"));
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_row_is_read_in_plain_words),
        cmocka_unit_test(two_rows_are_compared),
        cmocka_unit_test(digits_are_called_digits),
        cmocka_unit_test(hints_that_contradict_give_no_steps),
        cmocka_unit_test(every_step_follows_from_what_it_cites),
        cmocka_unit_test(the_largest_game_is_worked_out_too),
        cmocka_unit_test(the_puzzles_have_one_answer_and_rise),
        cmocka_unit_test(the_puzzles_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
