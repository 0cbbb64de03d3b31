#include "games/maze/formats/letters.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/maze/formats/words.h"

#include <string.h>

enum {
    VERTICAL_WALL = 1,
    HORIZONTAL_WALL = 2,
    BOTH_WALLS = 3,
    NO_LETTER = -1,
};
enum {
    HYPHEN = 0x2010,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    LAST_DASH = 0x2015,
    ELLIPSIS = 0x2026,
    MINUS = 0x2212,
};
enum {
    ELLIPSIS_SQUARES = 3,
    HEADER_WORDS = 6,
    WORDS_TO_SNIFF = 12,
    MOST_TITLE_WORDS = 200,
};

/* Word processors turn one, two or three hyphens into a dash, each in its own way. These are the
 * squares that a dash may stand for. They only grow, so the readings that give a row its proper
 * length all agree. */
typedef struct {
    size_t en;
    size_t em;
} Dashes;
static const Dashes DASH_READINGS[] = {
    {.en = 1, .em = 1}, {.en = 1, .em = 2}, {.en = 2, .em = 2}, {.en = 2, .em = 3}};

typedef struct {
    int8_t walls[ASCII_END]; /* for each of its letters, 1 + the walls that it stands for */
    MazeDirection vertical;
    MazeDirection horizontal;
    const char *letters;
    const char *side_rule;
    const char *end_rule;
} Alphabet;

static const Alphabet LEFT_BOTTOM = {
    .walls = {['L'] = 1 + BOTH_WALLS,
              ['l'] = 1 + BOTH_WALLS,
              ['|'] = 1 + VERTICAL_WALL,
              ['_'] = 1 + HORIZONTAL_WALL,
              ['-'] = 1,
              ['.'] = 1},
    .vertical = MAZE_WEST,
    .horizontal = MAZE_SOUTH,
    .letters = "L, |, _ or -",
    .side_rule = "a row must begin with L or | to close the left wall",
    .end_rule = "the last row must have only L and _ to close the bottom wall",
};

static const Alphabet TOP_RIGHT = {
    .walls =
        {['7'] = 1 + BOTH_WALLS, ['|'] = 1 + VERTICAL_WALL, ['_'] = 1 + HORIZONTAL_WALL, ['*'] = 1},
    .vertical = MAZE_EAST,
    .horizontal = MAZE_NORTH,
    .letters = "7, |, _ or *",
    .side_rule = "a row must end with 7 or | to close the right wall",
    .end_rule = "the first row must have only 7 and _ to close the top wall",
};

typedef struct {
    const Text *text;
    const Alphabet *alphabet;
    bool rows_first;
    MazeWord word;
    Maze *maze;
    Error *error;
} Reader;

static int walls_of(const Alphabet *alphabet, uint32_t letter) {
    if (letter < ASCII_END)
        return alphabet->walls[letter] - 1;
    const bool dash = letter == MINUS || (letter >= HYPHEN && letter <= LAST_DASH);
    return alphabet == &LEFT_BOTTOM && (dash || letter == ELLIPSIS) ? 0 : NO_LETTER;
}

static size_t squares_of(uint32_t letter, Dashes dashes) {
    if (letter == EN_DASH)
        return dashes.en;
    if (letter == EM_DASH)
        return dashes.em;
    return letter == ELLIPSIS ? ELLIPSIS_SQUARES : 1;
}

static uint32_t next_letter(const MazeWord *word, size_t *offset) {
    const unsigned char byte = (unsigned char)word->chars[*offset];
    if (byte >= ASCII_END)
        return utf8_next(word->chars, word->length, offset);
    ++*offset;
    return byte;
}

/* The offset of the first character that is no wall letter, or the word's length. */
static size_t measure_row(const Alphabet *alphabet, const MazeWord *word, Dashes dashes,
                          size_t *squares) {
    size_t count = 0;
    size_t valid = 0;
    for (size_t offset = 0; offset < word->length; valid = offset) {
        const uint32_t letter = next_letter(word, &offset);
        if (walls_of(alphabet, letter) == NO_LETTER)
            break;
        count += squares_of(letter, dashes);
    }
    *squares = count;
    return valid;
}

/* Places the error that has just been set at a byte of the current word. */
static bool locate_error(const Reader *reader, size_t offset) {
    return maze_word_locate_error(&reader->word, offset, reader->error);
}

static bool read_number(Reader *reader, const char *what, int64_t *value) {
    const MazeWord *word = &reader->word;
    if (!maze_word_next(reader->text, &reader->word)) {
        error_set(
            reader->error,
            "the %s is missing: a maze begins with its columns and rows, its start and its finish",
            what);
    } else if (string_to_int(word->chars, word->length, value)) {
        return true;
    } else if (strspn(word->chars, "0123456789") == word->length) {
        error_set(reader->error, "the %s, %s, is too large", what, maze_word_excerpt(word).text);
    } else {
        error_set(reader->error, "the %s must be a whole number, not \"%s\"", what,
                  maze_word_excerpt(word).text);
    }
    return locate_error(reader, 0);
}

