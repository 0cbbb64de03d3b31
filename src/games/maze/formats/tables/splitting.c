#include "games/maze/formats/tables/splitting.h"

#include "base/format.h"
#include "base/json.h"
#include "base/str.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    SAMPLE_BYTES = 64 * KIB,
    SAMPLE_LINES = 8,
    SHORTEST_WORD = 3,
    LONGEST_CELL = 8, /* bytes; "finish" and "FALSE" fit */
};

static const char SEPARATORS[] = "\t,; ";

Text maze_table_sample(const Text *text) {
    Line line = {0};
    while (text_next_line(text, &line)) {
        const size_t end = (size_t)(line.chars - text->chars) + line.length;
        if (end > SAMPLE_BYTES && line.number >= SAMPLE_LINES)
            return (Text){.chars = text->chars, .length = end};
    }
    return *text;
}

/* A word has several different letters, which walls of X and their marks do not. */
static bool is_prose(const Line *line) {
    enum { LAST_LETTER = 0x1FFF, FIRST_IDEOGRAPH = 0x3040, LAST_IDEOGRAPH = 0xD7FF };
    uint32_t word[SHORTEST_WORD];
    int count = 0;
    for (size_t offset = 0; offset < line->length && count < SHORTEST_WORD;) {
        const uint32_t character = utf8_next(line->chars, line->length, &offset);
        const bool letter =
            character < ASCII_END
                ? isalpha((int)character)
                : (character > CODEPOINT_NO_BREAK_SPACE && character <= LAST_LETTER) ||
                      (character >= FIRST_IDEOGRAPH && character <= LAST_IDEOGRAPH);
        bool known = character < ASCII_END && strchr("SFEGABPOXTWosfegx", (int)character);
        for (int i = 0; i < count; i++)
            known |= word[i] == character;
        if (!letter)
            count = 0;
        else if (!known)
            word[count++] = character;
    }
    return count == SHORTEST_WORD;
}

static void add_characters(MazeTable *table, const char *chars, size_t length) {
    enum { EMOJI_STYLE = 0xFE0F };
    for (size_t offset = 0; offset < length;) {
        const size_t start = offset;
        const uint32_t character = utf8_next(chars, length, &offset);
        if (character != EMOJI_STYLE)
            maze_table_add(table, chars + start, utf8_is_space(character) ? 0 : offset - start);
    }
}

static bool is_wrapping(char character) {
    return strchr(" \"'[]{}()", character) != NULL;
}

/* Quotation marks and brackets go, so that a program's array is read like a spreadsheet. */
static Line unwrapped(Line cell) {
    cell = line_trim(cell);
    while (cell.length > 0 && is_wrapping(cell.chars[0])) {
        cell.chars++;
        cell.length--;
    }
    while (cell.length > 0 && is_wrapping(cell.chars[cell.length - 1]))
        cell.length--;
    return cell;
}

/* Steps through the cells of a line: `for (Line cell = {0}; next_cell(line, separator, &cell);)`.
 */
static bool next_cell(const Line *line, char separator, Line *cell) {
    const char *end = line->chars + line->length;
    if (cell->chars && cell->chars + cell->length == end)
        return false;
    cell->chars = cell->chars ? cell->chars + cell->length + 1 : line->chars;
    const char *stop = memchr(cell->chars, separator, (size_t)(end - cell->chars));
    cell->length = (size_t)((stop ? stop : end) - cell->chars);
    return true;
}

/* Such as 1.0 or 1.000e+00, which is how numerical libraries write a 1. */
static bool is_decimal(Line cell, double *value) {
    if (cell.length <= 2 || cell.length >= LABEL_SIZE ||
        !isdigit((unsigned char)cell.chars[cell.length - 1]) ||
        !memchr(cell.chars, '.', cell.length))
        return false;
    const Label text = format_label("%.*s", (int)cell.length, cell.chars);
    char *end = NULL;
    *value = strtod(text.text, &end);
    return *end == '\0';
}

/* One character, a number or a short word. */
static bool is_symbol(Line cell) {
    size_t plain = 0;
    while (plain < cell.length &&
           (isalnum((unsigned char)cell.chars[plain]) || (plain == 0 && cell.chars[0] == '-')))
        plain++;
    return utf8_count(cell.chars, cell.length) <= 1 || is_decimal(cell, &(double){0}) ||
           (plain == cell.length && cell.length <= LONGEST_CELL);
}

