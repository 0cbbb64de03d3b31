#include "games/tetris/bot/features.h"

#include <limits.h>

enum {
    LANDING_WEIGHT = -218,
    ERODED_WEIGHT = 242,
    STEP_REACH = 2,
    MOST_DIVERSITY = 2 * STEP_REACH + 1,
};
static const BotFeatures WEIGHTS = {.row_transitions = -217,
                                    .column_transitions = -331,
                                    .holes = 95,
                                    .wells = -222,
                                    .hole_depth = -81,
                                    .rows_with_holes = -965,
                                    .diversity = 127};

/* The cells of `columns` from line y down, for as long as they are empty. */
static int empty_run(const BitWell *bits, BitRow columns, int y) {
    int cells = 0;
    for (; y >= 0 && (columns &= ~bits->lines[y]); y--)
        cells += bit_count(columns);
    return cells;
}

/* The same upward, for as long as they are filled. */
static int filled_run(const BitWell *bits, BitRow columns, int y) {
    int cells = 0;
    for (; y < bits->height && (columns &= bits->lines[y]); y++)
        cells += bit_count(columns);
    return cells;
}

/* The neighbouring columns that are level, or one or two lines apart either way. */
typedef struct {
    BitRow level;
    BitRow rises[STEP_REACH];
    BitRow falls[STEP_REACH];
} Steps;

/* `tops` are the columns that end in this line, and `earlier` those that ended one and two lines
 * higher. */
static void note_steps(Steps *steps, BitRow tops, const BitRow earlier[STEP_REACH]) {
    steps->level |= tops & tops >> 1;
    for (int i = 0; i < STEP_REACH; i++) {
        steps->rises[i] |= tops & earlier[i] >> 1;
        steps->falls[i] |= tops >> 1 & earlier[i];
    }
}

BotFeatures bot_features(const BitWell *bits) {
    const BitRow walls = 1 | (BitRow)1 << (bits->cols + 1);
    const BitRow gaps = bits->full << 1 | 1;
    BotFeatures found = {.row_transitions = 2 * (bits->rows - bits->height)};
    BitRow covered = 0;
    BitRow above = 0;
    BitRow earlier[STEP_REACH] = {0};
    Steps steps = {0};
    for (int y = bits->height - 1; y >= 0; y--) {
        const BitRow line = bits->lines[y];
        const BitRow walled = line << 1 | walls;
        const BitRow holes = covered & ~line;
        const BitRow tops = line & ~covered;
        found.row_transitions += bit_count((walled ^ walled >> 1) & gaps);
        found.column_transitions += bit_count(line ^ above);
        found.wells += empty_run(bits, walled & walled >> 2 & bits->full, y);
        if (holes) {
            found.holes += bit_count(holes);
            found.rows_with_holes++;
            found.hole_depth += filled_run(bits, holes, y + 1);
        }
        note_steps(&steps, tops, earlier);
        earlier[1] = earlier[0];
        earlier[0] = tops;
        covered |= line;
        above = line;
    }
    found.column_transitions += bit_count(bits->full ^ above);
    note_steps(&steps, bits->full & ~covered, earlier);
    found.diversity = steps.level != 0;
    for (int i = 0; i < STEP_REACH; i++)
        found.diversity += (steps.rises[i] != 0) + (steps.falls[i] != 0);
    return found;
}

int bot_move_value(const BitShape *shape, int y, BitClear clear) {
    return LANDING_WEIGHT / 2 * (2 * y + shape->height - 1) +
           ERODED_WEIGHT * clear.rows * clear.own_cells;
}

static int weigh(BotFeatures found) {
    return WEIGHTS.row_transitions * found.row_transitions +
           WEIGHTS.column_transitions * found.column_transitions + WEIGHTS.holes * found.holes +
           WEIGHTS.wells * found.wells + WEIGHTS.hole_depth * found.hole_depth +
           WEIGHTS.rows_with_holes * found.rows_with_holes + WEIGHTS.diversity * found.diversity;
}

int bot_well_value(const BitWell *bits) {
    return weigh(bot_features(bits));
}

void bot_estimate_make(BotEstimate *estimate, const BitWell *bits) {
    BotFeatures found = bot_features(bits);
    found.diversity = MOST_DIVERSITY;
    estimate->value = weigh(found);

    const int *heights = estimate->heights;
    bit_well_heights(bits, estimate->heights);
    for (int x = 0; x < bits->cols; x++) {
        const int left = x > 0 ? heights[x - 1] : bits->rows;
        const int right = x + 1 < bits->cols ? heights[x + 1] : bits->rows;
        const int depth = MAX(0, MIN(left, right) - heights[x]);
        estimate->well_gain[x] = -WEIGHTS.wells * (depth * (depth + 1) / 2);
    }

    const BitRow walls = 1 | (BitRow)1 << (bits->cols + 1);
    BitRow covered = 0;
    estimate->filled = bits->full << 1 | walls;
    estimate->hole_rows = 0;
    for (int y = bits->height + BRICK_SEGMENTS - 1; y >= 0; y--) {
        const BitRow line = bit_well_line(bits, y);
        estimate->walled[y] = line << 1 | walls;
        estimate->hole_rows = estimate->hole_rows << 1 | ((covered & ~line) != 0);
        covered |= line;
    }
}

/* The transitions and holes that the brick adds are counted exactly. The rest is taken at its best:
 * it ends every well that it falls into and makes no other, and buries the holes no deeper than it
 * must. */
int bot_estimate_upper_bound(const BotEstimate *estimate, const BitShape *shape, int x, int y) {
    BotFeatures added = {0};
    for (int i = 0; i < shape->height; i++) {
        const BitRow line = estimate->walled[y + i];
        if ((line | shape->lines[i] << (x + 1)) == estimate->filled)
            return INT_MAX;
        const BitRow touches =
            (line >> (x + shape->firsts[i]) & 1) + (line >> (x + shape->ends[i] + 1) & 1);
        added.row_transitions += 2 - 2 * (int)touches;
    }
    int well_gain = 0;
    uint64_t hole_rows = 0;
    for (int i = 0; i < shape->width; i++) {
        const int top = estimate->heights[x + i];
        const int gap = y + shape->bottoms[i] - top;
        well_gain += estimate->well_gain[x + i];
        hole_rows |= ((UINT64_C(1) << gap) - 1) << top;
        added.holes += gap;
        added.hole_depth += gap > 0;
    }
    added.column_transitions = 2 * added.hole_depth;
    added.rows_with_holes = bit_count(hole_rows & ~estimate->hole_rows);
    return bot_move_value(shape, y, (BitClear){0}) + estimate->value + weigh(added) + well_gain;
}
