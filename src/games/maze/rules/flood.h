/* Breadth-first search, for any number of squares at a time. It keeps each square's distance from
 * the origin modulo 3, in two bits: neighbours differ by at most one, so that is enough to find the
 * way back from anywhere. A MazeFlood owns its arrays, and is always passed the maze that it
 * started on. Release it with maze_flood_free. */
#pragma once

#include "base/array.h"
#include "games/maze/rules/route.h"

typedef ARRAY(Square) SquareList;

typedef struct {
    Square origin;
    Square target;
    uint8_t *marks; /* 0 where it has not been, else 1 + distance % 3 */
    /* The frontier, from position `next` on. A square that several ways lead to is in it several
     * times, and counts the first time. */
    ARRAY(uint64_t) queue;
    size_t next;
    uint32_t explored; /* how many squares have been reached */
    Square last;       /* the latest of them */
    uint32_t last_distance;
    /* For each set of exits, what to add to a square's entry to make those of its neighbours. */
    uint64_t onward[ALL_DIRECTIONS + 1][MAZE_DIRECTIONS];
} MazeFlood;

/* With NO_SQUARE as the target it covers all that can be reached. */
bool maze_flood_start(MazeFlood *flood, const Maze *maze, Square origin, Square target,
                      Error *error);
void maze_flood_free(MazeFlood *flood);

/* Explores at most that many squares. Returns true once the target is reached or the frontier is
 * empty. */
bool maze_flood_run(MazeFlood *flood, const Maze *maze, uint64_t squares);

static inline bool maze_flood_reached(const MazeFlood *flood, Square square) {
    return pairs_get(flood->marks, square) != 0;
}

/* The square that many places behind the front of the queue. */
Square maze_flood_waiting(const MazeFlood *flood, size_t position);

/* The rest are about a square that has been reached. */

/* Whether a move from it is on a shortest way to the origin. */
bool maze_flood_leads_back(const MazeFlood *flood, const Maze *maze, Square square,
                           MazeDirection direction);

/* One such move. The square is not the origin. */
MazeDirection maze_flood_way_back(const MazeFlood *flood, const Maze *maze, Square square);

/* Both take time in step with the distance. The route leads from the origin to the square. */
uint32_t maze_flood_distance(const MazeFlood *flood, const Maze *maze, Square square);
bool maze_flood_route(const MazeFlood *flood, const Maze *maze, Square square, MazeRoute *route,
                      Error *error);
