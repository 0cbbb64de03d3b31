/* What one frame shows in the wells, whether of the game being played or of a replay. It is made
 * anew for each frame, and points into the part that is drawn. */
#pragma once

#include "games/tetris/review.h"
#include "games/tetris/scene/view/display.h"
#include "games/tetris/scene/view/effects.h"

enum { TETRIS_SHORTEST_FRAME_MS = 8 };

typedef struct {
    Ui *ui;
    const TetrisOptions *options;
    const TetrisMatch *match;
    const TetrisReview *review; /* to be read only once the match is over */
    TetrisEffects *effects;     /* for each player */
    const TetrisBrick *advice;  /* NULL without the coach */
    int countdown;              /* the number to show, or 0 */
    bool has_ghost;
    bool original_colors;
    bool hidden; /* no brick is shown, in the wells or beside them */
} TetrisView;

/* With the player's choice of ghost and colours. The caller adds the rest. */
TetrisView tetris_view_make(const Host *host, const TetrisMatch *match);

/* The same with no match, which is enough to fit a well. */
TetrisView tetris_view_make_for(const Host *host, const TetrisOptions *options);

/* The largest well that fits in `room`, with space above it for a brick that sticks out. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room);

/* A player's well with all that is in it. Its confetti flies behind it, and behind any panel that
 * is drawn later. */
void tetris_view_well(const TetrisView *view, const TetrisDisplay *display, int player);
