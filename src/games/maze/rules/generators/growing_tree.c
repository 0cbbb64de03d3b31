/* The growing tree. It takes an active square and carves into an unvisited neighbour, which
 * becomes active too; a square that has none is retired. Always taking the newest would be the
 * backtracker, and always a random one would be like Prim's. This does each half the time. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/flood.h"

enum { LINE_ADD = 2, LINE_RETIRE };
enum {
    MOST_CACHED = 1 << 16, /* items of the list */
    DRAWS_AHEAD = 12,
};

typedef struct {
    uint8_t *joined;
    /* Oldest first. A retired square leaves NO_SQUARE, so that the rest need not move each time. */
    SquareList active;
    size_t holes;
} GrowingTree;

static void activate(MazeCarver *carver, Square square) {
    GrowingTree *state = carver->state;
    bits_set(state->joined, square);
    ARRAY_PUSH(&state->active, square);
    carver_mark(carver, square, MARK_FRONTIER);
    carver->trace.here = square;
}

/* Holes at the end go at once, so the last item is always the newest square. The others are
 * closed up when they are over half the list, so a random draw takes two tries on average. */
static void retire(GrowingTree *state, size_t index) {
    SquareList *active = &state->active;
    active->items[index] = NO_SQUARE;
    state->holes++;
    for (; active->count > 0 && ARRAY_LAST(active) == NO_SQUARE; state->holes--)
        active->count--;
    if (state->holes * 2 <= active->count)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < active->count; i++) {
        if (active->items[i] != NO_SQUARE)
            active->items[kept++] = active->items[i];
    }
    active->count = kept;
    state->holes = 0;
}

static bool start(MazeCarver *carver, Error *error) {
    GrowingTree *state = carver->state;
    carver->trace.frontier_visited = true;
    state->joined = bits_new(maze_squares(carver->maze), error);
    if (state->joined)
        activate(carver, carver->maze->start);
    return state->joined != NULL;
}

static void release(void *state) {
    GrowingTree *tree = state;
    free(tree->joined);
    ARRAY_FREE(&tree->active);
}

/* A large maze's list outgrows the processor's caches. Which of the coming random numbers will
 * choose from it is not known, but where each would choose is, to a few items. So before each draw
 * the place of a later one is fetched. */
static inline Random *next_draw(MazeCarver *carver, const SquareList *active) {
    if (active->count > MOST_CACHED) {
        Random later = random_skipped(carver->random, DRAWS_AHEAD);
        __builtin_prefetch(&active->items[random_below(&later, (uint32_t)active->count)], 0, 0);
    }
    return &carver->random;
}

static size_t choose(MazeCarver *carver, const SquareList *active) {
    if (random_next(next_draw(carver, active)) & 1U)
        return active->count - 1;
    for (;;) {
        const size_t index = random_below(next_draw(carver, active), (uint32_t)active->count);
        if (active->items[index] != NO_SQUARE)
            return index;
    }
}

static bool step(MazeCarver *carver) {
    GrowingTree *state = carver->state;
    if (state->active.count == 0)
        return false;
    const size_t index = choose(carver, &state->active);
    const Square square = state->active.items[index];
    const unsigned sides = maze_inner_sides(carver->maze, square);
    const unsigned fresh = sides ^ carver_among(carver->maze, square, sides, state->joined);
    carver->trace.line = fresh != 0 ? LINE_ADD : LINE_RETIRE;
    if (fresh != 0) {
        const MazeDirection side = carver_pick(next_draw(carver, &state->active), fresh);
        activate(carver, carver_open(carver, square, side));
    } else {
        retire(state, index);
        carver_mark(carver, square, MARK_VISITED);
        carver->trace.here = square;
    }
    return true;
}

static void list_active(const MazeCarver *carver, MazeWorkings *workings) {
    const GrowingTree *state = carver->state;
    carver_list(workings, state->active.items, state->active.count, state->holes);
}

const MazeCarverVtable MAZE_GROWING_TREE = {
    .summary =
        "Carves on from the newest active cell half the time, and from a random one otherwise.",
    .code = {.lines = {"make S active",
                       "repeat with the newest or any cell:", "  carve to a new neighbor, add it",
                       "  or, if there is none, retire the cell", "until no cell is active"},
             .store = "ACTIVE CELLS",
             .first = "newest"},
    .list = list_active,
    .state_size = sizeof(GrowingTree),
    .start = start,
    .step = step,
    .release = release,
};
