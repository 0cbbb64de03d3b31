/* The whole screen: the wells with their panels, a banner when play has stopped, and a replay's
 * controls. */
#pragma once

#include "games/tetris/scene/scene.h"

void tetris_screen_draw(TetrisScene *scene, Ui *ui, Rect area);
