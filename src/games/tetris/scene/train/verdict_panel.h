/* The panel that says how the drill stands from here, and what to do about it. */
#pragma once

#include "games/tetris/scene/train/trainer.h"

/* Cuts it off the bottom of `column`. */
void train_verdict_panel(const TetrisTrainer *trainer, Ui *ui, Rect *column);
