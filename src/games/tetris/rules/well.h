/* The frozen cells: the visible rows, and hidden ones above them. A well is a plain value that
 * holds no memory. */
#pragma once

#include "games/tetris/rules/brick.h"

enum {
    WELL_MIN_ROWS = 4,
    WELL_MAX_ROWS = 60,
    WELL_MIN_COLS = 4,
    WELL_MAX_COLS = 40,
    WELL_HIDDEN_ROWS = 20,
    WELL_EMPTY = '.',
    WELL_GARBAGE = 'X', /* a filled cell that was never part of a brick */
};

typedef struct {
    int rows;
    int cols;
    char cells[WELL_HIDDEN_ROWS + WELL_MAX_ROWS][WELL_MAX_COLS + 1];
} TetrisWell;

/* The rows that vanished together, from the top, numbered as they were before. */
typedef struct {
    int count;
    int rows[BRICK_SEGMENTS];
} TetrisClear;

void tetris_well_init(TetrisWell *well, int rows, int cols);

/* A row as a string of WELL_EMPTY, WELL_GARBAGE and bricks' letters. `row` is at least
 * -WELL_HIDDEN_ROWS. */
const char *tetris_well_row(const TetrisWell *well, int row);

/* The highest row with anything in it; `rows` if the well is empty. */
int tetris_well_top(const TetrisWell *well);

/* How many rows have garbage in them. */
int tetris_well_garbage_rows(const TetrisWell *well);

/* The walls go on up beside the hidden rows. */
bool tetris_well_is_free(const TetrisWell *well, TetrisCell cell);
bool tetris_well_fits(const TetrisWell *well, const TetrisBrick *brick);

/* Where a brick that fits would land. */
TetrisBrick tetris_well_landing(const TetrisWell *well, const TetrisBrick *brick);

/* Freezes a brick that fits, takes out the rows that it fills, and brings down those above. */
TetrisClear tetris_well_freeze(TetrisWell *well, const TetrisBrick *brick);

/* Lifts everything by one row and puts `cols` letters in at the bottom. */
void tetris_well_push_row(TetrisWell *well, const char *letters);
