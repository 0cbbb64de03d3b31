#include "games/maze/commands.h"

#include "base/str.h"
#include "engine/output_check.h"
#include "games/maze/course/commands.h"
#include "games/maze/formats/export.h"
#include "games/maze/maze_input.h"
#include "games/maze/recipe_options.h"
#include "games/maze/rules/carver.h"
#include "games/maze/rules/search.h"
#include "games/maze/worksheets/command.h"
#include "platform/clock.h"

/* `path` is NULL for standard output. */
static bool write_maze(const Maze *maze, const MazeRoute *way, MazeExportKind kind,
                       const char *path, Console *console, Error *error) {
    FileWriter writer;
    if (!console_open_output(console, path, &writer, error))
        return false;
    MazeSink sink = {.write = maze_sink_to_stream, .context = writer.stream};
    if (!os_is_terminal(writer.stream))
        sink.progress = console_progress_for(console, "Writing");
    const bool written = maze_export(maze, way, kind, &sink, error);
    console_progress_end(console);
    if (written)
        return console_close_output(console, &writer, error);
    if (writer.stream != console->out)
        file_writer_abandon(&writer);
    return false;
}

static bool search_maze(MazeSearch *search, const Maze *maze, MazeSolver solver, Console *console,
                        Error *error) {
    const Progress progress = console_progress_for(console, "Solving");
    const bool done = maze_solve(search, maze, solver, progress, error);
    console_progress_end(console);
    return done;
}

typedef struct {
    MazeRoute route;
    const MazeRoute *way; /* NULL if the solver found none */
    bool solvable;
    bool circled;
} Solution;

/* A wall follower's circle says nothing about the maze, so breadth-first search then settles
 * whether it has a way. */
static bool solve(const Maze *maze, MazeSolver solver, Console *console, Solution *solution,
                  Error *error) {
    MazeSearch search;
    bool done = search_maze(&search, maze, solver, console, error);
    solution->circled = search.outcome == SEARCH_CIRCLED;
    if (search.outcome == SEARCH_FOUND) {
        solution->route = search.way;
        solution->way = &solution->route;
        search.way = (MazeRoute){0};
    } else if (solution->circled) {
        maze_search_free(&search);
        done = search_maze(&search, maze, SOLVER_BFS, console, error);
    }
    solution->solvable = search.outcome == SEARCH_FOUND;
    maze_search_free(&search);
    return done;
}

static ExitStatus conclude(Maze *maze, Solution *solution, bool done, Console *console,
                           Error *error) {
    maze_free(maze);
    if (solution)
        maze_route_free(&solution->route);
    if (!done)
        return console_fail(console, error);
    if (!solution || solution->way)
        return EXIT_YES;
    if (solution->circled) {
        error_set(error, "The wall follower went round in a circle%s",
                  solution->solvable ? ", but there is a way: another solver will find it." : ".");
        console_report(console, error);
    }
    error_set(error, "This maze has no solution.");
    if (!solution->solvable)
        console_report(console, error);
    return EXIT_NO;
}

/* JSON is written directly, since a document for a path of millions of squares would take
 * gigabytes. */
static void print_figures(const Maze *maze, const Solution *solution, FILE *out) {
    if (maze_is_square(maze))
        fprintf(out, "{\"cols\":%d,\"rows\":%d", maze->cols, maze->rows);
    else
        fprintf(out, "{\"grid\":\"%s\",\"cells\":%u", GRID_NAMES[maze->grid.kind],
                (unsigned)maze_count_cells(maze));
    fprintf(out, ",\"solvable\":%s,\"moves\":", solution->solvable ? "true" : "false");
    if (solution->way)
        fprintf(out, "%d", (int)solution->way->count);
    else
        fputs("null", out);
    if (solution->circled)
        fputs(",\"circled\":true", out);
}

static void print_json(const Maze *maze, const Solution *solution, FILE *out) {
    int col = maze_col(maze, maze->start);
    int row = maze_row(maze, maze->start);
    print_figures(maze, solution, out);
    if (!maze_is_square(maze)) {
        fputs("}\n", out);
        return;
    }
    fputs(",\"path\":[", out);
    if (solution->way)
        fprintf(out, "[%d,%d]", col, row);
    for (size_t i = 0; i < solution->route.count; i++) {
        col += maze_dx(maze_route_at(&solution->route, i));
        row += maze_dy(maze_route_at(&solution->route, i));
        fprintf(out, ",[%d,%d]", col, row);
    }
    fputs("]}\n", out);
}

static ExitStatus run_print(const Args *args, Console *console) {
    Error error;
    Maze maze = {0};
    const bool done = maze_input_read(args, console, &maze, NULL, &error) &&
                      write_maze(&maze, NULL, EXPORT_TEXT, NULL, console, &error);
    return conclude(&maze, NULL, done, console, &error);
}

