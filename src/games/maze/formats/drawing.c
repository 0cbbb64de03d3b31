#include "games/maze/formats/drawing.h"

#include "games/maze/formats/drawing_frame.h"
#include "games/maze/formats/ends.h"

#include <ctype.h>
#include <string.h>

enum {
    PRINTED_PITCH = 6,
    PRINTED_BAND = 3,
};

typedef struct {
    MazeSheet sheet;
    MazeFrame frame;
    MazeReading *reading;
    Maze *maze;
    MazeEnds ends;
    SquareList outer_marks[2]; /* finishes and starts that label a gap from outside */
    Line above;                /* the line before the drawing */
    Line below;                /* and the one after it */
    Line first_inner;          /* of the current band */
    size_t inner_lines;
    int row;
    bool warned;
    Error *error;
} Reader;

static size_t post_column(const Reader *reader, int col) {
    return reader->frame.left + (size_t)col * reader->frame.pitch;
}

static bool refuse(const Reader *reader, const Line *line, size_t column, const char *why) {
    return error_at_column(reader->error, line->number, (int)column + 1, "%s %s",
                           maze_sheet_quote(maze_sheet_at(line, column)).text, why);
}

static bool refuse_misaligned(const Reader *reader, const Line *line, size_t column) {
    const int first = (int)reader->frame.left + 1;
    const int last = (int)post_column(reader, reader->maze->cols) + 1;
    const Label why =
        format_label("is out of line: walls stand every %d characters, from column %d to %d",
                     (int)reader->frame.pitch, first, last);
    return refuse(reader, line, column, why.text);
}

static bool is_letter(char character) {
    return isalpha((unsigned char)character);
}

static bool is_start_mark(char character) {
    return character == 'S' || character == 's';
}

static bool is_mark(char character) {
    return character != '\0' && strchr("SFEGsfeg", character);
}

/* A word such as END counts by its first letter. Whatever else is no wall is taken for a drawn
 * solution. */
static bool read_character(Reader *reader, const Line *line, size_t column, Square square) {
    const char character = line->chars[column];
    const char before = maze_sheet_at(line, column - 1);
    const bool after_post = (column - reader->frame.left) % reader->frame.pitch == 1;
    if (is_letter(before) && !after_post && !(is_start_mark(before) && character == 'F'))
        return true;
    if (is_mark(character))
        return maze_ends_mark(&reader->ends, square, is_start_mark(character), line, column,
                              reader->error);
    if (isalnum((unsigned char)character) && !strchr("oOvVxX", character) && !reader->warned) {
        reader->warned = true;
        error_at_column(
            maze_warning(reader->reading), line->number, (int)column + 1,
            "\"%c\" marks neither the start (S) nor the finish (F, E or G), and was passed over",
            character);
    }
    return true;
}

/* A word beside the drawing that reaches into those columns, and begins with a mark. E is a
 * finish, as in Exit and End, unless the word goes on as Entry or Entrance does. */
static void read_label(Reader *reader, const Line *line, size_t first, size_t end, Square square) {
    for (size_t column = first; column < end && column < line->length; column++) {
        if (!is_letter(line->chars[column]))
            continue;
        while (is_letter(maze_sheet_at(line, column - 1)))
            column--;
        const char letter = line->chars[column];
        const bool entry = strncmp(line->chars + column + 1, "nt", 2) == 0 ||
                           strncmp(line->chars + column + 1, "NT", 2) == 0;
        if (is_mark(letter))
            ARRAY_PUSH(&reader->outer_marks[is_start_mark(letter) || entry], square);
        return;
    }
}

/* A wall or a post outside the frame means that a line has slipped sideways. An o within a word
 * is no post. */
static bool check_margins(const Reader *reader, const Line *line, bool walls) {
    const size_t right = post_column(reader, reader->maze->cols);
    for (size_t column = 0; column < line->length; column++) {
        if (column == reader->frame.left)
            column = right + 1;
        const char character = maze_sheet_at(line, column);
        const bool post =
            walls && maze_is_post(character) && !is_letter(maze_sheet_at(line, column - 1));
        if (character == '|' || post)
            return refuse_misaligned(reader, line, column);
    }
    return true;
}

/* Reads the stretch of a wall line between two posts. It is a wall if it is all dashes, or drawn as
 * the top wall is. */
static bool read_horizontal(Reader *reader, const Line *line, int col, bool *wall) {
    const size_t first = post_column(reader, col) + 1;
    const size_t width = reader->frame.pitch - 1;
    const Square square = maze_square(reader->maze, col, MIN(reader->row, reader->maze->rows - 1));
    size_t dashes = 0;
    bool like_top = true;
    for (size_t column = first; column < first + width && column < line->length; column++) {
        const char character = line->chars[column];
        like_top &=
            character == maze_sheet_at(&reader->frame.top, reader->frame.left + 1 + column - first);
        dashes += character == '-';
        if (character == '-' || character == ' ')
            continue;
        if (character == '+' || character == '|')
            return refuse_misaligned(reader, line, column);
        if (!read_character(reader, line, column, square))
            return false;
    }
    *wall = dashes > 0;
    if (dashes == 0 || dashes == width || (like_top && maze_sheet_at(line, first) == ' '))
        return true;
    return error_at_column(reader->error, line->number, (int)first + 1,
                           "this is only part of a wall: a whole one is %s long",
                           format_counted((int64_t)width, "dash", "dashes").text);
}

