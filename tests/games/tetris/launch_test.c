#include "base/str.h"
#include "games/tetris/game.h"
#include "games/tetris/launch.h"
#include "games/tetris/preferences.h"
#include "games/tetris/rules_helpers.h"
#include "support/command.h"

static const TetrisOptions REMEMBERED = {
    .mode = TETRIS_CLASSIC, .rows = 12, .cols = 6, .choices[TETRIS_DIFFICULTY] = TETRIS_HARD};

/* Returns "" on success, or the error as the command line would print it. */
#define launch(setup, ...) launch_with((setup), (const char *const[]){__VA_ARGS__, NULL})
static const char *launch_with(TetrisSetup *setup, const char *const *words) {
    int count = 0;
    while (words[count])
        count++;
    Args args;
    Error error;
    char text[ERROR_TEXT_SIZE];
    const Profile profile = {keep_until_exit(string_copy(scratch_path("profile")))};
    Settings *settings = settings_open(&profile);
    tetris_prefs_set_options(settings, &REMEMBERED);
    const bool launched = args_parse(&TETRIS_GAME.launch, count, words, &args, &error) &&
                          tetris_launch_setup(&args, settings, 77, setup, &error);
    args_free(&args);
    settings_close(settings);
    return launched ? "" : keep_until_exit(string_copy(error_format(&error, text, sizeof text)));
}

static const char *well_error(const char *well) {
    TetrisSetup setup;
    return launch(&setup, "--rows", "4", "--cols", "4", "--well", scratch_file("well.txt", well));
}

static void options_left_out_are_the_remembered_ones(void **state) {
    TetrisSetup setup;
    assert_string_equal(launch(&setup, "--rows", "30"), "");
    assert_int_equal(setup.well.rows, 30);
    assert_int_equal(setup.well.cols, 6);
    assert_int_equal(setup.options.choices[TETRIS_DIFFICULTY], TETRIS_HARD);
    assert_int_equal(setup.seed, 77);
}

static void a_seed_is_the_same_game_for_everyone(void **state) {
    TetrisSetup setup;
    assert_string_equal(launch(&setup, "--seed", "5", "--mode", "classic"), "");
    assert_int_equal(setup.well.rows, 20);
    assert_int_equal(setup.well.cols, 10);
    assert_int_equal(setup.options.choices[TETRIS_DIFFICULTY], TETRIS_EASY);
    assert_int_equal(setup.seed, 5);
    assert_false(tetris_setup_is_given(&setup));
}

static void a_well_file_fills_the_bottom_rows_however_it_was_typed(void **state) {
    TetrisSetup setup;
    const char *path =
        scratch_file("typed.txt", "\xEF\xBB\xBF\r\n  t.........  \r\n\r\nIOTSZLJx.X\t");
    assert_string_equal(launch(&setup, "--well", path, "--bricks", "i, o t"), "");
    assert_int_equal(tetris_well_top(&setup.well), 18);
    assert_string_equal(tetris_well_row(&setup.well, 18), "T.........");
    assert_string_equal(tetris_well_row(&setup.well, 19), "IOTSZLJX.X");
    assert_string_equal(setup.bricks, "IOT");
    assert_true(tetris_setup_is_given(&setup));
}

static void a_bad_well_file_is_refused_with_its_place_and_cause(void **state) {
    assert_contains(well_error("X...\n X#..\n"), "well.txt:2:3: \"#\" is not a cell");
    assert_contains(well_error("X…\n"), "well.txt:1:2: \"…\" is not a cell");
    assert_contains(well_error("X X.\n"), "well.txt:1:2: a blank is not a cell");
    assert_contains(well_error("X...\nXX.\n"),
                    "well.txt:2:1: this row has 3 cells, but the well has 4 columns");
    assert_contains(well_error("X...\nXXXX\n"), "well.txt:2:1: this row is full");
    assert_contains(well_error("X...\nX...\nX...\nX...\nX...\n"),
                    "well.txt:5:1: this is row 5, but the well has only 4");
    assert_contains(well_error("\n"), "well.txt: there are no rows");
    TetrisSetup setup;
    assert_contains(launch(&setup, "--well", scratch_path("missing.txt")), "missing.txt");
}

