#include "games/maze/formats/tables/table.h"

#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

void maze_table_free(MazeTable *table) {
    ARRAY_FREE(&table->cells);
    ARRAY_FREE(&table->rows);
}

void maze_table_begin_row(MazeTable *table, int line) {
    table->symbol_count = MAX(table->symbol_count, 1);
    ARRAY_PUSH(&table->rows, (MazeTableRow){.first = table->cells.count, .line = line});
}

static uint8_t intern(MazeTable *table, const char *chars, size_t length) {
    char symbol[SYMBOL_SIZE] = {0};
    memcpy(symbol, chars, MIN(length, sizeof symbol - 1));
    utf8_mend(symbol);
    for (int i = 0; i < table->symbol_count; i++) {
        if (memcmp(table->symbols[i], symbol, sizeof symbol) == 0)
            return (uint8_t)i;
    }
    if (table->symbol_count < MOST_SYMBOLS)
        memcpy(table->symbols[table->symbol_count++], symbol, sizeof symbol);
    return (uint8_t)(table->symbol_count - 1);
}

void maze_table_add(MazeTable *table, const char *symbol, size_t length) {
    uint8_t number = length == 1 ? table->of_ascii[(uint8_t)symbol[0]] : 0;
    if (number == 0)
        number = intern(table, symbol, length);
    if (length == 1)
        table->of_ascii[(uint8_t)symbol[0]] = number;
    ARRAY_PUSH(&table->cells, number);
    ARRAY_LAST(&table->rows).count++;
}

int maze_table_find(const MazeTable *table, const char *symbol) {
    for (int i = 1; i < table->symbol_count; i++) {
        if (table->counts[i] > 0 && string_equal(table->symbols[i], symbol))
            return i;
    }
    return NO_SYMBOL;
}

static uint8_t cell_of(const MazeTable *table, const MazeTableRow *row, size_t index) {
    return index < row->count ? table->cells.items[row->first + index] : SYMBOL_BLANK;
}

/* Without the blanks at its end. */
static size_t width_of(const MazeTable *table, const MazeTableRow *row) {
    size_t width = row->count;
    while (width > 0 && cell_of(table, row, width - 1) == SYMBOL_BLANK)
        width--;
    return width;
}

static void count_symbols(MazeTable *table) {
    memset(table->counts, 0, sizeof table->counts);
    for (size_t i = 0; i < table->row_count; i++) {
        const MazeTableRow *row = maze_table_row(table, i);
        const size_t end = MIN(row->count, table->left + table->col_count * table->col_step);
        for (size_t index = table->left; index < end; index += table->col_step)
            table->counts[cell_of(table, row, index)]++;
    }
}

void maze_table_take_all(MazeTable *table) {
    table->row_count = table->rows.count;
    table->col_step = 1;
    for (size_t i = 0; i < table->rows.count; i++)
        table->col_count = MAX(table->col_count, table->rows.items[i].count);
    count_symbols(table);
}

static void drop_blank_rows(MazeTable *table) {
    size_t kept = 0;
    for (size_t i = 0; i < table->rows.count; i++) {
        if (width_of(table, &table->rows.items[i]) > 0)
            table->rows.items[kept++] = table->rows.items[i];
    }
    table->rows.count = kept;
}

static bool is_number(const MazeTable *table, uint8_t symbol, int64_t *value) {
    return string_to_int(table->symbols[symbol], strlen(table->symbols[symbol]), value);
}

/* Whether cells count up one by one, as the headings of a spreadsheet do. */
static bool follows(const MazeTable *table, uint8_t before, uint8_t after) {
    int64_t first = 0;
    int64_t second = 0;
    if (is_number(table, before, &first) && is_number(table, after, &second))
        return first < second && first + 1 == second;
    return table->symbols[before][0] + 1 == table->symbols[after][0] &&
           !table->symbols[before][1] && !table->symbols[after][1];
}

static bool is_heading(const MazeTable *table, const MazeTableRow *row) {
    const size_t first = cell_of(table, row, 0) == SYMBOL_BLANK;
    return follows(table, cell_of(table, row, first), cell_of(table, row, first + 1)) &&
           follows(table, cell_of(table, row, first + 1), cell_of(table, row, first + 2));
}

