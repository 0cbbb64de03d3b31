#include "games/tetris/rules/rule_set.h"
#include "games/tetris/rules_helpers.h"

#include <math.h>

#define FOUR_ROWS "XXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\n"

/* The points for the last of the bricks that these keys freeze, without those for dropping. */
static int64_t points_for(const char *well, const char *bricks, const char *keys) {
    TetrisGame game = tetris_test_modern(well, bricks);
    tetris_test_tap(&game, keys);
    return game.events.points;
}

static void bricks_appear_above_the_well_and_drop_one_row(void **state) {
    assert_string_equal(tetris_test_cells((TetrisBrick[]){tetris_test_modern(NULL, "T").falling}),
                        "4,-1 3,0 4,0 5,0");
    assert_string_equal(tetris_test_cells((TetrisBrick[]){tetris_test_modern(NULL, "I").falling}),
                        "3,0 4,0 5,0 6,0");
    assert_string_equal(tetris_test_cells((TetrisBrick[]){tetris_test_modern(NULL, "O").falling}),
                        "4,-1 5,-1 4,0 5,0");
}

static void every_seven_bricks_are_all_seven_in_a_fair_order(void **state) {
    TetrisGame game = tetris_test_modern(NULL, NULL);
    int firsts[BRICK_KINDS] = {0};
    game.bag = 0;
    for (int bag = 0; bag < 1400; bag++) {
        unsigned seen = 0;
        for (int i = 0; i < 7; i++) {
            const int kind = tetris_brick_index(game.rules->deal(&game));
            seen |= 1U << kind;
            firsts[kind] += i == 0;
        }
        assert_int_equal(seen, 127);
    }
    for (int i = 0; i < BRICK_KINDS; i++)
        assert_in_range(firsts[i], 150, 250);
    assert_int_equal(game.rules->previews, 5);
}

static void hold_works_once_for_each_brick(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "TISZ");
    tetris_test_tap(&game, "TLCC");
    assert_int_equal(game.hold->letter, 'T');
    assert_int_equal(game.falling.vtable->letter, 'I');
    tetris_test_tap(&game, "HC");
    assert_int_equal(game.hold->letter, 'S');
    assert_string_equal(tetris_test_cells(&game.falling), "4,-1 3,0 4,0 5,0");
    assert_int_equal(game.queue[0]->letter, 'Z');
}

static void gravity_follows_the_formula_up_to_twenty_rows_a_frame(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "O");
    for (game.speed = 1; game.speed < 40; game.speed++) {
        const int level = MIN(game.speed, 20);
        const double seconds = fmax(pow(0.8 - 0.007 * (level - 1), level - 1), 1.0 / 60 / 20);
        assert_int_equal(game.rules->row_us(&game), lround(seconds * 1e6));
    }
    game = tetris_test_modern(NULL, "O");
    tetris_game_advance(&game, 2999);
    assert_int_equal(game.falling.center.row, 2);
    game.speed = 20;
    tetris_game_advance(&game, 11);
    assert_int_equal(game.falling.center.row, 15);
}

static void the_level_rises_every_ten_rows_and_multiplies_later_clears(void **state) {
    TetrisGame game =
        tetris_test_modern(FOUR_ROWS FOUR_ROWS FOUR_ROWS FOUR_ROWS "X....X....", "IIII");
    tetris_test_tap(&game, "THTH");
    assert_int_equal(game.speed, 1);
    tetris_test_tap(&game, "TH");
    assert_int_equal(game.speed, 2);
    assert_int_equal(game.events.points, 1200 + 100);
    tetris_test_tap(&game, "TH");
    assert_int_equal(game.events.points, 2 * (1200 + 150));
}

static void a_landed_brick_freezes_after_500_ms_restarted_15_times(void **state) {
    for (int moves = 0; moves < 20; moves++) {
        TetrisGame game = tetris_test_modern(NULL, "OO");
        tetris_test_tap(&game, "S");
        for (int i = 0; i < moves; i++)
            tetris_test_tap(&game, i % 2 ? "L" : "R");
        tetris_game_advance(&game, 50 + 50 * MIN(moves, 15) + 499 - game.time_ms);
        assert_int_equal(game.bricks_frozen, 0);
        tetris_game_advance(&game, 1);
        assert_int_equal(game.bricks_frozen, 1);
    }
}

static void only_a_new_lowest_row_gives_the_restarts_back(void **state) {
    TetrisGame game = tetris_test_modern("XXXXXX....", "OO");
    tetris_test_tap(&game, "SLRLRLRLRLRLRLRRRS");
    assert_int_equal(game.falling.center.row, 19);
    tetris_test_tap(&game, "RLRLRLRLRLRLRLR");
    tetris_game_advance(&game, 499);
    assert_int_equal(game.bricks_frozen, 0);
}

