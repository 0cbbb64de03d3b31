#include "games/maze/course/check.h"

#include "base/utf8.h"
#include "games/maze/course/marked_way.h"
#include "games/maze/formats/printing.h"
#include "games/maze/rules/search.h"

#include <string.h>

static Label square_name(const Maze *maze, Square square) {
    if (square == maze->start || square == maze->finish)
        return format_label(square == maze->start ? "S" : "F");
    return format_label("square %d,%d", maze_col(maze, square), maze_row(maze, square));
}

/* What belongs at a place of the printing, in words. */
static Label place_name(const Maze *maze, int line, int column, char expected) {
    const int col = MIN(column / PRINTED_WIDTH, maze->cols - 1);
    const int row = MIN(line / PRINTED_HEIGHT, maze->rows - 1);
    const char *wall = expected == ' ' ? "the opening" : "the wall";
    if (expected == '+')
        return format_label("a corner");
    if (line % PRINTED_HEIGHT == 0)
        return format_label("%s %s square %d,%d", wall,
                            line / PRINTED_HEIGHT == row ? "above" : "below", col, row);
    if (column % PRINTED_WIDTH == 0)
        return format_label("%s %s of square %d,%d", wall,
                            column / PRINTED_WIDTH == col ? "left" : "right", col, row);
    if (expected == 'S' || expected == 'F')
        return format_label(expected == 'S' ? "the start" : "the finish");
    return format_label("the inside of square %d,%d", col, row);
}

static Label character_name(const char *chars, size_t length) {
    size_t end = 0;
    if (length == 0)
        return format_label("the end of the line");
    const uint32_t character = utf8_next(chars, length, &end);
    if (character == ' ' || character == '\t')
        return format_label(character == ' ' ? "a blank" : "a tab");
    if (character < ' ' || character >= ASCII_END - 1)
        return format_label("the character U+%04X", (unsigned)character);
    return format_label("\"%c\"", (char)character);
}

static bool compare_line(const Maze *maze, int index, Line line, uint8_t *marked, Error *fault) {
    const size_t width = (size_t)maze->cols * PRINTED_WIDTH + 1;
    line = line_trim_end(line);
    for (size_t column = 0; column < width; column++) {
        const char expected = maze_printed_at(maze, index, (int)column);
        const char found = (char)(column < line.length ? line.chars[column] : '\0');
        const bool is_middle = index % PRINTED_HEIGHT == PRINTED_HEIGHT / 2 &&
                               column % PRINTED_WIDTH == PRINTED_WIDTH / 2;
        if (found == '*' && expected == ' ' && is_middle)
            bits_set(marked,
                     maze_square(maze, (int)(column / PRINTED_WIDTH), index / PRINTED_HEIGHT));
        else if (found != expected)
            return error_at_column(fault, line.number, (int)column + 1,
                                   "expected %s for %s, but found %s",
                                   character_name(&expected, 1).text,
                                   place_name(maze, index, (int)column, expected).text,
                                   character_name(line.chars + column, line.length - column).text);
    }
    return line.length == width ||
           error_at_column(fault, line.number, (int)width + 1,
                           "the line should end here, after %s, but goes on with %s",
                           format_counted(maze->cols, "square", "squares").text,
                           character_name(line.chars + width, line.length - width).text);
}

/* `line` is its first, and is left on its last. */
static bool compare_printing(const Maze *maze, const Text *output, Line *line, uint8_t *marked,
                             Error *fault) {
    const int lines = maze->rows * PRINTED_HEIGHT + 1;
    for (int index = 0; index < lines; index++) {
        if (index > 0 && !text_next_line(output, line))
            return error_at_column(
                fault, line->number + 1, 1, "the output ends after %s of the maze, which has %s",
                format_counted(index, "line", "lines").text, format_count(lines).text);
        if (!compare_line(maze, index, *line, marked, fault))
            return false;
    }
    return true;
}

