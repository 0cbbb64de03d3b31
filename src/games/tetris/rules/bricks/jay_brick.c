/* JayBrick. It turns around the o.
 *
 *     # . .
 *     # o # */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_JAY_BRICK = {
    .name = "Jay",
    .letter = 'J',
    .color = 0xFF3E7BF0U,
    .original_color = 0xFFF0803CU,
    .shape = {{-1, -1}, {-1, 0}, {0, 0}, {1, 0}},
    .retro_turns = {2, 3, 0, 1},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = tetris_brick_no_spin,
};
