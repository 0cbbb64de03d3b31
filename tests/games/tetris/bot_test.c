#include "games/tetris/bot/cpu.h"
#include "games/tetris/bot/features.h"
#include "games/tetris/rules/rule_set.h"
#include "games/tetris/rules_helpers.h"
#include "games/tetris/save.h"
#include "support/command.h"

static bool filled(const BitWell *bits, int x, int y) {
    return x < 0 || x >= bits->cols || y < 0 || bit_well_line(bits, y) >> x & 1;
}

/* The definitions, cell by cell. */
static BotFeatures plain_features(const BitWell *bits) {
    BotFeatures found = {0};
    int heights[WELL_MAX_COLS] = {0};
    unsigned steps = 0;
    for (int x = 0; x < bits->cols; x++) {
        for (int y = 0; y <= bits->rows; y++) {
            if (filled(bits, x, y))
                heights[x] = y + 1;
            found.column_transitions += filled(bits, x, y) != filled(bits, x, y - 1);
        }
        if (x > 0 && abs(heights[x] - heights[x - 1]) <= 2)
            steps |= 1U << (heights[x] - heights[x - 1] + 2);
    }
    for (int y = 0; y < bits->rows; y++) {
        const int holes_before = found.holes;
        for (int x = 0; x <= bits->cols; x++) {
            found.row_transitions += filled(bits, x, y) != filled(bits, x - 1, y);
            if (filled(bits, x, y))
                continue;
            found.holes += y < heights[x];
            for (int above = y + 1; filled(bits, x, above); above++)
                found.hole_depth++;
            if (filled(bits, x - 1, y) && filled(bits, x + 1, y))
                for (int below = y; !filled(bits, x, below); below--)
                    found.wells++;
        }
        found.rows_with_holes += found.holes > holes_before;
    }
    found.diversity = __builtin_popcount(steps);
    return found;
}

static void the_features_on_bits_match_their_definitions(void **state) {
    Random random = random_seeded(1);
    for (int i = 0; i < 2000; i++) {
        BitWell bits;
        bit_well_init(&bits, 12, random_between(&random, 4, 40));
        bits.height = random_between(&random, 0, 12);
        for (int y = 0; y < bits.height; y++)
            bits.lines[y] = random_next(&random) & bits.full;
        const BotFeatures fast = bot_features(&bits);
        const BotFeatures plain = plain_features(&bits);
        assert_memory_equal(&fast, &plain, sizeof fast);
    }
}

static void check_upper_bounds(const BitWell *bits, const BitShape *shape) {
    BotEstimate estimate;
    bot_estimate_make(&estimate, bits);
    for (int x = 0; x + shape->width <= bits->cols; x++) {
        const int y = bit_shape_landing(shape, x, estimate.heights);
        BitWell after = *bits;
        const BitClear clear = bit_well_freeze(&after, shape, x, y);
        if (after.height > after.rows)
            continue;
        assert_true(bot_estimate_upper_bound(&estimate, shape, x, y) >=
                    bot_move_value(shape, y, clear) + bot_well_value(&after));
    }
}

static void no_drop_is_worth_more_than_its_upper_bound(void **state) {
    Random random = random_seeded(3);
    for (int i = 0; i < 3000; i++) {
        BitWell bits;
        bit_well_init(&bits, i % 10 ? 10 : 60, random_between(&random, 4, i % 4 ? 10 : 40));
        bits.height = random_between(&random, 0, bits.rows);
        for (int y = 0; y < bits.height; y++) {
            const BitRow gap = (BitRow)1 << random_below(&random, (uint32_t)bits.cols);
            const BitRow more = random_next(&random);
            bits.lines[y] =
                (random_next(&random) | (y < bits.height - 2 ? more : 0)) & bits.full & ~gap;
        }
        const BitBrick brick = bit_brick_make(TETRIS_BRICKS[i % BRICK_KINDS], TETRIS_TURNING_PLAIN);
        for (int facing = 0; facing < BRICK_FACINGS; facing++)
            check_upper_bounds(&bits, &brick.shapes[facing]);
    }
}