static void describe_way_fault(const Maze *maze, const WayJudgement *way, MazeCheck *check) {
    const Label at = square_name(maze, way->at);
    Error *fault = &check->fault;
    Square beyond = way->at;
    switch (way->verdict) {
    case WAY_CROSSES_WALL:
        beyond = way->beyond;
        error_set(fault, "the way goes through the wall between %s and %s", at.text,
                  square_name(maze, beyond).text);
        break;
    case WAY_BREAKS_OFF: error_set(fault, "the way breaks off at %s, short of F", at.text); break;
    case WAY_STRAY_MARK:
        error_set(fault, "%s is marked, but is not joined to the way", at.text);
        break;
    case WAY_DEAD_END:
        error_set(fault, "%s is marked, but is a dead end: take a mark away when you back up",
                  at.text);
        break;
    case WAY_TANGLED:
        error_set(fault, "the marks fork at %s, and no one way from S to F takes in all of them",
                  at.text);
        break;
    default:
        error_set(fault, "from %s on, the marks touch in too many places to be put in order",
                  at.text);
    }
    fault->line = check->top_line +
                  (maze_row(maze, way->at) + maze_row(maze, beyond) + 1) * PRINTED_HEIGHT / 2;
    fault->column = 1 + (maze_col(maze, way->at) + maze_col(maze, beyond) + 1) * PRINTED_WIDTH / 2;
}

static bool check_way(const Maze *maze, const uint8_t *marked, MazeCheck *check, Error *error) {
    uint32_t marks = 0;
    for (Square square = 0; square < maze_squares(maze); square++)
        marks += bits_get(marked, square);
    WayJudgement way;
    if (marks == 0)
        return true;
    if (!maze_judge_way(maze, marked, &way, error))
        return false;
    check->moves = marks + 1;
    check->faulty = way.verdict != WAY_LEGAL;
    check->legal = way.verdict == WAY_UNDECIDED ? FINDING_NONE
                   : check->faulty              ? FINDING_NO
                                                : FINDING_YES;
    check->shortest = check->faulty                         ? FINDING_NONE
                      : check->moves == check->fewest_moves ? FINDING_YES
                                                            : FINDING_NO;
    if (check->faulty)
        describe_way_fault(maze, &way, check);
    return true;
}

/* As against a prompt or a message of the program's. */
static bool is_drawn(const Line *line) {
    const Line trimmed = line_trim(*line);
    size_t walls = 0;
    for (size_t i = 0; i < trimmed.length; i++)
        walls += trimmed.chars[i] == '+' || trimmed.chars[i] == '|';
    return walls > 1 || (walls == 1 && strchr("+|", trimmed.chars[0]));
}

/* A prompt that waited for a file's name leaves the top wall on its own line, unless the name was
 * typed at a terminal. */
static Line without_prompt(Line line) {
    const char *corner = memchr(line.chars, '+', line.length);
    const Line prompt = line_trim(
        (Line){.chars = line.chars, .length = corner ? (size_t)(corner - line.chars) : 0});
    if (prompt.length == 0 || !strchr(":?>", prompt.chars[prompt.length - 1]))
        return line;
    return (Line){.chars = corner,
                  .length = line.length - (size_t)(corner - line.chars),
                  .number = line.number};
}

/* A program may print the maze first plain and then solved, so every printing is checked. */
static bool check_printings(const Maze *maze, const Text *output, uint8_t *marked, MazeCheck *check,
                            Error *error) {
    for (Line line = {0}; !check->faulty && text_next_line(output, &line);) {
        const Line drawn = is_drawn(&line) ? without_prompt(line) : (Line){0};
        if (drawn.chars != line.chars && line_trim(line).length > 0 && !check->note.message[0])
            error_at(&check->note, line.number, "text that is no part of the maze was passed over");
        if (!drawn.chars)
            continue;
        line = drawn;
        check->top_line = line.number;
        memset(marked, 0, bits_size(maze_squares(maze)));
        check->matches = compare_printing(maze, output, &line, marked, &check->fault);
        check->faulty = !check->matches;
        if (check->faulty)
            check->legal = check->shortest = FINDING_NONE;
        else if (!check_way(maze, marked, check, error))
            return false;
    }
    if (check->top_line == 0) {
        check->faulty = true;
        error_set(&check->fault, "the output has no printing of a maze, which begins with +-----+");
    }
    return true;
}

