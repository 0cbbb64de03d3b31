/* The whole screen: the well in the middle, panels at its sides, and a banner when play has stopped. */
#pragma once

#include "games/tetris/scene/scene.h"

void tetris_screen_draw(TetrisScene *scene, Ui *ui, Rect area);