static TetrisGame cluttered_game(TetrisMode mode, Random *random) {
    Buffer rows = {0};
    for (int cell = 0; cell < 60; cell++) {
        const bool is_gap = cell % 10 == cell / 10;
        const bool taken = !is_gap && random_below(random, 60) < (uint32_t)cell;
        buffer_add_char(&rows, taken ? 'X' : '.');
        if (cell % 10 == 9)
            buffer_add_char(&rows, '\n');
    }
    const TetrisSetup setup =
        tetris_test_mode_setup(mode, buffer_text(&rows), &"IOSZLJTTT"[random_below(random, 9)]);
    buffer_free(&rows);
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return game;
}

static void follow(TetrisGame *game, const Reach *reach, int step) {
    if (step == 0)
        return;
    follow(game, reach, reach->steps[step].from);
    tetris_game_input(game, reach->steps[step].key, true);
    tetris_game_input(game, reach->steps[step].key, false);
}

static void every_way_that_the_bot_finds_leads_there_in_the_real_game(void **state) {
    Random random = random_seeded(2);
    int spins = 0;
    for (int i = 0; i < 60; i++) {
        const TetrisGame game = cluttered_game(i % 4 ? TETRIS_MARATHON : TETRIS_CLASSIC, &random);
        const BitBrick brick = bit_brick_make(game.falling.vtable, game.rules->turning);
        BitWell bits;
        Reach reach;
        bit_well_read(&bits, &game.well);
        reach_explore(&reach, &bits, &brick, bot_falling_place(&game), REACH_DROPS);
        for (int step = 0; step < reach.count; step++) {
            TetrisGame copy = game;
            follow(&copy, &reach, step);
            const BitPlace reached = bot_falling_place(&copy);
            assert_memory_equal(&reached, &reach.steps[step].at, sizeof reached);
            spins += reached.spin != TETRIS_NO_SPIN;
        }
    }
    assert_true(spins > 20);
}

static const char *advice(TetrisMode mode, const char *well, const char *bricks) {
    const TetrisSetup setup = tetris_test_mode_setup(mode, well, bricks);
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return tetris_test_cells((TetrisBrick[]){bot_advise(&game)});
}

static void the_coach_sees_four_rows_and_a_t_spin(void **state) {
    assert_string_equal(
        advice(TETRIS_CLASSIC, ".XXXXXXXXX\n.XXXXXXXXX\n.XXXXXXXXX\n.XXXXXXXXX", "IOOO"),
        "0,16 0,17 0,18 0,19");
    assert_string_equal(advice(TETRIS_ULTRA, "XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T"),
                        "3,18 4,18 5,18 4,19");
}

static void start(TetrisRecord *record, TetrisMode mode, uint64_t seed) {
    TetrisSetup setup = tetris_test_mode_setup(mode, NULL, NULL);
    setup.seed = seed;
    tetris_record_start(record, &setup);
}

/* The beginner never attacks, and only has to stay alive for four minutes: here the well is simply
 * emptied. */
static void the_weakest_cpu_loses_to_a_beginner(void **state) {
    TetrisRecord record = {0};
    TetrisMatch *match = &record.match;
    for (uint64_t seed = 0; seed < 5; seed++) {
        start(&record, TETRIS_VERSUS, seed);
        TetrisCpu cpu = {0};
        while (!tetris_match_is_over(match) && tetris_match_time(match) < 240000) {
            tetris_cpu_advance(&cpu, &record, 1, 0, 2500);
            tetris_well_init(&match->games[0].well, 20, 10);
        }
        assert_true(match->games[0].won);
        assert_int_equal(match->games[0].garbage.sent, 0);
    }
    tetris_record_free(&record);
}

static void the_strongest_cpu_holds_spins_and_attacks(void **state) {
    TetrisRecord record = {0};
    start(&record, TETRIS_VERSUS, 1);
    TetrisGame *game = &record.match.games[1];
    int spins = 0;
    TetrisCpu cpu = {0};
    while (game->bricks_frozen < 100) {
        tetris_cpu_advance(&cpu, &record, 1, TETRIS_STRENGTHS - 1, 100);
        spins += tetris_game_take_events(game).placement.spin == TETRIS_FULL_SPIN;
        tetris_well_init(&record.match.games[0].well, 20, 10);
        record.match.games[0].garbage.count = 0;
        assert_false(game->over);
    }
    assert_non_null(game->hold);
    assert_true(spins >= 3);
    assert_true(game->garbage.sent >= 45);
    tetris_record_free(&record);
}

