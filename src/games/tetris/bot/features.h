/* The published controller DT-10 (Gabillon, Ghavamzadeh and Scherrer, 2013): what it measures in a well, and what it
 * makes of that. Values are whole hundredths, so that every machine chooses alike. */
#pragma once

#include "games/tetris/bot/bit_well.h"

typedef struct {
    int row_transitions, column_transitions, holes, wells, hole_depth, rows_with_holes, diversity;
} BotFeatures;

BotFeatures bot_features(const BitWell *bits);

/* A placement is worth the sum of these two: for the brick, and for the well that it leaves. */
int bot_move_value(const BitShape *shape, int y, BitClear clear);
int bot_well_value(const BitWell *bits);
