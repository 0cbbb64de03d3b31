/* SquareBrick. Turning leaves it in place.
 *
 *     # #
 *     # # */
#include "games/tetris/rules/brick.h"

static void stay_in_place(TetrisBrick *brick, TetrisTurn turn) {
    (void)brick;
    (void)turn;
}

const TetrisBrickVtable TETRIS_SQUARE_BRICK = {
    .name = "Square",
    .letter = 'O',
    .color = 0xFFF5B82EU,
    .original_color = 0xFFF5B82EU,
    .shape = {{0, -1}, {1, -1}, {0, 0}, {1, 0}},
    .retro_turns = {2, 2, 2, 2},
    .init_position = tetris_brick_init_position,
    .rotate = stay_in_place,
    .rotate_in_box = stay_in_place,
    .kicks = tetris_brick_no_kicks,
    .spin = tetris_brick_no_spin,
};
