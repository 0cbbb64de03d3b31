/* A* with the grid's own distance as its estimate: city blocks among squares. A move changes that
 * by at most one, so it adds 0, 1 or 2 to distance plus estimate. Only three values ever wait at
 * once, and three stacks do the work of a priority queue. */
#include "games/maze/rules/flood.h"
#include "games/maze/rules/solvers/solver.h"

enum { STACKS = 3 };
enum { LINE_TAKE = 1, LINE_ADD };

typedef struct {
    uint8_t *closed;
    MazeRoute arrivals; /* for each closed square, the side by which it was entered */
    /* By how far their sum is above the best. An item is a square * GRID_MAX_SIDES + that side. */
    SquareList waiting[STACKS];
} AStar;

static bool start(MazeSearch *search, Error *error) {
    AStar *state = search->state;
    const Maze *maze = search->maze;
    state->closed = bits_new(maze_squares(maze), error);
    ARRAY_PUSH(&state->waiting[0], maze->start * GRID_MAX_SIDES);
    maze_trace_mark(&search->trace, maze->start, MARK_FRONTIER);
    return state->closed && maze_route_create(&state->arrivals, maze, maze_squares(maze), error);
}

static void release(void *state) {
    AStar *star = state;
    free(star->closed);
    maze_route_free(&star->arrivals);
    for (int i = 0; i < STACKS; i++)
        ARRAY_FREE(&star->waiting[i]);
}

static Square close_best(AStar *state) {
    SquareList *waiting = state->waiting;
    while (waiting[0].count + waiting[1].count + waiting[2].count > 0) {
        while (waiting[0].count == 0) {
            const SquareList spent = waiting[0];
            waiting[0] = waiting[1];
            waiting[1] = waiting[2];
            waiting[2] = spent;
        }
        const uint32_t item = ARRAY_POP(&waiting[0]);
        const Square square = item / GRID_MAX_SIDES;
        if (bits_get(state->closed, square))
            continue;
        bits_set(state->closed, square);
        maze_route_put(&state->arrivals, square, (MazeDirection)(item % GRID_MAX_SIDES), MAZE_EAST);
        return square;
    }
    return NO_SQUARE;
}

static Square square_before(const AStar *state, const Maze *maze, Square square) {
    return maze_neighbor(maze, square, maze_route_at(&state->arrivals, square));
}

/* The arrivals lead back from the finish, so the way is first measured and then filled from its
 * end. */
static MazeOutcome trace_way(MazeSearch *search, Error *error) {
    const AStar *state = search->state;
    const Maze *maze = search->maze;
    size_t moves = 0;
    for (Square square = maze->finish; square != maze->start;
         square = square_before(state, maze, square))
        moves++;
    if (!maze_route_create(&search->way, maze, moves, error))
        return SEARCH_FAILED;
    for (Square square = maze->finish; square != maze->start;
         square = square_before(state, maze, square)) {
        const MazeDirection back = maze_route_at(&state->arrivals, square);
        maze_route_put(&search->way, --moves, maze_back(maze, square, back), back);
    }
    return SEARCH_FOUND;
}

static uint32_t estimate(const Maze *maze, MazeCell cell) {
    return maze->grid.vtable->distance(&maze->grid, cell, maze->finish);
}

static MazeOutcome step(MazeSearch *search, Error *error) {
    AStar *state = search->state;
    const Maze *maze = search->maze;
    const Square square = close_best(state);
    search->trace.here = square;
    search->trace.line = LINE_TAKE;
    if (square == NO_SQUARE)
        return SEARCH_NO_WAY;
    maze_trace_mark(&search->trace, square, MARK_VISITED);
    if (square == maze->finish)
        return trace_way(search, error);
    const bool squares = maze_is_square(maze);
    const unsigned nearer = squares ? maze_sides_towards(maze, square, maze->finish) : 0;
    const uint32_t own = squares ? 0 : estimate(maze, square);
    for (unsigned exits = maze_links_at(maze, maze->open, square); exits != 0; exits &= exits - 1) {
        const MazeDirection direction = maze_first_direction(exits);
        const Square neighbor = maze_neighbor(maze, square, direction);
        if (bits_get(state->closed, neighbor))
            continue;
        const uint32_t rise = squares ? 2U * !maze_has_direction(nearer, direction)
                                      : 1 + estimate(maze, neighbor) - own;
        ARRAY_PUSH(&state->waiting[rise],
                   neighbor * GRID_MAX_SIDES + maze_back(maze, square, direction));
        maze_trace_mark(&search->trace, neighbor, MARK_FRONTIER);
        search->trace.line = LINE_ADD;
    }
    return SEARCH_GOING;
}

static void list_waiting(const MazeSearch *search, MazeWorkings *workings) {
    const SquareList *waiting = ((const AStar *)search->state)->waiting;
    for (int rise = 0; rise < STACKS; rise++) {
        for (size_t i = waiting[rise].count; i > 0 && workings->count < MAZE_LISTED_CELLS; i--)
            maze_workings_add(workings, waiting[rise].items[i - 1] / GRID_MAX_SIDES);
    }
    workings->count = waiting[0].count + waiting[1].count + waiting[2].count;
}

const MazeSolverVtable MAZE_A_STAR = {
    .summary = "Explores first the cell with the least distance from S plus estimated distance "
               "to F, and finds a shortest way.",
    .code = {.lines = {"put S in the queue, then repeat:", "  take the least distance + estimate",
                       "  add its unvisited neighbors", "  if it is F, trace the way back",
                       "  if the queue is empty: no way"},
             .store = "PRIORITY QUEUE",
             .first = "best"},
    .list = list_waiting,
    .state_size = sizeof(AStar),
    .start = start,
    .step = step,
    .release = release,
};
