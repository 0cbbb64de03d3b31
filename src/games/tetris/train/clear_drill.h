/* Perfect clears in training: dealing a drill, and telling whether a position still has one. Both
 * can take a while, and touch nothing but their arguments. */
#pragma once

#include "games/tetris/train/position.h"

enum { CLEAR_DRILL_FEWEST_BRICKS = 2 };

/* A position that `way` clears with that many bricks, up to TRAIN_OPENER_BRICKS. There is one brick
 * to spare. False only if it is cancelled. */
bool clear_drill_deal(int bricks, Random *random, Progress progress, TrainPosition *position,
                      TrainWay *way);

/* Within the position's height. */
PerfectClearVerdict clear_drill_solve(const TrainPosition *position, Progress progress,
                                      TrainWay *way);

/* At the lowest height that has one: of up to four rows, or higher with up to seven bricks. */
PerfectClearVerdict clear_drill_solve_any(const TrainPosition *position, Progress progress,
                                          TrainWay *way);
