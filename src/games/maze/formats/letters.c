#include "games/maze/formats/letters.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/maze/formats/words.h"

#include <string.h>

enum { LEFT_WALL = 1, BOTTOM_WALL = 2, NO_LETTER = -1 };
enum { HYPHEN = 0x2010, EN_DASH = 0x2013, EM_DASH = 0x2014, LAST_DASH = 0x2015, ELLIPSIS = 0x2026, MINUS = 0x2212 };
enum { ELLIPSIS_SQUARES = 3, WORDS_TO_SNIFF = 12 };

/* Word processors turn one, two or three hyphens into a dash, each in its own way. These are the squares that a dash
 * may stand for. They only grow, so the readings that give a row its proper length all agree. */
typedef struct {
    size_t en, em;
} Dashes;
static const Dashes DASH_READINGS[] = {{1, 1}, {1, 2}, {2, 2}, {2, 3}};

typedef struct {
    const Text *text;
    MazeWord word;
    Maze *maze;
    Error *error;
} Reader;

static int walls_of(uint32_t letter) {
    if (letter == 'L' || letter == 'l') return LEFT_WALL | BOTTOM_WALL;
    if (letter == '|') return LEFT_WALL;
    if (letter == '_') return BOTTOM_WALL;
    const bool dash = letter == '-' || letter == MINUS || (letter >= HYPHEN && letter <= LAST_DASH);
    return dash || letter == '.' || letter == ELLIPSIS ? 0 : NO_LETTER;
}

static size_t squares_of(uint32_t letter, Dashes dashes) {
    if (letter == EN_DASH) return dashes.en;
    if (letter == EM_DASH) return dashes.em;
    return letter == ELLIPSIS ? ELLIPSIS_SQUARES : 1;
}

static uint32_t next_letter(const MazeWord *word, size_t *offset) {
    const unsigned char byte = (unsigned char)word->chars[*offset];
    if (byte >= ASCII_END) return utf8_next(word->chars, word->length, offset);
    ++*offset;
    return byte;
}

/* The offset of the first character that is no wall letter, or the word's length. */
static size_t measure_row(const MazeWord *word, Dashes dashes, size_t *squares) {
    size_t count = 0, valid = 0;
    for (size_t offset = 0; offset < word->length; valid = offset) {
        const uint32_t letter = next_letter(word, &offset);
        if (walls_of(letter) == NO_LETTER) break;
        count += squares_of(letter, dashes);
    }
    *squares = count;
    return valid;
}

/* Places the error that has just been set at a byte of the current word. */
static bool blame(const Reader *reader, size_t offset) { return maze_word_blame(&reader->word, offset, reader->error); }

static bool read_number(Reader *reader, const char *what, int64_t *value) {
    const MazeWord *word = &reader->word;
    if (!maze_word_next(reader->text, &reader->word)) {
        error_set(reader->error, "the %s is missing: a maze begins with its columns and rows, its start and its finish",
                  what);
    } else if (string_to_int(word->chars, word->length, value)) {
        return true;
    } else if (strspn(word->chars, "0123456789") == word->length) {
        error_set(reader->error, "the %s, %s, is too large", what, maze_word_excerpt(word).text);
    } else {
        error_set(reader->error, "the %s must be a whole number, not \"%s\"", what, maze_word_excerpt(word).text);
    }
    return blame(reader, 0);
}

static bool read_side(Reader *reader, const char *what, int64_t *value) {
    if (!read_number(reader, what, value)) return false;
    if (*value > 0) return true;
    error_set(reader->error, "the %s must be at least 1, not %s", what, maze_word_excerpt(&reader->word).text);
    return blame(reader, 0);
}

static bool read_size(Reader *reader, int limit) {
    int64_t cols = 0, rows = 0;
    if (!read_side(reader, "number of columns", &cols)) return false;
    const MazeWord first = reader->word;
    if (!read_side(reader, "number of rows", &rows)) return false;
    if (!maze_check_size(cols, rows, limit, reader->error)) return maze_word_blame(&first, 0, reader->error);
    return maze_create(reader->maze, (int)cols, (int)rows, reader->error);
}

static bool read_coordinate(Reader *reader, const char *place, const char *axis, int count, int *value) {
    int64_t number = 0;
    if (!read_number(reader, format_label("%s of the %s", axis, place).text, &number)) return false;
    if (number < 0 || number >= count) {
        error_set(reader->error, "the %s is outside the maze: its %s is %s, but %ss run from 0 to %d", place, axis,
                  maze_word_excerpt(&reader->word).text, axis, count - 1);
        return blame(reader, 0);
    }
    *value = (int)number;
    return true;
}

static bool read_place(Reader *reader, const char *place, Square *square) {
    int col = 0, row = 0;
    if (!read_coordinate(reader, place, "column", reader->maze->cols, &col)) return false;
    if (!read_coordinate(reader, place, "row", reader->maze->rows, &row)) return false;
    *square = maze_square(reader->maze, col, row);
    return true;
}

/* The character at an offset in the current word. */
static Label letter_at(const Reader *reader, size_t offset) {
    size_t end = offset;
    const uint32_t letter = next_letter(&reader->word, &end);
    if (letter < ' ') return format_label("control character %u", (unsigned)letter);
    return format_label("\"%.*s\"", (int)(end - offset), reader->word.chars + offset);
}

