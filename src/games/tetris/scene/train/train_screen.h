/* Training's screen: the well between the hold and the score, and the queue and the verdict. */
#pragma once

#include "games/tetris/scene/train/trainer.h"

/* `chooser` is the room beside the mode bar, for the list of drills. */
void tetris_train_screen_draw(TetrisTrainer *trainer, Ui *ui, Rect area, Rect chooser);