static MazeSolver solver_of(const Args *args) {
    return (MazeSolver)args_choice(args, "--solver", SOLVER_BFS);
}

static ExitStatus run_solve(const Args *args, Console *console) {
    Error error;
    Maze maze = {0};
    Solution solution = {0};
    bool done = maze_input_read(args, console, &maze, NULL, &error) &&
                solve(&maze, solver_of(args), console, &solution, &error);
    if (done && args_has(args, "--json"))
        print_json(&maze, &solution, console->out);
    else if (done)
        done = write_maze(&maze, solution.way, EXPORT_TEXT, NULL, console, &error);
    return conclude(&maze, &solution, done, console, &error);
}

static bool settle_size(MazeRecipe *recipe, const MazeStencil *stencil, Error *error) {

    if (recipe->difficulty != DIFFICULTY_NONE)
        return maze_recipe_fit(recipe, stencil, error);
    const char *missing = recipe->grid == GRID_CIRCLE ? "--rings"
                          : recipe->cols == 0         ? "--cols"
                                                      : "--rows";
    return (recipe->cols > 0 && recipe->rows > 0) ||
           error_set(error, "%s N is needed, or else --difficulty", missing);
}

static bool generate(Maze *maze, const Args *args, uint64_t seed, Console *console, Error *error) {
    MazeRecipe recipe = {.seed = seed};
    MazeStencil stencil;
    MazeCarver carver = {0};
    const bool made =
        maze_recipe_from_args(args, &recipe, &stencil, error) &&
        settle_size(&recipe, &stencil, error) && maze_lay_out(maze, &recipe, &stencil, error) &&
        maze_carver_start(&carver, maze, &recipe, false, error) &&
        maze_carver_finish(&carver, console_progress_for(console, "Generating"), error);
    console_progress_end(console);
    maze_carver_free(&carver);
    free(stencil.bits);
    return made;
}

static ExitStatus run_generate(const Args *args, Console *console) {
    const uint64_t seed = args_seed(args, "--seed", clock_entropy() % JSON_MAX_INT);
    const char *path = args_text(args, "-o", NULL);
    const bool stats = args_has(args, "--stats");
    Error error;
    Maze maze = {0};
    Solution solution = {0};
    bool done = generate(&maze, args, seed, console, &error);
    if (done && (!stats || path))
        done = write_maze(&maze, NULL, EXPORT_MAZE, path, console, &error);
    if (done && stats)
        done = solve(&maze, solver_of(args), console, &solution, &error);
    if (done && stats) {
        print_figures(&maze, &solution, console->out);
        fprintf(console->out, ",\"dead_ends\":%u,\"seed\":%s}\n",
                (unsigned)maze_count_dead_ends(&maze),
                format_label("%llu", (unsigned long long)seed).text);
    }
    return conclude(&maze, stats ? &solution : NULL, done, console, &error);
}

static bool choose_kind(const Args *args, const char *path, MazeExportKind *kind, Error *error) {
    *kind = (MazeExportKind)args_choice(args, "--format", EXPORT_TEXT);
    if (args_has(args, "--format") || string_equal(path, "-"))
        return true;
    return maze_export_kind(path, kind, error) || error_in_file(error, path);
}

/* Only a maze written back in its own notation, with nothing added, may replace its file. */
static bool check_output(const Args *args, const Console *console, const Maze *maze,
                         MazeExportKind kind, MazeNotation notation, Error *error) {
    const bool adds_solution = args_has(args, "--solution") && kind != EXPORT_MAZE;
    if (!adds_solution && maze_export_is_in(maze, kind, notation))
        return true;
    return output_check_input(args, console, "-o", args->operands.items[0], error);
}

static ExitStatus run_export(const Args *args, Console *console) {
    const char *path = args_text(args, "-o", "-");
    const bool solved = args_has(args, "--solution");
    MazeExportKind kind;
    MazeNotation notation = NOTATION_LETTERS;
    Error error;
    Maze maze = {0};
    Solution solution = {0};
    const bool done = choose_kind(args, path, &kind, &error) &&
                      maze_input_read(args, console, &maze, &notation, &error) &&
                      check_output(args, console, &maze, kind, notation, &error) &&
                      maze_export_check(&maze, kind, &error) &&
                      (!solved || solve(&maze, solver_of(args), console, &solution, &error)) &&
                      write_maze(&maze, solution.way, kind, path, console, &error);
    return conclude(&maze, solved ? &solution : NULL, done, console, &error);
}

