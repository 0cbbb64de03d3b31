#include "games/maze/formats/grid_text.h"

#include "base/str.h"
#include "games/maze/formats/words.h"

enum { PLACES_IN_A_LINE = 12 };

static const char OUTSIDE = '#';

/* A bridge is written as the passage on top, by the way that the one under it runs. */
static const char BRIDGES[] = {[UNDER_HORIZONTAL] = '|', [UNDER_VERTICAL] = '-'};

static char character_of(const Maze *maze, MazeCell cell) {
    if (maze_is_solid(maze, cell))
        return OUTSIDE;
    if (maze_under(maze, cell) != UNDER_NONE)
        return BRIDGES[maze_under(maze, cell)];
    const size_t links = maze_links_per_cell(maze);
    unsigned digit = 0;
    for (size_t side = 0; side < links; side++)
        digit |= bits_get(maze->open.pairs, cell * links + side) << side;
    return (char)('0' + digit);
}

static void write_place(const Grid *grid, const char *name, MazeCell cell, MazeSink *sink) {
    const GridPlace at = grid_place(grid, cell);
    maze_sink_printf(sink, "%s %d %d\n", name, at.col, at.row);
}

static void write_way(const Maze *maze, const Grid *grid, const MazeRoute *way, MazeSink *sink) {
    MazeCell cell = maze->start;
    maze_sink_printf(sink, "way");
    for (size_t i = 0; i <= way->count && !sink->stopped; i++) {
        const GridPlace at = grid_place(grid, cell);
        maze_sink_printf(sink, "%c%d,%d", i % PLACES_IN_A_LINE == 0 ? '\n' : ' ', at.col, at.row);
        if (i < way->count)
            cell = maze_neighbor(maze, cell, maze_route_at(way, i));
    }
    maze_sink_put(sink, "\n", 1);
}

void maze_grid_text_write(const Maze *maze, const MazeRoute *way, MazeSink *sink) {
    const Grid grid = maze_grid(maze);
    if (grid.kind == GRID_CIRCLE)
        maze_sink_printf(sink, "grid circle %d\n", grid.rows);
    else
        maze_sink_printf(sink, "grid %s %d %d\n", GRID_NAMES[grid.kind], grid.cols, grid.rows);
    write_place(&grid, "start", maze->start, sink);
    write_place(&grid, "finish", maze->finish, sink);
    for (int row = 0; maze_sink_row(sink, row, grid_row_count(&grid)); row++) {
        const MazeCell end = grid_row_start(&grid, row + 1);
        for (MazeCell cell = grid_row_start(&grid, row); cell < end; cell++)
            maze_sink_put(sink, &(char){character_of(maze, cell)}, 1);
        maze_sink_put(sink, "\n", 1);
    }
    if (way)
        write_way(maze, &grid, way, sink);
    maze_sink_flush(sink);
}

typedef struct {
    const Text *text;
    MazeWord word;
    Maze *maze;
    Grid grid;
    Error *error;
} Reader;

static bool word_is(const MazeWord *word, const char *name) {
    return word->length == strlen(name) && string_equal_folded(maze_word_excerpt(word).text, name);
}

static int grid_named(const MazeWord *word) {
    return string_index(maze_word_excerpt(word).text, GRID_NAMES, GRID_KINDS);
}

/* Finds "grid" at the start of one of the first lines, followed by a name and a number, so that a
 * title may stand above it. Leaves `word` on "grid". */
static bool find_header(const Text *text, MazeWord *word) {
    enum { MOST_TITLE_WORDS = 60 };
    int line = 0;
    for (int i = 0; i < MOST_TITLE_WORDS && maze_word_next(text, word); i++) {
        MazeWord name = *word;
        const bool begins_line = word->line != line;
        line = word->line;
        if (!begins_line || !word_is(word, "grid") || !maze_word_next(text, &name))
            continue;
        MazeWord size = name;
        int64_t number = 0;
        const bool sized = maze_word_next(text, &size) && size.line == line &&
                           string_to_int(size.chars, size.length, &number);
        MazeWord after = size;
        for (int j = 0; j < 2 && !word_is(&after, "start"); j++)
            maze_word_next(text, &after);
        const bool bare = i == 0 && after.length == 0;
        if (word_is(&after, "start") || (grid_named(&name) >= 0 && (sized || bare)))
            return true;
    }
    return false;
}

MazeLikeness maze_grid_text_likeness(const Text *text) {
    return find_header(text, &(MazeWord){0}) ? LIKENESS_CLEAR : LIKENESS_NONE;
}

static bool expected(Reader *reader, const char *what) {
    if (reader->word.length == 0)
        error_set(reader->error, "the file ends where %s should be", what);
    else
        error_set(reader->error, "expected %s, but found \"%s\"", what,
                  maze_word_excerpt(&reader->word).text);
    return maze_word_locate_error(&reader->word, 0, reader->error);
}

