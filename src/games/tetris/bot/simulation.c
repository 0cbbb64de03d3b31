#include "games/tetris/bot/simulation.h"

#include "base/random.h"
#include "games/tetris/bot/features.h"

#include <limits.h>

typedef struct {
    const BitShape *shape; /* NULL if every placement overflows */
    int x;
    int y;
    int upper_bound;
} Drop;

typedef struct {
    Drop drops[BRICK_FACINGS * WELL_MAX_COLS];
    int count;
    int most_promising; /* of those that clear nothing, the one with the highest upper bound */
} Drops;

static void list_drops(Drops *list, const BitWell *bits, const BitBrick *brick) {
    BotEstimate estimate;
    bot_estimate_make(&estimate, bits);
    int count = 0;
    int most_promising = 0;
    int highest = INT_MIN;
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const BitShape *shape = &brick->shapes[facing];
        if (shape->canonical != facing)
            continue;
        for (int x = 0; x + shape->width <= bits->cols; x++, count++) {
            const int y = bit_shape_landing(shape, x, estimate.heights);
            const int upper_bound = bot_estimate_upper_bound(&estimate, shape, x, y);
            const bool higher = upper_bound > highest && upper_bound != INT_MAX;
            list->drops[count] = (Drop){.shape = shape, .x = x, .y = y, .upper_bound = upper_bound};
            most_promising = higher ? count : most_promising;
            highest = higher ? upper_bound : highest;
        }
    }
    list->count = count;
    list->most_promising = most_promising;
}

/* INT_MIN if it overflows. */
static int value_of(const BitWell *bits, const Drop *drop) {
    BitWell after;
    bit_well_copy(&after, bits);
    const BitClear clear = bit_well_freeze(&after, drop->shape, drop->x, drop->y);
    if (after.height > after.rows)
        return INT_MIN;
    return bot_move_value(drop->shape, drop->y, clear) + bot_well_value(&after);
}

/* The first of those that are worth the most, by branch and bound: a drop is weighed in full only
 * if its cheap upper bound reaches the best value so far. Starting with the most promising one
 * rules out nearly all the others. */
static Drop best_drop(const BitWell *bits, const BitBrick *brick) {
    Drops list;
    list_drops(&list, bits, brick);
    if (list.count == 0)
        return (Drop){0};
    int best = list.most_promising;
    int most = value_of(bits, &list.drops[best]);
    for (int i = 0; i < list.count; i++) {
        if (list.drops[i].upper_bound < most || i == list.most_promising)
            continue;
        const int value = value_of(bits, &list.drops[i]);
        if (value < most || (value == most && i > best))
            continue;
        best = i;
        most = value;
    }
    if (most == INT_MIN)
        return (Drop){0};
    return list.drops[best];
}

BotGame bot_simulate_game(int rows, int cols, uint64_t seed, int64_t most_rows) {
    BitBrick bricks[BRICK_KINDS];
    for (int i = 0; i < BRICK_KINDS; i++)
        bricks[i] = bit_brick_make(TETRIS_BRICKS[i], TETRIS_TURNING_PLAIN);
    BitWell bits;
    bit_well_init(&bits, rows, cols);
    Random random = random_seeded(seed);
    BotGame game = {0};
    while (game.rows < most_rows) {
        const Drop drop = best_drop(&bits, &bricks[random_below(&random, BRICK_KINDS)]);
        if (!drop.shape)
            break;
        game.rows += bit_well_freeze(&bits, drop.shape, drop.x, drop.y).rows;
        game.bricks++;
    }
    game.rows = MIN(game.rows, most_rows);
    return game;
}
