#include "games/maze/rules/solvers/solver.h"

enum { STEPS_BETWEEN_REPORTS = 1 << 20 };

const char *const MAZE_SOLVER_NAMES[SOLVER_COUNT] = {
    "bfs", "dfs", "a-star", "dead-end-fill", "tremaux", "wall-follower",
};

static const MazeSolverVtable *const SOLVERS[SOLVER_COUNT] = {
    &MAZE_BFS, &MAZE_DFS, &MAZE_A_STAR, &MAZE_DEAD_END_FILL, &MAZE_TREMAUX, &MAZE_WALL_FOLLOWER};

const char *maze_solver_summary(MazeSolver solver) {
    return SOLVERS[solver]->summary;
}

bool maze_search_start(MazeSearch *search, const Maze *maze, MazeSolver solver, bool traced,
                       Error *error) {
    const MazeSolverVtable *vtable = SOLVERS[solver];
    *search = (MazeSearch){.maze = maze,
                           .outcome = SEARCH_FAILED,
                           .vtable = vtable,
                           .state = memory_new(1, vtable->state_size)};
    if (!maze_trace_start(&search->trace, maze, traced, error) || !vtable->start(search, error))
        return false;
    search->outcome = maze->start == maze->finish ? SEARCH_FOUND : SEARCH_GOING;
    return true;
}

void maze_search_free(MazeSearch *search) {
    if (search->state)
        search->vtable->release(search->state);
    free(search->state);
    maze_trace_free(&search->trace);
    maze_route_free(&search->way);
    *search = (MazeSearch){0};
}

MazeOutcome maze_search_run(MazeSearch *search, uint64_t steps, Error *error) {
    const MazeSolverVtable *vtable = search->vtable;
    if (search->outcome == SEARCH_GOING && vtable->run_untraced && !search->trace.marks) {
        search->outcome = vtable->run_untraced(search, steps, error);
        return search->outcome;
    }
    for (; steps > 0 && search->outcome == SEARCH_GOING; steps--) {
        search->outcome = vtable->step(search, error);
        search->trace.steps++;
    }
    return search->outcome;
}

MazeWorkings maze_search_workings(const MazeSearch *search) {
    MazeWorkings workings = {.code = &search->vtable->code, .line = search->trace.line};
    if (search->outcome != SEARCH_GOING)
        workings.line = maze_code_last_line(workings.code) - (search->outcome == SEARCH_FOUND);
    search->vtable->list(search, &workings);
    return workings;
}

bool maze_solve(MazeSearch *search, const Maze *maze, MazeSolver solver, Progress progress,
                Error *error) {
    if (!maze_search_start(search, maze, solver, false, error))
        return false;
    /* The solvers that walk may take each passage twice. */
    const int visits = solver == SOLVER_BFS || solver == SOLVER_A_STAR ? 1 : 2;
    const double most_steps = (double)maze_squares(maze) * visits;
    while (maze_search_run(search, STEPS_BETWEEN_REPORTS, error) == SEARCH_GOING) {
        if (!progress_report(progress, MIN(1.0, (double)search->trace.steps / most_steps)))
            return false;
    }
    return search->outcome != SEARCH_FAILED;
}
