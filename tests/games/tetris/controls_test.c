#include "games/tetris/rules_helpers.h"

static TetrisGame wide_game(void) {
    return tetris_test_game(60, 40, NULL, "OOO");
}

static void hold(TetrisGame *game, TetrisKey key, int ms) {
    tetris_game_input(game, key, true);
    tetris_game_advance(game, ms);
}

static void let_go(TetrisGame *game, TetrisKey key, int ms) {
    tetris_game_input(game, key, false);
    tetris_game_advance(game, ms);
}

static void a_held_key_repeats_after_167_ms_and_then_every_33(void **state) {
    TetrisGame game = wide_game();
    hold(&game, TETRIS_RIGHT, 166);
    assert_int_equal(game.falling.center.col, 20);
    tetris_game_advance(&game, 1);
    assert_int_equal(game.falling.center.col, 21);
    tetris_game_advance(&game, 3 * 33);
    let_go(&game, TETRIS_RIGHT, 500);
    assert_int_equal(game.falling.center.col, 24);
}

static void holding_right_and_tapping_left_resumes_moving_right(void **state) {
    TetrisGame game = wide_game();
    hold(&game, TETRIS_RIGHT, 200);
    hold(&game, TETRIS_LEFT, 100);
    assert_int_equal(game.falling.center.col, 21);
    let_go(&game, TETRIS_LEFT, 200);
    assert_int_equal(game.falling.center.col, 23);
}

static void a_held_down_key_waits_again_for_the_next_brick(void **state) {
    TetrisGame game = wide_game();
    hold(&game, TETRIS_DOWN, 200);
    assert_int_equal(game.falling.center.row, 4);
    hold(&game, TETRIS_HARD_DROP, 166);
    assert_int_equal(game.falling.center.row, 1);
    tetris_game_advance(&game, 1);
    assert_int_equal(game.falling.center.row, 2);
}

static void a_held_or_bouncing_drop_key_drops_one_brick(void **state) {
    TetrisGame game = wide_game();
    for (int bounce = 0; bounce < 4; bounce++) {
        hold(&game, TETRIS_HARD_DROP, 4);
        let_go(&game, TETRIS_HARD_DROP, 4);
    }
    for (int repeat = 0; repeat < 50; repeat++)
        hold(&game, TETRIS_HARD_DROP, 30);
    let_go(&game, TETRIS_HARD_DROP, 5);
    hold(&game, TETRIS_HARD_DROP, 5);
    let_go(&game, TETRIS_HARD_DROP, 60);
    assert_int_equal(game.bricks_frozen, 1);
    hold(&game, TETRIS_HARD_DROP, 0);
    assert_int_equal(game.bricks_frozen, 2);
}

static void a_drop_just_after_a_brick_froze_by_itself_spares_the_next(void **state) {
    TetrisGame game = wide_game();
    hold(&game, TETRIS_SONIC_DROP, 700);
    tetris_test_tap(&game, "H");
    assert_int_equal(game.bricks_frozen, 1);
    tetris_game_advance(&game, 100);
    tetris_test_tap(&game, "H");
    assert_int_equal(game.bricks_frozen, 2);
}

static void a_key_held_against_a_wall_is_no_change_to_wait_for(void **state) {
    TetrisGame game = tetris_test_game(20, 10, NULL, "O");
    hold(&game, TETRIS_LEFT, 0);
    assert_int_equal(tetris_game_next_change(&game), 167);
    tetris_game_advance(&game, 300);
    assert_int_equal(tetris_game_next_change(&game), 400);
}

static void instant_repeat_keeps_the_brick_against_the_wall(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "OT");
    tetris_game_adjust(&game, TETRIS_REPEAT_DELAY, 80);
    tetris_game_adjust(&game, TETRIS_REPEAT_INTERVAL, 0);
    hold(&game, TETRIS_LEFT, 79);
    assert_int_equal(tetris_brick_bounds(&game.falling).left, 3);
    tetris_game_advance(&game, 1);
    assert_int_equal(tetris_brick_bounds(&game.falling).left, 0);
    hold(&game, TETRIS_HARD_DROP, 0);
    assert_string_equal(tetris_test_cells(&game.falling), "1,-1 0,0 1,0 2,0");
    hold(&game, TETRIS_TURN, 0);
    assert_string_equal(tetris_test_cells(&game.falling), "0,-1 0,0 1,0 0,1");
}