static void endless_turning_at_a_wall_still_falls_and_freezes(void **state) {
    static const char *const PATTERNS[] = {"TL", "ZL", "TZ", "TR", "ZRA"};
    for (const char *letter = "IOTSZLJ"; *letter; letter++) {
        for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
            TetrisGame game = tetris_test_modern(NULL, (const char[]){*letter, '\0'});
            tetris_test_tap(&game, "LLLL");
            while (game.bricks_frozen == 0 && game.time_ms < 25000)
                tetris_test_tap(&game, PATTERNS[i]);
            assert_int_equal(game.bricks_frozen, 1);
            assert_int_equal(tetris_brick_bounds(&game.events.frozen).bottom, 19);
        }
    }
}

static void the_game_ends_on_a_blocked_spawn_or_a_brick_frozen_wholly_above(void **state) {
    char tower[20 * 11 + 1] = "";
    for (int row = 0; row < 20; row++)
        memcpy(tower + 11 * row, "...XXX....\n", 12);
    TetrisGame game = tetris_test_modern(tower, "OO");
    tetris_test_tap(&game, "LLH"); /* out of the next brick's way, but above the rim */
    assert_true(game.over && !game.won);

    game = tetris_test_modern("....XX....", "OOOOOOOOOOO");
    tetris_test_tap(&game, "HHHHHHHHH");
    assert_false(game.over);
    tetris_test_tap(&game, "H"); /* half of it is in the well, and half in the way */
    assert_true(game.over);
    assert_int_equal(tetris_brick_bounds(&game.events.frozen).bottom, 0);
}

static void plain_clears_score_100_300_500_and_800(void **state) {
    static const int POINTS[] = {800, 500, 300, 100};
    for (int i = 0; i < 4; i++)
        assert_int_equal(points_for(&(FOUR_ROWS "X....X....")[11 * i], "I", "TH"), POINTS[i]);
}

static void dropping_scores_1_a_cell_or_2_for_a_hard_drop_at_any_level(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "OO");
    game.speed = 3;
    tetris_test_tap(&game, "DDH");
    assert_int_equal(game.score, 2 + 2 * 17);
    tetris_test_tap(&game, "SH");
    assert_int_equal(game.score, 36 + 17);
}

static void a_full_t_spin_single_scores_800_not_200(void **state) {
    assert_int_equal(points_for("XXXX......\nXXX...XXX.\nXXXX.XXXXX", "T", "TSTH"), 800);
}

static void t_spins_score_400_1200_and_1600(void **state) {
    assert_int_equal(points_for("XXXX......\nXXX...XXX.\nXXXX.XXXX.", "T", "TSTH"), 400);
    assert_int_equal(points_for("XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T", "TSTH"), 1200);
    assert_int_equal(
        points_for("XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX", "T", "SLLTH"),
        1600);
}

static void mini_t_spins_score_100_200_and_400(void **state) {
    assert_int_equal(points_for(".XXXXXXXX.", "T", "LLLSTH"), 100);
    assert_int_equal(points_for(".XXXXXXXXX", "T", "LLLSTH"), 200);
    const TetrisPlacement placement = {2, TETRIS_MINI_SPIN};
    assert_int_equal(tetris_placement_points(&placement), 400);
}

static void the_last_kick_makes_a_spin_full_whatever_its_corners(void **state) {
    assert_int_equal(TETRIS_STACK_BRICK.spin(1, 1 | 2 | 8, 3), TETRIS_MINI_SPIN);
    assert_int_equal(TETRIS_STACK_BRICK.spin(1, 1 | 2 | 8, 4), TETRIS_FULL_SPIN);
    assert_int_equal(TETRIS_STACK_BRICK.spin(1, 2 | 4, 4), TETRIS_NO_SPIN);
    assert_int_equal(TETRIS_ESS_BRICK.spin(1, 15, 4), TETRIS_NO_SPIN);
}

static void a_t_that_is_dropped_into_its_place_has_not_spun(void **state) {
    assert_int_equal(points_for(".XXXXXXXXX", "T", "TLLLLH"), 100);
}

static void an_empty_well_adds_800_1200_1800_2000_or_back_to_back_3200(void **state) {
    assert_int_equal(points_for("XXX....XXX", "I", "H"), 100 + 800);
    assert_int_equal(points_for("XXXX..XXXX\nXXXX..XXXX", "O", "H"), 300 + 1200);
    assert_int_equal(points_for("XXXX..XXXX\nXXXX.XXXXX\nXXXX.XXXXX", "J", "TH"), 500 + 1800);
    assert_int_equal(points_for(FOUR_ROWS, "I", "TH"), 800 + 2000);
    assert_int_equal(points_for(FOUR_ROWS FOUR_ROWS, "II", "THTH"), 1200 + 50 + 3200);
}

