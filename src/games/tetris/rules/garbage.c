#include "games/tetris/rules/garbage.h"

#include <string.h>

TetrisGarbage tetris_garbage_make(uint64_t seed, int reserve) {
    return (TetrisGarbage){.random = random_seeded(~seed), .reserve = reserve};
}

void tetris_garbage_receive(TetrisGarbage *garbage, int rows, int32_t now_ms) {
    if (rows > 0 && garbage->count < TETRIS_MAX_ATTACKS)
        garbage->waiting[garbage->count++] = (TetrisAttack){.rows = rows, .arrived_ms = now_ms};
}

int tetris_garbage_waiting(const TetrisGarbage *garbage, int32_t arrived_before_ms) {
    int rows = 0;
    for (int i = 0; i < garbage->count && garbage->waiting[i].arrived_ms < arrived_before_ms; i++)
        rows += garbage->waiting[i].rows;
    return rows;
}

void tetris_garbage_attack(TetrisGarbage *garbage, int rows) {
    for (; rows > 0 && garbage->count > 0; rows--) {
        if (--garbage->waiting[0].rows > 0)
            continue;
        memmove(garbage->waiting, garbage->waiting + 1,
                (size_t)--garbage->count * sizeof garbage->waiting[0]);
    }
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

bool tetris_garbage_rise(TetrisGarbage *garbage, TetrisWell *well) {
    bool fits = true;
    for (int i = 0; i < garbage->count; i++) {
        const int gap = random_between(&garbage->random, 0, well->cols - 1);
        for (int row = 0; row < garbage->waiting[i].rows; row++)
            fits &= push_garbage_row(well, gap);
    }
    garbage->count = 0;
    return fits;
}

void tetris_garbage_refill(TetrisGarbage *garbage, TetrisWell *well) {
    for (int shown = tetris_well_garbage_rows(well); shown < well->rows / 2 && garbage->reserve > 0;
         shown++) {
        garbage->last_gap =
            (garbage->last_gap + random_between(&garbage->random, 1, well->cols - 1)) % well->cols;
        garbage->reserve -= push_garbage_row(well, garbage->last_gap);
    }
}
