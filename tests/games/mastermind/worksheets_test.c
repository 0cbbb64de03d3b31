#include "base/str.h"
#include "engine/share.h"
#include "games/mastermind/options.h"
#include "games/mastermind/worksheets/pages.h"
#include "support/command.h"
#include "support/pages.h"
#include "support/player.h"

static PuzzleSheet make(int count, WorksheetLevel level, Paper paper) {
    PuzzleSheet sheet = {.order = {count, level, paper, 5}, .title = "Friday", .answers = true};
    assert_true(mastermind_worksheet_make(&sheet, (Progress){0}));
    assert_int_equal(sheet.puzzles.count, count);
    return sheet;
}

static void puzzles_have_one_answer_differ_and_rise(void **state) {
    PuzzleSheet sheet = make(24, LEVEL_RISING, PAPER_A4);
    PuzzleSheet again = make(24, LEVEL_RISING, PAPER_LETTER);
    for (int i = 0; i < 24; i++) {
        const SheetPuzzle *puzzle = &sheet.puzzles.items[i];
        const Clues clues = round_clues(&puzzle->round);
        assert_int_equal(clues_count(&clues, ALL_CODES), 1);
        assert_int_equal(puzzle->level, i / 8);
        assert_int_equal(puzzle->round.seed, again.puzzles.items[i].round.seed);
        for (int j = 0; j < i; j++) {
            assert_true(sheet.puzzles.items[j].effort <= puzzle->effort);
            assert_false(code_equal(sheet.puzzles.items[j].round.secret, puzzle->round.secret));
        }
    }
    mastermind_worksheet_free(&sheet);
    mastermind_worksheet_free(&again);
}

static void pages_explain_the_rules_and_keep_the_answers_apart(void **state) {
    for (Paper paper = 0; paper < PAPER_COUNT; paper++) {
        PuzzleSheet sheet = make(13, LEVEL_HARD, paper);
        const Printout printout = mastermind_worksheet_printout(&sheet);
        assert_int_equal(printout.page_count, 3 + 2);
        for (int page = 0; page < 4; page++)
            assert_contains(record_page(&printout, page).text.chars,
                            page < 3 ? "[Name]" : "[Answers]");

        const SheetPuzzle *last = &sheet.puzzles.items[12];
        const Share share = mastermind_share(&last->round);
        const char *questions = record_page(&printout, 2).text.chars;
        assert_contains(questions, "four different colors out of Red,");
        assert_contains(questions, "a right color in a wrong place");
        assert_contains(questions, share_write("mastermind", &share).text);

        const char *word = keep_until_exit(string_copy(code_word(last->round.secret).text));
        const Label answer = format_label("[13][%c][%c][%c][%c][%.20s", word[0] - 32, word[1] - 32,
                                          word[2] - 32, word[3] - 32, last->opening);
        assert_contains(record_page(&printout, 4).text.chars, answer.text);
        mastermind_worksheet_free(&sheet);
    }
}

static void the_command_writes_a_pdf_or_says_why_not(void **state) {
    const char *path = scratch_path("puzzles.pdf");
    assert_int_equal(quadrille("mastermind", "worksheet", "-o", path, "--count", "7", "--answers",
                               "--difficulty", "easy", "--seed", "1")
                         .status,
                     0);
    assert_int_equal(count_in_file(path, "%%EOF"), 1);
    assert_int_equal(count_in_file(path, "/Subtype /Image"), 0);
    assert_contains(quadrille("mastermind", "worksheet", "-o", scratch_path("a.png")).err,
                    "must end in .pdf");
    assert_int_equal(quadrille("mastermind", "worksheet", "-o", path, "--count", "0").status, 2);
    assert_int_equal(quadrille("mastermind", "worksheet").status, 2);
}

static void the_dialog_previews_saves_and_remembers(void **state) {
    Player *player = player_start("mastermind");
    player_press(player, "Z");
    player_click_text(player, "Print puzzles…");
    assert_sees(player, "Page 1 of 3");
    player_type(player, "Logic");
    player_click_text(player, "Hard");
    player_click_text(player, "Save PDF…");
    player_press(player, "Enter");
    player_wait_for_text(player, "Saved as “Logic.pdf”");
    player_restart(player);
    player_press(player, "Ctrl+3, Ctrl+P");
    assert_sees(player, "Logic");
    assert_sees(player, "It takes several suppositions");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_have_one_answer_differ_and_rise),
        cmocka_unit_test(pages_explain_the_rules_and_keep_the_answers_apart),
        cmocka_unit_test(the_command_writes_a_pdf_or_says_why_not),
        cmocka_unit_test(the_dialog_previews_saves_and_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
