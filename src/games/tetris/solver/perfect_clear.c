/* A depth-first search over the bricks in their order. The height stays fixed: a row that fills
 * sinks to the floor and stays there, full, so the clear is done when every cell is filled. */
#include "games/tetris/solver/perfect_clear.h"

#include "games/tetris/solver/places.h"
#include "games/tetris/solver/tiling.h"

/* The bricks that are left, in three bits each with the first lowest: 1 + its place in
 * TETRIS_BRICKS. With hold either of the first two may be played, since one of them is the held
 * brick, or can become it. */
typedef uint64_t Queue;

enum {
    QUEUE_BITS = 3,
    QUEUE_MASK = (1 << QUEUE_BITS) - 1,
    MOST_STEPS = 400000000,   /* for one queue: about a minute */
    STEPS_A_REPORT = 1 << 15, /* a few milliseconds */
};

struct PerfectClearSolver {
    Field start;
    int well_rows;
    int needed;
    Places places[BRICK_KINDS];
    Tiling tiling;
    FieldMemo memo;
};

typedef struct {
    PerfectClearSolver *solver;
    bool holds;
    Progress progress;
    PerfectClearWay *way;
    int64_t next_report;
    int64_t last_step;
    bool stopped;
} Search;

typedef struct {
    Field field;
    int cleared; /* the full rows on the floor */
    int placed;
    Queue queue;
    BrickCounts counts;
} Position;

static bool can_clear(Search *search, const Position *position, bool may_hold);

static void freeze(Position *position, Field cells, int y, int lines) {
    position->field |= cells;
    position->placed++;
    for (int row = y; row < y + lines; row++) {
        if (((unsigned)(position->field >> (row * FIELD_COLS)) & FIELD_FULL_ROW) != FIELD_FULL_ROW)
            continue;
        const Field above = position->field & ~field_rows(row + 1);
        const Field below = position->field & field_rows(row);
        position->field = above | below << FIELD_COLS | FIELD_FULL_ROW;
        position->cleared++;
    }
}

static void note_step(const Search *search, const Position *before, int kind, int facing, int at) {
    const BitPlace place = {
        .x = (uint8_t)(at % FIELD_COLS),
        .y = (uint8_t)(at / FIELD_COLS - before->cleared),
        .facing = (uint8_t)facing,
    };
    search->way->bricks[before->placed] =
        bit_place_brick(&search->solver->places[kind].brick, place, search->solver->well_rows);
}

/* Tries a brick in every place. The cheap tests come first: the flood fill is needed only for a
 * promising place that a straight drop does not reach. */
static bool play(Search *search, const Position *position, int kind, Queue rest) {
    Tiling *tiling = &search->solver->tiling;
    const Places *places = &search->solver->places[kind];
    Field reached[BRICK_FACINGS] = {0};
    for (int i = 0; i < BRICK_FACINGS; i++) {
        const PlaceFacing *facing = &places->facings[i];
        const BitShape *shape = &places->brick.shapes[i];
        Field resting = shape->canonical == i ? places_resting(facing, position->field) : 0;
        for (; resting; resting &= resting - 1) {
            const int at = field_lowest(resting);
            Position next = *position;
            next.queue = rest;
            next.counts -= brick_counts_one(kind);
            freeze(&next, facing->cells << at, at / FIELD_COLS, shape->height);
            if (!tiling_exists(tiling, next.field, next.counts, tiling->steps + STEPS_A_REPORT))
                continue;
            const bool covered = (facing->shadow << at & position->field) != 0;
            if (covered && !reached[0])
                places_reach(places, position->field, reached);
            if ((covered && !(reached[i] >> at & 1)) || !can_clear(search, &next, search->holds))
                continue;
            if (search->way)
                note_step(search, position, kind, i, at);
            return true;
        }
    }
    return false;
}

static bool must_stop(Search *search) {
    const int64_t steps = ++search->solver->tiling.steps;
    if (steps >= search->next_report && !search->stopped) {
        search->next_report = steps + STEPS_A_REPORT;
        search->stopped = steps >= search->last_step || progress_is_cancelled(search->progress);
    }
    return search->stopped;
}

