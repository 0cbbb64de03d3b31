#include "games/mastermind/moves.h"
#include "games/mastermind/solver/guesses.h"
#include "games/mastermind/solver/optimal.h"
#include "games/mastermind/solver/solver.h"
#include "support/command.h"

#include <math.h>

static CodeList every_code(Variant variant) {
    variant.repeats = true;
    return clues_solutions(&(Clues){variant}, ALL_CODES);
}

static void assert_block_is_scored(const Kernel *kernel, Variant variant, const GuessList *guesses,
                                   int page, const Code *secrets, int count) {
    const MarkTable table = mark_table_of(variant);
    PackedSecret *packed = memory_new(count, sizeof *packed);
    uint8_t *rows = memory_new(count, BLOCK_LANES);
    BlockGroups groups;
    for (int i = 0; i < count; i++)
        packed[i] = secret_pack(secrets[i]);
    kernel->score(&table, &guesses->pages.items[page].block, packed, count, rows, BLOCK_LANES);
    kernel->group(&table, &guesses->pages.items[page].block, packed, count, &groups);
    for (int lane = 0; lane < BLOCK_LANES && page * BLOCK_LANES + lane < guesses->count; lane++) {
        const Code guess = guesses_get(guesses, page * BLOCK_LANES + lane);
        int sizes[MARK_LIMIT] = {0};
        int largest = 0;
        for (int i = 0; i < count; i++) {
            const int mark = mark_of(code_score(secrets[i], guess));
            if (rows[i * BLOCK_LANES + lane] != mark)
                fail_msg("%s misscores %s", kernel->name, code_word(guess).text);
            sizes[mark]++;
            largest = MAX(largest, sizes[mark]);
        }
        for (int k = 0; k < table.mark_count; k++)
            assert_int_equal(groups.sizes[k][lane], sizes[table.marks[k]]);
        assert_int_equal(groups.largest[lane], largest);
    }
    free(packed);
    free(rows);
}

static void every_kernel_scores_all_pairs_like_the_plain_scorer(void **state) {
    const Variant variants[] = {{4, 6}, {3, 10}, {5, 3}, {6, 3}};
    for (int v = 0; v < COUNT_OF(variants); v++) {
        CodeList codes = every_code(variants[v]);
        GuessList guesses = guesses_all(variants[v], 0, NULL);
        assert_int_equal(guesses.count, codes.count);
        for (int k = 0; kernel_get(k); k++)
            for (size_t page = 0; page < guesses.pages.count; page++)
                assert_block_is_scored(kernel_get(k), variants[v], &guesses, page, codes.items,
                                       codes.count);
        guesses_free(&guesses);
        ARRAY_FREE(&codes);
    }
}

static void every_kernel_screens_like_plain_counting(void **state) {
    Random random = random_seeded(5);
    for (int trial = 0; trial < 40; trial++) {
        const Variant variant = {3 + trial % 4, random_between(&random, 2, 10), 10, true};
        const MarkTable table = mark_table_of(variant);
        const uint8_t *marks = &table.marks[table.mark_count - MARKS_AT_ONCE];
        const int count =
            trial ? random_between(&random, 1, SCREEN_MOST_SECRETS) : SCREEN_MOST_SECRETS;
        Code secrets[SCREEN_MOST_SECRETS];
        PackedSecret packed[SCREEN_MOST_SECRETS];
        for (int i = 0; i < count; i++)
            packed[i] = secret_pack(secrets[i] = variant_deal(variant, &random));
        GuessList guesses = {0};
        int least = count;
        for (int lane = 0; lane < BLOCK_LANES; lane++) {
            const Code guess = variant_deal(variant, &random);
            int sizes[MARK_LIMIT] = {0};
            int largest = 0;
            for (int i = 0; i < count; i++)
                sizes[mark_of(code_score(secrets[i], guess))]++;
            for (int k = 0; k < MARKS_AT_ONCE; k++)
                largest = MAX(largest, sizes[marks[k]]);
            least = MIN(least, largest);
            guesses_add(&guesses, guess);
        }
        for (int k = 0; kernel_get(k); k++) {
            assert_false(kernel_get(k)->screen(&table, &guesses.pages.items[0].block, packed, count,
                                               marks, least));
            assert_true(kernel_get(k)->screen(&table, &guesses.pages.items[0].block, packed, count,
                                              marks, least + 1));
        }
        guesses_free(&guesses);
    }
}

