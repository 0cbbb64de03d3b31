#include "games/tetris/bot/bit_well.h"

#include <string.h>

/* COUNTS_k(n) lists n plus the set bits of each number of k bits. Two more bits at the top, 00, 01,
 * 10 and 11, repeat that list with 0, 1, 1 and 2 added. */
#define COUNTS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2((n) + 1), COUNTS_2((n) + 1), COUNTS_2((n) + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
#define COUNTS_8(n) COUNTS_6(n), COUNTS_6((n) + 1), COUNTS_6((n) + 1), COUNTS_6((n) + 2)
#define COUNTS_10(n) COUNTS_8(n), COUNTS_8((n) + 1), COUNTS_8((n) + 1), COUNTS_8((n) + 2)
const uint8_t BIT_COUNTS[1 << BIT_COUNT_WIDTH] = {COUNTS_10(0), COUNTS_10(1), COUNTS_10(1),
                                                  COUNTS_10(2)};

void bit_well_init(BitWell *bits, int rows, int cols) {
    *bits = (BitWell){.rows = rows, .cols = cols, .full = ((BitRow)1 << cols) - 1};
}

void bit_well_read(BitWell *bits, const TetrisWell *well) {
    bit_well_init(bits, well->rows, well->cols);
    bits->height = well->rows - tetris_well_top(well);
    for (int y = 0; y < bits->height; y++) {
        const char *letters = tetris_well_row(well, well->rows - 1 - y);
        for (int x = 0; x < well->cols; x++)
            bits->lines[y] |= (BitRow)(letters[x] != WELL_EMPTY) << x;
    }
}

void bit_well_copy(BitWell *bits, const BitWell *source) {
    memcpy(bits, source, offsetof(BitWell, lines) + (size_t)source->height * sizeof(BitRow));
}

static TetrisBrick facing_brick(const TetrisBrickVtable *kind, TetrisTurning turning, int facing) {
    TetrisBrick brick = tetris_brick_as_dealt(kind, turning);
    while (brick.facing != facing)
        brick = tetris_brick_turned_by(brick, turning, TETRIS_CLOCKWISE);
    return brick;
}

static BitShape shape_of(const TetrisBrick *brick) {
    const TetrisBounds bounds = tetris_brick_bounds(brick);
    BitShape shape = {.width = bounds.right - bounds.left + 1,
                      .height = bounds.bottom - bounds.top + 1,
                      .center_x = brick->center.col - bounds.left,
                      .center_y = bounds.bottom - brick->center.row,
                      .shift_x = bounds.left,
                      .shift_y = -bounds.bottom};
    for (int x = 0; x < shape.width; x++)
        shape.bottoms[x] = shape.height;
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const int x = brick->segments[i].col - bounds.left;
        const int y = bounds.bottom - brick->segments[i].row;
        shape.lines[y] |= (BitRow)1 << x;
        shape.bottoms[x] = MIN(shape.bottoms[x], y);
    }
    for (int y = 0; y < shape.height; y++) {
        shape.firsts[y] = __builtin_ctzll(shape.lines[y]);
        shape.ends[y] = shape.firsts[y] + bit_count(shape.lines[y]);
    }
    return shape;
}

BitBrick bit_brick_make(const TetrisBrickVtable *kind, TetrisTurning turning) {
    BitBrick brick = {.kind = kind, .turning = turning};
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const TetrisBrick turned = facing_brick(kind, turning, facing);
        BitShape *shape = &brick.shapes[facing];
        *shape = shape_of(&turned);
        while (memcmp(brick.shapes[shape->canonical].lines, shape->lines, sizeof shape->lines) != 0)
            shape->canonical++;
    }
    return brick;
}

BitPlace bit_place_of(const TetrisBrick *brick, int rows) {
    const TetrisBounds bounds = tetris_brick_bounds(brick);
    return (BitPlace){.x = (uint8_t)bounds.left,
                      .y = (uint8_t)(rows - 1 - bounds.bottom),
                      .facing = (uint8_t)brick->facing};
}

TetrisBrick bit_place_brick(const BitBrick *brick, BitPlace place, int rows) {
    const BitShape *shape = &brick->shapes[place.facing];
    const TetrisBrick turned = facing_brick(brick->kind, brick->turning, place.facing);
    const int cols = place.x - shape->shift_x;
    return tetris_brick_moved(turned, cols, rows - 1 - place.y + shape->shift_y);
}

bool bit_places_match(const BitBrick *brick, BitPlace a, BitPlace b) {
    return a.x == b.x && a.y == b.y && a.spin == b.spin &&
           brick->shapes[a.facing].canonical == brick->shapes[b.facing].canonical;
}

/* Going down, `open` has the columns in which no cell has been met yet, so a cell in one of them is
 * its top. Counting trailing zeros finds the lowest bit of `tops`, and tops & (tops - 1) clears it.
 */
void bit_well_heights(const BitWell *bits, int heights[WELL_MAX_COLS]) {
    memset(heights, 0, (size_t)bits->cols * sizeof heights[0]);
    BitRow open = bits->full;
    for (int y = bits->height - 1; y >= 0 && open; y--) {
        for (BitRow tops = bits->lines[y] & open; tops; tops &= tops - 1)
            heights[__builtin_ctzll(tops)] = y + 1;
        open &= ~bits->lines[y];
    }
}

/* The shape's lines go in from the top down, so taking one out does not move those still to come.
 */
BitClear bit_well_freeze(BitWell *bits, const BitShape *shape, int x, int y) {
    while (bits->height < y + shape->height)
        bits->lines[bits->height++] = 0;
    BitClear clear = {0};
    for (int i = shape->height - 1; i >= 0; i--) {
        BitRow *line = &bits->lines[y + i];
        *line |= shape->lines[i] << x;
        if (*line != bits->full)
            continue;
        bits->height--;
        const int lines_above = bits->height - (y + i);
        memmove(line, line + 1, (size_t)lines_above * sizeof *line);
        clear.rows++;
        clear.own_cells += bit_count(shape->lines[i]);
    }
    return clear;
}