static bool refuse_length(const Reader *reader, size_t squares) {
    size_t offset = 0;
    for (int col = 0; col < reader->maze->cols && offset < reader->word.length; col++) {
        next_letter(&reader->word, &offset);
    }
    error_set(reader->error, "this row has %s, but the header says %s",
              format_counted((int64_t)squares, "square", "squares").text,
              format_counted(reader->maze->cols, "column", "columns").text);
    return blame(reader, offset);
}

/* Checks the row's letters and length, and finds what its dashes stand for. */
static bool check_row(const Reader *reader, Dashes *dashes) {
    const size_t cols = (size_t)reader->maze->cols;
    size_t written = 0;
    const size_t valid = measure_row(&reader->word, DASH_READINGS[0], &written);
    if (valid < reader->word.length) {
        error_set(reader->error, "%s is not a wall letter: use L, |, _ or -", letter_at(reader, valid).text);
        return blame(reader, valid);
    }
    size_t squares = written;
    *dashes = DASH_READINGS[0];
    for (int i = 1; squares < cols && i < COUNT_OF(DASH_READINGS); i++) {
        *dashes = DASH_READINGS[i];
        measure_row(&reader->word, *dashes, &squares);
    }
    return squares == cols || refuse_length(reader, written);
}

static bool refuse_gap(const Reader *reader, size_t offset, const char *rule) {
    error_set(reader->error, "%s, not %s", rule, letter_at(reader, offset).text);
    return blame(reader, offset);
}

static bool read_row(const Reader *reader, int row) {
    Dashes dashes = DASH_READINGS[0];
    if (!check_row(reader, &dashes)) return false;
    Maze *maze = reader->maze;
    Square square = maze_square(maze, 0, row);
    for (size_t offset = 0; offset < reader->word.length;) {
        const size_t at = offset;
        const uint32_t letter = next_letter(&reader->word, &offset);
        const int walls = walls_of(letter);
        if (at == 0 && !(walls & LEFT_WALL)) {
            return refuse_gap(reader, at, "a row must begin with L or | to close the left wall");
        }
        if (row == maze->rows - 1 && !(walls & BOTTOM_WALL)) {
            return refuse_gap(reader, at, "the last row must have only L and _ to close the bottom wall");
        }
        for (size_t left = squares_of(letter, dashes); left > 0; left--, square++) {
            if (!(walls & LEFT_WALL)) maze_carve(maze, square, MAZE_WEST);
            if (!(walls & BOTTOM_WALL)) maze_carve(maze, square, MAZE_SOUTH);
        }
    }
    return true;
}

static bool is_row(const MazeWord *word) {
    size_t squares = 0, offset = 0;
    return measure_row(word, DASH_READINGS[0], &squares) == word->length &&
           (walls_of(next_letter(word, &offset)) & LEFT_WALL);
}

static bool refuse_extra(const Reader *reader, const MazeWord *word) {
    const Label rows = format_counted(reader->maze->rows, "row", "rows");
    if (is_row(word)) error_set(reader->error, "too many rows: the header says %s, and this is one more", rows.text);
    else
        error_set(reader->error, "too many rows: the header says %s, but \"%s\" follows", rows.text,
                  maze_word_excerpt(word).text);
    return maze_word_blame(word, 0, reader->error);
}

static bool read_rows(Reader *reader) {
    const int rows = reader->maze->rows;
    for (int row = 0; row < rows; row++) {
        if (!maze_word_next(reader->text, &reader->word)) {
            error_set(reader->error, "too few rows: the header says %s, but the file ends after %s",
                      format_counted(rows, "row", "rows").text, format_count(row).text);
            return blame(reader, 0);
        }
        /* A row with another after it was not meant as the last, so its open floor is not the mistake. */
        MazeWord extra = reader->word;
        const bool has_extra = row == rows - 1 && maze_word_next(reader->text, &extra);
        Dashes dashes;
        if (has_extra && is_row(&extra)) return check_row(reader, &dashes) && refuse_extra(reader, &extra);
        if (!read_row(reader, row)) return false;
        if (has_extra) return refuse_extra(reader, &extra);
    }
    return true;
}

bool maze_letters_read(const Text *text, int limit, Maze *maze, Error *error) {
    *maze = (Maze){0};
    Reader reader = {.text = text, .maze = maze, .error = error};
    const bool read = read_size(&reader, limit) && read_place(&reader, "start", &maze->start) &&
                      read_place(&reader, "finish", &maze->finish) && read_rows(&reader);
    if (!read) maze_free(maze);
    return read;
}

MazeLikeness maze_letters_likeness(const Text *text) {
    bool begins_with_number = false, has_row = false;
    MazeWord word = {0};
    for (int i = 0; i < WORDS_TO_SNIFF && maze_word_next(text, &word); i++) {
        int64_t number = 0;
        if (i == 0) begins_with_number = string_to_int(word.chars, word.length, &number);
        has_row |= is_row(&word) && (begins_with_number || word.length > 2);
    }
    if (begins_with_number && has_row) return LIKENESS_CLEAR;
    return begins_with_number || has_row ? LIKENESS_SOME : LIKENESS_NONE;
}
