/* Retro against the published tables of the NTSC NES game. */
#include "games/tetris/rules/rule_set.h"
#include "games/tetris/rules_helpers.h"

#include <math.h>

#define assert_cells(game, cells) assert_string_equal(tetris_test_cells(&(game).falling), (cells))
#define GAP "XXXXX.XXXX\n"

static TetrisGame retro(int level, const char *well, const char *bricks) {
    TetrisSetup setup = tetris_test_mode_setup(TETRIS_RETRO, well, bricks);
    setup.options.choices[TETRIS_RETRO_LEVEL] = level;
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return game;
}

static int frame_now(const TetrisGame *game) {
    return (int)floor(game->time_ms * 60.0988 / 1000 + 1e-9);
}

static void run(TetrisGame *game, int frames) {
    const double due_ms = (frame_now(game) + frames) * 1000 / 60.0988;
    tetris_game_advance(game, (int32_t)ceil(due_ms) - game->time_ms);
}

static void tap(TetrisGame *game, TetrisKey key) {
    tetris_game_input(game, key, true);
    tetris_game_input(game, key, false);
}

static int frames_until(TetrisGame *game, unsigned event) {
    int frames = 0;
    tetris_game_take_events(game);
    for (; !(game->events.happened & event); frames++) {
        assert_false(game->over);
        assert_true(frames < 2000);
        run(game, 1);
    }
    return frames;
}

static int entry_frames(TetrisGame *game) {
    int frames = 0;
    for (; game->entering; frames++)
        run(game, 1);
    return frames;
}

/* The Long brick goes upright into the well's gap. */
static void clear_rows(TetrisGame *game) {
    tap(game, TETRIS_TURN);
    frames_until(game, TETRIS_FROZE);
}

static const char *gap_rows(int count) {
    return GAP GAP GAP GAP + (sizeof GAP - 1) * (size_t)(4 - count);
}

static void each_brick_appears_and_turns_by_the_table(void **state) {
    static const char *const CELLS[][5] = {
        {"T", "4,0 5,0 6,0 5,1", "5,-1 4,0 5,0 5,1", "5,-1 4,0 5,0 6,0", "5,-1 5,0 6,0 5,1"},
        {"J", "4,0 5,0 6,0 6,1", "5,-1 5,0 4,1 5,1", "4,-1 4,0 5,0 6,0", "5,-1 6,-1 5,0 5,1"},
        {"L", "4,0 5,0 6,0 4,1", "4,-1 5,-1 5,0 5,1", "6,-1 4,0 5,0 6,0", "5,-1 5,0 5,1 6,1"},
        {"Z", "4,0 5,0 5,1 6,1", "6,-1 5,0 6,0 5,1", "4,0 5,0 5,1 6,1", "6,-1 5,0 6,0 5,1"},
        {"S", "5,0 6,0 4,1 5,1", "5,-1 5,0 6,0 6,1", "5,0 6,0 4,1 5,1", "5,-1 5,0 6,0 6,1"},
        {"I", "3,0 4,0 5,0 6,0", "5,-2 5,-1 5,0 5,1", "3,0 4,0 5,0 6,0", "5,-2 5,-1 5,0 5,1"},
        {"O", "4,0 5,0 4,1 5,1", "4,0 5,0 4,1 5,1", "4,0 5,0 4,1 5,1", "4,0 5,0 4,1 5,1"},
    };
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        TetrisGame game = retro(0, NULL, CELLS[i][0]);
        for (int facing = 0; facing < 4; facing++) {
            assert_cells(game, CELLS[i][1 + facing]);
            tap(&game, TETRIS_TURN);
        }
        for (int facing = 3; facing >= 0; facing--) {
            tap(&game, TETRIS_TURN_BACK);
            assert_cells(game, CELLS[i][1 + facing]);
        }
    }
}

static void there_is_one_preview_and_no_kick_hold_or_hard_drop(void **state) {
    TetrisGame game = retro(0, NULL, "I");
    tetris_test_tap(&game, "TRRRRTZHSCAF");
    assert_cells(game, "9,-2 9,-1 9,0 9,1");
    assert_int_equal(game.rules->previews, 1);
}

