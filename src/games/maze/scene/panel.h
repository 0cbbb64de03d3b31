/* The column beside the maze: the run's figures, the size, the best times and the buttons. */
#pragma once

#include "games/maze/scene/scene.h"

void maze_panel_draw(MazeScene *scene, Ui *ui, Rect rect);
