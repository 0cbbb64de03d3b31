#include "base/buffer.h"
#include "base/str.h"
#include "games/tetris/rules_helpers.h"
#include "games/tetris/solver/pattern.h"
#include "support/command.h"

#define FOUR(row) row "\n" row "\n" row "\n" row "\n"
#define OPENER "XXXXX....X\nXXXXXX...X\nXXXXXXX..X\nXXXXXX...X\n"

/* The totals are solution-finder's. */
static const struct {
    const char *well;
    const char *pattern;
    const char *flag;
    int solved;
    int total;
} TOTALS[] = {
    {OPENER, "*p4", NULL, 514, 840},
    {OPENER, "*p3", "--no-hold", 36, 210},
    {"XXXXX.....\nXXXXXX....\nXXXXXXX...\nXXXXXX....\n", "I,*p4", NULL, 711, 840},
    {FOUR("XXXXXX...."), "T,*p4", NULL, 744, 840},
    {FOUR("XXXXXX...."), "*p5", NULL, 1776, 2520},
    {"XXX.......\nXXXXX.....\n", "*p4", NULL, 96, 840},
    {"XXX.....XX\nXXX....XXX\nXXX...XXXX\nXXX....XXX\n", "*p5", NULL, 1672, 2520},
    {"X.........\nXXX.......\nXXXXX.....\nXXXXXXX...\n", "*p7", NULL, 4650, 5040},
    {FOUR("XXXX......"), "*p7", NULL, 5040, 5040},
    {FOUR("XXX......."), "*p7", NULL, 5040, 5040},
};

static void chance_gives_the_known_totals(void **state) {
    for (int i = 0; i < COUNT_OF(TOTALS); i++) {
        const Outcome outcome =
            quadrille_with_input(TOTALS[i].well, "tetris", "chance", "--well", "-", "--pattern",
                                 TOTALS[i].pattern, "--json", TOTALS[i].flag);
        const Label wanted =
            format_label("{\"solved\":%d,\"total\":%d}\n", TOTALS[i].solved, TOTALS[i].total);
        assert_string_equal(outcome.out, wanted.text);
    }
}

static void tap(TetrisGame *game, TetrisKey key) {
    tetris_game_input(game, key, true);
    tetris_game_input(game, key, false);
}

static bool same_cells(const TetrisBrick *a, const TetrisBrick *b) {
    int shared = 0;
    for (int i = 0; i < BRICK_SEGMENTS * BRICK_SEGMENTS; i++) {
        const TetrisCell one = a->segments[i / BRICK_SEGMENTS];
        const TetrisCell other = b->segments[i % BRICK_SEGMENTS];
        shared += one.col == other.col && one.row == other.row;
    }
    return shared == BRICK_SEGMENTS;
}

/* A search over the real game's own answers to key presses, with no half turns. */
static bool steer(TetrisGame *game, const TetrisBrick *target) {
    static const TetrisKey KEYS[] = {TETRIS_LEFT, TETRIS_RIGHT, TETRIS_TURN, TETRIS_TURN_BACK,
                                     TETRIS_DOWN};
    static TetrisBrick places[2000];
    bool seen[40][12][BRICK_FACINGS] = {0};
    int count = 1;
    places[0] = game->falling;
    for (int i = 0; i < count; i++) {
        const TetrisBrick landing = tetris_well_landing(&game->well, &places[i]);
        if (same_cells(&landing, target)) {
            game->falling = places[i];
            return true;
        }
        for (int k = 0; k < COUNT_OF(KEYS); k++) {
            TetrisGame trial = *game;
            trial.falling = places[i];
            tap(&trial, KEYS[k]);
            const TetrisBrick *now = &trial.falling;
            bool *known = &seen[now->center.row + 10][now->center.col][now->facing];
            if (!*known && trial.bricks_frozen == game->bricks_frozen)
                places[count++] = *now;
            *known = true;
        }
    }
    return false;
}

static void assert_way_clears(const char *well, const char *bricks, const PerfectClearWay *way) {
    TetrisGame game = tetris_test_modern(well, bricks);
    for (int i = 0; i < way->count; i++) {
        tetris_game_advance(&game, 200);
        if (game.falling.vtable != way->bricks[i].vtable)
            tap(&game, TETRIS_HOLD);
        assert_ptr_equal(game.falling.vtable, way->bricks[i].vtable);
        assert_true(steer(&game, &way->bricks[i]));
        tap(&game, TETRIS_HARD_DROP);
        assert_int_equal(game.bricks_frozen, i + 1);
    }
    assert_int_equal(tetris_well_top(&game.well), game.well.rows);
}

static PerfectClearSolver *solver_for(const char *well, int height) {
    Error error;
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_MARATHON, well, NULL);
    PerfectClearSolver *solver = perfect_clear_create(
        &setup.well, height ? height : perfect_clear_default_height(&setup.well), &error);
    assert_ok(solver != NULL, &error);
    return solver;
}

