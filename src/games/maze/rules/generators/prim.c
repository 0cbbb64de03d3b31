/* Prim's algorithm, in the form that draws squares rather than walls. The frontier is the
 * squares that touch the maze. A random one is joined through a random wall that it shares with
 * the maze, and its neighbours join the frontier. The last of the list fills its place, since
 * order is of no use. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/flood.h"

enum { LINE_JOIN = 2, LINE_ADD };

typedef struct {
    uint8_t *joined;
    uint8_t *listed;
    SquareList frontier;
} Prim;

static void join(MazeCarver *carver, Square square, unsigned sides) {
    Prim *state = carver->state;
    bits_set(state->joined, square);
    carver_mark(carver, square, MARK_VISITED);
    carver->trace.here = square;
    unsigned fresh = sides ^ carver_among(carver->maze, square, sides, state->listed);
    for (; fresh != 0; fresh &= fresh - 1) {
        const Square neighbor = maze_neighbor(carver->maze, square, maze_first_direction(fresh));
        bits_set(state->listed, neighbor);
        ARRAY_PUSH(&state->frontier, neighbor);
        carver_mark(carver, neighbor, MARK_FRONTIER);
    }
}

static bool start(MazeCarver *carver, Error *error) {
    Prim *state = carver->state;
    const Maze *maze = carver->maze;
    state->joined = bits_new(maze_squares(maze), error);
    state->listed = bits_new(maze_squares(maze), error);
    if (!state->joined || !state->listed)
        return false;
    bits_set(state->listed, maze->start);
    join(carver, maze->start, maze_inner_sides(maze, maze->start));
    return true;
}

static void release(void *state) {
    Prim *prim = state;
    free(prim->joined);
    free(prim->listed);
    ARRAY_FREE(&prim->frontier);
}

static bool step(MazeCarver *carver) {
    Prim *state = carver->state;
    if (state->frontier.count == 0)
        return false;
    Square *drawn =
        &state->frontier.items[random_below(&carver->random, (uint32_t)state->frontier.count)];
    const Square square = *drawn;
    *drawn = ARRAY_POP(&state->frontier);
    const unsigned sides = maze_inner_sides(carver->maze, square);
    const unsigned joined = carver_among(carver->maze, square, sides, state->joined);
    carver_open(carver, square, carver_pick(&carver->random, joined));
    const size_t before = state->frontier.count;
    join(carver, square, sides);
    carver->trace.line = state->frontier.count > before ? LINE_ADD : LINE_JOIN;
    return true;
}

static void list_frontier(const MazeCarver *carver, MazeWorkings *workings) {
    const Prim *state = carver->state;
    carver_list(workings, state->frontier.items, state->frontier.count, 0);
}

const MazeCarverVtable MAZE_PRIM = {
    .summary = "Joins a random cell of the frontier to the maze, and adds that cell's "
               "neighbors to the frontier.",
    .code = {.lines = {"put the neighbors of S in the frontier",
                       "repeat: take a random cell from it", "  join it to the maze",
                       "  add its new neighbors", "until the frontier is empty"},
             .store = "FRONTIER",
             .first = "last"},
    .list = list_frontier,
    .state_size = sizeof(Prim),
    .start = start,
    .step = step,
    .release = release,
};
