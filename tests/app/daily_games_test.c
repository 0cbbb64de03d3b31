/* The games of each date, and `quadrille daily`. */
#include "base/date.h"
#include "engine/daily.h"
#include "engine/share.h"
#include "games/games.h"
#include "games/mastermind/daily.h"
#include "games/mastermind/options.h"
#include "games/maze/daily.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/share.h"
#include "games/tetris/daily.h"
#include "games/tetris/launch.h"
#include "platform/clock.h"
#include "support/command.h"

enum { A_MONDAY = 20815 }; /* 2026-12-28 */

/* People compare results by these, so they must never change. */
static void each_date_keeps_its_codes(void **state) {
    static const char *const PINNED[][4] = {
        {"1970-01-01", "ME-GGMS-NKQ7-N1E7-6", "TS-45M1-AGGM-SNKQ-72CZ", "MD-47A1-GGMS-NKQ7-RR"},
        {"2026-12-28", "ME-ZMNY-NKQ7-C8BV", "TS-40M1-AZMN-YNKQ-724A", "MD-45A0-ZMNY-NKQ7-5S"},
        {"2026-12-29", "ME-GNNY-NKQ7-EB00-0001-50", "TS-44M1-AGNN-YNKQ-72DA",
         "MD-46A0-GNNY-NKQ7-KZ"},
        {"2026-12-30", "ME-HNNY-NKQ7-8800-0003-ND", "TS-41M1-AHNN-YNKQ-7214",
         "MD-46A1-HNNY-NKQ7-10"},
        {"2026-12-31", "ME-JNNY-NKQ7-V1B0-0000-2QW", "TS-45M1-AJNN-YNKQ-72RY",
         "MD-47A1-JNNY-NKQ7-HA"},
        {"2027-01-01", "ME-KNNY-NKQ7-R1G1-0000-046F", "TS-46M1-AKNN-YNKQ-72AH",
         "MD-58C0-KNNY-NKQ7-PR"},
        {"2027-01-02", "ME-MNNY-NKQ7-V1J1-DK", "TS-47M1-AMNN-YNKQ-72W1", "MD-57C1-MNNY-NKQ7-69"},
        {"2027-01-03", "ME-NNNY-NKQ7-X1N1-0000-01QR", "TS-42M1-ANNN-YNKQ-7210",
         "MD-58C1-NNNY-NKQ7-PK"},
        {"2028-02-29", "ME-VZPY-NKQ7-K180-0000-24G", "TS-44M1-AVZP-YNKQ-72MX",
         "MD-46A0-VZPY-NKQ7-F0"},
        {"9999-12-31", "ME-GTMN-JPQ7-Q1H1-0000-01BV", "TS-46M1-AGTM-NJPQ-7295",
         "MD-58C0-GTMN-JPQ7-RE"},
    };
    for (int i = 0; i < COUNT_OF(PINNED); i++) {
        char expected[200];
        snprintf(expected, sizeof expected,
                 "{\"date\":\"%s\",\"maze\":\"%s\",\"tetris\":\"%s\",\"mastermind\":\"%s\"}\n",
                 PINNED[i][0], PINNED[i][1], PINNED[i][2], PINNED[i][3]);
        const Outcome outcome = quadrille("daily", "--date", PINNED[i][0], "--json");
        assert_int_equal(outcome.status, 0);
        assert_string_equal(outcome.out, expected);
    }
}

static void the_command_prints_today_and_refuses_a_bad_date(void **state) {
    const int before = clock_today();
    const Outcome today = quadrille("daily", "--json");
    assert_true(strstr(today.out, date_iso(before).text) ||
                strstr(today.out, date_iso(clock_today()).text));
    assert_contains(quadrille("daily", "--date=2027-01-01").out,
                    "Friday 1 January 2027\nWeave maze      ME-");
    const Outcome bad = quadrille("daily", "--date", "2027-02-29", "--json");
    assert_int_equal(bad.status, 2);
    assert_string_equal(bad.out, "");
    assert_contains(bad.err, "February 2027 has no day 29");
    assert_int_equal(quadrille("daily", "tomorrow").status, 2);
    assert_contains(quadrille("--help").out, "quadrille daily");
    assert_contains(quadrille("dialy").err, "did you mean \"daily\"");
}