static void every_kernel_surveys_like_plain_counting(void **state) {
    enum { WIDTH = 2 * BLOCK_LANES };
    Random random = random_seeded(3);
    for (int trial = 0; trial < 60; trial++) {
        const MarkTable table = mark_table_of((Variant){3 + trial % 4, 10});
        const int count =
            trial ? random_between(&random, 1, SURVEY_MOST_SECRETS) : SURVEY_MOST_SECRETS;
        const int capacity = random_between(&random, 2, 28);
        const int kinds = 1 + trial % (table.mark_count - 1);
        uint8_t marks[SURVEY_MOST_SECRETS][WIDTH];
        uint8_t wanted[WIDTH];
        uint8_t slack[WIDTH];
        const uint8_t *rows[SURVEY_MOST_SECRETS];
        Survey best = {255};
        for (int lane = 0; lane < WIDTH; lane++) {
            int sizes[MOST_MARKS] = {0};
            int groups = 0;
            int over = 0;
            for (int i = 0; i < count; i++) {
                const int k = i == 0 && lane % 3 == 0 ? 0 : random_between(&random, 1, kinds);
                marks[i][lane] = table.marks[k];
                rows[i] = marks[i];
                groups += sizes[k]++ == 0;
                over += sizes[k] > capacity;
            }
            wanted[lane] = SURVEY_BIAS + over - groups - sizes[0];
            best = (Survey){MIN(best.least_slack, wanted[lane]), MAX(best.most_groups, groups),
                            MAX(best.most_open_groups, groups - sizes[0])};
        }
        for (int k = 0; kernel_get(k); k++) {
            const Survey got = kernel_get(k)->survey(&table, rows, count, WIDTH, capacity, slack);
            assert_memory_equal(slack, wanted, WIDTH);
            assert_memory_equal(&got, &best, sizeof best);
        }
    }
}

static void assert_analysis(Variant variant, Strategy strategy, int total, int worst) {
    Analysis analysis;
    Error error;
    assert_ok(solver_analyze(variant, strategy, (Progress){0}, &analysis, &error), &error);
    assert_int_equal(analysis.total, total);
    assert_int_equal(analysis.worst, worst);
    int found = 0;
    for (int i = 0; i < analysis.worst; i++)
        found += analysis.histogram[i];
    assert_int_equal(found, variant_secret_count(variant));
}

static void the_default_game_gives_the_known_totals(void **state) {
    const int totals[] = {1485, 1452, 1453, 1440, 1435};
    for (int strategy = 0; strategy < STRATEGY_NAMED_COUNT; strategy++)
        assert_analysis(variant_default(), strategy, totals[strategy], 5);
}

static void four_by_six_with_repeats_gives_the_published_totals(void **state) {
    const int figures[][2] = {{5801, 5}, {5668, 6}, {5696, 6}, {5722, 6}, {5625, 6}};
    for (int strategy = 0; strategy < STRATEGY_NAMED_COUNT; strategy++)
        assert_analysis((Variant){4, 6, 10, true}, strategy, figures[strategy][0],
                        figures[strategy][1]);
}

static void knuth_gives_the_known_totals_on_five_pegs(void **state) {
    assert_analysis((Variant){5, 6, 10, true}, STRATEGY_KNUTH, 37965, 6);
    assert_analysis((Variant){5, 8, 10, true}, STRATEGY_KNUTH, 183966, 7);
}

static void there_are_five_openings_on_four_pegs(void **state) {
    const char *const openings[] = {"rrrr", "rrro", "rroo", "rroy", "royg"};
    Symmetry symmetry;
    symmetry_of(&(Clues){variant_default()}, &symmetry);
    GuessList guesses = guesses_all(variant_default(), 0, &symmetry);
    assert_int_equal(guesses.count, 5);
    for (int i = 0; i < 5; i++)
        assert_string_equal(code_word(guesses_get(&guesses, i)).text, openings[i]);
    guesses_free(&guesses);
}

