#include "games/karel/classroom/collect/sheet.h"

#include "base/str.h"

#include <string.h>

enum { SHEET_MAX_CELLS = 3000000 };

typedef struct {
    const char *at;
    int line;
} Cursor;

static bool read_quoted(Cursor *cursor, Buffer *cell, Error *error) {
    const int first_line = cursor->line;
    for (cursor->at++; cursor->at[0] != '"' || cursor->at[1] == '"'; cursor->at++) {
        if (!*cursor->at)
            return error_at(error, first_line, "a quotation mark here is never closed");
        cursor->at += *cursor->at == '"';
        cursor->line += *cursor->at == '\n';
        buffer_add_char(cell, *cursor->at);
    }
    cursor->at++;
    return true;
}

static bool read_row(Cursor *cursor, char separator, SheetRow *row, size_t *cells, Error *error) {
    const char ends[] = {separator, '\n', '\0'};
    for (;;) {
        Buffer cell = {0};
        const size_t blanks = strspn(cursor->at, " ");
        const bool quoted = cursor->at[blanks] == '"';
        cursor->at += quoted ? blanks : 0;
        const bool read = !quoted || read_quoted(cursor, &cell, error);
        const size_t length = strcspn(cursor->at, ends);
        buffer_add_bytes(&cell, cursor->at, length);
        ARRAY_PUSH(&row->cells, string_copy(buffer_text(&cell)));
        buffer_free(&cell);
        cursor->at += length;
        if (read && ++*cells > SHEET_MAX_CELLS)
            return error_set(error, "this has too many cells to be a class's roster");
        if (!read || *cursor->at != separator)
            return read;
        cursor->at++;
    }
}

bool karel_sheet_parse(const Text *text, char separator, Sheet *sheet, Error *error) {
    Cursor cursor = {.at = text->chars, .line = 1};
    const size_t hint = strlen("sep=");
    if (string_starts_with(cursor.at, "sep=") && cursor.at[hint] && cursor.at[hint + 1] == '\n') {
        separator = cursor.at[hint];
        cursor = (Cursor){.at = cursor.at + hint + 2, .line = 2};
    }
    *sheet = (Sheet){.separator = separator};
    for (size_t cells = 0; *cursor.at; cursor.line++) {
        ARRAY_PUSH(&sheet->rows, (SheetRow){.line = cursor.line});
        if (!read_row(&cursor, separator, &ARRAY_LAST(&sheet->rows), &cells, error))
            return false;
        cursor.at += *cursor.at == '\n';
    }
    return true;
}

void karel_sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->rows.count; i++) {
        SheetRow *row = &sheet->rows.items[i];
        for (size_t cell = 0; cell < row->cells.count; cell++)
            free(row->cells.items[cell]);
        ARRAY_FREE(&row->cells);
    }
    ARRAY_FREE(&sheet->rows);
}

const char *karel_sheet_cell(const SheetRow *row, int column) {
    return column >= 0 && (size_t)column < row->cells.count ? row->cells.items[column] : "";
}
