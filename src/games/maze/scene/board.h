/* The large panel: the maze under its camera, walking by pointer, and the cards for a pause and a win. */
#pragma once

#include "games/maze/scene/scene.h"

void maze_board_draw(MazeScene *scene, Ui *ui, Rect rect);

/* One notch in (1) or out (-1), or back to the usual size (0). The camera returns to the player. */
void maze_board_zoom(MazeScene *scene, int notch);