static void a_code_says_which_date_it_is_for(void **state) {
    for (int day = 0; day <= DATE_LAST_DAY; day += 20011) {
        for (int i = 0; i < games_count(); i++) {
            const Game *game = games_get(i);
            if (!game->daily)
                continue;
            const DailyGame daily = game->daily(day);
            Share share;
            assert_true(
                share_read(game->id, share_write(game->id, &daily.share).text, &share, NULL));
            assert_int_equal(daily_day_of(game, &share), day);
            share.values[1]++;
            assert_int_equal(daily_day_of(game, &share), NO_DAY);
        }
    }
}

static double effort_of(int day) {
    Error error;
    const DailyGame daily = maze_daily(day);
    MazeOrigin origin;
    bool fog = false;
    Maze maze;
    MazeMeasure measure;
    assert_ok(maze_share_read(&daily.share, &origin, &fog, &error), &error);
    assert_ok(maze_generate(&maze, &origin.recipe, &error), &error);
    assert_ok(maze_measure(&maze, &measure, &error), &error);
    maze_free(&maze);
    return maze_effort(measure);
}

/* One maze can be lucky, so they are taken over a year. Each is solved on the way. */
static void the_week_gets_harder(void **state) {
    double last_effort = 0;
    int last_codes = 0;
    int rows[DAYS_PER_WEEK];
    for (int weekday = 0; weekday < DAYS_PER_WEEK; weekday++) {
        double effort = 0;
        for (int week = 0; week < 50; week++)
            effort += effort_of(A_MONDAY + week * DAYS_PER_WEEK + weekday);
        assert_true(effort > last_effort);
        last_effort = effort;

        Round round;
        const DailyGame code = mastermind_daily(A_MONDAY + weekday);
        assert_true(mastermind_round_from_share(&code.share, &round, NULL));
        assert_true(variant_secret_count(round.variant) > last_codes);
        last_codes = variant_secret_count(round.variant);

        TetrisSetup setup;
        const DailyGame dig = tetris_daily(A_MONDAY + weekday);
        assert_true(tetris_share_read(&dig.share, &setup, NULL));
        assert_int_equal(setup.options.mode, TETRIS_DIG);
        rows[weekday] = tetris_options_garbage(&setup.options);
    }
    assert_memory_equal(rows, ((int[]){10, 14, 18, 22, 26, 32, 40}), sizeof rows);
    assert_int_equal(last_codes, 32768);
}

/* The first release had these four amounts, as the numbers 0 to 3 of a code. */
static void a_digs_code_keeps_its_rows(void **state) {
    static const int ROWS[] = {10, 18, 40, 100, 14, 22, 26, 32};
    TetrisSetup setup;
    Share share = {.values = {TETRIS_DIG, 0, 20, 10, 7}, .count = 5};
    for (; share.values[1] < COUNT_OF(ROWS); share.values[1]++) {
        assert_true(tetris_share_read(&share, &setup, NULL));
        assert_int_equal(tetris_options_garbage(&setup.options), ROWS[share.values[1]]);
        assert_int_equal(tetris_share_write(&setup).values[1], share.values[1]);
    }
    assert_false(tetris_share_read(&share, &setup, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_date_keeps_its_codes),
        cmocka_unit_test(the_command_prints_today_and_refuses_a_bad_date),
        cmocka_unit_test(a_code_says_which_date_it_is_for),
        cmocka_unit_test(the_week_gets_harder),
        cmocka_unit_test(a_digs_code_keeps_its_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
