#include "games/maze/formats/tables/table_maze.h"

#include "base/str.h"
#include "games/maze/formats/tables/legend.h"

#include <string.h>

static int column_of(const MazeTable *table, size_t col, Splitting splitting) {
    return splitting == SPLIT_CELLS ? 0 : (int)(table->left + col * table->col_step) + 1;
}

/* Where blanks are no floor, a short row has lost a square. Where they are, it has lost a blank. */
static bool check_widths(const MazeTable *table, Error *error) {
    uint64_t inner_blanks = 0;
    size_t short_row = SIZE_MAX;
    size_t short_width = 0;
    for (size_t row = 0; row < table->row_count; row++) {
        size_t width = table->col_count;
        while (width > 0 && maze_table_at(table, width - 1, row) == SYMBOL_BLANK)
            width--;
        for (size_t col = 0; col < width; col++)
            inner_blanks += maze_table_at(table, col, row) == SYMBOL_BLANK;
        if (width < table->col_count && short_row == SIZE_MAX) {
            short_row = row;
            short_width = width;
        }
    }
    uint64_t kinds = 0;
    for (int i = 1; i < table->symbol_count; i++)
        kinds += table->counts[i] > 1;
    if (short_row == SIZE_MAX || inner_blanks > 0 || kinds < 2)
        return true;
    return error_at(error, maze_table_row(table, short_row)->line,
                    "row %zu has %s, but another has %s", short_row + 1,
                    format_counted((int64_t)short_width, "square", "squares").text,
                    format_count((int64_t)table->col_count).text);
}

static bool read_square(const MazeTable *table, const Legend *legend, Splitting splitting,
                        size_t col, size_t row, Maze *maze, MazeEnds *ends, Error *error) {
    const uint8_t symbol = maze_table_at(table, col, row);
    const Meaning meaning = legend->meanings[symbol];
    if (meaning == MEANS_OPEN)
        return true;
    const Square square = maze_square(maze, (int)col, (int)row);
    const Line line = {.number = maze_table_row(table, row)->line};
    const int column = column_of(table, col, splitting);
    if (meaning == MEANS_SOLID)
        return maze_make_solid(maze, square, error);
    if (meaning != MEANS_NOTHING)
        return maze_ends_mark(ends, square, meaning == MEANS_START, &line, (size_t)column - 1,
                              error);
    return error_at_column(error, line.number, line.number ? column : 0,
                           "nothing tells whether \"%s\" is solid or open: give all the solid "
                           "characters with --walls",
                           table->symbols[symbol]);
}

static bool build(const MazeTable *table, const Legend *legend, Splitting splitting,
                  MazeReading *reading, Error *error) {
    Maze *maze = &reading->maze;
    if (!check_widths(table, error) ||
        !maze_create(maze, (int)table->col_count, (int)table->row_count, error))
        return false;
    maze_open_all(maze);
    MazeEnds ends = MAZE_NO_ENDS;
    bool read = true;
    for (size_t row = 0; read && row < table->row_count; row++) {
        for (size_t col = 0; read && col < table->col_count; col++)
            read = read_square(table, legend, splitting, col, row, maze, &ends, error);
    }
    if (!read && reading->wall_choice_count == 0 && !reading->walls)
        reading->wall_choice_count = legend_wall_choices(table, reading->wall_choices);
    if (table->passed_line && splitting == SPLIT_JSON)
        error_set(maze_warning(reading),
                  "only the rows were read, and the other members passed over");
    else if (table->passed_line)
        error_at(maze_warning(reading), table->passed_line,
                 "this line is no part of the maze, and was passed over");
    if (legend->foods > 0 && !reading->finish.given) {
        reading->ends_guessed = true;
        error_set(maze_warning(reading),
                  "there are %s dots of food, so the finish is the last open square; --finish "
                  "puts it elsewhere",
                  format_count((int64_t)legend->foods).text);
    }
    if (legend->uses_gaps)
        maze_ends_find_gaps(&ends, maze);
    read = read && maze_ends_settle(&ends, legend->usual, reading, error);
    maze_ends_free(&ends);
    return read;
}

