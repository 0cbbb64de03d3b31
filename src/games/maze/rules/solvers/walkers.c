/* The solvers that walk through the maze a square at a time: depth-first search, Trémaux's and the
 * wall follower. The search's way is their path back to the start. */
#include "games/maze/rules/solvers/solver.h"

enum { LINE_ON = 2, LINE_BACK, LINE_TURN_BACK };

typedef struct {
    Square here;
    /* Squares that have been entered; for the wall follower, those on the way. */
    uint8_t *marked;
    /* Trémaux's: passages walked at least once. Those walked just once are the way. */
    MazeLinks walked;
    bool turning_back; /* Trémaux's: a new passage has led to an old square */
    /* the wall follower's */
    MazeDirection heading;
    MazeDirection behind; /* the side by which it came in */
    MazeDirection first_move;
} Walker;

static bool start(MazeSearch *search, Error *error) {
    Walker *state = search->state;
    search->trace.here = state->here = search->maze->start;
    search->trace.frontier_visited = true;
    state->behind = MAZE_WEST;
    state->marked = bits_new(maze_squares(search->maze), error);
    if (!state->marked)
        return false;
    bits_set(state->marked, state->here);
    maze_trace_mark(&search->trace, state->here, MARK_FRONTIER);
    return true;
}

static void release(void *state) {
    free(((Walker *)state)->marked);
    free(((Walker *)state)->walked.pairs);
}

static inline void move(MazeSearch *search, MazeDirection direction) {
    Walker *state = search->state;
    search->trace.here = state->here = maze_neighbor(search->maze, state->here, direction);
}

static inline MazeOutcome go_on(MazeSearch *search, MazeDirection direction) {
    Walker *state = search->state;
    search->trace.line = LINE_ON;
    maze_route_push(&search->way, search->maze, state->here, direction);
    move(search, direction);
    bits_set(state->marked, state->here);
    maze_trace_mark(&search->trace, state->here, MARK_FRONTIER);
    return state->here == search->maze->finish ? SEARCH_FOUND : SEARCH_GOING;
}

static inline MazeOutcome go_back(MazeSearch *search) {
    search->trace.line = LINE_BACK;
    maze_trace_mark(&search->trace, ((Walker *)search->state)->here, MARK_VISITED);
    if (search->way.count == 0)
        return SEARCH_NO_WAY;
    move(search, maze_route_pop(&search->way));
    return SEARCH_GOING;
}

static inline unsigned exits_here(const MazeSearch *search) {
    return maze_links_at(search->maze, search->maze->open, ((const Walker *)search->state)->here);
}

static inline bool leads_to_mark(const MazeSearch *search, MazeDirection direction) {
    const Walker *state = search->state;
    return bits_get(state->marked, maze_neighbor(search->maze, state->here, direction));
}

/* Goes on to the first unmarked neighbour, or else a step back. The way so far is the stack. */
static MazeOutcome step_dfs(MazeSearch *search, Error *error) {
    (void)error;
    for (unsigned exits = exits_here(search); exits != 0; exits &= exits - 1) {
        if (!leads_to_mark(search, maze_first_direction(exits)))
            return go_on(search, maze_first_direction(exits));
    }
    return go_back(search);
}

static bool start_tremaux(MazeSearch *search, Error *error) {
    Walker *state = search->state;
    state->walked = maze_links_new(search->maze, error);
    return state->walked.pairs && start(search, error);
}

/* The first of the exits when turning from `first` clockwise (1) or anticlockwise (-1). There is at
 * least one. */
static MazeDirection first_from(unsigned exits, unsigned first, int turn) {
    unsigned side = first % GRID_MAX_SIDES;
    while (!((exits >> side) & 1U))
        side = (side + (unsigned)turn) % GRID_MAX_SIDES;
    return (MazeDirection)side;
}

/* Trémaux's rule: mark each passage when it is first taken. If a new passage leads to a known
 * square, go straight back along it. With no new passage left, leave by the one that first led
 * here. So loops are cut, and no passage is walked more than twice. */
