/* Hunt and kill. A random walk carves through unvisited squares until it is stuck. The hunt then
 * joins the first unvisited square in reading order to the maze, and a walk begins there. That
 * square always touches the maze, solid squares apart, so each hunt goes on from where the last
 * stopped and the whole takes linear time. */
#include "games/maze/rules/generators/generator.h"

enum { LINE_WALK = 1, LINE_HUNT };

typedef struct {
    uint8_t *joined;
    Square here; /* NO_SQUARE before the first hunt */
    Square hunted;
} HuntAndKill;

static bool start(MazeCarver *carver, Error *error) {
    HuntAndKill *state = carver->state;
    state->here = NO_SQUARE;
    carver->trace.frontier_visited = true;
    state->joined = bits_new(maze_squares(carver->maze), error);
    return state->joined != NULL;
}

static void release(void *state) {
    free(((HuntAndKill *)state)->joined);
}

static Square walk(MazeCarver *carver, const HuntAndKill *state) {
    if (state->here == NO_SQUARE)
        return NO_SQUARE;
    carver_mark(carver, state->here, MARK_VISITED);
    const unsigned sides = maze_inner_sides(carver->maze, state->here);
    const unsigned fresh = sides ^ carver_among(carver->maze, state->here, sides, state->joined);
    return fresh != 0 ? carver_open(carver, state->here, carver_pick(&carver->random, fresh))
                      : NO_SQUARE;
}

static unsigned joined_sides(const Maze *maze, const HuntAndKill *state, Square square) {
    return carver_among(maze, square, maze_inner_sides(maze, square), state->joined);
}

static Square hunt(MazeCarver *carver, HuntAndKill *state) {
    const Maze *maze = carver->maze;
    for (; state->hunted < maze_squares(maze); state->hunted++) {
        Square square = state->hunted;
        if (bits_get(state->joined, square) || maze_is_solid(maze, square))
            continue;
        unsigned joined = joined_sides(maze, state, square);
        /* A triangle that begins a row may touch the row above only through the next one. */
        if (joined == 0 && square > 0 && !maze->solid)
            joined = joined_sides(maze, state, ++square);
        if (joined != 0)
            carver_open(carver, square, carver_pick(&carver->random, joined));
        return square;
    }
    return NO_SQUARE;
}

static bool step(MazeCarver *carver) {
    HuntAndKill *state = carver->state;
    const Square walked = walk(carver, state);
    state->here = walked != NO_SQUARE ? walked : hunt(carver, state);
    carver->trace.here = state->here;
    carver->trace.line = walked != NO_SQUARE ? LINE_WALK : LINE_HUNT;
    if (state->here == NO_SQUARE)
        return false;
    bits_set(state->joined, state->here);
    carver_mark(carver, state->here, MARK_FRONTIER);
    return true;
}

const MazeCarverVtable MAZE_HUNT_AND_KILL = {
    .summary = "Carves at random until it is stuck, then hunts row by row for an unvisited cell "
               "beside the maze.",
    .code = {.lines = {"repeat:", "  carve to a new neighbor",
                       "  or hunt for the first new cell, join it", "until the hunt finds none"}},
    .state_size = sizeof(HuntAndKill),
    .start = start,
    .step = step,
    .release = release,
};
