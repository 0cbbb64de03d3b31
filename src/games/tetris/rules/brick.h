/* What every brick shares. A subtype supplies its shape, its colour and the ways in which it
 * differs. A brick is a plain value that knows nothing of the well: try a move on a copy, and keep
 * the copy if it fits. */
#pragma once

#include "base/common.h"

enum {
    BRICK_SEGMENTS = 4,
    BRICK_KINDS = 7,
    BRICK_FACINGS = 4,
};

/* Columns count from the left, rows down from the top visible one. Above the well they are
 * negative. */
typedef struct {
    int col;
    int row;
} TetrisCell;

/* In quarter turns clockwise. */
typedef enum { TETRIS_CLOCKWISE = 1, TETRIS_HALF_TURN, TETRIS_ANTICLOCKWISE } TetrisTurn;

/* How a rule set turns its bricks. */
typedef enum {
    TETRIS_TURNING_PLAIN,     /* Classic: clockwise round the centre */
    TETRIS_TURNING_SRS,       /* the Super Rotation System, with one kick for a half turn */
    TETRIS_TURNING_FIRST_SRS, /* the first revision's, where a half turn has none */
    TETRIS_TURNING_RETRO,     /* the NES's: either way, without kicks */
} TetrisTurning;

static inline bool tetris_turning_is_srs(TetrisTurning turning) {
    return turning == TETRIS_TURNING_SRS || turning == TETRIS_TURNING_FIRST_SRS;
}

/* The shifts to try, in order, until a turned brick fits. The first is always none. */
enum { BRICK_MAX_KICKS = 5 };
typedef struct {
    int right;
    int up;
} TetrisKick;

typedef struct {
    const TetrisKick *kicks;
    int count;
} TetrisKicks;

typedef enum { TETRIS_NO_SPIN, TETRIS_MINI_SPIN, TETRIS_FULL_SPIN, TETRIS_SPIN_KINDS } TetrisSpin;

/* The cells diagonal to a brick's centre, clockwise from the top left. */
extern const TetrisCell TETRIS_CORNERS[BRICK_FACINGS];

typedef struct TetrisBrick TetrisBrick;

typedef struct {
    const char *name;
    char letter;
    uint32_t color;                   /* 0xAARRGGBB: the hue that players know */
    uint32_t original_color;          /* for those who prefer Quadrille's own */
    TetrisCell shape[BRICK_SEGMENTS]; /* as it appears, round its centre, in reading order */
    /* For each facing in Retro, the clockwise quarter turns of that shape round its centre. */
    int retro_turns[BRICK_FACINGS];
    void (*init_position)(TetrisBrick *brick, int center_col, int center_row);
    void (*rotate)(TetrisBrick *brick, TetrisTurn turn); /* round its centre, as in Classic */
    void (*rotate_in_box)(TetrisBrick *brick, TetrisTurn turn); /* as in the modern modes */
    TetrisKicks (*kicks)(int facing, TetrisTurn turn);

    /* What a turn into this facing counts as. `corners` has a bit for each filled one of
     * TETRIS_CORNERS, and `kick` is the position of the kick that was used. */
    TetrisSpin (*spin)(int facing, unsigned corners, int kick);
} TetrisBrickVtable;

struct TetrisBrick {
    const TetrisBrickVtable *vtable;
    TetrisCell segments[BRICK_SEGMENTS];
    TetrisCell center; /* the segment that it turns around */
    int facing;        /* quarter turns clockwise from how it appeared */
};

/* The cells round a brick; the ends are included. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} TetrisBounds;

extern const TetrisBrickVtable TETRIS_LONG_BRICK;
extern const TetrisBrickVtable TETRIS_SQUARE_BRICK;
extern const TetrisBrickVtable TETRIS_STACK_BRICK;
extern const TetrisBrickVtable TETRIS_ESS_BRICK;
extern const TetrisBrickVtable TETRIS_ZEE_BRICK;
extern const TetrisBrickVtable TETRIS_EL_BRICK;
extern const TetrisBrickVtable TETRIS_JAY_BRICK;

/* Seeds deal from this table, so its order never changes. */
extern const TetrisBrickVtable *const TETRIS_BRICKS[BRICK_KINDS];

/* The subtype with that capital letter, or NULL. */
const TetrisBrickVtable *tetris_brick_kind(char letter);

int tetris_brick_index(const TetrisBrickVtable *kind); /* in TETRIS_BRICKS */

TetrisBrick tetris_brick_make(const TetrisBrickVtable *kind, int center_col, int center_row);
TetrisBrick tetris_brick_moved(TetrisBrick brick, int cols, int rows);
TetrisBrick tetris_brick_turned(TetrisBrick brick, TetrisTurn turn);
TetrisBrick tetris_brick_turned_in_box(TetrisBrick brick, TetrisTurn turn);
TetrisBounds tetris_brick_bounds(const TetrisBrick *brick);

/* Under one way of turning: a brick as it appears, round (0, 0); that brick turned, before any
 * kick; and the kicks to try. */
TetrisBrick tetris_brick_as_dealt(const TetrisBrickVtable *kind, TetrisTurning turning);
TetrisBrick tetris_brick_turned_by(TetrisBrick brick, TetrisTurning turning, TetrisTurn turn);
TetrisKicks tetris_brick_kicks_by(const TetrisBrickVtable *kind, TetrisTurning turning, int facing,
                                  TetrisTurn turn);

/* The base behaviour, for the vtables of subtypes that do not differ. */
void tetris_brick_init_position(TetrisBrick *brick, int center_col, int center_row);
void tetris_brick_rotate(TetrisBrick *brick, TetrisTurn turn);
TetrisKicks tetris_brick_kicks(int facing, TetrisTurn turn);
TetrisKicks tetris_brick_no_kicks(int facing, TetrisTurn turn);
TetrisSpin tetris_brick_no_spin(int facing, unsigned corners, int kick);

/* For a subtype's own table, which has a line for the clockwise and one for the anticlockwise turn
 * from each facing. */
typedef TetrisKick TetrisKickTable[BRICK_FACINGS][2][BRICK_MAX_KICKS];
TetrisKicks tetris_brick_kicks_from(const TetrisKickTable *table, int facing, TetrisTurn turn);
