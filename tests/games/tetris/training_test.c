#include "games/tetris/rules_helpers.h"
#include "games/tetris/train/sandbox.h"
#include "games/tetris/train/spin_search.h"
#include "games/tetris/train/training_save.h"
#include "games/tetris/train_helpers.h"

#include <string.h>

static const char *row_of(const Training *training, int from_floor) {
    return tetris_well_row(&training->now.well, TRAIN_ROWS - 1 - from_floor);
}

static TrainPosition position_of(const char *well, const char *bricks) {
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_MARATHON, well, bricks);
    TrainPosition position = train_position_empty();
    position.well = setup.well;
    memcpy(position.bricks, setup.bricks, sizeof position.bricks);
    return position;
}

static void tap(TetrisGame *game, TetrisKey key) {
    tetris_game_input(game, key, true);
    tetris_game_input(game, key, false);
}

/* The presses that the drill shows, in an ordinary Marathon. */
static TetrisPlacement play_in_marathon(TetrisGame *game, const FinesseWay *way) {
    tetris_game_advance(game, 50);
    for (int i = 0; i < way->count; i++) {
        const FinessePress press = way->presses[i];
        const int taps = press.held || press.key == TETRIS_DOWN ? TRAIN_ROWS : 1;
        for (int j = 0; j < taps; j++)
            if (press.key != TETRIS_DOWN || bit_place_of(&game->falling, TRAIN_ROWS).y > press.line)
                tap(game, press.key);
    }
    tetris_game_take_events(game);
    tap(game, TETRIS_HARD_DROP);
    return tetris_game_take_events(game).placement;
}

/* Returns what the last brick achieved there. */
static TetrisPlacement solve_dealt(Training *training, int bricks) {
    train_test_settle(training);
    TetrisSetup setup = tetris_test_mode_setup(TETRIS_MARATHON, NULL, training->now.bricks);
    setup.well = training->now.well;
    TetrisGame game;
    tetris_game_start(&game, &setup);
    game.hold = tetris_brick_kind(training->now.hold);
    TetrisPlacement placement = {0};
    for (int left = bricks; left > 0; left--) {
        assert_int_equal(training->verdict, VERDICT_POSSIBLE);
        assert_int_equal(training->way.count, left);
        /* A game never runs out, so there the last brick has to be fetched from the hold. */
        if (game.falling.vtable->letter != training->now.bricks[0])
            tap(&game, TETRIS_HOLD);
        placement = play_in_marathon(&game, &training->presses);
        train_test_follow(training);
    }
    assert_int_equal(training->verdict, VERDICT_SOLVED);
    train_test_wait(training, 1000);
    return placement;
}

static void every_perfect_clear_that_is_dealt_is_solved_by_its_presses(void **state) {
    Training *training = train_test_start(DRILL_PERFECT_CLEAR, 1);
    for (int bricks = 2; bricks <= 10; bricks++) {
        training_set_bricks(training, bricks);
        for (int i = 0; i < 4; i++)
            assert_true(solve_dealt(training, bricks).perfect_clear);
        assert_string_equal(training_progress(training).text, "Perfect clear, 4 of 4");
    }
}

static void every_t_spin_that_is_dealt_is_solved_by_its_presses(void **state) {
    Training *training = train_test_start(DRILL_T_SPIN, 1);
    int seen[4] = {0};
    for (int bricks = 1; bricks <= 4; bricks++) {
        training_set_bricks(training, bricks);
        for (int i = 0; i < 8; i++) {
            train_test_settle(training);
            const int rows = training->now.spin_rows;
            const TetrisPlacement placement = solve_dealt(training, bricks);
            assert_int_equal(placement.spin, TETRIS_FULL_SPIN);
            assert_true(placement.rows >= rows);
            seen[rows]++;
        }
        assert_int_equal(training_drill(training)->score.streak, 8);
    }
    assert_true(seen[1] > 0 && seen[2] > 0 && seen[3] > 0);
}

static int bricks_to_spin(const char *well, const char *bricks, int rows) {
    TrainPosition position = position_of(well, bricks);
    position.spin_rows = rows;
    TrainWay way;
    return spin_search(&position, (Progress){0}, &way) == PERFECT_CLEAR_FOUND ? way.count : 0;
}