static bool read_side(Reader *reader, const char *what, int64_t *value) {
    if (!read_number(reader, what, value))
        return false;
    if (*value > 0)
        return true;
    error_set(reader->error, "the %s must be at least 1, not %s", what,
              maze_word_excerpt(&reader->word).text);
    return locate_error(reader, 0);
}

static bool read_size(Reader *reader, int limit) {
    static const char *const SIDES[] = {"number of columns", "number of rows"};
    int64_t size[2] = {0};
    if (!read_side(reader, SIDES[reader->rows_first], &size[reader->rows_first]))
        return false;
    const MazeWord first = reader->word;
    if (!read_side(reader, SIDES[!reader->rows_first], &size[!reader->rows_first]))
        return false;
    if (!maze_check_size(size[0], size[1], limit, reader->error))
        return maze_word_locate_error(&first, 0, reader->error);
    return maze_create(reader->maze, (int)size[0], (int)size[1], reader->error);
}

static bool read_coordinate(Reader *reader, const char *place, const char *axis, int count,
                            int *value) {
    int64_t number = 0;
    if (!read_number(reader, format_label("%s of the %s", axis, place).text, &number))
        return false;
    if (number < 0 || number >= count) {
        error_set(reader->error,
                  "the %s is outside the maze: its %s is %s, but %ss run from 0 to %d", place, axis,
                  maze_word_excerpt(&reader->word).text, axis, count - 1);
        return locate_error(reader, 0);
    }
    *value = (int)number;
    return true;
}

static bool read_place(Reader *reader, const char *place, Square *square) {
    int col = 0;
    int row = 0;
    if (reader->rows_first && !read_coordinate(reader, place, "row", reader->maze->rows, &row))
        return false;
    if (!read_coordinate(reader, place, "column", reader->maze->cols, &col))
        return false;
    if (!reader->rows_first && !read_coordinate(reader, place, "row", reader->maze->rows, &row))
        return false;
    *square = maze_square(reader->maze, col, row);
    return true;
}

/* The character at an offset in the current word. */
static Label letter_at(const Reader *reader, size_t offset) {
    size_t end = offset;
    const uint32_t letter = next_letter(&reader->word, &end);
    if (letter < ' ')
        return format_label("control character %u", (unsigned)letter);
    return format_label("\"%.*s\"", (int)(end - offset), reader->word.chars + offset);
}

static bool refuse_length(const Reader *reader, int row, size_t squares) {
    size_t offset = 0;
    for (int col = 0; col < reader->maze->cols && offset < reader->word.length; col++) {
        next_letter(&reader->word, &offset);
    }
    const bool crosswise = squares == (size_t)reader->maze->rows && !reader->rows_first && row == 0;
    error_set(reader->error, "this row has %s, but the header says %s%s",
              format_counted((int64_t)squares, "square", "squares").text,
              format_counted(reader->maze->cols, "column", "columns").text,
              crosswise ? ": if it gives the rows first, swap each pair of its numbers, or use "
                          "--order rows-first on the command line"
                        : "");
    return locate_error(reader, offset);
}

/* Checks the row's letters and length, and finds what its dashes stand for. */
static bool check_row(const Reader *reader, int row, Dashes *dashes) {
    const size_t cols = (size_t)reader->maze->cols;
    size_t written = 0;
    const size_t valid = measure_row(reader->alphabet, &reader->word, DASH_READINGS[0], &written);
    if (valid < reader->word.length) {
        error_set(reader->error, "%s is not a wall letter: use %s", letter_at(reader, valid).text,
                  reader->alphabet->letters);
        return locate_error(reader, valid);
    }
    size_t squares = written;
    *dashes = DASH_READINGS[0];
    for (int i = 1; squares < cols && i < COUNT_OF(DASH_READINGS); i++) {
        *dashes = DASH_READINGS[i];
        measure_row(reader->alphabet, &reader->word, *dashes, &squares);
    }
    return squares == cols || refuse_length(reader, row, written);
}

static bool refuse_gap(const Reader *reader, size_t offset, const char *rule) {
    error_set(reader->error, "%s, not %s", rule, letter_at(reader, offset).text);
    return locate_error(reader, offset);
}

