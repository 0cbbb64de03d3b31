/* What a solver supplies to a search. None is stepped on a maze whose start is its finish. */
#pragma once

#include "games/maze/rules/search.h"

struct MazeSolverVtable {
    const char *summary;
    MazeCode code; /* its last two lines are for a way that is found, and for none */
    void (*list)(const MazeSearch *search, MazeWorkings *workings); /* the cells in its store */
    size_t state_size; /* the search allocates it, zeroed */
    bool (*start)(MazeSearch *search, Error *error);
    MazeOutcome (*step)(MazeSearch *search, Error *error);
    void (*release)(void *state); /* also called after a failed start */

    /* Optional: the same as up to that many steps, which it counts itself, faster because it marks
     * nothing.
     */
    MazeOutcome (*run_untraced)(MazeSearch *search, uint64_t steps, Error *error);
};

extern const MazeSolverVtable MAZE_BFS;
extern const MazeSolverVtable MAZE_DFS;
extern const MazeSolverVtable MAZE_A_STAR;
extern const MazeSolverVtable MAZE_DEAD_END_FILL;
extern const MazeSolverVtable MAZE_TREMAUX;
extern const MazeSolverVtable MAZE_WALL_FOLLOWER;