static void the_search_knows_the_textbook_spins(void **state) {
    assert_int_equal(bricks_to_spin("XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T", 2), 1);
    assert_int_equal(bricks_to_spin("XXX...XXXX\nXXXX.XXXXX", "T", 2), 0);
    assert_int_equal(bricks_to_spin("XXX...XXXX\nXXXX.XXXXX", "TO", 2), 2);
    assert_int_equal(bricks_to_spin("XXXX.XXXXX\nXXX...XXXX\nXXXX.XXXXX", "T", 2), 0);
    assert_int_equal(
        bricks_to_spin("XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX", "T", 3), 1);
    assert_int_equal(bricks_to_spin("X.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX", "T", 3), 0);
}

static void a_wrong_brick_loses_the_clear_and_undo_wins_it_back(void **state) {
    Training *training = train_test_start(DRILL_PERFECT_CLEAR, 1);
    TrainPosition position = position_of("....XXXXXX\n....XXXXXX", "OOT");
    position.clear_height = 2;
    training_push(training, &position);
    train_test_settle(training);
    assert_int_equal(training->verdict, VERDICT_POSSIBLE);
    train_test_tap(training, TETRIS_HARD_DROP);
    train_test_settle(training);
    assert_int_equal(training->verdict, VERDICT_IMPOSSIBLE);
    training_undo(training);
    train_test_settle(training);
    train_test_follow(training);
    train_test_follow(training);
    assert_int_equal(training->verdict, VERDICT_SOLVED);
    assert_string_equal(training_progress(training).text, "Perfect clear, 0 of 1");
}

static void a_hold_can_lose_the_clear_too(void **state) {
    Training *training = train_test_start(DRILL_PERFECT_CLEAR, 1);
    TrainPosition position = position_of("..XXXXXXXX\n..XXXXXXXX", "OT");
    position.clear_height = 2;
    training_push(training, &position);
    train_test_tap(training, TETRIS_HOLD);
    train_test_settle(training);
    assert_int_equal(training->verdict, VERDICT_IMPOSSIBLE);
    training_undo(training);
    train_test_settle(training);
    train_test_follow(training);
    assert_string_equal(training_progress(training).text, "Perfect clear, 1 of 1");
}

static void an_answer_that_comes_too_late_is_dropped(void **state) {
    Training *training = train_test_start(DRILL_PERFECT_CLEAR, 1);
    TrainSearch search;
    assert_true(train_search_begin(&search, training));
    train_search_run(&search, (Progress){0});
    training_choose(training, DRILL_T_SPIN);
    train_search_finish(&search, training);
    assert_int_equal(training->verdict, VERDICT_AWAITED);
    assert_int_equal(training_drill(training)->history.count, 0);
}

static void each_finesse_target_comes_once_and_is_reached_without_waste(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 1);
    int seen[FINESSE_TARGETS] = {0};
    for (int i = 0; i < FINESSE_TARGETS; i++) {
        assert_int_equal(seen[training->deck.targets[0]]++, 0);
        assert_true(training->presses.count <= 3);
        train_test_follow(training);
    }
    assert_string_equal(training_progress(training).text, "Finesse, 162 of 162");
}

static void a_wasted_key_repeats_the_target_and_brings_it_back_twice(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 2);
    const int target = training->deck.targets[0];
    train_test_tap(training, TETRIS_LEFT);
    train_test_tap(training, TETRIS_RIGHT);
    train_test_follow(training);
    assert_int_equal(training->slip.wasted, 2);
    assert_false(training->slip.misplaced);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(training->deck.targets[0] == target, i == 0 || i == 3 || i == 12);
        train_test_follow(training);
    }
    assert_string_equal(training_progress(training).text, "Finesse, 19 of 20");
}

static void the_shortest_presses_are_the_ones_players_learn(void **state) {
    const TetrisGame game = tetris_test_modern(NULL, "O");
    FinesseAttempt attempt;
    finesse_begin(&attempt, &game);
    FinesseWay way;
    const TetrisBrick beside_the_wall = tetris_brick_moved(tetris_game_ghost(&game), -3, 0);
    assert_true(finesse_shortest(&attempt, &beside_the_wall, TETRIS_NO_SPIN, &way));
    assert_int_equal(way.count, 2);
    assert_true(way.presses[0].key == TETRIS_LEFT && way.presses[0].held);
    assert_true(way.presses[1].key == TETRIS_RIGHT && !way.presses[1].held);
}

