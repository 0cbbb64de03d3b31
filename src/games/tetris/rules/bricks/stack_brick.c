/* StackBrick. It turns around the o.
 *
 *     . # .
 *     # o # */
#include "games/tetris/rules/brick.h"

enum { FEWEST_CORNERS = 3 };

/* The three-corner rule: a turn is a spin if three of the cells diagonal to the centre are filled.
 * It is a full one if those include both corners beside the T's point, or if it took the last kick,
 * which is the way into a triple's slot. Corners and facings both count clockwise, so the point of
 * facing f lies between corners f and f + 1. */
static TetrisSpin spin(int facing, unsigned corners, int kick) {
    if (__builtin_popcount(corners) < FEWEST_CORNERS)
        return TETRIS_NO_SPIN;
    const unsigned front = (1U << facing) | (1U << ((facing + 1) % BRICK_FACINGS));
    const bool front_filled = (corners & front) == front;
    const bool last_kick = kick == BRICK_MAX_KICKS - 1;
    return front_filled || last_kick ? TETRIS_FULL_SPIN : TETRIS_MINI_SPIN;
}

const TetrisBrickVtable TETRIS_STACK_BRICK = {
    .name = "Stack",
    .letter = 'T',
    .color = 0xFF9B5CE0U,
    .original_color = 0xFF2FB6A3U,
    .shape = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}},
    .retro_turns = {2, 3, 0, 1},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = spin,
};
