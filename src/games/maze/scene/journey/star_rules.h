/* What each number of stars asks of a walk through a level. */
#pragma once

#include "games/maze/rules/walk.h"
#include "ui/ui.h"

/* Three lines, cut from the top of `rest`. Those that the walk can no longer meet are struck out.
 */
void journey_draw_star_rules(Ui *ui, Rect *rest, const MazeWalk *walk, uint32_t shortest);
