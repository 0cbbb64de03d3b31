#include "games/tetris/rules/brick.h"

const TetrisBrickVtable *const TETRIS_BRICKS[BRICK_KINDS] = {
    &TETRIS_LONG_BRICK, &TETRIS_SQUARE_BRICK, &TETRIS_STACK_BRICK, &TETRIS_ESS_BRICK,
    &TETRIS_ZEE_BRICK,  &TETRIS_EL_BRICK,     &TETRIS_JAY_BRICK,
};

const TetrisCell TETRIS_CORNERS[BRICK_FACINGS] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

/* The Super Rotation System, for the bricks with a box of three by three. A kick is {right,
 * up}. The facings have their usual names: 0 as the brick appears, then clockwise R, 2 and L. */
static const TetrisKickTable KICKS = {
    {
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, /* 0 to R */
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},    /* 0 to L */
    },
    {
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}, /* R to 2 */
        {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}, /* R to 0 */
    },
    {
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},    /* 2 to L */
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, /* 2 to R */
    },
    {
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, /* L to 0 */
        {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, /* L to 2 */
    },
};

/* A half turn that is blocked goes one cell the way the brick pointed. */
static const TetrisKick HALF_TURN_KICKS[BRICK_FACINGS][2] = {
    {{0, 0}, {0, 1}},  /* 0 to 2 */
    {{0, 0}, {1, 0}},  /* R to L */
    {{0, 0}, {0, -1}}, /* 2 to 0 */
    {{0, 0}, {-1, 0}}, /* L to R */
};

const TetrisBrickVtable *tetris_brick_kind(char letter) {
    for (int i = 0; i < BRICK_KINDS; i++)
        if (TETRIS_BRICKS[i]->letter == letter)
            return TETRIS_BRICKS[i];
    return NULL;
}

int tetris_brick_index(const TetrisBrickVtable *kind) {
    int index = 0;
    while (index < BRICK_KINDS - 1 && TETRIS_BRICKS[index] != kind)
        index++;
    return index;
}

TetrisBrick tetris_brick_make(const TetrisBrickVtable *kind, int center_col, int center_row) {
    TetrisBrick brick = {.vtable = kind};
    kind->init_position(&brick, center_col, center_row);
    return brick;
}

static TetrisCell shifted(TetrisCell cell, int cols, int rows) {
    return (TetrisCell){cell.col + cols, cell.row + rows};
}

TetrisBrick tetris_brick_moved(TetrisBrick brick, int cols, int rows) {
    brick.center = shifted(brick.center, cols, rows);
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        brick.segments[i] = shifted(brick.segments[i], cols, rows);
    return brick;
}

TetrisBrick tetris_brick_turned(TetrisBrick brick, TetrisTurn turn) {
    brick.vtable->rotate(&brick, turn);
    brick.facing = (brick.facing + (int)turn) % BRICK_FACINGS;
    return brick;
}

TetrisBrick tetris_brick_turned_in_box(TetrisBrick brick, TetrisTurn turn) {
    brick.vtable->rotate_in_box(&brick, turn);
    brick.facing = (brick.facing + (int)turn) % BRICK_FACINGS;
    return brick;
}

static TetrisBrick retro_brick(const TetrisBrickVtable *kind, TetrisCell center, int facing) {
    TetrisBrick brick = tetris_brick_make(kind, center.col, center.row);
    for (int i = 0; i < kind->retro_turns[facing]; i++)
        tetris_brick_rotate(&brick, TETRIS_CLOCKWISE);
    brick.facing = facing;
    return brick;
}

TetrisBrick tetris_brick_as_dealt(const TetrisBrickVtable *kind, TetrisTurning turning) {
    return turning == TETRIS_TURNING_RETRO ? retro_brick(kind, (TetrisCell){0, 0}, 0)
                                           : tetris_brick_make(kind, 0, 0);
}

TetrisBrick tetris_brick_turned_by(TetrisBrick brick, TetrisTurning turning, TetrisTurn turn) {
    if (turning == TETRIS_TURNING_RETRO)
        return retro_brick(brick.vtable, brick.center, (brick.facing + (int)turn) % BRICK_FACINGS);
    return turning == TETRIS_TURNING_PLAIN ? tetris_brick_turned(brick, turn)
                                           : tetris_brick_turned_in_box(brick, turn);
}

TetrisKicks tetris_brick_kicks_by(const TetrisBrickVtable *kind, TetrisTurning turning, int facing,
                                  TetrisTurn turn) {
    const bool kicks = turning == TETRIS_TURNING_SRS ||
                       (turning == TETRIS_TURNING_FIRST_SRS && turn != TETRIS_HALF_TURN);
    return kicks ? kind->kicks(facing, turn) : tetris_brick_no_kicks(facing, turn);
}

TetrisBounds tetris_brick_bounds(const TetrisBrick *brick) {
    const TetrisCell first = brick->segments[0];
    TetrisBounds bounds = {
        .left = first.col, .top = first.row, .right = first.col, .bottom = first.row};
    for (int i = 1; i < BRICK_SEGMENTS; i++) {
        const TetrisCell cell = brick->segments[i];
        bounds.left = MIN(bounds.left, cell.col);
        bounds.top = MIN(bounds.top, cell.row);
        bounds.right = MAX(bounds.right, cell.col);
        bounds.bottom = MAX(bounds.bottom, cell.row);
    }
    return bounds;
}

void tetris_brick_init_position(TetrisBrick *brick, int center_col, int center_row) {
    brick->center = (TetrisCell){center_col, center_row};
    brick->facing = 0;
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        brick->segments[i] = shifted(brick->vtable->shape[i], center_col, center_row);
}

/* Rows count downward, so a quarter turn clockwise takes an offset (col, row) to (-row, col). */
void tetris_brick_rotate(TetrisBrick *brick, TetrisTurn turn) {
    const TetrisCell center = brick->center;
    for (int quarter = 0; quarter < (int)turn; quarter++) {
        for (int i = 0; i < BRICK_SEGMENTS; i++) {
            const TetrisCell cell = brick->segments[i];
            brick->segments[i] = shifted(center, center.row - cell.row, cell.col - center.col);
        }
    }
}

TetrisKicks tetris_brick_no_kicks(int facing, TetrisTurn turn) {
    (void)facing;
    (void)turn;
    static const TetrisKick IN_PLACE = {0, 0};
    return (TetrisKicks){.kicks = &IN_PLACE, .count = 1};
}

TetrisKicks tetris_brick_kicks_from(const TetrisKickTable *table, int facing, TetrisTurn turn) {
    if (turn == TETRIS_HALF_TURN)
        return (TetrisKicks){.kicks = HALF_TURN_KICKS[facing],
                             .count = COUNT_OF(HALF_TURN_KICKS[facing])};
    return (TetrisKicks){.kicks = (*table)[facing][turn == TETRIS_ANTICLOCKWISE],
                         .count = BRICK_MAX_KICKS};
}

TetrisKicks tetris_brick_kicks(int facing, TetrisTurn turn) {
    return tetris_brick_kicks_from(&KICKS, facing, turn);
}

TetrisSpin tetris_brick_no_spin(int facing, unsigned corners, int kick) {
    (void)facing;
    (void)corners;
    (void)kick;
    return TETRIS_NO_SPIN;
}
