/* EssBrick. It turns around the o.
 *
 *     . # #
 *     # o . */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_ESS_BRICK = {
    .name = "Ess",
    .letter = 'S',
    .color = 0xFF4DB84BU,
    .original_color = 0xFF7C5CE0U,
    .shape = {{0, -1}, {1, -1}, {-1, 0}, {0, 0}},
    .retro_turns = {2, 1, 2, 1},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = tetris_brick_rotate,
    .kicks = tetris_brick_kicks,
    .spin = tetris_brick_no_spin,
};
