/* The targets of the finesse drill: every place of every brick on an empty floor, in shuffled
 * order, with those that were missed put back in. A deck is a plain value, and a zeroed one is
 * empty. */
#pragma once

#include "games/tetris/train/position.h"

enum {
    FINESSE_TARGETS = 162,
    FINESSE_DECK_SIZE = 4 * FINESSE_TARGETS,
};

typedef struct {
    int targets[FINESSE_DECK_SIZE]; /* their numbers, the present one first */
    int count;
} FinesseDeck;

/* Saves hold the numbers, so their order never changes. */
TetrisBrick finesse_target(int number);

/* Shuffles all the targets in behind the last few. Call it before the others. */
void finesse_deck_fill(FinesseDeck *deck, Random *random);

void finesse_deck_pass(FinesseDeck *deck);

/* The present target stays, and comes twice more: soon, and again later. */
void finesse_deck_miss(FinesseDeck *deck);

/* An empty well with the targets' bricks. */
TrainPosition finesse_deck_position(const FinesseDeck *deck);