/* The strategies as their definitions read, with no symmetry and no cut-offs. */
static double plain_cost(Strategy strategy, const CodeList *secrets, Code guess) {
    int sizes[MARK_LIMIT] = {0};
    double cost = 0;
    for (size_t i = 0; i < secrets->count; i++)
        sizes[mark_of(code_score(secrets->items[i], guess))]++;
    for (int mark = 0; mark < MARK_LIMIT; mark++) {
        const double size = sizes[mark];
        if (size == 0)
            continue;
        if (strategy == STRATEGY_KNUTH)
            cost = fmax(cost, size);
        else
            cost += strategy == STRATEGY_MOST_PARTS
                        ? -1
                        : size * (strategy == STRATEGY_ENTROPY ? log(size) : size);
    }
    return cost;
}

static void next_agrees_with_the_definitions_and_their_tie_rule(void **state) {
    const Variant variants[] = {
        {4, 6, 10, false}, {4, 5, 10, true}, {3, 9, 10, true}, {5, 4, 10, true}, {6, 3, 10, true}};
    Random random = random_seeded(11);
    for (int trial = 0; trial < 80; trial++) {
        const Clues clues = random_clues(variants[trial % 5], 1 + trial % 3, &random);
        const Strategy strategy = trial % 4;
        CodeList secrets = clues_solutions(&clues, ALL_CODES);
        CodeList all = every_code(clues.variant);
        Code wanted = {0};
        Code got;
        double best = INFINITY;
        for (size_t i = 0; i < secrets.count + all.count; i++) {
            const Code guess = i < secrets.count ? secrets.items[i] : all.items[i - secrets.count];
            const double cost = plain_cost(strategy, &secrets, guess);
            if (cost < best - 1e-7)
                best = cost, wanted = guess;
        }
        assert_true(solver_next(&clues, &secrets, strategy, (Progress){0}, &got, NULL));
        assert_string_equal(code_word(got).text, code_word(wanted).text);
        ARRAY_FREE(&secrets);
        ARRAY_FREE(&all);
    }
}

/* Tries every guess at every turn. */
static int plain_total(const CodeList *all, const Code *secrets, int count, int turns,
                       Code *choice) {
    if (turns == 0)
        return count * LOSS_COST;
    int best = INT32_MAX;
    for (size_t g = 0; g < count + all->count && best > 2 * count - 1; g++) {
        const Code guess = g < count ? secrets[g] : all->items[g - count];
        int marks[64];
        int total = count;
        for (int i = 0; i < count; i++)
            marks[i] = mark_of(code_score(secrets[i], guess));
        for (int i = 0; i < count && total < best; i++) {
            const int mark = marks[i];
            if (mark < 0 || code_equal(secrets[i], guess))
                continue;
            Code group[64];
            Code ignored;
            int size = 0;
            for (int k = i; k < count; k++)
                if (marks[k] == mark)
                    group[size++] = secrets[k], marks[k] = -1;
            total = size == count ? INT32_MAX
                                  : total + plain_total(all, group, size, turns - 1, &ignored);
        }
        if (total < best)
            best = total, *choice = guess;
        if (turns == 1)
            break;
    }
    return best;
}

static void the_optimal_search_agrees_with_brute_force_under_any_limit(void **state) {
    const Variant variants[] = {{3, 4, 10, true}, {3, 5, 10, false}, {4, 3, 10, true}};
    const int limits[] = {1, 2, 3, TURNS_UNLIMITED};
    Random random = random_seeded(5);
    for (int trial = 0; trial < 72; trial++) {
        const Clues clues = random_clues(variants[trial % 3], 1, &random);
        CodeList secrets = clues_solutions(&clues, ALL_CODES);
        CodeList all = every_code(clues.variant);
        if (secrets.count <= 20) {
            Symmetry symmetry;
            symmetry_of(&clues, &symmetry);
            const Position position = {secrets.items, secrets.count, &symmetry, limits[trial % 4]};
            Optimal *search = optimal_create(clues.variant, secrets.items, secrets.count, INT64_MAX,
                                             (Progress){0});
            Code wanted = {0};
            Code got = {0};
            int total = 0;
            int judged = 0;
            assert_true(optimal_choose(search, &position, &got, &total) &&
                        optimal_judge(search, &position, got, &judged));
            assert_int_equal(
                total, plain_total(&all, secrets.items, secrets.count, position.turns, &wanted));
            assert_int_equal(judged, total);
            assert_string_equal(code_word(got).text, code_word(wanted).text);
            optimal_destroy(search);
        }
        ARRAY_FREE(&secrets);
        ARRAY_FREE(&all);
    }
}

