#include "games/maze/rules/heat.h"

#include "games/maze/rules/flood.h"

/* The scale is not known until the farthest square is, so the maze is flooded twice rather than
 * distances kept. */
static bool flood_all(MazeHeat *heat, const Maze *maze, bool shading, Error *error) {
    MazeFlood flood;
    if (!maze_flood_start(&flood, maze, maze->start, NO_SQUARE, error))
        return false;
    for (bool over = false; !over;) {
        over = maze_flood_run(&flood, maze, shading ? 1 : UINT64_MAX);
        if (!shading)
            continue;
        const uint64_t steps_of_shade = MAZE_HEAT_SHADES - 2;
        const uint64_t shade = flood.last_distance * steps_of_shade / MAX(1U, heat->farthest);
        heat->shades[flood.last] = (uint8_t)(1 + shade);
        if (flood.last == maze->finish)
            heat->finish = flood.last_distance;
    }
    heat->farthest = flood.last_distance;
    heat->reached = flood.explored;
    maze_flood_free(&flood);
    return true;
}

bool maze_heat_measure(MazeHeat *heat, const Maze *maze, Error *error) {
    *heat = (MazeHeat){.shades = memory_try(maze_squares(maze), 1, error), .finish = -1};
    return heat->shades && flood_all(heat, maze, false, error) &&
           flood_all(heat, maze, true, error);
}

void maze_heat_free(MazeHeat *heat) {
    free(heat->shades);
    *heat = (MazeHeat){0};
}