/* Blanks separate only decimals: between characters they may be squares. */
static bool is_row_of_cells(const Line *line, char separator) {
    int cells = 0;
    int filled = 0;
    for (Line cell = {0}; next_cell(line, separator, &cell); cells++) {
        if (separator == ' ' ? !is_decimal(unwrapped(cell), &(double){0})
                             : !is_symbol(unwrapped(cell)))
            return false;
        filled += unwrapped(cell).length > 0;
    }
    return cells > 2 && filled > 1;
}

/* The one that makes rows of most lines, or NUL. */
static char separator_of(const Text *text) {
    const Text sample = maze_table_sample(text);
    for (const char *separator = SEPARATORS; *separator; separator++) {
        int rows = 0;
        int others = 0;
        if (!memchr(sample.chars, *separator, sample.length))
            continue;
        for (Line line = {0}; text_next_line(&sample, &line);) {
            if (is_row_of_cells(&line, *separator))
                rows++;
            else
                others += line_trim(line).length > 1 && !is_prose(&line) &&
                          !memchr(line.chars, *separator, line.length);
        }
        if (rows > 1 && rows > others)
            return *separator;
    }
    return '\0';
}

static void add_cells(MazeTable *table, Line line, char separator) {
    /* What stands before a row's bracket is a program's: "maze = [". */
    for (size_t i = line.length; i-- > 0;) {
        if (line.chars[i] != '[' && line.chars[i] != '{')
            continue;
        line = (Line){.chars = line.chars + i, .length = line.length - i};
        break;
    }
    while (line.length > 0 && separator != ';' && line.chars[line.length - 1] == ';')
        line.length--;
    int filled = 0;
    bool odd = false;
    bool wordy = false;
    for (Line cell = {0}; next_cell(&line, separator, &cell);) {
        Line symbol = unwrapped(cell);
        double value = 0;
        Label number;
        if (is_decimal(symbol, &value)) {
            number = format_label("%g", value);
            symbol = (Line){.chars = number.text, .length = strlen(number.text)};
        }
        maze_table_add(table, symbol.chars, symbol.length);
        filled += symbol.length > 0;
        odd |= !is_symbol(symbol);
        wordy |= symbol.length >= SHORTEST_WORD;
    }
    ARRAY_LAST(&table->rows).prose = odd || (wordy && filled == 1);
}

static void split_lines(MazeTable *table, const Text *text, char separator) {
    for (Line line = {0}; text_next_line(text, &line);) {
        if (line.length == 0)
            continue;
        maze_table_begin_row(table, line.number);
        if (separator) {
            add_cells(table, line, separator);
        } else {
            add_characters(table, line.chars, line.length);
            ARRAY_LAST(&table->rows).prose = is_prose(&line);
        }
    }
    maze_table_trim(table);
}

static bool add_json_row(MazeTable *table, const cJSON *row) {
    maze_table_begin_row(table, 0);
    if (cJSON_IsString(row))
        add_characters(table, row->valuestring, strlen(row->valuestring));
    for (const cJSON *cell = row->child; cell; cell = cell->next) {
        if (cJSON_IsArray(cell) || cJSON_IsObject(cell))
            return false;
        const Label symbol = cJSON_IsString(cell)   ? format_label("%s", cell->valuestring)
                             : cJSON_IsNumber(cell) ? format_label("%g", cell->valuedouble)
                             : cJSON_IsBool(cell)   ? format_label("%d", cJSON_IsTrue(cell))
                                                    : (Label){0};
        const Line trimmed = line_trim((Line){.chars = symbol.text, .length = strlen(symbol.text)});
        maze_table_add(table, trimmed.chars, trimmed.length);
    }
    return cJSON_IsString(row) || cJSON_IsArray(row);
}

/* The document itself, or a member of it that has a likely name. */
static const cJSON *rows_of(const cJSON *json) {
    static const char *const NAMES[] = {"maze", "grid", "map", "rows", "layout", "data"};
    for (int i = 0; cJSON_IsObject(json) && i < COUNT_OF(NAMES); i++) {
        if (cJSON_IsArray(cJSON_GetObjectItem(json, NAMES[i])))
            return cJSON_GetObjectItem(json, NAMES[i]);
    }
    return cJSON_IsArray(json) ? json : NULL;
}