/* Such as "10 12" above the rows: one or two numbers, and not as wide as another row. */
static bool is_size(const MazeTable *table, const MazeTableRow *row, const MazeTableRow *next) {
    enum { LONGEST_SIZE = 11 };
    const size_t width = width_of(table, row);
    int64_t number = 0;
    int blanks = 0;
    bool only_bits = true;
    for (size_t i = 0; i < MIN(width, (size_t)LONGEST_SIZE); i++) {
        const uint8_t symbol = cell_of(table, row, i);
        if (symbol != SYMBOL_BLANK && !is_number(table, symbol, &number))
            return false;
        blanks += symbol == SYMBOL_BLANK;
        only_bits &= number == 0 || number == 1;
    }
    const bool spaced = cell_of(table, next, 1) == SYMBOL_BLANK;
    return width <= LONGEST_SIZE && blanks <= 1 && width != width_of(table, next) &&
           (!only_bits || blanks > 0 || spaced);
}

static int commonest(const MazeTable *table, int except) {
    int best = SYMBOL_BLANK;
    for (int i = 1; i < table->symbol_count; i++) {
        if (i != except && (best == SYMBOL_BLANK || table->counts[i] > table->counts[best]))
            best = i;
    }
    return best;
}

/* Such as a line under a title: it has no symbol in common with the rows beside it. */
static bool is_foreign(const MazeTable *table, const MazeTableRow *row,
                       const MazeTableRow *beside) {
    bool shared[MOST_SYMBOLS] = {0};
    for (const MazeTableRow *other = maze_table_row(table, 0);
         other <= maze_table_row(table, table->row_count - 1); other++) {
        for (size_t i = 0; other != row && !other->prose && i < other->count; i++)
            shared[cell_of(table, other, i)] = true;
    }
    shared[SYMBOL_BLANK] = false;
    size_t known = 0;
    size_t filled = 0;
    for (size_t i = 0; i < row->count; i++) {
        known += shared[cell_of(table, row, i)];
        filled += cell_of(table, row, i) != SYMBOL_BLANK;
    }
    const bool as_wide = width_of(table, row) == width_of(table, beside);
    return as_wide ? known == 0 && commonest(table, NO_SYMBOL) != cell_of(table, row, 0)
                   : 2 * known <= filled;
}

/* Only a few lines at each end are weighed against the rest, since that takes a pass over all. */
static void drop_titles(MazeTable *table) {
    enum { MOST_WEIGHED = 8 };
    int weighed = 0;
    int passed_below = 0;
    while (table->row_count > 1) {
        const MazeTableRow *last = maze_table_row(table, table->row_count - 1);
        const MazeTableRow *first = maze_table_row(table, 0);
        if (first->prose || is_heading(table, first) || is_size(table, first, last) ||
            (weighed++ < MOST_WEIGHED && is_foreign(table, first, first + 1))) {
            table->passed_line = table->passed_line ? table->passed_line : first->line;
            table->top++;
        } else if (last->prose || (weighed++ < MOST_WEIGHED && is_foreign(table, last, last - 1))) {
            passed_below = last->line;
        } else {
            break;
        }
        table->row_count--;
    }
    table->passed_line = table->passed_line ? table->passed_line : passed_below;
}

static void drop_margins(MazeTable *table) {
    size_t left = SIZE_MAX;
    size_t right = 0;
    bool in_use[2] = {false}; /* the even and the odd columns */
    for (size_t i = 0; i < table->row_count; i++) {
        const MazeTableRow *row = maze_table_row(table, i);
        for (size_t index = 0; index < row->count; index++) {
            if (cell_of(table, row, index) == SYMBOL_BLANK)
                continue;
            left = MIN(left, index);
            right = MAX(right, index + 1);
            in_use[index % 2] = true;
        }
    }
    table->left = MIN(left, right);
    table->col_step = in_use[0] && in_use[1] ? 1 : 2;
    table->col_count = (right - table->left + table->col_step - 1) / table->col_step;
    if (table->row_count > 2 && table->col_count > 1 &&
        follows(table, maze_table_at(table, 0, 0), maze_table_at(table, 0, 1)) &&
        follows(table, maze_table_at(table, 0, 1), maze_table_at(table, 0, 2))) {
        table->left += table->col_step;
        table->col_count--;
    }
}

void maze_table_trim(MazeTable *table) {
    drop_blank_rows(table);
    maze_table_take_all(table);
    drop_titles(table);
    drop_margins(table);
    count_symbols(table);
}
