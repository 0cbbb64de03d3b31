/* The body of a dialog that asks whether a square maze's file gives S and F columns first or rows
 * first, and shows both readings. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/scene/view/raster.h"

static const float MAZE_ORDER_FORM_WIDTH = 520;
static const float MAZE_ORDER_FORM_HEIGHT = 352;

/* The look's maze was read columns first. Returns ORDER_UNSTATED until the player has chosen. */
MazeOrder maze_order_form(Ui *ui, Rect body, const MazeLook *look, MazeRaster *raster);
