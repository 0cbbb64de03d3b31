/* A position in training: the well, the bricks to come and what is to be done with them. Unlike a
 * game it has no clock, and its bricks can run out. A position is a plain value. */
#pragma once

#include "games/tetris/rules/game.h"
#include "games/tetris/solver/perfect_clear.h"

enum {
    TRAIN_ROWS = TETRIS_DEFAULT_ROWS,
    TRAIN_COLS = TETRIS_DEFAULT_COLS,
    TRAIN_MAX_BRICKS = TETRIS_MAX_GIVEN_BRICKS,
    TRAIN_OPENER_BRICKS = 10, /* that fill four rows */
};

typedef struct {
    TetrisWell well;
    char bricks[TRAIN_MAX_BRICKS + 1]; /* letters: the falling one, then the queue */
    char hold;                         /* a letter, or 0 */
    bool swapped;                      /* the falling brick came by a hold */
    bool endless;                      /* bags of seven follow the bricks */
    bool played;                       /* it came of placing a brick, not of dealing or editing */
    int clear_height;                  /* the rows left for a perfect clear, if that is the goal */
    int spin_rows;                     /* the rows that a T-spin must clear, if that is */
} TrainPosition;

/* Bricks to play in order, each where it freezes in the well as it is by then. */
typedef PerfectClearWay TrainWay;

/* An empty well with no bricks. */
TrainPosition train_position_empty(void);

/* Of a game whose well has TRAIN_COLS columns, with the bricks that its player can see. */
TrainPosition train_position_of_game(const TetrisGame *game);

/* Adds whole bags until there are that many bricks. */
void train_position_add_bags(TrainPosition *position, Random *random, int wanted);

bool train_position_can_hold(const TrainPosition *position);
bool train_position_hold(TrainPosition *position); /* false if it cannot */

/* Makes a brick of that kind the falling one, by a hold if need be. False if that does not do it.
 */
bool train_position_take(TrainPosition *position, char letter);

/* The falling brick is used up. The held brick comes last of all. */
void train_position_bring_next(TrainPosition *position);

/* Freezes the falling brick there, and brings the next. */
TetrisClear train_position_place(TrainPosition *position, const TetrisBrick *brick);

void train_position_paint(TrainPosition *position, TetrisCell cell, char letter);
void train_position_drop_full_rows(TrainPosition *position);

/* Whether the bricks can come in the way's order. */
bool train_way_is_dealt(const TrainWay *way, const TrainPosition *position);
void train_way_drop_first(TrainWay *way);

/* Each brick in the rows of the well as it is now. One that spans a row which has cleared by then
 * comes apart. */
TrainWay train_way_laid_out(const TrainWay *way, const TetrisWell *well);

bool train_same_cells(const TetrisBrick *a, const TetrisBrick *b);

/* A fumen code: of the position, with its bricks as the comment, and then of `way` if not NULL. The
 * caller frees it. */
char *train_position_fumen(const TrainPosition *position, const TrainWay *way);
