#include "app/command_line.h"
#include "base/buffer.h"
#include "base/file.h"
#include "mazes.h"
#include "support/command.h"

#include <unistd.h>

static void print_matches_the_printed_form(void **state) {
    const Outcome outcome = quadrille_with_input(SMALL_MAZE, "maze", "print", "-");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_string_equal(outcome.out, "+-----+-----+-----+\n"
                                     "|           |     |\n"
                                     "|  S        |  F  |\n"
                                     "|           |     |\n"
                                     "+-----+     +     +\n"
                                     "|                 |\n"
                                     "|                 |\n"
                                     "|                 |\n"
                                     "+-----+-----+-----+\n");
}

static void solve_stars_the_squares_between_start_and_finish(void **state) {
    const Outcome outcome = quadrille_with_input(SMALL_MAZE, "maze", "solve", "-");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "|  S     *  |  F  |\n|           |     |\n+-----+     +     +\n"
                                 "|                 |\n|        *     *  |\n");
}

static void solve_gives_the_path_as_json(void **state) {
    assert_string_equal(quadrille_with_input(SMALL_MAZE, "maze", "solve", "-", "--json").out,
                        "{\"cols\":3,\"rows\":2,\"solvable\":true,\"moves\":4,"
                        "\"path\":[[0,0],[1,0],[1,1],[2,1],[2,0]]}\n");
    const char *path = FIXTURES "/maze/loops.maze";
    const Outcome loops = quadrille("maze", "solve", path, "--solver", "bfs", "--json");
    assert_string_equal(json_text_at(loops.out, "moves"), "13");
    assert_string_equal(json_text_at(loops.out, "path.13"), "[5,4]");
}

static void the_start_may_be_the_finish(void **state) {
    const Outcome outcome = quadrille_with_input("1 1 0 0 0 0 L", "maze", "solve", "-", "--json");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"moves\":0,\"path\":[[0,0]]");
}

static void without_a_way_solve_prints_the_plain_maze_and_exits_1(void **state) {
    const Outcome outcome = quadrille_with_input(SHUT_MAZE, "maze", "solve", "-");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, quadrille_with_input(SHUT_MAZE, "maze", "print", "-").out);
    assert_string_equal(outcome.err, "This maze has no solution.\n");
    const Outcome json = quadrille_with_input(SHUT_MAZE, "maze", "solve", "-", "--json");
    assert_int_equal(json.status, 1);
    assert_contains(json.out, "\"solvable\":false,\"moves\":null");
}

static void a_bad_file_is_named_with_line_and_column(void **state) {
    const Outcome outcome =
        quadrille("maze", "solve", scratch_file("bad.txt", "3 2\n0 0\n2 0\nLx|\nL__\n"));
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "bad.txt:4:2: \"x\" is not a wall letter");
    assert_int_equal(quadrille("maze", "print", scratch_path("missing.maze")).status, 2);
}

static void a_line_may_be_longer_than_the_printers_buffer(void **state) {
    Buffer letters = {0};
    Buffer middle = {0};
    buffer_add(&letters, "9000 1 0 0 8999 0 L");
    buffer_add(&middle, "\n|  S   ");
    for (int col = 1; col < 9000; col++) {
        buffer_add(&letters, "_");
        buffer_add(&middle, col < 8999 ? "  *   " : "  F  |\n");
    }
    const Outcome outcome = quadrille_with_input(buffer_text(&letters), "maze", "solve", "-");
    assert_int_equal(strlen(outcome.out), 5 * (9000 * 6 + 2));
    assert_non_null(strstr(outcome.out, buffer_text(&middle)));
    buffer_free(&letters);
    buffer_free(&middle);
}

static void show_reads_a_version_1_save(void **state) {
    const char *path = FIXTURES "/maze/version-1.quadrille";
    assert_contains(
        quadrille("show", path, "--json").out,
        "{\"game\":\"maze\",\"cols\":6,\"rows\":5,\"player\":[2,1],\"steps\":3,\"won\":false");
    const Outcome text = quadrille("show", path);
    assert_contains(text.out, "Maze, 6 x 5: 3 steps in 0:04, at column 2, row 1\n");
    assert_contains(text.out, "|     |  *     @        |");
}

static void generate_writes_letters_that_solve_as_its_stats_say(void **state) {
    for (int i = 0; i < GENERATOR_COUNT; i++) {
#define RECIPE                                                                         \
    "maze", "generate", "--cols", "13", "--rows", "8", "--seed", "4", "--loops", "30", \
        "--generator", MAZE_GENERATOR_NAMES[i]
        const Outcome made = quadrille(RECIPE);
        const Outcome stats = quadrille(RECIPE, "--stats");
        assert_memory_equal(made.out, "13 8\n0 0\n12 7\n", 14);
        assert_string_equal(
            json_text_at(stats.out, "moves"),
            json_text_at(quadrille_with_input(made.out, "maze", "solve", "-", "--json").out,
                         "moves"));
        assert_string_equal(json_text_at(stats.out, "path"), "");
        assert_string_equal(quadrille(RECIPE, "-o", scratch_path("made.maze")).out, "");
        assert_string_equal(file_text(scratch_path("made.maze")), made.out);
    }
    assert_string_equal(
        quadrille("maze", "generate", "--cols", "5", "--rows", "1", "--seed", "9", "--stats").out,
        "{\"cols\":5,\"rows\":1,\"solvable\":true,\"moves\":4,\"dead_ends\":2,\"seed\":9}\n");
    assert_int_equal(quadrille("maze", "generate", "--cols", "10001", "--rows", "10000").status, 2);
}

