/* The panels beside the well. Each function fills a column from its top. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/game.h"

/* What a column needs at the least. */
#define TETRIS_PANELS_HEIGHT 468.0F

void tetris_panels_left(Host *host, Ui *ui, Rect column, const TetrisGame *game);  /* score and buttons */
void tetris_panels_right(Host *host, Ui *ui, Rect column, const TetrisGame *game); /* previews and leader board */