static void bad_bricks_are_refused_by_name(void **state) {
    TetrisSetup setup;
    char many[TETRIS_MAX_GIVEN_BRICKS + 2] = {0};
    memset(many, 'I', sizeof many - 1);
    assert_contains(launch(&setup, "--bricks", "IOX"), "--bricks: \"X\" is not a brick");
    assert_contains(launch(&setup, "--bricks", " "), "no bricks are named");
    assert_contains(launch(&setup, "--bricks", many), "at most 1,000 bricks");
    assert_string_equal(launch(&setup, "--bricks", many + 1), "");
}

static void sizes_and_modes_that_do_not_exist_are_bad_usage(void **state) {
    static const char *const CASES[][2] = {
        {"--rows", "3"}, {"--rows", "61"}, {"--cols", "3"}, {"--cols", "41"}, {"--mode", "zen"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = quadrille("tetris", CASES[i][0], CASES[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, CASES[i][0]);
    }
}

static void a_choice_belongs_to_its_mode(void **state) {
    TetrisSetup setup;
    assert_string_equal(
        launch(&setup, "--mode", "marathon", "--length", "endless", "--start", "10"), "");
    assert_string_equal(tetris_options_title(&setup.options).text,
                        "Marathon, endless, from level 10");
    assert_int_equal(setup.well.rows, 20);
    assert_string_equal(launch(&setup, "--opponent", "5"), "--opponent is only for --mode versus");
    assert_string_equal(launch(&setup, "--start", "5"),
                        "--start is only for --mode marathon or retro");
    assert_string_equal(launch(&setup, "--mode", "marathon", "--start", "7"),
                        "--start must be 1, 5, 10 or 15 for --mode marathon, not 7");
    assert_string_equal(launch(&setup, "--mode", "sprint", "--length", "150"),
                        "--length must be 20, 40 or 100 for --mode sprint, not 150");
    assert_string_equal(launch(&setup, "--mode", "retro", "--start", "29"), "");
    assert_string_equal(tetris_options_title(&setup.options).text, "Retro, from level 29");
}

static void check_share(TetrisOptions options) {
    TetrisSetup setup;
    TetrisSetup again;
    Error error;
    tetris_setup_init(&setup, options, 123456);
    const Share share = tetris_share_write(&setup);
    assert_ok(tetris_share_read(&share, &again, &error), &error);
    assert_int_equal(again.seed, 123456);
    assert_memory_equal(&again.options, &options, sizeof options);
    for (int i = 0; i < share.count; i++) {
        if (share.values[i] == setup.seed)
            continue;
        Share damaged = share;
        damaged.values[i] += UINT64_C(1) << 32;
        assert_false(tetris_share_read(&damaged, &again, &error));
    }
}

static void a_share_code_gives_the_same_setup_and_is_range_checked(void **state) {
    for (int mode = 0; mode < TETRIS_MODE_COUNT; mode++) {
        TetrisOptions options = tetris_default_options((TetrisMode)mode);
        options.rows = 12;
        options.cols = 6;
        for (int i = 0; i < TETRIS_CHOICE_COUNT; i++)
            if (TETRIS_CHOICES[i].mode == options.mode)
                options.choices[i] = TETRIS_CHOICES[i].count - 1;
        check_share(options);
    }
    TetrisSetup setup;
    TetrisSetup again;
    Error error;
    assert_false(tetris_share_read(&(Share){.count = 2}, &again, &error));
    setup = tetris_test_setup(20, 10, NULL, "I");
    assert_int_equal(tetris_share_write(&setup).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_left_out_are_the_remembered_ones),
        cmocka_unit_test(a_seed_is_the_same_game_for_everyone),
        cmocka_unit_test(a_well_file_fills_the_bottom_rows_however_it_was_typed),
        cmocka_unit_test(a_bad_well_file_is_refused_with_its_place_and_cause),
        cmocka_unit_test(bad_bricks_are_refused_by_name),
        cmocka_unit_test(sizes_and_modes_that_do_not_exist_are_bad_usage),
        cmocka_unit_test(a_choice_belongs_to_its_mode),
        cmocka_unit_test(a_share_code_gives_the_same_setup_and_is_range_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
