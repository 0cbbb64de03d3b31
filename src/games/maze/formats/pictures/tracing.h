/* Reads a maze off the lattice of a picture, and checks it against the pixels. */
#pragma once

#include "games/maze/formats/ends.h"
#include "games/maze/formats/pictures/lattice.h"

/* Begin with `ends` as MAZE_NO_ENDS, and the rest zeroed. The caller frees the maze and the ends
 * whatever the outcome. */
typedef struct {
    Maze maze;
    MazeEnds ends;
    uint32_t smudged; /* cells with ink that is no wall */
} Tracing;

/* False if the pixels do not bear the lattice out. The maze has been created in its size. */
bool tracing_of_blocks(const Ink *ink, const Lattice *lattice, Tracing *tracing);
bool tracing_of_walls(const Ink *ink, const Lattice *lattice, Tracing *tracing);
