/* Clicking pegs, and dragging them from the palette or from any row into the current one. A drag
 * needs no memory between passes, since the area where it began follows it: make a PegDrag for
 * each pass, let every peg's area have it, and draw it last. */
#pragma once

#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/move.h"

typedef struct {
    const MastermindLayout *layout;
    Rect row; /* where pegs can be dropped */
    bool active;

    /* While it is active: the peg, the frame that it left or NO_FRAME, and the pointer. */
    int color;
    int from;
    Vec at;
} PegDrag;

/* What lies under a press, and what a click on it means. */
typedef struct {
    int color; /* or FRAME_EMPTY */
    int frame; /* NO_FRAME outside the current row */
    Move on_click;
    Move on_right_click;
} PegSource;

PegDrag mastermind_drag_for(const MastermindLayout *layout, const Round *round);

/* Returns the move of a click or a drop that has just ended. */
Move mastermind_follow_peg(PegDrag *drag, Ui *ui, const Touch *touch, const PegSource *source);

void mastermind_draw_drag(const PegDrag *drag, Ui *ui);
