/* The rule set of all the modes but Classic and Retro, in both its revisions. */
#include "games/tetris/rules/moves.h"
#include "games/tetris/rules/rule_set.h"

enum {
    LOCK_DELAY_MS = 500,
    MAX_RESETS = 15,
    ROWS_PER_LEVEL = 10,
    FASTEST_ROW_US = 833,
};

/* (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, up to 20 rows in a sixtieth of a second. */
static const int32_t ROW_US[] = {1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                 134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                 7059,    4264,   2520,   1457,   833};

static int32_t row_us(const TetrisGame *game) {
    return ROW_US[MIN(game->speed, COUNT_OF(ROW_US)) - 1];
}

/* Gravity with the soft drop, if that is held. */
static int32_t step_us(const TetrisGame *game) {
    const TetrisControls *controls = &game->controls;
    const int soft_drop = controls->handling.params[TETRIS_SOFT_DROP];
    const int factor = controls->held[TETRIS_DOWN] ? soft_drop : 1;
    return MAX(row_us(game) / MAX(factor, 1), FASTEST_ROW_US);
}

static int64_t now_us(const TetrisGame *game) {
    return (int64_t)game->time_ms * TETRIS_US_PER_MS;
}

/* The seven-bag: each kind is dealt once before any comes again. The bag has a bit for each kind
 * still in it. To draw the n-th of those, clear the lowest set bit n times and take the next. */
static const TetrisBrickVtable *deal(TetrisGame *game) {
    if (!game->bag)
        game->bag = (1U << BRICK_KINDS) - 1;
    unsigned left = game->bag;
    const uint32_t drawn = random_below(&game->random, (uint32_t)__builtin_popcount(left));
    for (uint32_t i = 0; i < drawn; i++)
        left &= left - 1;
    const int index = __builtin_ctz(left);
    game->bag &= ~(1U << index);
    return TETRIS_BRICKS[index];
}

static TetrisBrick spawn(const TetrisWell *well, const TetrisBrickVtable *kind) {
    return tetris_brick_make(kind, (well->cols - 1) / 2, -1);
}

/* A move or turn after landing resets the lock delay, up to MAX_RESETS times, and a new lowest row
 * gives them all back. Once they are used up the delay also runs while the brick is in the air, so
 * no turning can keep it alive. */
static void update_lock_delay(TetrisGame *game, bool steered) {
    TetrisFallState *fall_state = &game->fall_state;
    const int bottom = tetris_brick_bounds(&game->falling).bottom;
    if (bottom > fall_state->lowest_row) {
        fall_state->lowest_row = bottom;
        fall_state->resets = 0;
        fall_state->has_landed = false;
    }
    const bool resting = !tetris_can_move(game, 0, 1);
    if (fall_state->resets < MAX_RESETS) {
        fall_state->freeze_due = game->time_ms + LOCK_DELAY_MS;
        if (steered && fall_state->has_landed)
            fall_state->resets++;
    }
    if (fall_state->resting && !resting)
        fall_state->fall_due_us = now_us(game) + step_us(game);
    fall_state->resting = resting;
    fall_state->has_landed |= resting;
}

static void moved(TetrisGame *game, unsigned how, int rows) {
    if (how != TETRIS_FELL)
        game->score += how == TETRIS_HARD_DROPPED ? 2 * rows : rows;
    update_lock_delay(game, rows == 0);
}

/* A brick drops one row as soon as it appears, if it can. */
static void began(TetrisGame *game) {
    game->fall_state.lowest_row = -WELL_HIDDEN_ROWS;
    game->fall_state.fall_due_us = now_us(game) + step_us(game);
    if (!tetris_move_down(game, TETRIS_FELL, 1))
        update_lock_delay(game, false);
}

static void down(TetrisGame *game, bool pressed) {
    if (pressed)
        tetris_move_down(game, TETRIS_LOWERED, 1);
    game->fall_state.fall_due_us = now_us(game) + step_us(game);
}

/* Gravity is kept in microseconds, since a row can take less than a millisecond. It acts at the
 * next whole one. */
static int32_t fall_due(const TetrisGame *game) {
    const TetrisFallState *fall_state = &game->fall_state;
    if (fall_state->resting)
        return fall_state->freeze_due;
    return (int32_t)((fall_state->fall_due_us + TETRIS_US_PER_MS - 1) / TETRIS_US_PER_MS);
}

static bool fall(TetrisGame *game) {
    TetrisFallState *fall_state = &game->fall_state;
    while (!fall_state->resting && fall_state->fall_due_us <= now_us(game)) {
        fall_state->fall_due_us += step_us(game);
        const unsigned how = game->controls.held[TETRIS_DOWN] ? TETRIS_LOWERED : TETRIS_FELL;
        tetris_move_down(game, how, 1);
    }
    return fall_state->resting && fall_state->freeze_due <= game->time_ms;
}

/* A clear is paid at the level at which it was made. A Sprint stays at its first level. */
static void reward(TetrisGame *game, const TetrisPlacement *placement) {
    game->score += tetris_placement_points(placement) * game->speed;
    const TetrisOptions *options = &game->setup.options;
    if (options->mode == TETRIS_SPRINT && options->revision >= TETRIS_SECOND_REVISION)
        return;
    const int level = tetris_options_level(options) + game->rows_cleared / ROWS_PER_LEVEL;
    if (level > game->speed)
        game->events.happened |= TETRIS_SPED_UP;
    game->speed = level;
}

static bool overflows(const TetrisGame *game) {
    return tetris_brick_bounds(&game->falling).bottom < 0;
}

#define MODERN_RULES(how_bricks_turn)                                                              \
    {                                                                                              \
        .previews = TETRIS_QUEUE_LENGTH, .keys = TETRIS_ALL_KEYS & ~(1 << TETRIS_FASTER),          \
        .turning = (how_bricks_turn), .soft_drops = true, .first_speed = tetris_options_level,     \
        .row_us = row_us, .deal = deal, .spawn = spawn, .began = began, .moved = moved,            \
        .down = down, .fall_due = fall_due, .fall = fall, .reward = reward, .overflows = overflows \
    }

const TetrisRuleSet TETRIS_MODERN_RULES = MODERN_RULES(TETRIS_TURNING_SRS);
const TetrisRuleSet TETRIS_FIRST_MODERN_RULES = MODERN_RULES(TETRIS_TURNING_FIRST_SRS);