static void a_brick_neither_falls_nor_freezes_by_itself(void **state) {
    Training *training = train_test_start(DRILL_SANDBOX, 1);
    const TetrisBrick *falling = &training->board.game.falling;
    const int top = tetris_brick_bounds(falling).bottom;
    train_test_wait(training, 60000);
    assert_int_equal(tetris_brick_bounds(falling).bottom, top);
    training_key(training, TETRIS_DOWN, true);
    train_test_wait(training, 60000);
    assert_int_equal(tetris_brick_bounds(falling).bottom, TRAIN_ROWS - 1);
    assert_int_equal(training_drill(training)->score.bricks, 0);
}

static void the_sandbox_undoes_strokes_queues_and_bricks(void **state) {
    Training *training = train_test_start(DRILL_SANDBOX, 1);
    sandbox_begin_editing(training);
    for (int col = 0; col < TRAIN_COLS; col++)
        if (col < 3 || col > 6)
            sandbox_paint(training, (TetrisCell){col, 19}, 'X', col > 0);
    Error error;
    assert_false(sandbox_set_queue(training, "IQ", false, &error));
    assert_contains(error.message, "\"Q\" is not a brick");
    assert_false(sandbox_set_queue(training, "[TI]O", false, &error));
    assert_true(sandbox_set_queue(training, " [t] i, o", false, &error));
    sandbox_end_editing(training);
    train_test_settle(training);
    assert_int_equal(training->way.count, 1);
    train_test_tap(training, TETRIS_HARD_DROP);
    assert_string_equal(row_of(training, 0), "..........");
    assert_string_equal(training->now.bricks, "O");
    train_test_tap(training, TETRIS_HARD_DROP);
    assert_string_equal(training->now.bricks, "T");
    train_test_tap(training, TETRIS_HARD_DROP);
    assert_int_equal(strlen(training->now.bricks), 14);

    training_again(training);
    assert_string_equal(training->now.bricks, "IO");
    training_undo(training);
    assert_string_equal(row_of(training, 0), "XXX....XXX");
    training_undo(training);
    assert_string_equal(row_of(training, 0), "..........");
    assert_false(training_can_undo(training));
    training_redo(training);
    training_redo(training);
    assert_int_equal(training->now.hold, 'T');
}

static void a_row_painted_full_vanishes_when_play_begins(void **state) {
    Training *training = train_test_start(DRILL_SANDBOX, 1);
    sandbox_begin_editing(training);
    sandbox_paint(training, (TetrisCell){0, 18}, 'L', false);
    for (int col = 0; col < TRAIN_COLS; col++)
        sandbox_paint(training, (TetrisCell){col, 19}, 'X', false);
    assert_string_equal(row_of(training, 0), "XXXXXXXXXX");
    sandbox_end_editing(training);
    assert_string_equal(row_of(training, 0), "L.........");
}

static void an_opener_goes_on_only_when_its_brick_is_right(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 1);
    assert_false(training_open_fumen(training, "v115@vhBVQ", NULL));
    assert_int_equal(training->kind, DRILL_FINESSE);
    assert_true(training_open_fumen(training, "https://example.org/?v115@vhBVQJZkB", NULL));
    assert_string_equal(training->now.bricks, "TI");
    train_test_tap(training, TETRIS_HARD_DROP);
    assert_string_equal(row_of(training, 0), "...TTT....");
    train_test_tap(training, TETRIS_HARD_DROP);
    assert_true(training->slip.misplaced);
    assert_int_equal(training->opener.page, 1);
    train_test_follow(training);
    assert_string_equal(row_of(training, 0), "I..TTT....");
    assert_int_equal(training->verdict, VERDICT_SOLVED);
    train_test_wait(training, 1000);
    assert_string_equal(training->now.bricks, "TI");
    assert_string_equal(training_progress(training).text, "Opener, 1 of 2");
}

