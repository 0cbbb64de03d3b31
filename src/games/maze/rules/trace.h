/* What can be shown of a generator or solver at work. The algorithms write to it and never read
 * it to decide anything, so they give the same result untraced, when it has no marks.
 * maze_trace_free releases it. */
#pragma once

#include "games/maze/rules/maze.h"

typedef enum { MARK_NONE, MARK_VISITED, MARK_FRONTIER, MARK_COUNT } MazeMark;

typedef struct {
    uint8_t *marks;    /* a pair of bits for each square, or NULL */
    uint32_t visited;  /* how many squares have MARK_VISITED */
    uint32_t frontier; /* and MARK_FRONTIER */
    Square here;       /* where the last step was, or NO_SQUARE */
    uint64_t steps;
    int line; /* of the pseudocode: what the last step did */
    /* The frontier is squares that have been entered, as the path of a depth-first walk is. */
    bool frontier_visited;
} MazeTrace;

enum { MAZE_CODE_LINES = 7, MAZE_LISTED_CELLS = 24 };

/* An algorithm in a few lines. The first is what it does before any step, and the last is its end.
 */
typedef struct {
    const char *lines[MAZE_CODE_LINES];
    const char *store; /* "Stack"; NULL if it keeps no cells */
    const char *first; /* what the first that is listed is: "top" */
} MazeCode;

/* Where an algorithm stands, read from its own state. */
typedef struct {
    const MazeCode *code;
    int line;
    size_t count;                    /* of cells in its store */
    Square cells[MAZE_LISTED_CELLS]; /* the first of them */
} MazeWorkings;

static inline int maze_code_last_line(const MazeCode *code) {
    int line = MAZE_CODE_LINES - 1;
    while (!code->lines[line])
        line--;
    return line;
}

static inline void maze_workings_add(MazeWorkings *workings, Square cell) {
    if (workings->count < MAZE_LISTED_CELLS)
        workings->cells[workings->count] = cell;
    workings->count++;
}

static inline bool maze_trace_start(MazeTrace *trace, const Maze *maze, bool traced, Error *error) {
    *trace = (MazeTrace){.marks = traced ? pairs_new(maze_squares(maze), error) : NULL,
                         .here = NO_SQUARE};
    return !traced || trace->marks;
}

static inline void maze_trace_free(MazeTrace *trace) {
    free(trace->marks);
    trace->marks = NULL;
}

static inline uint32_t maze_trace_visited(const MazeTrace *trace) {
    return trace->visited + (trace->frontier_visited ? trace->frontier : 0);
}

static inline void maze_trace_mark(MazeTrace *trace, Square square, MazeMark mark) {
    if (!trace->marks)
        return;
    const unsigned old = pairs_get(trace->marks, square);
    trace->visited += (uint32_t)((mark == MARK_VISITED) - (old == MARK_VISITED));
    trace->frontier += (uint32_t)((mark == MARK_FRONTIER) - (old == MARK_FRONTIER));
    pairs_put(trace->marks, square, mark);
}
