/* ElBrick. It turns around the o.
 *
 *     . . #
 *     # o # */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_EL_BRICK = {
    .name = "El",
    .letter = 'L',
    .color = 0xFFF0803CU,
    .original_color = 0xFF3E8BF0U,
    .shape = {{1, -1}, {-1, 0}, {0, 0}, {1, 0}},
    .retro_turns = {2, 3, 0, 1},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = tetris_brick_no_spin,
};
