/* Reads a diagram, a well with bricks drawn in their colours, as bricks to place one by one. */
#pragma once

#include "games/tetris/train/position.h"

/* The bricks are the coloured cells of `drawn` that are empty in `start`. They come in an order in
 * which keys can place them, the lowest first. One may be drawn split by a row that clears before
 * it. False if the cells are no such bricks, or there are none. */
bool diagram_read(const TetrisWell *drawn, const TetrisWell *start, TrainWay *way);

/* Where keys can take a brick of that kind so that it rests on just those cells. */
bool diagram_find_brick(const TetrisWell *well, const TetrisBrick *cells, TetrisBrick *brick);
