/* The actions of a replay: which are disabled, and what each does. */
#pragma once

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/replay/viewer.h"

ActionState tetris_replay_action_state(const TetrisViewer *viewer, int action);
void tetris_replay_act(TetrisViewer *viewer, int action);
