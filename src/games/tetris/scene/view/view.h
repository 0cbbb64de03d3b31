/* What one frame shows in the wells, whether of the game being played or of a replay. It is made
 * anew for each frame, and points into the part that is drawn. */
#pragma once

#include "games/tetris/review.h"
#include "games/tetris/scene/view/display.h"
#include "games/tetris/scene/view/effects.h"

enum { TETRIS_SHORTEST_FRAME_MS = 8 };

typedef struct {
    Ui *ui;
    const TetrisMatch *match;
    const TetrisReview *review; /* to be read only once the match is over */
    TetrisEffects *effects;     /* for each player */
    const TetrisBrick *advice;  /* NULL without the coach */
    int countdown;              /* the number to show, or 0 */
    bool has_ghost;
} TetrisView;

/* The largest well that fits in `room`, with space above it for a brick that sticks out. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room);

/* A player's well with all that is in it. */
void tetris_view_well(const TetrisView *view, const TetrisDisplay *display, int player);

/* Draw these last, since they fly over the panels too. There is a display for each player. */
void tetris_view_particles(const TetrisView *view, const TetrisDisplay *displays);