/* Every queue with SOLVER_TEST_ALL in the environment; otherwise about 25 of each row. */
static void the_ways_can_be_played_by_the_real_rules(void **state) {
    for (int i = 0; i < COUNT_OF(TOTALS); i++) {
        Error error;
        Pattern pattern;
        assert_ok(pattern_read(TOTALS[i].pattern, &pattern, &error), &error);
        PerfectClearSolver *solver = solver_for(TOTALS[i].well, 0);
        const int64_t stride = getenv("SOLVER_TEST_ALL") ? 1 : pattern.queues / 25;
        int played = 0;
        for (int64_t queue = 0; queue < pattern.queues; queue += stride) {
            char bricks[PATTERN_MAX_BRICKS + 1];
            PerfectClearWay way;
            pattern_queue(&pattern, queue, bricks);
            const PerfectClearHold hold = TOTALS[i].flag ? HOLD_FORBIDDEN : HOLD_ALLOWED;
            if (perfect_clear_solve(solver, bricks, hold, (Progress){0}, &way) !=
                PERFECT_CLEAR_FOUND)
                continue;
            assert_way_clears(TOTALS[i].well, bricks, &way);
            played++;
        }
        assert_true(played > 0);
        perfect_clear_destroy(solver);
    }
}

static void whole_openers_and_tall_wells_are_solved(void **state) {
    const struct {
        const char *well;
        int height;
        const char *bricks;
    } cases[] = {
        {NULL, 4, "IJLOSZTTISO"},
        {NULL, 2, "IIOII"},
        {FOUR("XXXXXX....") FOUR("XXXXXX....") "XXXXXX....\nXXXXXX....\n", 10, "TSZLJOITLJO"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PerfectClearWay way;
        PerfectClearSolver *solver = solver_for(cases[i].well, cases[i].height);
        assert_int_equal(
            perfect_clear_solve(solver, cases[i].bricks, HOLD_ALLOWED, (Progress){0}, &way),
            PERFECT_CLEAR_FOUND);
        assert_way_clears(cases[i].well, cases[i].bricks, &way);
        perfect_clear_destroy(solver);
    }
}

static bool refuse(void *context, double share) {
    return false;
}

static void hold_and_cancelling_are_obeyed(void **state) {
    const Progress none = {0};
    PerfectClearSolver *solver = solver_for("XXXXXX....\n", 0);
    assert_int_equal(perfect_clear_solve(solver, "TI", HOLD_ALLOWED, (Progress){refuse}, NULL),
                     PERFECT_CLEAR_STOPPED);
    assert_int_equal(perfect_clear_solve(solver, "TI", HOLD_ALLOWED, none, NULL),
                     PERFECT_CLEAR_FOUND);
    assert_int_equal(perfect_clear_solve(solver, "TI", HOLD_AFTER_FIRST, none, NULL),
                     PERFECT_CLEAR_IMPOSSIBLE);
    assert_int_equal(perfect_clear_solve(solver, "TI", HOLD_FORBIDDEN, none, NULL),
                     PERFECT_CLEAR_IMPOSSIBLE);
    assert_int_equal(perfect_clear_solve(solver, "TOI", HOLD_ALLOWED, none, NULL),
                     PERFECT_CLEAR_IMPOSSIBLE);
    perfect_clear_destroy(solver);
}

static void solve_prints_its_steps_or_says_why_not(void **state) {
    Outcome outcome = quadrille_with_input("XXXXXX....\n", "tetris", "solve", "--well", "-",
                                           "--bricks", "ti", "--json");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(json_text_at(outcome.out, "steps"),
                        "[{\"kind\":\"I\",\"cells\":[[6,19],[7,19],[8,19],[9,19]]}]");
    assert_contains(json_text_at(outcome.out, "fumen"), "v115@");

    outcome = quadrille("tetris", "solve", "--well", "v115@vhAAgH", "--bricks", "SSSSSS", "--json");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(json_text_at(outcome.out, "solvable"), "false");
    outcome =
        quadrille_with_input("X.........\n", "tetris", "solve", "--well", "-", "--bricks", "I");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "odd number");
}

static void bad_patterns_and_heights_name_their_cause(void **state) {
    const char *const cases[][3] = {
        {"*p8", "4", "from 1 to 7"},
        {"[SZp2", "4", "\"p\" is not a brick"},
        {"[SZ", "4", "not closed"},
        {"[SS]", "4", "twice"},
        {"T,é", "4", "\"é\" is not"},
        {"*p7,*p7", "4", "more than 10,000,000"},
        {" ", "4", "no bricks"},
        {"*p2", "4", "the clear takes 3"},
        {"*p4", "3", "above a height of 3"},
        {"*p4", "5", "no multiple of four"},
        {"*p4", "10", "the limit is 15"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome =
            quadrille_with_input(OPENER, "tetris", "chance", "--well", "-", "--pattern",
                                 cases[i][0], "--height", cases[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][2]);
    }
}

static void a_pattern_lists_each_queue_once(void **state) {
    Error error;
    Pattern pattern;
    Buffer all = {0};
    assert_ok(pattern_read("t, [szo]p2 [^TSZOL]!", &pattern, &error), &error);
    for (int i = 0; i < pattern.queues; i++) {
        char letters[PATTERN_MAX_BRICKS + 1];
        pattern_queue(&pattern, i, letters);
        buffer_printf(&all, "%s ", letters);
    }
    assert_string_equal(buffer_text(&all),
                        "TOSIJ TOSJI TOZIJ TOZJI TSOIJ TSOJI TSZIJ TSZJI TZOIJ TZOJI TZSIJ TZSJI ");
    buffer_free(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chance_gives_the_known_totals),
        cmocka_unit_test(the_ways_can_be_played_by_the_real_rules),
        cmocka_unit_test(whole_openers_and_tall_wells_are_solved),
        cmocka_unit_test(hold_and_cancelling_are_obeyed),
        cmocka_unit_test(solve_prints_its_steps_or_says_why_not),
        cmocka_unit_test(bad_patterns_and_heights_name_their_cause),
        cmocka_unit_test(a_pattern_lists_each_queue_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
