/* What the second revision of the modern rules changed, and that the first stays as it was. */
#include "engine/share.h"
#include "games/tetris/launch.h"
#include "games/tetris/rules/notation.h"
#include "games/tetris/rules_helpers.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/ranking.h"
#include "support/command.h"

static TetrisGame game_of(int revision, TetrisMode mode, const char *well, const char *bricks) {
    TetrisSetup setup = tetris_test_mode_setup(mode, well, bricks);
    setup.options.revision = revision;
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return game;
}

static void a_blocked_half_turn_kicks_one_cell_the_way_the_brick_pointed(void **state) {
    static const struct {
        const char *well;
        const char *keys;
        TetrisCell kick;
    } CASES[] = {
        {NULL, "S", {0, -1}},
        {NULL, "TLLLL", {1, 0}},
        {"....X.....\n..........\n..........\nX.........", "ALLSRR", {0, 1}},
        {NULL, "ZRRRRR", {-1, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int revision = 1; revision <= 2; revision++) {
            TetrisGame game = game_of(revision, TETRIS_MARATHON, CASES[i].well, "T");
            tetris_test_tap(&game, CASES[i].keys);
            if (CASES[i].well) /* just under the roof */
                game.falling = tetris_brick_moved(game.falling, 0, -1);
            const TetrisBrick before = game.falling;
            tetris_test_tap(&game, "A");
            const bool kicks = revision == 2;
            assert_int_equal(game.falling.facing, kicks ? (i + 2) % 4 : i);
            assert_int_equal(game.falling.center.col - before.center.col,
                             kicks * CASES[i].kick.col);
            assert_int_equal(game.falling.center.row - before.center.row,
                             kicks * CASES[i].kick.row);
        }
    }
}

static void at_most_8_rows_rise_for_a_brick_and_the_rest_keep_their_gap(void **state) {
    TetrisGame game = game_of(2, TETRIS_VERSUS, NULL, "II");
    TetrisGame first = game_of(1, TETRIS_VERSUS, NULL, "II");
    for (int i = 0; i < 2; i++) {
        tetris_garbage_receive(&game.garbage, 5 + i, 0);
        tetris_garbage_receive(&first.garbage, 5 + i, 0);
    }
    tetris_test_tap(&first, "H");
    assert_int_equal(tetris_well_garbage_rows(&first.well), 11);
    tetris_test_tap(&game, "H");
    assert_int_equal(tetris_well_garbage_rows(&game.well), 8);
    assert_int_equal(tetris_garbage_waiting(&game.garbage, INT32_MAX), 3);
    tetris_test_tap(&game, "H");
    for (int row = 9; row < 20; row++)
        assert_string_equal(tetris_well_row(&game.well, row), tetris_well_row(&first.well, row));
}

static TetrisGame played_sprint(int revision, int length) {
    TetrisSetup setup = tetris_test_mode_setup(TETRIS_SPRINT, NULL, NULL);
    setup.options.revision = revision;
    setup.options.choices[TETRIS_SPRINT_LENGTH] = length;
    TetrisRecord record = {0};
    tetris_record_start(&record, &setup);
    tetris_test_autoplay(&record, 2, 1000000);
    const TetrisGame game = record.match.games[0];
    tetris_record_free(&record);
    assert_true(game.won);
    return game;
}

static void a_sprint_has_three_lengths_and_a_gravity_that_never_rises(void **state) {
    static const int ROWS[] = {20, 40, 100};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const TetrisGame game = played_sprint(2, i);
        assert_in_range(game.rows_cleared, ROWS[i], ROWS[i] + 3);
        assert_int_equal(game.speed, 1);
        assert_int_equal(game.split_ms[TETRIS_SPLITS - 1], game.time_ms);
    }
    assert_int_equal(played_sprint(1, 1).speed, 5);
}

static void a_seed_deals_the_same_bricks_under_both(void **state) {
    TetrisGame first = game_of(1, TETRIS_ULTRA, NULL, NULL);
    TetrisGame second = game_of(2, TETRIS_ULTRA, NULL, NULL);
    for (int i = 0; i < 8; i++) {
        assert_memory_equal(first.queue, second.queue, sizeof first.queue);
        tetris_test_tap(&first, "H");
        tetris_test_tap(&second, "H");
    }
}

