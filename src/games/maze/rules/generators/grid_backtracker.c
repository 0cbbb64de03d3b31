/* The depth-first generator on any grid. backtracker.c has the form that is tuned for squares. */
#include "games/maze/rules/generators/generator.h"

#include "games/maze/rules/route.h"

typedef struct {
    MazeCell here;
    MazeRoute path; /* from the start to `here` */
    uint8_t *visited;
} Backtracker;

static void enter(MazeCarver *carver, MazeCell cell) {
    Backtracker *state = carver->state;
    state->here = cell;
    bits_set(state->visited, cell);
    carver_mark(carver, cell, MARK_FRONTIER);
}

static bool start(MazeCarver *carver, Error *error) {
    Backtracker *state = carver->state;
    state->visited = bits_new(maze_squares(carver->maze), error);
    carver->trace.frontier_visited = true;
    if (state->visited)
        enter(carver, carver->maze->start);
    return state->visited != NULL;
}

static void release(void *state) {
    Backtracker *backtracker = state;
    free(backtracker->visited);
    maze_route_free(&backtracker->path);
}

static bool step(MazeCarver *carver) {
    Backtracker *state = carver->state;
    const Maze *maze = carver->maze;
    const unsigned sides = maze_inner_sides(maze, state->here);
    const unsigned fresh = sides ^ carver_among(maze, state->here, sides, state->visited);
    if (fresh != 0) {
        const MazeDirection side = carver_pick(&carver->random, fresh);
        maze_route_push(&state->path, maze, state->here, side);
        enter(carver, carver_open(carver, state->here, side));
    } else {
        carver_mark(carver, state->here, MARK_VISITED);
        if (state->path.count == 0)
            return false;
        state->here = maze_neighbor(maze, state->here, maze_route_pop(&state->path));
    }
    carver->trace.here = state->here;
    carver->trace.line = fresh != 0 ? BACKTRACKER_PUSH : BACKTRACKER_POP;
    return true;
}

static void list_stack(const MazeCarver *carver, MazeWorkings *workings) {
    const Backtracker *state = carver->state;
    maze_route_list(&state->path, carver->maze, state->here, workings);
}

const MazeCarverVtable MAZE_GRID_BACKTRACKER = {
    .list = list_stack,
    .state_size = sizeof(Backtracker),
    .start = start,
    .step = step,
    .release = release,
};
