#include "games/tetris/solver/tiling.h"

static int first_cell(const Tiling *tiling, Field cells) {
    Field column = tiling->first_column;
    while (!(cells & column))
        column <<= 1;
    return field_lowest(cells & column);
}

/* Rows that clear before a brick is placed may lie between its lines, so it is laid on every choice
 * of rows: `rows` has a bit for each. */
static void add_tiles(Tiling *tiling, const BitShape *shape, int kind, unsigned rows) {
    Field cells = 0;
    for (int line = 0; rows; rows &= rows - 1)
        cells |= (Field)shape->lines[line++] << (__builtin_ctz(rows) * FIELD_COLS);
    const BrickCounts one = brick_counts_one(kind);
    for (int x = 0; x + shape->width <= FIELD_COLS; x++) {
        const Tile tile = {
            .cells = cells << x, .one = one, .mask = (one << BRICK_COUNT_BITS) - one};
        const int first = first_cell(tiling, tile.cells);
        ARRAY_PUSH(&tiling->tiles[first], tile);
    }
}

void tiling_init(Tiling *tiling, int height) {
    *tiling = (Tiling){.all = field_rows(height), .first_column = field_columns(0, 0)};
    for (int kind = 0; kind < BRICK_KINDS; kind++) {
        const BitBrick brick = bit_brick_make(TETRIS_BRICKS[kind], TETRIS_TURNING_SRS);
        for (int facing = 0; facing < BRICK_FACINGS; facing++) {
            const BitShape *shape = &brick.shapes[facing];
            for (unsigned rows = 0; shape->canonical == facing && rows < 1U << height; rows++) {
                if (bit_count(rows) == shape->height)
                    add_tiles(tiling, shape, kind, rows);
            }
        }
    }
}

void tiling_free(Tiling *tiling) {
    for (int i = 0; i < COUNT_OF(tiling->tiles); i++)
        ARRAY_FREE(&tiling->tiles[i]);
    field_memo_free(&tiling->memo);
}

/* An exact cover. Some tile must cover the first empty cell, and only those that begin there can,
 * so no two orders of the same tiles are tried. */
static bool cover(Tiling *tiling, Field field, BrickCounts bricks, int64_t last_step) {
    if (field == tiling->all || ++tiling->steps >= last_step)
        return true;
    const MemoAnswer known = field_memo_get(&tiling->memo, field, bricks);
    if (known != MEMO_UNKNOWN)
        return known == MEMO_YES;
    const int first = first_cell(tiling, tiling->all & ~field);
    bool covered = false;
    for (size_t i = 0; !covered && i < tiling->tiles[first].count; i++) {
        const Tile *tile = &tiling->tiles[first].items[i];
        covered = !(tile->cells & field) && (bricks & tile->mask) &&
                  cover(tiling, field | tile->cells, bricks - tile->one, last_step);
    }
    field_memo_put(&tiling->memo, field, bricks, covered);
    return covered;
}

/* No brick crosses between two columns unless some row is empty on both sides. The empty cells to
 * the left of such a wall must then be a multiple of four. */
static bool walls_leave_whole_bricks(const Tiling *tiling, Field field) {
    /* `ones` and `twos` are the two low bits of each column's count, all added at once. */
    unsigned crossed = 0;
    unsigned ones = 0;
    unsigned twos = 0;
    for (Field empty = tiling->all & ~field; empty; empty >>= FIELD_COLS) {
        const unsigned row = (unsigned)empty & FIELD_FULL_ROW;
        crossed |= row & (row >> 1);
        twos ^= ones & row;
        ones ^= row;
    }
    for (unsigned walls = ~crossed & FIELD_FULL_ROW; walls; walls &= walls - 1) {
        const unsigned left = walls ^ (walls - 1);
        if ((bit_count(ones & left) + 2 * bit_count(twos & left)) % BRICK_SEGMENTS)
            return false;
    }
    return true;
}

bool tiling_exists(Tiling *tiling, Field field, BrickCounts bricks, int64_t last_step) {
    return walls_leave_whole_bricks(tiling, field) && cover(tiling, field, bricks, last_step);
}
