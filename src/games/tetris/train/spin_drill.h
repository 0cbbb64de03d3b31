/* Deals T-spin drills. It touches nothing but its arguments. */
#pragma once

#include "games/tetris/train/spin_search.h"

/* A position in which `way` makes a T-spin single, double or triple with that many bricks, the T
 * included, and no way takes fewer. False only if it is cancelled. */
bool spin_drill_deal(int bricks, Random *random, Progress progress, TrainPosition *position,
                     TrainWay *way);