#define SOLVER_OPTION                                                            \
    {                                                                            \
        .name = "--solver", .kind = OPTION_CHOICE, .value = "NAME",              \
        .help = "how to search; bfs unless given", .choices = MAZE_SOLVER_NAMES, \
        .choice_count = SOLVER_COUNT                                             \
    }

static const Option PRINT_OPTIONS[] = {MAZE_INPUT_OPTIONS};

static const Option SOLVE_OPTIONS[] = {
    SOLVER_OPTION,
    {.name = "--json",
     .kind = OPTION_FLAG,
     .help = "print the number of moves and the path as JSON"},
    MAZE_INPUT_OPTIONS,
};

static const Option GENERATE_OPTIONS[] = {
    MAZE_RECIPE_OPTIONS(MAZE_MAX_SQUARES, "100 million"),
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "write the maze there",
     .alias = "--output"},
    {.name = "--stats",
     .kind = OPTION_FLAG,
     .help = "solve the maze, and print its figures as JSON in its place"},
    SOLVER_OPTION,
};

static const Option EXPORT_OPTIONS[] = {
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "OUT",
     .help = "the file to write: .pdf, .svg, .png, .txt, .w (a Karel world), .json or .maze",
     .required = true,
     .alias = "--output"},
    {.name = "--solution", .kind = OPTION_FLAG, .help = "show the way from S to F"},
    {.name = "--format",
     .kind = OPTION_CHOICE,
     .value = "KIND",
     .help = "what to write, whatever OUT is called",
     .choices = MAZE_EXPORT_FORMATS,
     .choice_count = EXPORT_KINDS},
    SOLVER_OPTION,
    MAZE_INPUT_OPTIONS,
};

static const Option CHECK_OPTIONS[] = {
    {.name = "--json", .kind = OPTION_FLAG, .help = "print the findings as JSON"},
    MAZE_INPUT_OPTIONS,
};

static const Option TESTS_OPTIONS[] = {
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "DIR",
     .help = "the folder to write them in",
     .required = true,
     .alias = "--output"},
};

#define FILE_HELP                                                                                \
    "FILE is a maze in wall letters (L | _ - or 7 | _ *), a drawing with posts of + or o, the\n" \
    "grid form that generate writes, a picture (PNG, JPEG, GIF, BMP), or blocks: of # or\n"      \
    "another character, a spreadsheet's cells, JSON rows, Pacman, CS106B or Moving AI.\n"        \
    "Its form is told from its content. \"-\" as FILE is standard input."

const Command MAZE_COMMANDS[MAZE_COMMAND_COUNT] = {
    {.name = "print",
     .summary = "Print a maze file as a drawing.",
     .operands = "FILE",
     .fewest = 1,
     .most = 1,
     .options = PRINT_OPTIONS,
     .option_count = COUNT_OF(PRINT_OPTIONS),
     .run = run_print,
     .details = FILE_HELP},
    {.name = "solve",
     .summary = "Print a maze with a way from S to F.",
     .operands = "FILE",
     .fewest = 1,
     .most = 1,
     .options = SOLVE_OPTIONS,
     .option_count = COUNT_OF(SOLVE_OPTIONS),
     .run = run_solve,
     .details = FILE_HELP
     "\nbfs and a-star find a shortest way. The exit status is 1 if no way is found."},
    {.name = "generate",
     .summary = "Make a maze, and write it as a maze file.",
     .options = GENERATE_OPTIONS,
     .option_count = COUNT_OF(GENERATE_OPTIONS),
     .run = run_generate},
    {.name = "export",
     .summary = "Write a maze as a picture, as text or as a Karel world.",
     .operands = "FILE",
     .fewest = 1,
     .most = 1,
     .options = EXPORT_OPTIONS,
     .option_count = COUNT_OF(EXPORT_OPTIONS),
     .run = run_export,
     .details = FILE_HELP},
    {.name = "worksheet",
     .summary = "Write pages of different mazes to print, as a PDF.",
     .options = MAZE_WORKSHEET_OPTIONS,
     .option_count = MAZE_WORKSHEET_OPTION_COUNT,
     .run = maze_run_worksheet},
    {.name = "check",
     .summary = "Check a program's printing of a maze, and the way that it marks.",
     .operands = "MAZE OUTPUT",
     .fewest = 2,
     .most = 2,
     .options = CHECK_OPTIONS,
     .option_count = COUNT_OF(CHECK_OPTIONS),
     .run = maze_run_check,
     .details = "OUTPUT is what the program printed, or \"-\" for standard input. The exit status "
                "is 0 if\n"
                "it is this maze, with a legal way from S to F if it marks one, and else 1."},
    {.name = "tests",
     .summary = "Write good and bad files to test a maze program with.",
     .options = TESTS_OPTIONS,
     .option_count = COUNT_OF(TESTS_OPTIONS),
     .run = maze_run_tests},
};
