/* Wilson's algorithm, which makes every perfect maze equally likely. It seeks a square outside
 * the tree, and walks from it at random until it meets the tree, noting only the way by which it
 * last left each square. Retracing those ways gives the walk without its loops, which is carved. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/flood.h"

/* Along a thin strip a free walk strays for a time that grows with the square of the length, and
 * all of it is erased. So there it turns back this many widths ahead of the tree, which changes the
 * odds by less than a seed can show. */
enum {
    REACH_WIDTHS = 12,
    THIN_WIDTHS = 2 * REACH_WIDTHS,
    MOVES_PER_DRAW = 32,
};

typedef enum { SEEKING, WALKING, RETRACING } Phase;

typedef struct {
    uint8_t *joined; /* in the tree, or never to be reached from it */
    MazeRoute exits; /* the way by which the walk last left each square */
    Phase phase;
    uint32_t sought; /* squares looked at for a walk's beginning */
    bool thin;
    bool by_columns;
    Square origin;
    Square here;
    uint32_t col;
    uint32_t row;
    uint32_t end_col; /* the walk stays before this column and row */
    uint32_t end_row;
    uint64_t moves; /* random directions not yet used */
    int moves_left;
} Wilson;

/* A walk that began where solid squares cut it off from the root would never end. */
static bool leave_out_islands(Wilson *state, const Maze *maze, Square root, Error *error) {
    Maze shape;
    MazeFlood flood = {0};
    bool flooded = maze_copy(&shape, maze, error);
    if (flooded)
        maze_open_all(&shape);
    flooded = flooded && maze_flood_start(&flood, &shape, root, NO_SQUARE, error);
    if (flooded)
        maze_flood_run(&flood, &shape, UINT64_MAX);
    for (Square square = 0; flooded && square < maze_squares(maze); square++) {
        if (!maze_flood_reached(&flood, square))
            bits_set(state->joined, square);
    }
    maze_flood_free(&flood);
    maze_free(&shape);
    return flooded;
}

static bool start(MazeCarver *carver, Error *error) {
    Wilson *state = carver->state;
    const Maze *maze = carver->maze;
    state->joined = bits_new(maze_squares(maze), error);
    if (!state->joined || !maze_route_create(&state->exits, maze, maze_squares(maze), error))
        return false;
    const bool round = maze->grid.kind == GRID_CIRCLE;
    state->thin = !maze->solid && !round &&
                  MAX(maze->cols, maze->rows) / MIN(maze->cols, maze->rows) >= THIN_WIDTHS;
    state->by_columns = state->thin && maze->cols > maze->rows;
    /* Any root is fair, and the middle is the soonest found. */
    const Square middle = round ? 0 : maze_square(maze, maze->cols / 2, maze->rows / 2);
    const Square root = state->thin || maze->solid ? maze->start : middle;
    state->thin &= root == 0;
    bits_set(state->joined, root);
    carver_mark(carver, root, MARK_VISITED);
    return !maze->solid || leave_out_islands(state, maze, root, error);
}

static void release(void *state) {
    free(((Wilson *)state)->joined);
    maze_route_free(&((Wilson *)state)->exits);
}

static bool seek(MazeCarver *carver, Wilson *state) {
    const Maze *maze = carver->maze;
    const uint32_t cols = (uint32_t)maze->cols;
    const uint32_t rows = (uint32_t)maze->rows;
    do {
        if (state->sought == maze_squares(maze))
            return false;
        const uint32_t index = state->sought++;
        state->origin = state->by_columns ? index % rows * cols + index / rows : index;
    } while (bits_get(state->joined, state->origin));
    state->here = state->origin;
    state->col = state->here % cols;
    state->row = state->here / cols;
    const uint32_t reach = state->thin ? REACH_WIDTHS * MIN(cols, rows) : MAZE_MAX_SQUARES;
    state->end_col = MIN(cols, state->col + reach);
    state->end_row = MIN(rows, state->row + reach);
    state->phase = WALKING;
    carver_mark(carver, state->here, MARK_FRONTIER);
    return true;
}

