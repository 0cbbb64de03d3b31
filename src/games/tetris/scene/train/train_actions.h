/* The actions of training: which exist, their state, and doing them. */
#pragma once

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/train/trainer.h"

uint32_t tetris_train_context(const TetrisTrainer *trainer);
ActionState tetris_train_action_state(const TetrisTrainer *trainer, int action);
void tetris_train_act(TetrisTrainer *trainer, int action, bool pressed);
