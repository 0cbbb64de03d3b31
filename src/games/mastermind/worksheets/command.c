#include "games/mastermind/worksheets/command.h"

#include "games/mastermind/worksheets/pages.h"
#include "platform/clock.h"

const Option MASTERMIND_WORKSHEET_OPTIONS[MASTERMIND_WORKSHEET_OPTION_COUNT] = {
    WORKSHEET_OUTPUT_OPTION,
    {.name = "--count",
     .kind = OPTION_INT,
     .value = "N",
     .help = "how many puzzles; one page of six unless given",
     .low = 1,
     .high = PUZZLE_SHEET_MOST},
    WORKSHEET_DIFFICULTY_OPTION,
    WORKSHEET_TITLE_OPTION,
    WORKSHEET_PAPER_OPTION,
    {.name = "--answers",
     .kind = OPTION_FLAG,
     .help = "add pages with each answer and its first steps"},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "the same seed and options give the same puzzles"},
};

ExitStatus mastermind_run_worksheet(const Args *args, Console *console) {
    PuzzleSheet sheet = {
        .order = {.count = (int)args_int(args, "--count", PUZZLE_SHEET_PER_PAGE),
                  .level = (WorksheetLevel)args_choice(args, "--difficulty", LEVEL_MEDIUM),
                  .paper = (Paper)args_choice(args, "--paper", PAPER_A4),
                  .seed = args_seed(args, "--seed", clock_entropy())},
        .answers = args_has(args, "--answers"),
    };
    const Printout printout = mastermind_worksheet_printout(&sheet);
    Error error = {0};
    const bool done =
        worksheet_read_args(args, console, PUZZLE_SHEET_TITLE, sheet.title, &error) &&
        mastermind_worksheet_make(&sheet, console_progress_for(console, "Making puzzles")) &&
        worksheet_write(&printout, args, console, &error);
    console_progress_end(console);
    mastermind_worksheet_free(&sheet);
    return done ? EXIT_YES : console_fail(console, &error);
}
