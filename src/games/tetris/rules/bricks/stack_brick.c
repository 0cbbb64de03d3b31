/* StackBrick. It turns around the o.
 *
 *     . # .
 *     # o # */
#include "games/tetris/rules/brick.h"

enum { FEWEST_CORNERS = 3 };

static TetrisSpin spin(int facing, unsigned corners, int kick) {
    if (__builtin_popcount(corners) < FEWEST_CORNERS)
        return TETRIS_NO_SPIN;
    const unsigned beside_point = 1U << facing | 1U << (facing + 1) % BRICK_FACINGS;
    return (corners & beside_point) == beside_point || kick == BRICK_MAX_KICKS - 1
               ? TETRIS_FULL_SPIN
               : TETRIS_MINI_SPIN;
}

const TetrisBrickVtable TETRIS_STACK_BRICK = {
    .name = "Stack",
    .letter = 'T',
    .color = 0xFF2FB6A3U,
    .shape = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = spin,
};