static void a_match_with_the_cpu_goes_on_alike_after_a_load_and_at_any_frame_rate(void **state) {
    for (int strength = 0; strength < TETRIS_STRENGTHS; strength++) {
        TetrisRecord straight = {0};
        TetrisRecord interrupted = {0};
        start(&straight, TETRIS_VERSUS, 3);
        start(&interrupted, TETRIS_VERSUS, 3);
        tetris_cpu_advance(&(TetrisCpu){0}, &straight, 1, strength, 50 * 333);
        for (int i = 0; i < 50; i++) {
            TetrisCpu cpu = {0};
            for (int frame = 0; frame < 37; frame++)
                tetris_cpu_advance(&cpu, &interrupted, 1, strength, 9);
            cJSON *saved = cJSON_Parse(tetris_test_state(&interrupted));
            Error error;
            assert_ok(tetris_save_check(saved, &interrupted, &error), &error);
            cJSON_Delete(saved);
        }
        assert_true(straight.match.games[1].bricks_frozen > 4);
        assert_string_equal(tetris_test_state(&interrupted), tetris_test_state(&straight));
        tetris_record_free(&straight);
        tetris_record_free(&interrupted);
    }
}

static void the_cpu_plays_in_extreme_wells_and_at_the_highest_gravity(void **state) {
    /* Rows, columns and level. */
    static const int SIZES[][3] = {{4, 4, 1}, {4, 40, 1}, {60, 4, 1}, {60, 40, 1}, {20, 10, 20}};
    TetrisRecord record = {0};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        TetrisSetup setup = tetris_test_setup(SIZES[i][0], SIZES[i][1], NULL, NULL);
        tetris_test_set_mode(&setup, TETRIS_MARATHON);
        tetris_record_start(&record, &setup);
        record.match.games[0].rows_cleared = 10 * (SIZES[i][2] - 1);
        record.match.games[0].setup.options.choices[TETRIS_LENGTH] = TETRIS_ENDLESS;
        record.match.games[0].speed = SIZES[i][2];
        tetris_test_autoplay(&record, TETRIS_STRENGTHS - 1, 20000);
        assert_true(record.match.games[0].bricks_frozen > (SIZES[i][0] == 4 ? 4 : 12));
        assert_true(SIZES[i][0] == 4 || !tetris_match_is_over(&record.match));
    }
    tetris_record_free(&record);
}

static void the_bot_command_is_seeded_and_stops_at_max_rows(void **state) {
    Outcome outcome =
        quadrille("tetris", "bot", "--rows", "20", "--games", "3", "--max-rows", "500", "--json");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "{\"games\":3,\"mean_rows\":500.0,\"bricks\":");
    assert_in_range(strtol(json_text_at(outcome.out, "bricks"), NULL, 10), 3 * 1250, 3 * 1290);
    outcome = quadrille("tetris", "bot", "--rows", "6", "--games", "20", "--seed", "5", "--json");
    assert_string_equal(
        quadrille("tetris", "bot", "--rows", "6", "--games", "20", "--seed", "5", "--json").out,
        outcome.out);
    assert_string_not_equal(
        quadrille("tetris", "bot", "--rows", "6", "--games", "20", "--json").out, outcome.out);
    assert_contains(quadrille("tetris", "bot", "--games", "1", "--max-rows", "9").out,
                    "1 game was stopped at 9 rows");
    assert_int_equal(quadrille("tetris", "bot", "--games", "0").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_features_on_bits_match_their_definitions),
        cmocka_unit_test(no_drop_is_worth_more_than_its_upper_bound),
        cmocka_unit_test(every_way_that_the_bot_finds_leads_there_in_the_real_game),
        cmocka_unit_test(the_coach_sees_four_rows_and_a_t_spin),
        cmocka_unit_test(the_weakest_cpu_loses_to_a_beginner),
        cmocka_unit_test(the_strongest_cpu_holds_spins_and_attacks),
        cmocka_unit_test(a_match_with_the_cpu_goes_on_alike_after_a_load_and_at_any_frame_rate),
        cmocka_unit_test(the_cpu_plays_in_extreme_wells_and_at_the_highest_gravity),
        cmocka_unit_test(the_bot_command_is_seeded_and_stops_at_max_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
