/* What the player did with the pointer. A view returns one, and the scene has it played. */
#pragma once

#include "games/mastermind/rules/code.h"

typedef enum {
    MOVE_NONE,
    MOVE_DISMISS,   /* changes nothing, but takes down the last move's notice as any move does */
    MOVE_PUT,       /* `color`, or FRAME_EMPTY, into `frame` */
    MOVE_SWAP,      /* the peg in `from` with that in `frame` */
    MOVE_FILL,      /* the row with `code` */
    MOVE_SELECT,    /* `frame`, or NO_FRAME */
    MOVE_HOLD,      /* the peg in `frame` */
    MOVE_CROSS_OUT, /* `color` */
    MOVE_SET_HINT,  /* the black or `grey` hint to `count` */
} MoveKind;

typedef struct {
    MoveKind kind;
    int frame;
    int from;
    int color;
    Code code;
    bool grey;
    int count;
} Move;

/* An event reaches one control, so at most one of a pass's moves is anything. Returns that one. */
static inline Move move_either(Move first, Move second) {
    return first.kind != MOVE_NONE ? first : second;
}
