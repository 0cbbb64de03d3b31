/* A drill is searched for backwards. Random stacks are drawn round a T until one lets it spin in.
 * Bricks are then lifted off that stack, and become the player's to put back. */
#include "games/tetris/train/spin_drill.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_BASE_ROWS = 2,
    MOST_RISE = 2, /* of the stack above the rows that clear */
    FACING_DOWN = 2,
};

/* Doubles are what one plays most. */
static const int ROWS_WANTED[] = {1, 2, 2, 2, 3};

static void set_cell(BitWell *bits, int x, int y, bool filled) {
    while (bits->height <= y)
        bits->lines[bits->height++] = 0;
    bits->lines[y] = (bits->lines[y] & ~((BitRow)1 << x)) | (BitRow)filled << x;
}

static void carve(BitWell *bits, const BitShape *shape, int x, int y) {
    for (int i = 0; i < shape->height && y + i < bits->height; i++)
        bits->lines[y + i] &= ~(shape->lines[i] << x);
    while (bits->height > 0 && !bits->lines[bits->height - 1])
        bits->height--;
}

/* Every cell over a gap has a neighbour that stands on something, and no row is full. */
static bool looks_built(const BitWell *bits) {
    for (int y = 0; y < bits->height; y++) {
        const BitRow line = bits->lines[y];
        const BitRow standing = y == 0 ? line : line & bits->lines[y - 1];
        if (line == bits->full || line & ~(standing | standing << 1 | standing >> 1))
            return false;
    }
    return true;
}

static int covered_cells(const BitWell *bits) {
    int covered = 0;
    BitRow roof = 0;
    for (int y = bits->height - 1; y >= 0; y--) {
        covered += bit_count(roof & ~bits->lines[y]);
        roof |= bits->lines[y];
    }
    return covered;
}

/* The surface wanders, and jumps freely near the slot, where an overhang has to arise. The rows
 * below have their gap under the T, so the spin opens them. */
static void draw_stack(BitWell *bits, const BitShape *shape, BitPlace slot, int rows,
                       Random *random) {
    bit_well_init(bits, TRAIN_ROWS, TRAIN_COLS);
    const int center = slot.x + shape->center_x;
    int rise = random_between(random, 0, MOST_RISE);
    for (int x = 0; x < TRAIN_COLS; x++) {
        const int step = abs(x - center) <= 2 ? MOST_RISE : (int)random_below(random, 2);
        rise += random_between(random, -step, step);
        rise = CLAMP(rise, 0, MOST_RISE);
        for (int y = 0; y < slot.y + rows + rise; y++)
            set_cell(bits, x, y, true);
    }
    for (int y = 0; y < slot.y; y++)
        set_cell(bits, center, y, false);
    if (random_below(random, 2))
        set_cell(bits, center, slot.y + shape->height, false);
    carve(bits, shape, slot.x, slot.y);
}

/* False if this stack has no such spin, or one that leaves a mess. A triple's roof always stays. */
static bool try_stack(BitWell *bits, const BitBrick *tee, int rows, Random *random) {
    const int facing = rows == SPIN_MAX_ROWS ? 1 + 2 * (int)random_below(random, 2) : FACING_DOWN;
    const BitShape *shape = &tee->shapes[facing];
    BitPlace slot = {.x = (uint8_t)random_between(random, 0, TRAIN_COLS - shape->width)};
    slot.y = (uint8_t)random_between(random, 0, MOST_BASE_ROWS);
    draw_stack(bits, shape, slot, rows, random);
    if (!looks_built(bits) || !spin_find_slot(bits, tee, rows, &slot))
        return false;
    BitWell after;
    bit_well_copy(&after, bits);
    const BitClear clear = bit_well_freeze(&after, &tee->shapes[slot.facing], slot.x, slot.y);
    const int allowed = rows == 2 ? 0 : 1 + MOST_BASE_ROWS;
    return clear.rows == rows && covered_cells(&after) <= allowed;
}

static bool is_in_stack(const BitWell *bits, const BitShape *shape, int x, int y) {
    for (int i = 0; i < shape->height; i++)
        if (shape->lines[i] << x & ~bit_well_line(bits, y + i))
            return false;
    return true;
}

/* Takes a brick of that kind out of the stack, at random among those that uncover no hole, leave
 * nothing hanging and can be put back. */
static bool lift_brick(BitWell *bits, const BitBrick *brick, Random *random) {
    BitPlace places[BRICK_FACINGS * TRAIN_COLS * TRAIN_ROWS];
    int count = 0;
    for (int facing = 0; facing < BRICK_FACINGS; facing++)
        for (int y = 0; y < bits->height; y++)
            for (int x = 0; x < TRAIN_COLS; x++)
                if (is_in_stack(bits, &brick->shapes[facing], x, y))
                    places[count++] =
                        (BitPlace){.x = (uint8_t)x, .y = (uint8_t)y, .facing = (uint8_t)facing};
    random_shuffle(random, places, (size_t)count, sizeof places[0]);
    for (int i = 0; i < count; i++) {
        BitWell lower;
        bit_well_copy(&lower, bits);
        carve(&lower, &brick->shapes[places[i].facing], places[i].x, places[i].y);
        if (covered_cells(&lower) <= covered_cells(bits) && looks_built(&lower) &&
            spin_can_place(&lower, brick, places[i])) {
            bit_well_copy(bits, &lower);
            return true;
        }
    }
    return false;
}

/* The bricks come from one bag. The T may come early, and must then wait in the hold. */
static bool lift_bricks(BitWell *bits, int bricks, Random *random, TrainPosition *position) {
    *position = train_position_empty();
    train_position_add_bags(position, random, 1);
    char *letters = position->bricks;
    *strchr(letters, 'T') = letters[BRICK_KINDS - 1];
    letters[bricks - 1] = '\0';
    for (int i = bricks - 2; i >= 0; i--) {
        const BitBrick brick = spin_brick(tetris_brick_kind(letters[i]));
        if (!lift_brick(bits, &brick, random))
            return false;
    }
    const int tee = random_between(random, 0, bricks - 1);
    memmove(letters + tee + 1, letters + tee, (size_t)(bricks - tee));
    letters[tee] = 'T';
    for (int y = 0; y < bits->height; y++)
        for (int x = 0; x < TRAIN_COLS; x++)
            if (bits->lines[y] >> x & 1)
                train_position_paint(position, (TetrisCell){x, TRAIN_ROWS - 1 - y}, WELL_GARBAGE);
    return true;
}

bool spin_drill_deal(int bricks, Random *random, Progress progress, TrainPosition *position,
                     TrainWay *way) {
    const BitBrick tee = spin_brick(&TETRIS_STACK_BRICK);
    const int rows = ROWS_WANTED[random_below(random, COUNT_OF(ROWS_WANTED))];
    while (!progress_is_cancelled(progress)) {
        BitWell bits;
        if (!try_stack(&bits, &tee, rows, random) || !lift_bricks(&bits, bricks, random, position))
            continue;
        position->spin_rows = rows;
        if (spin_search(position, progress, way) == PERFECT_CLEAR_FOUND && way->count == bricks)
            return true;
    }
    return false;
}
