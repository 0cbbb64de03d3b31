#include "app/shell.h"
#include "base/str.h"
#include "engine/print/chains.h"
#include "games/maze/formats/pdf.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/share.h"
#include "games/maze/worksheets/worksheet.h"
#include "scenes.h"
#include "support/command.h"
#include "support/pages.h"

static void mazes_differ_and_rise_and_easy_ones_are_wide(void **state) {
    MazeWorksheet sheet = {{.count = 30,
                            .layout = 3,
                            .grid = WORKSHEET_MIXED,
                            .level = LEVEL_RISING,
                            .paper = PAPER_LETTER,
                            .seed = 5}};
    Error error;
    uint64_t fingerprints[30];
    double effort = 0;
    assert_ok(maze_worksheet_make(&sheet, (Progress){0}, &error), &error);
    assert_false(sheet.cramped);
    for (int i = 0; i < 30; i++) {
        Maze maze = maze_from(sheet.mazes.items[i].recipe);
        MazeMeasure measure;
        assert_true(maze_equal(&maze, &sheet.mazes.items[i].maze));
        assert_ok(maze_measure(&maze, &measure, &error), &error);
        assert_int_equal(maze_difficulty_of(measure), DIFFICULTY_EASY + i / 10);
        assert_true(measure.moves + 3 * measure.wrong_turns >= effort);
        effort = measure.moves + 3 * measure.wrong_turns;
        fingerprints[i] = maze_fingerprint(&maze);
        for (int j = 0; j < i; j++)
            assert_true(fingerprints[i] != fingerprints[j]);
        maze_free(&maze);
    }
    maze_worksheet_free(&sheet);
}

static void pages_have_a_title_a_name_line_codes_and_answers_apart(void **state) {
    MazeWorksheet sheet = {{.count = 7, .layout = 1, .grid = GRID_HEX, .seed = 1}, "Friday", true};
    assert_true(maze_worksheet_make(&sheet, (Progress){0}, NULL));
    const Printout printout = maze_worksheet_printout(&sheet);
    assert_int_equal(printout.page_count, 4 + 2);
    Error error;
    const Label code = maze_share_code(&sheet.mazes.items[6].recipe);
    Recorder page = record_page(&printout, 3);
    assert_string_equal(page.text.chars,
                        format_label("[Friday][Name][4 / 6][7][%s]", code.text).text);
    assert_true(page.ways == 0 && page.arrows == 2);
    page = record_page(&printout, 4);
    assert_contains(page.text.chars, "[Friday][Answers][5 / 6][1]");
    assert_true(page.ways == 6 && page.arrows == 12);
    memset(sheet.title, 'W', 300);
    assert_contains(record_page(&printout, 0).text.chars, "W…]");

    /* The code that is printed gives that maze. */
    Player *player = player_start(NULL);
    assert_ok(open_code(&player_app(player)->opener, code.text, &error), &error);
    Maze maze = maze_from(sheet.mazes.items[6].recipe);
    assert_true(maze_equal(&maze, &session_of(player)->play.walk.maze));
    maze_free(&maze);
    player_quit(player);
    maze_worksheet_free(&sheet);
}

static void loose_lines_become_few_with_the_same_length(void **state) {
    static const PageLine LOOSE[] = {
        {{0, 0}, {1, 0}}, {{2, 2}, {2, 1}}, {{2, 0}, {1, 0}}, {{2, 0}, {2, 1}}, {{5, 5}, {6, 5}}};
    PageLines lines = {memory_copy(LOOSE, sizeof LOOSE), 5, 5};
    page_lines_chain(&lines);
    assert_int_equal(lines.count, 3);
    assert_true(lines.items[0].from.y == 2 && lines.items[1].from.x == 2 &&
                lines.items[1].to.x == 0);
    ARRAY_FREE(&lines);
}

static void the_commands_write_vector_pages_with_embedded_text(void **state) {
    const char *path = scratch_path("sheets.pdf");
    assert_int_equal(quadrille("maze", "worksheet", "-o", path, "--count", "5", "--per-page", "4",
                               "--answers", "--title", "Пятница (1)", "--paper", "letter")
                         .status,
                     0);
    assert_int_equal(count_in_file(path, "/Subtype /Image"), 0);
    assert_true(count_in_file(path, "/FontFile") > 0 && count_in_file(path, "/ToUnicode") > 0);
    /* Later versions of cairo compress the pages' own entries. */
    if (count_in_file(path, "/ObjStm") == 0)
        assert_int_equal(count_in_file(path, "/MediaBox [ 0 0 612 792 ]"), 3);
    assert_int_equal(
        quadrille_with_input(LOOPS_MAZE, "maze", "export", "-", "-o", path, "--solution").status,
        0);
    assert_int_equal(count_in_file(path, "%%EOF"), 1);
    assert_contains(quadrille("maze", "worksheet", "-o", scratch_path("a.png")).err,
                    "must end in .pdf");
    assert_contains(quadrille("maze", "worksheet", "-o", path, "--title", "\xF4\x8F\xBF\xBD").err,
                    "U+10FFFD");
    assert_int_equal(count_in_file(path, "%%EOF"), 1);
}

static void the_dialog_previews_saves_and_remembers(void **state) {
    Player *player = player_start("maze");
    player_click_text(player, "Worksheets…");
    player_type(player, "Friday");
    assert_sees(player, "Page 1 of 4");
    assert_sees(player, "3 pages of mazes, no two alike, then 1 of answers.");
    player_click_text(player, "6");
    player_click_text(player, "›");
    assert_sees(player, "Answers");
    player_click_text(player, "Print…");
    player_wait_for_text(player, "No PDF viewer answered");
    player_press(player, "Enter");
    player_click_text(player, "Save PDF…");
    player_press(player, "Enter");
    player_wait_for_text(player, "Saved as “Friday.pdf”");
    player_restart(player);
    player_press(player, "Ctrl+1, Ctrl+P");
    assert_sees(player, "Friday");
    player_press(player, "Esc, Ctrl+E");
    player_type(player, scratch_path("one.pdf"));
    player_press(player, "Enter");
    assert_int_equal(count_in_file(scratch_path("one.pdf"), "%%EOF"), 1);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_differ_and_rise_and_easy_ones_are_wide),
        cmocka_unit_test(pages_have_a_title_a_name_line_codes_and_answers_apart),
        cmocka_unit_test(loose_lines_become_few_with_the_same_length),
        cmocka_unit_test(the_commands_write_vector_pages_with_embedded_text),
        cmocka_unit_test(the_dialog_previews_saves_and_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
