/* ZeeBrick. It turns around the o.
 *
 *     # # .
 *     . o # */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_ZEE_BRICK = {
    .name = "Zee",
    .letter = 'Z',
    .color = 0xFFE5484DU,
    .original_color = 0xFF58B84BU,
    .shape = {{-1, -1}, {0, -1}, {0, 0}, {1, 0}},
    .retro_turns = {2, 1, 2, 1},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = tetris_brick_no_spin,
};
