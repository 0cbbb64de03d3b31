#include "games/tetris/well_option.h"

#include "base/file.h"
#include "games/tetris/fumen/fumen.h"
#include "games/tetris/rules/practice.h"

#include <string.h>

static bool is_code(const char *value) {
    return fumen_recognize(value) && !file_exists(value);
}

static bool read_code_or_file(const char *value, Console *console, Text *text, Error *error) {
    return is_code(value) ? text_decode(value, strlen(value), text, error)
                          : console_read_text(console, value, FUMEN_MAX_BYTES, text, error);
}

/* A full row in a field clears at the page's lock, so it is left out here. */
static bool take_field(const TetrisWell *field, TetrisWell *well, Error *error) {
    const int top = tetris_well_top(field);
    if (well->cols != FUMEN_COLS)
        return error_set(error, "a fumen has %d columns, but the well has %d", FUMEN_COLS,
                         well->cols);
    if (field->rows - top > well->rows)
        return error_set(error, "the fumen's stack is %d rows high, but the well has only %d",
                         field->rows - top, well->rows);
    tetris_well_init(well, well->rows, well->cols);
    for (int row = top; row < field->rows; row++) {
        if (strchr(tetris_well_row(field, row), WELL_EMPTY))
            tetris_well_push_row(well, tetris_well_row(field, row));
    }
    return true;
}

static bool read_fumen(const char *code, TetrisWell *well, Error *error) {
    Fumen fumen;
    const bool read =
        fumen_read(code, &fumen, error) && take_field(&fumen.items[0].well, well, error);
    fumen_free(&fumen);
    return read;
}

bool tetris_well_option_read(const char *value, Console *console, TetrisSetup *setup,
                             Error *error) {
    Text text;
    if (!read_code_or_file(value, console, &text, error))
        return false;
    const bool read = fumen_recognize(text.chars) ? read_fumen(text.chars, &setup->well, error)
                                                  : tetris_practice_read_well(setup, &text, error);
    text_free(&text);
    return read || error_in_file(error, is_code(value) ? "--well" : console_file_name(value));
}
