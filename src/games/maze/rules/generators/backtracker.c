/* The depth-first generator. It carves into a random unvisited neighbour and pushes that move.
 * Where there is none it pops a move and goes back, until it is at the start again.
 *
 * It is the default, and is tuned for 100 million squares. A step has no division and no test of
 * bounds: the visited bits have a border that counts as visited, and what each move does to each
 * index is in a table. */
#include "games/maze/rules/generators/generator.h"

enum { MIDDLE_BIT = 2 }; /* of three squares in a row */

/* Moves as the changes that they make, so that each is one look-up. */
typedef struct {
    uint32_t bit[ALL_DIRECTIONS + 1]; /* of `visited` */
    uint32_t square[ALL_DIRECTIONS + 1];
    uint32_t link[ALL_DIRECTIONS + 1];
    MazeDirection direction[ALL_DIRECTIONS + 1];
} Moves;

typedef struct {
    Square here;
    uint8_t *stack; /* the moves from the start to `here`; only the part in use takes memory */
    size_t depth;
    uint8_t *visited;              /* with the border */
    Moves onward[DIRECTION_DRAWS]; /* by what is visited around: see visit */
    Moves back;                    /* by the move to take back */
} Backtracker;

/* A row of `visited` is whole bytes. It starts with a bit of border, which also serves the row
 * before it. */
static uint32_t visited_width(const Maze *maze) {
    return (uint32_t)bits_size((size_t)maze->cols) * BITS_PER_BYTE;
}

/* The bit of the square's west neighbour. Its own is the next. */
static uint32_t visited_index(const Maze *maze, Square square) {
    return visited_width(maze) * ((uint32_t)maze_row(maze, square) + 1) +
           (uint32_t)maze_col(maze, square);
}

static void mark_out_of_bounds(const Maze *maze, uint8_t *visited) {
    const uint32_t width = visited_width(maze);
    const uint32_t rows = (uint32_t)maze->rows;
    for (uint32_t col = 0; col < width; col++) {
        bits_set(visited, col);
        bits_set(visited, (rows + 1) * width + col);
    }
    for (uint32_t row = 1; row <= rows; row++) {
        const uint32_t border = row * width;
        bits_set(visited, border);
        bits_set(visited, border + (uint32_t)maze->cols + 1);
    }
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        if (maze_is_solid(maze, square))
            bits_set(visited, visited_index(maze, square) + 1);
    }
}

static void put_move(Moves *moves, unsigned index, const Maze *maze, MazeDirection direction) {
    moves->bit[index] =
        (uint32_t)maze_dx(direction) + (uint32_t)maze_dy(direction) * visited_width(maze);
    moves->square[index] = maze_neighbor(maze, 0, direction);
    moves->link[index] = (uint32_t)maze_link(maze, 0, direction);
    moves->direction[index] = direction;
}

/* `onward` is indexed by what visit returns, in which east and west have changed places, so a
 * horizontal move is turned round here. The tables hold the moves from square 0; unsigned
 * arithmetic wraps, so they can be added to any square. */
static void list_moves(Backtracker *state, const Maze *maze) {
    for (MazeDirection way = MAZE_EAST; way < MAZE_DIRECTIONS; way++)
        put_move(&state->back, way, maze, maze_opposite(way));
    for (int draw = 0; draw < DIRECTION_DRAWS; draw++) {
        for (unsigned visited = 0; visited < ALL_DIRECTIONS; visited++) {
            const MazeDirection way =
                (MazeDirection)MAZE_DIRECTION_BY_DRAW[visited ^ ALL_DIRECTIONS][draw];
            put_move(&state->onward[draw], visited, maze,
                     maze_dx(way) != 0 ? maze_opposite(way) : way);
        }
    }
}

static bool start(MazeCarver *carver, Error *error) {
    Backtracker *state = carver->state;
    const Maze *maze = carver->maze;
    state->visited = bits_new((size_t)visited_width(maze) * ((size_t)maze->rows + 2), error);
    state->stack = memory_try(maze_squares(maze), 1, error);
    if (!state->visited || !state->stack)
        return false;
    state->here = maze->start;
    carver->trace.frontier_visited = true;
    mark_out_of_bounds(maze, state->visited);
    list_moves(state, maze);
    /* Mixed once, so that small seeds differ from the first step. */
    carver->random = random_seeded(random_next(&carver->random));
    carver_mark(carver, maze->start, MARK_FRONTIER);
    return true;
}

static void release(void *state) {
    Backtracker *backtracker = state;
    free(backtracker->visited);
    free(backtracker->stack);
}

/* Three squares in a row always lie in the same two bytes, which compilers read with one load. */
static inline unsigned two_bytes(const uint8_t *bytes) {
    return bytes[0] | (unsigned)bytes[1] << BITS_PER_BYTE;
}

/* Marks a square, and returns which of its neighbours are visited, as a set of directions with
 * east and west changed over: that is how they lie in the row. Rows are whole bytes, so the other
 * two are the square's own bit a row away, which is where south is in a set. */
