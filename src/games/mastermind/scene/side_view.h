/* The column on the right. Panels that the window has no room for are left out, the least useful
 * first. */
#pragma once

#include "games/mastermind/scene/coach_view.h"

void mastermind_draw_side(const MastermindState *state, const CoachView *coach, Host *host,
                          Rect column);
