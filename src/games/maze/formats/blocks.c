#include "games/maze/formats/blocks.h"

#include "games/maze/formats/ends.h"
#include "games/maze/formats/sheet.h"

#include <ctype.h>

/* The rarer marks can spell a word, so a line that has them may still be a remark. */
static const char USUAL[] = "# .*SAFEB";
static const char ALPHABET[] = "# .*SAFEBGsfeg";
enum {
    SHORTEST_WORD = 3,
    NARROWEST_SPACED = 7,
};

/* Where the squares are in the sheet. */
typedef struct {
    Line top;
    int last_line;
    size_t left;     /* the column of the first square */
    size_t right;    /* the column after the last */
    size_t col_step; /* columns from one square to the next */
    int line_step;   /* and lines */
} Layout;

static bool has(const Line *line, char character) {
    return memchr(line->chars, character, line->length) != NULL;
}

/* A title, a comment or a line of numbers, as against a row with a typing mistake. */
static bool is_remark(const Line *line) {
    if (maze_sheet_is_made_of(line, USUAL))
        return false;
    int run = 0;
    for (size_t i = 0; i < line->length && run < SHORTEST_WORD; i++) {
        run = isalpha((unsigned char)line->chars[i]) ? run + 1 : 0;
    }
    return run == SHORTEST_WORD ||
           (!has(line, '#') && !has(line, '.') && !maze_sheet_is_made_of(line, ALPHABET));
}

static bool is_row(const Line *line) {
    return !maze_sheet_is_blank(line) && !is_remark(line);
}

/* What the rows have in common. */
typedef struct {
    size_t indent;  /* the least */
    size_t trimmed; /* the greatest length without the blanks at the end */
    size_t length;  /* the greatest with them */
    int rows;
    int walled_left;    /* rows with # at that indent */
    int walled_right;   /* rows with # at that trimmed length */
    bool dotted;        /* some row has a dot */
    bool marked;        /* some row has a start */
    bool spaced_out;    /* every other column is blank */
    bool double_spaced; /* every other line is */
} Survey;

static void survey_row(Survey *survey, const Line *line) {
    const size_t indent = maze_sheet_indent(line);
    const size_t trimmed = line_trim_end(*line).length;
    if (indent < survey->indent)
        survey->walled_left = 0;
    if (trimmed > survey->trimmed)
        survey->walled_right = 0;
    survey->indent = MIN(survey->indent, indent);
    survey->trimmed = MAX(survey->trimmed, trimmed);
    survey->length = MAX(survey->length, line->length);
    survey->walled_left += maze_sheet_at(line, survey->indent) == '#';
    survey->walled_right += maze_sheet_at(line, survey->trimmed - 1) == '#';
    survey->dotted |= has(line, '.');
    survey->marked |= has(line, 'S') || has(line, 'A') || has(line, 's');
    for (size_t i = indent; survey->spaced_out && i < trimmed; i++) {
        survey->spaced_out = line->chars[i] == ' ' || (i - survey->indent) % 2 == 0;
    }
    survey->rows++;
}

/* Lines of blanks next to the first or last row, and exactly as wide as the maze, are rows of open
 * squares. */
static void take_in_blank_rows(const MazeSheet *sheet, Layout *layout) {
    Line first = {0}; /* of the current run of such lines */
    for (Line line = {0}; text_next_line(&sheet->text, &line);) {
        if (line.number == layout->top.number && first.chars)
            layout->top = first;
        if (line.length != layout->right || !maze_sheet_is_blank(&line))
            first = (Line){0};
        else if (line.number == layout->last_line + 1)
            layout->last_line++;
        else if (!first.chars)
            first = line;
    }
}

/* Blanks round the rows are open squares, unless they lie outside an outer wall (most rows end
 * in # on that side) or dots stand for open squares. Every other column or line being blank is
 * taken for spacing, but only in a maze too large for that to be chance. */
static Layout find_layout(const MazeSheet *sheet) {
    Layout layout = {0};
    Survey survey = {.indent = SIZE_MAX, .spaced_out = true, .double_spaced = true};
    for (Line line = {0}; text_next_line(&sheet->text, &line);) {
        if (!is_row(&line))
            continue;
        if (!layout.top.chars)
            layout.top = line;
        else
            survey.double_spaced &= line.number == layout.last_line + 2;
        layout.last_line = line.number;
        survey_row(&survey, &line);
    }
    const bool has_left_wall = 2 * survey.walled_left > survey.rows;
    const bool has_right_wall = 2 * survey.walled_right > survey.rows;
    layout.left = survey.dotted || has_left_wall ? survey.indent : 0;
    layout.right = survey.dotted || has_right_wall ? survey.trimmed : survey.length;
    const size_t width = survey.trimmed - survey.indent;
    const bool spaced = survey.spaced_out && (survey.dotted || width >= NARROWEST_SPACED);
    layout.col_step = spaced && survey.rows > 1 && width > 1 ? 2 : 1;
    layout.line_step = survey.double_spaced && survey.rows > 2 ? 2 : 1;
    const bool as_typed =
        !survey.dotted && layout.left == 0 && layout.col_step == 1 && layout.line_step == 1;
    if (as_typed && (survey.marked || !has_left_wall))
        take_in_blank_rows(sheet, &layout);
    return layout;
}