static inline unsigned visit(uint8_t *visited, uint32_t at, size_t row_bytes) {
    const unsigned beside = 1U << MAZE_EAST | 1U << MAZE_WEST;
    const unsigned shift = at % BITS_PER_BYTE;
    uint8_t *own = &visited[at / BITS_PER_BYTE];
    const unsigned row = two_bytes(own);
    const unsigned south = two_bytes(own + row_bytes) >> shift & MIDDLE_BIT;
    const unsigned north = two_bytes(own - row_bytes) >> shift & MIDDLE_BIT;
    const uint16_t marked = (uint16_t)(row | (unsigned)MIDDLE_BIT << shift);
    own[0] = (uint8_t)marked;
    own[1] = (uint8_t)(marked >> BITS_PER_BYTE);
    return (row >> shift & beside) + south + (north << (MAZE_NORTH - MAZE_SOUTH));
}

/* Whether all four neighbours are visited: the one thing to ask on the way back. */
static inline bool is_shut_in(const uint8_t *visited, uint32_t at, size_t row_bytes) {
    const uint8_t *own = &visited[at / BITS_PER_BYTE];
    const unsigned row = two_bytes(own);
    const unsigned all =
        two_bytes(own + row_bytes) & two_bytes(own - row_bytes) & row << 1 & row >> 1;
    return all >> at % BITS_PER_BYTE & MIDDLE_BIT;
}

/* A linear congruential generator's top bits are random enough for a choice among three, in two
 * instructions. */
static inline unsigned quick_draw(Random *random) {
    const uint64_t multiplier = 0xD1342543DE82EF95U;
    const unsigned half = 32;
    random->state = random->state * multiplier + 1;
    return (unsigned)((random->state >> half) * DIRECTION_DRAWS >> half);
}

/* All is held in local copies, which the byte stores cannot alias. Each draw is made a move ahead,
 * so that no move waits for it. */
static uint64_t run_untraced(MazeCarver *carver, uint64_t steps) {
    Backtracker *state = carver->state;
    uint8_t *const open = carver->maze->open.pairs;
    uint8_t *const visited = state->visited;
    uint8_t *const stack = state->stack;
    const size_t row_bytes = visited_width(carver->maze) / BITS_PER_BYTE;
    uint32_t here = state->here;
    uint32_t at = visited_index(carver->maze, here);
    Random random = carver->random;
    Random ahead = random;
    const Moves *moves = &state->onward[quick_draw(&ahead)];
    uint64_t left = steps;
    size_t depth = state->depth;
    while (left > 0) {
        const unsigned around = visit(visited, at, row_bytes);
        if (around != ALL_DIRECTIONS) {
            at += moves->bit[around];
            bits_set(open, 2 * here + moves->link[around]);
            here += moves->square[around];
            stack[depth++] = (uint8_t)moves->direction[around];
            random = ahead;
            moves = &state->onward[quick_draw(&ahead)];
            left--;
        } else if (depth > 0) {
            do {
                const unsigned move = stack[--depth];
                at += state->back.bit[move];
                here += state->back.square[move];
            } while (--left > 0 && depth > 0 && is_shut_in(visited, at, row_bytes));
        } else {
            break;
        }
    }
    /* Steps on and back add up to those taken, and differ by the change in depth. */
    carver->settled += (uint32_t)((steps - left + depth - state->depth) / 2);
    state->here = here;
    state->depth = depth;
    carver->random = random;
    return steps - left;
}

static bool step(MazeCarver *carver) {
    const Backtracker *state = carver->state;
    const Square from = state->here;
    const size_t depth = state->depth;
    const bool moved = run_untraced(carver, 1) == 1;
    if (state->depth > depth)
        carver_mark(carver, state->here, MARK_FRONTIER);
    else
        carver_mark(carver, from, MARK_VISITED);
    carver->trace.here = state->here;
    carver->trace.line = state->depth > depth ? BACKTRACKER_PUSH : BACKTRACKER_POP;
    return moved;
}

static void list_stack(const MazeCarver *carver, MazeWorkings *workings) {
    const Backtracker *state = carver->state;
    Square square = state->here;
    maze_workings_add(workings, square);
    for (size_t depth = state->depth; depth > 0 && workings->count < MAZE_LISTED_CELLS; depth--) {
        square += state->back.square[state->stack[depth - 1]];
        maze_workings_add(workings, square);
    }
    workings->count = state->depth + 1;
}

const MazeCarverVtable MAZE_BACKTRACKER = {
    .summary = "Carves on to a random unvisited neighbor, and backs up along its own path when "
               "there is none.",
    .code = {.lines = {"push S",
                       "repeat with the cell on top:", "  carve to a new neighbor, push it",
                       "  or, if there is none, pop the cell", "until the stack is empty"},
             .store = "STACK",
             .first = "top"},
    .list = list_stack,
    .state_size = sizeof(Backtracker),
    .start = start,
    .step = step,
    .release = release,
    .run_untraced = run_untraced,
};