/* A program's array has trailing commas or other quotation marks, and is read line by line. */
static bool split_json(MazeTable *table, const Text *text, Error *error) {
    cJSON *json = json_parse(text->chars, text->length, error);
    if (!json) {
        if (separator_of(text) != ',')
            return false;
        split_lines(table, text, ',');
        return true;
    }
    const cJSON *rows = rows_of(json);
    bool sound = rows && rows->child;
    for (const cJSON *row = sound ? rows->child : NULL; sound && row; row = row->next)
        sound = add_json_row(table, row);
    maze_table_take_all(table);
    if (sound && rows != json && json->child->next)
        table->passed_line = 1;
    cJSON_Delete(json);
    return sound ||
           error_set(error, "a maze in JSON is an array of rows, each a string or an array "
                            "with one value to a square");
}

static bool begins_with(Line line, const char *word) {
    line = line_trim(line);
    const size_t length = strlen(word);
    return line.length >= length &&
           (line.length == length || isspace((uint8_t)line.chars[length])) &&
           string_equal_folded(format_label("%.*s", (int)length, line.chars).text, word);
}

/* Leaves `line` on the last line of the header. A size that is missing is 0. */
static bool read_map_header(const Text *text, Line *line, int64_t size[2]) {
    static const char *const SIDES[] = {"width", "height"};
    enum { LAST_HEADER_LINE = 16 };
    bool typed = false;
    while (text_next_line(text, line) && line->number <= LAST_HEADER_LINE) {
        typed |= begins_with(*line, "type");
        if (typed && begins_with(*line, "map"))
            return true;
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            if (!begins_with(*line, SIDES[i]))
                continue;
            const Line whole = line_trim(*line);
            const size_t skipped = strlen(SIDES[i]);
            const Line number =
                line_trim((Line){.chars = whole.chars + skipped, .length = whole.length - skipped});
            string_to_int(number.chars, number.length, &size[i]);
        }
    }
    return false;
}

static bool split_map(MazeTable *table, const Text *text, Error *error) {
    int64_t size[2] = {0};
    Line line = {0};
    read_map_header(text, &line, size);
    if (size[0] < 1 || size[1] < 1)
        return error_at(error, line.number,
                        "a Moving AI map needs a height and a width above this");
    while (text_next_line(text, &line)) {
        const Line row = line_trim(line);
        if (row.length == 0)
            continue;
        maze_table_begin_row(table, line.number);
        add_characters(table, row.chars, row.length);
        const int64_t squares = (int64_t)ARRAY_LAST(&table->rows).count;
        if (squares != size[0])
            return error_at(error, line.number, "this row has %s, but the header says %s",
                            format_counted(squares, "square", "squares").text,
                            format_count(size[0]).text);
    }
    maze_table_take_all(table);
    return (int64_t)table->row_count == size[1] ||
           error_set(error, "the map has %s, but the header says %s",
                     format_counted((int64_t)table->row_count, "row", "rows").text,
                     format_count(size[1]).text);
}

Splitting maze_table_splitting_of(const Text *text) {
    const char *start = text->chars + strspn(text->chars, " \t\n");
    if (start[0] == '[' || start[0] == '{') {
        const char *second = start + 1 + strspn(start + 1, " \t\n");
        if (*second == '[' || *second == '"')
            return SPLIT_JSON;
    }
    int64_t size[2] = {0};
    if (read_map_header(text, &(Line){0}, size))
        return SPLIT_MOVING_AI;
    return separator_of(text) ? SPLIT_CELLS : SPLIT_CHARACTERS;
}

bool maze_table_split(MazeTable *table, const Text *text, Splitting splitting, Error *error) {
    if (splitting == SPLIT_JSON)
        return split_json(table, text, error);
    if (splitting == SPLIT_MOVING_AI)
        return split_map(table, text, error);
    split_lines(table, text, (char)(splitting == SPLIT_CELLS ? separator_of(text) : '\0'));
    return true;
}