static bool read_row(const Reader *reader, int row) {
    Dashes dashes = DASH_READINGS[0];
    if (!check_row(reader, row, &dashes))
        return false;
    Maze *maze = reader->maze;
    const Alphabet *alphabet = reader->alphabet;
    const bool left_bottom = alphabet == &LEFT_BOTTOM;
    const bool end_row = row == (left_bottom ? maze->rows - 1 : 0);
    const Square side = maze_square(maze, left_bottom ? 0 : maze->cols - 1, row);
    Square square = maze_square(maze, 0, row);
    for (size_t offset = 0; offset < reader->word.length;) {
        const size_t at = offset;
        const uint32_t letter = next_letter(&reader->word, &offset);
        const int walls = walls_of(alphabet, letter);
        if (square == side && !(walls & VERTICAL_WALL))
            return refuse_gap(reader, at, alphabet->side_rule);
        if (end_row && !(walls & HORIZONTAL_WALL))
            return refuse_gap(reader, at, alphabet->end_rule);
        for (size_t left = squares_of(letter, dashes); left > 0; left--, square++) {
            if (!(walls & VERTICAL_WALL))
                maze_carve(maze, square, alphabet->vertical);
            if (!(walls & HORIZONTAL_WALL))
                maze_carve(maze, square, alphabet->horizontal);
        }
    }
    return true;
}

/* Whether a word is all letters of the alphabet, and closed at the side where it must be. */
static bool is_row(const Alphabet *alphabet, const MazeWord *word) {
    size_t squares = 0;
    size_t offset = alphabet == &LEFT_BOTTOM ? 0 : word->length - 1;
    return measure_row(alphabet, word, DASH_READINGS[0], &squares) == word->length &&
           (walls_of(alphabet, next_letter(word, &offset)) & VERTICAL_WALL);
}

static bool refuse_extra(const Reader *reader, const MazeWord *word) {
    const Label rows = format_counted(reader->maze->rows, "row", "rows");
    if (is_row(reader->alphabet, word))
        error_set(reader->error, "too many rows: the header says %s, and this is one more",
                  rows.text);
    else
        error_set(reader->error, "too many rows: the header says %s, but \"%s\" follows", rows.text,
                  maze_word_excerpt(word).text);
    return maze_word_locate_error(word, 0, reader->error);
}

static bool read_rows(Reader *reader) {
    const int rows = reader->maze->rows;
    for (int row = 0; row < rows; row++) {
        if (!maze_word_next(reader->text, &reader->word)) {
            error_set(reader->error, "too few rows: the header says %s, but the file ends after %s",
                      format_counted(rows, "row", "rows").text, format_count(row).text);
            return locate_error(reader, 0);
        }
        /* A row with another after it was not meant as the last, so its open floor is not the
         * mistake. */
        MazeWord extra = reader->word;
        const bool has_extra = row == rows - 1 && maze_word_next(reader->text, &extra);
        Dashes dashes;
        if (has_extra && is_row(reader->alphabet, &extra))
            return check_row(reader, row, &dashes) && refuse_extra(reader, &extra);
        if (!read_row(reader, row))
            return false;
        if (has_extra)
            return refuse_extra(reader, &extra);
    }
    return true;
}

/* How many whole numbers follow a word, up to those of a header. Leaves `word` on the last. */
static int count_numbers(const Text *text, MazeWord *word) {
    int count = 0;
    int64_t number = 0;
    for (MazeWord next = *word; count < HEADER_WORDS && maze_word_next(text, &next) &&
                                string_to_int(next.chars, next.length, &number);
         count++)
        *word = next;
    return count;
}

/* The last word of a title, or a zeroed word. Lines are a title only if they have more than numbers
 * and a whole header and a row follow, so a mistake in the header is still reported as that. */
static MazeWord skip_title(const Text *text) {
    MazeWord last = {0};
    MazeWord word = {0};
    bool wordy = false;
    for (int i = 0; i < MOST_TITLE_WORDS && maze_word_next(text, &word); i++, last = word) {
        MazeWord ahead = last;
        int64_t number = 0;
        if (word.line != last.line && count_numbers(text, &ahead) == HEADER_WORDS &&
            maze_word_next(text, &ahead) &&
            (is_row(&LEFT_BOTTOM, &ahead) || is_row(&TOP_RIGHT, &ahead)))
            return wordy ? last : (MazeWord){0};
        wordy |= !string_to_int(word.chars, word.length, &number);
    }
    return (MazeWord){0};
}

bool maze_letters_has_more_numbers(const Text *text) {
    MazeWord word = {0};
    int64_t number = 0;
    const int count = count_numbers(text, &word);
    return count > 0 &&
           (maze_word_next(text, &word) ? string_to_int(word.chars, word.length, &number)
                                        : count < HEADER_WORDS);
}

/* Looks ahead at the first rows. Each letter that is in only one alphabet is a vote for it.
 * Files in the top-right alphabet are found with their pairs in either order, so there the
 * header is taken as rows first when the first row is as long as its second number and not its
 * first. */