static bool never(void *context, double share) {
    return false;
}

static void a_search_can_be_stopped(void **state) {
    Analysis analysis;
    assert_false(solver_analyze((Variant){6, 8, 10, true}, STRATEGY_ENTROPY, (Progress){never},
                                &analysis, NULL));
    assert_false(solver_analyze((Variant){4, 7, 10, true}, STRATEGY_OPTIMAL, (Progress){never},
                                &analysis, NULL));
}

static void analyze_prints_its_totals(void **state) {
    assert_string_equal(
        quadrille("mastermind", "analyze", "--json").out,
        "{\"secrets\":360,\"total\":1485,\"worst\":5,\"histogram\":[1,1,50,208,100]}\n");
    assert_contains(quadrille("mastermind", "analyze", "--strategy", "optimal").out,
                    "360 secrets, total 1435, worst 5");
}

static void next_prints_what_remains_and_a_guess(void **state) {
    assert_string_equal(quadrille("mastermind", "next", "--repeats", "--json").out,
                        "{\"remaining\":1296,\"guess\":\"rroo\"}\n");
    /* Knuth's own example: 1122, 1344, 3526 and 1462 leave 3632. */
    assert_string_equal(quadrille("mastermind", "next", "--repeats", "1122=1,0").out,
                        "256 codes are possible. Guess rygg\n");
    assert_string_equal(
        quadrille("mastermind", "next", "--repeats", "1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1")
            .out,
        "1 code is possible. Guess yvyo\n");
    assert_string_equal(
        json_text_at(quadrille("mastermind", "next", "RROO=1,1", "--json").out, "remaining"), "48");
}

static void next_answers_no_to_hints_that_contradict(void **state) {
    Outcome outcome = quadrille("mastermind", "next", "royg=4,0", "royg=0,0", "bbbb=0,0", "--json");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "{\"remaining\":0,\"guess\":null}\n");
    assert_contains(outcome.err, "after guess 2, royg=0,0");
    assert_contains(quadrille("mastermind", "next", "rrrr=2,0").err, "with --repeats");
    assert_int_equal(quadrille("mastermind", "next", "royg=3,1").status, 1);
}

static void bad_usage_is_explained(void **state) {
    const char *const cases[][4] = {{"not GUESS=BLACK,GREY", "next", "royg"},
                                    {"not GUESS=BLACK,GREY", "next", "royg=1"},
                                    {"not GUESS=BLACK,GREY", "next", "royg=-1,0"},
                                    {"not GUESS=BLACK,GREY", "next", "royg=1,1,1"},
                                    {"more hints than the 4 pegs", "next", "royg=3,2"},
                                    {"is not a color", "next", "royk=0,0"},
                                    {"has 3 pegs", "next", "roy=0,0"},
                                    {"4 different pegs", "analyze", "--colors=3"},
                                    {"too large", "analyze", "--pegs=5", "--strategy=optimal"},
                                    {"too large", "next", "--pegs=6", "--strategy=optimal"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = quadrille("mastermind", cases[i][1], cases[i][2], cases[i][3]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, cases[i][0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_scores_all_pairs_like_the_plain_scorer),
        cmocka_unit_test(every_kernel_screens_like_plain_counting),
        cmocka_unit_test(every_kernel_surveys_like_plain_counting),
        cmocka_unit_test(the_default_game_gives_the_known_totals),
        cmocka_unit_test(four_by_six_with_repeats_gives_the_published_totals),
        cmocka_unit_test(knuth_gives_the_known_totals_on_five_pegs),
        cmocka_unit_test(there_are_five_openings_on_four_pegs),
        cmocka_unit_test(next_agrees_with_the_definitions_and_their_tie_rule),
        cmocka_unit_test(the_optimal_search_agrees_with_brute_force_under_any_limit),
        cmocka_unit_test(a_search_can_be_stopped),
        cmocka_unit_test(analyze_prints_its_totals),
        cmocka_unit_test(next_prints_what_remains_and_a_guess),
        cmocka_unit_test(next_answers_no_to_hints_that_contradict),
        cmocka_unit_test(bad_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
