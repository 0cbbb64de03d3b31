/* The scene's two dialogs. */
#pragma once

#include "games/tetris/scene/scene.h"

/* The mode, its choices and the well, for a new game. */
void tetris_open_options_dialog(TetrisScene *scene);

/* How held keys repeat, and the key preset. Changes are remembered at once, and apply when play
 * goes on. */
void tetris_open_handling_dialog(TetrisScene *scene);