static bool refuse_walls(const MazeTable *table, MazeReading *reading, Error *error) {
    const Label *choices = reading->wall_choices;
    reading->wall_choice_count = legend_wall_choices(table, reading->wall_choices);
    if (reading->wall_choice_count < 2)
        return error_set(error, "nothing tells which squares are solid: give their characters "
                                "with --walls");
    return error_set(error,
                     "nothing tells whether \"%s\" or \"%s\" is solid: "
                     "give the solid one with --walls",
                     choices[0].text, choices[1].text);
}

/* An open field with two obstacles on its edge looks like a rim of 0 with two gaps, but no way
 * joins those. */
static bool bears_rim_out(const Legend *legend, const Maze *maze) {
    MazeFlood flood = {0};
    const bool joined =
        !legend->zero_rim ||
        (maze_flood_start(&flood, maze, maze->start, maze->finish, NULL) &&
         maze_flood_run(&flood, maze, UINT64_MAX) && maze_flood_reached(&flood, maze->finish));
    maze_flood_free(&flood);
    return joined;
}

bool maze_table_read(const Text *text, MazeReading *reading, Error *error) {
    const Splitting splitting = maze_table_splitting_of(text);
    MazeTable table = {0};
    Legend legend;
    const bool read =
        maze_table_split(&table, text, splitting, error) &&
        (table.col_count > 0 || error_set(error, "there is no row of squares")) &&
        maze_check_size((int64_t)table.col_count, (int64_t)table.row_count, reading->limit,
                        error) &&
        (legend_find(&legend, &table, splitting, reading->walls, false) ||
         refuse_walls(&table, reading, error)) &&
        build(&table, &legend, splitting, reading, error) &&
        (bears_rim_out(&legend, &reading->maze) || refuse_walls(&table, reading, error));
    maze_table_free(&table);
    return read;
}

static bool is_rectangle(const MazeTable *table) {
    for (size_t row = 0; row < table->row_count; row++) {
        if (maze_table_row(table, row)->prose ||
            maze_table_at(table, table->col_count - 1, row) == SYMBOL_BLANK)
            return false;
    }
    return true;
}

static MazeLikeness likeness_of(const MazeTable *table, Splitting splitting, bool partial) {
    Label choices[MAZE_MOST_WALL_CHOICES];
    Legend legend;
    if (table->col_count == 0 || legend_wall_choices(table, choices) == 0)
        return LIKENESS_NONE;
    const bool plain_blocks =
        maze_table_find(table, "#") != NO_SYMBOL || maze_table_find(table, "█") != NO_SYMBOL ||
        maze_table_find(table, "▓") != NO_SYMBOL || maze_table_find(table, "■") != NO_SYMBOL;
    if (splitting == SPLIT_CHARACTERS && plain_blocks)
        return LIKENESS_NONE;
    if (legend_find(&legend, table, splitting, NULL, partial) || splitting != SPLIT_CHARACTERS)
        return LIKENESS_CLEAR;
    enum { HEADER_OF_LETTERS = 6 };
    const bool is_large = table->col_count * table->row_count > HEADER_OF_LETTERS;
    return is_large && is_rectangle(table) ? LIKENESS_SOME : LIKENESS_NONE;
}

MazeLikeness maze_table_likeness(const Text *text) {
    const Splitting splitting = maze_table_splitting_of(text);
    if (splitting == SPLIT_MOVING_AI)
        return LIKENESS_CLEAR;
    const Text sample = splitting == SPLIT_JSON ? *text : maze_table_sample(text);
    if (splitting == SPLIT_JSON && text->chars[strspn(text->chars, " \t\n")] == '[')
        return LIKENESS_CLEAR;
    MazeTable table = {0};
    const MazeLikeness likeness = maze_table_split(&table, &sample, splitting, NULL)
                                      ? likeness_of(&table, splitting, sample.length < text->length)
                                      : LIKENESS_NONE;
    maze_table_free(&table);
    return likeness;
}

void maze_table_suggest_walls(const Text *text, MazeReading *reading) {
    const Text sample = maze_table_sample(text);
    MazeTable table = {0};
    maze_table_split(&table, &sample, SPLIT_CHARACTERS, NULL);
    reading->wall_choice_count = legend_wall_choices(&table, reading->wall_choices);
    maze_table_free(&table);
}
