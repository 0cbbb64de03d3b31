/* Solving mazes: six solvers behind one interface that runs for any number of steps at a time. Each
 * ends on every maze. A MazeSearch borrows its maze and owns the rest. Release it with
 * maze_search_free, whether or not it started. */
#pragma once

#include "base/progress.h"
#include "games/maze/rules/route.h"
#include "games/maze/rules/trace.h"

typedef enum {
    SOLVER_BFS,
    SOLVER_DFS,
    SOLVER_A_STAR,
    SOLVER_DEAD_END_FILL,
    SOLVER_TREMAUX,
    SOLVER_WALL_FOLLOWER,
    SOLVER_COUNT,
} MazeSolver;

extern const char *const MAZE_SOLVER_NAMES[SOLVER_COUNT];

/* A sentence on how it works. */
const char *maze_solver_summary(MazeSolver solver);

typedef enum {
    SEARCH_GOING,
    SEARCH_FOUND,
    SEARCH_NO_WAY,
    SEARCH_CIRCLED, /* the wall follower is back where it began; there may still be a way */
    SEARCH_FAILED,  /* for lack of memory */
} MazeOutcome;

typedef struct MazeSolverVtable MazeSolverVtable;

typedef struct {
    const Maze *maze;
    MazeTrace trace;
    MazeOutcome outcome;
    MazeRoute way; /* from the start; once found, to the finish, and through no square twice */
    const MazeSolverVtable *vtable;
    void *state; /* the solver's own */
} MazeSearch;

bool maze_search_start(MazeSearch *search, const Maze *maze, MazeSolver solver, bool traced,
                       Error *error);
void maze_search_free(MazeSearch *search);

/* Takes at most that many steps. */
MazeOutcome maze_search_run(MazeSearch *search, uint64_t steps, Error *error);

/* Of a traced search. */
MazeWorkings maze_search_workings(const MazeSearch *search);

/* Starts a search and runs it to its outcome. False if it fails or is cancelled. */
bool maze_solve(MazeSearch *search, const Maze *maze, MazeSolver solver, Progress progress,
                Error *error);