static bool read_number(Reader *reader, const char *what, int64_t *number) {
    maze_word_next(reader->text, &reader->word);
    return string_to_int(reader->word.chars, reader->word.length, number) || expected(reader, what);
}

static bool read_grid(Reader *reader, int limit) {
    int64_t cols = 1;
    int64_t rows = 0;
    maze_word_next(reader->text, &reader->word);
    const int kind = grid_named(&reader->word);
    if (kind < 0)
        return expected(reader, "square, hex, triangle, circle or weave");
    const bool round = kind == GRID_CIRCLE;
    if (!round && !read_number(reader, "the number of columns", &cols))
        return false;
    if (!read_number(reader, round ? "the number of rings" : "the number of rows", &rows))
        return false;
    if (!grid_check_size((GridKind)kind, cols, rows, limit, reader->error))
        return maze_word_locate_error(&reader->word, 0, reader->error);
    if (!maze_create_on(reader->maze, (GridKind)kind, (int)cols, (int)rows, reader->error))
        return false;
    reader->maze->cut_out = true;
    reader->grid = maze_grid(reader->maze);
    return true;
}

static bool read_end(Reader *reader, const char *name, MazeCell *end) {
    int64_t col = 0;
    int64_t row = 0;
    maze_word_next(reader->text, &reader->word);
    if (!word_is(&reader->word, name))
        return expected(reader, format_label("\"%s\"", name).text);
    if (!read_number(reader, "a column", &col) || !read_number(reader, "a row", &row))
        return false;
    *end = grid_cell(&reader->grid, col, row);
    if (*end != NO_CELL)
        return true;
    error_set(reader->error, "the %s is outside the maze", name);
    return maze_word_locate_error(&reader->word, 0, reader->error);
}

static bool read_cell(Reader *reader, MazeCell cell, char character) {
    Maze *maze = reader->maze;
    const size_t links = maze_links_per_cell(maze);
    const unsigned most = (1U << links) - 1;
    unsigned digit = (unsigned)(character - '0');
    if (character == OUTSIDE) {
        if (!maze->solid)
            maze->solid = bits_new(maze_squares(maze), reader->error);
        if (maze->solid)
            bits_set(maze->solid, cell);
        return maze->solid != NULL;
    }
    for (unsigned under = UNDER_HORIZONTAL; maze->grid.under && under <= UNDER_VERTICAL; under++) {
        if (character != BRIDGES[under])
            continue;
        pairs_put(maze->grid.under, cell, under);
        digit = 1U << (under == UNDER_HORIZONTAL ? MAZE_SOUTH : MAZE_EAST);
    }
    if (digit > most) {
        return error_set(reader->error, "a cell of a %s maze is a digit from 0 to %u%s or #",
                         GRID_NAMES[reader->grid.kind], most, maze->grid.under ? ", |, -" : "");
    }
    for (; digit != 0; digit &= digit - 1)
        bits_set(maze->open.pairs, cell * links + maze_first_direction(digit));
    return true;
}

static bool read_row(Reader *reader, int row) {
    const MazeCell first = grid_row_start(&reader->grid, row);
    const size_t cells = grid_row_start(&reader->grid, row + 1) - first;
    const MazeWord *word = &reader->word;
    if (!maze_word_next(reader->text, &reader->word) || word_is(word, "way"))
        return expected(reader, format_label("row %d", row).text);
    for (size_t i = 0; i < MIN(cells, word->length); i++) {
        if (!read_cell(reader, first + (MazeCell)i, word->chars[i]))
            return maze_word_locate_error(word, i, reader->error);
    }
    if (word->length == cells)
        return true;
    error_set(reader->error, "row %d has %s, but should have %s", row,
              format_counted((int64_t)word->length, "cell", "cells").text,
              format_count((int64_t)cells).text);
    return maze_word_locate_error(word, MIN(cells, word->length), reader->error);
}

bool maze_grid_text_read(const Text *text, MazeReading *reading, Error *error) {
    Maze *maze = &reading->maze;
    Reader reader = {.text = text, .maze = maze, .error = error};
    find_header(text, &reader.word);
    if (!read_grid(&reader, reading->limit) || !read_end(&reader, "start", &maze->start) ||
        !read_end(&reader, "finish", &maze->finish)) {
        return false;
    }
    for (int row = 0; row < grid_row_count(&reader.grid); row++) {
        if (!read_row(&reader, row))
            return false;
    }
    if (maze_word_next(text, &reader.word) && !word_is(&reader.word, "way"))
        return expected(&reader, "no more rows");
    return maze_check(maze, error);
}
