/* LongBrick. It turns around the o.
 *
 *     # o # # */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_LONG_BRICK = {
    .name = "Long",
    .letter = 'I',
    .color = 0xFFE5484DU,
    .shape = {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
};
