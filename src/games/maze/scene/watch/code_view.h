/* Beside a watched maze: the algorithm's pseudocode with the current line lit, and below it the
 * stack or queue that it keeps. */
#pragma once

#include "games/maze/rules/trace.h"
#include "ui/ui.h"

static const float MAZE_CODE_WIDTH = 252;

void maze_draw_code(Ui *ui, Rect rect, const Maze *maze, const MazeWorkings *workings);
