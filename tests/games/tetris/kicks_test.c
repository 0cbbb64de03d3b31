#include "games/tetris/rules_helpers.h"

#include <stdio.h>

/* The published tables, x right and y up. Each turn tries (0,0) first. */
static const struct {
    const char *bricks;
    const char *turns;
    const char *offsets;
} TABLE[] = {
    {"JLSTZ", "0R2R", "(-1,0) (-1,1) (0,-2) (-1,-2)"},
    {"JLSTZ", "R0R2", "(1,0) (1,-1) (0,2) (1,2)"},
    {"JLSTZ", "0L2L", "(1,0) (1,1) (0,-2) (1,-2)"},
    {"JLSTZ", "L0L2", "(-1,0) (-1,-1) (0,2) (-1,2)"},
    {"I", "0RL2", "(-2,0) (1,0) (-2,-1) (1,2)"},
    {"I", "R02L", "(2,0) (-1,0) (2,1) (-1,-2)"},
    {"I", "R20L", "(-1,0) (2,0) (-1,2) (2,-1)"},
    {"I", "2RL0", "(1,0) (-2,0) (1,-2) (-2,1)"},
};

static int facing_of(char name) {
    return (int)(strchr("0R2L", name) - "0R2L");
}

static void empty_cells(TetrisGame *game, const TetrisBrick *brick) {
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        game->well.cells[WELL_HIDDEN_ROWS + brick->segments[i].row][brick->segments[i].col] =
            WELL_EMPTY;
}

/* In mid-air, with the whole well filled but for the brick's own cells. */
static TetrisGame walled_in(char letter, int facing) {
    TetrisGame game = tetris_test_modern(NULL, (const char[]){letter, '\0'});
    tetris_test_tap(&game, "DDDDDDDD");
    while (game.falling.facing != facing)
        tetris_test_tap(&game, "T");
    for (int row = 0; row < 20; row++)
        memset(game.well.cells[WELL_HIDDEN_ROWS + row], WELL_GARBAGE, 10);
    empty_cells(&game, &game.falling);
    return game;
}

/* Opens the places of the last `open` kicks, and expects the first that fits to be taken. */
static bool check_kick(char letter, int from, int to, const TetrisKick kicks[5], int first_open) {
    TetrisGame game = walled_in(letter, from);
    const TetrisTurn turn = (TetrisTurn)((to - from + 4) % 4);
    TetrisBrick places[5];
    for (int i = 0; i < 5; i++)
        places[i] = tetris_brick_moved(tetris_brick_turned_in_box(game.falling, turn),
                                       kicks[i].right, -kicks[i].up);
    if (first_open < 5)
        empty_cells(&game, &places[first_open]);
    int expected = 0;
    while (expected < 5 && !tetris_well_fits(&game.well, &places[expected]))
        expected++;
    const TetrisBrick before = game.falling;
    tetris_test_tap(&game, turn == TETRIS_CLOCKWISE ? "T" : "Z");
    assert_string_equal(tetris_test_cells(&game.falling),
                        tetris_test_cells(expected < 5 ? &places[expected] : &before));
    return expected == first_open;
}

static void every_kick_of_both_tables_is_tried_in_its_order(void **state) {
    int taken = 0;
    for (int line = 0; line < COUNT_OF(TABLE); line++) {
        TetrisKick kicks[5] = {{0, 0}};
        char *text = (char *)TABLE[line].offsets;
        for (int i = 1; i < 5; i++) {
            kicks[i].right = (int)strtol(strchr(text, '(') + 1, &text, 10);
            kicks[i].up = (int)strtol(text + 1, &text, 10);
        }
        for (const char *letter = TABLE[line].bricks; *letter; letter++) {
            for (const char *turn = TABLE[line].turns; *turn; turn += 2) {
                const int from = facing_of(turn[0]);
                const int to = facing_of(turn[1]);
                const TetrisKicks own =
                    tetris_brick_kind(*letter)->kicks(from, (TetrisTurn)((to - from + 4) % 4));
                assert_int_equal(own.count, 5);
                assert_memory_equal(own.kicks, kicks, sizeof kicks);
                for (int open = 0; open <= 5; open++)
                    taken += check_kick(*letter, from, to, kicks, open);
            }
        }
    }
    /* Six bricks, eight turns, five kicks and a refusal; but a T has four kicks whose place always
     * frees an earlier one. */
    assert_int_equal(taken, 6 * 8 * 6 - 4);
}

static void the_long_brick_turns_within_its_box(void **state) {
    static const char *const CELLS[] = {"5,4 5,5 5,6 5,7", "3,6 4,6 5,6 6,6", "4,4 4,5 4,6 4,7",
                                        "3,5 4,5 5,5 6,5"};
    TetrisGame game = tetris_test_modern(NULL, "I");
    tetris_test_tap(&game, "DDDDD");
    for (int i = 0; i < 4; i++) {
        tetris_test_tap(&game, "T");
        assert_string_equal(tetris_test_cells(&game.falling), CELLS[i]);
    }
    tetris_test_tap(&game, "Z");
    assert_string_equal(tetris_test_cells(&game.falling), CELLS[2]);
    tetris_test_tap(&game, "A");
    assert_string_equal(tetris_test_cells(&game.falling), CELLS[0]);
}

static void a_half_turn_kicks_off_the_floor_and_the_square_stays_put(void **state) {
    TetrisGame game = tetris_test_modern(NULL, "TO");
    tetris_test_tap(&game, "SA");
    assert_int_equal(game.falling.facing, 2);
    tetris_test_tap(&game, "HTZZA");
    assert_string_equal(tetris_test_cells(&game.falling), "4,-1 5,-1 4,0 5,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kick_of_both_tables_is_tried_in_its_order),
        cmocka_unit_test(the_long_brick_turns_within_its_box),
        cmocka_unit_test(a_half_turn_kicks_off_the_floor_and_the_square_stays_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