static MazeOutcome step_tremaux(MazeSearch *search, Error *error) {
    (void)error;
    Walker *state = search->state;
    if (state->turning_back) {
        state->turning_back = false;
        search->trace.line = LINE_TURN_BACK;
        move(search, maze_route_pop(&search->way));
        return SEARCH_GOING;
    }
    const unsigned fresh =
        exits_here(search) & ~maze_links_at(search->maze, state->walked, state->here);
    if (fresh == 0)
        return go_back(search);
    state->heading = first_from(fresh, state->heading, 1);
    bits_set(state->walked.pairs, maze_link(search->maze, state->here, state->heading));
    state->turning_back = leads_to_mark(search, state->heading);
    return go_on(search, state->heading);
}

/* Takes the rightmost exit. On coming to a square that is on its way already, it drops the dead
 * end or loop since then from the way. */
static MazeOutcome step_wall_follower(MazeSearch *search, Error *error) {
    (void)error;
    Walker *state = search->state;
    const unsigned exits = exits_here(search);
    if (exits == 0)
        return SEARCH_NO_WAY;
    state->heading = first_from(exits, state->behind - 1U, -1);
    state->behind = maze_back(search->maze, state->here, state->heading);
    /* Each move has just one that can come before it, so the first to be repeated is the very
     * first. */
    if (search->trace.steps == 0)
        state->first_move = state->heading;
    else if (state->here == search->maze->start && state->heading == state->first_move)
        return SEARCH_CIRCLED;
    if (!leads_to_mark(search, state->heading))
        return go_on(search, state->heading);
    const Square met = maze_neighbor(search->maze, state->here, state->heading);
    while (state->here != met) {
        bits_flip(state->marked, state->here);
        go_back(search);
    }
    return SEARCH_GOING;
}

static void list_way(const MazeSearch *search, MazeWorkings *workings) {
    if (search->outcome != SEARCH_NO_WAY)
        maze_route_list(&search->way, search->maze, ((const Walker *)search->state)->here,
                        workings);
}

const MazeSolverVtable MAZE_DFS = {
    .summary =
        "Follows one passage as far as it goes, and backs up to the last choice when it is stuck.",
    .code = {.lines = {"push S", "repeat with the cell on top:",
                       "  push a neighbor not yet visited", "  or, if there is none, pop the cell",
                       "  if F is on top, the stack is the way", "  if the stack is empty: no way"},
             .store = "STACK",
             .first = "top"},
    .list = list_way,
    .state_size = sizeof(Walker),
    .start = start,
    .step = step_dfs,
    .release = release,
};

const MazeSolverVtable MAZE_TREMAUX = {
    .summary = "Chalks each passage it walks, turns back when a new one leads to a known place, "
               "and takes none more than twice.",
    .code = {.lines = {"push S",
                       "repeat with the cell on top:", "  chalk a new passage, push its end",
                       "  or, if there is none, pop the cell",
                       "  if it led to a known cell, pop at once",
                       "  if F is on top, the stack is the way", "  if the stack is empty: no way"},
             .store = "STACK",
             .first = "top"},
    .list = list_way,
    .state_size = sizeof(Walker),
    .start = start_tremaux,
    .step = step_tremaux,
    .release = release,
};

const MazeSolverVtable MAZE_WALL_FOLLOWER = {
    .summary = "Keeps its right hand on the wall. It can circle for ever where loops cut F's walls "
               "off from those at S.",
    .code = {.lines = {"push S", "repeat: take the rightmost exit",
                       "  if its cell is not on the stack, push it", "  if it is, pop back to it",
                       "  if F is on top, the stack is the way",
                       "  if the first move comes again, stop"},
             .store = "STACK",
             .first = "top"},
    .list = list_way,
    .state_size = sizeof(Walker),
    .start = start,
    .step = step_wall_follower,
    .release = release,
};
