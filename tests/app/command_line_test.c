#include "app/command_line.h"
#include "games/games.h"
#include "support/command.h"

static void assert_refused(Outcome outcome, const char *cause) {
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, cause);
}

static void assert_prints(Outcome outcome, const char *part) {
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, part);
    assert_string_equal(outcome.err, "");
}

static void help_works_at_every_level(void **state) {
    const Outcome top = quadrille("--help");
    assert_prints(quadrille("show", "--help"), "Usage: quadrille show SAVE [--json]");
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        assert_prints(top, game->launch.summary);
        assert_prints(quadrille(game->id, "--help"), game->launch.summary);
        for (int j = 0; j < game->command_count; j++) {
            const Command *command = &game->commands[j];
            assert_prints(top, command->summary);
            assert_prints(quadrille(game->id, command->name, "--help"), command->summary);
        }
    }
}

static void the_version_is_printed(void **state) {
    assert_prints(quadrille("--version"), "quadrille 1.");
}

static void games_and_files_open_the_window(void **state) {
    assert_prints(quadrille(NULL), "open the window");
    assert_prints(quadrille("mastermind"), "open the window");
    assert_prints(quadrille(scratch_file("a.w", ""), scratch_file("b.py", "")), "open the window");
}

static void a_slip_gets_a_suggestion_and_no_window(void **state) {
    assert_refused(quadrille("tetirs"), "did you mean \"tetris\"?");
    assert_refused(quadrille("shwo"), "did you mean \"show\"?");
    assert_refused(quadrille("mastermind", "scor"), "did you mean \"score\"?");
    assert_refused(quadrille("--verison"), "did you mean --version?");
    assert_refused(quadrille("maze", "--banana"), "Try \"quadrille maze --help\".");
    assert_refused(quadrille("maze", scratch_file("a.maze", "")), "to open that file");
}

static void show_names_the_file_that_it_cannot_read(void **state) {
    const char *chess = "{\"format\":\"quadrille\",\"version\":1,\"game\":\"chess\",\"state\":{}}";
    assert_refused(quadrille("show"), "expected SAVE");
    assert_refused(quadrille("show", scratch_path("none")), "none: cannot read it");
    assert_refused(quadrille("show", scratch_file("cut", "{\n\"format\"")), "cut:2:");
    assert_refused(quadrille_with_input(chess, "show", "-"),
                   "<stdin>: this is a save of \"chess\"");
}

static void output_that_cannot_be_written_is_a_failure(void **state) {
    Console console = {NULL, os_open(scratch_file("read-only", ""), "rb"), tmpfile()};
    assert_int_equal(command_line_run(1, (const char *const[]){"--version"}, &console, NULL),
                     EXIT_TROUBLE);
    assert_true(ftell(console.err) > 0);
    fclose(console.out);
    fclose(console.err);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_works_at_every_level),
        cmocka_unit_test(the_version_is_printed),
        cmocka_unit_test(games_and_files_open_the_window),
        cmocka_unit_test(a_slip_gets_a_suggestion_and_no_window),
        cmocka_unit_test(show_names_the_file_that_it_cannot_read),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
