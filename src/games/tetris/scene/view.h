/* What one frame shows, whether of the game being played or of a replay. It is made anew for each
 * frame, and points into the scene. */
#pragma once

#include "games/tetris/review.h"
#include "games/tetris/scene/display.h"
#include "games/tetris/scene/effects.h"

typedef struct {
    Host *host;
    Ui *ui;
    const TetrisMatch *match;
    const TetrisReview *review; /* to be read only once the match is over */
    TetrisEffects *effects;     /* for each player */
    const TetrisBrick *advice;  /* NULL without the coach */
    const int32_t *best_splits;
    const int *rounds_won; /* for each player; NULL in a replay */
    int count;             /* the countdown's number, or 0 */
    bool is_replay;
    bool is_practice;
    bool has_ghost;
} TetrisView;

/* The largest well that fits in `room`, with space above it for a brick that sticks out. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room);

/* A player's well with all that is in it. The particles are apart, since they fly over the panels
 * too. */
void tetris_view_well(const TetrisView *view, const TetrisDisplay *display, int player);
void tetris_view_particles(const TetrisView *view, const TetrisDisplay *display, int player);

/* The two arrangements. Each returns the room in the middle, for a banner. */
Rect tetris_view_solo(const TetrisView *view, Rect area);
Rect tetris_view_versus(const TetrisView *view, Rect area);
