/* A* with the city-block distance as its estimate. A move towards the finish leaves distance
 * plus estimate as it is, and any other adds 2. So only two values ever wait at once, and two
 * stacks do the work of a priority queue. */
#include "games/maze/rules/flood.h"
#include "games/maze/rules/solvers/solver.h"

typedef struct {
    uint8_t *closed;
    uint8_t *arrivals; /* the move by which each closed square was reached */

    /* An item of either stack is a square * MAZE_DIRECTIONS + the move to it. */
    SquareList best;
    SquareList next; /* those whose sum is 2 more */
} AStar;

static bool start(MazeSearch *search, Error *error) {
    AStar *state = search->state;
    const Maze *maze = search->maze;
    state->closed = bits_new(maze_squares(maze), error);
    state->arrivals = pairs_new(maze_squares(maze), error);
    ARRAY_PUSH(&state->best, maze->start * MAZE_DIRECTIONS);
    maze_trace_mark(&search->trace, maze->start, MARK_FRONTIER);
    return state->closed && state->arrivals;
}

static void release(void *state) {
    AStar *star = state;
    free(star->closed);
    free(star->arrivals);
    ARRAY_FREE(&star->best);
    ARRAY_FREE(&star->next);
}

static Square close_best(AStar *state) {
    while (state->best.count + state->next.count > 0) {
        if (state->best.count == 0) {
            const SquareList spent = state->best;
            state->best = state->next;
            state->next = spent;
        }
        const uint32_t item = ARRAY_POP(&state->best);
        const Square square = item / MAZE_DIRECTIONS;
        if (bits_get(state->closed, square))
            continue;
        bits_set(state->closed, square);
        pairs_put(state->arrivals, square, item % MAZE_DIRECTIONS);
        return square;
    }
    return NO_SQUARE;
}

static Square square_before(const AStar *state, const Maze *maze, Square square) {
    return maze_neighbor(maze, square,
                         maze_opposite((MazeDirection)pairs_get(state->arrivals, square)));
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
    if (!maze_route_create(&search->way, moves, error))
        return SEARCH_FAILED;
    for (Square square = maze->finish; square != maze->start;
         square = square_before(state, maze, square)) {
        pairs_put(search->way.moves, --moves, pairs_get(state->arrivals, square));
    }
    return SEARCH_FOUND;
}

static MazeOutcome step(MazeSearch *search, Error *error) {
    AStar *state = search->state;
    const Maze *maze = search->maze;
    const Square square = close_best(state);
    search->trace.here = square;
    if (square == NO_SQUARE)
        return SEARCH_NO_WAY;
    maze_trace_mark(&search->trace, square, MARK_VISITED);
    if (square == maze->finish)
        return trace_way(search, error);
    const unsigned nearer = maze_sides_towards(maze, square, maze->finish);
    for (unsigned exits = maze_links_at(maze, maze->open, square); exits != 0; exits &= exits - 1) {
        const MazeDirection direction = maze_first_direction(exits);
        const Square neighbor = maze_neighbor(maze, square, direction);
        if (bits_get(state->closed, neighbor))
            continue;
        SquareList *list = maze_has_direction(nearer, direction) ? &state->best : &state->next;
        ARRAY_PUSH(list, neighbor * MAZE_DIRECTIONS + direction);
        maze_trace_mark(&search->trace, neighbor, MARK_FRONTIER);
    }
    return SEARCH_GOING;
}

const MazeSolverVtable MAZE_A_STAR = {
    .summary = "Explores first the square with the least distance from S plus estimated distance "
               "to F, and finds a shortest way.",
    .state_size = sizeof(AStar),
    .start = start,
    .step = step,
    .release = release,
};
