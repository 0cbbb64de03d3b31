/* LongBrick. In Classic it turns around the o; in the modern modes, within a box of four by four.
 *
 *     # o # # */
#include "games/tetris/rules/brick.h"

/* The Super Rotation System's own table for this brick, laid out like the one in brick.c. */
static const TetrisKickTable KICKS = {
    {
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, /* 0 to R */
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, /* 0 to L */
    },
    {
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, /* R to 2 */
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, /* R to 0 */
    },
    {
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, /* 2 to L */
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, /* 2 to R */
    },
    {
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, /* L to 0 */
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, /* L to 2 */
    },
};

/* Which of the box's four middle cells the o is in, for each facing. */
static const TetrisCell CENTERS[BRICK_FACINGS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* The box's centre is a corner between cells, so turn round the o and then move the o to its place
 * in the new facing. */
static void rotate_in_box(TetrisBrick *brick, TetrisTurn turn) {
    const TetrisCell from = CENTERS[brick->facing];
    const TetrisCell to = CENTERS[(brick->facing + (int)turn) % BRICK_FACINGS];
    tetris_brick_rotate(brick, turn);
    *brick = tetris_brick_moved(*brick, to.col - from.col, to.row - from.row);
}

static TetrisKicks kicks(int facing, TetrisTurn turn) {
    return tetris_brick_kicks_from(&KICKS, facing, turn);
}

const TetrisBrickVtable TETRIS_LONG_BRICK = {
    .name = "Long",
    .letter = 'I',
    .color = 0xFF22B8CFU,
    .original_color = 0xFFE5484DU,
    .shape = {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},
    .retro_turns = {2, 3, 2, 3},
    .init_position = tetris_brick_init_position,
    .rotate = tetris_brick_rotate,
    .rotate_in_box = rotate_in_box,
    .kicks = kicks,
    .spin = tetris_brick_no_spin,
};
