#include "games/tetris/outcome.h"
#include "games/tetris/rules/modes.h"
#include "games/tetris/rules_helpers.h"

#define FOUR_ROWS "XXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\n"

/* Played to its end by a CPU. */
static TetrisGame played(TetrisMode mode, TetrisChoiceId choice, int value) {
    TetrisSetup setup = tetris_test_mode_setup(mode, NULL, NULL);
    setup.options.choices[choice] = value;
    TetrisRecord record = {0};
    tetris_record_start(&record, &setup);
    tetris_test_autoplay(&record, 3, 300000);
    const TetrisGame game = record.match.games[0];
    tetris_record_free(&record);
    return game;
}

static void a_marathon_ends_at_150_rows_unless_it_is_endless(void **state) {
    const TetrisGame game = played(TETRIS_MARATHON, TETRIS_LENGTH, TETRIS_TO_THE_GOAL);
    assert_true(game.won);
    assert_in_range(game.rows_cleared, 150, 153);
    assert_int_equal(game.speed, 16);
    assert_true(played(TETRIS_MARATHON, TETRIS_LENGTH, TETRIS_ENDLESS).rows_cleared > 153);
}

static void a_sprint_ends_at_40_rows_with_a_split_for_each_ten(void **state) {
    const TetrisGame game = played(TETRIS_SPRINT, TETRIS_LENGTH, 0);
    assert_true(game.won);
    assert_in_range(game.rows_cleared, 40, 43);
    for (int i = 0; i < 3; i++)
        assert_in_range(game.split_ms[i], 1, game.split_ms[i + 1] - 1);
    assert_int_equal(game.split_ms[3], game.time_ms);
}

static void ultra_lasts_two_minutes(void **state) {
    const TetrisGame game = played(TETRIS_ULTRA, TETRIS_LENGTH, 0);
    assert_true(game.over && game.won);
    assert_int_equal(game.time_ms, 120000);
}

static int gap_in(const TetrisGame *game, int row) {
    const char *cells = tetris_well_row(&game->well, row);
    const char *gap = strchr(cells, '.');
    assert_ptr_equal(gap, strrchr(cells, '.'));
    return (int)(gap - cells);
}

static void dig_fills_half_the_well_and_ends_when_all_its_garbage_is_gone(void **state) {
    TetrisSetup setup = tetris_test_mode_setup(TETRIS_DIG, NULL, NULL);
    setup.options.choices[TETRIS_GARBAGE] = 2;
    TetrisGame game;
    tetris_game_start(&game, &setup);
    assert_int_equal(tetris_well_top(&game.well), 10);
    assert_int_equal(tetris_mode_rows_left(&game), 18);
    for (int row = 11; row < 20; row++)
        assert_int_not_equal(gap_in(&game, row), gap_in(&game, row - 1));

    game = played(TETRIS_DIG, TETRIS_GARBAGE, 2);
    assert_true(game.won && game.rows_cleared >= 18);
    assert_int_equal(tetris_well_garbage_rows(&game.well), 0);
}

static void dig_in_a_given_well_is_over_when_that_is_dug(void **state) {
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_DIG, FOUR_ROWS, "I");
    TetrisGame game;
    tetris_game_start(&game, &setup);
    tetris_test_tap(&game, "TH");
    assert_true(game.won);
}

static TetrisMatch versus(const char *well, const char *bricks) {
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_VERSUS, well, bricks);
    TetrisMatch match;
    tetris_match_start(&match, &setup);
    return match;
}

static void tap(TetrisMatch *match, int player, TetrisKey key) {
    tetris_match_advance(match, 50);
    tetris_match_input(match, (TetrisInput){0, player, key, true});
    tetris_match_input(match, (TetrisInput){0, player, key, false});
}

static void turn_and_drop(TetrisMatch *match, int player) {
    tap(match, player, TETRIS_TURN);
    tap(match, player, TETRIS_HARD_DROP);
}

static int waiting(const TetrisMatch *match, int player) {
    return tetris_garbage_waiting(&match->games[player].garbage, INT32_MAX);
}

static void attacks_cancel_waiting_garbage_and_the_rest_rises_when_nothing_clears(void **state) {
    TetrisMatch match = versus(FOUR_ROWS FOUR_ROWS "X....X....", "IIO");
    turn_and_drop(&match, 0);
    turn_and_drop(&match, 0);
    assert_int_equal(waiting(&match, 1), 4 + 5);
    turn_and_drop(&match, 1);
    assert_int_equal(waiting(&match, 1), 5);
    assert_int_equal(waiting(&match, 0), 0);
    assert_int_equal(tetris_well_top(&match.games[1].well), 15);

    tap(&match, 1, TETRIS_HARD_DROP);
    assert_int_equal(waiting(&match, 1), 0);
    assert_string_equal(tetris_well_row(&match.games[1].well, 14), "X....X....");
    for (int row = 16; row < 20; row++)
        assert_int_equal(gap_in(&match.games[1], row), gap_in(&match.games[1], 15));
}

static void both_players_get_the_same_bricks_and_the_last_one_standing_wins(void **state) {
    TetrisMatch match = versus(NULL, NULL);
    tetris_garbage_receive(&match.games[1].garbage, 1, 0);
    for (int i = 0; i < 6; i++) {
        tap(&match, 0, TETRIS_HARD_DROP);
        tap(&match, 1, TETRIS_HARD_DROP);
        assert_memory_equal(match.games[0].queue, match.games[1].queue,
                            sizeof match.games[0].queue);
    }
    while (!tetris_match_is_over(&match))
        tap(&match, 1, TETRIS_HARD_DROP);
    assert_true(match.games[0].won && !match.games[1].won);
    assert_string_equal(tetris_outcome_title(&match).text, "You win");
}

static void wells_that_overflow_together_draw(void **state) {
    TetrisMatch match = versus(NULL, NULL);
    tetris_match_advance(&match, TETRIS_MAX_MS);
    assert_string_equal(tetris_outcome_title(&match).text, "A draw");
}

static void more_garbage_than_any_well_holds_ends_the_game(void **state) {
    TetrisMatch match = versus(NULL, NULL);
    for (int i = 0; i < 500; i++)
        tetris_garbage_receive(&match.games[0].garbage, 3, 0);
    TetrisMatch uncapped = match;
    uncapped.games[0].setup.options.revision = TETRIS_FIRST_REVISION;
    tap(&uncapped, 0, TETRIS_HARD_DROP);
    assert_true(uncapped.games[1].won);
    for (int i = 0; i < 3; i++)
        tap(&match, 0, TETRIS_HARD_DROP);
    assert_true(match.games[1].won);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marathon_ends_at_150_rows_unless_it_is_endless),
        cmocka_unit_test(a_sprint_ends_at_40_rows_with_a_split_for_each_ten),
        cmocka_unit_test(ultra_lasts_two_minutes),
        cmocka_unit_test(dig_fills_half_the_well_and_ends_when_all_its_garbage_is_gone),
        cmocka_unit_test(dig_in_a_given_well_is_over_when_that_is_dug),
        cmocka_unit_test(attacks_cancel_waiting_garbage_and_the_rest_rises_when_nothing_clears),
        cmocka_unit_test(both_players_get_the_same_bricks_and_the_last_one_standing_wins),
        cmocka_unit_test(wells_that_overflow_together_draw),
        cmocka_unit_test(more_garbage_than_any_well_holds_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