/* The walk itself needs no erasing: a later exit from a square replaces the earlier one. This is
 * for the trace. */
static void show_arrival(MazeCarver *carver, const Wilson *state) {
    if (pairs_get(carver->trace.marks, state->here) == MARK_FRONTIER) {
        Square square = state->here;
        do {
            square = maze_neighbor(carver->maze, square, maze_route_at(&state->exits, square));
            carver_mark(carver, square, MARK_NONE);
        } while (square != state->here);
    }
    carver_mark(carver, state->here, MARK_FRONTIER);
}

/* A random number holds 32 moves of two bits. A move off the left or the top wraps round to a
 * huge column or row, so one comparison guards both ends. */
static void walk_squares(MazeCarver *carver, Wilson *state) {
    static const uint32_t COL_STEP[] = {1, 0, 0U - 1, 0};
    static const uint32_t ROW_STEP[] = {0, 1, 0, 0U - 1};
    const Maze *maze = carver->maze;
    for (;;) {
        if (state->moves_left-- == 0) {
            state->moves = random_next(&carver->random);
            state->moves_left = MOVES_PER_DRAW - 1;
        }
        const unsigned direction = state->moves & PAIR_MASK;
        state->moves >>= 2;
        const uint32_t col = state->col + COL_STEP[direction];
        const uint32_t row = state->row + ROW_STEP[direction];
        const Square next = row * (uint32_t)maze->cols + col;
        if (col >= state->end_col || row >= state->end_row || maze_is_solid(maze, next))
            continue;
        pairs_put(state->exits.moves, state->here, direction);
        state->here = next;
        state->col = col;
        state->row = row;
        break;
    }
}

static void walk_grid(MazeCarver *carver, Wilson *state) {
    const Maze *maze = carver->maze;
    const unsigned sides = maze_inner_sides(maze, state->here);
    for (;;) {
        const MazeDirection side = carver_pick(&carver->random, sides);
        const MazeCell next = maze_neighbor(maze, state->here, side);
        if (state->thin && ((uint32_t)maze_col(maze, next) >= state->end_col ||
                            (uint32_t)maze_row(maze, next) >= state->end_row))
            continue;
        maze_route_put(&state->exits, state->here, side, MAZE_EAST);
        state->here = next;
        return;
    }
}

static void walk(MazeCarver *carver, Wilson *state) {
    if (maze_is_square(carver->maze))
        walk_squares(carver, state);
    else
        walk_grid(carver, state);
    if (bits_get(state->joined, state->here))
        state->phase = RETRACING;
    else if (carver->trace.marks)
        show_arrival(carver, state);
}

static void retrace(MazeCarver *carver, Wilson *state) {
    state->here = state->origin;
    bits_set(state->joined, state->here);
    carver_mark(carver, state->here, MARK_VISITED);
    state->origin = carver_open(carver, state->here, maze_route_at(&state->exits, state->here));
    if (bits_get(state->joined, state->origin))
        state->phase = SEEKING;
}

static bool step(MazeCarver *carver) {
    Wilson *state = carver->state;
    carver->trace.line = 1 + (int)state->phase;
    if (state->phase == WALKING)
        walk(carver, state);
    else if (state->phase == RETRACING)
        retrace(carver, state);
    else if (!seek(carver, state))
        return false;
    carver->trace.here = state->here;
    return true;
}

const MazeCarverVtable MAZE_WILSON = {
    .summary = "Wanders at random, erasing its own loops, until it meets the maze, and then carves "
               "that path. Every maze is equally likely.",
    .code = {.lines = {"begin the maze with one cell", "repeat: pick a cell outside it",
                       "  wander, erasing any loop", "  at the maze, carve that path",
                       "until every cell is in the maze"}},
    .state_size = sizeof(Wilson),
    .start = start,
    .step = step,
    .release = release,
};
