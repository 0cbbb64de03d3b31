#include "games/tetris/bot/attack.h"

#include "games/tetris/bot/features.h"

#include <stdlib.h>

enum {
    ROW_TRANSITION = -60,
    COLUMN_TRANSITION = -150,
    HOLE = -300,
    HOLE_DEPTH = -90,
    ROW_WITH_HOLES = -900,
    BUMP = -70,
    BUMP_SQUARED = -25,
    READY_ROW = 170, /* full but for the shaft */
    HEIGHT = -50,
    DANGER_SQUARED = -70,
    BACK_TO_BACK = 500,
    ATTACK_ROW = 620,
    SMALL_CLEAR = -520,
    WASTED_T = -450,
};

/* By the rows that a T would clear in it. */
static const int SLOT[] = {100, 450, 1100};

enum { POINTING_DOWN = 2 };

/* The lowest column, and of equals the one furthest right. */
static int shaft_column(const int *heights, int cols) {
    int shaft = 0;
    for (int x = 1; x < cols; x++)
        if (heights[x] <= heights[shaft])
            shaft = x;
    return shaft;
}

/* A smooth surface takes any brick. The shaft is meant to be deep, so it is left out of the bumps.
 */
static int surface_value(const BitWell *bits) {
    int heights[WELL_MAX_COLS] = {0};
    bit_well_heights(bits, heights);
    const int shaft = shaft_column(heights, bits->cols);
    int value = 0;
    int last = -1;
    for (int x = 0; x < bits->cols; x++) {
        if (x == shaft)
            continue;
        const int bump = last < 0 ? 0 : abs(heights[x] - heights[last]);
        value += BUMP * bump + BUMP_SQUARED * bump * bump;
        last = x;
    }
    const BitRow ready = bits->full & ~((BitRow)1 << shaft);
    for (int i = 0; i < BRICK_SEGMENTS && bit_well_line(bits, heights[shaft] + i) == ready; i++)
        value += READY_ROW;
    return value;
}

static int stack_value(const BitWell *bits) {
    const BotFeatures found = bot_features(bits);
    int value = surface_value(bits);
    value += ROW_TRANSITION * found.row_transitions;
    value += COLUMN_TRANSITION * found.column_transitions;
    value += HOLE * found.holes;
    value += HOLE_DEPTH * found.hole_depth;
    value += ROW_WITH_HOLES * found.rows_with_holes;
    return value;
}

/* A place for a T that points down, roofed on one side and open to the sky on the other:
 *
 *     # . .    roof, or its mirror image
 *     . . .    arms
 *     # . #    foot
 *
 * Each mask has a bit for every column that could be the middle one. A shift left by one lays a
 * column's left neighbour over it, and a shift right its right one. */
static bool find_slot(const BitWell *bits, int *x, int *y) {
    BitRow covered = 0;
    for (int line = bits->height - 1; line >= 2; line--) {
        const BitRow roof = bits->lines[line];
        const BitRow arms = ~bits->lines[line - 1];
        const BitRow foot = bits->lines[line - 2];
        covered |= roof;
        const BitRow open = ~covered;
        const BitRow roofed_left = (roof << 1) & open & (open >> 1);
        const BitRow roofed_right = (roof >> 1) & open & (open << 1);
        const BitRow arms_fit = (arms << 1) & arms & (arms >> 1);
        const BitRow foot_fits = (foot << 1) & ~foot & (foot >> 1);
        const BitRow slots = (roofed_left | roofed_right) & arms_fit & foot_fits;
        if (!slots)
            continue;
        *x = __builtin_ctzll(slots) - 1;
        *y = line - 2;
        return true;
    }
    return false;
}

/* A slot's roof is no fault, since every bag has a T, so the well is judged as that T would leave
 * it. */
int bot_attack_well_value(const BitWell *bits, const BitBrick *t_brick, TetrisChain chain,
                          int incoming) {
    const int danger = MAX(0, bits->height + incoming - bits->rows / 2);
    const int value = HEIGHT * bits->height + DANGER_SQUARED * danger * danger +
                      BACK_TO_BACK * chain.back_to_back;
    int x = 0;
    int y = 0;
    if (!find_slot(bits, &x, &y))
        return value + stack_value(bits);
    BitWell after;
    bit_well_copy(&after, bits);
    const int rows = bit_well_freeze(&after, &t_brick->shapes[POINTING_DOWN], x, y).rows;
    return value + SLOT[rows] + stack_value(&after);
}

int bot_attack_move_value(const TetrisBrickVtable *kind, const TetrisPlacement *placement) {
    const bool spun = placement->spin == TETRIS_FULL_SPIN && placement->rows > 0;
    const bool small = placement->rows > 0 && placement->rows < BRICK_SEGMENTS && !spun;
    int value = ATTACK_ROW * tetris_placement_attack(placement);
    if (small)
        value += SMALL_CLEAR * MIN(placement->rows, 2);
    if (kind == &TETRIS_STACK_BRICK && !spun)
        value += WASTED_T;
    return value;
}
