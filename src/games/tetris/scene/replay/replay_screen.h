/* The screen of a replay: the wells with their panels, above its controls. */
#pragma once

#include "games/tetris/scene/replay/viewer.h"

void tetris_replay_screen_draw(TetrisViewer *viewer, const int32_t best_splits[TETRIS_SPLITS],
                               Ui *ui, Rect area);
