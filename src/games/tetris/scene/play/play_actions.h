/* The actions of the game being played: which exist, which are disabled, and what each does. */
#pragma once

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/play/play.h"

uint32_t tetris_play_context(const TetrisPlay *play);
ActionState tetris_play_action_state(const TetrisPlay *play, int action);
void tetris_play_act(TetrisPlay *play, int action, bool pressed);

/* Pause and the hard drop have a second action, for the Space preset. Of such a pair this gives the
 * one that exists now. Any other action is returned as it is. */
int tetris_play_preset_action(const TetrisPlay *play, int action);