static int64_t next_points(TetrisChain *chain, int rows, TetrisSpin spin) {
    const TetrisPlacement placement = tetris_placement_make(chain, rows, spin, false);
    return tetris_placement_points(&placement);
}

static void only_a_plain_clear_of_one_to_three_rows_breaks_back_to_back(void **state) {
    static const int STEPS[][3] = {{0, TETRIS_FULL_SPIN, 400},  {4, TETRIS_NO_SPIN, 800},
                                   {2, TETRIS_FULL_SPIN, 1800}, {0, TETRIS_FULL_SPIN, 400},
                                   {1, TETRIS_MINI_SPIN, 300},  {4, TETRIS_NO_SPIN, 1200},
                                   {3, TETRIS_NO_SPIN, 500},    {1, TETRIS_FULL_SPIN, 800}};
    TetrisChain chain = {0};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(next_points(&chain, STEPS[i][0], (TetrisSpin)STEPS[i][1]), STEPS[i][2]);
        assert_int_equal(next_points(&chain, 0, TETRIS_NO_SPIN), 0);
    }
}

static void a_combo_adds_50_for_each_further_clear_and_sends_by_its_table(void **state) {
    static const int SENT[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5};
    TetrisChain chain = {0};
    for (int n = 0; n < COUNT_OF(SENT); n++) {
        const TetrisPlacement placement = tetris_placement_make(&chain, 1, TETRIS_NO_SPIN, false);
        assert_int_equal(tetris_placement_points(&placement), 100 + 50 * n);
        assert_int_equal(tetris_placement_attack(&placement), SENT[n]);
    }
}

static void each_kind_of_clear_sends_its_garbage(void **state) {
    static const struct {
        TetrisPlacement placement;
        int sent;
    } CASES[] = {{{1}, 0},
                 {{2}, 1},
                 {{3}, 2},
                 {{4}, 4},
                 {{0, TETRIS_FULL_SPIN}, 0},
                 {{1, TETRIS_FULL_SPIN}, 2},
                 {{2, TETRIS_FULL_SPIN}, 4},
                 {{3, TETRIS_FULL_SPIN}, 6},
                 {{1, TETRIS_MINI_SPIN}, 0},
                 {{2, TETRIS_MINI_SPIN}, 1},
                 {{4, .back_to_back = true}, 5},
                 {{2, .perfect_clear = true}, 11}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(tetris_placement_attack(&CASES[i].placement), CASES[i].sent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bricks_appear_above_the_well_and_drop_one_row),
        cmocka_unit_test(every_seven_bricks_are_all_seven_in_a_fair_order),
        cmocka_unit_test(hold_works_once_for_each_brick),
        cmocka_unit_test(gravity_follows_the_formula_up_to_twenty_rows_a_frame),
        cmocka_unit_test(the_level_rises_every_ten_rows_and_multiplies_later_clears),
        cmocka_unit_test(a_landed_brick_freezes_after_500_ms_restarted_15_times),
        cmocka_unit_test(only_a_new_lowest_row_gives_the_restarts_back),
        cmocka_unit_test(endless_turning_at_a_wall_still_falls_and_freezes),
        cmocka_unit_test(the_game_ends_on_a_blocked_spawn_or_a_brick_frozen_wholly_above),
        cmocka_unit_test(plain_clears_score_100_300_500_and_800),
        cmocka_unit_test(dropping_scores_1_a_cell_or_2_for_a_hard_drop_at_any_level),
        cmocka_unit_test(a_full_t_spin_single_scores_800_not_200),
        cmocka_unit_test(t_spins_score_400_1200_and_1600),
        cmocka_unit_test(mini_t_spins_score_100_200_and_400),
        cmocka_unit_test(the_last_kick_makes_a_spin_full_whatever_its_corners),
        cmocka_unit_test(a_t_that_is_dropped_into_its_place_has_not_spun),
        cmocka_unit_test(an_empty_well_adds_800_1200_1800_2000_or_back_to_back_3200),
        cmocka_unit_test(only_a_plain_clear_of_one_to_three_rows_breaks_back_to_back),
        cmocka_unit_test(a_combo_adds_50_for_each_further_clear_and_sends_by_its_table),
        cmocka_unit_test(each_kind_of_clear_sends_its_garbage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
