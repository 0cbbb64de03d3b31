/* The bottom of a well of ten columns in one word, as the solver sees it. Bit 10 y + x is the cell
 * in column x and row y, counted up from the floor. The same type serves as a set of places for a
 * brick, each being the bottom left of its bounds. */
#pragma once

#include "games/tetris/bot/bit_well.h"

__extension__ typedef unsigned __int128 Field;

enum {
    FIELD_COLS = 10,
    FIELD_ROWS = 12,
    FIELD_HALF_BITS = 64,
    FIELD_FULL_ROW = (1 << FIELD_COLS) - 1,
};

/* Every cell of the lowest `count` rows. */
static inline Field field_rows(int count) {
    return ((Field)1 << (count * FIELD_COLS)) - 1;
}

/* The columns from `first` to `last` that exist. Dividing all ones by a row of ones leaves the
 * first bit of each row, and a product with that repeats a row all the way up. */
static inline Field field_columns(int first, int last) {
    const unsigned from_first = FIELD_FULL_ROW << MAX(first, 0);
    const unsigned past_last = FIELD_FULL_ROW << MAX(last + 1, 0);
    return field_rows(FIELD_ROWS) / FIELD_FULL_ROW * (from_first & ~past_last & FIELD_FULL_ROW);
}

/* The number of the lowest bit, of which there must be one. */
static inline int field_lowest(Field field) {
    const uint64_t low = (uint64_t)field;
    return low ? __builtin_ctzll(low)
               : FIELD_HALF_BITS + __builtin_ctzll((uint64_t)(field >> FIELD_HALF_BITS));
}

static inline Field field_of_shape(const BitShape *shape) {
    Field cells = 0;
    for (int y = 0; y < shape->height; y++)
        cells |= (Field)shape->lines[y] << (y * FIELD_COLS);
    return cells;
}
