#include "games/tetris/train/spin_search.h"

#include "games/tetris/bot/reach.h"
#include "games/tetris/rules/rule_set.h"

#include <string.h>

enum { FEWEST_CORNERS = 3 };

/* The bricks that are left. */
typedef struct {
    const char *queue; /* the falling one first */
    char hold;
    bool swapped;
} Supply;

typedef struct {
    BitBrick bricks[BRICK_KINDS];
    const BitBrick *tee;
    int rows;
    Progress progress;
    bool stopped;
    TrainWay *way;
} Search;

BitBrick spin_brick(const TetrisBrickVtable *kind) {
    return bit_brick_make(kind, TETRIS_MODERN_RULES.turning);
}

/* The sky is all alike, so the brick starts just clear of the stack if that is lower. */
static bool explore(Reach *reach, const BitWell *bits, const BitBrick *brick) {
    const TetrisBrick spawned = tetris_brick_make(brick->kind, (TRAIN_COLS - 1) / 2, -1);
    BitPlace start = bit_place_of(&spawned, TRAIN_ROWS);
    start.y = (uint8_t)MIN(start.y, bits->height + BRICK_SEGMENTS);
    if (!bit_well_fits(bits, &brick->shapes[0], start.x, start.y))
        return false;
    reach_explore(reach, bits, brick, start, REACH_DROPS | REACH_TUCKS);
    return true;
}

bool spin_can_place(const BitWell *bits, const BitBrick *brick, BitPlace place) {
    Reach reach;
    if (!explore(&reach, bits, brick))
        return false;
    for (int spin = 0; spin < TETRIS_SPIN_KINDS; spin++) {
        place.spin = (uint8_t)spin;
        if (reach_find(&reach, brick, place) >= 0)
            return true;
    }
    return false;
}

static int rows_filled(const BitWell *bits, const BitShape *shape, int x, int y) {
    int rows = 0;
    for (int i = 0; i < shape->height; i++)
        rows += (bit_well_line(bits, y + i) | shape->lines[i] << x) == bits->full;
    return rows;
}

static int corners_filled(const BitWell *bits, const BitShape *shape, int x, int y) {
    int corners = 0;
    for (int i = 0; i < BRICK_FACINGS; i++) {
        const int col = x + shape->center_x + TETRIS_CORNERS[i].col;
        const int line = y + shape->center_y - TETRIS_CORNERS[i].row;
        corners +=
            col < 0 || col >= bits->cols || line < 0 || (bit_well_line(bits, line) >> col & 1);
    }
    return corners;
}

/* The cheap half of the question: whether the cells are right, never mind the way in. */
static bool has_slot_shape(const BitWell *bits, const BitBrick *tee, int rows) {
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const BitShape *shape = &tee->shapes[facing];
        for (int y = 0; y < bits->height && shape->height >= rows; y++)
            for (int x = 0; x + shape->width <= bits->cols; x++)
                if (bit_well_fits(bits, shape, x, y) && rows_filled(bits, shape, x, y) >= rows &&
                    corners_filled(bits, shape, x, y) >= FEWEST_CORNERS)
                    return true;
    }
    return false;
}

bool spin_find_slot(const BitWell *bits, const BitBrick *tee, int rows, BitPlace *slot) {
    Reach reach;
    if (!has_slot_shape(bits, tee, rows) || !explore(&reach, bits, tee))
        return false;
    for (int i = 0; i < reach.count; i++) {
        const BitPlace place = reach.steps[i].landing;
        if (place.spin == TETRIS_FULL_SPIN &&
            rows_filled(bits, &tee->shapes[place.facing], place.x, place.y) >= rows) {
            *slot = place;
            return true;
        }
    }
    return false;
}

/* Whether that many bricks, the T among them, have the cells to fill the fullest rows. */
static bool has_cells_enough(const BitWell *bits, int rows, int bricks) {
    int rows_lacking[TRAIN_COLS + 1] = {[TRAIN_COLS] = rows};
    for (int y = 0; y < bits->height; y++)
        rows_lacking[TRAIN_COLS - bit_count(bits->lines[y])]++;
    int cells = 0;
    for (int lack = 1; rows > 0; lack++) {
        const int taken = MIN(rows, rows_lacking[lack]);
        cells += taken * lack;
        rows -= taken;
    }
    return cells <= bricks * BRICK_SEGMENTS;
}

