/* Shares the window among the panes, draws them, and passes on what the player chose in them. */
#pragma once

#include "games/karel/scene/state.h"

void karel_layout_draw(KarelScene *scene, Ui *ui, Rect area);

/* Its one action gives the program more room, or takes that back. */
void karel_layout_act(KarelScene *scene);
ActionState karel_layout_state(const KarelScene *scene);
