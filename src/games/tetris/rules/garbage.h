/* Rows of garbage that come up from below: the attacks that wait in Versus, and the supply in Dig.
 * TetrisGarbage is a plain value that holds no memory. */
#pragma once

#include "base/random.h"
#include "games/tetris/rules/well.h"

/* More could not rise in any well. */
enum { TETRIS_MAX_ATTACKS = WELL_HIDDEN_ROWS + WELL_MAX_ROWS };

typedef struct {
    int rows;
    int32_t arrived_ms;
    bool rising; /* some of its rows are up, so it has its gap */
    int gap;
} TetrisAttack;

typedef struct {
    Random random; /* apart from the dealing, so that both players get the same bricks */
    TetrisAttack waiting[TETRIS_MAX_ATTACKS];
    int count;
    int outgoing; /* rows not yet passed to the opponent */
    int sent;     /* all that ever were */
    int reserve;  /* in Dig, rows that have yet to come up */
    int last_gap;
} TetrisGarbage;

TetrisGarbage tetris_garbage_make(uint64_t seed, int reserve);

void tetris_garbage_receive(TetrisGarbage *garbage, int rows, int32_t now_ms);
int tetris_garbage_waiting(const TetrisGarbage *garbage, int32_t arrived_before_ms);

/* Cancels waiting rows, oldest first, and sends the rest. */
void tetris_garbage_attack(TetrisGarbage *garbage, int rows);

/* Raises up to `most` of the rows that wait, oldest first, with one gap column for each attack.
 * False if that pushes cells out of the hidden rows. */
bool tetris_garbage_rise(TetrisGarbage *garbage, TetrisWell *well, int most);

/* Brings reserve rows up until half the well has garbage, each with its gap in another column than
 * the last. */
void tetris_garbage_refill(TetrisGarbage *garbage, TetrisWell *well);
