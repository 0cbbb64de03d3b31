#include "games/tetris/bot/trial.h"

#include "base/random.h"
#include "games/tetris/bot/features.h"

#include <limits.h>

typedef struct {
    const BitShape *shape; /* NULL if every placement overflows */
    int x, y, value;
} Drop;

static void try_shape(const BitWell *bits, const int *heights, const BitShape *shape, Drop *best) {
    BitWell after;
    for (int x = 0; x + shape->width <= bits->cols; x++) {
        const int y = bit_shape_landing(shape, x, heights);
        bit_well_copy(&after, bits);
        const BitClear clear = bit_well_freeze(&after, shape, x, y);
        if (after.height > after.rows) continue;
        const int value = bot_move_value(shape, y, clear) + bot_well_value(&after);
        if (value > best->value) *best = (Drop){shape, x, y, value};
    }
}

static Drop best_drop(const BitWell *bits, const BitBrick *brick) {
    int heights[WELL_MAX_COLS];
    bit_well_heights(bits, heights);
    Drop best = {.value = INT_MIN};
    for (int facing = 0; facing < BRICK_FACINGS; facing++)
        if (brick->shapes[facing].twin == facing) try_shape(bits, heights, &brick->shapes[facing], &best);
    return best;
}

BotTrial bot_trial_play(int rows, int cols, uint64_t seed, int64_t most_rows) {
    BitBrick bricks[BRICK_KINDS];
    for (int i = 0; i < BRICK_KINDS; i++) bricks[i] = bit_brick_make(TETRIS_BRICKS[i], false);
    BitWell bits;
    bit_well_init(&bits, rows, cols);
    Random random = random_seeded(seed);
    BotTrial trial = {0};
    while (trial.rows < most_rows) {
        const Drop drop = best_drop(&bits, &bricks[random_below(&random, BRICK_KINDS)]);
        if (!drop.shape) break;
        trial.rows += bit_well_freeze(&bits, drop.shape, drop.x, drop.y).rows;
        trial.bricks++;
    }
    trial.rows = MIN(trial.rows, most_rows);
    return trial;
}
