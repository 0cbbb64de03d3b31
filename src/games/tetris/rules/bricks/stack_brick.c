/* StackBrick. It turns around the o.
 *
 *     . # .
 *     # o # */
#include "games/tetris/rules/brick.h"

const TetrisBrickVtable TETRIS_STACK_BRICK = {
    .name = "Stack",
    .letter = 'T',
    .color = 0xFF2FB6A3U,
    .shape = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
};