static void one_page_opens_in_the_sandbox_with_its_queue(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 1);
    assert_true(training_open_fumen(training, "v115@vhAAgWYAFLDmClcJSAVDVSAVG88AYe88A52jFD", NULL));
    assert_int_equal(training->kind, DRILL_SANDBOX);
    assert_string_equal(training->now.bricks, "TOSZ");
    assert_int_equal(training->now.hold, 'I');
}

static void a_copied_solution_can_be_practised(void **state) {
    Training *training = train_test_start(DRILL_PERFECT_CLEAR, 4);
    training_set_bricks(training, 10);
    train_test_settle(training);
    char *code = train_position_fumen(&training->now, &training->way);
    assert_true(training_open_fumen(training, code, NULL));
    free(code);
    for (int i = 0; i < 10; i++)
        train_test_follow(training);
    assert_int_equal(training->verdict, VERDICT_SOLVED);
    assert_string_equal(row_of(training, 0), "..........");
}

static void a_queue_goes_on_from_page_to_page(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 1);
    const TrainPosition position = position_of(NULL, "OTOS");
    TrainWay way = {.count = 3};
    way.bricks[0] = tetris_brick_make(&TETRIS_STACK_BRICK, 1, 19);
    way.bricks[1] = tetris_brick_make(&TETRIS_SQUARE_BRICK, 4, 19);
    way.bricks[2] = tetris_brick_make(&TETRIS_SQUARE_BRICK, 8, 19);
    char *code = train_position_fumen(&position, &way);
    assert_true(training_open_fumen(training, code, NULL));
    free(code);
    assert_int_equal(training->presses.presses[0].key, TETRIS_HOLD);
    train_test_follow(training);
    assert_string_equal(training->now.bricks, "OS");
    assert_int_equal(training->now.hold, 'O');
    train_test_follow(training);
    assert_string_equal(training->now.bricks, "S");
    train_test_follow(training);
    assert_int_equal(training->verdict, VERDICT_SOLVED);
}

/* A fumen with no bricks, only wells. Each is its rows run together. */
static Training *open_diagrams(const char *const *wells, int count) {
    Fumen fumen = {0};
    for (int i = 0; i < count; i++) {
        TrainPosition position = train_position_empty();
        for (const char *row = wells[i]; *row; row += TRAIN_COLS)
            tetris_well_push_row(&position.well, row);
        fumen_add_page(&fumen, &position.well, NULL, "");
    }
    char *code = keep_until_exit(fumen_write(&fumen));
    fumen_free(&fumen);
    Training *training = train_test_start(DRILL_FINESSE, 1);
    assert_true(training_open_fumen(training, code, NULL));
    return training;
}

static void bricks_that_are_drawn_are_placed_one_by_one(void **state) {
    static const char *const WELLS[] = {
        "L........."
        "L.......OO"
        "LL.IIII.OO",
        "L..ZZ....."
        "L...ZZ..OO"
        "LL.IIII.OO",
        "TTT.TT....",
    };
    Training *training = open_diagrams(WELLS, 3);
    assert_string_equal(training->now.bricks, "LIO");
    assert_string_equal(row_of(training, 0), "..........");
    train_test_follow(training);
    training_undo(training);
    for (int i = 0; i < 3; i++)
        train_test_follow(training);
    assert_string_equal(training->now.bricks, "Z");
    assert_string_equal(row_of(training, 0), "LL.IIII.OO");
    training_redo(training);
    assert_string_equal(row_of(training, 0), "TTT.TT....");
    assert_false(training_has_brick(training));
}

static void a_drawn_brick_may_be_split_by_a_row_that_clears_first(void **state) {
    static const char *const WELLS[] = {"", "XXXX....OO"
                                            "XXXXXXIIII"
                                            "XXXXXXXXOO"};
    Training *training = open_diagrams(WELLS, 2);
    assert_string_equal(training->now.bricks, "IO");
    train_test_follow(training);
    train_test_follow(training);
    assert_int_equal(training->verdict, VERDICT_SOLVED);
    assert_string_equal(row_of(training, 0), "XXXX....OO");
}

