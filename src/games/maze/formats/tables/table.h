/* Other programs' mazes as rows of symbols, one to a square, before anything is known of what the
 * symbols mean. A zeroed MazeTable is empty; maze_table_free releases it. */
#pragma once

#include "base/array.h"
#include "base/text.h"

enum {
    SYMBOL_BLANK = 0,   /* a space, an empty cell, or what follows a short row */
    MOST_SYMBOLS = 255, /* the last stands for all that come after it */
    SYMBOL_SIZE = 16,
    NO_SYMBOL = -1,
};

typedef struct {
    size_t first; /* among the cells */
    size_t count;
    int line;
    bool prose; /* it has words, so it may be a title */
} MazeTableRow;

typedef struct {
    char symbols[MOST_SYMBOLS][SYMBOL_SIZE];
    int symbol_count;
    uint8_t of_ascii[UINT8_MAX + 1]; /* the symbol of a single byte, once it has one */
    ARRAY(uint8_t) cells;
    ARRAY(MazeTableRow) rows;

    /* Set by maze_table_trim: the part that is the maze. */
    size_t top;
    size_t row_count;
    size_t left;
    size_t col_count;
    size_t col_step;
    uint64_t counts[MOST_SYMBOLS];
    int passed_line; /* the first that is no part of it, or 0 */
} MazeTable;

void maze_table_free(MazeTable *table);

void maze_table_begin_row(MazeTable *table, int line);
void maze_table_add(MazeTable *table, const char *symbol, size_t length);
int maze_table_find(const MazeTable *table,
                    const char *symbol); /* NO_SYMBOL unless it is in the maze */

/* Leaves out titles, a spreadsheet's headings, margins and spacing, and counts the symbols. */
void maze_table_trim(MazeTable *table);

/* The same where every row and cell is known to be the maze's. */
void maze_table_take_all(MazeTable *table);

static inline const MazeTableRow *maze_table_row(const MazeTable *table, size_t row) {
    return &table->rows.items[table->top + row];
}

static inline uint8_t maze_table_at(const MazeTable *table, size_t col, size_t row) {
    const MazeTableRow *cells = maze_table_row(table, row);
    const size_t index = table->left + col * table->col_step;
    return index < cells->count ? table->cells.items[cells->first + index] : SYMBOL_BLANK;
}
