#include "games/maze/worksheets/command.h"

#include "games/maze/worksheets/worksheet.h"
#include "platform/clock.h"

const Option MAZE_WORKSHEET_OPTIONS[MAZE_WORKSHEET_OPTION_COUNT] = {
    WORKSHEET_OUTPUT_OPTION,
    {.name = "--count",
     .kind = OPTION_INT,
     .value = "N",
     .help = "how many mazes; one page of them unless given",
     .low = 1,
     .high = WORKSHEET_MOST_MAZES},
    {.name = "--per-page",
     .kind = OPTION_CHOICE,
     .value = "N",
     .help = "how many on a page; 1 unless given",
     .choices = WORKSHEET_LAYOUT_NAMES,
     .choice_count = WORKSHEET_LAYOUTS},
    {.name = "--grid",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "the shape of the cells; square unless given",
     .choices = WORKSHEET_GRID_NAMES,
     .choice_count = WORKSHEET_GRIDS},
    {.name = "--outline",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "cut the mazes to a shape",
     .choices = MAZE_OUTLINE_NAMES,
     .choice_count = OUTLINE_WORD},
    WORKSHEET_DIFFICULTY_OPTION,
    WORKSHEET_TITLE_OPTION,
    WORKSHEET_PAPER_OPTION,
    {.name = "--answers", .kind = OPTION_FLAG, .help = "add pages that show each way"},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "the same seed and options give the same mazes"},
};

ExitStatus maze_run_worksheet(const Args *args, Console *console) {
    const int layout = args_choice(args, "--per-page", 0);
    MazeWorksheet sheet = {
        .order = {.count = (int)args_int(args, "--count", WORKSHEET_LAYOUT_NAMES[layout][0] - '0'),
                  .layout = layout,
                  .grid = args_choice(args, "--grid", GRID_SQUARE),
                  .outline = (MazeOutline)args_choice(args, "--outline", OUTLINE_PLAIN),
                  .level = (WorksheetLevel)args_choice(args, "--difficulty", LEVEL_MEDIUM),
                  .paper = (Paper)args_choice(args, "--paper", PAPER_A4),
                  .seed = args_seed(args, "--seed", clock_entropy())},
        .answers = args_has(args, "--answers"),
    };
    Error error;
    bool done = worksheet_read_args(args, console, "Mazes", sheet.title, &error) &&
                maze_worksheet_make(&sheet, console_progress_for(console, "Making mazes"), &error);
    const Printout printout = maze_worksheet_printout(&sheet);
    done = done && worksheet_write(&printout, args, console, &error);
    console_progress_end(console);
    maze_worksheet_free(&sheet);
    if (!done)
        return console_fail(console, &error);
    if (sheet.cramped) {
        error_set(&error, "warning: some Easy mazes have passages under %d mm: put fewer on a page",
                  WORKSHEET_EASY_PASSAGE_MM);
        console_report(console, &error);
    }
    return EXIT_YES;
}
