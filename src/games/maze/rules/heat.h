/* How far each square is from the start, for a heat map. maze_heat_free releases it, and also takes
 * a zeroed one. */
#pragma once

#include "games/maze/rules/maze.h"

enum { MAZE_HEAT_SHADES = 256 };

typedef struct {
    /* For each square: 0 if it cannot be reached, else from 1 at the start to 255 at the farthest.
     */
    uint8_t *shades;
    uint32_t farthest;
    uint32_t reached;
    int64_t finish; /* its distance, or -1 */
} MazeHeat;

bool maze_heat_measure(MazeHeat *heat, const Maze *maze, Error *error);
void maze_heat_free(MazeHeat *heat);
