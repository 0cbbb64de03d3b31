#include "games/maze/formats/ends.h"

void maze_ends_free(MazeEnds *ends) {
    ARRAY_FREE(&ends->finishes);
}

bool maze_ends_mark(MazeEnds *ends, Square square, bool is_start, const Line *line, size_t column,
                    Error *error) {
    if (!is_start) {
        ARRAY_PUSH(&ends->finishes, square);
    } else if (ends->start == NO_SQUARE) {
        ends->start = square;
        ends->start_line = line->number;
    } else if (ends->start != square) {
        return error_at_column(error, line->number, (int)column + 1,
                               "this is a second start: the first is on line %d", ends->start_line);
    }
    return true;
}

void maze_ends_gap(MazeEnds *ends, Square square) {
    if (ends->gap_count < COUNT_OF(ends->gaps))
        ends->gaps[ends->gap_count] = square;
    ends->gap_count++;
}

static bool is_open_border(const Maze *maze, int col, int row) {
    if (col < 0 || row < 0)
        return false;
    const bool border = col == 0 || row == 0 || col == maze->cols - 1 || row == maze->rows - 1;
    return border && !maze_is_solid(maze, maze_square(maze, col, row));
}

void maze_ends_find_gaps(MazeEnds *ends, const Maze *maze) {
    int64_t balance = 0;
    for (int row = 0; row < maze->rows; row++) {
        const int stride = row == 0 || row == maze->rows - 1 ? 1 : MAX(1, maze->cols - 1);
        for (int col = 0; col < maze->cols; col += stride) {
            const bool open = is_open_border(maze, col, row);
            balance += open ? -1 : 1;
            if (open && !is_open_border(maze, col - 1, row) &&
                !is_open_border(maze, col, row - 1)) {
                maze_ends_gap(ends, maze_square(maze, col, row));
            }
        }
    }
    if (balance <= 0)
        ends->gap_count = 0;
}

static int blocks_apart(const Maze *maze, Square a, Square b) {
    return abs(maze_col(maze, a) - maze_col(maze, b)) + abs(maze_row(maze, a) - maze_row(maze, b));
}

/* With one end marked, the other is the gap that lies farther from it. */
static Square far_gap(const MazeEnds *ends, const Maze *maze, Square marked) {
    const int first = blocks_apart(maze, ends->gaps[0], marked);
    const int second = blocks_apart(maze, ends->gaps[1], marked);
    return second >= first ? ends->gaps[1] : ends->gaps[0];
}

static void take_gaps(MazeEnds *ends, const Maze *maze) {
    if (ends->start == NO_SQUARE) {
        ends->start =
            ends->finishes.count > 0 ? far_gap(ends, maze, ends->finishes.items[0]) : ends->gaps[0];
    }
    if (ends->finishes.count == 0)
        ARRAY_PUSH(&ends->finishes, far_gap(ends, maze, ends->start));
}

static void add_center(MazeEnds *ends, const Maze *maze) {
    for (int row = (maze->rows - 1) / 2; row <= maze->rows / 2; row++) {
        for (int col = (maze->cols - 1) / 2; col <= maze->cols / 2; col++) {
            ARRAY_PUSH(&ends->finishes, maze_square(maze, col, row));
        }
    }
}

/* From one end of the maze. It is that end itself if all are solid. */
static Square first_open(const Maze *maze, bool from_the_end) {
    const Square last = maze_squares(maze) - 1;
    for (Square i = 0; i <= last; i++) {
        if (!maze_is_solid(maze, from_the_end ? last - i : i))
            return from_the_end ? last - i : i;
    }
    return from_the_end ? last : 0;
}