static void very_slow_repeat_moves_once_a_second(void **state) {
    TetrisGame game = wide_game();
    tetris_game_adjust(&game, TETRIS_REPEAT_DELAY, 1000);
    tetris_game_adjust(&game, TETRIS_REPEAT_INTERVAL, 1000);
    hold(&game, TETRIS_RIGHT, 2999);
    assert_int_equal(game.falling.center.col, 22);
}

static void the_soft_drop_is_twenty_times_gravity_or_as_set(void **state) {
    static const int CASES[][3] = {
        {20, 500, 11}, {2, 1000, 3}, {1, 999, 1}, {0, 0, 19}}; /* factor, ms, rows */
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TetrisGame game = tetris_test_modern(NULL, "O");
        tetris_game_adjust(&game, TETRIS_SOFT_DROP, CASES[i][0]);
        hold(&game, TETRIS_DOWN, CASES[i][1]);
        assert_int_equal(game.falling.center.row, CASES[i][2]);
        assert_int_equal(game.score, CASES[i][2]);
    }
}

static void a_late_drop_spares_the_next_brick_in_the_modern_rules_too(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "OO");
    hold(&game, TETRIS_SONIC_DROP, 500);
    tetris_test_tap(&game, "H");
    assert_int_equal(game.bricks_frozen, 1);
}

static const char *mashed(uint64_t seed, int slice_ms) {
    TetrisSetup setup = tetris_test_setup(30, 4 + (int)seed, NULL, NULL);
    tetris_test_set_mode(&setup, (TetrisMode)(seed % TETRIS_MODE_COUNT));
    if (setup.options.mode == TETRIS_RETRO)
        setup.options.choices[TETRIS_RETRO_LEVEL] = 3 + (int)seed;
    if (seed == 8)
        setup.options.choices[TETRIS_LEVEL] = TETRIS_LEVEL_COUNT - 1;
    TetrisRecord record = {0};
    Random random = random_seeded(seed);
    tetris_record_start(&record, &setup);
    tetris_test_mash(&record, &random, 600, slice_ms);
    assert_true(record.match.games[0].bricks_frozen > 5);
    const char *result = tetris_test_state(&record);
    tetris_record_free(&record);
    return result;
}

static void a_game_is_the_same_however_time_is_sliced(void **state) {
    for (uint64_t seed = 0; seed < 18; seed++) {
        assert_string_equal(mashed(seed, 1), mashed(seed, 1000));
        assert_string_equal(mashed(seed, 17), mashed(seed, 1000));
    }
}

static void the_clock_stops_at_its_limit_without_overflowing(void **state) {
    TetrisGame game = wide_game();
    game.time_ms = TETRIS_MAX_MS - 10;
    game.fall_state.fall_due_us = (TETRIS_MAX_MS + INT64_C(690)) * 1000;
    tetris_game_advance(&game, INT32_MAX);
    assert_true(game.over);
    assert_int_equal(game.time_ms, TETRIS_MAX_MS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_repeats_after_167_ms_and_then_every_33),
        cmocka_unit_test(holding_right_and_tapping_left_resumes_moving_right),
        cmocka_unit_test(a_held_down_key_waits_again_for_the_next_brick),
        cmocka_unit_test(a_held_or_bouncing_drop_key_drops_one_brick),
        cmocka_unit_test(a_drop_just_after_a_brick_froze_by_itself_spares_the_next),
        cmocka_unit_test(a_key_held_against_a_wall_is_no_change_to_wait_for),
        cmocka_unit_test(instant_repeat_keeps_the_brick_against_the_wall),
        cmocka_unit_test(very_slow_repeat_moves_once_a_second),
        cmocka_unit_test(the_soft_drop_is_twenty_times_gravity_or_as_set),
        cmocka_unit_test(a_late_drop_spares_the_next_brick_in_the_modern_rules_too),
        cmocka_unit_test(a_game_is_the_same_however_time_is_sliced),
        cmocka_unit_test(the_clock_stops_at_its_limit_without_overflowing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