static void a_way_is_laid_out_round_the_rows_that_clear(void **state) {
    const TrainPosition position = position_of("XXXXXX....\nXXXXXXXX..", "I");
    TrainWay way = {.count = 2};
    way.bricks[0] = tetris_brick_make(&TETRIS_LONG_BRICK, 7, 18);
    way.bricks[1] = tetris_brick_make(&TETRIS_SQUARE_BRICK, 8, 19);
    const TrainWay laid = train_way_laid_out(&way, &position.well);
    assert_string_equal(tetris_test_cells(&laid.bricks[1]), "8,17 9,17 8,19 9,19");
}

static void a_save_keeps_every_drill_and_names_what_is_damaged(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 3);
    train_test_follow(training);
    assert_true(training_open_fumen(training, "v115@vhBVQJZkB", NULL));
    train_test_follow(training);
    training_choose(training, DRILL_PERFECT_CLEAR);
    train_test_settle(training);
    train_test_follow(training);
    train_test_tap(training, TETRIS_HOLD);

    cJSON *saved = cJSON_CreateObject();
    cJSON *again = cJSON_CreateObject();
    training_save_write(training, true, saved);
    Training *loaded = training_save_read(saved, NULL);
    assert_non_null(loaded);
    training_save_write(loaded, true, again);
    assert_true(cJSON_Compare(saved, again, true));
    assert_string_equal(loaded->now.bricks, training->now.bricks);
    assert_true(loaded->now.swapped);
    training_free(loaded);
    free(loaded);

    Error error;
    json_put(cJSON_GetObjectItem(saved, "training"), "page", cJSON_CreateNumber(2));
    assert_null(training_save_read(saved, &error));
    assert_contains(error.message, "\"page\"");
    cJSON_Delete(saved);
    cJSON_Delete(again);
}

static void figures_stop_at_the_most_that_a_save_holds(void **state) {
    Training *training = train_test_start(DRILL_FINESSE, 3);
    DrillScore *score = &training->drills[DRILL_FINESSE].score;
    score->tried = score->solved = score->streak = DRILL_MAX_COUNT;
    score->bricks = score->clean_bricks = DRILL_MAX_COUNT;
    score->ms = JSON_MAX_INT - 1;
    training->brick_ms = 500;
    train_test_follow(training);

    cJSON *saved = cJSON_CreateObject();
    training_save_write(training, true, saved);
    Training *loaded = training_save_read(saved, NULL);
    assert_non_null(loaded);
    assert_true(loaded->drills[DRILL_FINESSE].score.ms == JSON_MAX_INT);
    training_free(loaded);
    free(loaded);
    cJSON_Delete(saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_perfect_clear_that_is_dealt_is_solved_by_its_presses),
        cmocka_unit_test(every_t_spin_that_is_dealt_is_solved_by_its_presses),
        cmocka_unit_test(the_search_knows_the_textbook_spins),
        cmocka_unit_test(a_wrong_brick_loses_the_clear_and_undo_wins_it_back),
        cmocka_unit_test(a_hold_can_lose_the_clear_too),
        cmocka_unit_test(an_answer_that_comes_too_late_is_dropped),
        cmocka_unit_test(each_finesse_target_comes_once_and_is_reached_without_waste),
        cmocka_unit_test(a_wasted_key_repeats_the_target_and_brings_it_back_twice),
        cmocka_unit_test(the_shortest_presses_are_the_ones_players_learn),
        cmocka_unit_test(a_brick_neither_falls_nor_freezes_by_itself),
        cmocka_unit_test(the_sandbox_undoes_strokes_queues_and_bricks),
        cmocka_unit_test(a_row_painted_full_vanishes_when_play_begins),
        cmocka_unit_test(an_opener_goes_on_only_when_its_brick_is_right),
        cmocka_unit_test(one_page_opens_in_the_sandbox_with_its_queue),
        cmocka_unit_test(a_copied_solution_can_be_practised),
        cmocka_unit_test(a_queue_goes_on_from_page_to_page),
        cmocka_unit_test(bricks_that_are_drawn_are_placed_one_by_one),
        cmocka_unit_test(a_drawn_brick_may_be_split_by_a_row_that_clears_first),
        cmocka_unit_test(a_way_is_laid_out_round_the_rows_that_clear),
        cmocka_unit_test(figures_stop_at_the_most_that_a_save_holds),
        cmocka_unit_test(a_save_keeps_every_drill_and_names_what_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
