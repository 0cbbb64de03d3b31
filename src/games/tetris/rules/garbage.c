#include "games/tetris/rules/garbage.h"

#include <string.h>

/* The seed is inverted so that the gaps do not follow the same numbers as the bricks. */
TetrisGarbage tetris_garbage_make(uint64_t seed, int reserve) {
    return (TetrisGarbage){.random = random_seeded(~seed), .reserve = reserve};
}

void tetris_garbage_receive(TetrisGarbage *garbage, int rows, int32_t now_ms) {
    if (rows > 0 && garbage->count < TETRIS_MAX_ATTACKS)
        garbage->waiting[garbage->count++] = (TetrisAttack){.rows = rows, .arrived_ms = now_ms};
}

/* Attacks wait in the order in which they arrived. */
int tetris_garbage_waiting(const TetrisGarbage *garbage, int32_t arrived_before_ms) {
    int rows = 0;
    for (int i = 0; i < garbage->count && garbage->waiting[i].arrived_ms < arrived_before_ms; i++)
        rows += garbage->waiting[i].rows;
    return rows;
}

/* Returns how many rows it took. */
static int take_from_oldest(TetrisGarbage *garbage, int most) {
    TetrisAttack *oldest = &garbage->waiting[0];
    const int taken = MIN(most, oldest->rows);
    oldest->rows -= taken;
    if (oldest->rows == 0) {
        garbage->count--;
        memmove(oldest, oldest + 1, (size_t)garbage->count * sizeof *oldest);
    }
    return taken;
}

void tetris_garbage_attack(TetrisGarbage *garbage, int rows) {
    while (rows > 0 && garbage->count > 0)
        rows -= take_from_oldest(garbage, rows);
    garbage->outgoing += rows;
    garbage->sent += rows;
}

static bool push_garbage_row(TetrisWell *well, int gap) {
    if (tetris_well_top(well) == -WELL_HIDDEN_ROWS)
        return false;
    char row[WELL_MAX_COLS];
    memset(row, WELL_GARBAGE, sizeof row);
    row[gap] = WELL_EMPTY;
    tetris_well_push_row(well, row);
    return true;
}

bool tetris_garbage_rise(TetrisGarbage *garbage, TetrisWell *well, int most) {
    bool fits = true;
    while (most > 0 && garbage->count > 0) {
        TetrisAttack *oldest = &garbage->waiting[0];
        if (!oldest->rising)
            oldest->gap = random_between(&garbage->random, 0, well->cols - 1);
        oldest->rising = true;
        const int gap = oldest->gap;
        const int rows = take_from_oldest(garbage, most);
        for (int row = 0; row < rows; row++)
            fits &= push_garbage_row(well, gap);
        most -= rows;
    }
    return fits;
}

/* Moving the gap on by 1 to cols - 1 columns, round the well's side, makes every other column
 * equally likely without a second try. */
void tetris_garbage_refill(TetrisGarbage *garbage, TetrisWell *well) {
    const int missing = well->rows / 2 - tetris_well_garbage_rows(well);
    for (int i = 0; i < missing && garbage->reserve > 0; i++) {
        const int step = random_between(&garbage->random, 1, well->cols - 1);
        garbage->last_gap = (garbage->last_gap + step) % well->cols;
        if (push_garbage_row(well, garbage->last_gap))
            garbage->reserve--;
    }
}