static bool read_row(const Layout *layout, const Line *line, Maze *maze, MazeEnds *ends,
                     Error *error) {
    const int row = (line->number - layout->top.number) / layout->line_step;
    const size_t stray = strspn(line->chars, ALPHABET);
    if (stray < line->length) {
        return error_at_column(
            error, line->number, (int)stray + 1,
            "%s is not a block: use # for solid, a space or . for open, S for the start and F for "
            "the finish",
            maze_sheet_quote(line->chars[stray]).text);
    }
    for (int col = 0; col < maze->cols; col++) {
        const size_t column = layout->left + (size_t)col * layout->col_step;
        const char block = maze_sheet_at(line, column);
        const Square square = maze_square(maze, col, row);
        if (block == '#' && !maze_make_solid(maze, square, error))
            return false;
        if (block >= 'A' &&
            !maze_ends_mark(ends, square, strchr("SAs", block) != NULL, line, column, error))
            return false;
    }
    return true;
}

static bool read_sheet(const MazeSheet *sheet, MazeEnds *ends, MazeReading *reading, Error *error) {
    const Layout layout = find_layout(sheet);
    if (!layout.top.chars)
        return error_set(error, "there is no row of blocks");
    const int64_t cols =
        (int64_t)((layout.right - layout.left + layout.col_step - 1) / layout.col_step);
    const int rows = (layout.last_line - layout.top.number) / layout.line_step + 1;
    Maze *maze = &reading->maze;
    if (!maze_check_size(cols, rows, reading->limit, error) ||
        !maze_create(maze, (int)cols, rows, error))
        return false;
    maze_open_all(maze);
    int blank_line = 0;
    Line line = layout.top;
    do {
        if (!read_row(&layout, &line, maze, ends, error))
            return false;
        if (line.length == 0 && layout.line_step == 1 && blank_line == 0)
            blank_line = line.number;
    } while (line.number < layout.last_line && text_next_line(&sheet->text, &line));
    if (blank_line)
        error_at(maze_warning(reading), blank_line,
                 "this empty line was read as a row of open squares");
    if (layout.col_step > 1)
        error_set(maze_warning(reading), "every other column is blank, and was taken for spacing");
    if (layout.line_step > 1)
        error_set(maze_warning(reading), "every other line is blank, and was taken for spacing");
    maze_sheet_warn_of_rest(sheet, layout.top.number, layout.last_line, reading);
    maze_ends_find_gaps(ends, maze);
    return maze_ends_settle(ends, ENDS_IN_CORNERS, reading, error);
}

bool maze_blocks_read(const Text *text, MazeReading *reading, Error *error) {
    MazeSheet sheet;
    MazeEnds ends = MAZE_NO_ENDS;
    maze_sheet_open(&sheet, text, true);
    const bool read = read_sheet(&sheet, &ends, reading, error);
    maze_ends_free(&ends);
    maze_sheet_free(&sheet);
    return read;
}

/* A program's comments can be rows of # too, so most of the text must be rows. */
MazeLikeness maze_blocks_likeness(const Text *text) {
    MazeSheet sheet;
    size_t in_rows = 0;
    size_t elsewhere = 0;
    bool telling = false;
    maze_sheet_open(&sheet, text, false);
    for (Line line = {0}; text_next_line(&sheet.text, &line);) {
        if (maze_sheet_is_blank(&line))
            continue;
        const bool remark = is_remark(&line);
        const bool pure = !remark && maze_sheet_is_made_of(&line, ALPHABET);
        in_rows += pure;
        elsewhere += remark;
        telling |= pure && (has(&line, '#') || has(&line, 'S') || has(&line, 'A'));
    }
    maze_sheet_free(&sheet);
    if (!telling)
        return LIKENESS_NONE;
    return in_rows > elsewhere ? LIKENESS_CLEAR : LIKENESS_SOME;
}

bool maze_blocks_can_hold(const Maze *maze) {
    if (maze->start == maze->finish || !maze_has_solid(maze))
        return false;
    Maze open;
    if (!maze_copy(&open, maze, NULL))
        return false;
    maze_open_all(&open);
    const bool same = maze_equal(maze, &open);
    maze_free(&open);
    return same;
}

static const char *block_of(const Maze *maze, Square square) {
    if (square == maze->start)
        return "S";
    if (square == maze->finish)
        return "F";
    return maze_is_solid(maze, square) ? "#" : ".";
}

void maze_blocks_write(const Maze *maze, MazeSink *sink) {
    for (int row = 0; maze_sink_row(sink, row, maze->rows); row++) {
        for (int col = 0; col < maze->cols; col++) {
            const Square square = maze_square(maze, col, row);
            maze_sink_put(sink, block_of(maze, square), 1);
        }
        maze_sink_put(sink, "\n", 1);
    }
    maze_sink_flush(sink);
}
