/* The Classic rule set. */
#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

enum {
    PREVIEWS = 3,
    MISSING_KEYS = (1 << TETRIS_TURN_BACK) | (1 << TETRIS_TURN_HALF) | (1 << TETRIS_HOLD),
};

static const int FIRST_SPEEDS[TETRIS_DIFFICULTY_COUNT] = {1, 3, 6};
static const int ROW_POINTS[BRICK_SEGMENTS + 1] = {0, 100, 300, 600, 1200};

/* 700 ms, and 0.8 of the one before at each step. */
static const int32_t ROW_MS[TETRIS_MAX_SPEED] = {700, 560, 448, 358, 287, 229, 184, 147, 117, 94};

static int first_speed(const TetrisOptions *options) {
    return FIRST_SPEEDS[options->choices[TETRIS_DIFFICULTY]];
}

static int32_t row_us(const TetrisGame *game) {
    return ROW_MS[game->speed - 1] * TETRIS_US_PER_MS;
}

static const TetrisBrickVtable *deal(TetrisGame *game) {
    return TETRIS_BRICKS[random_below(&game->random, BRICK_KINDS)];
}

static TetrisBrick spawn(const TetrisWell *well, const TetrisBrickVtable *kind) {
    const TetrisBrick brick = tetris_brick_make(kind, (well->cols - 1) / 2, 0);
    return tetris_brick_moved(brick, 0, -tetris_brick_bounds(&brick).top);
}

static void restart_fall(TetrisGame *game) {
    game->fall_state.fall_due_us = (int64_t)game->time_ms * TETRIS_US_PER_MS + row_us(game);
}

/* A Down key that is still held waits anew, so that it does not rush the next brick. */
static void began(TetrisGame *game) {
    game->controls.down_due = tetris_first_repeat(game);
    restart_fall(game);
}

/* Each way down resets the wait for gravity, so a brick that lands always has a whole step in
 * which to slide. */
static void moved(TetrisGame *game, unsigned how, int rows) {
    (void)how;
    if (rows > 0)
        restart_fall(game);
}

static void down(TetrisGame *game, bool pressed) {
    if (!pressed)
        return;
    game->controls.down_due = tetris_first_repeat(game);
    tetris_move_down(game, TETRIS_LOWERED, 1);
}

static int32_t step_due(const TetrisGame *game) {
    return (int32_t)(game->fall_state.fall_due_us / TETRIS_US_PER_MS);
}

static int32_t fall_due(const TetrisGame *game) {
    const bool lowering = game->controls.held[TETRIS_DOWN] && tetris_can_move(game, 0, 1);
    return lowering ? MIN(step_due(game), game->controls.down_due) : step_due(game);
}

static bool fall(TetrisGame *game) {
    if (game->controls.held[TETRIS_DOWN] && tetris_take_repeat(game, &game->controls.down_due))
        tetris_move_down(game, TETRIS_LOWERED, 1);
    return step_due(game) == game->time_ms && !tetris_move_down(game, TETRIS_FELL, 1);
}

static void reward(TetrisGame *game, const TetrisPlacement *placement) {
    game->score += (int64_t)ROW_POINTS[placement->rows] * game->speed;
}

static bool overflows(const TetrisGame *game) {
    return tetris_brick_bounds(&game->falling).top < 0;
}

const TetrisRuleSet TETRIS_CLASSIC_RULES = {
    .previews = PREVIEWS,
    .keys = TETRIS_ALL_KEYS & ~MISSING_KEYS,
    .turning = TETRIS_TURNING_PLAIN,
    .first_speed = first_speed,
    .row_us = row_us,
    .deal = deal,
    .spawn = spawn,
    .began = began,
    .moved = moved,
    .down = down,
    .fall_due = fall_due,
    .fall = fall,
    .reward = reward,
    .overflows = overflows,
};