static void a_wall_followers_circle_is_not_called_no_solution(void **state) {
    const Outcome outcome = quadrille_with_input("3 3 0 0 1 1 |-- |-- L__", "maze", "solve", "-",
                                                 "--json", "--solver", "wall-follower");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "went round in a circle");
    assert_null(strstr(outcome.err, "no solution"));
    assert_contains(outcome.out, "\"solvable\":true,\"moves\":null,\"circled\":true");
}

static void an_order_that_cannot_be_told_is_warned_of_and_can_be_given(void **state) {
    const char *square = "2 2  0 0  1 0  _7 *|";
    const Outcome guessed = quadrille_with_input(square, "maze", "solve", "-", "--json");
    assert_contains(guessed.err, "--order");
    assert_string_equal(json_text_at(guessed.out, "path.1"), "[1,0]");
    const Outcome told =
        quadrille_with_input(square, "maze", "solve", "-", "--json", "--order", "rows-first");
    assert_string_equal(told.err, "");
    assert_string_equal(json_text_at(told.out, "path.1"), "[0,1]");
}

static void export_goes_by_the_extension_and_leaves_no_file_on_failure(void **state) {
    const char *maze = scratch_file("small.maze", SMALL_MAZE);
    assert_int_equal(
        quadrille("maze", "export", maze, "-o", scratch_path("a.TXT"), "--solution").status, 0);
    assert_string_equal(file_text(scratch_path("a.TXT")), quadrille("maze", "solve", maze).out);
    assert_contains(quadrille("maze", "export", maze, "-o", "-", "--format", "svg").out, "<svg");
    assert_contains(quadrille("maze", "export", maze, "-o", scratch_path("a.docx")).err,
                    ".svg, .png");
    const char *wide = quadrille("maze", "generate", "--cols", "501", "--rows", "1").out;
    const Outcome refused =
        quadrille_with_input(wide, "maze", "export", "-", "-o", scratch_path("wide.w"));
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "at most 500 x 500");
    assert_false(file_exists(scratch_path("wide.w")));
    assert_int_equal(
        quadrille_with_input(SHUT_MAZE, "maze", "export", "-", "-o", "-", "--solution").status, 1);
}

static void export_replaces_its_input_only_in_its_own_form_with_nothing_added(void **state) {
    const char *drawing = quadrille_with_input(SMALL_MAZE, "maze", "print", "-").out;
    const char *blocks = "S#F\n...\n";
    const struct {
        const char *content;
        const char *format;
        const char *flag;
        bool allowed;
    } cases[] = {
        {LOOPS_MAZE, "maze", NULL, true}, {LOOPS_MAZE, "maze", "--solution", true},
        {LOOPS_MAZE, "txt", NULL, false}, {LOOPS_MAZE, "svg", NULL, false},
        {LOOPS_MAZE, "png", NULL, false}, {LOOPS_MAZE, "w", NULL, false},
        {drawing, "txt", NULL, true},     {drawing, "txt", "--solution", false},
        {drawing, "maze", NULL, false},   {blocks, "maze", NULL, true},
        {blocks, "txt", NULL, false},
    };
    const char *alias = scratch_path("alias");
    assert_int_equal(symlink(scratch_path("own"), alias), 0);
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *path = scratch_file("own", cases[i / 2].content);
        const Outcome outcome = quadrille("maze", "export", path, "-o", i % 2 ? alias : path,
                                          "--format", cases[i / 2].format, cases[i / 2].flag);
        assert_int_equal(outcome.status, cases[i / 2].allowed ? 0 : 2);
        assert_string_equal(file_text(path), cases[i / 2].content);
        if (!cases[i / 2].allowed)
            assert_contains(outcome.err, "-o");
    }
}

/* As in `quadrille maze generate -o link >> log`, where the link leads to /dev/stdout. */
static void an_output_that_links_to_standard_output_is_written_to(void **state) {
    const char *log = scratch_file("log", "before\n");
    const char *link = scratch_path("stdout.maze");
    Console console = {.in = stdin, .out = fopen(log, "a"), .err = stderr};
    assert_int_equal(symlink(format_label("/dev/fd/%d", fileno(console.out)).text, link), 0);
    const char *const generate[] = {"maze", "generate", "--cols", "2", "--rows", "1", "-o", link};
    const char *const export[] = {"maze", "export", scratch_file("in", "S#F\n...\n"), "-o", link};
    assert_int_equal(command_line_run(COUNT_OF(generate), generate, &console, NULL), 0);
    assert_int_equal(command_line_run(COUNT_OF(export), export, &console, NULL), 0);
    fclose(console.out);
    assert_string_equal(file_text(log), "before\n2 1\n0 0\n1 0\nL_\nS#F\n...\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(print_matches_the_printed_form),
        cmocka_unit_test(solve_stars_the_squares_between_start_and_finish),
        cmocka_unit_test(solve_gives_the_path_as_json),
        cmocka_unit_test(the_start_may_be_the_finish),
        cmocka_unit_test(without_a_way_solve_prints_the_plain_maze_and_exits_1),
        cmocka_unit_test(a_bad_file_is_named_with_line_and_column),
        cmocka_unit_test(a_line_may_be_longer_than_the_printers_buffer),
        cmocka_unit_test(show_reads_a_version_1_save),
        cmocka_unit_test(generate_writes_letters_that_solve_as_its_stats_say),
        cmocka_unit_test(a_wall_followers_circle_is_not_called_no_solution),
        cmocka_unit_test(an_order_that_cannot_be_told_is_warned_of_and_can_be_given),
        cmocka_unit_test(export_goes_by_the_extension_and_leaves_no_file_on_failure),
        cmocka_unit_test(export_replaces_its_input_only_in_its_own_form_with_nothing_added),
        cmocka_unit_test(an_output_that_links_to_standard_output_is_written_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
