/* Finds the evenly spaced lines that a picture's walls stand on. */
#pragma once

#include "games/maze/formats/pictures/ink.h"

typedef struct {
    double first[AXES]; /* pixels */
    double pitch[AXES];
    int cells[AXES];
    double wall; /* its thickness; 0 for blocks */
} Lattice;

/* For blocks: every edge between dark and light is on a line. */
bool lattice_of_blocks(const Ink *ink, const InkBox *box, Lattice *lattice);

/* For thin walls: the middle of every wall is. */
bool lattice_of_walls(const Ink *ink, const InkBox *box, Lattice *lattice);

/* `cells` counts from the first line, and need not be whole. */
static inline double lattice_at(const Lattice *lattice, Axis axis, double cells) {
    return lattice->first[axis] + cells * lattice->pitch[axis];
}