bool maze_check_output(const Maze *maze, const Text *output, MazeCheck *check, Error *error) {
    if (!maze_is_square(maze))
        return error_set(error, "only a maze of square cells has a printing, and this is a %s maze",
                         GRID_NAMES[maze->grid.kind]);
    MazeSearch search;
    const bool solved = maze_solve(&search, maze, SOLVER_BFS, (Progress){0}, error);
    *check = (MazeCheck){.fewest_moves =
                             search.outcome == SEARCH_FOUND ? (int64_t)search.way.count : -1};
    maze_search_free(&search);
    uint8_t *marked = solved ? bits_new(maze_squares(maze), error) : NULL;
    const bool checked = marked && check_printings(maze, output, marked, check, error);
    free(marked);
    return checked;
}

bool maze_is_like_output(const Maze *maze, const Text *text) {
    for (Line line = {0}; maze_is_square(maze) && text_next_line(text, &line);) {
        int corners = 0;
        for (size_t i = 0; i < line.length; i++)
            corners += line.chars[i] == '+';
        if (is_drawn(&line))
            return corners == maze->cols + 1 && memchr(line.chars, '-', line.length);
    }
    return false;
}

static MazeCheckLine way_verdict(const MazeCheck *check) {
    if (check->legal == FINDING_YES)
        return (MazeCheckLine){.finding = FINDING_YES, .text = {"The way leads from S to F."}};
    if (check->faulty)
        return (MazeCheckLine){.finding = FINDING_NO,
                               .text = format_label(check->legal == FINDING_NO
                                                        ? "The way is not legal."
                                                        : "The way could not be checked.")};
    return (MazeCheckLine){
        .text = format_label(check->fewest_moves < 0 ? "No way is marked, and this maze has none."
                             : check->fewest_moves < 2
                                 ? "No way is marked, and this maze needs no mark."
                                 : "No way is marked.")};
}

int maze_check_verdicts(const MazeCheck *check, MazeCheckLine verdicts[MAZE_CHECK_FINDINGS]) {
    verdicts[0] = (MazeCheckLine){
        .finding = check->matches ? FINDING_YES : FINDING_NO,
        .text = format_label("The printing is %sexact.", check->matches ? "" : "not ")};
    if (!check->matches)
        return 1;
    verdicts[1] = way_verdict(check);
    if (check->shortest == FINDING_NONE)
        return 2;
    const Label moves = format_counted(check->moves, "move", "moves");
    verdicts[2] =
        check->shortest == FINDING_YES
            ? (MazeCheckLine){.finding = FINDING_YES,
                              .text = format_label("It is a shortest way, of %s.", moves.text)}
            : (MazeCheckLine){.text =
                                  format_label("It has %s, and a shortest way has %s.", moves.text,
                                               format_count(check->fewest_moves).text)};
    return MAZE_CHECK_FINDINGS;
}

static void copy_columns(const Line *line, int first, char out[EXCERPT_COLUMNS + 1]) {
    size_t offset = 0;
    for (int column = 0; column < first + EXCERPT_COLUMNS && offset < line->length; column++) {
        const uint32_t character = utf8_next(line->chars, line->length, &offset);
        if (column >= first)
            out[column - first] =
                (char)(character >= ' ' && character < ASCII_END - 1 ? character : '?');
    }
}

MazeExcerpt maze_check_excerpt(const Maze *maze, const Text *output, const MazeCheck *check) {
    const int column = check->fault.column - 1;
    const int first_column = MAX(0, column / PRINTED_WIDTH - 2) * PRINTED_WIDTH;
    MazeExcerpt excerpt = {.first_line =
                               MAX(check->top_line, check->fault.line - EXCERPT_LINES / 2),
                           .column = column - first_column};
    excerpt.row = check->fault.line - excerpt.first_line;
    for (Line line = {0}; text_next_line(output, &line);) {
        const int row = line.number - excerpt.first_line;
        const Line shown = line.number == check->top_line ? without_prompt(line) : line;
        if (row >= 0 && row < EXCERPT_LINES)
            copy_columns(&shown, first_column, excerpt.printed[row]);
    }
    const int columns = MIN(EXCERPT_COLUMNS, maze->cols * PRINTED_WIDTH + 1 - first_column);
    for (int row = 0; row < EXCERPT_LINES; row++) {
        const int index = excerpt.first_line + row - check->top_line;
        for (int i = 0; index <= maze->rows * PRINTED_HEIGHT && i < columns; i++)
            excerpt.expected[row][i] = maze_printed_at(maze, index, first_column + i);
    }
    return excerpt;
}
