#include "games/maze/worksheets/command.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/print/pdf.h"
#include "games/maze/worksheets/worksheet.h"
#include "platform/clock.h"

const Option MAZE_WORKSHEET_OPTIONS[MAZE_WORKSHEET_OPTION_COUNT] = {
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "OUT.pdf",
     .help = "the file to write",
     .required = true,
     .alias = "--output"},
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
    {.name = "--difficulty",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "medium unless given",
     .choices = WORKSHEET_LEVEL_NAMES,
     .choice_count = LEVEL_COUNT},
    {.name = "--title",
     .kind = OPTION_TEXT,
     .value = "TEXT",
     .help = "at the top of each page, in any script"},
    {.name = "--paper",
     .kind = OPTION_CHOICE,
     .value = "SIZE",
     .help = "a4 unless given",
     .choices = PAPER_NAMES,
     .choice_count = PAPER_COUNT},
    {.name = "--answers", .kind = OPTION_FLAG, .help = "add pages that show each way"},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "the same seed and options give the same mazes"},
};

static bool take_title(MazeWorksheet *sheet, const char *title, Error *error) {
    Fonts *fonts = fonts_create(error);
    const bool sound = fonts && heading_check_title(title, fonts, error);
    if (fonts)
        fonts_destroy(fonts);
    utf8_copy(sheet->title, sizeof sheet->title, sound ? title : "");
    return sound;
}

static bool check_name(const Console *console, const char *path, Error *error) {
    if (console_stream_at(console, path) || !path_extension(path)[0] ||
        string_ends_with_folded(path, ".pdf"))
        return true;
    error_set(error, "a worksheet is a PDF, so its name must end in .pdf");
    return error_in_file(error, path);
}

static bool write_pages(const MazeWorksheet *sheet, const char *path, Console *console,
                        Error *error) {
    const Printout printout = maze_worksheet_printout(sheet);
    FileWriter writer = {.stream = console_stream_at(console, path)};
    if (!writer.stream)
        return pdf_write_file(&printout, path, console_progress_for(console, "Writing"), error);
    return pdf_write(&printout, pdf_to_stream, writer.stream, (Progress){0}, error) &&
           console_close_output(console, &writer, error);
}

ExitStatus maze_run_worksheet(const Args *args, Console *console) {
    const char *path = args_text(args, "-o", "-");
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
    const bool done =
        check_name(console, path, &error) &&
        take_title(&sheet, args_text(args, "--title", "Mazes"), &error) &&
        maze_worksheet_make(&sheet, console_progress_for(console, "Making mazes"), &error) &&
        write_pages(&sheet, path, console, &error);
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