static bool read_wall_line(Reader *reader, const Line *line) {
    Maze *maze = reader->maze;
    for (int col = 0; col <= maze->cols; col++) {
        const char post = maze_sheet_at(line, post_column(reader, col));
        if (!maze_is_post(post) && !strchr(" -|.*", post) && !is_mark(post)) {
            return refuse(reader, line, post_column(reader, col),
                          "stands where a post (+ or o) belongs");
        }
    }
    if (line->length <= post_column(reader, maze->cols - 1)) {
        return error_at_column(reader->error, line->number, (int)line->length + 1,
                               "this line of posts ends too soon");
    }
    for (int col = 0; col < maze->cols; col++) {
        bool wall = false;
        if (!read_horizontal(reader, line, col, &wall))
            return false;
        if (wall)
            continue;
        const Square square = maze_square(maze, col, MIN(reader->row, maze->rows - 1));
        if (reader->row > 0 && reader->row < maze->rows) {
            maze_carve(maze, square, MAZE_NORTH);
            continue;
        }
        maze_ends_gap(&reader->ends, square);
        read_label(reader, reader->row == 0 ? &reader->above : &reader->below,
                   post_column(reader, col) + 1, post_column(reader, col + 1), square);
    }
    return check_margins(reader, line, true);
}

/* The band's first line gives the vertical walls, and the others must agree. */
static bool read_vertical(Reader *reader, const Line *line, int col) {
    Maze *maze = reader->maze;
    const size_t column = post_column(reader, col);
    const char character = maze_sheet_at(line, column);
    const bool first = reader->inner_lines == 0;
    const bool outer = col == 0 || col == maze->cols;
    if (!first && (character == '|') != (maze_sheet_at(&reader->first_inner, column) == '|')) {
        return error_at_column(
            reader->error, line->number, (int)column + 1,
            "the wall here is drawn on only some lines of its row: compare line %d",
            reader->first_inner.number);
    }
    if (character == '|')
        return true;
    const Square square = maze_square(maze, MIN(col, maze->cols - 1), reader->row);
    if (character != ' ' && !is_mark(character) && !strchr("*.oOxX<>-=~#@", character) &&
        !is_letter(maze_sheet_at(line, column - 1))) {
        return refuse(reader, line, column, "stands where a wall (|) or an opening belongs");
    }
    if (first && outer)
        maze_ends_gap(&reader->ends, square);
    else if (first)
        maze_carve(maze, square, MAZE_WEST);
    if (outer)
        read_label(reader, line, col == 0 ? 0 : column + 1, col == 0 ? column : line->length,
                   square);
    return !is_mark(character) || read_character(reader, line, column, square);
}

static bool read_inner_line(Reader *reader, const Line *line) {
    const Maze *maze = reader->maze;
    if (reader->row >= maze->rows)
        return error_at(reader->error, line->number,
                        "this row has no line of posts below it to close the maze");
    for (int col = 0; col <= maze->cols; col++) {
        if (!read_vertical(reader, line, col))
            return false;
        const size_t end = col < maze->cols ? MIN(post_column(reader, col + 1), line->length) : 0;
        for (size_t column = post_column(reader, col) + 1; column < end; column++) {
            if (line->chars[column] == ' ')
                continue;
            if (line->chars[column] == '|')
                return refuse_misaligned(reader, line, column);
            if (!read_character(reader, line, column, maze_square(maze, col, reader->row)))
                return false;
        }
    }
    if (reader->inner_lines++ == 0)
        reader->first_inner = *line;
    return check_margins(reader, line, false);
}

/* Once its floor has been read: a square that is walled in and filled with # is solid. */
static bool find_solid_squares(const Reader *reader, int row) {
    Maze *maze = reader->maze;
    if (!memchr(reader->first_inner.chars, '#', reader->first_inner.length))
        return true;
    for (int col = 0; col < maze->cols; col++) {
        const Square square = maze_square(maze, col, row);
        if (maze_sheet_at(&reader->first_inner, post_column(reader, col) + 1) != '#')
            continue;
        if (maze_links_at(maze, maze->open, square) == 0 &&
            !maze_make_solid(maze, square, reader->error))
            return false;
    }
    return true;
}

/* An empty line is a row with a gap at each end, unless it has no way up or down: then it parts two
 * drawings. */
