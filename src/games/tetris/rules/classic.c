/* The Classic rule set. */
#include "games/tetris/rules/rule_set.h"

enum { PREVIEWS = 3 };

static const int FIRST_SPEEDS[TETRIS_DIFFICULTY_COUNT] = {1, 3, 6};
static const int ROW_POINTS[BRICK_SEGMENTS + 1] = {0, 100, 300, 600, 1200};

/* 700 ms, and 0.8 of the one before at each step. */
static const int32_t ROW_MS[TETRIS_MAX_SPEED] = {700, 560, 448, 358, 287, 229, 184, 147, 117, 94};

static int first_speed(const TetrisSetup *setup) { return FIRST_SPEEDS[setup->difficulty]; }

static int32_t row_ms(const TetrisGame *game) { return ROW_MS[game->speed - 1]; }

static const TetrisBrickVtable *deal(TetrisGame *game) {
    return TETRIS_BRICKS[random_below(&game->random, BRICK_KINDS)];
}

static TetrisBrick spawn(const TetrisGame *game, const TetrisBrickVtable *kind) {
    const TetrisBrick brick = tetris_brick_make(kind, (game->well.cols - 1) / 2, 0);
    return tetris_brick_moved(brick, 0, -tetris_brick_bounds(&brick).top);
}

static bool turn_in_place(const TetrisGame *game, TetrisTurn turn, TetrisBrick *turned) {
    *turned = tetris_brick_turned(game->falling, turn);
    return tetris_well_fits(&game->well, turned);
}

static int64_t points(const TetrisGame *game, const TetrisClear *clear) {
    return (int64_t)ROW_POINTS[clear->count] * game->speed;
}

static bool overflows(const TetrisGame *game) { return tetris_brick_bounds(&game->falling).top < 0; }

const TetrisRuleSet TETRIS_CLASSIC_RULES = {
    .previews = PREVIEWS,
    .first_speed = first_speed,
    .row_ms = row_ms,
    .deal = deal,
    .spawn = spawn,
    .turn = turn_in_place,
    .points = points,
    .overflows = overflows,
};
