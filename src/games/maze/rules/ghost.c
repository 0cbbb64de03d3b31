#include "games/maze/rules/ghost.h"

bool maze_ghost_make(MazeGhost *ghost, const Maze *maze, const MazeRoute *moves,
                     const TimeList *times) {
    Square square = maze->start;
    *ghost = (MazeGhost){0};
    ARRAY_PUSH(&ghost->squares, square);
    for (size_t i = 0; i < times->count; i++) {
        const MazeDirection direction = maze_route_at(moves, i);
        if (!maze_is_open(maze, square, direction))
            break;
        square = maze_neighbor(maze, square, direction);
        ARRAY_PUSH(&ghost->squares, square);
        ARRAY_PUSH(&ghost->times, times->items[i]);
    }
    if (ghost->times.count == times->count && square == maze->finish)
        return true;
    maze_ghost_free(ghost);
    return false;
}

void maze_ghost_free(MazeGhost *ghost) {
    ARRAY_FREE(&ghost->squares);
    ARRAY_FREE(&ghost->times);
}

/* A binary search of the times, which are in order. */
size_t maze_ghost_steps(const MazeGhost *ghost, int64_t clock_ms) {
    size_t low = 0;
    size_t high = ghost->times.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (ghost->times.items[middle] <= clock_ms)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
