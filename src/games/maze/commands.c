#include "games/maze/commands.h"

#include "games/maze/formats/letters.h"
#include "games/maze/formats/printing.h"
#include "games/maze/rules/flood.h"

/* The file limit has room for the largest maze as one column with CRLF line ends. */
enum { FILE_LIMIT = 320 * MIB, SQUARES_BETWEEN_PROGRESS = 1 << 20 };

static bool read_maze(const Args *args, Console *console, Maze *maze, Error *error) {
    const char *path = args->operands.items[0];
    Text text;
    if (!console_read_text(console, path, FILE_LIMIT, &text, error)) return false;
    const bool read = maze_letters_read(&text, MAZE_MAX_SQUARES, maze, error);
    text_free(&text);
    if (!read) error_in_file(error, console_file_name(path));
    return read;
}

static bool write_out(void *context, const char *bytes, size_t length, double share_done) {
    Console *console = context;
    if (!os_is_terminal(console->out)) console_progress(console, "Printing", share_done);
    return fwrite(bytes, 1, length, console->out) == length;
}

static bool print_maze(const Maze *maze, const MazeRoute *way, Console *console, Error *error) {
    uint8_t *starred = way ? maze_route_squares(maze, way, error) : NULL;
    if (way && !starred) return false;
    maze_print(maze, &(MazePrinting){starred, NO_SQUARE, write_out, console});
    free(starred);
    return true;
}

static ExitStatus run_print(const Args *args, Console *console) {
    Error error;
    Maze maze = {0};
    const bool printed = read_maze(args, console, &maze, &error) && print_maze(&maze, NULL, console, &error);
    maze_free(&maze);
    return printed ? EXIT_YES : console_fail(console, &error);
}

static bool solve(const Maze *maze, Console *console, bool *solvable, MazeRoute *way, Error *error) {
    MazeFlood flood;
    if (!maze_flood_start(&flood, maze, maze->start, maze->finish, error)) return false;
    while (!maze_flood_run(&flood, maze, SQUARES_BETWEEN_PROGRESS)) {
        console_progress(console, "Solving", (double)flood.explored / maze_squares(maze));
    }
    console_progress_end(console);
    *solvable = maze_flood_reached(&flood, maze->finish);
    const bool done = !*solvable || maze_flood_route(&flood, maze, maze->finish, way, error);
    maze_flood_free(&flood);
    return done;
}

/* Written directly, since a document for a path of millions of squares would take gigabytes. */
static void print_json(const Maze *maze, const MazeRoute *way, FILE *out) {
    fprintf(out, "{\"cols\":%d,\"rows\":%d,", maze->cols, maze->rows);
    if (!way) {
        fputs("\"solvable\":false,\"moves\":null,\"path\":[]}\n", out);
        return;
    }
    int col = maze_col(maze, maze->start), row = maze_row(maze, maze->start);
    fprintf(out, "\"solvable\":true,\"moves\":%d,\"path\":[[%d,%d]", (int)way->count, col, row);
    for (size_t i = 0; i < way->count; i++) {
        col += maze_dx(maze_route_at(way, i));
        row += maze_dy(maze_route_at(way, i));
        fprintf(out, ",[%d,%d]", col, row);
    }
    fputs("]}\n", out);
}

static ExitStatus run_solve(const Args *args, Console *console) {
    Error error;
    Maze maze = {0};
    MazeRoute way = {0};
    bool solvable = false;
    bool done = read_maze(args, console, &maze, &error) && solve(&maze, console, &solvable, &way, &error);
    if (done && args_has(args, "--json")) print_json(&maze, solvable ? &way : NULL, console->out);
    else if (done) done = print_maze(&maze, solvable ? &way : NULL, console, &error);
    maze_route_free(&way);
    maze_free(&maze);
    if (!done) return console_fail(console, &error);
    if (solvable) return EXIT_YES;
    error_set(&error, "This maze has no solution.");
    console_report(console, &error);
    return EXIT_NO;
}

static const char *const SOLVERS[] = {"bfs"};

static const Option SOLVE_OPTIONS[] = {
    {"--solver", OPTION_CHOICE, "NAME", "how to search", .choices = SOLVERS, .choice_count = COUNT_OF(SOLVERS)},
    {"--json", OPTION_FLAG, NULL, "print the number of moves and the path as JSON"},
};

#define FILE_HELP                                                                                     \
    "FILE holds the columns and rows, the start's column and row, the finish's column and row, and\n" \
    "then a row of letters for each row of squares: L has a left and a bottom wall, | a left wall,\n" \
    "_ a bottom wall and - neither. \"-\" as FILE is standard input."

const Command MAZE_COMMANDS[MAZE_COMMAND_COUNT] = {
    {"print", "Print a maze file as a drawing.", "FILE", 1, 1, NULL, 0, run_print, FILE_HELP},
    {"solve", "Print a maze with a shortest way from S to F.", "FILE", 1, 1, SOLVE_OPTIONS, COUNT_OF(SOLVE_OPTIONS),
     run_solve, FILE_HELP "\nThe exit status is 1 if there is no way."},
};
