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

/* A line moved up by one bit, with a filled cell for the wall at each side. */
static BitRow with_walls(const BitWell *bits, BitRow line) {
    const BitRow walls = 1 | ((BitRow)1 << (bits->cols + 1));
    return (line << 1) | walls;
}

/* The cells of `columns` from line y down, for as long as they are empty. All the columns are
 * followed at once: each drops out of the mask at its first filled cell. */
static int empty_run(const BitWell *bits, BitRow columns, int y) {
    int cells = 0;
    for (; y >= 0; y--) {
        columns &= ~bits->lines[y];
        if (!columns)
            break;
        cells += bit_count(columns);
    }
    return cells;
}

/* The same upward, for as long as they are filled. */
static int filled_run(const BitWell *bits, BitRow columns, int y) {
    int cells = 0;
    for (; y < bits->height; y++) {
        columns &= bits->lines[y];
        if (!columns)
            break;
        cells += bit_count(columns);
    }
    return cells;
}

/* The columns whose right neighbour is as high, or one or two lines higher or lower. */
typedef struct {
    BitRow flat;
    BitRow rises[STEP_REACH];
    BitRow falls[STEP_REACH];
} Steps;

/* `tops` are the columns that end in this line, and `earlier` those that ended one and two lines
 * higher. A shift right by one lays each column's right neighbour over it. */
static void note_steps(Steps *steps, BitRow tops, const BitRow earlier[STEP_REACH]) {
    steps->flat |= tops & (tops >> 1);
    for (int i = 0; i < STEP_REACH; i++) {
        steps->rises[i] |= tops & (earlier[i] >> 1);
        steps->falls[i] |= (tops >> 1) & earlier[i];
    }
}

static int count_kinds(const Steps *steps) {
    int kinds = steps->flat != 0;
    for (int i = 0; i < STEP_REACH; i++)
        kinds += (steps->rises[i] != 0) + (steps->falls[i] != 0);
    return kinds;
}

/* One pass down the stack, a whole line at a time. `covered` has the columns with a filled cell
 * higher up: an empty cell in one is a hole, and a filled cell in any other is its column's top.
 * A line XORed with itself shifted by one has a bit wherever two neighbours differ. In a walled
 * line, bits x and x + 2 are the cells either side of column x. */
BotFeatures bot_features(const BitWell *bits) {
    const BitRow boundaries = (bits->full << 1) | 1; /* one more than there are columns */
    const int empty_rows = bits->rows - bits->height;
    BotFeatures found = {.row_transitions = 2 * empty_rows}; /* one at each wall */
    BitRow covered = 0;
    BitRow above = 0;
    BitRow earlier[STEP_REACH] = {0};
    Steps steps = {0};
    for (int y = bits->height - 1; y >= 0; y--) {
        const BitRow line = bits->lines[y];
        const BitRow walled = with_walls(bits, line);
        const BitRow flanked = walled & (walled >> 2) & bits->full;
        const BitRow holes = covered & ~line;
        const BitRow tops = line & ~covered;
        found.row_transitions += bit_count((walled ^ (walled >> 1)) & boundaries);
        found.column_transitions += bit_count(line ^ above);
        found.wells += empty_run(bits, flanked, y);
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
    /* The floor is one more line, a full one. */
    found.column_transitions += bit_count(bits->full ^ above);
    note_steps(&steps, bits->full & ~covered, earlier);
    found.diversity = count_kinds(&steps);
    return found;
}

/* The landing height is that of the brick's middle, kept doubled so that it is a whole number. */
int bot_move_value(const BitShape *shape, int y, BitClear clear) {
    const int doubled_height = 2 * y + shape->height - 1;
    const int eroded_cells = clear.rows * clear.own_cells;
    return LANDING_WEIGHT / 2 * doubled_height + ERODED_WEIGHT * eroded_cells;
}

static int weigh(BotFeatures found) {
    int value = WEIGHTS.row_transitions * found.row_transitions;
    value += WEIGHTS.column_transitions * found.column_transitions;
    value += WEIGHTS.holes * found.holes;
    value += WEIGHTS.wells * found.wells;
    value += WEIGHTS.hole_depth * found.hole_depth;
    value += WEIGHTS.rows_with_holes * found.rows_with_holes;
    value += WEIGHTS.diversity * found.diversity;
    return value;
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
        const int well_sum = depth * (depth + 1) / 2; /* 1 + 2 + ... + depth */
        estimate->well_gain[x] = -WEIGHTS.wells * well_sum;
    }

    BitRow covered = 0;
    estimate->filled = with_walls(bits, bits->full);
    estimate->hole_rows = 0;
    for (int y = bits->height + BRICK_SEGMENTS - 1; y >= 0; y--) {
        const BitRow line = bit_well_line(bits, y);
        const bool has_hole = (covered & ~line) != 0;
        estimate->walled[y] = with_walls(bits, line);
        estimate->hole_rows = (estimate->hole_rows << 1) | has_hole;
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
        if ((line | (shape->lines[i] << (x + 1))) == estimate->filled)
            return INT_MAX;
        /* A run of cells adds a transition at each end, or removes one where it touches. */
        const int touches_left = (int)((line >> (x + shape->firsts[i])) & 1);
        const int touches_right = (int)((line >> (x + shape->ends[i] + 1)) & 1);
        added.row_transitions += 2 - 2 * (touches_left + touches_right);
    }
    int well_gain = 0;
    uint64_t hole_rows = 0;
    for (int i = 0; i < shape->width; i++) {
        const int top = estimate->heights[x + i];
        const int gap = y + shape->bottoms[i] - top;
        well_gain += estimate->well_gain[x + i];
        hole_rows |= ((UINT64_C(1) << gap) - 1) << top; /* `gap` bits, from bit `top` up */
        added.holes += gap;
        added.hole_depth += gap > 0;
    }
    added.column_transitions = 2 * added.hole_depth; /* below and above each new gap */
    added.rows_with_holes = bit_count(hole_rows & ~estimate->hole_rows);
    return bot_move_value(shape, y, (BitClear){0}) + estimate->value + weigh(added) + well_gain;
}