static void take_usual(MazeEnds *ends, MazeUsualEnds usual, MazeReading *reading) {
    const Maze *maze = &reading->maze;
    const bool no_start = ends->start == NO_SQUARE;
    const bool no_finish = ends->finishes.count == 0;
    const bool mouse = usual == ENDS_MICROMOUSE;
    const Square last = maze_squares(maze) - 1;
    const bool blocked =
        (no_start && maze_is_solid(maze, 0)) || (no_finish && maze_is_solid(maze, last));
    const bool guessed = usual == ENDS_IN_CORNERS && blocked && reading->may_guess_ends;
    const bool open_ones = guessed || usual == ENDS_FIRST_AND_LAST_OPEN;
    reading->ends_guessed |= open_ones && (no_start || no_finish);
    if (no_start && mouse)
        ends->start = maze_square(maze, 0, maze->rows - 1);
    else if (no_start)
        ends->start = open_ones ? first_open(maze, false) : 0;
    if (no_finish && mouse)
        add_center(ends, maze);
    else if (no_finish)
        ARRAY_PUSH(&ends->finishes, open_ones ? first_open(maze, true) : last);
    if (mouse || open_ones || no_start == no_finish)
        return;
    error_set(maze_warning(reading), "%s",
              no_start ? "no start is marked, so it is at the top left"
                       : "no finish is marked, so it is at the bottom right");
}

/* The finish nearest to the start by path, or the first if none can be reached. */
static bool choose_finish(const MazeEnds *ends, Maze *maze, Error *error) {
    maze->finish = ends->finishes.items[0];
    if (ends->finishes.count == 1)
        return true;
    MazeFlood flood = {0};
    uint8_t *wanted = bits_new(maze_squares(maze), error);
    const bool started = wanted && maze_flood_start(&flood, maze, maze->start, NO_SQUARE, error);
    for (size_t i = 0; started && i < ends->finishes.count; i++)
        bits_set(wanted, ends->finishes.items[i]);
    for (bool over = !started; !over;) {
        over = maze_flood_run(&flood, maze, 1);
        if (!bits_get(wanted, flood.last))
            continue;
        maze->finish = flood.last;
        break;
    }
    maze_flood_free(&flood);
    free(wanted);
    return started;
}

bool maze_ends_settle(MazeEnds *ends, MazeUsualEnds usual, MazeReading *reading, Error *error) {
    Maze *maze = &reading->maze;
    if (!maze_ends_place_given(reading, error))
        return false;
    if (reading->start.given)
        ends->start = maze->start;
    if (reading->finish.given) {
        ends->finishes.count = 0;
        ARRAY_PUSH(&ends->finishes, maze->finish);
    }
    if (ends->gap_count == 2)
        take_gaps(ends, maze);
    take_usual(ends, usual, reading);
    maze->start = ends->start;
    if (maze_is_solid(maze, maze->start)) {
        return error_set(error,
                         "the start, in column %d of row %d, is inside a solid square: mark an "
                         "open one with S, or give --start",
                         maze_col(maze, maze->start), maze_row(maze, maze->start));
    }
    if (!choose_finish(ends, maze, error))
        return false;
    return !maze_is_solid(maze, maze->finish) ||
           error_set(error,
                     "the finish, in column %d of row %d, is inside a solid square: mark an open "
                     "one with F, or give --finish",
                     maze_col(maze, maze->finish), maze_row(maze, maze->finish));
}

void maze_ends_warn_of_gaps(const MazeEnds *ends, MazeReading *reading) {
    int unused = ends->gap_count;
    for (int i = 0; i < MIN(ends->gap_count, COUNT_OF(ends->gaps)); i++)
        unused -= ends->gaps[i] == reading->maze.start || ends->gaps[i] == reading->maze.finish;
    if (unused > 0)
        error_set(maze_warning(reading), "the outer wall has %s, which the maze does not keep",
                  format_counted(ends->gap_count, "gap", "gaps").text);
}

static bool place(const Maze *maze, const MazePlace *given, const char *name, Square *end,
                  Error *error) {
    if (!given->given)
        return true;
    const Grid grid = maze_grid(maze);
    const MazeCell cell = grid_cell(&grid, given->col, given->row);
    const Label where = format_label("%lld,%lld", (long long)given->col, (long long)given->row);
    if (cell == NO_CELL)
        return error_set(error, "the %s, %s, is outside the maze (%s), which counts from 0,0", name,
                         where.text, maze_title(maze).text);
    if (maze_is_solid(maze, cell))
        return error_set(error, "the %s, %s, is inside a solid square", name, where.text);
    *end = cell;
    return true;
}

bool maze_ends_place_given(MazeReading *reading, Error *error) {
    Maze *maze = &reading->maze;
    return place(maze, &reading->start, "start", &maze->start, error) &&
           place(maze, &reading->finish, "finish", &maze->finish, error);
}
