/* The solvers that end in a flood: breadth-first search, and dead-end filling, which floods what it
 * has left open. */
#include "games/maze/rules/flood.h"
#include "games/maze/rules/solvers/solver.h"

enum { LINE_TAKE = 1, LINE_ADD };
enum { LINE_FILL = 1, LINE_SEARCH };

typedef struct {
    MazeFlood flood;
    Maze left;    /* a copy of the maze, with each filled square walled in */
    Square swept; /* the squares before it have been looked at */
    Square filling;
} Flooding;

static void release(void *state) {
    maze_flood_free(&((Flooding *)state)->flood);
    maze_free(&((Flooding *)state)->left);
}

static MazeOutcome run_flood(MazeSearch *search, const Maze *maze, uint64_t squares, Error *error) {
    MazeFlood *flood = &((Flooding *)search->state)->flood;
    if (!maze_flood_run(flood, maze, squares))
        return SEARCH_GOING;
    if (!maze_flood_reached(flood, maze->finish))
        return SEARCH_NO_WAY;
    const bool traced = maze_flood_route(flood, maze, maze->finish, &search->way, error);
    return traced ? SEARCH_FOUND : SEARCH_FAILED;
}

static bool start_bfs(MazeSearch *search, Error *error) {
    const Maze *maze = search->maze;
    maze_trace_mark(&search->trace, maze->start, MARK_FRONTIER);
    return maze_flood_start(&((Flooding *)search->state)->flood, maze, maze->start, maze->finish,
                            error);
}

static MazeOutcome run_bfs_untraced(MazeSearch *search, uint64_t steps, Error *error) {
    const MazeOutcome outcome = run_flood(search, search->maze, steps, error);
    search->trace.steps = ((Flooding *)search->state)->flood.explored;
    return outcome;
}

/* The flood is the search: see flood.h. This runs it for one square, and marks what it did. */
static MazeOutcome step_bfs(MazeSearch *search, Error *error) {
    const Maze *maze = search->maze;
    const MazeFlood *flood = &((Flooding *)search->state)->flood;
    const MazeOutcome outcome = run_flood(search, maze, 1, error);
    const Square square = flood->last;
    search->trace.here = square;
    search->trace.line = LINE_TAKE;
    maze_trace_mark(&search->trace, square, MARK_VISITED);
    for (unsigned exits = maze_links_at(maze, maze->open, square); exits != 0; exits &= exits - 1) {
        const Square neighbor = maze_neighbor(maze, square, maze_first_direction(exits));
        if (maze_flood_reached(flood, neighbor))
            continue;
        maze_trace_mark(&search->trace, neighbor, MARK_FRONTIER);
        search->trace.line = LINE_ADD;
    }
    return outcome;
}

static bool start_filling(MazeSearch *search, Error *error) {
    Flooding *state = search->state;
    const Maze *maze = search->maze;
    state->filling = maze->start;
    return maze_copy(&state->left, maze, error) &&
           maze_flood_start(&state->flood, &state->left, maze->start, maze->finish, error);
}

static inline bool can_fill(const Maze *maze, Square square) {
    return maze_count_directions(maze_links_at(maze, maze->open, square)) == 1 &&
           square != maze->start && square != maze->finish;
}

/* One sweep finds each dead end. Walling it in may make its neighbour one, so the corridor is
 * followed to its junction before the sweep goes on. What is left is the ways and any loops,
 * from which a flood picks a shortest way. */
static MazeOutcome step_filling(MazeSearch *search, Error *error) {
    Flooding *state = search->state;
    Maze *left = &state->left;
    while (!can_fill(left, state->filling) && state->swept < maze_squares(left))
        state->filling = state->swept++;
    if (!can_fill(left, state->filling)) {
        const MazeOutcome outcome = run_flood(search, left, 1, error);
        search->trace.here = state->flood.last;
        search->trace.line = LINE_SEARCH;
        maze_trace_mark(&search->trace, search->trace.here, MARK_FRONTIER);
        return outcome;
    }
    const Square square = state->filling;
    search->trace.here = square;
    search->trace.line = LINE_FILL;
    const MazeDirection exit = maze_first_direction(maze_links_at(left, left->open, square));
    maze_build_wall(left, square, exit);
    maze_trace_mark(&search->trace, square, MARK_VISITED);
    state->filling = maze_neighbor(left, square, exit);
    return SEARCH_GOING;
}

static void list_queue(const MazeSearch *search, MazeWorkings *workings) {
    const MazeFlood *flood = &((const Flooding *)search->state)->flood;
    workings->count = flood->queue.count - flood->next;
    for (size_t i = 0; i < MIN(workings->count, (size_t)MAZE_LISTED_CELLS); i++)
        workings->cells[i] = maze_flood_waiting(flood, i);
}

const MazeSolverVtable MAZE_BFS = {
    .summary = "Explores the cells in order of their distance from S, so the first way that it "
               "finds is a shortest one.",
    .code = {.lines = {"put S in the queue, then repeat:", "  take the first cell not yet visited",
                       "  add its neighbors at the back", "  if it is F, trace the way back",
                       "  if the queue is empty: no way"},
             .store = "QUEUE",
             .first = "front"},
    .list = list_queue,
    .state_size = sizeof(Flooding),
    .start = start_bfs,
    .step = step_bfs,
    .release = release,
    .run_untraced = run_bfs_untraced,
};

const MazeSolverVtable MAZE_DEAD_END_FILL = {
    .summary = "Fills each dead end back to its junction, and then finds the way through what is "
               "left open.",
    .code = {.lines = {"while a dead end is not S or F:", "  fill it in",
                       "search the rest with a queue:", "  at F, trace the way back",
                       "  if the queue is empty: no way"},
             .store = "QUEUE",
             .first = "front"},
    .list = list_queue,
    .state_size = sizeof(Flooding),
    .start = start_filling,
    .step = step_filling,
    .release = release,
};