static void gravity_follows_the_table_after_a_first_wait_of_96_frames(void **state) {
    static const int FRAMES[] = {48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                 4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
    for (int level = 0; level < COUNT_OF(FRAMES); level++) {
        TetrisGame game = retro(level, NULL, "OO");
        assert_int_equal(frames_until(&game, TETRIS_FELL), 96 + 1);
        assert_int_equal(frames_until(&game, TETRIS_FELL), FRAMES[level]);
        /* Sixteen more rows, and the step that fails. There is no lock delay. */
        assert_int_equal(frames_until(&game, TETRIS_FROZE), 17 * FRAMES[level]);
        entry_frames(&game);
        assert_int_equal(frames_until(&game, TETRIS_FELL), FRAMES[level]);
    }
    TetrisGame game = retro(29, NULL, "O");
    tap(&game, TETRIS_DOWN);
    assert_int_equal(frames_until(&game, TETRIS_FELL), 1);
}

static void a_held_direction_moves_at_once_after_16_frames_and_then_every_6(void **state) {
    TetrisGame game = retro(0, NULL, "O");
    tetris_game_adjust(&game, TETRIS_REPEAT_DELAY, 0); /* which Retro ignores */
    tetris_game_input(&game, TETRIS_LEFT, true);
    assert_cells(game, "3,0 4,0 3,1 4,1");
    run(&game, 1); /* the frame that the press belongs to */
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 16);
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 6);
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 6);
}

static void a_blocked_move_charges_the_counter(void **state) {
    TetrisGame game = retro(0, NULL, "I");
    tetris_test_tap(&game, "RRR");
    tetris_game_input(&game, TETRIS_RIGHT, true);
    run(&game, 1);
    tap(&game, TETRIS_TURN);
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 1);
}

static void a_charge_outlasts_a_release_and_the_entry_delay(void **state) {
    TetrisGame game = retro(9, NULL, "OO");
    tetris_game_input(&game, TETRIS_LEFT, true);
    frames_until(&game, TETRIS_FROZE);
    tetris_game_input(&game, TETRIS_LEFT, false);
    tetris_game_input(&game, TETRIS_RIGHT, true);
    entry_frames(&game);
    assert_cells(game, "4,0 5,0 4,1 5,1");
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 1);
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 6);
}

static void the_counter_stands_still_and_turns_are_lost_in_the_entry_delay(void **state) {
    TetrisGame game = retro(9, NULL, "OT");
    frames_until(&game, TETRIS_FROZE);
    tetris_game_input(&game, TETRIS_RIGHT, true);
    tap(&game, TETRIS_TURN);
    entry_frames(&game);
    assert_cells(game, "4,0 5,0 6,0 5,1");
    assert_int_equal(frames_until(&game, TETRIS_MOVED), 16);
}

static void a_soft_drop_takes_3_frames_and_then_2_and_is_pressed_for_each_brick(void **state) {
    TetrisGame game = retro(0, NULL, "OO");
    tetris_game_input(&game, TETRIS_DOWN, true);
    assert_int_equal(frames_until(&game, TETRIS_LOWERED), 3);
    assert_int_equal(frames_until(&game, TETRIS_LOWERED), 2);
    frames_until(&game, TETRIS_FROZE);
    assert_int_equal(game.score, 18 + 1 - 1);
    entry_frames(&game);
    assert_int_equal(frames_until(&game, TETRIS_FELL | TETRIS_LOWERED), 48);
}

static void a_soft_drop_needs_down_alone_and_nothing_shifts_meanwhile(void **state) {
    TetrisGame game = retro(0, NULL, "O");
    tetris_game_input(&game, TETRIS_DOWN, true);
    run(&game, 5);
    tetris_game_input(&game, TETRIS_LEFT, true);
    run(&game, 40);
    assert_cells(game, "4,2 5,2 4,3 5,3");
    frames_until(&game, TETRIS_FROZE);
    assert_int_equal(game.score, 0);
}

static void the_entry_delay_grows_with_the_height_of_the_lock(void **state) {
    static const int FRAMES[] = {10, 10, 12, 12, 12, 12, 14, 14, 14,
                                 14, 16, 16, 16, 16, 18, 18, 18, 18};
    TetrisGame game = retro(19, NULL, "IIIIIIIIIIIIIIIIIII");
    for (int height = 0; height < COUNT_OF(FRAMES); height++) {
        frames_until(&game, TETRIS_FROZE);
        assert_int_equal(entry_frames(&game), FRAMES[height]);
    }
}

static void a_clear_adds_17_to_20_frames(void **state) {
    unsigned seen = 0;
    for (int wait = 1; wait <= 4; wait++) {
        TetrisGame game = retro(29, GAP, "I");
        run(&game, wait);
        tap(&game, TETRIS_DOWN);
        clear_rows(&game);
        seen |= 1U << (entry_frames(&game) - 10);
    }
    assert_int_equal(seen, 0xFU << 17);
}

static void rows_are_paid_at_the_level_after_the_clear(void **state) {
    static const int POINTS[] = {40, 100, 300, 1200};
    for (int rows = 1; rows <= 4; rows++) {
        TetrisGame game = retro(18, gap_rows(rows), "I");
        clear_rows(&game);
        assert_int_equal(game.score, POINTS[rows - 1] * 19);
        game = retro(18, gap_rows(rows), "I");
        game.rows_cleared = 129;
        clear_rows(&game);
        assert_int_equal(game.score, POINTS[rows - 1] * 20);
    }
}

