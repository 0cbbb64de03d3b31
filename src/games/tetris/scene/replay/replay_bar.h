/* A replay's controls and timeline. */
#pragma once

#include "games/tetris/scene/replay/viewer.h"

/* Cuts its room off the bottom of `area`. */
void tetris_replay_bar_draw(TetrisViewer *viewer, Ui *ui, Rect *area);
