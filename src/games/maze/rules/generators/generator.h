/* What a generator supplies to the carver, and the moves that they share. */
#pragma once

#include "games/maze/rules/carver.h"

struct MazeCarverVtable {
    const char *summary;
    MazeCode code;
    void (*list)(const MazeCarver *carver, MazeWorkings *workings); /* with a store: its cells */
    bool squares_only;
    size_t state_size;                               /* the carver allocates it, zeroed */
    bool (*start)(MazeCarver *carver, Error *error); /* optional */
    bool (*step)(MazeCarver *carver); /* false, with nothing done, once it is complete */
    void (*release)(void *state);     /* optional; also called after a failed start */

    /* Optional: the same as up to that many steps, faster because it marks nothing. Returns how
     * many were taken. */
    uint64_t (*run_untraced)(MazeCarver *carver, uint64_t steps);
};

extern const MazeCarverVtable MAZE_BACKTRACKER;
extern const MazeCarverVtable MAZE_WILSON;
extern const MazeCarverVtable MAZE_KRUSKAL;
extern const MazeCarverVtable MAZE_PRIM;
extern const MazeCarverVtable MAZE_ELLER;
extern const MazeCarverVtable MAZE_HUNT_AND_KILL;
extern const MazeCarverVtable MAZE_DIVISION;
extern const MazeCarverVtable MAZE_SIDEWINDER;
extern const MazeCarverVtable MAZE_BINARY_TREE;
extern const MazeCarverVtable MAZE_GROWING_TREE;
extern const MazeCarverVtable MAZE_GRID_BACKTRACKER;

/* The lines of the pseudocode that both backtrackers share. */
enum { BACKTRACKER_PUSH = 2, BACKTRACKER_POP };

/* The stages before and after a generator. */
extern const MazeCarverVtable MAZE_PLACE_BRIDGES;
extern const MazeCarverVtable MAZE_SETTLE_BRIDGES;
extern const MazeCarverVtable MAZE_BRAID;
extern const MazeCarverVtable MAZE_FIND_HARDEST_ENDS;

/* Twelve shares out evenly among one, two, three or four directions. So a random number below
 * twelve picks fairly from any set, in one look-up: each row of the table repeats the members of
 * its set in turn. */
enum { DIRECTION_DRAWS = 12 };
extern const uint8_t MAZE_DIRECTION_BY_DRAW[ALL_DIRECTIONS + 1][DIRECTION_DRAWS];

/* One of a set of directions, which is not empty. */
static inline MazeDirection carver_pick(Random *random, unsigned directions) {
    if (directions > ALL_DIRECTIONS) {
        for (uint32_t skip = random_below(random, maze_count_directions(directions)); skip > 0;
             skip--)
            directions &= directions - 1;
        return maze_first_direction(directions);
    }
    return (MazeDirection)MAZE_DIRECTION_BY_DRAW[directions][random_below(random, DIRECTION_DRAWS)];
}

static inline bool carver_coin(MazeCarver *carver) {
    return random_next(&carver->random) & 1U;
}

/* Those of `sides` whose neighbour has its bit set in `bits`. */
static inline unsigned carver_among(const Maze *maze, Square square, unsigned sides,
                                    const uint8_t *bits) {
    if (!maze_is_square(maze))
        return maze_grid_sides_in(maze, square, sides, bits);
    unsigned found = 0;
    for (; sides != 0; sides &= sides - 1) {
        const MazeDirection direction = maze_first_direction(sides);
        found |= bits_get(bits, maze_neighbor(maze, square, direction)) << direction;
    }
    return found;
}

/* Takes an inner wall away, unless a solid square is on either side of it. Returns the square
 * beyond. */
static inline Square carver_open(MazeCarver *carver, Square square, MazeDirection direction) {
    Maze *maze = carver->maze;
    const Square beyond = maze_neighbor(maze, square, direction);
    if (!maze_is_solid(maze, square) && !maze_is_solid(maze, beyond))
        maze_carve(maze, square, direction);
    carver->settled++;
    return beyond;
}

/* Lists cells from the last to the first, but for holes. */
static inline void carver_list(MazeWorkings *workings, const Square *cells, size_t count,
                               size_t holes) {
    for (size_t i = count; i > 0 && workings->count < MAZE_LISTED_CELLS; i--) {
        if (cells[i - 1] != NO_SQUARE)
            maze_workings_add(workings, cells[i - 1]);
    }
    workings->count = count - holes;
}

/* Marks a square for the trace, unless it is solid. */
static inline void carver_mark(MazeCarver *carver, Square square, MazeMark mark) {
    if (carver->trace.marks && !maze_is_solid(carver->maze, square))
        maze_trace_mark(&carver->trace, square, mark);
}
