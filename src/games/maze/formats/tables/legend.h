/* What the symbols of a MazeTable mean: by the conventions of the program that wrote it, by the
 * symbol that forms its rim, or as the user says. */
#pragma once

#include "games/maze/formats/ends.h"
#include "games/maze/formats/tables/splitting.h"

typedef enum { MEANS_NOTHING, MEANS_OPEN, MEANS_SOLID, MEANS_START, MEANS_FINISH } Meaning;

typedef struct {
    uint8_t meanings[MOST_SYMBOLS];
    MazeUsualEnds usual;
    bool uses_gaps;
    bool zero_rim;  /* only the rim says that 0 is solid, and it is more often open */
    uint64_t foods; /* in a Pacman layout with any number but one */
} Legend;

/* `walls` is NULL, or as --walls gives it. With `partial` the table lacks its last rows. False if
 * nothing tells which symbol is solid. */
bool legend_find(Legend *legend, const MazeTable *table, Splitting splitting, const char *walls,
                 bool partial);

/* The symbols that could be the solid one, commonest first. Returns how many. */
int legend_wall_choices(const MazeTable *table, Label choices[MAZE_MOST_WALL_CHOICES]);
