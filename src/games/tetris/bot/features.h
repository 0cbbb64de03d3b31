/* The published controller DT-10 (Gabillon, Ghavamzadeh and Scherrer, 2013): what it measures in a
 * well, and what it makes of that. Values are whole hundredths, so that every machine chooses
 * alike. */
#pragma once

#include "games/tetris/bot/bit_well.h"

typedef struct {
    int row_transitions;    /* changes between filled and empty along the rows; walls are filled */
    int column_transitions; /* the same up the columns; the floor is filled */
    int holes;              /* empty cells with a filled one somewhere above */
    int wells;      /* for each empty cell between two filled ones, 1 + the empty run below */
    int hole_depth; /* the filled cells in the run just above each hole */
    int rows_with_holes;
    int diversity; /* how many of the steps -2 to 2 occur between neighbouring columns */
} BotFeatures;

BotFeatures bot_features(const BitWell *bits);

/* A placement is worth the sum of these two: for the brick, and for the well that it leaves. */
int bot_move_value(const BitShape *shape, int y, BitClear clear);
int bot_well_value(const BitWell *bits);

/* What it takes to tell quickly that a straight drop into a well cannot be the best. The well must
 * not overflow. */
typedef struct {
    int heights[WELL_MAX_COLS];
    /* The most that a brick in each column can gain by filling a well. */
    int well_gain[WELL_MAX_COLS];
    /* Each line between its walls, to a brick's height above the stack. */
    BitRow walled[BIT_WELL_LINES];
    BitRow filled;      /* such a line without a gap */
    uint64_t hole_rows; /* a bit for each line with a hole */
    int value;          /* of the well, were its diversity the greatest */
} BotEstimate;

void bot_estimate_make(BotEstimate *estimate, const BitWell *bits);

/* No less than the worth of the shape where it lands, at x and y. INT_MAX if it clears a row. */
int bot_estimate_upper_bound(const BotEstimate *estimate, const BitShape *shape, int x, int y);