static void the_revisions_share_their_boards_and_each_new_length_has_its_own(void **state) {
    TetrisOptions options = tetris_default_options(TETRIS_SPRINT);
    assert_string_equal(tetris_ranking_board(&options).id.text, "tetris-sprint-20x10");
    options.choices[TETRIS_SPRINT_LENGTH] = 2;
    assert_string_equal(tetris_ranking_board(&options).id.text, "tetris-sprint-100-20x10");
    options = tetris_default_options(TETRIS_RETRO);
    options.choices[TETRIS_RETRO_LEVEL] = 18;
    assert_string_equal(tetris_ranking_board(&options).id.text, "tetris-retro-18-20x10");
}

static void an_old_code_plays_the_old_revision_and_is_shown_as_it_was(void **state) {
    Share share;
    TetrisSetup setup;
    Error error;
    assert_ok(share_read("tetris", "TS-40M1-A91E", &share, &error), &error);
    assert_ok(tetris_share_read(&share, &setup, &error), &error);
    assert_int_equal(setup.options.revision, 1);
    share = tetris_share_write(&setup);
    assert_string_equal(share_write("tetris", &share).text, "TS-40M1-A91E");

    share = (Share){.values = {TETRIS_SPRINT, 20, 10, 7}, .count = 4};
    assert_ok(tetris_share_read(&share, &setup, &error), &error);
    assert_int_equal(tetris_options_sprint_rows(&setup.options), 40);
    share = (Share){.values = {TETRIS_SPRINT, 20, 10, 7, 3, 0}, .count = 6};
    assert_false(tetris_share_read(&share, &setup, &error));
    assert_contains(error.message, "newer rules");
}

static void saves_of_the_second_revision_and_of_retro_play_back(void **state) {
    static const char *const CASES[][3] = {
        {FIXTURES "/tetris/revision-2-sprint.quadrille", "length", "\"20\""},
        {FIXTURES "/tetris/retro.quadrille", "start", "\"18\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = quadrille("tetris", "verify", CASES[i][0], "--json");
        assert_int_equal(outcome.status, 0);
        assert_string_equal(json_text_at(outcome.out, CASES[i][1]), CASES[i][2]);
    }
}

static void a_save_of_a_later_revision_asks_for_a_newer_program(void **state) {
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_DIG, NULL, NULL);
    TetrisRecord record = {0};
    Error error;
    tetris_record_start(&record, &setup);
    cJSON *saved = cJSON_CreateObject();
    tetris_save_write(&record, saved);
    cJSON_ReplaceItemInObject(saved, "revision", cJSON_CreateNumber(3));
    assert_false(tetris_save_check(saved, &record, &error));
    assert_contains(error.message, "needs a newer Quadrille");
    assert_false(tetris_notation_play(&record, "0+T", 0, &error));
    assert_contains(error.message, "is held early, but is not a press of Left or Right");
    cJSON_Delete(saved);
    tetris_record_free(&record);
}

static void as_an_option_a_turn_or_hold_that_is_down_applies_to_a_new_brick(void **state) {
    for (int on = 0; on <= 1; on++) {
        TetrisGame game = tetris_test_modern(NULL, "OTLJSZ");
        tetris_game_adjust(&game, TETRIS_EARLY_TURNS, on);
        tetris_game_input(&game, TETRIS_TURN_BACK, true);
        tetris_test_tap(&game, "H");
        assert_int_equal(game.falling.facing, on ? 3 : 0);
        tetris_game_input(&game, TETRIS_HOLD, true);
        tetris_test_tap(&game, "H");
        assert_int_equal(game.falling.vtable->letter, on ? 'T' : 'J');
        assert_int_equal(game.hold->letter, on ? 'J' : 'T');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blocked_half_turn_kicks_one_cell_the_way_the_brick_pointed),
        cmocka_unit_test(at_most_8_rows_rise_for_a_brick_and_the_rest_keep_their_gap),
        cmocka_unit_test(a_sprint_has_three_lengths_and_a_gravity_that_never_rises),
        cmocka_unit_test(a_seed_deals_the_same_bricks_under_both),
        cmocka_unit_test(the_revisions_share_their_boards_and_each_new_length_has_its_own),
        cmocka_unit_test(an_old_code_plays_the_old_revision_and_is_shown_as_it_was),
        cmocka_unit_test(saves_of_the_second_revision_and_of_retro_play_back),
        cmocka_unit_test(a_save_of_a_later_revision_asks_for_a_newer_program),
        cmocka_unit_test(as_an_option_a_turn_or_hold_that_is_down_applies_to_a_new_brick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
