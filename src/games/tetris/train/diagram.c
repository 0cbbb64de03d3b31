#include "games/tetris/train/diagram.h"

#include "games/tetris/train/spin_search.h"

#include <stdlib.h>
#include <string.h>

/* A real diagram takes a few tries for each brick. This bounds the time for any other. */
enum { MOST_TRIES = 400 };

typedef struct {
    TrainWay *way;
    int tries;
} Ordering;

bool diagram_find_brick(const TetrisWell *well, const TetrisBrick *cells, TetrisBrick *brick) {
    const TetrisBrick lower = tetris_brick_moved(*cells, 0, 1);
    if (!tetris_well_fits(well, cells) || tetris_well_fits(well, &lower))
        return false;
    BitWell bits;
    bit_well_read(&bits, well);
    const BitBrick kind = spin_brick(cells->vtable);
    BitPlace place = bit_place_of(cells, TRAIN_ROWS);
    for (place.facing = 0; place.facing < BRICK_FACINGS; place.facing++) {
        *brick = bit_place_brick(&kind, place, TRAIN_ROWS);
        if (train_same_cells(brick, cells))
            return spin_can_place(&bits, &kind, place);
    }
    return false;
}

static bool touches(const TetrisBrick *brick, int count, TetrisCell cell) {
    for (int i = 0; i < count; i++)
        if (abs(brick->segments[i].col - cell.col) + abs(brick->segments[i].row - cell.row) == 1)
            return true;
    return false;
}

/* Takes four of the cells for a brick: the first, then any that touch it, and failing that the
 * next, which a cleared row may have parted from it. */
static TetrisBrick take_brick(const TetrisBrickVtable *kind, TetrisCell *cells, int *count) {
    TetrisBrick brick = {.vtable = kind};
    for (int taken = 0; taken < BRICK_SEGMENTS; taken++) {
        int next = 0;
        while (next < *count && !touches(&brick, taken, cells[next]))
            next++;
        next = next < *count ? next : 0;
        brick.segments[taken] = cells[next];
        --*count;
        memmove(cells + next, cells + next + 1, (size_t)(*count - next) * sizeof cells[0]);
    }
    return brick;
}

static bool collect(const TetrisWell *drawn, const TetrisWell *start, const TetrisBrickVtable *kind,
                    TrainWay *bricks) {
    TetrisCell cells[TRAIN_COLS * (WELL_HIDDEN_ROWS + TRAIN_ROWS)];
    int count = 0;
    for (int row = TRAIN_ROWS - 1; row >= -WELL_HIDDEN_ROWS; row--)
        for (int col = 0; col < TRAIN_COLS; col++)
            if (tetris_well_row(drawn, row)[col] == kind->letter &&
                tetris_well_is_free(start, (TetrisCell){col, row}))
                cells[count++] = (TetrisCell){col, row};
    while (count >= BRICK_SEGMENTS && bricks->count < COUNT_OF(bricks->bricks))
        bricks->bricks[bricks->count++] = take_brick(kind, cells, &count);
    return count == 0;
}

static int lowest_first(const void *a, const void *b) {
    const TetrisBrick *first = a;
    const TetrisBrick *second = b;
    const int rows = second->segments[0].row - first->segments[0].row;
    return rows ? rows : first->segments[0].col - second->segments[0].col;
}

/* Depth first. The bricks that are `left` come down with the rows above a clear. */
static bool order(Ordering *ordering, const TetrisWell *well, const TrainWay *left) {
    TetrisBrick *next = &ordering->way->bricks[ordering->way->count - left->count];
    for (int i = 0; i < left->count && ordering->tries++ < MOST_TRIES; i++) {
        if (!diagram_find_brick(well, &left->bricks[i], next))
            continue;
        TetrisWell after = *well;
        const TetrisClear clear = tetris_well_freeze(&after, next);
        TrainWay rest = {0};
        for (int j = 0; j < left->count; j++)
            if (j != i)
                rest.bricks[rest.count++] = left->bricks[j];
        for (int j = 0; j < rest.count * BRICK_SEGMENTS; j++) {
            TetrisCell *cell = &rest.bricks[j / BRICK_SEGMENTS].segments[j % BRICK_SEGMENTS];
            for (int k = 0; k < clear.count; k++)
                cell->row += cell->row < clear.rows[k];
        }
        if (rest.count == 0 || order(ordering, &after, &rest))
            return true;
    }
    return false;
}

bool diagram_read(const TetrisWell *drawn, const TetrisWell *start, TrainWay *way) {
    TrainWay bricks = {0};
    for (int i = 0; i < BRICK_KINDS; i++)
        if (!collect(drawn, start, TETRIS_BRICKS[i], &bricks))
            return false;
    qsort(bricks.bricks, (size_t)bricks.count, sizeof bricks.bricks[0], lowest_first);
    way->count = bricks.count;
    return order(&(Ordering){.way = way}, start, &bricks);
}
