/* The depth-first generator, in three bits a square. */
#include "games/maze/rules/generators/generator.h"
#include "games/maze/rules/route.h"

/* Moves as the changes that they make, so that each is one look-up. */
typedef struct {
    uint32_t rim[ALL_DIRECTIONS + 1], square[ALL_DIRECTIONS + 1], link[ALL_DIRECTIONS + 1];
    MazeDirection direction[ALL_DIRECTIONS + 1];
} Moves;

typedef struct {
    Square here;
    MazeRoute stack;              /* from the start to `here` */
    uint8_t *visited;             /* with a rim of set bits round the maze, so that no step checks bounds */
    Moves onward[DIRECTION_LOTS]; /* by the set of directions that are visited */
    Moves back;                   /* by the move to take back */
} Backtracker;

/* A row of `visited` is whole bytes. It ends in at least one bit of rim, which also serves the row after it. */
static uint32_t rim_width(const Maze *maze) { return (uint32_t)bits_size((size_t)maze->cols) * BITS_PER_BYTE; }

static uint32_t rim_index(const Maze *maze, Square square) {
    return rim_width(maze) * ((uint32_t)maze_row(maze, square) + 1) + (uint32_t)maze_col(maze, square);
}

static void mark_out_of_bounds(const Maze *maze, uint8_t *visited) {
    const uint32_t width = rim_width(maze), rows = (uint32_t)maze->rows;
    for (uint32_t col = 0; col < width; col++) {
        bits_set(visited, col);
        bits_set(visited, (rows + 1) * width + col);
    }
    for (uint32_t row = 1; row <= rows; row++) {
        bits_set(visited, row * width + (uint32_t)maze->cols);
        bits_set(visited, row * width + width - 1);
    }
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        if (maze_is_solid(maze, square)) bits_set(visited, rim_index(maze, square));
    }
}

static void put_move(Moves *moves, unsigned index, const Maze *maze, MazeDirection direction) {
    moves->rim[index] = (uint32_t)maze_dx(direction) + (uint32_t)maze_dy(direction) * rim_width(maze);
    moves->square[index] = maze_neighbor(maze, 0, direction);
    moves->link[index] = (uint32_t)maze_link(maze, 0, direction);
    moves->direction[index] = direction;
}

static void list_moves(Backtracker *state, const Maze *maze) {
    for (MazeDirection way = MAZE_EAST; way < MAZE_DIRECTIONS; way++)
        put_move(&state->back, way, maze, maze_opposite(way));
    for (int lot = 0; lot < DIRECTION_LOTS; lot++) {
        for (unsigned visited = 0; visited < ALL_DIRECTIONS; visited++) {
            put_move(&state->onward[lot], visited, maze, (MazeDirection)MAZE_DRAWN[visited ^ ALL_DIRECTIONS][lot]);
        }
    }
}

static bool start(MazeCarver *carver, Error *error) {
    Backtracker *state = carver->state;
    const Maze *maze = carver->maze;
    state->visited = bits_new((size_t)rim_width(maze) * ((size_t)maze->rows + 2), error);
    if (!state->visited || !maze_route_create(&state->stack, maze_squares(maze), error)) return false;
    state->stack.count = 0;
    state->here = maze->start;
    mark_out_of_bounds(maze, state->visited);
    list_moves(state, maze);
    carver_mark(carver, maze->start, MARK_FRONTIER);
    return true;
}

static void release(void *state) {
    Backtracker *backtracker = state;
    free(backtracker->visited);
    maze_route_free(&backtracker->stack);
}

static inline unsigned visited_around(const uint8_t *visited, uint32_t at, size_t row_bytes) {
    const uint8_t *byte = &visited[at / BITS_PER_BYTE];
    const unsigned south = bits_get(byte + row_bytes, at % BITS_PER_BYTE),
                   north = bits_get(byte - row_bytes, at % BITS_PER_BYTE);
    return bits_get(visited, at + 1) + 2 * south + (1U << MAZE_WEST) * (bits_get(visited, at - 1) + 2 * north);
}

/* The time goes in waiting for one step's result before the next can begin. So a square is marked as it is left, when
 * nothing waits for that, and all is held in local copies, which the byte stores cannot alias. */
static uint64_t hurry(MazeCarver *carver, uint64_t steps) {
    Backtracker *state = carver->state;
    uint8_t *const open = carver->maze->open.pairs, *const visited = state->visited, *const stack = state->stack.moves;
    const size_t row_bytes = rim_width(carver->maze) / BITS_PER_BYTE;
    uint32_t here = state->here, at = rim_index(carver->maze, here);
    Random random = carver->random;
    uint64_t left = steps;
    size_t depth = state->stack.count;
    for (; left > 0; left--) {
        const unsigned around = visited_around(visited, at, row_bytes);
        bits_set(visited, at);
        if (around != ALL_DIRECTIONS) {
            const Moves *moves = &state->onward[random_below(&random, DIRECTION_LOTS)];
            at += moves->rim[around];
            bits_set(open, 2 * here + moves->link[around]);
            here += moves->square[around];
            pairs_put(stack, depth++, moves->direction[around]);
        } else if (depth > 0) {
            const unsigned move = pairs_get(stack, --depth);
            at += state->back.rim[move];
            here += state->back.square[move];
        } else {
            break;
        }
    }
    carver->settled += (uint32_t)((steps - left + depth - state->stack.count) / 2);
    state->here = here;
    carver->random = random;
    state->stack.count = depth;
    return steps - left;
}

static bool step(MazeCarver *carver) {
    const Backtracker *state = carver->state;
    const Square from = state->here;
    const size_t depth = state->stack.count;
    const bool moved = hurry(carver, 1) == 1;
    if (state->stack.count > depth) carver_mark(carver, state->here, MARK_FRONTIER);
    else carver_mark(carver, from, MARK_VISITED);
    carver->trace.here = state->here;
    return moved;
}

const MazeCarverVtable MAZE_BACKTRACKER = {
    "Carves on to a random unvisited neighbor, and backs up along its own path when there is none.",
    sizeof(Backtracker),
    start,
    step,
    release,
    hurry};
