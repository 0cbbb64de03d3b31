#include "games/tetris/rules/well.h"

#include <string.h>

static char *row_at(TetrisWell *well, int row) {
    return well->cells[WELL_HIDDEN_ROWS + row];
}

const char *tetris_well_row(const TetrisWell *well, int row) {
    return well->cells[WELL_HIDDEN_ROWS + row];
}

static void empty_row(TetrisWell *well, int row) {
    memset(row_at(well, row), WELL_EMPTY, (size_t)well->cols);
}

void tetris_well_init(TetrisWell *well, int rows, int cols) {
    *well = (TetrisWell){.rows = rows, .cols = cols};
    for (int row = -WELL_HIDDEN_ROWS; row < rows; row++)
        empty_row(well, row);
}

int tetris_well_top(const TetrisWell *well) {
    static const char EMPTY[] = {WELL_EMPTY, '\0'};
    int row = -WELL_HIDDEN_ROWS;
    while (row < well->rows && strspn(tetris_well_row(well, row), EMPTY) == (size_t)well->cols)
        row++;
    return row;
}

int tetris_well_garbage_rows(const TetrisWell *well) {
    int count = 0;
    for (int row = -WELL_HIDDEN_ROWS; row < well->rows; row++)
        count += strchr(tetris_well_row(well, row), WELL_GARBAGE) != NULL;
    return count;
}

bool tetris_well_is_free(const TetrisWell *well, TetrisCell cell) {
    if (cell.col < 0 || cell.col >= well->cols)
        return false;
    if (cell.row < -WELL_HIDDEN_ROWS || cell.row >= well->rows)
        return false;
    return tetris_well_row(well, cell.row)[cell.col] == WELL_EMPTY;
}

bool tetris_well_fits(const TetrisWell *well, const TetrisBrick *brick) {
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        if (!tetris_well_is_free(well, brick->segments[i]))
            return false;
    return true;
}

TetrisBrick tetris_well_landing(const TetrisWell *well, const TetrisBrick *brick) {
    TetrisBrick landed = *brick;
    for (;;) {
        const TetrisBrick lower = tetris_brick_moved(landed, 0, 1);
        if (!tetris_well_fits(well, &lower))
            return landed;
        landed = lower;
    }
}

static void remove_row(TetrisWell *well, int row) {
    memmove(&well->cells[1], &well->cells[0],
            (size_t)(WELL_HIDDEN_ROWS + row) * sizeof well->cells[0]);
    empty_row(well, -WELL_HIDDEN_ROWS);
}

/* Full rows are taken out from the top down, so that those still to be checked keep their numbers.
 */
TetrisClear tetris_well_freeze(TetrisWell *well, const TetrisBrick *brick) {
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const TetrisCell cell = brick->segments[i];
        row_at(well, cell.row)[cell.col] = brick->vtable->letter;
    }

    const TetrisBounds bounds = tetris_brick_bounds(brick);
    TetrisClear clear = {0};
    for (int row = bounds.top; row <= bounds.bottom; row++) {
        if (strchr(row_at(well, row), WELL_EMPTY))
            continue;
        remove_row(well, row);
        clear.rows[clear.count++] = row;
    }
    return clear;
}

void tetris_well_push_row(TetrisWell *well, const char *letters) {
    memmove(&well->cells[0], &well->cells[1],
            (size_t)(WELL_HIDDEN_ROWS + well->rows - 1) * sizeof well->cells[0]);
    memcpy(row_at(well, well->rows - 1), letters, (size_t)well->cols);
}
