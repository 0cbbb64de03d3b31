/* How the stronger CPUs judge a placement: they keep a shaft open for four rows, build slots for
 * T-spins, and clear small only when the stack is high. Values are on the scale of features.h. */
#pragma once

#include "games/tetris/bot/bit_well.h"
#include "games/tetris/rules/scoring.h"

/* `incoming` is the garbage that waits. */
int bot_attack_well_value(const BitWell *bits, const BitBrick *t_brick, TetrisChain chain,
                          int incoming);
int bot_attack_move_value(const TetrisBrickVtable *kind, const TetrisPlacement *placement);
