#include "games/tetris/rules/rule_set.h"
#include "games/tetris/rules_helpers.h"

#define assert_falling(game, cells) assert_string_equal(tetris_test_cells(&(game).falling), (cells))

static void each_brick_appears_centred_and_turns_about_its_pivot(void **state) {
    static const char *const CASES[][3] = {
        {"L", "5,0 3,1 4,1 5,1", "4,0 4,1 4,2 5,2"},  {"J", "3,0 3,1 4,1 5,1", "4,0 5,0 4,1 4,2"},
        {"S", "4,0 5,0 3,1 4,1", "4,0 4,1 5,1 5,2"},  {"Z", "3,0 4,0 4,1 5,1", "5,0 4,1 5,1 4,2"},
        {"I", "3,0 4,0 5,0 6,0", "4,-1 4,0 4,1 4,2"}, {"T", "4,0 3,1 4,1 5,1", "4,0 4,1 5,1 4,2"},
        {"O", "4,0 5,0 4,1 5,1", "4,0 5,0 4,1 5,1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TetrisGame game = tetris_test_game(20, 10, NULL, CASES[i][0]);
        assert_falling(game, CASES[i][1]);
        tetris_test_tap(&game, "T");
        assert_falling(game, CASES[i][2]);
        tetris_test_tap(&game, "TTT");
        assert_falling(game, CASES[i][1]);
        assert_int_equal(game.falling.facing, 0);
    }
}

static void every_brick_has_room_in_every_width(void **state) {
    for (int cols = WELL_MIN_COLS; cols <= WELL_MAX_COLS; cols++) {
        for (int kind = 0; kind < BRICK_KINDS; kind++) {
            const TetrisGame game =
                tetris_test_game(4, cols, NULL, (char[]){TETRIS_BRICKS[kind]->letter, 0});
            const TetrisBounds bounds = tetris_brick_bounds(&game.falling);
            assert_false(game.over);
            assert_true(abs(bounds.left - (cols - 1 - bounds.right)) <= 1);
        }
    }
}

static void walls_and_frozen_cells_stop_moves_and_turns(void **state) {
    TetrisGame game = tetris_test_game(20, 10, NULL, "T");
    tetris_test_tap(&game, "TLLLLLL");
    assert_falling(game, "0,0 0,1 1,1 0,2");
    tetris_game_take_events(&game);
    tetris_test_tap(&game, "TL");
    assert_falling(game, "0,0 0,1 1,1 0,2");
    assert_int_equal(game.events.happened, 0);

    game = tetris_test_game(4, 10, "......X...\n....X.....\n..........", "T");
    tetris_test_tap(&game, "RTD");
    assert_falling(game, "4,0 3,1 4,1 5,1");
}

static void a_brick_falls_every_700_ms_and_freezes_a_step_after_landing(void **state) {
    TetrisGame game = tetris_test_game(4, 10, NULL, "OT");
    tetris_game_advance(&game, 699);
    assert_falling(game, "4,0 5,0 4,1 5,1");
    tetris_game_advance(&game, 1);
    assert_falling(game, "4,1 5,1 4,2 5,2");
    tetris_game_advance(&game, 1399);
    assert_int_equal(game.bricks_frozen, 0);
    tetris_game_advance(&game, 1);
    assert_string_equal(tetris_well_row(&game.well, 3), "....OO....");
    assert_falling(game, "4,0 3,1 4,1 5,1");
}

static void a_sonic_drop_leaves_a_whole_step_to_slide_but_cannot_stall(void **state) {
    TetrisGame game = tetris_test_game(20, 10, NULL, "O");
    tetris_game_advance(&game, 640);
    tetris_test_tap(&game, "SLSSSSSSSSSSSS");
    assert_falling(game, "3,18 4,18 3,19 4,19");
    tetris_test_tap(&game, "S");
    assert_string_equal(tetris_well_row(&game.well, 19), "...OO.....");
    assert_int_equal(game.score, 0);
}

static void endless_turning_still_falls_and_freezes(void **state) {
    TetrisGame game = tetris_test_game(8, 10, NULL, "I");
    for (int i = 0; i < 120; i++)
        tetris_test_tap(&game, "T");
    assert_true(game.bricks_frozen > 0);
}

static void rows_score_100_300_600_and_1200_times_the_speed(void **state) {
    static const char ROWS[] = "XXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX\n";
    static const int POINTS[] = {100, 300, 600, 1200};
    for (int rows = 1; rows <= 4; rows++) {
        TetrisGame game = tetris_test_game(20, 10, ROWS + 11 * (4 - rows), "I");
        TetrisGame faster = game;
        tetris_test_tap(&game, "TH");
        assert_int_equal(game.score, POINTS[rows - 1]);
        assert_int_equal(game.rows_cleared, rows);
        assert_int_equal(tetris_well_top(&game.well), 16 + rows);
        tetris_test_tap(&faster, "FFTH");
        assert_int_equal(faster.score, 3 * POINTS[rows - 1]);
    }
}

static void rows_between_cleared_ones_come_down_in_order(void **state) {
    TetrisGame game =
        tetris_test_game(20, 10, "Z.........\nXXXX.XXXXX\n.SSS.SSSSS\nXXXX.XXXXX", "I");
    tetris_test_tap(&game, "TH");
    assert_int_equal(game.score, 300);
    assert_int_equal(tetris_well_top(&game.well), 18);
    assert_string_equal(tetris_well_row(&game.well, 18), "Z...I.....");
    assert_string_equal(tetris_well_row(&game.well, 19), ".SSSISSSSS");
    assert_int_equal(game.events.clear.rows[0], 17);
    assert_int_equal(game.events.clear.rows[1], 19);
}

static void each_speed_takes_four_fifths_of_the_time_up_to_ten(void **state) {
    TetrisGame game = tetris_test_game(60, 10, NULL, NULL);
    double expected = 700;
    for (int speed = 1; speed <= 10; speed++) {
        assert_int_equal(game.speed, speed);
        assert_int_equal(game.rules->row_us(&game) / 1000, (int)(expected + 0.5));
        assert_true(tetris_game_next_change(&game) <= expected + 1);
        tetris_test_tap(&game, "F");
        expected *= 0.8;
    }
    assert_int_equal(game.speed, 10);
}

static void the_difficulties_start_at_speeds_1_3_and_6(void **state) {
    TetrisSetup setup = tetris_test_setup(20, 10, NULL, NULL);
    for (int i = 0; i < TETRIS_DIFFICULTY_COUNT; i++) {
        TetrisGame game;
        setup.options.choices[TETRIS_DIFFICULTY] = i;
        tetris_game_start(&game, &setup);
        assert_int_equal(game.speed, ((int[]){1, 3, 6})[i]);
    }
}

static void the_game_ends_when_a_new_brick_has_no_room(void **state) {
    TetrisGame game = tetris_test_game(4, 10, NULL, "OOO");
    tetris_test_tap(&game, "H");
    assert_false(game.over);
    tetris_test_tap(&game, "H");
    assert_true(game.over);
    tetris_test_tap(&game, "LH");
    assert_int_equal(game.time_ms, 100);
    assert_int_equal(game.bricks_frozen, 2);
}

static void freezing_above_the_rim_ends_the_game(void **state) {
    TetrisGame game = tetris_test_game(4, 10, "X.........", "IO");
    TetrisGame lower = game;
    tetris_test_tap(&game, "TLLLLH");
    assert_true(game.over);
    tetris_test_tap(&lower, "TLLLH");
    assert_false(lower.over);
}

static void given_bricks_come_first_and_then_all_kinds_equally(void **state) {
    TetrisGame game = tetris_test_game(60, 10, NULL, "ZSJLTOI");
    for (const char *letter = "ZSJLTOI"; *letter; letter++) {
        assert_int_equal(game.falling.vtable->letter, *letter);
        tetris_test_tap(&game, "H");
    }
    int counts[128] = {0};
    for (int i = 0; i < 7000; i++)
        counts[(int)game.rules->deal(&game)->letter]++;
    for (const char *letter = "IOTSZLJ"; *letter; letter++)
        assert_in_range(counts[(int)*letter], 880, 1120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_brick_appears_centred_and_turns_about_its_pivot),
        cmocka_unit_test(every_brick_has_room_in_every_width),
        cmocka_unit_test(walls_and_frozen_cells_stop_moves_and_turns),
        cmocka_unit_test(a_brick_falls_every_700_ms_and_freezes_a_step_after_landing),
        cmocka_unit_test(a_sonic_drop_leaves_a_whole_step_to_slide_but_cannot_stall),
        cmocka_unit_test(endless_turning_still_falls_and_freezes),
        cmocka_unit_test(rows_score_100_300_600_and_1200_times_the_speed),
        cmocka_unit_test(rows_between_cleared_ones_come_down_in_order),
        cmocka_unit_test(each_speed_takes_four_fifths_of_the_time_up_to_ten),
        cmocka_unit_test(the_difficulties_start_at_speeds_1_3_and_6),
        cmocka_unit_test(the_game_ends_when_a_new_brick_has_no_room),
        cmocka_unit_test(freezing_above_the_rim_ends_the_game),
        cmocka_unit_test(given_bricks_come_first_and_then_all_kinds_equally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