static bool check_empty_row(const Reader *reader, int row) {
    const Maze *maze = reader->maze;
    if (reader->first_inner.length > 0 || row == 0 || row == maze->rows - 1)
        return true;
    for (int col = 0; col < maze->cols; col++) {
        if (maze_links_at(maze, maze->open, maze_square(maze, col, row)) &
            (1U << MAZE_NORTH | 1U << MAZE_SOUTH))
            return true;
    }
    return error_at(reader->error, reader->first_inner.number + 1,
                    "a second drawing begins here, but a file holds one maze");
}

static bool end_band(Reader *reader, const Line *floor) {
    if (reader->inner_lines == 0 &&
        !read_inner_line(reader,
                         &(Line){.chars = floor->chars, .length = 0, .number = floor->number - 1}))
        return false;
    if (reader->first_inner.length > 0 && reader->inner_lines != reader->frame.band) {
        return error_at(reader->error, reader->first_inner.number,
                        "this row is %s high, but another is %d: a line may be missing",
                        format_counted((int64_t)reader->inner_lines, "line", "lines").text,
                        (int)reader->frame.band);
    }
    reader->inner_lines = 0;
    reader->row++;
    return read_wall_line(reader, floor) && check_empty_row(reader, reader->row - 1) &&
           find_solid_squares(reader, reader->row - 1);
}

static void find_neighboring_lines(Reader *reader) {
    for (Line line = {0}; text_next_line(&reader->sheet.text, &line);) {
        if (line.number == reader->frame.top.number - 1)
            reader->above = line;
        if (line.number == reader->frame.last_line + 1)
            reader->below = line;
    }
}

static bool read_lines(Reader *reader) {
    const MazeFrame *frame = &reader->frame;
    find_neighboring_lines(reader);
    bool read = read_wall_line(reader, &frame->top);
    for (Line line = frame->top;
         read && line.number < frame->last_line && text_next_line(&reader->sheet.text, &line);) {
        if (maze_is_wall_line(frame, &line))
            read = end_band(reader, &line);
        else if (!maze_sheet_is_blank(&line))
            read = read_inner_line(reader, &line);
    }
    return read;
}

static bool place_ends(Reader *reader) {
    MazeEnds *ends = &reader->ends;
    const MazeFrame *frame = &reader->frame;
    const SquareList *finishes = &reader->outer_marks[0];
    const SquareList *starts = &reader->outer_marks[1];
    if (ends->start == NO_SQUARE && starts->count == 1)
        ends->start = starts->items[0];
    if (ends->finishes.count == 0 && finishes->count == 1)
        ARRAY_PUSH(&ends->finishes, finishes->items[0]);

    /* Quadrille prints a lone S where the start is the finish. */
    const bool printed =
        frame->pitch == PRINTED_PITCH && frame->band == PRINTED_BAND && !frame->round_posts;
    if (printed && ends->start != NO_SQUARE && ends->finishes.count == 0 && ends->gap_count == 0) {
        ARRAY_PUSH(&ends->finishes, ends->start);
        if (maze_squares(reader->maze) > 1)
            error_set(maze_warning(reader->reading), "only S is marked, so it is the finish too");
    }
    if (starts->count + finishes->count == 0) {
        maze_sheet_warn_of_rest(&reader->sheet, frame->top.number, frame->last_line,
                                reader->reading);
    }
    return maze_ends_settle(ends, frame->round_posts ? ENDS_MICROMOUSE : ENDS_IN_CORNERS,
                            reader->reading, reader->error);
}

bool maze_drawing_read(const Text *text, MazeReading *reading, Error *error) {
    Reader reader = {
        .reading = reading, .maze = &reading->maze, .ends = MAZE_NO_ENDS, .error = error};
    const MazeFrame *frame = &reader.frame;
    maze_sheet_open(&reader.sheet, text, true);
    const bool read = maze_frame_find(&reader.sheet, &reader.frame, error) &&
                      maze_check_size(frame->cols, frame->rows, reading->limit, error) &&
                      maze_create(reader.maze, (int)frame->cols, (int)frame->rows, error) &&
                      read_lines(&reader) && place_ends(&reader);
    if (read)
        maze_ends_warn_of_gaps(&reader.ends, reading);
    for (int i = 0; i < COUNT_OF(reader.outer_marks); i++)
        ARRAY_FREE(&reader.outer_marks[i]);
    maze_ends_free(&reader.ends);
    maze_sheet_free(&reader.sheet);
    return read;
}

MazeLikeness maze_drawing_likeness(const Text *text) {
    MazeSheet sheet;
    MazeLikeness likeness = LIKENESS_NONE;
    maze_sheet_open(&sheet, text, false);
    for (Line line = {0}; likeness == LIKENESS_NONE && text_next_line(&sheet.text, &line);) {
        if (maze_is_outer_line(&line) && memchr(line.chars, '-', line.length))
            likeness = LIKENESS_CLEAR;
    }
    maze_sheet_free(&sheet);
    return likeness;
}