static bool can_clear(Search *search, const Position *position, bool may_hold) {
    PerfectClearSolver *solver = search->solver;
    if (position->placed == solver->needed)
        return true;
    const Queue first = position->queue & QUEUE_MASK;
    const Queue second = position->queue >> QUEUE_BITS & QUEUE_MASK;
    const Queue without_second = position->queue >> (2 * QUEUE_BITS) << QUEUE_BITS | first;
    const bool has_choice = may_hold && second && second != first;

    /* With a choice the first two count the same in either order. */
    const Queue swapped = without_second << QUEUE_BITS | second;
    const Queue canonical = has_choice ? MIN(position->queue, swapped) : position->queue;
    const uint64_t key = canonical << 2 | (uint64_t)search->holds << 1 | may_hold;
    const MemoAnswer known = field_memo_get(&solver->memo, position->field, key);
    if (!first || known == MEMO_NO || must_stop(search))
        return false;
    if (known == MEMO_YES && !search->way)
        return true;

    const bool found = play(search, position, (int)first - 1, position->queue >> QUEUE_BITS) ||
                       (has_choice && play(search, position, (int)second - 1, without_second));
    if (found || !search->stopped)
        field_memo_put(&solver->memo, position->field, key, found);
    return found;
}

PerfectClearVerdict perfect_clear_solve(PerfectClearSolver *solver, const char *bricks,
                                        PerfectClearHold hold, Progress progress,
                                        PerfectClearWay *way) {
    Search search = {
        .solver = solver,
        .holds = hold != HOLD_FORBIDDEN,
        .progress = progress,
        .way = way,
        .last_step = solver->tiling.steps + MOST_STEPS,
    };
    Position start = {.field = solver->start};
    int count = 0;
    for (; count < solver->needed + search.holds && tetris_brick_kind(bricks[count]); count++) {
        const int kind = tetris_brick_index(tetris_brick_kind(bricks[count]));
        start.queue |= (Queue)(kind + 1) << (count * QUEUE_BITS);
        start.counts += brick_counts_one(kind);
    }
    if (count < solver->needed || !can_clear(&search, &start, hold == HOLD_ALLOWED))
        return search.stopped ? PERFECT_CLEAR_STOPPED : PERFECT_CLEAR_IMPOSSIBLE;
    if (way)
        way->count = solver->needed;
    return PERFECT_CLEAR_FOUND;
}

static int stack_height(const TetrisWell *well) {
    return well->rows - tetris_well_top(well);
}

static int empty_cells(const TetrisWell *well, int height) {
    int empty = height * well->cols;
    for (int row = tetris_well_top(well); row < well->rows; row++) {
        for (int col = 0; col < well->cols; col++)
            empty -= tetris_well_row(well, row)[col] != WELL_EMPTY;
    }
    return empty;
}

int perfect_clear_default_height(const TetrisWell *well) {
    const int lowest = MAX(stack_height(well), 1);
    for (int height = lowest; height < lowest + BRICK_SEGMENTS; height++) {
        if (empty_cells(well, height) % BRICK_SEGMENTS == 0)
            return height;
    }
    return 0;
}

static bool check_height(const TetrisWell *well, int height, Error *error) {
    const int empty = empty_cells(well, height);
    if (well->cols != PERFECT_CLEAR_COLS)
        return error_set(error, "a perfect clear needs a well of %d columns", PERFECT_CLEAR_COLS);
    if (height < MAX(stack_height(well), 1))
        return error_set(error, "the stack is %d rows high, which is above a height of %d",
                         stack_height(well), height);
    if (height > MIN(PERFECT_CLEAR_MAX_HEIGHT, well->rows))
        return error_set(error, "a height of %d is over the limit of %d rows", height,
                         MIN(PERFECT_CLEAR_MAX_HEIGHT, well->rows));
    if (empty % BRICK_SEGMENTS)
        return error_set(error,
                         "a height of %d leaves %d empty cells, which is no multiple of four",
                         height, empty);
    if (empty / BRICK_SEGMENTS > PERFECT_CLEAR_MAX_BRICKS)
        return error_set(error, "a height of %d takes %d bricks, and the limit is %d", height,
                         empty / BRICK_SEGMENTS, PERFECT_CLEAR_MAX_BRICKS);
    return true;
}

PerfectClearSolver *perfect_clear_create(const TetrisWell *well, int height, Error *error) {
    if (!check_height(well, height, error))
        return NULL;
    BitWell bits;
    bit_well_read(&bits, well);
    PerfectClearSolver *solver = NEW(PerfectClearSolver);
    solver->well_rows = well->rows;
    solver->needed = empty_cells(well, height) / BRICK_SEGMENTS;
    for (int y = 0; y < bits.height; y++)
        solver->start |= (Field)bits.lines[y] << (y * FIELD_COLS);
    for (int kind = 0; kind < BRICK_KINDS; kind++)
        places_init(&solver->places[kind], TETRIS_BRICKS[kind], height);
    tiling_init(&solver->tiling, height);
    return solver;
}

void perfect_clear_destroy(PerfectClearSolver *solver) {
    if (!solver)
        return;
    tiling_free(&solver->tiling);
    field_memo_free(&solver->memo);
    free(solver);
}

int perfect_clear_bricks_needed(const PerfectClearSolver *solver) {
    return solver->needed;
}