static void choose_reading(Reader *reader, MazeOrder order) {
    MazeWord word = reader->word;
    int64_t size[2] = {0};
    int64_t width = 0;
    int64_t votes = 0; /* for TOP_RIGHT */
    for (int i = 0; i < WORDS_TO_SNIFF && maze_word_next(reader->text, &word); i++) {
        if (i < COUNT_OF(size))
            string_to_int(word.chars, word.length, &size[i]);
        if (i == HEADER_WORDS)
            width = (int64_t)word.length;
        for (size_t offset = 0; i >= HEADER_WORDS && offset < word.length;) {
            const uint32_t letter = next_letter(&word, &offset);
            votes += (walls_of(&TOP_RIGHT, letter) != NO_LETTER) -
                     (walls_of(&LEFT_BOTTOM, letter) != NO_LETTER);
        }
    }
    reader->alphabet = votes > 0 ? &TOP_RIGHT : &LEFT_BOTTOM;
    const bool looks_rows_first = votes > 0 && width != size[0] && width == size[1];
    reader->rows_first = order == ORDER_UNSTATED ? looks_rows_first : order == ORDER_ROWS_FIRST;
}

static bool is_on_diagonal(const Maze *maze, Square square) {
    return maze_col(maze, square) == maze_row(maze, square);
}

bool maze_letters_read(const Text *text, MazeReading *reading, Error *error) {
    Maze *maze = &reading->maze;
    Reader reader = {.text = text, .word = skip_title(text), .maze = maze, .error = error};
    if (reader.word.chars)
        error_at(maze_warning(reading), reader.word.line,
                 "this line is no part of the maze, and was passed over");
    choose_reading(&reader, reading->order);
    if (!read_size(&reader, reading->limit) || !read_place(&reader, "start", &maze->start) ||
        !read_place(&reader, "finish", &maze->finish) || !read_rows(&reader)) {
        return false;
    }
    reading->order_matters =
        reader.alphabet == &TOP_RIGHT && reading->order == ORDER_UNSTATED &&
        maze->cols == maze->rows &&
        !(is_on_diagonal(maze, maze->start) && is_on_diagonal(maze, maze->finish));
    if (reading->order_matters) {
        error_set(maze_warning(reading),
                  "the maze is square, so nothing tells whether S and F are given columns "
                  "first; they were read that way, and --order rows-first reads them the other");
    }
    return true;
}

/* A number at the start and a row of wall letters are each a sign, and both together are clear.
 * A row such as 777 is a number too, so it counts only after the header. The search ends where
 * blocks or a drawing begin. */
MazeLikeness maze_letters_likeness(const Text *text) {
    bool begins_with_number = false;
    bool has_row = false;
    MazeWord word = skip_title(text);
    for (int i = 0; i < WORDS_TO_SNIFF && maze_word_next(text, &word); i++) {
        int64_t number = 0;
        const bool is_number = string_to_int(word.chars, word.length, &number);
        if (i == 0)
            begins_with_number = is_number;
        const bool is_post = word.chars[0] == '+' || word.chars[0] == 'o';
        if (word.chars[0] == '#' || (is_post && word.chars[1] == '-'))
            break;
        const bool is_top_right = is_row(&TOP_RIGHT, &word) && (!is_number || i >= HEADER_WORDS);
        has_row |= (is_row(&LEFT_BOTTOM, &word) || is_top_right) &&
                   (begins_with_number || word.length > 2);
    }
    if (begins_with_number && has_row)
        return LIKENESS_CLEAR;
    return begins_with_number || has_row ? LIKENESS_SOME : LIKENESS_NONE;
}

/* A square's west opening is the east link of the square before it. That link is bit 0 and the
 * south link is bit 1, just as VERTICAL_WALL and HORIZONTAL_WALL are, so inverted they index the
 * letters. */
void maze_letters_write(const Maze *maze, MazeSink *sink) {
    static const char BY_WALLS[] = "-|_L";
    maze_sink_printf(sink, "%d %d\n%d %d\n%d %d\n", maze->cols, maze->rows,
                     maze_col(maze, maze->start), maze_row(maze, maze->start),
                     maze_col(maze, maze->finish), maze_row(maze, maze->finish));
    for (int row = 0; maze_sink_row(sink, row, maze->rows); row++) {
        unsigned west = 0;
        for (int col = 0; col < maze->cols; col++) {
            const unsigned own = pairs_get(maze->open.pairs, maze_square(maze, col, row));
            const unsigned openings = west | (own & 1U << MAZE_SOUTH);
            maze_sink_put(sink, &BY_WALLS[BOTH_WALLS ^ openings], 1);
            west = own & 1U << MAZE_EAST;
        }
        maze_sink_put(sink, "\n", 1);
    }
    maze_sink_flush(sink);
}
