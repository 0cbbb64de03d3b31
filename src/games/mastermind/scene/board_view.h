/* The board: the rows and the secret, or the cover over a paused game. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"
#include "games/mastermind/scene/drag.h"
#include "games/mastermind/scene/motions.h"

typedef struct {
    const MastermindState *state;
    const MastermindLayout *layout;
    int warned_row;      /* outlined in red; or NO_ROW */
    uint32_t cited_rows; /* a bit for each row that the hint on show uses */
    Motions *motions;
    PegDrag *drag;
} BoardView;

Move mastermind_draw_board(const BoardView *view, Host *host);
