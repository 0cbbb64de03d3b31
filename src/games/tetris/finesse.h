/* Finesse: the fewest presses that take a brick to a place, and how many more the player used. A
 * held direction counts once, a half turn is one press, and drops are free. These are plain values.
 */
#pragma once

#include "games/tetris/bot/bit_well.h"
#include "games/tetris/rules/game.h"

enum { FINESSE_MAX_PRESSES = 16 };

typedef struct {
    TetrisKey key;
    bool held; /* a direction, until the brick stops */
    int line;  /* for Down: the brick is lowered until it is this far from the floor */
} FinessePress;

/* What comes before the hard drop. */
typedef struct {
    FinessePress presses[FINESSE_MAX_PRESSES];
    int count;
    int steering; /* the moves and turns among them */
} FinesseWay;

/* The brick in play. */
typedef struct {
    BitWell bits;
    BitPlace start;
    TetrisTurning turning;
    bool instant_gravity;
    int steering; /* presses so far */
} FinesseAttempt;

void finesse_begin(FinesseAttempt *attempt, const TetrisGame *game);
void finesse_note_press(FinesseAttempt *attempt, TetrisKey key);

/* From where the attempt began. False if no keys lead there. */
bool finesse_shortest(const FinesseAttempt *attempt, const TetrisBrick *target, TetrisSpin spin,
                      FinesseWay *way);

/* For events with TETRIS_FROZE. If any press was wasted, `way` is the shortest. */
int finesse_wasted(const FinesseAttempt *attempt, const TetrisEvents *events, FinesseWay *way);
