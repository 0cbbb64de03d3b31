/* Where a brick fits in a Field and can be steered to, worked out for all places at once. These are
 * plain values. */
#pragma once

#include "games/tetris/solver/field.h"

/* One try of a turn, as a shift of places. */
typedef struct {
    int shift;
    Field inside; /* the places that it leaves between the walls */
    Field beyond; /* those that it takes above the word, where all is free */
} PlaceKick;

typedef struct {
    int to; /* the facing */
    int count;
    PlaceKick kicks[BRICK_MAX_KICKS];
} PlaceTurn;

typedef struct {
    Field cells;
    Field shadow; /* the cells that it falls through on its way down to them */
    Field inside; /* the places between the walls */
    Field low;    /* those that keep it below the height */
    int offsets[BRICK_SEGMENTS];
    PlaceTurn turns[2];
} PlaceFacing;

typedef struct {
    BitBrick brick;
    PlaceFacing facings[BRICK_FACINGS];
    Field sky; /* the places from the height up */
} Places;

void places_init(Places *places, const TetrisBrickVtable *kind, int height);

/* A place is free if no cell of the brick is on a filled one. Shifting the field down by a cell's
 * offset brings that cell, for every place, to the place's own bit. */
static inline Field places_free(const PlaceFacing *facing, Field field) {
    Field blocked = 0;
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        blocked |= field >> facing->offsets[i];
    return facing->inside & ~blocked;
}

/* The free places below the height from which it cannot fall. */
static inline Field places_resting(const PlaceFacing *facing, Field field) {
    const Field free = places_free(facing, field);
    return free & ~(free << FIELD_COLS) & facing->low;
}

/* Every place that it can reach from above. Facings with the same cells are merged into the first.
 */
void places_reach(const Places *places, Field field, Field reached[BRICK_FACINGS]);
