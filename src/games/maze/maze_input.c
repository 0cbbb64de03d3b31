#include "games/maze/maze_input.h"

#include "base/str.h"
#include "games/maze/formats/read.h"

#include <string.h>

const char *const MAZE_ORDER_NAMES[2] = {
    [ORDER_COLS_FIRST] = "cols-first", [ORDER_ROWS_FIRST] = "rows-first"};

static bool read_coordinate(const char *chars, size_t length, int64_t *value) {
    const Line number = line_trim((Line){.chars = chars, .length = length});
    return string_to_int(number.chars, number.length, value);
}

static bool read_place(const Args *args, const char *option, MazePlace *place, Error *error) {
    const char *text = args_text(args, option, NULL);
    if (!text)
        return true;
    const char *comma = strchr(text, ',');
    place->given = comma && read_coordinate(text, (size_t)(comma - text), &place->col) &&
                   read_coordinate(comma + 1, strlen(comma + 1), &place->row);
    return place->given ||
           error_set(error, "%s takes a column and a row, such as 0,4, not \"%s\"", option, text);
}

bool maze_input_read(const Args *args, Console *console, Maze *maze, MazeNotation *notation,
                     Error *error) {
    const char *path = args->operands.items[0];
    MazeReading reading = {.limit = MAZE_MAX_SQUARES,
                           .order = (MazeOrder)args_choice(args, "--order", ORDER_UNSTATED),
                           .walls = args_text(args, "--walls", NULL)};
    if (!read_place(args, "--start", &reading.start, error) ||
        !read_place(args, "--finish", &reading.finish, error))
        return false;
    size_t length = 0;
    char *bytes = string_equal(path, "-")
                      ? file_read_stream(console->in, MAZE_FILE_LIMIT, &length, error)
                      : file_read(path, MAZE_FILE_LIMIT, &length, error);
    if (!bytes || !maze_read_bytes(bytes, length, &reading, error))
        return error_in_file(error, console_file_name(path));
    *maze = reading.maze;
    if (notation)
        *notation = reading.notation;
    for (int i = 0; i < reading.warning_count; i++) {
        Error *warning = &reading.warnings[i];
        error_at_column(warning, warning->line, warning->column, "warning: %s", warning->message);
        error_in_file(warning, console_file_name(path));
        console_report(console, warning);
    }
    return true;
}
