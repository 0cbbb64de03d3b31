#include "games/tetris/rules/practice.h"

#include "base/format.h"
#include "base/utf8.h"

#include <string.h>

/* The capital of an ASCII letter, any other ASCII character as it is, and '?' for the rest. */
static char capital(uint32_t codepoint) {
    if (codepoint >= 'a' && codepoint <= 'z')
        return (char)(codepoint - 'a' + 'A');
    return (char)(codepoint < ASCII_END ? codepoint : '?');
}

static Label describe(uint32_t codepoint) {
    if (utf8_is_space(codepoint))
        return format_label("a blank");
    if (codepoint < ' ')
        return format_label("a control character");
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(codepoint, bytes);
    return format_label("\"%s\"", bytes);
}

/* `whole` is the line before it was trimmed, for the column in an error. */
static bool check_letters(const Line *whole, const Line *line, Error *error) {
    for (size_t offset = 0; offset < line->length;) {
        const char *position = line->chars + offset;
        const uint32_t codepoint = utf8_next(line->chars, line->length, &offset);
        const char letter = capital(codepoint);
        if (letter == WELL_EMPTY || letter == WELL_GARBAGE || tetris_brick_kind(letter))
            continue;
        return error_at_column(error, line->number, line_column(whole, position),
                               "%s is not a cell: use . for an empty one, and I, O, T, S, Z, L, J "
                               "or X for a filled one",
                               describe(codepoint).text);
    }
    return true;
}

static bool check_width(const Line *line, int cols, Error *error) {
    if (line->length == (size_t)cols)
        return true;
    return error_at(error, line->number, "this row has %s, but the well has %d columns",
                    format_counted((int64_t)line->length, "cell", "cells").text, cols);
}

static bool push_row(TetrisWell *well, const Line *line, Error *error) {
    char row[WELL_MAX_COLS + 1] = {0};
    for (int col = 0; col < well->cols; col++)
        row[col] = capital((unsigned char)line->chars[col]);
    if (!strchr(row, WELL_EMPTY))
        return error_at(error, line->number, "this row is full: leave a gap in it");
    tetris_well_push_row(well, row);
    return true;
}

bool tetris_practice_read_well(TetrisSetup *setup, const Text *text, Error *error) {
    TetrisWell well;
    tetris_well_init(&well, setup->well.rows, setup->well.cols);
    int rows = 0;
    for (Line whole = {0}; text_next_line(text, &whole);) {
        const Line line = line_trim(whole);
        if (line.length == 0)
            continue;
        if (!check_letters(&whole, &line, error) || !check_width(&line, well.cols, error))
            return false;
        if (++rows > well.rows)
            return error_at(error, line.number, "this is row %d, but the well has only %d rows",
                            rows, well.rows);
        if (!push_row(&well, &line, error))
            return false;
    }
    if (rows == 0)
        return error_set(
            error, "there are no rows here: write the bottom rows of the well, like XXXX.XXXXX");
    setup->well = well;
    return true;
}

bool tetris_practice_read_bricks(TetrisSetup *setup, const char *letters, Error *error) {
    char bricks[sizeof setup->bricks] = {0};
    const size_t length = strlen(letters);
    int count = 0;
    for (size_t offset = 0; offset < length;) {
        const uint32_t codepoint = utf8_next(letters, length, &offset);
        if (codepoint == ',' || utf8_is_space(codepoint))
            continue;
        if (!tetris_brick_kind(capital(codepoint)))
            return error_set(error, "%s is not a brick: the bricks are I, O, T, S, Z, L and J",
                             describe(codepoint).text);
        if (count == TETRIS_MAX_GIVEN_BRICKS)
            return error_set(error, "at most %s bricks can be given", format_count(count).text);
        bricks[count++] = capital(codepoint);
    }
    if (count == 0)
        return error_set(error, "no bricks are named: the bricks are I, O, T, S, Z, L and J");
    memcpy(setup->bricks, bricks, sizeof bricks);
    return true;
}