/* The bricks that can be played next: at most two. `rests` is what each leaves. */
static int list_choices(Supply supply, char letters[2], Supply rests[2]) {
    const char *queue = supply.queue;
    int count = 0;
    if (queue[0]) {
        letters[count] = queue[0];
        rests[count++] = (Supply){.queue = queue + 1, .hold = supply.hold};
    }
    if (supply.swapped)
        return count;
    if (supply.hold) {
        letters[count] = supply.hold;
        rests[count++] = (Supply){.queue = queue[0] ? queue + 1 : queue, .hold = queue[0]};
    } else if (queue[0] && queue[1]) {
        letters[count] = queue[1];
        rests[count++] = (Supply){.queue = queue + 2, .hold = queue[0]};
    }
    return count;
}

static bool search_from(Search *search, const BitWell *bits, Supply supply, int step);

/* Tries every place where the brick would rest. Whether keys lead there costs far more to learn, so
 * it is asked only of a place that has turned out to be of use. */
static bool try_brick(Search *search, const BitWell *bits, const BitBrick *brick, Supply rest,
                      int step) {
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const BitShape *shape = &brick->shapes[facing];
        if (shape->canonical != facing)
            continue;
        for (int i = 0; i < (bits->height + 1) * TRAIN_COLS && !search->stopped; i++) {
            const int x = i % TRAIN_COLS;
            const int y = i / TRAIN_COLS;
            if (!bit_well_fits(bits, shape, x, y) || bit_well_fits(bits, shape, x, y - 1))
                continue;
            BitWell after;
            bit_well_copy(&after, bits);
            bit_well_freeze(&after, shape, x, y);
            const BitPlace place = {.x = (uint8_t)x, .y = (uint8_t)y, .facing = (uint8_t)facing};
            if (search_from(search, &after, rest, step + 1) && spin_can_place(bits, brick, place)) {
                search->way->bricks[step] = bit_place_brick(brick, place, TRAIN_ROWS);
                return true;
            }
        }
    }
    return false;
}

static bool try_spin(Search *search, const BitWell *bits, int step) {
    BitPlace slot;
    if (!spin_find_slot(bits, search->tee, search->rows, &slot))
        return false;
    search->way->bricks[step] = bit_place_brick(search->tee, slot, TRAIN_ROWS);
    return true;
}

static bool search_from(Search *search, const BitWell *bits, Supply supply, int step) {
    const int left = search->way->count - step;
    if (!has_cells_enough(bits, search->rows, left))
        return false;
    if (left > 1 && progress_is_cancelled(search->progress))
        search->stopped = true;
    char letters[2];
    Supply rests[2];
    const int choices = list_choices(supply, letters, rests);
    for (int i = 0; i < choices; i++) {
        const BitBrick *brick = &search->bricks[tetris_brick_index(tetris_brick_kind(letters[i]))];
        const bool keeps_tee = rests[i].hold == 'T' || strchr(rests[i].queue, 'T');
        if (left == 1 ? brick == search->tee && try_spin(search, bits, step)
                      : keeps_tee && try_brick(search, bits, brick, rests[i], step))
            return true;
    }
    return false;
}

/* Depth first, to one more brick each time. */
PerfectClearVerdict spin_search(const TrainPosition *position, Progress progress, TrainWay *way) {
    Search search = {.rows = position->spin_rows, .progress = progress, .way = way};
    for (int i = 0; i < BRICK_KINDS; i++)
        search.bricks[i] = spin_brick(TETRIS_BRICKS[i]);
    search.tee = &search.bricks[tetris_brick_index(&TETRIS_STACK_BRICK)];
    BitWell bits;
    bit_well_read(&bits, &position->well);
    const Supply supply = {
        .queue = position->bricks, .hold = position->hold, .swapped = position->swapped};
    const int bricks = (int)strlen(position->bricks) + (position->hold != 0);
    for (way->count = 1; way->count <= MIN(bricks, SPIN_MAX_BRICKS); way->count++)
        if (search_from(&search, &bits, supply, 0))
            return PERFECT_CLEAR_FOUND;
    way->count = 0;
    return search.stopped ? PERFECT_CLEAR_STOPPED : PERFECT_CLEAR_IMPOSSIBLE;
}
