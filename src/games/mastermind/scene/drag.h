/* Dragging pegs from the colours or from any row into the current one. A drag needs no memory
 * between passes: the area where it began follows it, and leaves it in MastermindScene.drag to be
 * drawn. */
#pragma once

#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/scene.h"

typedef enum { GESTURE_NONE, GESTURE_CLICK, GESTURE_RIGHT_CLICK, GESTURE_DRAGGING } Gesture;

/* Follows a press on a peg of that colour, or on an empty frame, and makes the move if it ends in a
 * drop. `frame` is NO_FRAME outside the current row. Before a click is returned,
 * mastermind_before_move has been called. */
Gesture mastermind_follow_peg(MastermindScene *scene, Ui *ui, const MastermindLayout *layout,
                              const Touch *touch, int color, int frame);

void mastermind_draw_drag(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout);
