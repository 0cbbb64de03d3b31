/* The game in which a training position's brick is steered: the modern rules, with no gravity and
 * no lock delay. A board must not move once it is loaded. */
#pragma once

#include "games/tetris/rules/rule_set.h"
#include "games/tetris/train/position.h"

typedef struct {
    TetrisGame game;
    TetrisRuleSet rules;
} TrainBoard;

/* A zeroed board takes the usual handling. Otherwise the handling and the keys that are down stay,
 * with the delay that they have served. */
void train_board_load(TrainBoard *board, const TrainPosition *position);

/* Whether the game has come to that position by itself. */
bool train_board_shows(const TrainBoard *board, const TrainPosition *position);
