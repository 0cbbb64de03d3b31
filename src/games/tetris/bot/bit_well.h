/* The well and the bricks as the bot sees them: each row is a word with a bit for each column. Here
 * x counts from the left and y up from the floor. The shapes are worked out from the bricks'
 * vtables. All of these are plain values. */
#pragma once

#include "games/tetris/rules/well.h"

typedef uint64_t BitRow;

enum { BIT_WELL_LINES = WELL_HIDDEN_ROWS + WELL_MAX_ROWS + BRICK_SEGMENTS };

typedef struct {
    int rows;
    int cols;
    int height;  /* lines from here up are empty, and hold nothing that may be read */
    BitRow full; /* a line without a gap */
    BitRow lines[BIT_WELL_LINES];
} BitWell;

/* A brick in one facing, from the bottom left of its bounds. */
typedef struct {
    BitRow lines[BRICK_SEGMENTS];
    int width;
    int height;
    int center_x;
    int center_y;

    /* Where that corner is, against the centre of the brick as it appears. */
    int shift_x;
    int shift_y;

    int bottoms[BRICK_SEGMENTS]; /* the lowest cell in each column */
    int firsts[BRICK_SEGMENTS];  /* the first cell in each line */
    int ends[BRICK_SEGMENTS];    /* just past the last */
    int canonical;               /* the first facing with the same cells */
} BitShape;

typedef struct {
    const TetrisBrickVtable *kind;
    TetrisTurning turning;
    BitShape shapes[BRICK_FACINGS];
} BitBrick;

/* Where a brick is: the bottom left of its bounds, and what it would count as if it froze there. */
typedef struct {
    uint8_t x;
    uint8_t y;
    uint8_t facing;
    uint8_t spin;
} BitPlace;

/* What freezing a brick did. */
typedef struct {
    int rows;      /* that vanished */
    int own_cells; /* the brick's cells in them */
} BitClear;

void bit_well_init(BitWell *bits, int rows, int cols);
void bit_well_read(BitWell *bits, const TetrisWell *well);
void bit_well_copy(BitWell *bits, const BitWell *source); /* only the lines in use */

BitBrick bit_brick_make(const TetrisBrickVtable *kind, TetrisTurning turning);
BitPlace bit_place_of(const TetrisBrick *brick, int rows);
TetrisBrick bit_place_brick(const BitBrick *brick, BitPlace place, int rows);
bool bit_places_match(const BitBrick *brick, BitPlace a, BitPlace b); /* the same cells and spin */

static inline BitRow bit_well_line(const BitWell *bits, int y) {
    return y < bits->height ? bits->lines[y] : 0;
}

/* Shifting a line of the shape left by x puts it in its columns, so one AND tests a whole line. */
static inline bool bit_well_fits(const BitWell *bits, const BitShape *shape, int x, int y) {
    if (x < 0 || y < 0 || x + shape->width > bits->cols ||
        y + shape->height > bits->rows + WELL_HIDDEN_ROWS)
        return false;
    for (int i = 0; i < shape->height && y + i < bits->height; i++)
        if (bits->lines[y + i] & (shape->lines[i] << x))
            return false;
    return true;
}

/* Fills in the height of each column. */
void bit_well_heights(const BitWell *bits, int heights[WELL_MAX_COLS]);

/* Where a shape lands that is dropped from above the stack. */
static inline int bit_shape_landing(const BitShape *shape, int x, const int *heights) {
    int y = 0;
    for (int i = 0; i < shape->width; i++)
        y = MAX(y, heights[x + i] - shape->bottoms[i]);
    return y;
}

BitClear bit_well_freeze(BitWell *bits, const BitShape *shape, int x, int y);

/* The set bits of a row, counted by table, twelve at a time. Processors without an instruction for
 * it are still about, and a row of the usual well with its walls takes a single look-up. */
enum { BIT_COUNT_WIDTH = 12 };
extern const uint8_t BIT_COUNTS[1 << BIT_COUNT_WIDTH];

static inline int bit_count(BitRow row) {
    int count = BIT_COUNTS[row % (1 << BIT_COUNT_WIDTH)];
    while (row >>= BIT_COUNT_WIDTH)
        count += BIT_COUNTS[row % (1 << BIT_COUNT_WIDTH)];
    return count;
}
