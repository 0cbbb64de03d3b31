/* Asks whether a square maze's file gives S and F columns first or rows first, and shows both
 * readings. */
#pragma once

#include "games/maze/scene/scene.h"

/* The scene's maze is the one just read, columns first. */
void maze_order_dialog_open(MazeScene *scene);