static int level_after(int start, int rows) {
    TetrisGame game = retro(start, GAP, "I");
    game.rows_cleared = rows - 1;
    clear_rows(&game);
    return game.speed;
}

static void the_first_level_up_follows_the_table_and_the_rest_come_every_10(void **state) {
    static const int ROWS[] = {10,  20,  30,  40,  50,  60,  70,  80,  90,  100,
                               100, 100, 100, 100, 100, 100, 110, 120, 130, 140};
    for (int start = 0; start < COUNT_OF(ROWS); start++) {
        assert_int_equal(level_after(start, ROWS[start] - 1), start);
        assert_int_equal(level_after(start, ROWS[start]), start + 1);
        assert_int_equal(level_after(start, ROWS[start] + 9), start + 1);
        assert_int_equal(level_after(start, ROWS[start] + 10), start + 2);
    }
}

static void bricks_follow_one_another_with_the_chances_of_the_table(void **state) {
    static const char ORDER[] = "TJZOSLI";
    static const int IN_64[7][7] = {
        {2, 10, 12, 10, 10, 10, 10}, {12, 2, 10, 10, 10, 10, 10}, {10, 12, 2, 10, 10, 10, 10},
        {10, 10, 10, 4, 10, 10, 10}, {10, 10, 10, 10, 4, 10, 10}, {12, 10, 10, 10, 10, 2, 10},
        {10, 10, 10, 10, 12, 10, 2},
    };
    int counts[7][7] = {0};
    int totals[7] = {0};
    TetrisGame game = retro(0, NULL, NULL);
    ptrdiff_t last = strchr(ORDER, game.rules->deal(&game)->letter) - ORDER;
    for (int i = 0; i < 500000; i++) {
        const ptrdiff_t next = strchr(ORDER, game.rules->deal(&game)->letter) - ORDER;
        counts[last][next]++;
        totals[last]++;
        last = next;
    }
    for (int after = 0; after < 7; after++)
        for (int next = 0; next < 7; next++)
            assert_int_equal(lround(64.0 * counts[after][next] / totals[after]),
                             IN_64[after][next]);
}

static void a_brick_may_appear_overlapping_and_ends_the_game_only_by_locking_so(void **state) {
    TetrisGame game = retro(9, NULL, "IOOOOOOOOOO");
    while (game.bricks_frozen < 10)
        frames_until(&game, TETRIS_FROZE);
    entry_frames(&game);
    assert_false(tetris_well_fits(&game.well, &game.falling));
    assert_int_equal(frames_until(&game, TETRIS_ENDED), 6);
    assert_int_equal(game.bricks_frozen, 10);
}

static void tetrises_and_droughts_are_counted(void **state) {
    TetrisGame game = retro(19, gap_rows(4), "IOOOIO");
    clear_rows(&game);
    for (int i = 0; i < 5; i++)
        frames_until(&game, TETRIS_FROZE);
    assert_int_equal(game.tally.tetrises, 1);
    assert_int_equal(game.tally.drought, 1);
    assert_int_equal(game.tally.longest_drought, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_brick_appears_and_turns_by_the_table),
        cmocka_unit_test(there_is_one_preview_and_no_kick_hold_or_hard_drop),
        cmocka_unit_test(gravity_follows_the_table_after_a_first_wait_of_96_frames),
        cmocka_unit_test(a_held_direction_moves_at_once_after_16_frames_and_then_every_6),
        cmocka_unit_test(a_blocked_move_charges_the_counter),
        cmocka_unit_test(a_charge_outlasts_a_release_and_the_entry_delay),
        cmocka_unit_test(the_counter_stands_still_and_turns_are_lost_in_the_entry_delay),
        cmocka_unit_test(a_soft_drop_takes_3_frames_and_then_2_and_is_pressed_for_each_brick),
        cmocka_unit_test(a_soft_drop_needs_down_alone_and_nothing_shifts_meanwhile),
        cmocka_unit_test(the_entry_delay_grows_with_the_height_of_the_lock),
        cmocka_unit_test(a_clear_adds_17_to_20_frames),
        cmocka_unit_test(rows_are_paid_at_the_level_after_the_clear),
        cmocka_unit_test(the_first_level_up_follows_the_table_and_the_rest_come_every_10),
        cmocka_unit_test(bricks_follow_one_another_with_the_chances_of_the_table),
        cmocka_unit_test(a_brick_may_appear_overlapping_and_ends_the_game_only_by_locking_so),
        cmocka_unit_test(tetrises_and_droughts_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
